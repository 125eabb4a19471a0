"""Behavioural checks: whether a verdict survives a rewriting that leaves the meaning alone."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from connote.core.hashing import hash_text
from connote.core.labels import FLAG_THRESHOLD
from connote.core.results import Analysis
from connote.corpora.rated import SYNTHETIC
from connote.text.disguises import DECORATIONS, MARKUP, MISSPELLINGS, ODD_LETTERS, Disguise

Analyze = Callable[..., list[Analysis]]
"""`Analyzer.analyze`, which lies above this package."""

COMMUNITY, NAMED = "community", "named"
"""The kinds of our own dev posts that are hard forum posts, and harmless sentences with a name."""

CLASSES = ("abusive", "harmless")
GATE_POSTS = 500
"""Of each class. docs/registry.md says why."""

_CLEARLY_HARMLESS, _CLEARLY_ABUSIVE = 0.2, 0.8
_POST_WORDS, _SENTENCE_WORDS = (3, 25), (4, 12)
_FEW, _MANY = 4, 40
_AMONG_FEW, _AMONG_MANY = (f"among {count} sentences" for count in (_FEW, _MANY))
# With these numbers the report costs about as much as scoring this many short posts.
_FULL_SIZE = 15_000
_CANDIDATES, _POSTS_PER_KIND, _LONG_POSTS = 300, 150, 60
_SEED = 1


class Behaviour(NamedTuple):
    survival: pd.DataFrame
    """A row for each kind of rewriting: each class's posts, and the share that keep the verdict."""
    long_posts: int
    long_flagged: float
    """The share of those posts, made only of clearly harmless sentences, that are flagged."""


def check_behaviour(analyze: Analyze, dev: pd.DataFrame) -> Behaviour:
    """On the posts that this model clearly gets right as written. Fewer dev posts, fewer checks."""

    def scaled(count: int) -> int:
        return math.ceil(count * min(1, len(dev) / _FULL_SIZE))

    def clear(texts: list[str], abusive: bool) -> list[str]:
        texts = texts[: scaled(_CANDIDATES)]
        scores = _scores(analyze, texts)
        kept = scores >= _CLEARLY_ABUSIVE if abusive else scores <= _CLEARLY_HARMLESS
        return [texts[at] for at in np.flatnonzero(kept)]

    abusive, harmless, sentences = _by_label(dev)
    classes = {True: clear(abusive, True), False: clear(harmless, False)}
    sentences = clear(sentences, False)
    families = {
        "markup": MARKUP,
        "odd letters": ODD_LETTERS,
        "misspellings": MISSPELLINGS,
        "decorations": DECORATIONS,
        "company": _company(sentences) if sentences else {},
    }
    rows = []
    for family, kinds in families.items():
        for kind, rewrite in kinds.items():
            random, size = Random(kind), _LONG_POSTS if kind == _AMONG_MANY else _POSTS_PER_KIND
            row: list[object] = [family, kind]
            for is_abusive, texts in classes.items():
                chosen = random.sample(texts, min(len(texts), scaled(size)))
                # A rewriting that found nothing to change would pass for one that was survived.
                changed = [new for text in chosen if (new := rewrite(text, random)) != text]
                row += [len(changed), _share_right(analyze, changed, is_abusive)]
            rows.append(row)
    columns = [column for name in CLASSES for column in (f"{name} posts", name)]
    random, count = Random(_SEED), scaled(_LONG_POSTS) if sentences else 0
    long = [" ".join(random.choices(sentences, k=_MANY)) for _ in range(count)]
    survival = pd.DataFrame(rows, columns=["family", "kind", *columns])
    return Behaviour(survival, count, _share_right(analyze, long, abusive=True))


def survival_figures(analyze: Analyze, dev: pd.DataFrame) -> dict[str, pd.Series]:
    """For each family that has enough posts: whether each post's verdict is right when rewritten.

    A post's place and rewriting follow from its text, so every model is measured on the same texts.
    """
    *classes, sentences = (sorted(set(each), key=hash_text)[:GATE_POSTS] for each in _by_label(dev))
    if min(map(len, classes)) < GATE_POSTS:
        return {}
    families = {
        "markup": [*MARKUP.values(), *ODD_LETTERS.values()],
        "misspellings": list(MISSPELLINGS.values()),
    }
    if len(sentences) == GATE_POSTS:
        few, many = _company(sentences).values()
        families["company"] = [*[few] * 9, many]  # the long posts are costly
    posts, abusive = [*classes[0], *classes[1]], np.repeat([True, False], GATE_POSTS)
    figures = {}
    for family, kinds in families.items():
        rewritten = [Random(text).choice(kinds)(text, Random(family + text)) for text in posts]
        right = _is_right(_scores(analyze, rewritten), abusive)
        figures[family] = pd.Series(right, list(map(hash_text, abusive, posts)))
    return figures


def of_kind(posts: pd.DataFrame, kind: str) -> pd.Series:
    return (posts.corpus == SYNTHETIC) & (posts.kind == kind)


def _by_label(dev: pd.DataFrame) -> tuple[list[str], list[str], list[str]]:
    """Short abusive posts, short harmless posts and harmless sentences, in a seeded order."""
    natural = dev[(dev.corpus != SYNTHETIC) | of_kind(dev, COMMUNITY)]
    posts = natural.sample(frac=1, random_state=_SEED)
    text, words = posts.text, posts.text.str.count(r"\S+")
    # A quotation stops being one when something is put before it.
    short = words.between(*_POST_WORDS) & ~text.str.contains(r"\n|^\s*(?:>|&gt;)")
    harmless = short & (posts.offensive <= _CLEARLY_HARMLESS)
    sentence = words.between(*_SENTENCE_WORDS) & text.str.fullmatch(r"[A-Z][^.!?]*[.!?]")
    return (
        text[short & (posts.offensive >= _CLEARLY_ABUSIVE)].tolist(),
        text[harmless & ~sentence].tolist(),
        text[harmless & sentence].tolist(),
    )


def _company(sentences: Sequence[str]) -> dict[str, Disguise]:
    def among(count: int, text: str, random: Random) -> str:
        parts = random.choices(sentences, k=count)
        parts.insert(random.randint(0, count), text + "." * text[-1].isalnum())
        return " ".join(parts)

    return {_AMONG_FEW: partial(among, _FEW), _AMONG_MANY: partial(among, _MANY)}


def _share_right(analyze: Analyze, texts: list[str], abusive: bool) -> float:
    return float(_is_right(_scores(analyze, texts), abusive).mean()) if texts else math.nan


def _is_right(scores: NDArray[np.float64], abusive: bool | NDArray[np.bool_]) -> NDArray[np.bool_]:
    return np.where(abusive, scores >= FLAG_THRESHOLD, scores < FLAG_THRESHOLD)


def _scores(analyze: Analyze, texts: list[str]) -> NDArray[np.float64]:
    """A refusal is NaN, which is on neither side of any threshold."""
    analyses = analyze(texts, explain=False, highlight=False)
    return np.array([each.scores["offensive"] if each.scores else math.nan for each in analyses])
