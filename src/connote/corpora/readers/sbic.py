"""The Social Bias Inference Corpus, aggregated or with one row for each annotation."""

from __future__ import annotations

from pathlib import Path

from connote.core.labels import FLAG_THRESHOLD
from connote.corpora.lazy import pd
from connote.corpora.posts import merge_votes
from connote.corpora.publishers import Download, PublicCorpus, PublishedTable, Publisher
from connote.corpora.word_lists import attacked_groups

_SPLITS = {"trn": "train", "dev": "dev", "tst": "test"}
_SUBJECT_WORDS = 2


def read_sbic(files: list[Path]) -> pd.DataFrame:
    parts = []
    for suffix, split in _SPLITS.items():
        candidates = [file for file in files if f".{suffix}.csv" in file.name]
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
    table = PublishedTable(file)
    posts = table.posts(
        text=table.column("post"),
        offensive=table.numbers("offensiveYN"),
        intent=table.numbers("intentYN"),
        lewd=table.numbers("sexYN"),
        group_targeted=table.numbers("whoTarget"),
    )
    if ".agg." in file.name:
        return posts.assign(
            statements=table.lists("targetStereotype"), targets=table.lists("targetMinority")
        )
    posts = posts.assign(
        statements=table.column("targetStereotype").map(_as_list),
        targets=table.column("targetMinority").map(_as_list),
    )
    posts = merge_votes(posts, ["text"])
    workers = table.column("WorkerId").groupby(table.column("post")).nunique()
    return posts.assign(annotators=posts["text"].map(workers))


def _as_list(cell: object) -> list[str]:
    return [cell.strip()] if isinstance(cell, str) and cell.strip() else []


def _target_names(targets: list[str] | None, statements: list[str] | None) -> str:
    """Where the targets are unknown, a statement's first words say whom it is about."""
    subjects = (" ".join(each.split()[:_SUBJECT_WORDS]) for each in statements or [])
    return ", ".join(targets or subjects)


CORPUS = PublicCorpus(
    "sbic", ("SBIC.*.trn.csv", "SBIC.*.dev.csv", "SBIC.*.tst.csv"), read_sbic, release_posts=44_000
)
PUBLISHER = Publisher(
    [
        Download(
            "https://maartensap.com/social-bias-frames/SBIC.v2.tgz",
            members=tuple(
                f"SBIC.v2{form}.{split}.csv" for form in ("", ".agg") for split in _SPLITS
            ),
        )
    ]
)
