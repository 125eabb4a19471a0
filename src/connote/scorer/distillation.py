"""A teacher's labels and statements for lessons and their variants."""

import numpy as np
from tqdm import tqdm

from connote.networks.arrays import sigmoid
from connote.scorer.augmentation import Variants
from connote.scorer.examples import Lessons
from connote.scorer.network import MultiTaskModel
from connote.scorer.on_torch import torch_writer
from connote.scorer.outputs import IMPLIES
from connote.scorer.prediction import predict
from connote.scorer.settings import LessonSettings

_CHUNK = 20_000


def distil(
    teacher: MultiTaskModel,
    lessons: Lessons,
    variants: Variants,
    max_tokens: int,
    settings: LessonSettings,
) -> Lessons:
    """Every output of every lesson gets a target: the teacher's, mixed with a label if any."""
    rewritten = Lessons.unlabelled(variants.rewritten)
    taught = teach(
        teacher, lessons, max_tokens, label_share=settings.label_share, write=settings.statements
    )
    taught += teach(teacher, rewritten, max_tokens, label_share=0, write=False)
    disguised = Lessons.unlabelled(variants.disguised)
    disguised.weights[:] = 1
    for row, origins in enumerate(variants.origins):
        disguised.targets[row] = taught.targets[origins].max(axis=0)
        disguised.sayings[row] = taught.sayings[origins[0]]
    return taught + disguised


def teach(
    teacher: MultiTaskModel,
    lessons: Lessons,
    max_tokens: int,
    *,
    label_share: float,
    write: bool = True,
) -> Lessons:
    """The teacher's output replaces each guess and unknown, and the rest of `label_share`."""
    writer = torch_writer(teacher)
    chances, sayings = np.empty_like(lessons.targets), list(lessons.sayings)
    for first in tqdm(range(0, len(lessons), _CHUNK), "teacher", leave=False):
        rows = slice(first, first + _CHUNK)
        logits, summaries = predict(teacher, lessons.inputs[rows], max_tokens)
        chances[rows] = sigmoid(logits)
        silent = np.array([write and not known for known in sayings[rows]])
        speaks = np.flatnonzero(silent & (chances[rows, IMPLIES] >= teacher.speak_above))
        written = writer.write(summaries[speaks], chances[rows, IMPLIES][speaks].tolist())
        for row, explanation in zip(speaks + first, written, strict=True):
            if explanation:
                sayings[row] = [f"{explanation.target} | {explanation.statement}"]
    share = (label_share * (lessons.weights >= 1)).astype(np.float32)
    targets = share * lessons.targets + (1 - share) * chances
    return Lessons(lessons.inputs, targets, np.ones_like(targets), sayings)
