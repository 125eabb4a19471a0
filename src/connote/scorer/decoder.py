"""A small recurrent decoder over the encoder's pooled embedding of a post."""

import torch
from torch import Tensor, nn

from connote.networks.tensors import Loss
from connote.scorer.beam_search import DECODER_WIDTH, START


class GruDecoder(nn.Module):
    def __init__(self, pooled_width: int, words: int) -> None:
        super().__init__()
        self.embedding = nn.Embedding(words, DECODER_WIDTH)
        self.context = nn.Linear(pooled_width, DECODER_WIDTH)
        self.recurrence = nn.GRU(DECODER_WIDTH, DECODER_WIDTH, batch_first=True)
        self.bias = nn.Parameter(torch.zeros(words))
        self.dropout = nn.Dropout(0.25)
        nn.init.normal_(self.embedding.weight, std=0.1)

    def forward(self, pooled: Tensor, word_ids: Tensor) -> Loss:
        """`word_ids` are the sequences to learn, padded with IGNORED."""
        previous = nn.functional.pad(word_ids[:, :-1].clamp(min=0), (1, 0), value=START)
        logits, _ = self.advance(previous, None, pooled)
        return Loss(nn.functional.cross_entropy(logits.flatten(0, 1).float(), word_ids.flatten()))

    @torch.no_grad()
    def absorb(self, matrix: Tensor, offset: Tensor) -> None:
        """Afterwards it says of `x` what it said of `x @ matrix + offset`."""
        weight = self.context.weight
        self.context.bias.add_(weight @ offset.to(weight))
        weight.copy_(weight @ matrix.to(weight).T)

    def advance(
        self, word_ids: Tensor, state: Tensor | None, pooled: Tensor
    ) -> tuple[Tensor, Tensor]:
        """The logits of the word after each of `word_ids`, and the state after the last."""
        context = torch.tanh(self.context(self.dropout(pooled)))[:, None]
        inputs = self.dropout(self.embedding(word_ids)) + context
        states, state = self.recurrence(inputs, state)
        mixed = self.dropout(states + context)
        return nn.functional.linear(mixed, self.embedding.weight, self.bias), state
