"""The columns that an analysis adds to its row."""

from collections.abc import Sequence
from itertools import chain, count
from typing import Any

from connote.core.labels import Labels
from connote.core.results import Analysis
from connote.tables.formats import Format

_NESTED = [key for key, field in Analysis.model_fields.items() if not field.exclude]
_AFTER_THE_LABELS: dict[str, type] = {
    "evidence": str,
    "implied_target": str,
    "implied_statement": str,
    "implied_confidence": float,
    "implied_stereotype": str,
    "action": str,
    "reason": str,
    "error": str,
    "model": str,
    "language": str,
}


class ResultColumns:
    """JSON Lines keeps the analysis as it is. The other formats get one figure to a cell."""

    def __init__(
        self, own_columns: Sequence[str], labels: Labels, kind: Format, highlight: bool
    ) -> None:
        self._kind = kind
        flat = {
            **{f"score_{name}": float for name in labels.scores},
            **{f"group_{name}": float for name in labels.groups},
            **_AFTER_THE_LABELS,
        }
        types: dict[str, type] = dict.fromkeys(_NESTED, str) if kind == "jsonl" else flat
        types.pop("highlights", None)
        if highlight:
            types["highlights"] = str
        self._keys = list(types)
        self.types = list(types.values())
        # Many files have a column `language`, which must not rename the others.
        self.prefix = free_prefix([key for key in self._keys if key != "language"], own_columns)
        self.names = [self.prefix + key for key in self._keys]
        at = self._keys.index("language")
        self.names[at] = free_prefix([self.names[at]], own_columns) + self.names[at]

    def cells(self, analysis: dict[str, Any]) -> list[Any]:
        fields = analysis if self._kind == "jsonl" else _flatten(analysis)
        cells = [fields.get(key) for key in self._keys]
        if self._kind == "xlsx":  # evidence can be longer than its post, and than a cell
            from connote.tables.workbook import shortened_to_fit

            return list(map(shortened_to_fit, cells))
        return cells


def free_prefix(names: Sequence[str], own_columns: Sequence[str]) -> str:
    """What our columns need in front so that none takes the name of one of the user's."""
    taken = {column.strip().casefold() for column in own_columns}
    prefixes = chain(["", "connote_"], (f"connote{number}_" for number in count(2)))
    return next(prefix for prefix in prefixes if taken.isdisjoint(prefix + name for name in names))


def _flatten(analysis: dict[str, Any]) -> dict[str, Any]:
    fields = {
        f"{prefix}_{name}": value
        for prefix, part in (("score", "scores"), ("group", "groups"), ("implied", "explanation"))
        for name, value in (analysis[part] or {}).items()
    }
    found = (f"{item['text']} ({item['label']})" for item in analysis["evidence"])
    spans = analysis.get("highlights") or ()
    highlights = [span for span in spans if span["unit"] == "word"] or spans
    stereotype = fields.get("implied_stereotype")
    return fields | {
        **analysis["decision"],
        "implied_stereotype": stereotype and stereotype["label"],
        "evidence": "; ".join(dict.fromkeys(found)) or None,
        "highlights": "; ".join(dict.fromkeys(span["text"] for span in highlights)) or None,
        "error": analysis["error"] and analysis["error"]["code"],
        "model": analysis["model"],
        "language": analysis.get("language"),
    }
