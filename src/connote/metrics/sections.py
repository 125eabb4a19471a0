"""A section of `reports/index.html`, as the stage that measured it leaves it."""

import json
from pathlib import Path
from typing import Any

import pandas as pd
from pydantic import BaseModel

SECTION_FILE = "section.json"
METRICS_FILE = "metrics.json"


class ReportTable(BaseModel):
    title: str
    note: str = ""
    columns: list[str]
    rows: list[list[Any]]

    @classmethod
    def from_frame(cls, title: str, frame: pd.DataFrame, note: str = "") -> "ReportTable":
        content = json.loads(frame.to_json(orient="split", index=False))
        columns = [str(column) for column in content["columns"]]
        return cls(title=title, note=note, columns=columns, rows=content["data"])


class Figure(BaseModel):
    title: str
    note: str = ""
    file: str
    """A PNG in the section's folder."""


class Section(BaseModel):
    title: str
    summary: list[str] = []
    """Its findings in a sentence each, for the top of the page."""
    note: str = ""
    parts: list[ReportTable | Figure]

    def save(self, folder: Path, metrics: dict[str, Any]) -> None:
        """`metrics` are the few figures that `dvc metrics show` prints."""
        self.write(folder)
        (folder / METRICS_FILE).write_text(json.dumps(metrics, indent=2))

    def write(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        (folder / SECTION_FILE).write_text(self.model_dump_json(indent=1), encoding="utf-8")
