"""Telling the language of a post, and which of its sentences are clearly not in English.

A language is recognised by its words. So slang, names, code and keyboard mash, which are no more
at home in another language than in English, are left alone.
"""

import re
import unicodedata
from collections import Counter
from functools import lru_cache
from itertools import groupby
from operator import itemgetter

import numpy as np
from numpy.typing import NDArray

from connote.text.lexicon import NEIGHBOURS, english, zipf_in
from connote.text.markup import LINK, USER
from connote.text.offsets import PlainText
from connote.text.sentences import has_sentence_break, sentence_ranges

UNKNOWN = "und"

_LATIN = (
    *NEIGHBOURS,
    *("tr", "id", "sv", "da", "nb", "fi", "cs", "sk", "ro", "hu", "sh", "sl", "ca", "lt", "lv"),
    *("is", "vi", "fil"),
)
_BY_SCRIPT = {
    "CYRILLIC": ("ru", "uk", "bg", "mk"),
    "ARABIC": ("ar", "fa", "ur"),
    "GREEK": ("el",),
    "HEBREW": ("he",),
    "DEVANAGARI": ("hi",),
    "BENGALI": ("bn",),
    "TAMIL": ("ta",),
    "THAI": ("th",),
    "HANGUL": ("ko",),
    "CJK": ("zh",),
    "KANA": ("ja",),
}
_IN_NAMES = {"al", "bin", "da", "de", "del", "der", "di", "dos", "el", "la", "le", "van", "von"}
_ISO_639_1 = {"sh": "hr", "fil": "tl", "nb": "no"}
_CODES = [_ISO_639_1.get(language, language) for language in _LATIN]
_ENOUGH_CHARACTERS = 1000
_NOT_PROSE = re.compile(rf"{re.escape(LINK)}|{USER}|(?<!\w)(?:[#@]|/?[ru]/)\w+|^RT\b")
_LATIN_WORD = re.compile(r"(?<![\w'])[A-Za-zÀ-ÖØ-öø-ɏḀ-ỿ]++(?:'[a-z]++)?+(?!\w)")
_ANY_WORD = re.compile(r"[^\W\d_]++(?:'[a-z]++)?+")
_ELISION = re.compile(r"^(?:[cdjlmnst]|qu|un|all|dell)'(?=\w\w)")
_OTHER_LETTERS = re.compile(r"(?:[^\W\d_\0-\u036f\u1d00-\u1eff]|[\u0900-\u0eff]){2,}")
_UNLISTED = 2.0
"""The Zipf value that a word gets in a language whose list lacks it."""
_UNHEARD_OF = 2.6
_FOREIGN_WORD = 1.0
"""A word that is 10 to this power times as likely in another language is not English."""
_AT_HOME = 0.55
_EVIDENCE = 3.0
"""Another language must be 10 to this power times as likely as English."""


Run = tuple[int, str]
"""Where in the text a run of sentences begins, and its language: an ISO 639-1 code, or "und"."""


def identify(text: str) -> tuple[str | None, list[Run]]:
    """The language of most of a plain text, and its runs unless all of it is taken for English."""
    words = text.lower().split()
    looks_english = _looks_english(words)
    # Short sentences may say too little one by one.
    main = None if looks_english else _language(text)
    if not has_sentence_break(text):
        return (main, [(0, main)]) if main else (_english_or_none(text), [])
    ranges = sentence_ranges(text, 0, len(text))
    sentences = [text[start:end] for start, end in ranges]
    if not main:
        found = [
            _language(each) if not looks_english or _has_rare_words(each) else None
            for each in sentences
        ]
        sizes: Counter[str] = Counter()
        for sentence, language in zip(sentences, found, strict=True):
            if language:
                sizes[language] += len(sentence)
        if not looks_english and 2 * sizes.total() > len(text):
            main = sizes.most_common(1)[0][0]
    if main:
        languages = [_language_among(each, main) for each in sentences]
    else:
        # Amid English, a greeting or a name is no change of language.
        languages = [
            language if language and (each.count(" ") > 1 or not each.isascii()) else "en"
            for each, language in zip(sentences, found, strict=True)
        ]
    starts = [0, *(end for _, end in ranges[:-1])]
    runs = [next(run) for _, run in groupby(zip(starts, languages, strict=True), itemgetter(1))]
    return main or _english_or_none(text), runs if set(languages) != {"en"} else []


def main_foreign_language(plain: PlainText) -> str | None:
    """The language of a post that is not mostly English. None if it is, or if one cannot tell."""
    return None if plain.language == "en" else plain.language


def _english_or_none(text: str) -> str | None:
    known = english()
    words = _ANY_WORD.finditer(_NOT_PROSE.sub(" ", text[:_ENOUGH_CHARACTERS]))
    return "en" if any(known.get(word[0].lower(), 0) >= _UNHEARD_OF for word in words) else None


def _has_rare_words(sentence: str) -> bool:
    known, words = english(), sentence.lower().split()
    return 3 * sum(known.get(word.strip('.,!?"'), 0) < 3.6 for word in words) >= len(words)


def _language_among(sentence: str, main: str) -> str:
    """A sentence is in the language of its post, unless it clearly is not."""
    own = _language(sentence)
    if own == main:
        return main
    words = dict.fromkeys(map(_folded, _LATIN_WORD.findall(_NOT_PROSE.sub(" ", sentence))))
    totals = dict(zip(_CODES, sum(map(_gains, words), np.zeros(len(_LATIN))), strict=True))
    if not own:
        return "en" if max(totals.values()) < -1 and totals.get(main, -9) < -2 else main
    if own in totals and main in totals:
        return own if totals[own] - totals[main] > _EVIDENCE + 1 else main
    return main if own == UNKNOWN and sentence.isascii() else own


def is_at_home(word: str, language: str) -> bool:
    """Whether a word in lower case is likelier in that language than in English."""
    return language in _CODES and _gains(word)[_CODES.index(language)] > _AT_HOME


def english_part(plain: PlainText) -> PlainText:
    """What can be read of a foreign post: the runs of words that are likelier in English."""
    text, known, kept = plain.text, english(), [0]

    def is_english(word: re.Match[str]) -> bool:
        folded = _folded(word[0])
        return known.get(folded, 0) >= _UNHEARD_OF and _gains(folded).max() < _FOREIGN_WORD

    for start, end in sentence_ranges(text, 0, len(text)):
        for readable, words in groupby(_ANY_WORD.finditer(text, start, end), is_english):
            run = list(words) if readable else []
            if run and np.sum([_gains(_folded(w[0])) for w in run], axis=0).max() < -_FOREIGN_WORD:
                kept += run[0].start(), run[-1].end()
    gaps = zip(kept[::2], [*kept[1::2], len(text)], strict=True)
    return plain.edited((start, end, "\n") for start, end in gaps if start < end)


def _looks_english(words: list[str]) -> bool:
    """A quick test that spares most posts the rest."""
    known = english()
    return sum(len(word) > 1 and known.get(word, 0) >= 5.5 for word in words) > len(words) / 2 > 2


def _language(text: str) -> str | None:
    text = _NOT_PROSE.sub(" ", text)
    written = list(dict.fromkeys(_LATIN_WORD.findall(text)))
    if not text.isascii() and (language := _other_script(text, sum(map(len, written)))):
        return language
    known = english()
    names = sum(word.istitle() for word in written)
    if names > 1 and all(word in _IN_NAMES or _is_name(word) for word in written):
        return None
    # A name may come from anywhere, so it says little.
    weights = {_folded(w): 0.4 if at and _is_name(w) else 1.0 for at, w in enumerate(written)}
    words = [word for word in weights if len(word) > 1]
    in_english = [known.get(word, 0.0) for word in words]
    if not words or sum(in_english) > 5.3 * len(words) or min(in_english) > 4.6:
        return None
    if _looks_english(words):
        return None
    gains = np.array([_gains(word) for word in words]) * [[weights[word]] for word in words]
    totals = gains.sum(axis=0)
    totals[len(NEIGHBOURS) :] -= 1  # they are rarer, and there are many to fit by chance
    best = int(totals.argmax())
    if len(words) == 1:
        # A lone word must be unheard of in English, and no name.
        clear = totals[best] >= 1.7 and in_english[0] < _UNHEARD_OF and best < len(NEIGHBOURS)
    else:
        clear = totals[best] >= min(_EVIDENCE, 1.1 * len(words)) + 0.1 * len(words)
        # Two words must both fit, or one be unheard of: "da fuq" is not Portuguese.
        fit = gains[:, best]
        unheard_of = in_english[int(fit.argmax())] < _UNHEARD_OF
        clear = clear and (len(words) > 2 or unheard_of or (fit.all() and fit.min() > -0.4))
    if clear:
        return _CODES[best]
    # A language with no list of its own still leaves traces in the English one. Mash does not.
    lower = [value for word, value in zip(words, in_english, strict=True) if weights[word] == 1]
    rare = [value for value in lower if value < 3.8]
    traces = sum(value > 0 for value in rare)
    vowels = sum(not set("aeiou").isdisjoint(word) for word in words)
    unlisted = len(rare) >= max(5, 0.75 * len(lower)) and 2 * traces >= len(rare)
    return UNKNOWN if unlisted and vowels >= 0.9 * len(words) else None


def _is_name(word: str) -> bool:
    """German nouns have a capital too, but English texts never use them."""
    return word.istitle() and english().get(word.lower(), 0.0) > 1.5


def _folded(word: str) -> str:
    word = word.replace("İ", "i").casefold()
    return _ELISION.sub("", word) if "'" in word else word


@lru_cache(maxsize=20_000)
def _gains(word: str) -> NDArray[np.floating]:
    """How much likelier the word is in each language than in English, as a logarithm."""
    values = np.concatenate([zipf_in(language, [word]) for language in _LATIN])
    in_english = english().get(word, 0.0)
    if not values.any() and in_english < 3:
        return values + 1.2 * (not word.isascii() and not in_english)
    return np.where(values > 0, values, _UNLISTED) - max(in_english, _UNLISTED - 0.5)


def _other_script(text: str, latin_letters: int) -> str | None:
    """A text face takes a letter each from many scripts, and so has no word in any."""
    words: dict[str, list[str]] = {}
    for word in _OTHER_LETTERS.findall(text):
        scripts = {_script(letter) for letter in word}
        if scripts == {"CJK", "KANA"} and len(word) > 3:
            scripts = {"KANA"}
        if len(scripts) == 1 and len(set(word)) > 1:
            words.setdefault(scripts.pop(), []).append(word.casefold())
    if not words:
        return None
    script = max(words, key=lambda each: sum(map(len, words[each])))
    # One character of these says as much as two or three letters.
    size = sum(map(len, words[script])) * (2 if script in ("CJK", "KANA", "HANGUL") else 1)
    if size < 3 or size <= latin_letters:
        return None
    languages = _BY_SCRIPT.get(script, (UNKNOWN,))
    if len(languages) == 1:
        return languages[0]
    return max(languages, key=lambda language: float(zipf_in(language, words[script]).sum()))


def _script(letter: str) -> str:
    name = unicodedata.name(letter, "")
    return "KANA" if "KANA" in name or "HIRAGANA" in name else name.partition(" ")[0]
