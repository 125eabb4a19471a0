"""What each entity found in a post adds to the logits.

Each entity has two slots: one for its clear names and one for its ambiguous names. A slot's
weight is one shared by all slots of its kind, plus one of its own. So an entity that training
never saw, or that a user adds later, still counts.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from connote.knowledge.matcher import Match
from connote.knowledge.snapshot import KINDS, Snapshot
from connote.scorer.outputs import Outputs


class Slots(NamedTuple):
    kinds: Any
    """For each slot, its row of the shared weights."""
    reach: Any
    """For each slot, 1 in the outputs that it may raise."""


def slot_of(match: Match) -> int:
    return 2 * match.entity + match.ambiguous


def lay_out_slots(snapshot: Snapshot, outputs: Outputs) -> Slots:
    kinds = np.zeros(len(snapshot.entities), np.int64)
    reach = np.zeros((len(snapshot.entities), len(outputs)), np.float32)
    for row, entity in enumerate(snapshot.entities):
        kinds[row] = KINDS.index(entity.kind) if entity.kind in KINDS else 0
        reach[row, outputs.columns(*entity.groups)] = 1
        if kinds[row]:
            reach[row, outputs.offensive] = 1
            reach[row, outputs.hateful] = bool(entity.groups)
    return Slots((2 * kinds[:, None] + [0, 1]).ravel(), reach.repeat(2, axis=0))


def slot_weights(shared: Any, own: Any, slots: Slots) -> Any:
    """A row of logits for each slot. It takes torch tensors in training and arrays in use."""
    return (shared[slots.kinds] + own).clip(min=0) * slots.reach


def align_own_weights(
    own: NDArray[np.float32], iris: Sequence[str], snapshot: Snapshot
) -> NDArray[np.float32]:
    """Weights saved with one graph, in the order of another. A new entity's are zero."""
    saved = {iri: row for row, iri in enumerate(iris)}
    rows = [saved.get(entity.iri, -1) for entity in snapshot.entities]
    padded = np.pad(own.reshape(-1, 2, own.shape[1]), ((0, 1), (0, 0), (0, 0)))
    return padded[rows].reshape(-1, own.shape[1])
