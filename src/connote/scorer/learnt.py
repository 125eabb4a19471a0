"""Which posts a model learnt from, so that no comparison tests it on them.

Only short hashes are kept, from which no post can be read.
"""

from collections.abc import Iterable
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from connote.core.hashing import hash_text
from connote.text.cleaning import duplicate_key

_FILE = "learnt.npz"
_HEX_DIGITS = 10  # among a million hashes, one new post in a million is taken for a learnt one

Hashes = NDArray[np.int64]


def post_hashes(posts: Iterable[str]) -> Hashes:
    hashes = (int(hash_text(duplicate_key(post))[:_HEX_DIGITS], 16) for post in posts)
    return np.fromiter(hashes, np.int64)


def save_hashes(hashes: Hashes, folder: Path) -> None:
    """They must be sorted. The steps between them compress better than they do."""
    np.savez_compressed(folder / _FILE, steps=np.diff(hashes, prepend=0))


def stored_hashes(folder: Path) -> Hashes:
    """Empty for a model that does not say, such as one in a bundle of format 1."""
    if not (folder / _FILE).exists():
        return post_hashes([])
    with np.load(folder / _FILE) as stored:
        return np.cumsum(stored["steps"])


def is_new(posts: Iterable[str], *folders: Path) -> NDArray[np.bool_]:
    """For each post, whether none of the models in these folders learnt from it."""
    return ~np.isin(post_hashes(posts), np.concatenate(list(map(stored_hashes, folders))))
