"""Writes the tables of figures in the docs from a workspace's reports. `make tables` runs it.

A table stands between the lines `<!-- table: NAME -->` and `<!-- end table -->`. `NAME` is either a
template in `tables/`, or a report's own table as `FOLDER: TITLE`.
"""

import argparse
import difflib
import json
import re
import sys
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined, TemplateError

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "docs" / "results.md", ROOT / "docs" / "model-card.md"]
TEMPLATES = Path(__file__).with_name("tables")
_OPENING = re.compile(r"^<!-- *table:", re.MULTILINE)
_MARKED = re.compile(
    r"^(<!-- table: (.+) -->\n)(?:\|.*\n|\n)*(?=<!-- end table -->$)", re.MULTILINE
)


class TableError(Exception):
    """Its message names what is missing."""


class Report:
    """One folder under `reports/`. A figure that it lacks is an error, never an empty cell."""

    def __init__(self, reports: Path, name: str) -> None:
        self._folder = reports / name

    def _read(self, file: str) -> Any:
        return json.loads((self._folder / file).read_bytes())

    def tables(self) -> dict[str, Any]:
        return {
            part["title"]: part for part in self._read("section.json")["parts"] if "rows" in part
        }

    def table(self, title: str) -> dict[str, Any]:
        if not (table := self.tables().get(title)):
            raise TableError(f"{self._folder} has no table '{title}'")
        return table

    def rows(self, title: str, *cells: str) -> list[dict[str, Any]]:
        """Those that hold all the cells, by column."""
        table = self.table(title)
        rows = [row for row in table["rows"] if all(cell in row for cell in cells)]
        if not rows:
            raise TableError(f"'{title}' in {self._folder} has no row {', '.join(cells)}")
        return [dict(zip(table["columns"], row, strict=True)) for row in rows]

    def row(self, title: str, *cells: str) -> dict[str, Any]:
        row, *others = self.rows(title, *cells)
        if others:
            raise TableError(f"'{title}' in {self._folder} has several rows {', '.join(cells)}")
        return row

    @property
    def metrics(self) -> dict[str, Any]:
        return self._read("metrics.json")


def figure(value: float) -> str:
    return re.sub(r"^(-?)0\.", r"\1.", f"{_known(value):.3f}")


def percent(value: float, digits: int = 1) -> str:
    return f"{_known(value):.{digits}%}"


def count(value: int) -> str:
    return f"{_known(value):,}"


def _known(value: float | None) -> float:
    if value is None:
        raise TableError("the report leaves one of its figures empty")
    return value


def _cell(value: Any) -> str:
    written = {float: figure, int: count}.get(type(value), str)(value) if value is not None else ""
    return " ".join(written.split()).replace("|", r"\|")


def render(name: str, reports: Path) -> str:
    folder, _, title = name.partition(": ")
    if title:
        table = Report(reports, folder).table(title)
        rows = [table["columns"], ["---"] * len(table["columns"]), *table["rows"]]
        return "\n".join(f"| {' | '.join(map(_cell, row))} |" for row in rows)
    if name not in _template_names():
        raise TableError("there is no such table; --list shows the names")
    environment = Environment(
        loader=FileSystemLoader(TEMPLATES), undefined=StrictUndefined, trim_blocks=True
    )
    environment.filters.update(figure=figure, percent=percent, count=count)
    environment.tests["starting"] = str.startswith
    template = environment.get_template(f"{name}.jinja")
    return template.render(report=lambda folder: Report(reports, folder)).strip()


def _template_names() -> list[str]:
    return sorted(file.stem for file in TEMPLATES.glob("*.jinja"))


def table_names(reports: Path) -> list[str]:
    sections = sorted(reports.rglob("section.json"))
    folders = [file.parent.relative_to(reports).as_posix() for file in sections]
    own = [f"{folder}: {title}" for folder in folders for title in Report(reports, folder).tables()]
    return _template_names() + own


def filled(page: Path, reports: Path) -> str:
    def fill(marked: re.Match[str]) -> str:
        try:
            return f"{marked[1]}\n{render(marked[2], reports)}\n\n"
        except (TableError, TemplateError, OSError, ValueError) as error:
            raise TableError(f"{page}, table '{marked[2]}': {error}") from None

    text, tables = _MARKED.subn(fill, page.read_text(encoding="utf-8"))
    if tables != len(_OPENING.findall(text)):
        raise TableError(f"{page}: only a table may stand between a marker and <!-- end table -->")
    return text


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("workspace", type=Path)
    parser.add_argument("pages", type=Path, nargs="*", default=PAGES)
    parser.add_argument("--check", action="store_true", help="show differences, and write nothing")
    parser.add_argument("--list", action="store_true", help="print the names of the tables")
    asked = parser.parse_intermixed_args(arguments)
    reports = asked.workspace / "reports"
    if asked.list:
        print(*table_names(reports), sep="\n")
        return 0
    try:  # every page first, so that a fault leaves none half updated
        texts = {page: filled(page, reports) for page in asked.pages}
    except (TableError, OSError) as error:
        print(error, file=sys.stderr)
        return 2
    stale = False
    for page, text in texts.items():
        versions = (each.splitlines(keepends=True) for each in (page.read_text("utf-8"), text))
        if changes := list(difflib.unified_diff(*versions, str(page), str(reports), n=0)):
            stale = True
            sys.stdout.writelines(changes)
            if not asked.check:
                page.write_text(text, encoding="utf-8", newline="\n")
    return int(stale and asked.check)


if __name__ == "__main__":
    sys.exit(main())
