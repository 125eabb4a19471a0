"""The multi-task model in torch, and how one starts from a pretrained encoder."""

import unicodedata
from collections.abc import Sequence
from typing import Any

import torch
from tokenizers import Tokenizer
from torch import Tensor, nn
from transformers import AutoModel, AutoTokenizer

from connote.core.labels import FLAG_THRESHOLD
from connote.knowledge.snapshot import Snapshot
from connote.networks.tensors import Loss, kept_layers, masked_mean
from connote.scorer.decoder import GruDecoder
from connote.scorer.entity_term import Slots, lay_out_slots, slot_weights
from connote.scorer.outputs import OUTPUTS, Outputs

# Adam moves a parameter by about the learning rate in a step, and the encoder's rate is far too
# small for a weight that is itself a logit. So entity weights are stored this much smaller.
ENTITY_GAIN = 8.0
# Starting logits of a clear and an ambiguous name, for neutral, slur and coded entities.
_GROUP_PRIORS = (5.0, 1.0, 5.0, 1.0, 4.0, 0.5)
_SCORE_PRIORS = (0.0, 0.0, 3.0, 0.3, 1.0, 0.1)
_WORD_LOSS_SHARE, _MARK_LOSS_SHARE, _BLAME_LOSS_SHARE = 0.04, 0.4, 0.05

_cross_entropy = nn.functional.binary_cross_entropy_with_logits


class MultiTaskModel(nn.Module):
    slot_kinds: Tensor
    slot_reach: Tensor

    def __init__(
        self,
        encoder: Any,
        tokenizer: Tokenizer,
        snapshot: Snapshot,
        words: Sequence[str],
        outputs: Outputs = OUTPUTS,
    ) -> None:
        super().__init__()
        self.tokenizer, self.snapshot, self.words = tokenizer, snapshot, list(words)
        self.outputs = outputs
        self.explain_above, self.by_sentence = FLAG_THRESHOLD, True
        width = encoder.config.hidden_size
        encoder.pooler = None
        self.encoder = encoder
        self.head = nn.Linear(width, len(outputs))
        self.marker = nn.Linear(width, 1)
        # Guessing a statement's words makes the pooled embedding keep what the decoder will need.
        self.word_head = nn.Linear(width, len(words))
        self.decoder = GruDecoder(width, len(words))

        slots = lay_out_slots(snapshot, outputs)
        self.register_buffer("slot_kinds", torch.from_numpy(slots.kinds), persistent=False)
        self.register_buffer("slot_reach", torch.from_numpy(slots.reach), persistent=False)
        priors = torch.tensor(_SCORE_PRIORS)[:, None].repeat(1, len(outputs))
        priors[:, outputs.groups] = torch.tensor(_GROUP_PRIORS)[:, None]
        self.shared_weights = nn.Parameter(priors / ENTITY_GAIN)
        self.own_weights = nn.Parameter(torch.zeros(slots.reach.shape))

    def encode(self, input_ids: Tensor, attention_mask: Tensor) -> tuple[Tensor, Tensor]:
        """As `runtime.Encode`: each token's logits, and the mean of the states."""
        states = self.encoder(input_ids=input_ids, attention_mask=attention_mask).last_hidden_state
        with torch.autocast(states.device.type, enabled=False):
            logits = torch.cat([self.head(states.float()), self.marker(states.float())], -1)
        return logits, masked_mean(states, attention_mask)

    def slot_weights(self) -> Tensor:
        slots = Slots(self.slot_kinds, self.slot_reach)
        return ENTITY_GAIN * slot_weights(self.shared_weights, self.own_weights, slots)

    def forward(
        self,
        input_ids: Tensor,
        attention_mask: Tensor,
        sentences: Tensor,
        slots: Tensor,
        slot_sentences: Tensor,
        labels: Tensor,
        weights: Tensor,
        marks: Tensor,
        word_ids: Tensor,
    ) -> Loss:
        """`sentences` numbers each token's, and `slot_sentences` each slot's.

        Whatever is negative is padding or, in `marks`, unknown. An unknown label weighs 0.
        """
        token_logits, pooled = self.encode(input_ids, attention_mask)
        with torch.autocast(pooled.device.type, enabled=False):
            numbers = torch.arange(int(sentences.max()) + 1, device=pooled.device)[:, None]
            tokens = (sentences[:, None] == numbers).float()
            sizes = tokens.sum(-1, keepdim=True)
            logits = tokens @ token_logits[..., :-1] / sizes.clamp(min=1)
            named = (slot_sentences[:, None] == numbers).float()
            logits = logits + named @ self.slot_weights()[slots.clamp(min=0)]
            highest = logits.masked_fill(sizes == 0, -torch.inf).amax(1)
            loss = _cross_entropy(highest, labels, weights)

            marking = _cross_entropy(token_logits[..., -1], marks.clamp(min=0), reduction="none")
            # Without this, the encoder could put a post's abuse in any of its sentences.
            blame = nn.functional.softplus(logits[..., self.outputs.abuse]).mean(-1)
            unmarked = (tokens @ (marks[..., None] != 0).float() == 0) & (sizes > 0)
        guesses = self.word_head(pooled).float().log_softmax(-1).gather(1, word_ids.clamp(min=0))
        return Loss(
            loss
            + _MARK_LOSS_SHARE * _mean_by_post(marking, marks >= 0)
            + _BLAME_LOSS_SHARE * _mean_by_post(blame, unmarked[..., 0])
            - _WORD_LOSS_SHARE * _mean_by_post(guesses, word_ids >= 0)
        )

    def keep_lowest_layers(self, count: int) -> None:
        self.encoder.encoder.layer = kept_layers(self.encoder.encoder.layer, range(count))
        self.encoder.config.num_hidden_layers = count

    @torch.no_grad()
    def rescale(self, column: int, slope: float, shift: float) -> None:
        """Make an output's logit `slope * logit + shift`, which is how calibration is stored."""
        self.head.weight[column] *= slope
        self.head.bias[column] = self.head.bias[column] * slope + shift
        self.shared_weights[:, column] *= slope
        self.own_weights[:, column] *= slope


def _mean_by_post(values: Tensor, counted: Tensor) -> Tensor:
    return ((values * counted).sum(1) / counted.sum(1).clamp(min=1)).mean()


_EMOJI_BLOCKS = (range(0x2600, 0x27C0), range(0x1F1E6, 0x1F650), range(0x1F680, 0x1F700),
                 range(0x1F90C, 0x1FA00), range(0x1FA70, 0x1FB00))  # fmt: skip


def start_model(backbone: str, snapshot: Snapshot, words: Sequence[str]) -> MultiTaskModel:
    tokenizer = AutoTokenizer.from_pretrained(backbone)
    encoder = AutoModel.from_pretrained(backbone, dtype=torch.float32)
    _add_emoji(tokenizer, encoder)
    return MultiTaskModel(encoder, tokenizer.backend_tokenizer, snapshot, words)


@torch.no_grad()
def _add_emoji(tokenizer: Any, encoder: Any) -> None:
    """Each emoji that the tokenizer lacks becomes a token, starting from its Unicode name."""
    named = (chr(code) for block in _EMOJI_BLOCKS for code in block)
    names = {
        emoji: tokenizer.encode(unicodedata.name(emoji).lower(), add_special_tokens=False)
        for emoji in named
        if unicodedata.name(emoji, "") and tokenizer.unk_token_id in tokenizer.encode(emoji)
    }
    if not names:
        return
    tokenizer.add_tokens(list(names))
    embeddings = encoder.resize_token_embeddings(len(tokenizer), mean_resizing=False).weight
    for emoji, name_ids in names.items():
        embeddings[tokenizer.convert_tokens_to_ids(emoji)] = embeddings[name_ids].mean(0)
