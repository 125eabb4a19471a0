"""The labels that models learn. A trained model keeps its own list, so this one may change."""

from collections.abc import Iterable
from typing import Literal, NamedTuple, get_args


class Score(NamedTuple):
    meaning: str
    is_abuse: bool = False
    """`offensive` covers all abuse, so it is never less likely than such a score."""
    loss_weight: float = 0.5


SCORES = {
    "offensive": Score("Abuse of any kind", is_abuse=True, loss_weight=2),
    "hateful": Score("An attack on people for their identity", is_abuse=True, loss_weight=3),
    "intent": Score("Meant to offend"),
    "lewd": Score("Sexual references"),
    "insult": Score("Insults someone", is_abuse=True),
    "threat": Score("Threatens harm", is_abuse=True),
    "profanity": Score("Swearing or obscene words"),
    "severe": Score("Extremely abusive", is_abuse=True),
}

Group = Literal["gender", "sexuality", "race", "religion", "origin", "disability", "age"]
GROUPS: tuple[Group, ...] = get_args(Group)

# Where a label becomes more likely than not, be it a calibrated score or a share of votes.
FLAG_THRESHOLD = 0.5


class Labels(NamedTuple):
    """What a model predicts, in the order of its weights."""

    scores: tuple[str, ...] = tuple(SCORES)
    groups: tuple[Group, ...] = GROUPS

    @property
    def names(self) -> tuple[str, ...]:
        return (*self.scores, *self.groups)

    @property
    def own_scores(self) -> tuple[str, ...]:
        """Those that a user added."""
        return tuple(name for name in self.scores if name not in SCORES)

    def with_scores(self, names: Iterable[str]) -> "Labels":
        return self._replace(scores=tuple(dict.fromkeys([*self.scores, *names])))
