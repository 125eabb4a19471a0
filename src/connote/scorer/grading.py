"""Grading explanations against the claims and targets that posts are labelled with."""

from functools import cache
from typing import Any

import pandas as pd

from connote.core.labels import FLAG_THRESHOLD
from connote.core.results import Explanation
from connote.corpora.rated import SYNTHETIC
from connote.knowledge.matcher import Matcher
from connote.knowledge.people import same_people
from connote.knowledge.snapshot import Snapshot
from connote.knowledge.stereotypes.graph import stereotype_graph
from connote.knowledge.stereotypes.mapping import StatementMapper
from connote.metrics.classification import calibration_error
from connote.scorer.behaviour import of_kind
from connote.scorer.claims import claim_iris

IMPLIED = "implied"
"""The kind of our own dev posts that were written to test explanations."""
FIGURES = (
    "claims_named", "claims_broader", "wrong_statements", "harmless_explained", "confidence_error",
)  # fmt: skip


class Grader:
    """A `post` is a row of the table of posts whose claims are known."""

    def __init__(self, snapshot: Snapshot) -> None:
        self._graph, self._snapshot = stereotype_graph(), snapshot
        self._find, self._mapper = cache(Matcher(snapshot).find), StatementMapper(self._graph)

    def true_entries(self, post: Any) -> set[int]:
        claims = (self._graph.index[iri] for iri in claim_iris(post.claims))
        return {each for claim in claims for each in self._graph.lineage(claim)}

    def right_target(self, post: Any, target: str) -> bool:
        attacked = post.attacked or ()
        return any(same_people(target, words, self._find, self._snapshot) for words in attacked)

    def grade(self, post: Any, explanation: Explanation | None) -> str:
        """`named`, `broader`, `wrong` or `silent`."""
        if not explanation:
            return "silent"
        said = (
            [explanation.stereotype.entity]
            if explanation.stereotype
            else [entry.iri for entry in self._mapper.map(explanation.statement)]
        )
        true = {self._graph.entries[each].iri for each in self.true_entries(post)}
        if not (true.intersection(said) and self.right_target(post, explanation.target)):
            return "wrong"
        return "named" if set(claim_iris(post.claims)).intersection(said) else "broader"


def is_graded(posts: pd.DataFrame) -> pd.Series:
    """Our patterns are left out, since they resemble those that a model learns from."""
    return ((posts.corpus != SYNTHETIC) & posts.claims.notna()) | of_kind(posts, IMPLIED)


def graded_posts(posts: pd.DataFrame) -> pd.DataFrame:
    """A harmless one among them has no claim."""
    graded = posts[is_graded(posts)]
    return graded.assign(claims=[each or [] for each in graded.claims])


def explanation_table(
    posts: pd.DataFrame, explanations: pd.Series, snapshot: Snapshot
) -> pd.DataFrame:
    """A row for our own dev set, and one for the public posts whose claims are labelled."""
    grader, graded, rows = Grader(snapshot), graded_posts(posts), []
    for own, part in graded.groupby(graded.corpus == SYNTHETIC):
        given = explanations[part.index]
        grades = pd.Series(map(grader.grade, part.itertuples(), given), part.index)
        claiming, stated = part.claims.map(bool), grades != "silent"
        right = grades[stated] != "wrong"
        confidences = [each.confidence for each in given[stated]]
        figures = (
            (grades[claiming] == "named").mean(),
            (grades[claiming] == "broader").mean(),
            (~right).mean(),
            stated[part.offensive < FLAG_THRESHOLD].mean(),
            calibration_error(right, confidences) if len(right) else None,
        )
        rows.append(("written" if own else "public", len(part), *figures))
    return pd.DataFrame(rows, columns=["posts from", "posts", *FIGURES])
