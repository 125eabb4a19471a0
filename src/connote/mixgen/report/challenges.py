"""The paper's six challenge types. They need a reader, so we write a sample and sum it up."""

from collections.abc import Sequence
from pathlib import Path

import pandas as pd

from connote.core.errors import DataError
from connote.corpora.publishers import PublishedTable
from connote.mixgen.report.errors import CORRECT, MISSED, outcomes
from connote.mixgen.report.systems import System
from connote.tables.writer import write_table

CHALLENGES = {
    0: "none",
    1: "post misread",
    2: "trigger word",
    3: "reads one part only",
    4: "parts not linked",
    5: "irony missed",
    6: "missed statement",
}


def write_sample(systems: Sequence[System], posts: pd.DataFrame, file: Path) -> None:
    """A row for each output that is not correct. Type 6 needs no reader, and is filled in."""
    columns = ["id", "model", "post", "references", "statement", "error", "challenge"]
    rows = []
    for system in systems:
        statements = system.runs(posts)[0]["statement"]
        for post, error in outcomes(system, posts).items():
            if error != CORRECT:
                shown = posts.at[post, "text"], " | ".join(posts.at[post, "statements"])
                challenge = "6" if error == MISSED else ""
                rows.append([post, system.name, *shown, statements[post], error, challenge])
    write_table(file, columns, sorted(rows, key=lambda row: row[0]))


def summarise(file: Path) -> pd.DataFrame:
    """Counts by model. The file is the sample, with a number from 0 to 6 under `challenge`."""
    if not file.is_file():
        raise DataError(f"mixgen.report.labelled names {file}, which is not there")
    source = PublishedTable(file)
    codes = {f"{number}{end}": name for number, name in CHALLENGES.items() for end in ("", ".0")}
    labels = source.coded("challenge", codes).fillna("not labelled")
    counts = pd.crosstab(source.column("model"), labels)
    counts = counts.reindex(columns=[*CHALLENGES.values(), "not labelled"], fill_value=0)
    return counts.rename_axis(columns=None).reset_index()
