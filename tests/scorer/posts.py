"""Tables of posts for the scorer's tests."""

import numpy as np
import pandas as pd

from connote.corpora.posts import LABELS, LISTS


def table(*rows):
    blank = dict.fromkeys(LABELS, np.nan) | dict.fromkeys((*LISTS, "spans", "kind"))
    blank |= {"corpus": "c", "language": "en"}
    return pd.DataFrame([blank | {"id": str(n)} | row for n, row in enumerate(rows)])


def abusive(text, *words):
    spans = [(text.index(word), text.index(word) + len(word)) for word in words]
    return {"text": text, "offensive": 1, "insult": 1, "spans": spans}


def harmless(text):
    return {"text": text, "offensive": 0, "hateful": 0, "statements": []}
