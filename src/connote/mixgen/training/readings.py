"""The scorer's part in MixGEN: whether each post is explained, and its likeliest stereotypes."""

from bisect import bisect_left
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from connote.core.labels import FLAG_THRESHOLD
from connote.core.paths import GRAPH, SCORER_MODEL
from connote.knowledge.matcher import Matcher
from connote.knowledge.snapshot import Snapshot
from connote.mixgen.readings import graph_reading
from connote.mixgen.sources.base import STEREOTYPES
from connote.mixgen.training.claims import claims_of
from connote.mixgen.training.outputs import READINGS, save_lookups, save_table
from connote.mixgen.training.posts import HELD_OUT, task_posts
from connote.networks.arrays import sigmoid
from connote.networks.devices import torch_device
from connote.scorer.on_torch import predict_inputs, torch_explainer
from connote.scorer.storage import load_model
from connote.scorer.windows import to_input

_DISCOUNTS = np.arange(0, 20, 0.05)


def read_with_scorer() -> None:
    """Have the scorer say of each post whether it implies a stereotype, and which."""
    posts, snapshot = task_posts(), Snapshot.load(GRAPH)
    model = load_model(SCORER_MODEL, snapshot).to(torch_device())
    model.exit_thresholds = {}  # a post that left early would have no claims
    explainer, matcher = torch_explainer(model), Matcher(snapshot)
    inputs = [to_input(text, matcher) for text in posts["original"]]
    implies, rows = [], []
    for prediction in predict_inputs(model, inputs):
        assert prediction.pooled is not None
        implies.append(prediction.logits[model.outputs.implies])
        rows.append(explainer.entry_logits(prediction.pooled)[:-1])

    logits = np.array(rows)
    made = (claims_of(statement for statement, _ in row) for row in posts["answers"])
    true = np.array([[entry.iri in own for entry in explainer.graph.entries] for own in made])
    main, learnt = posts["main"].to_numpy(), posts["split"].isin(["train", HELD_OUT]).to_numpy()
    dev = (posts["split"] == "dev").to_numpy()
    given = logits - discount(logits, true, main & learnt, main & dev) * true * learnt[:, None]
    readings = [graph_reading(a.matches, b, explainer) for a, b in zip(inputs, given, strict=True)]
    save_lookups(STEREOTYPES, posts.index, {"all": readings})

    chances = sigmoid(np.array(implies))
    table = {
        "id": posts.index,
        "probability": chances,
        # Every post of the other corpora has a statement.
        "explains": (chances >= FLAG_THRESHOLD) | ~main,
        "rank": ranks(logits, true),
        "given_rank": ranks(given, true),
    }
    save_table(pd.DataFrame(table), READINGS)


def discount(
    logits: NDArray[Any], true: NDArray[np.bool_], learnt: NDArray[Any], unseen: NDArray[Any]
) -> float:
    """How far the true entries of the `learnt` posts must fall to rank as the `unseen` posts' do.

    The scorer has trained on those posts' statements. A BART that read its claims for them as
    they are would learn to trust it more than it deserves on a new post.
    """
    learnt, unseen = learnt & true.any(axis=1), unseen & true.any(axis=1)
    if not (learnt.any() and unseen.any()):
        return 0.0

    def reciprocal_rank(rows: NDArray[Any], fall: float) -> float:
        return float(np.mean(1 / ranks(logits[rows] - fall * true[rows], true[rows])))

    wanted = reciprocal_rank(unseen, 0)
    at = bisect_left(
        _DISCOUNTS[:-1], True, key=lambda fall: reciprocal_rank(learnt, fall) <= wanted
    )
    return float(_DISCOUNTS[at])


def ranks(logits: NDArray[Any], true: NDArray[np.bool_]) -> NDArray[Any]:
    """The place of each post's first true entry, from 1. NaN if it has none."""
    highest = logits.max(axis=1, where=true, initial=-np.inf, keepdims=True)
    return np.where(true.any(axis=1), 1 + (logits > highest).sum(axis=1), np.nan)
