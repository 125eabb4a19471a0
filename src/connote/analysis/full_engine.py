"""`connote-full`: the multi-task scorer, the best hybrid and the best MixGEN, on torch."""

from pathlib import Path

import torch

from connote.analysis.agreement import Agreement
from connote.analysis.engine import Groups
from connote.core.bundle import EXPLAINER, HYBRID, SCORER
from connote.core.results import Explanation
from connote.groups.hybrid import load_hybrid
from connote.knowledge.matcher import Match
from connote.knowledge.snapshot import Snapshot
from connote.mixgen.explainer import load_explainer
from connote.networks.devices import mixed_precision, torch_device
from connote.scorer.on_torch import torch_scorer
from connote.scorer.outputs import Outputs
from connote.scorer.runtime import Prediction
from connote.scorer.storage import load_model


class FullEngine:
    workers = 1  # torch shares each batch among its own threads
    chunk_characters = 50_000

    def __init__(
        self, folder: Path, snapshot: Snapshot, outputs: Outputs, device: str, threads: int | None
    ) -> None:
        self._device = place = torch_device(device)
        if threads:
            torch.set_num_threads(threads)
        model = load_model(folder / SCORER, snapshot, outputs, outputs).to(place)
        self.on_gpu = place.type == "cuda"
        if self.on_gpu:
            model.encoder.half()
        self.scorer = torch_scorer(model)
        self._hybrid = load_hybrid(folder / HYBRID, snapshot)
        self._explainer = load_explainer(folder / EXPLAINER, place)

    def groups(self, predictions: list[Prediction], matches: list[list[Match]]) -> Groups:
        return self._hybrid.predict(matches)

    def explain(
        self, texts: list[str], predictions: list[Prediction], agreements: list[Agreement]
    ) -> list[Explanation | None]:
        posts = zip(texts, predictions, strict=True)
        passages = [text[slice(*prediction.implying_passage)] for text, prediction in posts]
        with mixed_precision(self._device):  # as when the pipeline measured and chose it
            written = self._explainer.explain(passages)
        checked = zip(written, agreements, strict=True)
        return [each if each and agreement.accepts(each) else None for each, agreement in checked]
