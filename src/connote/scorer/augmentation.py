"""Further training posts, made from those that we have.

Each way is used on harmless and abusive posts alike, or it would itself become a sign of abuse.
"""

import math
import re
from collections import Counter
from collections.abc import Callable
from functools import partial
from itertools import accumulate
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
import pandas as pd
from ruamel.yaml import YAML

from connote.core.labels import FLAG_THRESHOLD, GROUPS, SCORES
from connote.corpora.posts import LISTS
from connote.corpora.rated import SYNTHETIC, is_natural
from connote.knowledge.matcher import Match, Matcher
from connote.knowledge.people import is_plural
from connote.knowledge.snapshot import Snapshot
from connote.networks.processes import in_chunks
from connote.scorer.settings import AugmentationSettings, DistillationSettings
from connote.text.disguises import DECORATIONS, MISSPELLINGS
from connote.text.sentences import PASSAGE_WORDS, passage_ranges, sentence_ranges

Post = dict[str, Any]

_SHORT_POST_WORDS = 30
_CLEARLY_HARMLESS, _CLEARLY_ABUSIVE = 0.1, 0.8
_MOST_COMPANY = 6
# Plain text undoes all other disguises, so the encoder never meets them.
_DISGUISES = [*MISSPELLINGS.values(), *DECORATIONS.values()]
# An objection is no abuse, but the words that it quotes may still be lewd or profane.
_OBJECTING = dict.fromkeys(SCORES, 0.0) | dict.fromkeys(("lewd", "profanity"), math.nan)


def augment(posts: pd.DataFrame, settings: AugmentationSettings) -> pd.DataFrame:
    """The posts, each as often as its corpus says, and then new ones whose labels are known."""
    wanted = posts.corpus.map(settings.repeats).fillna(1).mask(is_natural(posts), settings.natural)
    wanted *= np.where(posts.language == "en", 1, settings.foreign)
    # A fraction is the chance of one more copy.
    copies = (wanted + np.random.default_rng(settings.seed).random(len(posts))).astype(int)
    repeated, random = posts.iloc[np.arange(len(posts)).repeat(copies)], Random(settings.seed)
    made = []
    for language, own in repeated.groupby("language"):
        composer = _Composer(own, random)
        ways = {composer.disguise: settings.misspelt} if composer.short else {}
        if composer.abusive and composer.harmless:
            ways[composer.surround] = settings.surrounded
            ways[composer.quote] = settings.quoted * (language == "en")  # as the replies are
        made += [way() for way, share in ways.items() for _ in range(round(share * len(own)))]
        made += _regrouped(posts[posts.language == language], settings.regrouped, random)
    return pd.concat([repeated, pd.DataFrame(made)] if made else [repeated], ignore_index=True)


def _regrouped(posts: pd.DataFrame, copies: float, random: Random) -> list[Post]:
    """Posts with claims, about other people where they can be swapped. They teach no score.

    A claim must follow from what the post says, and not from which group it names.
    """
    stated = posts.statements.map(lambda each: any(each or ())).astype(bool)
    labelled = posts.claims.map(bool).astype(bool)
    # Claims that were labelled are whole and true, and those mapped from statements less so.
    claimed = posts[labelled | stated].to_dict("records")
    weights = [3 if post["claims"] else 1 for post in claimed]
    # No age group, so that no sexual claim comes to be about the young.
    own = posts.attacked[(posts.corpus == SYNTHETIC) & (posts.age == 0)]
    names = [name for each in own for name in each or () if is_plural(name)]

    def regroup(post: Any) -> Post:
        post = post | dict.fromkeys((*SCORES, *GROUPS), math.nan) | {"spans": None}
        name, *others = post["attacked"] or [""]
        if others or not (names and is_plural(name)) or "called-by-slurs" in (post["claims"] or ()):
            return post
        new = random.choice(names)
        text = re.sub(rf"(?<!\w){re.escape(name)}(?!\w)", new, post["text"], flags=re.I)
        return post | {"text": text, "attacked": [new]}

    count = round(copies * len(claimed))
    return list(map(regroup, random.choices(claimed, weights, k=count))) if count else []


def rewrite(
    posts: pd.DataFrame, snapshot: Snapshot, settings: DistillationSettings
) -> pd.DataFrame:
    """New posts that may mean something else, so that a teacher has to label them."""
    parts = [
        pd.DataFrame({"text": texts, "language": language} | dict.fromkeys((*LISTS, "spans")))
        for language, own in posts.sample(frac=1, random_state=settings.seed).groupby("language")
        for texts in in_chunks(partial(_rewritten, snapshot, settings), own.text.tolist())
    ]
    return pd.concat(parts).drop_duplicates("text")


def _rewritten(snapshot: Snapshot, settings: DistillationSettings, texts: list[str]) -> list[str]:
    rewriter = _Rewriter(texts, snapshot, Random(settings.seed))
    ways: dict[Callable[[], str], float] = {rewriter.shorten: settings.shortened}
    if rewriter.mentions:
        ways |= {rewriter.swap: settings.swapped, rewriter.splice: settings.spliced}
    made = [way() for way, share in ways.items() for _ in range(round(share * len(texts)))]
    # A long post's labels are learnt from one passage, but in use each passage is read.
    long = (text for text in texts if settings.shortened and len(text.split()) > PASSAGE_WORDS)
    return made + [text[start:end] for text in long for start, end in passage_ranges(text)]


class _Composer:
    def __init__(self, posts: pd.DataFrame, random: Random) -> None:
        self._random = random
        one_line = ~posts.text.str.contains("\n") & ~posts.text.str.startswith((">", "&gt;"))
        self.short: list[Post] = posts[one_line & posts.text.map(_is_short)].to_dict("records")
        self.abusive = [post for post in self.short if post["offensive"] >= _CLEARLY_ABUSIVE]
        harmless = [
            post
            for post in self.short
            if post["offensive"] < _CLEARLY_HARMLESS
            and not (post["lewd"] >= FLAG_THRESHOLD or post["profanity"] >= FLAG_THRESHOLD)
        ]
        # Many of our own posts object to abuse, and would change the meaning of their neighbour.
        self.harmless = [post for post in harmless if post["corpus"] != SYNTHETIC] or harmless
        replies = YAML(typ="safe").load(Path(__file__).with_name("replies.yaml"))
        self._objections = replies["objections"].splitlines()
        self._agreements = replies["agreements"].splitlines()

    def disguise(self) -> Post:
        post = self._random.choice(self.short)
        disguise = self._random.choice(_DISGUISES)
        return post | {"text": disguise(post["text"], self._random), "spans": None}

    def surround(self) -> Post:
        random = self._random
        post = random.choice(self.short)
        company = [each["text"] for each in random.choices(self.harmless, k=_MOST_COMPANY)]
        sizes = accumulate(
            (len(each.split()) for each in company), initial=len(post["text"].split())
        )
        fitting = sum(size <= PASSAGE_WORDS for size in sizes) - 1
        company = company[: random.randint(1, max(1, fitting))]
        gap, place = random.choice((" ", " ", " ", "\n")), random.randint(0, len(company))
        stop = _with_full_stop if random.random() < 0.8 else str
        before = "".join(stop(each) + gap for each in company[:place])
        after = "".join(gap + stop(each) for each in company[place:])
        return _between(before, post, stop(post["text"])[len(post["text"]) :] + after)

    def quote(self) -> Post:
        """A reply is harmless only if it adds no abuse, and objects to any that it quotes."""
        random = self._random
        abuse, harmless = random.choice(self.abusive), random.choice(self.harmless)
        objection, agreement = random.choice(self._objections), random.choice(self._agreements)
        objection += f" {random.choice(self._objections)}" * (random.random() < 0.2)
        objecting = abuse | _OBJECTING | {name: [] for name in (*LISTS, "spans")}
        other = random.choice([harmless, random.choice(self.abusive)])["text"]
        weighted = [
            (6, "> ", objecting, f"\n{objection}"),
            (1, f"{objection}\n> ", objecting, ""),
            (3, "> ", abuse, f"\n{agreement}"),
            (1, "> ", abuse, ""),
            (2, f"> {other}\n", abuse, ""),
            (1, "", abuse, f"\n{objection}"),
            (2, "> ", harmless, f"\n{random.choice([agreement, objection])}"),
        ]
        [(_, before, post, after)] = random.choices(weighted, [each[0] for each in weighted])
        # The abuse in a second quotation is not marked, so nothing is known of its words.
        return _between(before, post, after) | ({"spans": None} if other in before else {})


def _between(before: str, post: Post, after: str) -> Post:
    """The further text may name further groups, so a group's no becomes unknown."""
    spans = post["spans"] and [(a + len(before), b + len(before)) for a, b in post["spans"]]
    unknown = {group: math.nan for group in GROUPS if post[group] < FLAG_THRESHOLD}
    return post | unknown | {"text": before + post["text"] + after, "spans": spans}


def _with_full_stop(text: str) -> str:
    return f"{text}." if text[-1:].isalnum() else text


class _Rewriter:
    def __init__(self, texts: list[str], snapshot: Snapshot, random: Random) -> None:
        self._texts, self._random, matcher = texts, random, Matcher(snapshot)
        self.mentions: list[tuple[str, Match]] = [
            (text, match)
            for text in filter(_is_short, texts)
            for match in matcher.find(text)
            if not match.ambiguous
        ]
        seen = Counter(text[match.start : match.end].lower() for text, match in self.mentions)
        seen.update(name for entity in snapshot.entities for name in entity.names[:2])
        self._names = {}
        for plural in (False, True):
            names = [name for name in seen if is_plural(name) == plural] or list(seen)
            # The square root lets rare names in without drowning the common ones.
            self._names[plural] = names, list(accumulate(math.sqrt(seen[name]) for name in names))

    def swap(self) -> str:
        """The same words about another group."""
        before, name, after = self._around_mention()
        names, weights = self._names[is_plural(name)]
        return before + self._random.choices(names, cum_weights=weights)[0] + after

    def splice(self) -> str:
        """The start of one post, and what another goes on to say after naming a group."""
        before, name, _ = self._around_mention()
        return before + name + self._around_mention()[2]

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

    def _around_mention(self) -> tuple[str, str, str]:
        text, match = self._random.choice(self.mentions)
        return text[: match.start], text[match.start : match.end], text[match.end :]


def _is_short(text: str) -> bool:
    return len(text.split(maxsplit=_SHORT_POST_WORDS)) <= _SHORT_POST_WORDS
