"""How far two statements agree, by the MixGEN paper's measures, and which one agrees most."""

import math
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

import numpy as np

Units = str | tuple[str, ...]


def character_bleu(output: str, reference: str) -> float:
    """The paper's "BLEU": unsmoothed BLEU-2 over characters, spaces included."""
    return _bleu(output.lower(), reference.lower())


def word_bleu(output: str, reference: str) -> float:
    """Unsmoothed BLEU-2 over words."""
    return _bleu(_words(output), _words(reference))


def rouge_l(output: str, reference: str) -> float:
    """The F1 of the distinct words in the longest common subsequences of the sentences."""
    ours, theirs = _sentences(output), _sentences(reference)
    shared = {word for one in theirs for other in ours for word in _subsequence(one, other)}
    sizes = len(set().union(*ours)) + len(set().union(*theirs))
    return 2 * len(shared) / sizes if shared else 0.0


@lru_cache(maxsize=1 << 16)
def overlap(output: str, reference: str) -> float:
    """The mean of the paper's BLEU and ROUGE-L."""
    return (character_bleu(output, reference) + rouge_l(output, reference)) / 2


def consensus(candidates: Sequence[str], weights: Sequence[float]) -> int:
    """The index of the candidate with the highest expected overlap with the true statement.

    `weights` say how likely each candidate is to be that statement. They need not sum to 1.
    """
    chances: dict[str, float] = {}
    for candidate, weight in zip(candidates, weights, strict=True):
        chances[candidate] = chances.get(candidate, 0.0) + weight
    expected = [
        sum(chance * overlap(candidate, truth) for truth, chance in chances.items())
        for candidate in chances
    ]
    return candidates.index(list(chances)[int(np.argmax(expected))])


def _bleu(output: Units, reference: Units) -> float:
    if len(output) < 2:
        return 0.0
    singles, pairs = map(_shared, _grams(output), _grams(reference))
    brevity = min(1.0, math.exp(1 - len(reference) / len(output)))
    return brevity * math.sqrt(singles / len(output) * pairs / (len(output) - 1))


@lru_cache(maxsize=1 << 12)
def _grams(units: Units) -> tuple[frozenset[object], frozenset[object]]:
    """Each repeat of an n-gram is numbered, so that clipped counts are a set intersection."""
    singles, pairs = (
        frozenset((gram, repeat) for gram, count in grams.items() for repeat in range(count))
        for grams in (Counter(units), Counter(pairwise(units)))
    )
    return singles, pairs


def _shared(first: frozenset[object], second: frozenset[object]) -> int:
    return len(first & second)


def _words(text: str) -> tuple[str, ...]:
    return tuple(word for sentence in _sentences(text) for word in sentence)


@lru_cache(maxsize=1 << 12)
def _sentences(text: str) -> tuple[tuple[str, ...], ...]:
    return tuple(tuple(sentence.split()) for sentence in text.lower().split("."))


def _subsequence(first: Sequence[str], second: Sequence[str]) -> list[str]:
    """One longest common subsequence, backwards."""
    table = [[0] * (len(second) + 1)]
    for word in first:
        above, row = table[-1], [0]
        for column, other in enumerate(second):
            row.append(above[column] + 1 if word == other else max(row[-1], above[column + 1]))
        table.append(row)
    words = []
    i, j = len(first), len(second)
    while table[i][j]:
        if first[i - 1] == second[j - 1]:
            words.append(first[i - 1])
            i, j = i - 1, j - 1
        elif table[i - 1][j] > table[i][j - 1]:
            i -= 1
        else:
            j -= 1
    return words
