"""A teacher's labels, marks and claims for the examples of its student."""

import string
from dataclasses import replace
from random import Random
from typing import Any

import numpy as np
import pandas as pd
import torch
from numpy.typing import NDArray

from connote.networks.ragged import Ragged
from connote.scorer.augmentation import augment, rewrite
from connote.scorer.batches import Tokenised, tokenise
from connote.scorer.examples import ABUSIVE_SENTENCE, SURE, Examples, examples_from
from connote.scorer.network import MultiTaskModel
from connote.scorer.on_torch import encode_examples
from connote.scorer.settings import DistillationSettings
from connote.scorer.windows import WINDOW_TOKENS, ScorerInput
from connote.text.offsets import PlainText

_LETTERS = string.ascii_lowercase + "aeiou" * 3
# Words and claims are only ever shown for a flagged post, so a student learns them only near that.
_SUSPECT = 0.25


def distillation_examples(
    teacher: MultiTaskModel, posts: pd.DataFrame, settings: DistillationSettings
) -> Examples:
    """The posts and their augmentations.

    A post that the teacher cannot read gets its labels for the English translation, if there is
    one, and otherwise keeps its own.
    """

    def examples(posts: pd.DataFrame) -> Examples:
        return examples_from(posts, teacher.snapshot, outputs=teacher.outputs)

    def taught(posts: pd.DataFrame) -> Examples:
        given = examples(posts)
        read = tokenise(given.inputs, teacher.tokenizer, WINDOW_TOKENS)
        return pseudo_label(teacher, given, read, settings.label_share, settings.statements)

    posts = augment(posts, settings)
    readable = posts.language.isin(teacher.languages)
    own, foreign = posts[readable], posts[~readable]
    parts = [taught(pd.concat([own, rewrite(own, teacher.snapshot, settings)]))]
    if len(translated := foreign[foreign.english.notna()]):
        english = taught(translated.assign(text=translated.english, spans=None, attacked=None))
        original = examples(translated)
        parts.append(replace(english, inputs=original.inputs, marks=original.marks))
    if len(untranslated := foreign[foreign.english.isna()]):
        parts.append(examples(untranslated))
    joined = Examples.joined(parts)
    return replace(joined, inputs=renamed(joined.inputs, settings.renamed, Random(settings.seed)))


def pseudo_label(
    teacher: MultiTaskModel, examples: Examples, read: Tokenised, label_share: float, explain: bool
) -> Examples:
    """The teacher's output replaces each guess and unknown, and the rest of `label_share`.

    Its claims are taken only with `explain`.
    """
    labels, claims, marks = _predict(teacher, read)

    def mixed(given: NDArray[Any], known: NDArray[Any], taught: NDArray[Any]) -> NDArray[Any]:
        share = np.float32(label_share) * known
        return (share * given + (1 - share) * taught).astype(given.dtype)

    given, taught = examples.marks.values, read.of_characters(marks, examples.marks).values
    both = (given >= 0) & (taught >= 0)
    marks = np.maximum(given, taught)
    marks[both] = mixed(given[both], np.ones(1, bool), taught[both])
    told = np.flatnonzero(claims.any(axis=1) & explain)
    own, taught = (each[told].astype(np.float32) for each in (examples.claims, claims))
    claims, made = examples.claims.copy(), own.sum(axis=1, keepdims=True)
    claims[told] = mixed(own / np.maximum(made, 1), made > 0, taught)
    return replace(
        examples,
        labels=mixed(examples.labels, examples.weights >= 1, labels),
        weights=np.ones_like(labels),
        marks=Ragged(marks, examples.marks.bounds),
        claims=claims,
    )


@torch.inference_mode()
def _predict(teacher: MultiTaskModel, read: Tokenised) -> tuple[NDArray[Any], ...]:
    """Each example's probabilities for outputs and claims, and each token's marks."""
    count = len(read.tokens.lengths)
    labels = np.empty((count, len(teacher.outputs)), np.float32)
    claims = np.empty((count, len(teacher.lineages)), np.float16)
    marks = np.empty((len(read.tokens.values), 3), np.int8)
    for rows, (tokens, pooled, _), (sentences, *slots) in encode_examples(teacher, read):
        by_sentence = teacher.sentence_logits(tokens, sentences, *slots).sigmoid()
        abuse = by_sentence[..., teacher.outputs.abuse].amax(-1)
        suspect = abuse.amax(1, keepdim=True) >= _SUSPECT
        own = abuse.gather(1, sentences.clamp(min=0))[..., None]
        marked = (SURE * torch.cat([tokens[..., -2:].sigmoid(), own], -1)).round().to(torch.int8)
        marked[..., :ABUSIVE_SENTENCE].masked_fill_(~suspect[..., None], -1)
        chances = torch.nn.functional.linear(pooled, *teacher.claim_weights()).softmax(-1)
        places = read.tokens.places(rows)
        labels[rows] = by_sentence.amax(1).cpu().numpy()
        claims[rows] = (chances * suspect).cpu().numpy()
        marks[places[places >= 0]] = marked.cpu().numpy()[places >= 0]
    return labels, claims, marks


def renamed(inputs: list[ScorerInput], share: float, random: Random) -> list[ScorerInput]:
    """In some, a name means nothing to the encoder, so that the entity term must carry it."""

    def rename(post: ScorerInput) -> ScorerInput:
        clear = [match for match in post.matches if not match.ambiguous]
        if not clear or random.random() >= share:
            return post
        start, end, *_ = random.choice(clear)
        name = "".join(random.choices(_LETTERS, k=end - start))
        return post._replace(
            plain=PlainText(post.plain.text[:start] + name + post.plain.text[end:])
        )

    return list(map(rename, inputs))
