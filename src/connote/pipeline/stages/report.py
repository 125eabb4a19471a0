"""Join the stages' sections into `reports/index.html`."""

from connote.core.paths import DATA, REPORTS
from connote.corpora.embedded import is_sample
from connote.evaluation.index.page import render_index
from connote.evaluation.sections import SECTION_FILE

_FIRST = ("data", "compact", "full")


def run() -> None:
    found = {file.parent.name: file.parent for file in sorted(REPORTS.rglob(SECTION_FILE))}
    folders = [found[name] for name in dict.fromkeys([*_FIRST, *found]) if name in found]
    page = render_index(folders, on_sample=is_sample(DATA))
    (REPORTS / "index.html").write_text(page, encoding="utf-8")
