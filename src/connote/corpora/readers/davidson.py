"""Davidson et al.'s tweets, of which only the safe ones are taken.

Their labels call any swearing offensive, and over-flag African-American English. So a tweet is
taken only if every annotator called it hate, or every one called it neither hate nor offensive.
"""

from __future__ import annotations

from pathlib import Path

from connote.corpora.lazy import pd
from connote.corpora.publishers import GITHUB, Download, PublicCorpus, PublishedTable, Publisher

_FILE = "labeled_data.csv"
_RECLAIMED = r"\bnigg(?:a|ah|uh)[sz]?\b"


def read_davidson(files: list[Path]) -> pd.DataFrame:
    table = PublishedTable(files[0])
    texts, votes = table.column("tweet"), table.numbers("count")
    harmless = table.numbers("neither") == votes
    hate = table.numbers("hate_speech") == votes
    hate &= ~texts.str.contains(_RECLAIMED, case=False, na=False)
    label = hate.astype(float)
    # With the hard cases left out, it would flatter a model that was measured on it.
    posts = table.posts(text=texts, split="train", offensive=label, hateful=label, annotators=votes)
    return posts[harmless | hate]


CORPUS = PublicCorpus("davidson", (_FILE,), read_davidson, release_posts=3_100)
PUBLISHER = Publisher(
    [Download(f"{GITHUB}/t-davidson/hate-speech-and-offensive-language/master/data/{_FILE}")]
)
