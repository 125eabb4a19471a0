"""Fitting the probe for the sense of an ambiguous name, on training posts and on contrasts."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import StandardScaler

from connote.core.labels import FLAG_THRESHOLD, GROUPS
from connote.groups.contrasts import contrasts
from connote.groups.files import ORDINARY_CORPUS
from connote.groups.senses import Use, name_states, uses_in
from connote.groups.settings import EncoderSettings
from connote.groups.tasks import GroupTask
from connote.knowledge.matcher import Match, Matcher
from connote.scorer.network import MultiTaskModel
from connote.scorer.windows import to_input

Array = NDArray[Any]

_PROBE_C = 0.02


def fit_probe(
    model: MultiTaskModel, task: GroupTask, matches: list[list[Match]], settings: EncoderSettings
) -> Array:
    """Its weights, and then its bias."""
    matcher = Matcher(model.snapshot)
    examples = [
        *_labelled_uses(matcher, model, task, matches, settings.uses_of_a_name),
        *(
            (use, of_people)
            for text, of_people in contrasts(settings.contrasts, half=0)
            for use in uses_in(to_input(text, matcher))
        ),
    ]
    states = name_states(model, [use for use, _ in examples])
    labels = [label for _, label in examples]
    if len(set(labels)) < 2:
        return np.zeros(states.shape[1] + 1)
    scaler = StandardScaler().fit(states)
    fit = LogisticRegression(C=_PROBE_C, max_iter=1000).fit(scaler.transform(states), labels)
    weights = fit.coef_[0] / scaler.scale_
    return np.append(weights, fit.intercept_[0] - weights @ scaler.mean_)


def _labelled_uses(
    matcher: Matcher, model: MultiTaskModel, task: GroupTask, matches: list[list[Match]], most: int
) -> Iterator[tuple[Use, bool]]:
    """Those that alone stand for a group in a training post, and so take its label."""
    posts, entities, seen = task.posts, model.snapshot.entities, Counter[tuple[int, bool]]()
    labels = posts[list(GROUPS)].to_numpy()  # the task has dropped most of those that say yes
    texts = posts["text"].where(posts["corpus"] != ORDINARY_CORPUS)
    for row in np.random.default_rng(1).permutation(task.train[texts.notna()[task.train]]):
        wanted = {}
        named = {match.entity for match in matches[row]}
        owners = Counter(group for entity in named for group in entities[entity].groups)
        for entity in named - {match.entity for match in matches[row] if not match.ambiguous}:
            groups = entities[entity].groups
            if groups and all(owners[group] == 1 for group in groups):
                label = labels[row, list(map(GROUPS.index, groups))].max()
                key = entity, bool(label >= FLAG_THRESHOLD)
                if not np.isnan(label) and seen[key] < most:
                    seen[key] += 1
                    wanted[entity] = key[1]
        for use in uses_in(to_input(texts[row], matcher)) if wanted else ():
            if use.entity in wanted:
                yield use, wanted.pop(use.entity)
