"""`reports/index.html`: the stages' sections as one page that needs no other file."""

import base64
from collections.abc import Sequence
from importlib.resources import files
from pathlib import Path

from jinja2 import Environment

from connote import pipeline
from connote.core.paths import DATA, REPORTS
from connote.corpora.catalogue import is_sample
from connote.metrics.sections import SECTION_FILE, Section

_SECTIONS = ("data", "bundles/compact", "bundles/full", "mixgen", "groups")


def join_reports() -> None:
    """Join the stages' sections into `reports/index.html`."""
    folders = [REPORTS / name for name in _SECTIONS if (REPORTS / name / SECTION_FILE).exists()]
    page = render_index(folders, on_sample=is_sample(DATA))
    (REPORTS / "index.html").write_text(page, encoding="utf-8")


def render_index(folders: Sequence[Path], *, on_sample: bool) -> str:
    environment = Environment(autoescape=True, trim_blocks=True, lstrip_blocks=True)
    template = environment.from_string((files(pipeline) / "index.html").read_text(encoding="utf-8"))
    sections = [
        (folder, Section.model_validate_json((folder / SECTION_FILE).read_bytes()))
        for folder in folders
    ]
    return template.render(sections=sections, on_sample=on_sample, embed=_embed)


def _embed(image: Path) -> str:
    return f"data:image/png;base64,{base64.b64encode(image.read_bytes()).decode()}"
