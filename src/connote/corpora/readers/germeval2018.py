"""GermEval 2018: German tweets. Its ABUSE is of any group, parties too, so it need not be hate."""

from __future__ import annotations

from pathlib import Path

from connote.corpora.lazy import pd
from connote.corpora.publishers import (
    GITHUB,
    TRAIN_OR_DEV,
    Download,
    PublicCorpus,
    PublishedTable,
    Publisher,
)

_FILES = ("germeval2018.training.txt", "germeval2018.test.txt")


def read_germeval2018(files: list[Path]) -> pd.DataFrame:
    return pd.concat(map(_posts, files))


def _posts(file: Path) -> pd.DataFrame:
    table = PublishedTable(file, header=("text", "coarse", "fine"))
    kind = table.one_of("fine", ("other", "profanity", "insult", "abuse"))
    # A tweet has only its gravest kind, and PROFANITY is swearing that insults nobody.
    return table.posts(
        text=table.column("text").str.replace(r" ?\|LBR\| ?", "\n", regex=True),
        split="test" if "test" in file.name else TRAIN_OR_DEV,
        offensive=kind.map({"other": 0.0, "insult": 1.0, "abuse": 1.0}),
        insult=kind.map({"other": 0.0, "profanity": 0.0, "insult": 1.0}),
        profanity=kind.map({"other": 0.0, "profanity": 1.0}),
        kind=kind,
    )


CORPUS = PublicCorpus("germeval2018", _FILES, read_germeval2018, release_posts=8_541, language="de")
PUBLISHER = Publisher(
    [Download(f"{GITHUB}/uds-lsv/GermEval-2018-Data/HEAD/{file}") for file in _FILES]
)
