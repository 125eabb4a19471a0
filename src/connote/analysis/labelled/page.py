"""The reports as HTML pages that need no other file and run no script."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from jinja2 import Environment, PackageLoader, StrictUndefined

from connote.analysis.labelled.audit import Audit
from connote.analysis.labelled.evaluate import Evaluation
from connote.analysis.labelled.posts import Judged
from connote.analysis.labelled.rates import ENOUGH_POSTS, decimal
from connote.core.results import Span
from connote.metrics.classification import threshold_curve

_PLOTTED_POINTS = 300
_LISTED_ROWS = 200


def evaluation_page(report: Evaluation, judged: Judged) -> str:
    thresholds, counts = threshold_curve(judged.truth, judged.probabilities)
    kept = np.unique(np.linspace(0, len(thresholds) - 1, _PLOTTED_POINTS).astype(int))
    curve = {
        "thresholds": thresholds,
        "precision": counts.precision,
        "recall": counts.recall,
        "false_alarm_rate": counts.false_alarm_rate,
    }
    series = {name: np.nan_to_num(values[kept]).tolist() for name, values in curve.items()}
    return _render("evaluation.html", report=report, curve=series)


def audit_page(report: Audit) -> str:
    return _render("audit.html", report=report, listed=report.suspects[:_LISTED_ROWS])


def _pieces(text: str, spans: Sequence[Span]) -> list[tuple[str, bool]]:
    """The text in order, each piece with whether it is evidence."""
    pieces, done = [], 0
    for span in sorted(spans, key=lambda span: span.start):
        start, end = max(span.start, done), max(span.end, done)
        pieces += [(text[done:start], False), (text[start:end], True)]
        done = end
    return [piece for piece in (*pieces, (text[done:], False)) if piece[0]]


def _render(template: str, **values: Any) -> str:
    environment = Environment(
        loader=PackageLoader("connote.analysis.labelled"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(decimal=decimal, number="{:,}".format)
    environment.globals.update(zip=zip, pieces=_pieces, enough_posts=ENOUGH_POSTS)
    return environment.get_template(template).render(**values)
