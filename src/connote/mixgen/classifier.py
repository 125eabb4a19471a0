"""A BERT-like encoder with yes-or-no outputs: the paper's experts."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from tokenizers import Encoding, Tokenizer
from torch import Tensor, nn
from torch.nn import functional
from transformers import AutoModel, AutoTokenizer

from connote.networks.pretrained import (
    LOADING,
    blank_network,
    load_weights,
    own_tokenizer,
    save_network,
)
from connote.networks.tensors import Loss, device_of, filled, in_batches, masked_mean, padded

_DESCRIPTION_FILE = "classifier.json"

ClassifierExample = tuple[list[int], NDArray[Any]]


class TokenAttention(NamedTuple):
    spans: NDArray[Any]
    """[tokens, 2]: the characters that each token covers."""
    weights: NDArray[Any]
    """[tokens, heads]: the last layer's attention to each token, averaged over real queries."""


class EncoderClassifier(nn.Module):
    def __init__(self, encoder: Any, tokenizer: Tokenizer, outputs: int, max_tokens: int) -> None:
        super().__init__()
        self.encoder = encoder
        self.head = nn.Linear(encoder.config.hidden_size, outputs)
        self.tokenizer = tokenizer
        self.tokenizer.enable_truncation(max_tokens)
        self._description = {"outputs": outputs, "max_tokens": max_tokens}

    def ids(self, texts: Sequence[str]) -> list[list[int]]:
        return [self.tokenizer.encode(text).ids for text in texts]

    def collate(self, examples: list[ClassifierExample]) -> dict[str, Tensor]:
        ids, labels = zip(*examples, strict=True)
        return self._inputs(ids) | {"labels": torch.tensor(np.array(labels, np.float32))}

    def forward(self, input_ids: Tensor, attention_mask: Tensor, labels: Tensor) -> Loss:
        """A label that is NaN costs nothing."""
        logits = self.head(self._pooled(input_ids, attention_mask)).float()
        losses = functional.binary_cross_entropy_with_logits(
            logits, labels.nan_to_num(), ~labels.isnan() * 1.0, reduction="sum"
        )
        return Loss(losses / len(labels))

    def embeddings(self, texts: Sequence[str]) -> Tensor:
        ids = self.ids(texts)
        rows = in_batches(
            lambda batch: list(self._pooled(**self._inputs(batch))), ids, list(map(len, ids))
        )
        return torch.stack(rows) if rows else self.head.weight[:0].detach()

    @torch.no_grad()
    def logits(self, texts: Sequence[str]) -> NDArray[Any]:
        return self.head(self.embeddings(texts)).float().cpu().numpy()

    def attentions(self, texts: Sequence[str]) -> list[TokenAttention]:
        encodings = [self.tokenizer.encode(text) for text in texts]
        return in_batches(self._attentions, encodings, list(map(len, encodings)))

    def save(self, folder: Path) -> None:
        save_network(self, self.encoder.config, self.tokenizer, folder)
        (folder / _DESCRIPTION_FILE).write_text(json.dumps(self._description))

    def _inputs(self, ids: Sequence[list[int]]) -> dict[str, Tensor]:
        device, pad = device_of(self), self.encoder.config.pad_token_id
        return {"input_ids": padded(ids, pad).to(device), "attention_mask": filled(ids).to(device)}

    def _pooled(self, input_ids: Tensor, attention_mask: Tensor) -> Tensor:
        states = self.encoder(input_ids, attention_mask=attention_mask).last_hidden_state
        return masked_mean(states, attention_mask)

    def _attentions(self, encodings: list[Encoding]) -> list[TokenAttention]:
        inputs = self._inputs([encoding.ids for encoding in encodings])
        last = self.encoder(**inputs, output_attentions=True).attentions[-1].float().cpu().numpy()
        return [
            TokenAttention(np.array(each.offsets), heads[:, : len(each), : len(each)].mean(1).T)
            for each, heads in zip(encodings, last, strict=True)
        ]


def start_classifier(
    backbone: str, outputs: int, max_tokens: int, frozen_layers: int | None = None
) -> EncoderClassifier:
    """Frozen layers are the lowest. The embeddings are frozen with them, even with none."""
    encoder = AutoModel.from_pretrained(backbone, attention_probs_dropout_prob=0.0, **LOADING)
    if frozen_layers is not None:
        for part in (encoder.embeddings, *encoder.encoder.layer[:frozen_layers]):
            part.requires_grad_(False)
    tokenizer = own_tokenizer(AutoTokenizer.from_pretrained(backbone))
    return EncoderClassifier(encoder, tokenizer, outputs, max_tokens)


def load_classifier(folder: Path) -> EncoderClassifier:
    description = json.loads((folder / _DESCRIPTION_FILE).read_text())
    classifier = EncoderClassifier(*blank_network(AutoModel, folder), **description)
    load_weights(classifier, folder)
    return classifier.eval()
