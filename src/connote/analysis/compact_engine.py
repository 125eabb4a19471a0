"""`connote-compact`: one pass of one encoder gives scores, groups and the decoder's input."""

import os
from pathlib import Path

import numpy as np

from connote.analysis.agreement import Agreement
from connote.analysis.engine import Groups
from connote.core.bundle import SCORER
from connote.core.results import Explanation
from connote.knowledge.matcher import Match
from connote.knowledge.snapshot import Snapshot
from connote.networks.arrays import sigmoid
from connote.scorer.config import (
    ScorerConfig,
)
from connote.scorer.on_onnx import encoder_session, on_cuda, onnx_generator, onnx_scorer
from connote.scorer.outputs import Outputs
from connote.scorer.runtime import Prediction


class CompactEngine:
    def __init__(
        self, folder: Path, snapshot: Snapshot, outputs: Outputs, device: str, threads: int | None
    ) -> None:
        session = encoder_session(folder / SCORER, device)
        self.scorer = onnx_scorer(folder / SCORER, snapshot, outputs, session)
        self.on_gpu = on_cuda(session)
        self.workers = threads or _usable_cores()
        self.chunk_characters = 200_000 if self.on_gpu else 12_000
        self._generator = onnx_generator(folder / SCORER)
        self._explain_above = ScorerConfig.load(folder / SCORER).explain_above

    def groups(self, predictions: list[Prediction], matches: list[list[Match]]) -> Groups:
        logits = np.stack(
            [prediction.logits[self.scorer.outputs.groups] for prediction in predictions]
        )
        return sigmoid(logits), [prediction.contributions for prediction in predictions]

    def explain(
        self, texts: list[str], predictions: list[Prediction], agreements: list[Agreement]
    ) -> list[Explanation | None]:
        probabilities = sigmoid(
            np.array([prediction.logits[self.scorer.outputs.implies] for prediction in predictions])
        )
        pooled = np.stack([prediction.pooled for prediction in predictions])
        explained = np.flatnonzero(probabilities >= self._explain_above).tolist()
        first = self._generator.generate(pooled[explained], probabilities[explained].tolist())
        written = dict(zip(explained, first, strict=True))

        # The decoder leans to the groups that corpora name most, so it tries again with the post's.
        astray = [at for at, each in written.items() if each and not agreements[at].accepts(each)]
        allows = [agreements[at].allows for at in astray]
        second = self._generator.generate(pooled[astray], probabilities[astray].tolist(), allows)
        for at, each in zip(astray, second, strict=True):
            written[at] = each if each and agreements[at].accepts(each) else None
        return [written.get(at) for at in range(len(predictions))]


def _usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
