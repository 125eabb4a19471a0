"""The Social Bias Inference Corpus, aggregated or with one row for each annotation."""

from pathlib import Path

import pandas as pd

from connote.core.labels import FLAG_THRESHOLD
from connote.corpora.readers.source import Source
from connote.corpora.readers.target_names import attacked_groups
from connote.corpora.votes import merge_votes

_SPLITS = {"trn": "train", "dev": "dev", "tst": "test"}
_SUBJECT_WORDS = 2


def read_sbic(files: list[Path]) -> pd.DataFrame:
    parts = []
    for suffix, split in _SPLITS.items():
        candidates = [file for file in files if file.name.endswith(f".{suffix}.csv")]
        if candidates:
            # The release has both forms, and only the annotations show who wrote no statement.
            file = min(candidates, key=lambda file: ".agg." in file.name)
            part = _read_file(file)
            parts.append(part.assign(split=split, id=f"{suffix}-" + part["row"].astype(str)))
    posts = pd.concat(parts, ignore_index=True)
    groups = attacked_groups(pd.Series(map(_target_names, posts["targets"], posts["statements"])))
    about_a_group = pd.DataFrame(groups).notna().any(axis=1)
    offensive = posts["offensive"]
    hateful = offensive.where(about_a_group & (offensive >= FLAG_THRESHOLD))
    return posts.assign(hateful=hateful, **groups)


def _read_file(file: Path) -> pd.DataFrame:
    source = Source(file)
    posts = source.posts(
        text=source.column("post"),
        offensive=source.numbers("offensiveYN"),
        intent=source.numbers("intentYN"),
        lewd=source.numbers("sexYN"),
        group_targeted=source.numbers("whoTarget"),
    )
    if ".agg." in file.name:
        return posts.assign(
            statements=source.lists("targetStereotype"), targets=source.lists("targetMinority")
        )
    posts = posts.assign(
        statements=source.column("targetStereotype").map(_as_list),
        targets=source.column("targetMinority").map(_as_list),
    )
    posts = merge_votes(posts, ["text"])
    workers = source.column("WorkerId").groupby(source.column("post")).nunique()
    return posts.assign(annotators=posts["text"].map(workers))


def _as_list(cell: object) -> list[str]:
    return [cell.strip()] if isinstance(cell, str) and cell.strip() else []


def _target_names(targets: list[str] | None, statements: list[str] | None) -> str:
    """Where the targets are unknown, a statement's first words say whom it is about."""
    subjects = (" ".join(each.split()[:_SUBJECT_WORDS]) for each in statements or [])
    return ", ".join(targets or subjects)
