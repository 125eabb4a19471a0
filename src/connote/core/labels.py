"""The labels that models predict, in the order of their output columns."""

from typing import Literal, get_args

Score = Literal["offensive", "hateful", "intent", "lewd", "insult", "threat", "profanity", "severe"]
Group = Literal["gender", "sexuality", "race", "religion", "origin", "disability", "age"]

SCORES: tuple[Score, ...] = get_args(Score)
GROUPS: tuple[Group, ...] = get_args(Group)

# Scores are calibrated, so this is where a label becomes more likely than not.
FLAG_THRESHOLD = 0.5
