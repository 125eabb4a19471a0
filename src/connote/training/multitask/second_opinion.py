"""Detoxify's scores for training posts, as guesses where the corpora have no label."""

import numpy as np
import pandas as pd

from connote.core.text import clean
from connote.knowledge.matcher import Matcher
from connote.knowledge.snapshot import Snapshot
from connote.models.detoxify import detoxify_scores

# Hate corpora do not rate offence in the posts that they call not hateful, so these come first.
_UNRATED_PRIORITY = 10.0
_MOST_CHARACTERS = 600


def second_opinion(
    model: str, posts: pd.DataFrame, snapshot: Snapshot, count: int, seed: int
) -> pd.DataFrame:
    """Indexed by post id."""
    priority = np.where(posts.offensive.isna(), _UNRATED_PRIORITY, 1.0)
    size, random = min(count, len(posts)), np.random.default_rng(seed)
    chosen = posts.iloc[random.choice(len(posts), size, False, priority / priority.sum())]
    matcher = Matcher(snapshot)
    texts = [
        _without_groups(clean(text)[:_MOST_CHARACTERS], matcher, snapshot) for text in chosen.text
    ]
    return detoxify_scores(model, texts).set_index(chosen.id)


def _without_groups(text: str, matcher: Matcher, snapshot: Snapshot) -> str:
    """Detoxify finds the mere name of some groups toxic, and must not teach us that."""
    for match in reversed(matcher.find(text)):
        if snapshot.entities[match.entity].kind == "neutral":
            name = "people" if text[match.start : match.end].endswith(("s", "men")) else "local"
            text = text[: match.start] + name + text[match.end :]
    return text
