"""A trained hybrid: probabilities, what each entity adds to them, and its folder."""

import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from safetensors.torch import load_file, save_file

from connote.core.errors import ModelError
from connote.core.paths import RUN_FILE
from connote.groups.design import HeadSettings
from connote.groups.inputs import Inputs, Key
from connote.groups.network import HybridNetwork
from connote.knowledge.matcher import Match
from connote.knowledge.snapshot import Snapshot

FORMAT_VERSION = 1
_DESCRIPTION = "hybrid.json"
_WEIGHTS = "hybrid.safetensors"


@dataclass
class Hybrid:
    network: HybridNetwork
    inputs: Inputs

    def predict(self, matches: Sequence[list[Match]]) -> tuple[NDArray[Any], list[NDArray[Any]]]:
        """Each post's probabilities, and for each match the fall in logits without its entity."""
        results = [self._predict_post(post) for post in matches]
        probabilities = np.array([probability for probability, _ in results])
        outputs = len(self.network.head.bias)
        return probabilities.reshape(-1, outputs), [falls for _, falls in results]

    @torch.inference_mode()
    def _predict_post(self, matches: list[Match]) -> tuple[NDArray[Any], NDArray[Any]]:
        owned: dict[int, set[int]] = {}
        for match in matches:
            columns = self.inputs.of_entity(match.entity, match.ambiguous)
            owned.setdefault(match.entity, set()).update(columns)
        owners = Counter(column for columns in owned.values() for column in columns)
        # Leaving an entity out switches off only the inputs that no other entity shares.
        sole = [sorted(c for c in columns if owners[c] == 1) for columns in owned.values()]
        summed = self.network.summed([sorted(owners), *sole])
        summed[1:] = summed[0] - summed[1:]
        logits = self.network.head(summed)
        falls = (logits[0] - logits[1:]).numpy()
        rows = {entity: row for row, entity in enumerate(owned)}
        return logits[0].sigmoid().numpy(), falls[[rows[match.entity] for match in matches]]

    def save(self, folder: Path, variant: str, run_id: str) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        description = {
            "format_version": FORMAT_VERSION,
            "head": self.network.settings.model_dump(),
            "hierarchy": self.inputs.hierarchy,
            "inputs": self.inputs.keys,
        }
        (folder / _DESCRIPTION).write_text(json.dumps(description))
        (folder / RUN_FILE).write_text(json.dumps({"variant": variant, "run_id": run_id}))
        save_file(self.network.state_dict(), folder / _WEIGHTS)


def load_hybrid(folder: Path, snapshot: Snapshot) -> Hybrid:
    """`snapshot` may hold more than the hybrid was trained on: those count through ancestors."""
    description = json.loads((folder / _DESCRIPTION).read_text())
    if description["format_version"] > FORMAT_VERSION:
        raise ModelError(f"{folder} was written by a later release: upgrade Connote")
    state = load_file(folder / _WEIGHTS)
    network = HybridNetwork(state["entity_weights"], HeadSettings(**description["head"]))
    network.load_state_dict(state)
    keys = [Key(*key) for key in description["inputs"]]
    return Hybrid(network.eval(), Inputs(keys, snapshot, description["hierarchy"], fallback=True))
