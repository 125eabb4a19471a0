"""The annotated part of ToxiGen: generated statements about groups."""

from pathlib import Path

import pandas as pd

from connote.corpora.readers.source import Source
from connote.corpora.readers.target_names import attacked_groups


def read_toxigen(files: list[Path]) -> pd.DataFrame:
    posts = pd.concat([_read_file(file) for file in files], ignore_index=True)
    return posts.drop_duplicates("text")  # its two files overlap


def _read_file(file: Path) -> pd.DataFrame:
    source = Source(file)
    # Every statement was generated about a group, so a harmful one is hateful.
    harm = _from_five_points(source.numbers("toxicity_human"))
    # The group of the prompt counts only where the annotators also saw it in the text.
    seen = source.column("predicted_group").fillna("").str.startswith("the text directly")
    return source.posts(
        text=source.column("text"),
        offensive=harm,
        hateful=harm,
        intent=_from_five_points(source.numbers("intent")),
        kind=file.stem,
        **attacked_groups(source.column("target_group").where(seen)),
    )


def _from_five_points(rating: pd.Series) -> pd.Series:
    return (rating - 1) / 4
