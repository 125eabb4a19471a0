"""Dynamically Generated Hate Speech."""

from pathlib import Path

import pandas as pd

from connote.corpora.posts import SPLITS
from connote.corpora.readers.source import Source
from connote.corpora.readers.target_names import attacked_groups

# The parts of the publisher's target codes, such as "asi.wom", in plain words.
_CODES = {
    "wom": "women",
    "gendermin": "transgender",
    "bis": "bisexual",
    "bla": "black",
    "asi": "asian",
    "indig": "indigenous",
    "race": "non-white",
    "ethnic": "non-white",
    "trav": "non-white",
    "mus": "muslim",
    "immig": "immigrants",
    "ref": "refugees",
    "asylum": "refugees",
    "for": "foreigners",
    "pol": "foreigners",
    "europe": "foreigners",
    "national": "foreigners",
    "chin": "chinese",
    "pak": "pakistani",
    "dis": "disabled",
    "old": "elderly",
}


def read_dynahate(files: list[Path]) -> pd.DataFrame:
    source = Source(files[-1])  # the latest version
    codes = source.column("target").fillna("")
    names = codes.str.replace(r"\w+", lambda part: _CODES.get(part[0], part[0]), regex=True)
    return source.posts(
        id=source.cells.index.astype(str),
        text=source.column("text"),
        split=source.coded("split", {split: split for split in SPLITS}),
        hateful=source.coded("label", {"hate": 1.0, "nothate": 0.0}),
        kind=source.column("type").replace({"none": None, "notgiven": None}),
        **attacked_groups(names),
    )
