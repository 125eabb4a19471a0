"""connote-full: the scorer, and the hybrid and explainer that are best on dev."""

from connote.analysis.bundle import EXPLAINER, SCORER, TARGETS, write_bundle
from connote.core.paths import ARTIFACTS, BUNDLES, GRAPH, SCORER_MODEL
from connote.training.provenance import provenance


def run() -> None:
    parts = {
        SCORER: SCORER_MODEL,
        TARGETS: ARTIFACTS / "targets" / "best",
        EXPLAINER: ARTIFACTS / "mixgen" / "best",
    }
    write_bundle(BUNDLES / "full", "connote-full", GRAPH, parts, provenance())
