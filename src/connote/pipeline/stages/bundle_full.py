"""connote-full: the scorer, and the hybrid and explainer that are best on dev."""

from connote.analysis.bundle import EXPLAINER, SCORER, TARGETS, write_bundle
from connote.core.paths import BUNDLES, GRAPH, SCORER_MODEL
from connote.models.targets.files import BEST as BEST_HYBRID
from connote.training.mixgen.paths import BEST as BEST_EXPLAINER
from connote.training.provenance import provenance


def run() -> None:
    parts = {
        SCORER: SCORER_MODEL,
        TARGETS: BEST_HYBRID,
        EXPLAINER: BEST_EXPLAINER,
    }
    write_bundle(BUNDLES / "full", "connote-full", GRAPH, parts, provenance())
