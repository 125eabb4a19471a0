"""Snapshots of the graphs, and the other files in `data/` that the target models need."""

import json
import shutil

from connote.core.paths import DATA, GRAPH
from connote.core.settings import read_settings
from connote.knowledge.settings import GraphSettings
from connote.knowledge.sources import build_snapshot, extend_snapshot, identity_snapshot
from connote.models.targets.files import PAPER_GRAPH, PUBLISHED, WORD_LIST
from connote.models.targets.toxic_debias import read_patterns

_GSSO = DATA / "gsso"
_TOXIC_DEBIAS = DATA / "toxic_debias" / "word_based_bias_list_pruned.csv"


def run() -> None:
    settings = read_settings("graphs", GraphSettings)
    extend_snapshot(identity_snapshot(), [DATA / path for path in settings.extra]).save(GRAPH)
    default = [_GSSO] if _GSSO.exists() else []
    paper = [DATA / path for path in settings.paper or ()] or default
    build_snapshot(paper, settings.name_properties).save(PAPER_GRAPH)

    # These are optional, and DVC cannot depend on a file that may be absent.
    PUBLISHED.mkdir(parents=True, exist_ok=True)
    (PUBLISHED / ".keep").touch()  # DVC warns of an empty folder
    WORD_LIST.write_text(json.dumps(read_patterns(_TOXIC_DEBIAS) if _TOXIC_DEBIAS.exists() else []))
    for file in (DATA / "published_predictions").glob("*.csv"):
        shutil.copyfile(file, PUBLISHED / file.name)
