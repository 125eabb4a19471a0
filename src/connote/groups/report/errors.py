"""The paper's error analysis and data audit, as far as rules can take them.

The rules check each post against our own graph.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

import pandas as pd

from connote.core.labels import FLAG_THRESHOLD
from connote.groups.files import GRAPHS, HYBRIDS
from connote.groups.hybrid import load_hybrid
from connote.groups.matches import read_matches
from connote.knowledge.matcher import Match
from connote.knowledge.snapshot import Snapshot
from connote.metrics.elbow import before_elbow

VARIANT = "hybrid-lr-h"

MEMBER, TOPIC, PRONOUN = "names a group member", "insult or related topic", "pronoun only"
OTHER_SENSE, NO_LANGUAGE = "other word sense", "no group language"
MISSPELT, UNWEIGHTED = "misspelt or unseen", "absent from the graph or weight too low"
# With the paper's counts.
FALSE_POSITIVES = {MEMBER: 117, TOPIC: 20, PRONOUN: 10, OTHER_SENSE: 3}
FALSE_NEGATIVES = {NO_LANGUAGE: 26, MISSPELT: 19, UNWEIGHTED: 85}
POSSIBLY_MISLABELLED = (MEMBER, TOPIC, PRONOUN, NO_LANGUAGE)

_POSTS_IN_A_BAND = 25
_ERROR_BANDS = (0, 0.25, 0.5, 0.75, 1.01)
_TRUE_POSITIVE_BANDS = (0.5, 0.625, 0.75, 0.875, 1.01)
_PRONOUNS = {"he", "him", "his", "himself", "she", "her", "hers", "herself"}
_GROUPS = {"gender", "sexuality"}


class ErrorAudit:
    """Reads the test predictions of HybridLR_h, which need a `text` column."""

    def __init__(self, test: pd.DataFrame, seed: int) -> None:
        self._paper = Snapshot.load(GRAPHS["paper"])
        hybrid = load_hybrid(HYBRIDS / VARIANT, self._paper)
        weights = zip(hybrid.inputs.keys, hybrid.network.entity_weights[:, 0].tolist(), strict=True)
        index = self._paper.index
        self._weights = {index[key.iri]: weight for key, weight in weights if key.iri in index}

        truth, flagged = test["label"] >= FLAG_THRESHOLD, test["probability"] >= FLAG_THRESHOLD
        self.true_positives = _sample(test[truth & flagged], _TRUE_POSITIVE_BANDS, seed)
        errors = _sample(test[truth != flagged], _ERROR_BANDS, seed)
        ids = errors["id"].tolist()
        identity, ours = read_matches(["identity"], ids)
        stemmed, strict = read_matches(["paper"], ids)[1], read_matches(["paper-strict"], ids)[1]
        categories = []
        for at, post in enumerate(errors.itertuples()):
            named = [m for m in ours[at] if _GROUPS & set(identity.entities[m.entity].groups)]
            categories.append(
                self._why_missed(named, stemmed[at], strict[at])
                if post.label >= FLAG_THRESHOLD
                else self._why_flagged(post.text, named, stemmed[at], identity)
            )
        self.errors = errors.assign(category=categories, entities=list(map(self._listed, stemmed)))

    def categories(self) -> pd.DataFrame:
        counts = Counter(self.errors["category"])
        kinds = {"false positive": FALSE_POSITIVES, "false negative": FALSE_NEGATIVES}
        return pd.DataFrame(
            {
                "Error": kind,
                "Category": category + "*" * (category in POSSIBLY_MISLABELLED),
                "Ours": counts[category],
                "Published": published,
            }
            for kind, categories in kinds.items()
            for category, published in categories.items()
        )

    def audit(self) -> pd.DataFrame:
        category = self.errors["category"]
        samples = {
            "True positives": self.true_positives,
            "Missing in annotation": self.errors[category.isin([MEMBER, TOPIC, PRONOUN])],
            "Missing in prediction": self.errors[category == UNWEIGHTED],
        }
        rows = []
        for name, posts in samples.items():
            matches = read_matches(["paper"], posts["id"].tolist())[1]
            counts = Counter(entity for post in matches for entity in self._ranked(post))
            kept = before_elbow({entity: self._weights[entity] for entity in counts}, counts)
            labels = "; ".join(self._paper.entities[entity].label for entity in kept)
            rows.append({"Sample": name, "Posts": len(posts), "Entities": labels})
        return pd.DataFrame(rows)

    def _ranked(self, matches: Sequence[Match]) -> list[int]:
        weighted = {match.entity for match in matches} & self._weights.keys()
        return sorted(weighted, key=lambda entity: (-self._weights[entity], entity))

    def _listed(self, matches: Sequence[Match]) -> str:
        entities, weights = self._paper.entities, self._weights
        return "; ".join(f"{entities[e].label} {weights[e]:+.2f}" for e in self._ranked(matches))

    def _why_flagged(
        self, text: str, named: list[Match], stemmed: list[Match], identity: Snapshot
    ) -> str:
        kinds = {identity.entities[match.entity].kind for match in named if not match.ambiguous}
        if kinds:
            return MEMBER if "neutral" in kinds else TOPIC
        heaviest = [match for match in stemmed if [match.entity] == self._ranked(stemmed)[:1]]
        if any(text[match.start : match.end].lower() in _PRONOUNS for match in heaviest):
            return PRONOUN
        slurred = any(identity.entities[match.entity].kind == "slur" for match in named)
        return OTHER_SENSE if _overlapping(heaviest, named) and not slurred else TOPIC

    def _why_missed(self, named: list[Match], stemmed: list[Match], strict: list[Match]) -> str:
        if not named:
            return NO_LANGUAGE
        in_graph = _overlapping(stemmed + strict, named)
        return (
            MISSPELT if in_graph and not self._ranked(_overlapping(stemmed, named)) else UNWEIGHTED
        )


def _overlapping(matches: list[Match], others: list[Match]) -> list[Match]:
    return [m for m in matches if any(m.start < o.end and o.start < m.end for o in others)]


def _sample(posts: pd.DataFrame, bands: Sequence[float], seed: int) -> pd.DataFrame:
    """Up to 25 posts of each corpus in each band of probability."""
    shuffled = posts.sample(frac=1, random_state=seed)
    in_bands = (shuffled["probability"].between(*band, "left") for band in pairwise(bands))
    return pd.concat(shuffled[rows].groupby("corpus").head(_POSTS_IN_A_BAND) for rows in in_bands)
