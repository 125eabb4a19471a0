"""`reports/index.html`: a summary and the stages' sections, as one page that stands alone."""

import base64
import json
from collections.abc import Iterable
from datetime import UTC, datetime
from importlib.resources import files
from pathlib import Path

import pandas as pd
from jinja2 import Environment

from connote import pipeline
from connote.core.paths import DATA, REPORTS
from connote.core.settings import read_settings
from connote.corpora.catalogue import is_sample
from connote.metrics.sections import METRICS_FILE, SECTION_FILE, ReportTable, Section

_HEADLINES = {
    "hateful_roc_auc": "ROC AUC of hateful",
    "sbic_offensive_f1": "F1 of offensive on SBIC",
    "offensive_calibration_error": "Calibration error of offensive (lower is better)",
    "hatecheck_accuracy": "Accuracy on HateCheck",
    "gab_roc_auc": "ROC AUC for gender or sexuality on Gab",
    "hatexplain_roc_auc": "ROC AUC for gender or sexuality on HateXplain",
    "toxic_spans_f1": "F1 of the highlighted words on Toxic Spans",
    "written_claims_named": "Claims that the explanation names, on our dev posts",
    "written_wrong_statements": "Explanations that are wrong, on our dev posts (lower is better)",
    "sbic_bleu": "BLEU of the statements on SBIC",
}


def join_reports() -> None:
    """Join the stages' sections into `reports/index.html`."""
    bundles = sorted(read_settings("bundles", list[str]))
    sections = _sections(["data", *(f"bundles/{each}" for each in bundles), "mixgen", "groups"])
    gates = _sections(f"gates/{each}" for each in bundles).values()
    environment = Environment(autoescape=True, trim_blocks=True, lstrip_blocks=True)
    template = environment.from_string((files(pipeline) / "index.html").read_text(encoding="utf-8"))
    page = template.render(
        date=f"{datetime.now(UTC):%Y-%m-%d %H:%M} UTC",
        on_sample=is_sample(DATA),
        findings=[line for section in (*sections.values(), *gates) for line in section.summary],
        overview=[*_side_by_side(bundles), *(part for section in gates for part in section.parts)],
        sections=sections,
        embed=_embed,
    )
    (REPORTS / "index.html").write_text(page, encoding="utf-8")


def _sections(names: Iterable[str]) -> dict[Path, Section]:
    stored = (REPORTS / name / SECTION_FILE for name in names)
    return {
        file.parent: Section.model_validate_json(file.read_bytes())
        for file in stored
        if file.exists()
    }


def _side_by_side(bundles: list[str]) -> list[ReportTable]:
    metrics = {
        f"connote-{each}": json.loads((REPORTS / "bundles" / each / METRICS_FILE).read_bytes())
        for each in bundles
    }
    table = pd.DataFrame(metrics).reindex(list(_HEADLINES)).dropna(how="all").rename(_HEADLINES)
    note = "On test posts, unless the row says otherwise."
    table = table.reset_index(names="measure")
    return [ReportTable.from_frame("The bundles", table, note)] * bool(len(table))


def _embed(image: Path) -> str:
    return f"data:image/png;base64,{base64.b64encode(image.read_bytes()).decode()}"
