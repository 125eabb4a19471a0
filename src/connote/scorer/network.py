"""The multi-task model in torch, and how one starts from a pretrained encoder."""

from collections.abc import Iterable
from typing import Any, NamedTuple

import torch
from tokenizers import Tokenizer
from torch import Tensor, nn
from transformers import AutoModel, AutoTokenizer

from connote.core.errors import SettingsError
from connote.knowledge.snapshot import Snapshot
from connote.knowledge.stereotypes.graph import StereotypeGraph, stereotype_graph
from connote.networks.pretrained import own_tokenizer
from connote.networks.tensors import Loss, kept_layers
from connote.scorer.config import Confidence
from connote.scorer.entity_term import Slots, lay_out_slots, slot_weights
from connote.scorer.explanation import lineages
from connote.scorer.learnt import post_hashes
from connote.scorer.outputs import OUTPUTS, Outputs
from connote.scorer.vocabulary import add_emoji, cut_vocabulary
from connote.text.lexicon import NEIGHBOURS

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
_SENTENCE_LOSS_SHARE, _CLAIM_LOSS_SHARE = 0.05, 0.2
_EXIT_LOSS_SHARE = 0.5  # for all exits together
_EXIT_WIDTH = 64
# A post with two claims is mostly asked for either one, so that they do not split its probability.
_EITHER_CLAIM = 0.7

_cross_entropy = nn.functional.binary_cross_entropy_with_logits


class Encoded(NamedTuple):
    logits: Tensor
    """For each token: a column for each output, and then the two for marking it."""
    pooled: Tensor
    """The states, pooled by attention."""
    exits: dict[int, Tensor]
    """For each layer that has an exit, each token's logits for the outputs."""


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
        self.languages: tuple[str, ...] = ("en",)
        self.learnt = post_hashes([])
        width = encoder.config.hidden_size
        encoder.pooler = None
        self.encoder = encoder
        self.head = nn.Linear(width, len(outputs))
        self.marker = nn.Linear(width, 1)
        self.target_marker = nn.Linear(width, 1)
        self.exit_heads = nn.ModuleDict()
        self.exit_thresholds: dict[int, float] = {}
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

    def encode(self, input_ids: Tensor, attention_mask: Tensor) -> Encoded:
        layers = self.encoder(
            input_ids=input_ids, attention_mask=attention_mask, output_hidden_states=True
        ).hidden_states
        with torch.autocast(input_ids.device.type, enabled=False):
            exits = {int(at): head(layers[int(at)].float()) for at, head in self.exit_heads.items()}
            states = layers[-1].float()
            heads = (self.head, self.marker, self.target_marker)
            attention = self.focus(states).masked_fill(attention_mask[..., None] == 0, -torch.inf)
            pooled = (attention.softmax(1) * states).sum(1)
            return Encoded(torch.cat([head(states) for head in heads], -1), pooled, exits)

    def sentence_logits(
        self, tokens: Tensor, sentences: Tensor, slots: Tensor, slot_sentences: Tensor
    ) -> Tensor:
        """As `runtime.Scorer` computes them. `tokens` may have further dimensions in front.

        `sentences` numbers each token's, and `slot_sentences` each slot's. Padding is negative
        there, and gets a logit of minus infinity.
        """
        members = _members(sentences, sentences)
        sizes = members.sum(-1, keepdim=True)
        entities = _members(slot_sentences, sentences) @ self.slot_weights()[slots.clamp(min=0)]
        logits = members @ tokens[..., : len(self.outputs)] / sizes.clamp(min=1) + entities
        return logits.masked_fill(sizes == 0, -torch.inf)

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
        """The labels are those of `Examples`, with `marks` for tokens. Padding is negative."""
        token_logits, pooled, exits = self.encode(input_ids, attention_mask)
        with torch.autocast(pooled.device.type, enabled=False):
            heads = torch.stack([token_logits[..., :-2], *exits.values()])
            logits = self.sentence_logits(heads, sentences, slots, slot_sentences)
            highest = logits.amax(2)
            losses = _cross_entropy(highest, labels.expand_as(highest), weights, reduction="none")
            # Without this, the encoder could put a post's abuse in any of its sentences.
            abuse = logits[..., self.outputs.abuse].amax(-1)
            own = abuse.gather(2, sentences.clamp(min=0).expand(len(heads), -1, -1))
            losses = losses.mean((1, 2)) + _SENTENCE_LOSS_SHARE * _mark_loss(own, marks[..., -1])
            loss = losses[0] + _EXIT_LOSS_SHARE * losses[1:].sum() / max(1, len(exits))
            for column, share in enumerate(_MARK_LOSS_SHARES):
                loss += share * _mark_loss(token_logits[..., column - 2], marks[..., column])
            return Loss(loss + _CLAIM_LOSS_SHARE * self._claim_loss(pooled, claims))

    def _claim_loss(self, pooled: Tensor, claims: Tensor) -> Tensor:
        learning = self.training and self.claim_head.weight.requires_grad
        if learning and len(claiming := pooled.detach()[claims[:, :-1].sum(1) > 0.5]):
            self.pooled_mean.lerp_(claiming.mean(0), _MOMENTUM)
            self.pooled_variance.lerp_((claiming - self.pooled_mean).square().mean(0), _MOMENTUM)
        chances = nn.functional.linear(pooled, *self.claim_weights()).log_softmax(-1)
        each = (chances * claims).sum(1) / claims.sum(1).clamp(min=1)
        several = claims.sum(1) > 1.5
        either = chances.masked_fill((claims == 0) & several[:, None], -torch.inf).logsumexp(1)
        return -each.lerp(either, _EITHER_CLAIM * several).mean()

    def set_exits(self, layers: Iterable[int]) -> None:
        """An exit that the model already has keeps its weights."""
        width, depth = self.head.in_features, self.encoder.config.num_hidden_layers
        heads = {}
        for layer in sorted(layers):
            if layer >= depth:
                raise SettingsError(f"an exit after layer {layer} needs more than {depth} layers")
            heads[str(layer)] = nn.Sequential(
                nn.Linear(width, _EXIT_WIDTH), nn.GELU(), nn.Linear(_EXIT_WIDTH, len(self.outputs))
            ).to(self.head.weight.device)
        kept = {layer: head for layer, head in self.exit_heads.items() if layer in heads}
        self.exit_heads = nn.ModuleDict(heads | kept)
        self.exit_thresholds = {k: v for k, v in self.exit_thresholds.items() if str(k) in heads}

    def output_layers(self) -> dict[str, Any]:
        """The linear layers that have a row for each output, by name."""
        names = ["head", *(f"exit_heads.{layer}.2" for layer in self.exit_heads)]
        return {name: self.get_submodule(name) for name in names}

    def keep_lowest_layers(self, count: int) -> None:
        self.encoder.encoder.layer = kept_layers(self.encoder.encoder.layer, range(count))
        self.encoder.config.num_hidden_layers = count
        self.set_exits(layer for layer in map(int, self.exit_heads) if layer < count)

    def freeze_below(self, trained_layers: int | None) -> None:
        """The embeddings stay as they are, and so do all layers but this many of the highest."""
        lowest = self.encoder.encoder.layer[: -trained_layers if trained_layers else 0]
        for part in (self.encoder.embeddings, *lowest):
            part.requires_grad_(False)

    @torch.no_grad()
    def rescale(self, column: int, slope: float, shift: float) -> None:
        """Make an output's logit `slope * logit + shift`, which is how calibration is stored."""
        for head in self.output_layers().values():
            head.weight[column] *= slope
            head.bias[column] = head.bias[column] * slope + shift
        self.shared_weights[:, column] *= slope
        self.own_weights[:, column] *= slope


def _members(numbers: Tensor, sentences: Tensor) -> Tensor:
    """For each post and sentence, 1 where `numbers` is that sentence's."""
    each = torch.arange(int(sentences.max()) + 1, device=sentences.device)
    return (numbers[:, None] == each[:, None]).float()


def _mark_loss(logits: Tensor, marks: Tensor) -> Tensor:
    """The mean over posts, of the mean over a post's tokens whose mark is known."""
    known = marks >= 0
    losses = _cross_entropy(logits, marks.clamp(min=0).expand_as(logits), reduction="none")
    return ((losses * known).sum(-1) / known.sum(-1).clamp(min=1)).mean(-1)


def start_model(
    backbone: str, snapshot: Snapshot, vocabulary: int | None = None, outputs: Outputs = OUTPUTS
) -> MultiTaskModel:
    """With a size for its `vocabulary`, the backbone is multilingual, and so is the model."""
    tokenizer = own_tokenizer(AutoTokenizer.from_pretrained(backbone))
    encoder = AutoModel.from_pretrained(backbone, dtype=torch.float32)
    languages = ("en", *(NEIGHBOURS if vocabulary else ()))
    if vocabulary:
        tokenizer = cut_vocabulary(tokenizer, encoder, languages, vocabulary)
    add_emoji(tokenizer, encoder)
    model = MultiTaskModel(encoder, tokenizer, snapshot, stereotype_graph(), outputs)
    model.languages = languages
    return model
