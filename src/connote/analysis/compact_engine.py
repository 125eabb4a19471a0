"""`connote-compact`: one pass of one encoder gives scores, groups, marks and claims."""

from pathlib import Path

import numpy as np
from loky import cpu_count

from connote.analysis.engine import Flagged, Groups
from connote.analysis.format1 import agreement_in, decode
from connote.core.bundle import SCORER
from connote.core.results import Explanation
from connote.knowledge.matcher import Matcher
from connote.knowledge.snapshot import Snapshot
from connote.networks.arrays import sigmoid
from connote.scorer.explanation import stored_explainer
from connote.scorer.format1 import BeamSearch
from connote.scorer.on_onnx import encoder_sessions, on_cuda, onnx_scorer
from connote.scorer.outputs import Outputs
from connote.scorer.runtime import Prediction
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
        sessions = encoder_sessions(folder / SCORER, device)
        self.scorer = onnx_scorer(folder / SCORER, snapshot, outputs, sessions)
        self.on_gpu = on_cuda(sessions[0])
        self.workers = threads or cpu_count()  # which keeps to a container's CPU quota
        self.chunk_characters = 200_000 if self.on_gpu else 12_000
        explainer = stored_explainer(folder / SCORER, snapshot, outputs)
        self._explainer = explainer or BeamSearch(folder / SCORER)
        self._agreement = agreement_in(snapshot, matcher.find)

    def groups(self, predictions: list[Prediction], posts: list[ScorerInput]) -> Groups:
        logits = np.stack(
            [prediction.logits[self.scorer.outputs.groups] for prediction in predictions]
        )
        return sigmoid(logits), [prediction.contributions for prediction in predictions]

    def explain(self, flagged: list[Flagged]) -> list[Explanation | None]:
        if isinstance(self._explainer, BeamSearch):
            predictions = [each.prediction for each in flagged]
            agreements = [self._agreement(each.post.matches, each.groups) for each in flagged]
            return decode(self._explainer, predictions, agreements)
        return [self._explainer.explain(each.post, each.prediction) for each in flagged]
