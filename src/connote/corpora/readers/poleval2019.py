"""PolEval 2019, task 6: Polish tweets, harmful or not.

Its second task calls attacks on public figures hate speech, so only the first is read.
"""

from __future__ import annotations

from pathlib import Path

from connote.core.errors import DataError
from connote.corpora.lazy import pd
from connote.corpora.publishers import TRAIN_OR_DEV, PublicCorpus, PublishedTable, Publisher


def read_poleval2019(files: list[Path]) -> pd.DataFrame:
    by_name = {file.name.removesuffix(".gz"): file for file in files}
    parts = [
        _posts(file, by_name.get(name.replace("_text", "_tags")))
        for name, file in by_name.items()
        if "_text" in name
    ]
    return pd.concat(parts) if parts else pd.DataFrame()


def _posts(texts: Path, tags: Path | None) -> pd.DataFrame:
    if not tags:
        raise DataError(f"{texts} needs its file of tags in {texts.parent / 'task01'}")
    table = PublishedTable(texts, header=("text",))
    harmful = PublishedTable(tags, header=("tag",)).numbers("tag")
    if len(harmful) != len(table.cells):
        raise DataError(f"{tags} must have a line for each line of {texts.name}")
    text = table.column("text").str.replace("@anonymized_account", "@user")
    return table.posts(
        text=text.str.replace(r"(?:\\r)?\\n", "\n", regex=True).str.replace('\\"', '"'),
        split="test" if "test" in texts.name else TRAIN_OR_DEV,
        offensive=harmful,
    )


CORPUS = PublicCorpus(
    "poleval2019",
    ("*_only_text.txt", "task01/*_only_tags.txt"),
    read_poleval2019,
    release_posts=11_041,
    language="pl",
)
PUBLISHER = Publisher(
    by_hand="the *_only_text.txt files of PolEval 2019's task 6.1 (http://2019.poleval.pl), "
    "with its *_only_tags.txt files in a folder task01"
)
