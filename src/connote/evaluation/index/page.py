"""Rendering sections as one page that needs no other file."""

import base64
from collections.abc import Sequence
from importlib.resources import files
from pathlib import Path

from jinja2 import Environment

from connote.evaluation import index
from connote.evaluation.sections import SECTION_FILE, Section


def render_index(folders: Sequence[Path], *, on_sample: bool) -> str:
    environment = Environment(autoescape=True, trim_blocks=True, lstrip_blocks=True)
    template = environment.from_string((files(index) / "index.html").read_text(encoding="utf-8"))
    sections = [
        (folder, Section.model_validate_json((folder / SECTION_FILE).read_bytes()))
        for folder in folders
    ]
    return template.render(sections=sections, on_sample=on_sample, embed=_embed)


def _embed(image: Path) -> str:
    return f"data:image/png;base64,{base64.b64encode(image.read_bytes()).decode()}"
