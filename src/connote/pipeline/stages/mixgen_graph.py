"""Stream ConceptNet and Numberbatch into a snapshot."""

from connote.core.paths import DATA
from connote.knowledge.conceptnet.dumps import find_dumps
from connote.knowledge.conceptnet.graph import write_graph
from connote.models.mixgen.recipe import CONCEPTNET
from connote.training.mixgen.paths import PARTS


def run(graph: str) -> None:
    write_graph(*find_dumps(DATA / graph), PARTS / CONCEPTNET)
