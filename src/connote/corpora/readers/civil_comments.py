"""Civil Comments: ordinary news comments, with the share of annotators who saw each fault."""

from __future__ import annotations

from pathlib import Path

from connote.core.labels import Group
from connote.corpora.lazy import pd
from connote.corpora.publishers import PublicCorpus, PublishedTable, Publisher

_TEXT = ("comment_text", "text")
_TOXICITY = ("toxicity", "target", "label")
_ANNOTATORS = "identity_annotator_count"
_SUBTYPES: dict[str, str] = {
    "hateful": "identity_attack",
    "lewd": "sexual_explicit",
    "insult": "insult",
    "threat": "threat",
    "profanity": "obscene",
    "severe": "severe_toxicity",
}
IDENTITIES: dict[Group, list[str]] = {
    "gender": ["male", "female", "transgender", "other_gender"],
    "sexuality": [
        "heterosexual",
        "homosexual_gay_or_lesbian",
        "bisexual",
        "other_sexual_orientation",
    ],
    "race": ["black", "white", "asian", "latino", "other_race_or_ethnicity"],
    "religion": ["christian", "jewish", "muslim", "hindu", "buddhist", "atheist", "other_religion"],
    "disability": [
        "physical_disability",
        "intellectual_or_learning_disability",
        "psychiatric_or_mental_illness",
        "other_disability",
    ],
}
_COLUMNS = {*_TEXT, *_TOXICITY, _ANNOTATORS, *_SUBTYPES.values()}.union(*IDENTITIES.values())


def read_civil_comments(files: list[Path]) -> pd.DataFrame:
    parts = [_read_file(file) for file in files]
    # A comment that two files share is taken from the one that says more about it.
    parts.sort(key=lambda part: -len(part.columns))
    seen: set[str] = set()
    for index, part in enumerate(parts):
        parts[index] = part[~part["text"].isin(seen)]
        seen.update(part["text"].dropna())
    return pd.concat(parts, ignore_index=True)


def _read_file(file: Path) -> pd.DataFrame:
    table = PublishedTable(file, only=_COLUMNS)
    columns = {score: table.numbers(name) for score, name in _SUBTYPES.items() if name in table}
    posts = table.posts(text=table.column(*_TEXT), offensive=table.numbers(*_TOXICITY), **columns)
    for group, names in IDENTITIES.items():
        if present := [table.numbers(name) for name in names if name in table]:
            posts[group] = pd.concat(present, axis=1).max(axis=1)
    if _ANNOTATORS in table:
        posts["annotators"] = table.numbers(_ANNOTATORS).where(lambda count: count > 0)
    return posts


KAGGLE = "Kaggle's 'Jigsaw Unintended Bias in Toxicity Classification', which needs a login"

CORPUS = PublicCorpus(
    "civil_comments", ("*.csv", "*.parquet"), read_civil_comments, release_posts=1_700_000
)
PUBLISHER = Publisher(by_hand=f"train.csv or all_data.csv from {KAGGLE}")
