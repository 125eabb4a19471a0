"""From the encoder's outputs to what a post claims, and about whom."""

from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open

from connote.core.bundle import model_folders
from connote.core.paths import WEIGHTS_FILE
from connote.core.results import Explanation, Stereotype
from connote.knowledge.people import PEOPLE_NOUN, is_plural, name_people
from connote.knowledge.snapshot import Snapshot
from connote.knowledge.stereotypes.graph import NAMESPACE, StereotypeGraph
from connote.networks.arrays import sigmoid
from connote.scorer.config import CLAIM_WEIGHTS, Confidence, ScorerConfig
from connote.scorer.marks import marked_runs, word_logits
from connote.scorer.outputs import Floats, Outputs
from connote.scorer.runtime import TARGET, Prediction
from connote.scorer.windows import ScorerInput
from connote.text.offsets import Range

LEAST_CONFIDENCE = 0.7
"""An entry that is less likely than this gives way to a broader one, or to no explanation."""
# A calibrated logit says no more beyond this, and one extreme sign must not outvote the others.
_SURE = 4.0
# Most posts with this entry only use a slur, in passing or as an insult, and claim nothing.
_SLUR_ALONE = NAMESPACE + "called-by-slurs"


class Reading(NamedTuple):
    target: str
    span: Range
    """The words that name the target, in the plain text."""
    signs: NDArray[Any]
    """That the post attacks this target: logits of `hateful`, `implies`, the mark and any claim."""
    claims: NDArray[Any]
    """For each entry, the logit that the post makes that claim or a more exact one."""


def lineages(graph: StereotypeGraph) -> Floats:
    """1 where the column is the row's entry or one of its ancestors. The last is no claim."""
    matrix = np.eye(len(graph.entries) + 1, dtype=np.float32)
    for row in range(len(graph.entries)):
        matrix[row, graph.lineage(row)] = 1
    return matrix


class Explainer:
    def __init__(
        self,
        graph: StereotypeGraph,
        head: tuple[Floats, Floats],
        confidence: Confidence,
        snapshot: Snapshot,
        outputs: Outputs,
    ) -> None:
        self.graph, self.snapshot = graph, snapshot
        self._head, self._confidence, self._outputs = head, confidence, outputs
        self._lineages = lineages(graph).astype(float)
        self._lineages[graph.index.get(_SLUR_ALONE, -1)] = self._lineages[-1]
        # A favourable claim is about the post's own side, so it is never said of the target.
        self._depths = np.array([len(each.path) * (not each.favourable) for each in graph.entries])

    def explain(self, post: ScorerInput, prediction: Prediction) -> Explanation | None:
        reading = self.read(post, prediction)
        chosen = reading and self.choose(reading)
        if not (reading and chosen):
            return None
        entry = self.graph.entries[chosen[0]]
        return Explanation(
            target=reading.target,
            statement=entry.statement(reading.target),
            confidence=chosen[1],
            stereotype=Stereotype(
                entity=entry.iri, label=entry.label, definition=entry.definition, path=[*entry.path]
            ),
        )

    def read(self, post: ScorerInput, prediction: Prediction) -> Reading | None:
        """None if the words that are marked as the target name nobody."""
        if prediction.pooled is None:
            return None
        text, at = post.plain.text, prediction.implying
        logits = word_logits(text, prediction.windows[at], prediction.marks[at][:, TARGET])
        runs = marked_runs(text, {span: logit for logit, span in logits})
        if not runs:
            return None
        mark, (start, end) = max(runs)
        # A name that is marked in part counts whole: "Asian" in "Asian men" or "Asian Americans".
        if noun := not is_plural(text[start:end]) and PEOPLE_NOUN.match(text, end):
            end = noun.end()
        places = [(*post.plain.forward(match.start, match.end), match) for match in post.matches]
        places = [(a, b, match) for a, b, match in places if a < end and start < b]
        start = min([start, *(a for a, _, _ in places)])
        end = max([end, *(b for _, b, _ in places)])
        matches = [match._replace(start=a - start, end=b - start) for a, b, match in places]
        target = name_people(text[start:end], matches, self.snapshot, post.plain.language_at(start))
        if not target:
            return None
        *claims, no_claim = self._claim_logits(prediction.pooled)
        scores = prediction.logits[[self._outputs.hateful, self._outputs.implies]]
        signs = np.clip([*scores, mark, -no_claim], -_SURE, _SURE)
        return Reading(target, (start, end), signs, np.array(claims))

    def choose(self, reading: Reading) -> tuple[int, float] | None:
        """The most exact entry that is likely enough, and the probability that it is right."""
        *weights, bias = self._confidence.attack
        slope, shift = self._confidence.claim
        chances = sigmoid(reading.signs @ weights + bias) * sigmoid(slope * reading.claims + shift)
        depths = self._depths * (chances >= LEAST_CONFIDENCE)
        best = int((depths + chances).argmax())
        return (best, float(chances[best])) if depths[best] else None

    def entry_logits(self, pooled: Floats) -> NDArray[Any]:
        """Of a softmax over the entries, each without those under it, and lastly no claim."""
        weight, bias = self._head
        return (weight @ pooled + bias).astype(float)

    def _claim_logits(self, pooled: Floats) -> NDArray[Any]:
        """An entry's probability is its own and that of every entry under it."""
        logits = self.entry_logits(pooled)
        own = np.exp(logits - logits.max())
        summed = (own / own.sum() @ self._lineages).clip(1e-6, 1 - 1e-6)
        return np.log(summed / (1 - summed))


def stored_explainers(bundle: Path, snapshot: Snapshot, outputs: Outputs) -> list[Explainer]:
    """One for each of its models. That of a bundle of format 1 has no claim head, and so none."""
    explainers = []
    for folder in model_folders(bundle):
        config = ScorerConfig.load(folder)
        if config.stereotypes:
            with safe_open(folder / WEIGHTS_FILE, "numpy") as stored:
                weight, bias = map(stored.get_tensor, CLAIM_WEIGHTS)
            graph = StereotypeGraph(config.stereotypes)
            explainers.append(
                Explainer(graph, (weight, bias), config.confidence, snapshot, outputs)
            )
    return explainers
