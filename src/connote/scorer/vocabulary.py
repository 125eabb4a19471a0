"""Fitting a pretrained encoder's tokens to posts: fewer for other languages, and more for emoji."""

import json
import unicodedata
from collections import Counter
from collections.abc import Iterable
from typing import Any

import torch
import wordfreq
from tokenizers import Regex, Tokenizer, normalizers, pre_tokenizers
from torch import Tensor

from connote.core.errors import SettingsError

_EMOJI_BLOCKS = (range(0x2600, 0x27C0), range(0x1F1E6, 0x1F650), range(0x1F680, 0x1F700),
                 range(0x1F90C, 0x1FA00), range(0x1FA70, 0x1FB00))  # fmt: skip
_EMOJI = [chr(code) for block in _EMOJI_BLOCKS for code in block]
# SentencePiece knows a whole word only after a space, and would spell out one after a quote mark.
_BEFORE_A_WORD = r'^[^\w@$]+(?=\p{L})|[.,!?:;/("]+(?=\p{L}{2})'
_COUNTED_WORDS = 100_000
_FIRST_NON_LATIN = "\u0250"


def cut_vocabulary(
    tokenizer: Tokenizer, encoder: Any, languages: Iterable[str], size: int
) -> Tokenizer:
    """The pieces that these languages use most, in lower case.

    Most of a multilingual encoder's weights are the embeddings of other languages.
    """
    stored = json.loads(tokenizer.to_str())
    if stored["model"]["type"] != "Unigram":
        raise SettingsError("only a SentencePiece vocabulary, such as XLM-R's, can be cut")
    pieces = stored["model"]["vocab"]
    uses: Counter[int] = Counter()
    for language in languages:
        for word in wordfreq.top_n_list(language, _COUNTED_WORDS):
            frequency = wordfreq.word_frequency(word, language)
            # After a hyphen, a word is split in another way.
            for text, share in ((word, 1), (f"-{word}", 0.02)):
                uses.update(dict.fromkeys(tokenizer.encode(text).ids, share * frequency))
    special = range(stored["model"]["unk_id"] + 1)
    basic = (row for row, (piece, _) in enumerate(pieces) if _is_basic(piece.removeprefix("▁")))
    kept = sorted(list(dict.fromkeys([*special, *basic, *dict(uses.most_common())]))[:size])
    stored["model"]["vocab"] = [pieces[row] for row in kept]
    stored["added_tokens"] = [each for each in stored["added_tokens"] if each["id"] in special]
    _set_embeddings(encoder, encoder.get_input_embeddings().weight[kept])
    cut = Tokenizer.from_str(json.dumps(stored))
    cut.normalizer = normalizers.Sequence([normalizers.NFKC(), normalizers.Lowercase()])
    cut.pre_tokenizer = pre_tokenizers.Sequence(
        [
            pre_tokenizers.WhitespaceSplit(),
            pre_tokenizers.Split(Regex(_BEFORE_A_WORD), "merged_with_previous"),
            pre_tokenizers.Metaspace(),
        ]
    )
    return cut


def _is_basic(piece: str) -> bool:
    """What lists of words lack: single letters, short numbers, punctuation and emoji."""
    if len(piece) <= 1:
        return piece == piece.lower() and (
            piece < _FIRST_NON_LATIN or piece in [*_EMOJI, *"–—’“”„€"]
        )
    return (
        piece.isascii()
        and piece.lower() == piece.upper()
        and len(piece) <= 3 - any(map(str.isdigit, piece))
    )


def add_emoji(tokenizer: Tokenizer, encoder: Any) -> None:
    """Each emoji that the tokenizer lacks becomes a token, starting from its Unicode name."""
    unknown = tokenizer.encode("\U00013000", add_special_tokens=False).ids[-1]  # a hieroglyph
    names = {
        emoji: tokenizer.encode(unicodedata.name(emoji).lower(), add_special_tokens=False).ids
        for emoji in _EMOJI
        if unicodedata.name(emoji, "") and unknown in tokenizer.encode(emoji).ids
    }
    known = encoder.get_input_embeddings().weight[: tokenizer.get_vocab_size()]
    tokenizer.add_tokens(list(names))
    _set_embeddings(encoder, torch.vstack([known, *(known[ids].mean(0) for ids in names.values())]))


def _set_embeddings(encoder: Any, rows: Tensor) -> None:
    rows = rows.detach().clone()
    encoder.resize_token_embeddings(len(rows), mean_resizing=False).weight.data.copy_(rows)
