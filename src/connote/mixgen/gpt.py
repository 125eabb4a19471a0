"""The GPT baselines. They continue a post with four labels, the group and the statement."""

import json
import math
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import torch
from tokenizers import Tokenizer
from torch import Tensor, nn
from torch.nn import functional
from transformers import AutoModelForCausalLM, AutoTokenizer, GenerationConfig

from connote.core.labels import FLAG_THRESHOLD
from connote.mixgen.backbone import frequent_ids, phrase_ids
from connote.mixgen.config import TARGET_TOKENS, Answer, Candidates, ExpertLabel, GeneratorConfig
from connote.networks.arrays import batches_of_equal_length
from connote.networks.pretrained import (
    LOADING,
    blank_network,
    load_weights,
    own_tokenizer,
    save_network,
)
from connote.networks.tensors import IGNORED, Loss, device_of, in_batches, kept_layers, padded

GPT_KINDS = ("gpt", "gpt2")
LABELS: tuple[ExpertLabel, ...] = ("lewd", "offensive", "intent", "group")

_BEGIN, _BETWEEN, _END = "[STR]", "[SEP]", "[END]"
_ANSWERS = {"Y": "yes", "N": "no", "?": "maybe"}
# Each new token starts from the mean embedding of some words, which spares many steps.
_MARKS = {_BEGIN: ":", _BETWEEN: "-", _END: "."} | {
    f"[{label}{mark}]": f"{label} {word}" for label in LABELS for mark, word in _ANSWERS.items()
}
_STATED_LABELS = {"lewd": 0.0, "offensive": 1.0, "intent": 1.0, "group": 1.0}
_WRITTEN_FILE = "written_ids.json"


class GptExample(NamedTuple):
    ids: list[int]
    labels: list[int]

    @property
    def length(self) -> int:
        return len(self.ids)


class _PartialHead(nn.Module):
    """An output layer over some of the tokens. The others can be read but not generated."""

    ids: Tensor

    def __init__(self, embeddings: Tensor, ids: list[int]) -> None:
        super().__init__()
        self.rows = nn.Parameter(embeddings[ids].detach().clone())
        self.register_buffer("ids", torch.tensor(ids), persistent=False)
        self._size = len(embeddings)

    def forward(self, states: Tensor) -> Tensor:
        """Only the last position's logits, which is all that decoding reads."""
        logits = functional.linear(states[:, -1:], self.rows)
        spread = logits.new_full((len(logits), 1, self._size), -torch.inf)
        return spread.index_copy_(2, self.ids, logits)


class GptGenerator(nn.Module):
    def __init__(
        self, config: GeneratorConfig, gpt: Any, tokenizer: Tokenizer, written: list[int]
    ) -> None:
        super().__init__()
        self.config = config
        self.gpt = gpt
        self.gpt.lm_head = _PartialHead(gpt.get_input_embeddings().weight, written)
        self._tokenizer = tokenizer
        self._places = {token: place for place, token in enumerate(written)}
        self._marks = _mark_ids(tokenizer)

    def example(self, text: str, labels: Mapping[str, float], answer: Answer) -> GptExample:
        """The loss falls on the continuation, except on labels that are unknown."""
        statement, target = (phrase_ids(self._tokenizer, each) for each in answer)
        between, end = self._marks[_BETWEEN], self._marks[_END]
        prompt = self._prompt(text)
        rest = [*self._label_ids(labels), between, *target[:TARGET_TOKENS], between]
        rest += [*statement[: self.config.decoding.max_tokens], end]
        places = [self._places.get(token, IGNORED) for token in rest]
        if statement and not target:
            places[len(LABELS) + 1] = IGNORED  # the group is unknown, not absent
        return GptExample(prompt + rest[:-1], [IGNORED] * (len(prompt) - 1) + places)

    def collate(self, examples: list[GptExample]) -> dict[str, Tensor]:
        ids, labels = zip(*examples, strict=True)
        return {"ids": padded(ids, self._marks[_END]), "labels": padded(labels, IGNORED)}

    def forward(self, ids: Tensor, labels: Tensor) -> Loss:
        # Padding comes last, where causal attention hides it.
        states = self.gpt.transformer(ids, use_cache=False).last_hidden_state
        logits = functional.linear(states[labels != IGNORED], self.gpt.lm_head.rows)
        return Loss(functional.cross_entropy(logits.float(), labels[labels != IGNORED]))

    def label(self, texts: Sequence[str]) -> list[dict[str, bool]]:
        generated = self._continue([self._prompt(text) for text in texts], len(LABELS))
        return [{label: self._marks[f"[{label}Y]"] in ids for label in LABELS} for ids in generated]

    def generate(self, texts: Sequence[str]) -> list[Candidates]:
        """If the scorer abstains for it, it gets the usual labels of a post with a statement."""
        told = self._label_ids(_STATED_LABELS) if self.config.abstention == "scorer" else []
        limit = len(LABELS) - len(told) + TARGET_TOKENS + self.config.decoding.max_tokens + 3
        generated = self._continue([self._prompt(text) + told for text in texts], limit)
        return list(map(self._parse, generated))

    def save(self, folder: Path) -> None:
        save_network(self, self.gpt.config, self._tokenizer, folder)
        (folder / _WRITTEN_FILE).write_text(json.dumps(list(self._places)))
        self.config.save(folder)

    def _prompt(self, text: str) -> list[int]:
        return [*phrase_ids(self._tokenizer, text)[: self.config.post_tokens], self._marks[_BEGIN]]

    def _label_ids(self, labels: Mapping[str, float]) -> list[int]:
        values = {label: labels.get(label, math.nan) for label in LABELS}
        marks = {
            name: "?" if math.isnan(v) else "NY"[int(v >= FLAG_THRESHOLD)]
            for name, v in values.items()
        }
        return [self._marks[f"[{label}{mark}]"] for label, mark in marks.items()]

    def _continue(self, prompts: list[list[int]], limit: int) -> list[list[int]]:
        """Greedily. Only prompts of one length share a batch, since GPT cannot skip padding."""
        between, end = self._marks[_BETWEEN], self._marks[_END]
        greedy = GenerationConfig(max_new_tokens=limit, eos_token_id=end, pad_token_id=end)
        if self.config.abstention == "scorer":  # it is asked only when it must explain
            greedy.bad_words_ids = [[between, between], [between, end]]

        def run(batch: list[list[int]]) -> list[list[int]]:
            ids = torch.tensor(batch, device=device_of(self))
            generated = self.gpt.generate(ids, greedy, attention_mask=torch.ones_like(ids))
            return generated[:, ids.shape[1] :].tolist()

        return in_batches(run, prompts, list(map(len, prompts)), batches=batches_of_equal_length)

    def _parse(self, ids: list[int]) -> Candidates:
        """Output that is not in the learnt form counts as abstaining."""
        between, end = self._marks[_BETWEEN], self._marks[_END]
        ids = ids[: ids.index(end)] if end in ids else []
        cuts = [index for index, token in enumerate(ids) if token == between]
        if len(cuts) != 2:
            return Candidates()
        target, statement = (
            self._tokenizer.decode(part).strip()
            for part in (ids[cuts[0] : cuts[1]], ids[cuts[1] :])
        )
        return Candidates(statement, target, 1.0, [statement], [1.0]) if statement else Candidates()


def start_gpt(
    config: GeneratorConfig,
    name: str,
    answers: Iterable[str],
    layers: Sequence[int] | None,
    min_count: int,
) -> GptGenerator:
    """With a reduced vocabulary, the input embeddings are frozen."""
    gpt = AutoModelForCausalLM.from_pretrained(name, **LOADING)
    gpt.transformer.h = kept_layers(gpt.transformer.h, layers)
    for index, block in enumerate(gpt.transformer.h):
        block.attn.layer_idx = index  # its place in the cache
    gpt.config.n_layer, gpt.config.tie_word_embeddings = len(gpt.transformer.h), False
    tokenizer = own_tokenizer(AutoTokenizer.from_pretrained(name))
    written = frequent_ids(tokenizer, answers, min_count)
    tokenizer.add_special_tokens(list(_MARKS))
    written |= {token for mark, token in _mark_ids(tokenizer).items() if "?" not in mark}

    known = gpt.get_input_embeddings().weight.detach()
    new = torch.stack([known[phrase_ids(tokenizer, words)].mean(0) for words in _MARKS.values()])
    rows = torch.cat([known[: tokenizer.get_vocab_size() - len(_MARKS)], new])
    gpt.set_input_embeddings(nn.Embedding.from_pretrained(rows, freeze=min_count > 0))
    gpt.config.vocab_size = len(rows)
    return GptGenerator(config, gpt, tokenizer, sorted(written))


def load_gpt(config: GeneratorConfig, folder: Path) -> GptGenerator:
    generator = GptGenerator(
        config,
        *blank_network(AutoModelForCausalLM, folder),
        json.loads((folder / _WRITTEN_FILE).read_text()),
    )
    load_weights(generator, folder)
    return generator.eval()


def _mark_ids(tokenizer: Tokenizer) -> dict[str, int]:
    return {mark: tokenizer.encode(mark, add_special_tokens=False).ids[0] for mark in _MARKS}
