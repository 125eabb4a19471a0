"""The BART model behind every variant. It writes `statement </s> target </s>`, or just `</s>`."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from connote.core.labels import FLAG_THRESHOLD
from connote.metrics.overlap import consensus
from connote.mixgen.architectures import source_class
from connote.mixgen.backbone import Backbone, load_backbone, phrase_ids
from connote.mixgen.decoder import Decoder, Memory
from connote.mixgen.drafts import Answer, Draft
from connote.mixgen.recipe import RECIPE_FILE, START, Recipe, read_stored
from connote.mixgen.search import Beam, Vocabulary, beam_search
from connote.mixgen.sources.plain import Inputs, Reading
from connote.networks.pretrained import load_weights, save_weights
from connote.networks.tensors import IGNORED, Loss, device_of, filled, in_batches, padded

TARGET_TOKENS = 8
_LEARNT_TOKENS = 32
_LENGTH_BAND = 16


class Example(NamedTuple):
    reading: Reading
    answers: list[list[int]]

    @property
    def length(self) -> int:
        """Sorts by the input roughly, and then by the answers."""
        band = len(self.reading.views[0]) // _LENGTH_BAND
        return band * 10_000 + sum(map(len, self.answers))


class Writer(nn.Module):
    written_ids: Tensor

    def __init__(self, recipe: Recipe, backbone: Backbone, root: Path) -> None:
        super().__init__()
        self.recipe = recipe
        self.bart = backbone.bart
        backbone.freeze()
        self.source = source_class(recipe.kind)(recipe, backbone, root)
        self.register_buffer("written_ids", torch.tensor(backbone.written_ids), persistent=False)
        self._places = {token: place for place, token in enumerate(backbone.written_ids)}
        self._tokenizer = backbone.tokenizer
        self._stop = self.bart.config.eos_token_id
        self._opening = [self.bart.config.decoder_start_token_id, self.bart.config.bos_token_id]

    def example(self, text: str, knowledge: Any, answers: Sequence[Answer]) -> Example:
        return Example(self.source.read(text, knowledge), [self._ids(*each) for each in answers])

    def collate(self, examples: list[Example]) -> dict[str, Any]:
        """A post's answers share one row, in which each sees only the first token and itself."""
        first, second = self._opening
        ids, positions, labels = [], [], []
        for _, answers in examples:
            ids.append([first, *(token for each in answers for token in (second, *each[:-1]))])
            positions.append([0, *(place + 1 for each in answers for place in range(len(each)))])
            places = (self._places.get(token, IGNORED) for each in answers for token in each)
            labels.append([IGNORED, *places])
        return {
            "inputs": self.inputs([example.reading for example in examples]),
            "ids": padded(ids, self._stop),
            "positions": padded(positions, 0),
            "labels": padded(labels, IGNORED),
        }

    def inputs(self, readings: Sequence[Reading]) -> Inputs:
        views = [view for reading in readings for view in reading.views]
        features = [() if each.features is None else each.features for each in readings]
        return Inputs(
            padded(views, self.bart.config.pad_token_id).unflatten(0, (len(readings), -1)),
            filled(views).unflatten(0, (len(readings), -1)),
            padded(features, 0, np.float32),
            filled(features),
        )

    def encode(self, inputs: Inputs) -> Memory:
        inputs = Inputs(*(each.to(device_of(self)) for each in inputs))
        embedded = self.source.embed(inputs.ids.flatten(0, 1), self.bart.shared)
        encoded = self.bart.encoder(
            inputs_embeds=embedded, attention_mask=inputs.mask.flatten(0, 1)
        )
        posts, views, _ = inputs.ids.shape
        states = encoded.last_hidden_state.unflatten(0, (posts, views))
        memory = Memory(states, inputs.mask, states.new_full((posts, views), 1 / views))
        return self.source.enrich(memory, inputs)

    def logits(self, inputs: Inputs, ids: Tensor, positions: Tensor) -> Tensor:
        columns = torch.arange(ids.shape[1], device=ids.device)
        own = columns > (columns - positions)[..., None]
        visible = (columns <= columns[:, None]) & (own | (columns == 0))
        states = Decoder(self.bart.decoder, self.encode(inputs))(ids, positions, visible[:, None])
        return functional.linear(states, self.bart.shared.weight[self.written_ids])

    def forward(self, inputs: Inputs, ids: Tensor, positions: Tensor, labels: Tensor) -> Loss:
        logits = self.logits(inputs, ids, positions).flatten(0, 1)
        return Loss(functional.cross_entropy(logits.float(), labels.flatten()))

    def write(
        self, texts: Sequence[str], knowledge: Sequence[Any] | None = None, *, cached: bool = True
    ) -> list[Draft]:
        """A gated model always speaks. Another is silent if that is likelier than not."""
        if knowledge is None:
            knowledge = self.source.look_up(texts, device_of(self))
        readings = [self.source.read(*pair) for pair in zip(texts, knowledge, strict=True)]
        lengths = [len(reading.views[0]) + TARGET_TOKENS for reading in readings]
        return in_batches(lambda batch: self._write(batch, cached), readings, lengths)

    def save(self, folder: Path) -> None:
        save_weights(self, folder, trained_only=True)
        (folder / RECIPE_FILE).write_text(self.recipe.model_dump_json(indent=1))

    def _ids(self, statement: str, target: str) -> list[int]:
        ids = [*phrase_ids(self._tokenizer, statement)[:_LEARNT_TOKENS], self._stop]
        if statement and target:
            ids += [*phrase_ids(self._tokenizer, target)[:TARGET_TOKENS], self._stop]
        return ids

    def _write(self, readings: list[Reading], cached: bool) -> list[Draft]:
        decoding, stop = self.recipe.decoding, self._places[self._stop]
        memory = self.encode(self.inputs(readings))
        embeddings = self.bart.shared.weight[self.written_ids]
        if torch.is_autocast_enabled(device := embeddings.device.type):
            embeddings = embeddings.to(torch.get_autocast_dtype(device))  # once, not at each step
        vocabulary = Vocabulary(
            self.written_ids, embeddings, stop, self.written_ids.new_tensor(self._opening)
        )

        def search(prefixes: list[list[int]], width: int, limit: int) -> Any:
            decoder = Decoder(self.bart.decoder, memory)
            return beam_search(decoder, vocabulary, prefixes, width, limit, cached=cached)

        found = search([[] for _ in readings], decoding.beams, decoding.max_tokens)
        choices = [self._choose(each.beams) for each in found]
        targets = search([[*beam.tokens, stop] for beam, _ in choices], 1, TARGET_TOKENS)
        return [
            draft._replace(target=self._text(target.beams[0]), confidence=1 - each.silence)
            if self.recipe.gated or each.silence <= FLAG_THRESHOLD
            else Draft()
            for each, (_, draft), target in zip(found, choices, targets, strict=True)
        ]

    def _choose(self, beams: list[Beam]) -> tuple[Beam, Draft]:
        decoding = self.recipe.decoding
        texts = [self._text(beam) for beam in beams]
        scores = np.array([beam.log_probability for beam in beams])
        weights = np.exp((scores - scores.max()) / decoding.temperature)
        weights = (weights / weights.sum()).tolist()
        if decoding.choose == "consensus":
            best = consensus(texts, weights)
        else:
            lengths = np.array([len(beam.tokens) + 1.0 for beam in beams])
            best = int(np.argmax(scores / lengths**decoding.length_penalty))
        return beams[best], Draft(texts[best], candidates=texts, weights=weights)

    def _text(self, beam: Beam) -> str:
        return self._tokenizer.decode(self.written_ids[beam.tokens].tolist()).strip()


def load_writer(folder: Path, root: Path) -> Writer:
    """The stored weights are those that training could change. The rest are the start's."""
    writer = Writer(read_stored(folder / RECIPE_FILE, Recipe), load_backbone(root / START), root)
    load_weights(writer, folder)
    return writer.eval()
