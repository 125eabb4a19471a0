"""connote-compact: the compact model and its graph."""

from connote.analysis.bundle import SCORER, write_bundle
from connote.core.paths import BUNDLES, COMPACT_MODEL, GRAPH
from connote.training.provenance import provenance


def run() -> None:
    parts = {SCORER: COMPACT_MODEL}
    write_bundle(BUNDLES / "compact", "connote-compact", GRAPH, parts, provenance())
