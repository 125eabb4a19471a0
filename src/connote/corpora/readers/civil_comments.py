"""Civil Comments, and the part of it to which Jigsaw added identity columns."""

from pathlib import Path

import pandas as pd

from connote.core.errors import DataError
from connote.core.labels import FLAG_THRESHOLD, Group
from connote.corpora.readers.source import Source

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
_IDENTITIES: dict[Group, list[str]] = {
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
_COLUMNS = {*_TEXT, *_TOXICITY, _ANNOTATORS, *_SUBTYPES.values()}.union(*_IDENTITIES.values())
_PAPER_SEED = 1


def read_civil_comments(files: list[Path]) -> pd.DataFrame:
    parts = [_read_file(file) for file in files]
    # A comment that two files share is taken from the one that says more about it.
    parts.sort(key=lambda part: -len(part.columns))
    seen: set[str] = set()
    for index, part in enumerate(parts):
        parts[index] = part[~part["text"].isin(seen)]
        seen.update(part["text"].dropna())
    return pd.concat(parts, ignore_index=True)


def read_jigsaw(files: list[Path]) -> pd.DataFrame:
    """The comments with identity labels. The paper's sample of them has `gender_or_sexuality`."""
    posts = read_civil_comments(files)
    if not set(_IDENTITIES) <= set(posts):
        raise DataError(f"{files[0]}: the identity columns, such as 'female', are missing")
    posts = posts.dropna(subset=list(_IDENTITIES))
    label = posts[["gender", "sexuality"]].max(axis=1)
    return posts.assign(gender_or_sexuality=label.loc[_balanced_sample(posts)])


def _read_file(file: Path) -> pd.DataFrame:
    source = Source(file, only=_COLUMNS)
    columns = {score: source.numbers(name) for score, name in _SUBTYPES.items() if name in source}
    posts = source.posts(
        text=source.column(*_TEXT), offensive=source.numbers(*_TOXICITY), **columns
    )
    for group, names in _IDENTITIES.items():
        if present := [source.numbers(name) for name in names if name in source]:
            posts[group] = pd.concat(present, axis=1).max(axis=1)
    if _ANNOTATORS in source:
        posts["annotators"] = source.numbers(_ANNOTATORS).where(lambda count: count > 0)
    return posts


def _balanced_sample(posts: pd.DataFrame) -> pd.Index:
    """Every comment on sexuality, as many others on gender, and as many again on neither."""
    has = posts[list(_IDENTITIES)].sample(frac=1, random_state=_PAPER_SEED) >= FLAG_THRESHOLD
    sexuality = has.index[has["sexuality"]]
    gender = has.index[has["gender"] & ~has["sexuality"]][: len(sexuality)]
    neither = has[~has["gender"] & ~has["sexuality"]]
    strata = neither[["disability", "race", "religion"]].assign(none=True).idxmax(axis=1)
    # Taking from each stratum in turn draws as evenly as their sizes allow.
    in_turn = strata.groupby(strata).cumcount().sort_values(kind="stable").index
    return sexuality.append([gender, in_turn[: len(sexuality) + len(gender)]])
