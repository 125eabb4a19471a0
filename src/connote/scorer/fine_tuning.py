"""Teaching a finished model a user's few posts, without its forgetting anything else.

Beside those posts it rehearses a sample of ours, with its own earlier answers as their labels.
"""

import math
from pathlib import Path

import numpy as np
import pandas as pd
import torch
from numpy.typing import NDArray
from sklearn.linear_model import LogisticRegression

from connote.core.bundle import MULTILINGUAL, SCORER, read_manifest
from connote.core.errors import DataError
from connote.core.labels import FLAG_THRESHOLD
from connote.corpora.posts import own_scores, with_unknown_lists
from connote.corpora.rated import SYNTHETIC, is_natural
from connote.corpora.readers.synthetic import read_synthetic
from connote.scorer.augmentation import augment
from connote.scorer.batches import Tokenised, tokenise
from connote.scorer.distillation import pseudo_label
from connote.scorer.examples import ABUSIVE_SENTENCE, Examples, examples_from
from connote.scorer.network import MultiTaskModel
from connote.scorer.on_torch import encode_examples
from connote.scorer.outputs import Floats, Outputs
from connote.scorer.settings import AugmentationSettings, FineTuningSettings
from connote.scorer.training import new_outputs
from connote.text.plain import plain_text

_NATURAL_WEIGHT = 3.0
_REWRITTEN = AugmentationSettings(misspelt=0.08, surrounded=0.04, quoted=0.02)
_MOST_REPEATS = 5
_GIVEN_WEIGHT = 6.0  # or marks and claims would take most of each step
_FEWEST_FOR_A_MODEL = 20


def share_out(posts: pd.DataFrame, bundle: Path) -> dict[str, pd.DataFrame]:
    """The models of a bundle that go on, each with the posts that it learns from, if any.

    Each must learn a new score. The multilingual model can do so from English posts, but not the
    other way round, so it goes on alone if most posts are in its languages.
    """
    if not (bundle / MULTILINGUAL).exists():
        return {SCORER: posts}
    manifest = read_manifest(bundle)
    languages = posts.text.map(lambda text: plain_text(text).language)
    foreign = languages.isin(set(manifest.languages) - {"en"})
    has_new_score = bool(set(own_scores(posts)) - set(manifest.scores))
    if has_new_score and foreign.mean() > 0.5:
        return {MULTILINGUAL: posts}
    enough = min(_FEWEST_FOR_A_MODEL, len(posts) / 2)
    return {
        SCORER: posts[~foreign] if (~foreign).sum() >= enough else posts[:0],
        MULTILINGUAL: posts if has_new_score or foreign.sum() >= enough else posts[:0],
    }


def prepare_fine_tuning(
    model: MultiTaskModel, posts: pd.DataFrame, settings: FineTuningSettings
) -> Examples:
    """Readies a model from a bundle, and returns what it is to learn from."""
    repeats = min(math.ceil(settings.fewest_posts / len(posts)), _MOST_REPEATS) or 1
    size = round(settings.rehearsal * max(len(posts), settings.fewest_posts))
    rehearsed = _rehearsal(model.languages, size, settings.training.seed)
    both = pd.concat([posts, rehearsed], ignore_index=True)
    given = examples_from(both, model.snapshot, outputs=model.outputs)
    read = tokenise(given.inputs, model.tokenizer, settings.max_tokens)
    taught = pseudo_label(model, given, read, label_share=0, explain=True)

    new = new_outputs(model, settings)
    taught.weights[:, new] = 0
    own = slice(len(posts))
    labelled = given.weights[own] >= 1
    taught.labels[own] = _corrected(taught.labels[own], given.labels[own], labelled, model.outputs)
    taught.weights[own][labelled] = _GIVEN_WEIGHT
    taught.marks.values[: taught.marks.bounds[len(posts)], ABUSIVE_SENTENCE] = -1

    if new:
        _start_scores(model, new, taught.take(range(len(posts))), settings.max_tokens)
    _freeze(model, settings.trained_layers)
    for module in model.modules():
        if isinstance(module, torch.nn.Dropout):  # or it would move even on what it rehearses
            module.p = 0.0
    return taught.take([*range(len(posts))] * (repeats - 1) + [*range(len(taught))])


def _corrected(
    taught: Floats, given: Floats, labelled: NDArray[np.bool_], outputs: Outputs
) -> Floats:
    """The model's answers, in the light of the labels that are given.

    An analysis shows the highest kind of abuse as `offensive`, so each kind is scaled to that
    label. It at most doubles, since a team may find a post offensive for reasons of its own.
    """
    shown = taught[:, outputs.abuse].max(axis=1).clip(min=FLAG_THRESHOLD)
    scales = np.where(labelled[:, outputs.offensive], given[:, outputs.offensive] / shown, 1)
    scaled = taught.copy()
    scaled[:, outputs.abuse] *= scales[:, None]
    return np.where(labelled, given, scaled)


def _rehearsal(languages: tuple[str, ...], size: int, seed: int) -> pd.DataFrame:
    """A rare kind of post, or a rare language, gets more than its share."""
    if not size:
        return pd.DataFrame()
    posts = with_unknown_lists(read_synthetic()).assign(corpus=SYNTHETIC)
    posts = posts[(posts.split == "train") & posts.language.isin(languages)]
    chances = posts.groupby(["language", "kind"]).text.transform("size") ** -0.5
    chances *= np.where(is_natural(posts), _NATURAL_WEIGHT, 1)
    drawn = np.random.default_rng(seed).choice(
        len(posts), min(size, len(posts)), replace=False, p=chances / chances.sum()
    )
    return augment(posts.iloc[drawn], _REWRITTEN.model_copy(update={"seed": seed}))


def _start_scores(
    model: MultiTaskModel, columns: list[int], examples: Examples, max_tokens: int
) -> None:
    """A few small steps could not build a head from nothing, so a regression gives its weights."""
    states = _head_inputs(model, tokenise(examples.inputs, model.tokenizer, max_tokens))
    for column in columns:
        name = model.outputs.names[column]
        rated = examples.weights[:, column] > 0
        truth = examples.labels[rated, column] >= FLAG_THRESHOLD
        if len(set(truth)) < 2:
            raise DataError(
                f"the new score '{name}' needs training posts labelled yes, and others labelled no"
            )
        for layer, head in model.output_layers().items():
            inputs = states[layer][rated]
            # One penalty then suits the states of any model.
            spread = np.sqrt(inputs.var(axis=0).sum()).clip(min=1e-6)
            fit = LogisticRegression(C=10, max_iter=1000).fit(inputs / spread, truth)
            head.weight.data[column] = torch.from_numpy(fit.coef_[0] / spread)
            head.bias.data[column] = float(fit.intercept_[0])


def _head_inputs(model: MultiTaskModel, read: Tokenised) -> dict[str, np.ndarray]:
    """For each layer that gives outputs, the mean of what it reads of each example."""
    layers, seen = model.output_layers(), {}
    count = len(read.tokens.lengths)
    means = {name: np.empty((count, head.in_features)) for name, head in layers.items()}
    hooks = [
        head.register_forward_pre_hook(lambda head, inputs: seen.update({head: inputs[0]}))
        for head in layers.values()
    ]
    for rows, _, (sentences, *_) in encode_examples(model, read):
        filled = (sentences >= 0)[..., None]
        for name, head in layers.items():
            means[name][rows] = ((seen[head] * filled).sum(1) / filled.sum(1)).cpu().numpy()
    for hook in hooks:
        hook.remove()
    return means


def _freeze(model: MultiTaskModel, trained_layers: int | None) -> None:
    """Also what these few posts cannot teach: the words that they lack, and claims."""
    model.freeze_below(trained_layers)
    for part in (model.claim_head, model.focus):
        part.requires_grad_(False)
