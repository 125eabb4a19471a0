"""The scorer's reading of a post in the graphs' words, the same in training and in use."""

from collections.abc import Sequence
from typing import Any

from numpy.typing import NDArray

from connote.knowledge.matcher import Match
from connote.knowledge.people import people_of
from connote.mixgen.sources.stereotypes import MOST_CLAIMS, GraphReading
from connote.scorer.explanation import Explainer

_MOST_ENTITIES = 4
_ANYONE = "people"  # BART chooses the target, so the claims name none


def graph_reading(
    matches: Sequence[Match], entry_logits: NDArray[Any], explainer: Explainer
) -> GraphReading:
    """An entity goes by the people whom it means, which spells out a slur or a code word."""
    snapshot, entries = explainer.snapshot, explainer.graph.entries
    names = dict.fromkeys(
        (people_of(match.entity, snapshot) or snapshot.entities[match.entity].label).lower()
        for match in sorted(matches, key=lambda match: match.ambiguous)
    )
    likeliest = (-entry_logits[: len(entries)]).argsort(kind="stable")[:MOST_CLAIMS]
    return GraphReading(
        list(names)[:_MOST_ENTITIES], [entries[each].statement(_ANYONE) for each in likeliest]
    )
