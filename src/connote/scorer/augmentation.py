"""Augmenting the training posts, so that the student can learn more of what the teacher knows.

A rewrite may change what a post means, so the teacher labels it. A disguise does not, so it keeps
the labels of the posts that it was made from.
"""

import math
import string
from collections import Counter
from collections.abc import Callable
from itertools import accumulate
from random import Random
from typing import NamedTuple

import numpy as np
import pandas as pd

from connote.knowledge.matcher import Match, Matcher
from connote.knowledge.snapshot import Snapshot
from connote.scorer.examples import Examples
from connote.scorer.outputs import OUTPUTS
from connote.scorer.runtime import ScorerInput, to_input
from connote.scorer.settings import DistillationSettings
from connote.text.sentences import PASSAGE_WORDS, sentence_ranges

_SHORT_POST_WORDS = 36
_LOOK_ALIKES = {"a": "4@", "e": "3", "i": "1!", "o": "0", "s": "5$", "t": "7", "u": "*v", "l": "1"}


class Augmented(NamedTuple):
    rewritten: list[ScorerInput]
    disguised: list[ScorerInput]
    origins: list[list[int]]
    """For each disguise, its sources among the examples and then the rewrites, the main first."""


def repeat_corpora(posts: pd.DataFrame, repeats: dict[str, float], seed: int) -> pd.DataFrame:
    """Each post as often as its corpus says. A fraction is the chance of one more copy."""
    wanted = posts.corpus.map(repeats).fillna(1).to_numpy()
    copies = (wanted + np.random.default_rng(seed).random(len(posts))).astype(int)
    return posts.iloc[np.arange(len(posts)).repeat(copies)]


def augment(examples: Examples, snapshot: Snapshot, settings: DistillationSettings) -> Augmented:
    random, matcher = Random(settings.seed), Matcher(snapshot)

    def times(share: float) -> range:
        return range(round(share * len(examples)))

    rewriter = _Rewriter([each.text for each in examples.inputs], snapshot, matcher, random)
    ways: list[tuple[Callable[[], str], float]] = [(rewriter.shorten, settings.shortened)]
    if rewriter.mentions:
        ways += [(rewriter.swap, settings.swapped), (rewriter.splice, settings.spliced)]
    texts = dict.fromkeys(way() for way, share in ways for _ in times(share))
    rewritten = [to_input(text, matcher) for text in texts]

    pool = examples.inputs + rewritten
    short = [row for row, each in enumerate(pool) if _is_short(each.text)] or range(len(pool))
    made: list[tuple[ScorerInput, list[int]]] = []
    for _ in times(settings.misspelt):
        row = random.choice(short)
        made.append((to_input(misspell(pool[row].text, random), matcher), [row]))
    for _ in times(settings.renamed) if rewriter.mentions else ():
        row, text = rewriter.rename()
        made.append((ScorerInput(text, pool[row].slots), [row]))
    harmless = np.flatnonzero(
        (examples.weights[:, OUTPUTS.offensive] > 0)
        & (examples.labels[:, [OUTPUTS.offensive, OUTPUTS.hateful]].max(1) < 0.1)
    ).tolist()
    for _ in times(settings.surrounded) if harmless else ():
        rows = [random.choice(short), *random.choices(harmless, k=random.randint(1, 3))]
        while len(rows) > 1 and sum(len(pool[row].text.split()) for row in rows) > PASSAGE_WORDS:
            rows.pop()
        text = " ".join(pool[row].text for row in random.sample(rows, len(rows)))
        made.append(
            (ScorerInput(text, sorted({slot for row in rows for slot in pool[row].slots})), rows)
        )
    return Augmented(rewritten, [each for each, _ in made], [rows for _, rows in made])


def misspell(text: str, random: Random) -> str:
    """Spoil one or two of the longer words, as people do by accident or to dodge a filter."""
    words = text.split()
    long = [index for index, word in enumerate(words) if len(word) > 3]
    for index in random.sample(long, min(len(long), random.choice((1, 1, 2)))):
        word = words[index]
        at = random.randrange(1, len(word) - 1)
        head, letter, tail = word[:at], word[at], word[at + 1 :]
        words[index] = random.choice(
            (
                head + tail,
                head + tail[0] + letter + tail[1:],
                head + letter * random.randint(2, 4) + tail,
                head + random.choice("*.- ") + letter + tail,
                head + "*" + tail,
                random.choice("  .-").join(word),
                "".join(random.choice(each + _LOOK_ALIKES.get(each, "")) for each in word),
                "".join(random.choice(_LOOK_ALIKES.get(each, each)) for each in word),
                word + "\0",
                "\0" + word,
            )
        )
    return " ".join(words).replace("\0 ", "").replace(" \0", "").replace("\0", "")


class _Rewriter:
    def __init__(
        self, texts: list[str], snapshot: Snapshot, matcher: Matcher, random: Random
    ) -> None:
        self._texts, self._random = texts, random
        self.mentions: list[tuple[int, Match]] = [
            (row, match)
            for row, text in enumerate(texts)
            if _is_short(text)
            for match in matcher.find(text)
            if not match.ambiguous
        ]
        seen = Counter(texts[row][match.start : match.end].lower() for row, match in self.mentions)
        seen.update(name for entity in snapshot.entities for name in entity.names[:2])
        self._names = {}
        for plural in (False, True):
            names = [name for name in seen if _is_plural(name) == plural] or list(seen)
            # The square root lets rare names in without drowning the common ones.
            self._names[plural] = names, list(accumulate(math.sqrt(seen[name]) for name in names))

    def swap(self) -> str:
        """The same words about another group."""
        _, before, name, after = self._around_mention()
        names, weights = self._names[_is_plural(name)]
        return before + self._random.choices(names, cum_weights=weights)[0] + after

    def splice(self) -> str:
        """The start of one post, and what another goes on to say after naming a group."""
        _, before, name, _ = self._around_mention()
        return before + name + self._around_mention()[3]

    def shorten(self) -> str:
        """One sentence of a post, or a run of its words."""
        text = self._random.choice(self._texts)
        sentences = sentence_ranges(text, 0, len(text))
        if len(sentences) > 1:
            return text[slice(*self._random.choice(sentences))]
        words = text.split()
        size = self._random.randint(1, max(1, len(words) - 1))
        first = self._random.randint(0, max(0, len(words) - size))
        return " ".join(words[first : first + size])

    def rename(self) -> tuple[int, str]:
        """A name that means nothing to the encoder, so that the entity's weight must carry it."""
        row, before, name, after = self._around_mention()
        letters = self._random.choices(string.ascii_lowercase + "aeiou" * 3, k=6)
        return row, before + "".join(letters) + "s" * _is_plural(name) + after

    def _around_mention(self) -> tuple[int, str, str, str]:
        row, match = self._random.choice(self.mentions)
        text = self._texts[row]
        return row, text[: match.start], text[match.start : match.end], text[match.end :]


def _is_short(text: str) -> bool:
    return text.count(" ") < _SHORT_POST_WORDS


def _is_plural(name: str) -> bool:
    return name.lower().endswith(("s", "men", "people"))
