"""`connote-full`: the multi-task scorer, the best hybrid and the best MixGEN, on torch."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

import torch

from connote.analysis.engine import Flagged, Groups, graph_explanations
from connote.analysis.format1 import agreement_in, keep_agreeing
from connote.analysis.wording import Wording
from connote.core.bundle import EXPLAINER, HYBRID, model_folders
from connote.core.results import Explanation
from connote.groups.blend import GroupModel
from connote.knowledge.matcher import Matcher
from connote.knowledge.snapshot import Snapshot
from connote.mixgen.explainer import load_explainer
from connote.mixgen.readings import graph_reading
from connote.mixgen.sources.stereotypes import GraphReading
from connote.networks.arrays import sigmoid
from connote.networks.devices import mixed_precision, torch_device
from connote.scorer.explanation import Explainer, stored_explainers
from connote.scorer.on_torch import torch_encoder
from connote.scorer.outputs import Outputs
from connote.scorer.runtime import Prediction, Scorer
from connote.scorer.storage import load_model
from connote.scorer.windows import ScorerInput
from connote.text.lexicon import NEIGHBOURS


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
        self.on_gpu = place.type == "cuda"
        models = [load_model(each, snapshot, outputs, outputs) for each in model_folders(folder)]
        for model in models:
            model.to(place).encoder.to(torch.float16 if self.on_gpu else torch.float32)
        self.scorer = Scorer(outputs, *map(torch_encoder, models))
        self._groups = GroupModel(folder / HYBRID, models[0])
        self._mixgen = load_explainer(folder / EXPLAINER, place)
        if explainers := stored_explainers(folder, snapshot, outputs):
            wording = Wording(explainers[0].graph, matcher.find, snapshot)
            self._explain = partial(self._reworded, explainers, wording)
        else:
            self._explain = partial(
                keep_agreeing, self._write, agreement_in(snapshot, matcher.find)
            )

    def groups(self, predictions: list[Prediction], posts: list[ScorerInput]) -> Groups:
        """The hybrid learnt from English alone, so a post in another language has the scorer's."""
        probabilities, falls = self._groups.predict(posts, predictions)
        for at, (post, own) in enumerate(zip(posts, predictions, strict=True)):
            if post.plain.language in NEIGHBOURS:
                probabilities[at] = sigmoid(own.logits[self.scorer.outputs.groups])
                falls[at] = own.contributions
        return probabilities, falls

    def explain(self, flagged: list[Flagged]) -> list[Explanation | None]:
        return self._explain(flagged)

    def _reworded(
        self, explainers: list[Explainer], wording: Wording, flagged: list[Flagged]
    ) -> list[Explanation | None]:
        """The scorer says what is claimed of whom, and MixGEN may reword that for English posts."""
        explanations, first = graph_explanations(explainers, flagged), explainers[0]
        chosen, readings = {}, []
        for at, (post, own, _) in enumerate(flagged):
            if (said := explanations[at]) and own.pooled is not None and not post.plain.foreign:
                chosen[at] = said
                readings.append(graph_reading(post.matches, first.entry_logits(own.pooled), first))
        written = self._write([flagged[at] for at in chosen], readings)
        for explanation, free in zip(chosen.values(), written, strict=True):
            if free and wording.agrees(free.statement, explanation):
                explanation.statement = free.statement
        return explanations

    def _write(
        self, flagged: list[Flagged], readings: Sequence[GraphReading] = ()
    ) -> list[Explanation | None]:
        passages = [post.plain.text[slice(*each.implying_passage)] for post, each, _ in flagged]
        with mixed_precision(self._device):  # as when the pipeline measured and chose it
            return self._mixgen.explain(passages, readings) if passages else []
