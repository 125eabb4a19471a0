"""A teacher's labels and statements for examples and their augmentations."""

import numpy as np
from tqdm import tqdm

from connote.networks.arrays import sigmoid
from connote.scorer.augmentation import Augmented
from connote.scorer.examples import Examples
from connote.scorer.network import MultiTaskModel
from connote.scorer.on_torch import predict_inputs, torch_generator
from connote.scorer.outputs import OUTPUTS
from connote.scorer.settings import DistillationSettings

_CHUNK = 20_000


def distil(
    teacher: MultiTaskModel,
    examples: Examples,
    augmented: Augmented,
    max_tokens: int,
    settings: DistillationSettings,
) -> Examples:
    """Every output of every example gets a label: the teacher's, mixed with a given one."""
    rewritten = Examples.unlabelled(augmented.rewritten)
    labelled = pseudo_label(
        teacher,
        examples,
        max_tokens,
        label_share=settings.label_share,
        generate=settings.statements,
    )
    labelled += pseudo_label(teacher, rewritten, max_tokens, label_share=0, generate=False)
    disguised = Examples.unlabelled(augmented.disguised)
    disguised.weights[:] = 1
    for row, origins in enumerate(augmented.origins):
        disguised.labels[row] = labelled.labels[origins].max(axis=0)
        disguised.sequences[row] = labelled.sequences[origins[0]]
    return labelled + disguised


def pseudo_label(
    teacher: MultiTaskModel,
    examples: Examples,
    max_tokens: int,
    *,
    label_share: float,
    generate: bool = True,
) -> Examples:
    """The teacher's output replaces each guess and unknown, and the rest of `label_share`."""
    generator = torch_generator(teacher)
    probabilities, sequences = np.empty_like(examples.labels), list(examples.sequences)
    for first in tqdm(range(0, len(examples), _CHUNK), "teacher", leave=False):
        rows = slice(first, first + _CHUNK)
        logits, pooled = predict_inputs(teacher, examples.inputs[rows], max_tokens)
        probabilities[rows] = sigmoid(logits)
        silent = np.array([generate and not known for known in sequences[rows]])
        explained = np.flatnonzero(
            silent & (probabilities[rows, OUTPUTS.implies] >= teacher.explain_above)
        )
        written = generator.generate(
            pooled[explained], probabilities[rows, OUTPUTS.implies][explained].tolist()
        )
        for row, explanation in zip(explained + first, written, strict=True):
            if explanation:
                sequences[row] = [f"{explanation.target} | {explanation.statement}"]
    share = (label_share * (examples.weights >= 1)).astype(np.float32)
    labels = share * examples.labels + (1 - share) * probabilities
    return Examples(examples.inputs, labels, np.ones_like(labels), sequences)
