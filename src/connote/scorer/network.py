"""The multi-task model in torch, and how one starts from a pretrained encoder."""

import unicodedata
from typing import Any

import torch
from tokenizers import Tokenizer
from torch import Tensor, nn
from transformers import AutoModel, AutoTokenizer

from connote.knowledge.snapshot import Snapshot
from connote.knowledge.stereotypes.graph import StereotypeGraph, stereotype_graph
from connote.networks.tensors import Loss, kept_layers
from connote.scorer.config import Confidence
from connote.scorer.entity_term import Slots, lay_out_slots, slot_weights
from connote.scorer.explanation import lineages
from connote.scorer.outputs import OUTPUTS, Outputs

# Adam moves a parameter by about the learning rate in a step, and the encoder's rate is far too
# small for a weight that is itself a logit. So entity weights are stored this much smaller.
ENTITY_GAIN = 8.0
# Starting logits of a clear and an ambiguous name, for neutral, slur and coded entities.
_GROUP_PRIORS = (5.0, 1.0, 5.0, 1.0, 4.0, 0.5)
_SCORE_PRIORS = (0.0, 0.0, 3.0, 0.3, 1.0, 0.1)
# The claim head starts from nothing, beside an encoder that only needs small steps.
_HEAD_GAIN = 5.0
_MOMENTUM = 0.02  # of the pooled states' mean and variance
_MARK_LOSS_SHARES = (0.4, 0.6)  # abusive words, and the words that name the target
_BLAME_LOSS_SHARE, _CLAIM_LOSS_SHARE = 0.05, 0.15
# A post with two claims is mostly asked for either one, so that they do not split its probability.
_EITHER_CLAIM = 0.7

_cross_entropy = nn.functional.binary_cross_entropy_with_logits


class MultiTaskModel(nn.Module):
    slot_kinds: Tensor
    slot_reach: Tensor
    lineages: Tensor
    pooled_mean: Tensor
    pooled_variance: Tensor

    def __init__(
        self,
        encoder: Any,
        tokenizer: Tokenizer,
        snapshot: Snapshot,
        stereotypes: StereotypeGraph,
        outputs: Outputs = OUTPUTS,
    ) -> None:
        super().__init__()
        self.tokenizer, self.snapshot, self.stereotypes = tokenizer, snapshot, stereotypes
        self.outputs = outputs
        self.confidence, self.by_sentence = Confidence(), True
        width = encoder.config.hidden_size
        encoder.pooler = None
        self.encoder = encoder
        self.head = nn.Linear(width, len(outputs))
        self.marker = nn.Linear(width, 1)
        self.target_marker = nn.Linear(width, 1)
        self.focus = nn.Linear(width, 1, bias=False)
        self.claim_head = nn.Linear(width, len(stereotypes.entries) + 1)
        for weights in (self.focus.weight, *self.claim_head.parameters()):
            nn.init.zeros_(weights)
        self.register_buffer("pooled_mean", torch.zeros(width))
        self.register_buffer("pooled_variance", torch.ones(width))
        self.register_buffer("lineages", torch.from_numpy(lineages(stereotypes)), persistent=False)

        slots = lay_out_slots(snapshot, outputs)
        self.register_buffer("slot_kinds", torch.from_numpy(slots.kinds), persistent=False)
        self.register_buffer("slot_reach", torch.from_numpy(slots.reach), persistent=False)
        priors = torch.tensor(_SCORE_PRIORS)[:, None].repeat(1, len(outputs))
        priors[:, outputs.groups] = torch.tensor(_GROUP_PRIORS)[:, None]
        self.shared_weights = nn.Parameter(priors / ENTITY_GAIN)
        self.own_weights = nn.Parameter(torch.zeros(slots.reach.shape))

    def encode(self, input_ids: Tensor, attention_mask: Tensor) -> tuple[Tensor, Tensor]:
        """As `runtime.Encode`: each token's logits, and the states pooled by attention."""
        states = self.encoder(input_ids=input_ids, attention_mask=attention_mask).last_hidden_state
        with torch.autocast(states.device.type, enabled=False):
            states = states.float()
            heads = (self.head, self.marker, self.target_marker)
            attention = self.focus(states).masked_fill(attention_mask[..., None] == 0, -torch.inf)
            pooled = (attention.softmax(1) * states).sum(1)
            return torch.cat([head(states) for head in heads], -1), pooled

    def claim_weights(self) -> tuple[Tensor, Tensor]:
        """An entry's weights add to those of its ancestors, so a rare one learns from its kin.

        Hateful posts' states differ little, so the head would learn slowly unless it saw them
        standardised. That is folded in too.
        """
        weight, bias = (_HEAD_GAIN * self.lineages @ each for each in self.claim_head.parameters())
        weight = weight * (self.pooled_variance + 1e-4).rsqrt()
        return weight, bias - weight @ self.pooled_mean.clone()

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
        claims: Tensor,
    ) -> Loss:
        """`sentences` numbers each token's, and `slot_sentences` each slot's.

        Whatever is negative is padding or, in `marks`, unknown. An unknown label weighs 0.
        `claims` is 1 for each that the post makes, and all 0 if that is unknown.
        """
        token_logits, pooled = self.encode(input_ids, attention_mask)
        with torch.autocast(pooled.device.type, enabled=False):
            numbers = torch.arange(int(sentences.max()) + 1, device=pooled.device)[:, None]
            tokens = (sentences[:, None] == numbers).float()
            sizes = tokens.sum(-1, keepdim=True)
            logits = tokens @ token_logits[..., :-2] / sizes.clamp(min=1)
            named = (slot_sentences[:, None] == numbers).float()
            logits = logits + named @ self.slot_weights()[slots.clamp(min=0)]
            highest = logits.masked_fill(sizes == 0, -torch.inf).amax(1)
            loss = _cross_entropy(highest, labels, weights)

            marking = _cross_entropy(token_logits[..., -2:], marks.clamp(min=0), reduction="none")
            for column, share in enumerate(_MARK_LOSS_SHARES):
                loss += share * _mean_by_post(marking[..., column], marks[..., column] >= 0)
            # Without this, the encoder could put a post's abuse in any of its sentences.
            blame = nn.functional.softplus(logits[..., self.outputs.abuse]).mean(-1)
            unmarked = (tokens @ (marks[..., :1] != 0).float() == 0) & (sizes > 0)
            loss += _BLAME_LOSS_SHARE * _mean_by_post(blame, unmarked[..., 0])
            return Loss(loss + _CLAIM_LOSS_SHARE * self._claim_loss(pooled, claims))

    def _claim_loss(self, pooled: Tensor, claims: Tensor) -> Tensor:
        made = claims > 0
        if self.training and len(claiming := pooled.detach()[made[:, :-1].any(1)]):
            self.pooled_mean.lerp_(claiming.mean(0), _MOMENTUM)
            self.pooled_variance.lerp_((claiming - self.pooled_mean).square().mean(0), _MOMENTUM)
        chances = nn.functional.linear(pooled, *self.claim_weights()).log_softmax(-1)
        either = chances.masked_fill(~made & made.any(1, keepdim=True), -torch.inf).logsumexp(1)
        return -_EITHER_CLAIM * either.mean() - (1 - _EITHER_CLAIM) * _mean_by_post(chances, made)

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


def start_model(backbone: str, snapshot: Snapshot) -> MultiTaskModel:
    tokenizer = AutoTokenizer.from_pretrained(backbone)
    encoder = AutoModel.from_pretrained(backbone, dtype=torch.float32)
    _add_emoji(tokenizer, encoder)
    return MultiTaskModel(encoder, tokenizer.backend_tokenizer, snapshot, stereotype_graph())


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
