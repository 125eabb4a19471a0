"""`connote-full`: the multi-task scorer, the best hybrid and the best MixGEN, on torch."""

from collections.abc import Sequence
from itertools import compress
from pathlib import Path

import torch

from connote.analysis.engine import Flagged, Groups
from connote.analysis.format1 import agreement_in
from connote.analysis.wording import Wording
from connote.core.bundle import EXPLAINER, HYBRID, SCORER
from connote.core.results import Explanation
from connote.groups.blend import GroupModel
from connote.knowledge.matcher import Matcher
from connote.knowledge.snapshot import Snapshot
from connote.mixgen.explainer import load_explainer
from connote.mixgen.readings import graph_reading
from connote.mixgen.sources.stereotypes import GraphReading
from connote.networks.devices import mixed_precision, torch_device
from connote.scorer.explanation import stored_explainer
from connote.scorer.on_torch import torch_scorer
from connote.scorer.outputs import Outputs
from connote.scorer.runtime import Prediction
from connote.scorer.storage import load_model
from connote.scorer.windows import ScorerInput


class FullEngine:
    workers = 1  # torch shares each batch among its own threads
    chunk_characters = 50_000

    def __init__(
        self,
        folder: Path,
        snapshot: Snapshot,
        matcher: Matcher,
        outputs: Outputs,
        device: str,
        threads: int | None,
    ) -> None:
        self._device = place = torch_device(device)
        if threads:
            torch.set_num_threads(threads)
        model = load_model(folder / SCORER, snapshot, outputs, outputs).to(place)
        self.on_gpu = place.type == "cuda"
        if self.on_gpu:
            model.encoder.half()
        self.scorer = torch_scorer(model)
        self._groups = GroupModel(folder / HYBRID, model)
        self._mixgen = load_explainer(folder / EXPLAINER, place)
        self._explainer = stored_explainer(folder / SCORER, snapshot, outputs)
        self._wording = self._explainer and Wording(self._explainer.graph, matcher.find, snapshot)
        self._agreement = agreement_in(snapshot, matcher.find)

    def groups(self, predictions: list[Prediction], posts: list[ScorerInput]) -> Groups:
        return self._groups.predict(posts, predictions)

    def explain(self, flagged: list[Flagged]) -> list[Explanation | None]:
        """The scorer says what is claimed of whom, and MixGEN may put it in its own words."""
        if not (self._explainer and self._wording):  # a bundle of format 1
            return [
                own
                if own and self._agreement(each.post.matches, each.groups).accepts(own)
                else None
                for each, own in zip(flagged, self._write(flagged), strict=True)
            ]
        explanations = [self._explainer.explain(each.post, each.prediction) for each in flagged]
        chosen = list(compress(flagged, explanations))
        readings = [
            graph_reading(post.matches, self._explainer.entry_logits(each.pooled), self._explainer)
            for post, each, _ in chosen
            if each.pooled is not None  # as it is for every post with an explanation
        ]
        explained = self._write(chosen, readings)
        for explanation, own in zip(filter(None, explanations), explained, strict=True):
            if own and self._wording.agrees(own.statement, explanation):
                explanation.statement = own.statement
        return explanations

    def _write(
        self, flagged: list[Flagged], readings: Sequence[GraphReading] = ()
    ) -> list[Explanation | None]:
        passages = [post.plain.text[slice(*each.implying_passage)] for post, each, _ in flagged]
        with mixed_precision(self._device):  # as when the pipeline measured and chose it
            return self._mixgen.explain(passages, readings) if passages else []
