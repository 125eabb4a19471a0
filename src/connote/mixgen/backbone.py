"""The BART that all variants start from, cut down to some of its layers and words."""

import json
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from tokenizers import Tokenizer
from transformers import AutoModel, AutoTokenizer

from connote.core.paths import TOKENIZER_FILE
from connote.networks.pretrained import LOADING, own_tokenizer
from connote.networks.tensors import kept_layers

_DESCRIPTION_FILE = "backbone.json"


class BartBackbone(NamedTuple):
    bart: Any
    tokenizer: Tokenizer
    written_ids: list[int]
    """The tokens that the decoder can generate. The encoder reads all."""
    frozen_layers: int | None
    """The encoder's lowest. The embeddings are frozen with them, even with none."""

    def freeze(self) -> None:
        if self.frozen_layers is not None:
            encoder = self.bart.encoder
            below = [self.bart.shared, encoder.embed_positions, encoder.layernorm_embedding]
            for part in (*below, *encoder.layers[: self.frozen_layers]):
                part.requires_grad_(False)

    def save(self, folder: Path) -> None:
        """Leaves the model in half precision."""
        self.bart.half().save_pretrained(folder)
        (folder / "model.safetensors").chmod(0o644)
        self.tokenizer.save(str(folder / TOKENIZER_FILE), pretty=False)
        description = {"written_ids": self.written_ids, "frozen_layers": self.frozen_layers}
        (folder / _DESCRIPTION_FILE).write_text(json.dumps(description))


def load_backbone(folder: Path) -> BartBackbone:
    return BartBackbone(
        AutoModel.from_pretrained(folder, **LOADING),
        Tokenizer.from_file(str(folder / TOKENIZER_FILE)),
        **json.loads((folder / _DESCRIPTION_FILE).read_text()),
    )


def cut_bart(
    name: str,
    answers: Iterable[str],
    *,
    encoder_layers: Sequence[int] | None = None,
    decoder_layers: Sequence[int] | None = None,
    min_count: int = 0,
    frozen_layers: int | None = None,
    inner_dropout: bool = True,
) -> BartBackbone:
    dropouts = {} if inner_dropout else {"attention_dropout": 0.0, "activation_dropout": 0.0}
    bart = AutoModel.from_pretrained(name, **LOADING, **dropouts)
    bart.encoder.layers = kept_layers(bart.encoder.layers, encoder_layers)
    bart.decoder.layers = kept_layers(bart.decoder.layers, decoder_layers)
    bart.config.encoder_layers = len(bart.encoder.layers)
    bart.config.decoder_layers = len(bart.decoder.layers)
    tokenizer = own_tokenizer(AutoTokenizer.from_pretrained(name))
    written = frequent_ids(tokenizer, answers, min_count) | {bart.config.eos_token_id}
    return BartBackbone(bart, tokenizer, sorted(written), frozen_layers)


def phrase_ids(tokenizer: Tokenizer, phrase: str) -> list[int]:
    """With a space in front, so that the first word is spelt as it is inside a sentence."""
    return tokenizer.encode(f" {phrase}", add_special_tokens=False).ids if phrase else []


def frequent_ids(tokenizer: Tokenizer, phrases: Iterable[str], min_count: int) -> set[int]:
    counts = Counter(token for phrase in phrases for token in phrase_ids(tokenizer, phrase))
    return {token for token in range(tokenizer.get_vocab_size()) if counts[token] >= min_count}
