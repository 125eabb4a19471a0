"""The BART behind every variant. It generates `statement </s> target </s>`, or just `</s>`."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from connote.core.labels import FLAG_THRESHOLD
from connote.metrics.overlap import consensus
from connote.mixgen.backbone import BartBackbone, load_backbone, phrase_ids
from connote.mixgen.config import TARGET_TOKENS, Answer, Candidates, GeneratorConfig
from connote.mixgen.decoding import (
    BartDecoder,
    Beam,
    EncoderMemory,
    OutputVocabulary,
    SearchResult,
    beam_search,
)
from connote.mixgen.sources import source_class
from connote.mixgen.sources.base import EncoderBatch, EncoderInput
from connote.networks.pretrained import load_weights, save_weights
from connote.networks.tensors import IGNORED, Loss, device_of, filled, in_batches, padded

_STATEMENT_TOKENS = 32  # the most that it learns of one statement
_LENGTH_BAND = 16


class BartExample(NamedTuple):
    encoder_input: EncoderInput
    answers: list[list[int]]

    @property
    def length(self) -> int:
        """Sorts by the input roughly, and then by the answers."""
        band = len(self.encoder_input.views[0]) // _LENGTH_BAND
        return band * 10_000 + sum(map(len, self.answers))


class Generator(nn.Module):
    written_ids: Tensor

    def __init__(self, config: GeneratorConfig, backbone: BartBackbone, parts: Path) -> None:
        super().__init__()
        self.config = config
        self.bart = backbone.bart
        backbone.freeze()
        self.source = source_class(config.kind)(config, backbone, parts)
        self.register_buffer("written_ids", torch.tensor(backbone.written_ids), persistent=False)
        self._places = {token: place for place, token in enumerate(backbone.written_ids)}
        self._tokenizer = backbone.tokenizer
        self._stop = self.bart.config.eos_token_id
        self._opening = [self.bart.config.decoder_start_token_id, self.bart.config.bos_token_id]

    def example(self, text: str, knowledge: Any, answers: Sequence[Answer]) -> BartExample:
        return BartExample(
            self.source.read(text, knowledge), [self._ids(*each) for each in answers]
        )

    def collate(self, examples: list[BartExample]) -> dict[str, Any]:
        """A post's answers share one row, in which each sees only the first token and itself."""
        first, second = self._opening
        ids, positions, labels = [], [], []
        for _, answers in examples:
            ids.append([first, *(token for each in answers for token in (second, *each[:-1]))])
            positions.append([0, *(place + 1 for each in answers for place in range(len(each)))])
            places = (self._places.get(token, IGNORED) for each in answers for token in each)
            labels.append([IGNORED, *places])
        return {
            "inputs": self.inputs([example.encoder_input for example in examples]),
            "ids": padded(ids, self._stop),
            "positions": padded(positions, 0),
            "labels": padded(labels, IGNORED),
        }

    def inputs(self, encoder_inputs: Sequence[EncoderInput]) -> EncoderBatch:
        views = [view for each in encoder_inputs for view in each.views]
        features = [() if each.features is None else each.features for each in encoder_inputs]
        return EncoderBatch(
            padded(views, self.bart.config.pad_token_id).unflatten(0, (len(encoder_inputs), -1)),
            filled(views).unflatten(0, (len(encoder_inputs), -1)),
            padded(features, 0, np.float32),
            filled(features),
        )

    def encode(self, inputs: EncoderBatch) -> EncoderMemory:
        inputs = EncoderBatch(*(each.to(device_of(self)) for each in inputs))
        embedded = self.source.embed(inputs.ids.flatten(0, 1), self.bart.shared)
        encoded = self.bart.encoder(
            inputs_embeds=embedded, attention_mask=inputs.mask.flatten(0, 1)
        )
        posts, views, _ = inputs.ids.shape
        states = encoded.last_hidden_state.unflatten(0, (posts, views))
        memory = EncoderMemory(states, inputs.mask, states.new_full((posts, views), 1 / views))
        return self.source.enrich(memory, inputs)

    def logits(self, inputs: EncoderBatch, ids: Tensor, positions: Tensor) -> Tensor:
        columns = torch.arange(ids.shape[1], device=ids.device)
        own = columns > (columns - positions)[..., None]
        visible = (columns <= columns[:, None]) & (own | (columns == 0))
        states = BartDecoder(self.bart.decoder, self.encode(inputs))(
            ids, positions, visible[:, None]
        )
        return functional.linear(states, self.bart.shared.weight[self.written_ids])

    def forward(self, inputs: EncoderBatch, ids: Tensor, positions: Tensor, labels: Tensor) -> Loss:
        logits = self.logits(inputs, ids, positions).flatten(0, 1)
        return Loss(functional.cross_entropy(logits.float(), labels.flatten()))

    def generate(
        self, texts: Sequence[str], knowledge: Sequence[Any] | None = None
    ) -> list[Candidates]:
        """With its `own` abstention, it abstains if stopping at once is likelier than not."""
        if knowledge is None:
            knowledge = self.source.look_up(texts, device_of(self))
        encoder_inputs = [self.source.read(*pair) for pair in zip(texts, knowledge, strict=True)]
        lengths = [len(each.views[0]) + TARGET_TOKENS for each in encoder_inputs]
        return in_batches(self._generate, encoder_inputs, lengths)

    def search(
        self, memory: EncoderMemory, prefixes: list[list[int]], width: int, max_tokens: int
    ) -> list[SearchResult]:
        embeddings = self.bart.shared.weight[self.written_ids]
        if torch.is_autocast_enabled(device := embeddings.device.type):
            embeddings = embeddings.to(torch.get_autocast_dtype(device))  # once, not at each step
        opening = self.written_ids.new_tensor(self._opening)
        vocabulary = OutputVocabulary(
            self.written_ids, embeddings, self._places[self._stop], opening
        )
        decoder = BartDecoder(self.bart.decoder, memory)
        return beam_search(decoder, vocabulary, prefixes, width, max_tokens)

    def save(self, folder: Path) -> None:
        save_weights(self, folder, trained_only=True)
        self.config.save(folder)

    def _ids(self, statement: str, target: str) -> list[int]:
        ids = [*phrase_ids(self._tokenizer, statement)[:_STATEMENT_TOKENS], self._stop]
        if statement and target:
            ids += [*phrase_ids(self._tokenizer, target)[:TARGET_TOKENS], self._stop]
        return ids

    def _generate(self, encoder_inputs: list[EncoderInput]) -> list[Candidates]:
        decoding, stop = self.config.decoding, self._places[self._stop]
        memory = self.encode(self.inputs(encoder_inputs))
        found = self.search(memory, [[]] * len(encoder_inputs), decoding.beams, decoding.max_tokens)
        choices = [self._choose(each.beams) for each in found]
        prefixes = [[*beam.tokens, stop] for beam, _ in choices]
        targets = self.search(memory, prefixes, 1, TARGET_TOKENS)
        return [
            chosen._replace(target=self._text(target.beams[0]), confidence=1 - each.abstaining)
            if self.config.abstention == "scorer" or each.abstaining <= FLAG_THRESHOLD
            else Candidates()
            for each, (_, chosen), target in zip(found, choices, targets, strict=True)
        ]

    def _choose(self, beams: list[Beam]) -> tuple[Beam, Candidates]:
        decoding = self.config.decoding
        texts = [self._text(beam) for beam in beams]
        scores = np.array([beam.log_probability for beam in beams])
        weights = np.exp((scores - scores.max()) / decoding.temperature)
        weights = (weights / weights.sum()).tolist()
        if decoding.choose == "consensus":
            best = consensus(texts, weights)
        else:
            lengths = np.array([len(beam.tokens) + 1.0 for beam in beams])
            best = int(np.argmax(scores / lengths**decoding.length_penalty))
        return beams[best], Candidates(texts[best], texts=texts, weights=weights)

    def _text(self, beam: Beam) -> str:
        return self._tokenizer.decode(self.written_ids[beam.tokens].tolist()).strip()


def load_generator(config: GeneratorConfig, folder: Path, start: Path, parts: Path) -> Generator:
    """The stored weights are those that training could change. The rest are the start's."""
    generator = Generator(config, load_backbone(start), parts)
    load_weights(generator, folder)
    return generator.eval()
