"""Starting a multi-task model from a pretrained encoder."""

import unicodedata
from collections.abc import Sequence
from typing import Any

import torch
from transformers import AutoModel, AutoTokenizer

from connote.knowledge.snapshot import Snapshot
from connote.models.multitask.network import MultiTaskModel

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
