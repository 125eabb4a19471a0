"""Seeded splits that a post keeps when its corpus grows, and the removal of leaks."""

import numpy as np
import pandas as pd

from connote.core.hashing import hash_text


def lots(keys: pd.Series, *seed: object) -> pd.Series:
    """A number in [0, 1) that depends only on the key and the seed."""
    return keys.map(lambda key: int(hash_text(*seed, key)[:13], 16) / 16**13).astype(float)


def draw_splits(keys: pd.Series, held_out: float, seed: int) -> pd.Series:
    """`held_out` is the share of dev, and also that of test."""
    lot = lots(keys, seed)
    # Opposite ends, so that corpora with different shares never disagree between dev and test.
    splits = np.select([lot < held_out, lot >= 1 - held_out], ["test", "dev"], "train")
    return pd.Series(splits, index=keys.index)


def leaking(splits: pd.Series, keys: pd.Series) -> pd.Series:
    """Training posts that any corpus holds out, and dev posts that any corpus tests on."""
    in_test = keys.isin(keys[splits == "test"])
    in_dev = keys.isin(keys[splits == "dev"])
    return ((splits == "train") & (in_dev | in_test)) | ((splits == "dev") & in_test)
