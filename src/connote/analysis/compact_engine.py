"""`connote-compact`: one pass of one encoder gives scores, groups, marks and claims."""

from functools import partial
from pathlib import Path

import numpy as np
from loky import cpu_count

from connote.analysis.engine import Flagged, Groups, graph_explanations
from connote.analysis.format1 import agreement_in, decode
from connote.core.bundle import SCORER, model_folders
from connote.core.results import Explanation
from connote.knowledge.matcher import Matcher
from connote.knowledge.snapshot import Snapshot
from connote.networks.arrays import sigmoid
from connote.scorer.explanation import stored_explainers
from connote.scorer.format1 import BeamSearch
from connote.scorer.on_onnx import encoder_sessions, on_cuda, onnx_encoder
from connote.scorer.outputs import Outputs
from connote.scorer.runtime import Prediction, Scorer
from connote.scorer.windows import ScorerInput


class CompactEngine:
    def __init__(
        self,
        folder: Path,
        snapshot: Snapshot,
        matcher: Matcher,
        outputs: Outputs,
        device: str,
        threads: int | None,
    ) -> None:
        sessions = {each: encoder_sessions(each, device) for each in model_folders(folder)}
        encoders = (onnx_encoder(each, snapshot, outputs, own) for each, own in sessions.items())
        self.scorer = Scorer(outputs, *encoders)
        self.on_gpu = on_cuda(sessions[folder / SCORER][0])
        self.workers = threads or cpu_count()  # which keeps to a container's CPU quota
        self.chunk_characters = 200_000 if self.on_gpu else 12_000
        if explainers := stored_explainers(folder, snapshot, outputs):
            self._explain = partial(graph_explanations, explainers)
        else:
            agreement = agreement_in(snapshot, matcher.find)
            self._explain = partial(decode, BeamSearch(folder / SCORER), agreement)

    def groups(self, predictions: list[Prediction], posts: list[ScorerInput]) -> Groups:
        logits = np.stack(
            [prediction.logits[self.scorer.outputs.groups] for prediction in predictions]
        )
        return sigmoid(logits), [prediction.contributions for prediction in predictions]

    def explain(self, flagged: list[Flagged]) -> list[Explanation | None]:
        return self._explain(flagged)
