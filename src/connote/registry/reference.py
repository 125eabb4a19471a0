"""The frozen reference set, on which the gates measure every output in any workspace.

`python -m connote.registry.reference` draws it anew from our own model-labelled dev posts.
"""

from collections.abc import Sequence
from pathlib import Path

import pandas as pd

from connote.core.labels import GROUPS
from connote.corpora.posts import SCHEMA, read_posts, write_posts
from connote.corpora.rated import SYNTHETIC, is_natural
from connote.scorer.behaviour import COMMUNITY, NAMED
from connote.scorer.grading import IMPLIED

REFERENCE = Path(__file__).with_name("reference.parquet")

_NAMES_IN_A_SENTENCE = 4
_HARMLESS_MENTIONS, _HATEFUL_MENTIONS = 80, 35  # of each group
_SWEARING, _PER_LANGUAGE = 70, 160


def read_reference(languages: Sequence[str]) -> pd.DataFrame:
    return read_posts(REFERENCE, languages).set_index("id")


def _draw(synthetic: pd.DataFrame) -> pd.DataFrame:
    dev = synthetic[synthetic.split == "dev"].assign(corpus=SYNTHETIC)
    dev = dev.assign(entry=dev.id.str.split("-").str[1]).sample(frac=1, random_state=1)
    english, foreign = dev[dev.language == "en"], dev[dev.language != "en"]
    parts = [
        english[english.kind.isin([COMMUNITY, IMPLIED])],
        english[english.kind == NAMED].groupby("entry").head(_NAMES_IN_A_SENTENCE),
        foreign.groupby("language").head(_PER_LANGUAGE),
    ]
    patterns = english[~is_natural(english)]
    wanted = [
        ((patterns[group] == 1) & (patterns.hateful == hateful), count)
        for group in reversed(GROUPS)  # the rarest first
        for hateful, count in enumerate((_HARMLESS_MENTIONS, _HATEFUL_MENTIONS))
    ]
    # Each pattern is used once, since the intervals take posts to be independent.
    for rows, count in [(patterns.profanity == 1, _SWEARING), *wanted]:
        unused = ~patterns.entry.isin(pd.concat(parts).entry)
        parts.append(patterns[rows & unused].drop_duplicates("entry").head(count))
    posts = pd.concat(parts).sort_values(["language", "kind", "id"])
    # Our posts have no label for intent, but their insults, threats and hate are all meant.
    meant = posts[["insult", "threat", "hateful"]].max(axis=1) == 1
    posts["intent"] = posts.offensive.where(meant | (posts.offensive == 0))
    return posts.assign(**{name: None for name in SCHEMA.names if name not in posts})


if __name__ == "__main__":
    from connote.corpora.readers.synthetic import read_synthetic

    write_posts(_draw(read_synthetic()), REFERENCE)
