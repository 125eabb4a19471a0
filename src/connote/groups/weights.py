"""How much each entity says about a label: the paper's three weightings, and two more."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn.feature_extraction import DictVectorizer
from sklearn.feature_extraction.text import TfidfTransformer
from sklearn.linear_model import LogisticRegression
from sklearn.naive_bayes import MultinomialNB

from connote.core.labels import FLAG_THRESHOLD
from connote.groups.design import HybridDesign, InputKey, Weighting, keys_of, named_entities
from connote.knowledge.matcher import Match
from connote.knowledge.snapshot import Snapshot

Array = NDArray[Any]


def entity_weights(
    design: HybridDesign, snapshot: Snapshot, matches: Sequence[list[Match]], labels: Array
) -> dict[InputKey, Array]:
    """The value of each input for each column of `labels`. An entity never seen has none."""

    @cache
    def expansion(entity: int, ambiguous: bool) -> list[InputKey]:
        # As in the paper, a class's expansion repeats the class, and an instance's is its types.
        paper_instance = design.hierarchy == "average" and snapshot.entities[entity].instance
        above = (
            snapshot.parents(entity) if paper_instance else [entity, *snapshot.ancestors(entity)]
        )
        return keys_of(snapshot, above, ambiguous)

    def terms(post: list[Match]) -> Counter[InputKey]:
        found = named_entities(post)
        named = [InputKey(snapshot.entities[entity].iri, ambiguous) for entity, ambiguous in found]
        if design.hierarchy == "none":
            return Counter(named)
        expanded = [key for each in found for key in expansion(*each)]
        return Counter(named + expanded if design.hierarchy == "average" else set(expanded))

    if not any(matches):
        return {}
    vectorizer = DictVectorizer()
    counts = vectorizer.fit_transform(map(terms, matches))
    known = ~np.isnan(labels)
    columns = [
        _weigh(design.weighting, counts[rows], column[rows] >= FLAG_THRESHOLD)
        for column, rows in zip(labels.T, known.T, strict=True)
    ]
    weights: dict[InputKey, Array] = dict(
        zip(vectorizer.feature_names_, np.array(columns).T, strict=True)
    )
    if design.hierarchy != "average":
        return weights

    def averaged(key: InputKey) -> Array:
        members = [key, *expansion(snapshot.index[key.iri], key.ambiguous)]
        return np.mean([weights[member] for member in members if member in weights], axis=0)

    return {key: averaged(key) for key in weights}


def _weigh(weighting: Weighting, counts: Any, positive: Array) -> Array:
    if weighting == "binary" or positive.all() or not positive.any():
        return np.ones(counts.shape[1])
    if weighting == "docf":
        present = counts.sign()
        return np.ravel(present[positive].mean(0) - present[~positive].mean(0)) / 2
    vectors = TfidfTransformer().fit_transform(counts)
    if weighting == "lr":
        return LogisticRegression(max_iter=1000).fit(vectors, positive).coef_[0]
    in_negative, in_positive = MultinomialNB().fit(vectors, positive).feature_log_prob_
    return in_negative if weighting == "multinb" else in_positive - in_negative
