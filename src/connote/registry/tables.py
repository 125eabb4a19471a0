"""Tables that read well both in a terminal and as Markdown."""

from collections.abc import Iterable, Sequence

from tabulate import tabulate


def text_table(columns: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    cells = [[_cell(value) for value in row] for row in rows]
    return tabulate(cells, columns, tablefmt="github", disable_numparse=bool(cells))


def format_figure(value: float | None) -> str:
    return "-" if value is None else f"{value:.4f}"


def _cell(value: object) -> str:
    """A person's reason must not pass for further rows, nor steer the terminal."""
    text = "-" if value is None else str(value)
    return "".join(each if each.isprintable() else " " for each in text).replace("|", "\\|")
