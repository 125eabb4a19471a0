"""Say what to do if ConceptNet is absent. DVC would only name a missing folder."""

from connote.core.paths import DATA
from connote.knowledge.conceptnet.dumps import find_dumps
from connote.training.mixgen.paths import KNOWLEDGE


def run(graph: str) -> None:
    names = [file.name for file in find_dumps(DATA / graph) if file]
    KNOWLEDGE.mkdir(parents=True, exist_ok=True)
    (KNOWLEDGE / f"{graph}.txt").write_text("\n".join(names))
