"""Examples as the encoder reads them: tokenised once, and then padded batch by batch."""

from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from connote.networks.processes import in_chunks
from connote.networks.ragged import Ragged
from connote.scorer.windows import ScorerInput, WindowCutter

ID, SENTENCE, END = range(3)


class Tokenised(NamedTuple):
    """The first window of each example."""

    tokens: Ragged
    """Each token's id, its sentence, and where it ends in the text (0 for the two special ones)."""
    slots: Ragged
    """Pairs of a sentence and an entity's slot."""

    def inputs(self, rows: Sequence[int], padding: int) -> dict[str, NDArray[Any]]:
        """Named as the model takes them."""
        tokens, slots = (each.at(each.places(rows)).astype(np.int64) for each in self)
        filled = tokens[..., ID] >= 0
        return {
            "input_ids": np.where(filled, tokens[..., ID], padding),
            "attention_mask": filled.astype(np.int64),
            "sentences": tokens[..., SENTENCE],
            "slots": slots[..., 1],
            "slot_sentences": slots[..., 0],
        }

    def of_tokens(self, characters: Ragged, rows: Sequence[int]) -> NDArray[Any]:
        """Each token gets the value of its last character, and any other place -1."""
        ends = self.tokens.at(self.tokens.places(rows))[..., END]
        return characters.at(np.where(ends > 0, characters.bounds[rows, None] + ends - 1, -1))

    def of_characters(self, values: NDArray[Any], like: Ragged) -> Ragged:
        """The other way round. A space gets the next token's value, and what was cut off -1."""
        ends = self.tokens.values[:, END] + like.bounds[:-1].repeat(self.tokens.lengths)
        closing = self.tokens.bounds[1:] - 1
        ends[closing], values = like.bounds[1:], values.copy()
        values[closing] = -1
        sizes = np.diff(np.maximum.accumulate(ends), prepend=0)
        return Ragged(values.repeat(sizes, axis=0), like.bounds)


def tokenise(inputs: list[ScorerInput], tokenizer: Tokenizer, max_tokens: int) -> Tokenised:
    parts = in_chunks(partial(_tokenise, tokenizer, max_tokens), inputs)
    return Tokenised(*map(Ragged.joined, zip(*parts, strict=True)))


def _tokenise(tokenizer: Tokenizer, max_tokens: int, inputs: list[ScorerInput]) -> Tokenised:
    cutter, tokens, slots = WindowCutter(tokenizer, by_sentence=True), [], []
    for each in inputs:
        window = cutter.first_window(each, max_tokens)
        sentences = np.searchsorted(window.first_tokens, range(len(window.token_ids)), "right") - 1
        ends = [0, *(end for _, end in window.tokens), 0]
        tokens.append(np.array([window.token_ids, sentences, ends], np.int32).T)
        slots.append(np.array(window.slots, np.int32).reshape(-1, 2))
    return Tokenised(Ragged.of(tokens), Ragged.of(slots))
