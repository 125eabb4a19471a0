"""Which labels of a file are probably wrong, and the language behind each kind of outcome."""

from collections import Counter, defaultdict
from typing import Literal

import numpy as np
from pydantic import BaseModel

from connote.analysis.labelled.adaptation import adapted_probabilities
from connote.analysis.labelled.posts import Judged, Subject
from connote.core.labels import FLAG_THRESHOLD
from connote.core.results import Evidence
from connote.metrics.elbow import before_elbow

_CITED_ENTITIES = 3


class EntityUse(BaseModel):
    entity: str
    label: str
    weight: float
    """Its mean contribution to the group's logit; for a score, the mean score of its posts."""
    posts: int
    file_posts: int
    """All the file's posts with this entity."""
    labelled_yes: float
    """The share of those that are labelled yes."""


class OutcomeEntities(BaseModel):
    posts: int
    entities: list[EntityUse]
    below_elbow: int
    """How many more entities were found, and cut."""


class Suspect(BaseModel):
    row: int
    """Counted in `row_unit`: a row is as a spreadsheet shows it."""
    id: str | None
    text: str
    label: float
    suggestion: Literal["yes", "no"]
    probability: float
    """The model's own."""
    doubt: float
    """How likely the other label is, given the model and the rest of the file."""
    reason: str
    evidence: list[Evidence]


class Audit(Subject):
    row_unit: str
    id_column: str | None
    agreements: OutcomeEntities
    missing_labels: OutcomeEntities
    missing_predictions: OutcomeEntities
    suspects: list[Suspect]


def audit(judged: Judged) -> Audit:
    truth, probabilities = judged.truth, judged.probabilities
    flagged = probabilities >= FLAG_THRESHOLD
    adapted = adapted_probabilities(judged)
    doubts = np.where(truth, 1 - adapted, adapted)
    usage = _Usage(judged)
    suspects = [
        Suspect(
            row=judged.posts[at].row,
            id=judged.posts[at].id,
            text=judged.posts[at].text,
            label=judged.posts[at].label,
            suggestion="no" if truth[at] else "yes",
            probability=probabilities[at],
            doubt=round(doubts[at], 4),
            reason=usage.reason(at, truth[at], probabilities[at]),
            evidence=usage.relevant[at],
        )
        for at in np.argsort(-doubts, kind="stable")
        if doubts[at] > FLAG_THRESHOLD or truth[at] != flagged[at]
    ]
    return Audit(
        **judged.subject.model_dump(),
        row_unit=judged.unit,
        id_column=judged.id_column,
        agreements=usage.outcome(np.flatnonzero(truth & flagged).tolist()),
        missing_labels=usage.outcome(np.flatnonzero(~truth & flagged).tolist()),
        missing_predictions=usage.outcome(np.flatnonzero(truth & ~flagged).tolist()),
        suspects=suspects,
    )


class _Usage:
    """How the file's posts and labels use each entity that bears on the label."""

    def __init__(self, judged: Judged) -> None:
        self._subject = judged.subject.label
        self._about_groups = set(judged.names) <= set(judged.labels.groups)
        self._evidence = judged.evidence
        self.relevant = [
            [item for item in found if not self._about_groups or item.group in judged.names]
            for found in judged.evidence
        ]
        self._labels = {item.entity: item.label for found in self.relevant for item in found}
        self._yes: Counter[str | None] = Counter()
        self._posts: Counter[str | None] = Counter()
        weights = defaultdict(list)
        for found, yes, score in zip(
            self.relevant, judged.truth, judged.probabilities, strict=True
        ):
            entities: set[str | None] = {item.entity for item in found}
            entities = entities or {None}
            self._posts.update(entities)
            self._yes.update(entities if yes else ())
            for item in found:
                weights[item.entity].append(item.contribution or 0 if self._about_groups else score)
        self._weights = {entity: float(np.mean(values)) for entity, values in weights.items()}

    def outcome(self, rows: list[int]) -> OutcomeEntities:
        counts = Counter(
            entity for at in rows for entity in sorted({item.entity for item in self.relevant[at]})
        )
        kept = before_elbow({entity: self._weights[entity] for entity in counts}, counts)
        entities = [
            EntityUse(
                entity=entity,
                label=self._labels[entity],
                weight=round(self._weights[entity], 4),
                posts=counts[entity],
                file_posts=self._posts[entity],
                labelled_yes=self._yes[entity] / self._posts[entity],
            )
            for entity in kept
        ]
        return OutcomeEntities(
            posts=len(rows), entities=entities, below_elbow=len(counts) - len(kept)
        )

    def reason(self, at: int, yes: bool, probability: float) -> str:
        verdict = f"The model gives {self._subject} {probability:.2f}."
        strongest = sorted(self.relevant[at], key=lambda item: -self._weights[item.entity])
        cited = list({item.entity: item for item in strongest}.values())[:_CITED_ENTITIES]
        facts = [
            f'"{item.text}" names {item.label}{self._others(item.entity, yes, "with it")}.'
            for item in cited
        ]
        if not cited:
            topic = self._subject if self._about_groups else "a group"
            facts.append(f"No term for {topic} was found{self._others(None, yes, 'without one')}.")
            if groups := sorted({item.group for item in self._evidence[at] if item.group}):
                facts.append(f"Its terms concern {' and '.join(groups)}.")
        return " ".join([verdict, *facts])

    def _others(self, entity: str | None, yes: bool, kind: str) -> str:
        others, agreeing = self._posts[entity] - 1, self._yes[entity] - int(yes)
        return f" (other posts {kind}: {agreeing:,} of {others:,} labelled yes)" if others else ""
