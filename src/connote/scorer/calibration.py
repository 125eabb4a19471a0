"""What is fitted on dev posts: the outputs' scale, the exits, and an explanation's confidence."""

from collections.abc import Sequence
from itertools import compress
from typing import Any

import numpy as np
import pandas as pd
from sklearn.linear_model import LogisticRegression

from connote.core.labels import FLAG_THRESHOLD
from connote.corpora.rated import SYNTHETIC, fairly_rated, is_natural, with_implies
from connote.knowledge.matcher import Matcher
from connote.scorer.config import Confidence
from connote.scorer.exits import SUSPECT, fit_exits
from connote.scorer.grading import Grader, graded_posts
from connote.scorer.network import MultiTaskModel
from connote.scorer.on_torch import predict_inputs, predict_logits, torch_explainer
from connote.scorer.outputs import Floats
from connote.scorer.windows import to_input
from connote.training.calibration import platt_scaling

_FEWEST_OF_A_CLASS = 50
_UNLIKELY = -1.0  # an entry with a lower logit is never chosen, so it need not be calibrated


def calibrate(model: MultiTaskModel, dev: pd.DataFrame, languages: Sequence[str] = ()) -> None:
    """For its posts in `languages`, or all. What has too few labels is left as it was."""
    matcher = Matcher(model.snapshot)
    posts = dev[dev.language.isin(languages or model.languages)]
    # Our own posts hold the veiled abuse that the lowest layers are likeliest to miss.
    posts = posts[(posts.corpus != SYNTHETIC) | is_natural(posts)]
    if len(posts):
        inputs = [to_input(text, matcher) for text in posts.text]
        logits = _scale_outputs(model, with_implies(posts), predict_logits(model, inputs))
        suspects = logits[:, model.outputs.scores].max(axis=1) >= SUSPECT
        fit_exits(model, list(compress(inputs, suspects)))
    model.confidence = _fit_confidence(model, graded_posts(dev), matcher) or model.confidence


def _scale_outputs(model: MultiTaskModel, labels: pd.DataFrame, logits: Floats) -> Floats:
    """Platt scaling, folded into the weights. Returns the logits as they now are."""
    for column, output in enumerate(model.outputs.names):
        rated = fairly_rated(labels, output)
        truth = labels[output].to_numpy()[rated] >= FLAG_THRESHOLD
        if scaling := platt_scaling(logits[rated, column], truth, _FEWEST_OF_A_CLASS):
            model.rescale(column, *scaling)
            logits[:, column] = scaling[0] * logits[:, column] + scaling[1]
    return logits


def _fit_confidence(
    model: MultiTaskModel, dev: pd.DataFrame, matcher: Matcher
) -> Confidence | None:
    explainer, grader = torch_explainer(model), Grader(model.snapshot)
    inputs = [to_input(text, matcher) for text in dev.text]
    attacks, claims = [], []
    for post, read, prediction in zip(
        dev.itertuples(), inputs, predict_inputs(model, inputs), strict=True
    ):
        flagged = model.outputs.is_flagged(prediction.logits)
        if not (reading := flagged and explainer.read(read, prediction)):
            continue
        true = grader.true_entries(post)
        attacked = bool(true) and grader.right_target(post, reading.target)
        attacks.append([*reading.signs, attacked])
        if attacked:
            likely = np.flatnonzero(reading.claims > _UNLIKELY)
            claims += [[reading.claims[entry], entry in true] for entry in likely]
    attack, claim = _regression(attacks), _regression(claims)
    return Confidence(attack=attack, claim=claim) if attack and claim else None


def _regression(rows: list[list[Any]]) -> list[float] | None:
    """Of the last column on the others."""
    yes = sum(row[-1] for row in rows)
    if min(yes, len(rows) - yes) < _FEWEST_OF_A_CLASS:
        return None
    table = np.array(rows, float)
    fit = LogisticRegression().fit(table[:, :-1], table[:, -1])
    return [*fit.coef_[0].tolist(), float(fit.intercept_[0])]
