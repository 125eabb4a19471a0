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
from connote.scorer.on_onnx import encoder_session, on_cuda, onnx_scorer, onnx_writer
from connote.scorer.outputs import GROUP_COLUMNS, IMPLIES, Description
from connote.scorer.runtime import Reading


class CompactEngine:
    def __init__(self, folder: Path, snapshot: Snapshot, device: str, threads: int | None) -> None:
        session = encoder_session(folder / SCORER, device)
        self.scorer = onnx_scorer(folder / SCORER, snapshot, session)
        self.workers = threads or _usable_cores()
        self.chunk_characters = 200_000 if on_cuda(session) else 12_000
        self._writer = onnx_writer(folder / SCORER)
        self._speak_above = Description.load(folder / SCORER).speak_above

    def groups(self, readings: list[Reading], matches: list[list[Match]]) -> Groups:
        logits = np.stack([reading.logits[GROUP_COLUMNS] for reading in readings])
        return sigmoid(logits), [reading.contributions for reading in readings]

    def explain(
        self, texts: list[str], readings: list[Reading], agreements: list[Agreement]
    ) -> list[Explanation | None]:
        chances = sigmoid(np.array([reading.logits[IMPLIES] for reading in readings]))
        summaries = np.stack([reading.summary for reading in readings])
        speaking = np.flatnonzero(chances >= self._speak_above).tolist()
        first = self._writer.write(summaries[speaking], chances[speaking].tolist())
        written = dict(zip(speaking, first, strict=True))

        # The decoder leans to the groups that corpora name most, so it tries again with the post's.
        astray = [at for at, each in written.items() if each and not agreements[at].accepts(each)]
        allows = [agreements[at].allows for at in astray]
        second = self._writer.write(summaries[astray], chances[astray].tolist(), allows)
        for at, each in zip(astray, second, strict=True):
            written[at] = each if each and agreements[at].accepts(each) else None
        return [written.get(at) for at in range(len(readings))]


def _usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
