"""ConvAbuse: what people said to two chatbots, with a set of columns for each annotator."""

from __future__ import annotations

from pathlib import Path

from connote.core.labels import FLAG_THRESHOLD
from connote.corpora.lazy import pd
from connote.corpora.publishers import (
    GITHUB,
    Download,
    PublicCorpus,
    PublishedTable,
    Publisher,
    read_splits,
)

_FILES = tuple(f"ConvAbuseEMNLP{split}.csv" for split in ("train", "valid", "test"))
_ANNOTATORS = range(1, 9)
# From not abusive, through ambiguous, to very strongly abusive.
_OFFENSIVE = {"1": 0.0, "0": 0.5, "-1": 1.0, "-2": 1.0, "-3": 1.0}


def read_convabuse(files: list[Path]) -> pd.DataFrame:
    return read_splits(files, _FILES, _read_file)


def _read_file(file: Path, split: str) -> pd.DataFrame:
    table = PublishedTable(file)

    def votes(answer: str) -> pd.Series:
        cells = [table.column(f"Annotator{number}_{answer}") for number in _ANNOTATORS]
        # An annotator who saw a message twice has both answers in the cell, as in "1, 0".
        return pd.concat([each.fillna("").str.count("1") for each in cells], axis=1).sum(axis=1)

    levels = pd.DataFrame({level: votes(f"is_abuse.{level}") for level in _OFFENSIVE})
    annotators = levels.sum(axis=1).where(lambda count: count > 0)
    harassing = votes("sex_harassment") / annotators
    return table.posts(
        text=table.column("user"),
        split=split,
        offensive=levels.dot(pd.Series(_OFFENSIVE)) / annotators,
        # A message that harasses nobody may still be sexual.
        lewd=harassing.where(harassing >= FLAG_THRESHOLD),
        annotators=annotators,
    )


CORPUS = PublicCorpus("convabuse", _FILES, read_convabuse, release_posts=4_185)
PUBLISHER = Publisher(
    [Download(f"{GITHUB}/amandacurry/convabuse/main/2_splits/{name}") for name in _FILES]
)
