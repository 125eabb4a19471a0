"""TuPy: Brazilian tweets, with three annotators' votes for aggression and each kind of hate."""

from __future__ import annotations

from pathlib import Path

from connote.corpora.lazy import pd
from connote.corpora.publishers import PublicCorpus, PublishedTable, Publisher

_FILE = "tupy_raw_sum.csv"
_VOTERS = 3
_IDENTITIES = (
    "ageism", "capacitism", "lgbtphobia", "racism", "religious_intolerance", "misogyny",
    "xenophobia",
)  # fmt: skip


def read_tupy(files: list[Path]) -> pd.DataFrame:
    table = PublishedTable(files[0])
    # Half of what it calls hate is about politics, which is no identity.
    on_identity = pd.concat(map(table.numbers, _IDENTITIES), axis=1).max(axis=1)
    return table.posts(
        text=table.column("text"),
        offensive=table.numbers("aggressive") / _VOTERS,
        hateful=on_identity.clip(upper=table.numbers("hate")) / _VOTERS,
        annotators=_VOTERS,
    )


CORPUS = PublicCorpus("tupy", (_FILE,), read_tupy, release_posts=10_000, language="pt")
PUBLISHER = Publisher(by_hand=f"{_FILE} from https://github.com/Silly-Machine/TuPy-Dataset")
