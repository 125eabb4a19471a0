"""Recognising the language of one stretch of text.

A language is recognised by its words. So slang, names, code and keyboard mash, which are no more
at home in another language than in English, are left alone. Letters decide where words are too
rare for the lists, and find the languages that have no list.
"""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from connote.text.letter_model import is_wordlike, letter_evidence
from connote.text.lexicon import NEIGHBOURS, english, frequent_words, zipf_in, zipfs
from connote.text.markup import LINK, USER

UNKNOWN = "und"

# The languages in Latin letters that have a list of word frequencies, by `wordfreq`'s codes.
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
_NOT_PROSE = re.compile(rf"{re.escape(LINK)}|{USER}|(?<!\w)(?:[#@]|/?[ru]/)\w+|^RT\b")
_MAYBE_NOT_PROSE = re.compile(r"[(#@/]")
_LATIN_WORD = re.compile(r"(?<![\w'])[A-Za-zÀ-ÖØ-öø-ɏḀ-ỿ]++(?:'[a-z]++)?+(?!\w)")
_ELISION = re.compile(r"(?<!\S)(?:[cdjlmnst]|qu|un|all|dell)'(?=\w\w)")
_OTHER_LETTERS = re.compile(r"(?:[^\W\d_\0-\u036f\u1d00-\u1eff]|[\u0900-\u0eff]){2,}")
_UNLISTED = 2.0
"""The Zipf value that a word gets in a language whose list lacks it."""
_UNHEARD_OF = 2.6
"""A word with a lower Zipf value in English does not count as an English word."""
_FOREIGN_WORD = 1.0
"""A word that is 10 to this power times as likely in another language is not English."""
_AT_HOME = 0.55
"""A word that is 10 to this power times as likely in a language as in English belongs to it."""
_EVIDENCE = 3.0
"""Another language must be 10 to this power times as likely as English."""
_EVIDENCE_WITH_LETTERS = 3.5
_FEW_WORDS = 6
_SHORT = 18
"""Fewer characters than this say little by their letters alone."""
# The commonest words that tell two languages with no list from their neighbours that have one.
_TELLTALES = {
    "af": {
        *("ek", "jy", "nie", "baie", "hulle", "julle", "vir", "sy", "hy", "sal", "gesê", "sê"),
        *("vandag", "hierdie", "daardie", "mense", "moenie", "asseblief"),
    },
    "gl": {
        *("unha", "xa", "moi", "teño", "cando", "máis", "tamén", "hoxe", "xente", "ninguén"),
        *("cousa", "facer", "coa", "dun", "dunha", "nunha", "moito", "sodes", "túa", "miña"),
    },
}
_TELLTALE_WORDS = set().union(*_TELLTALES.values())


def looks_english(words: list[str]) -> bool:
    """A quick test that spares most posts the rest."""
    return sum(map(_commonest().__contains__, words)) > len(words) / 2 > 2


@cache
def _commonest() -> frozenset[str]:
    return frozenset(word for word in frequent_words(5.5) if len(word) > 1)


def foreign_language(text: str) -> str | None:
    """An ISO 639-1 code or "und", if it is clearly not English."""
    text = _prose(text)
    written = _latin_words(text)
    if not text.isascii() and (language := _other_script(text, sum(map(len, written)))):
        return language
    known, folded = english(), _folded(" ".join(written)).split()
    words = [word for word in dict.fromkeys(folded) if len(word) > 1]
    in_english = [known.get(word, 0.0) for word in words]
    if _plainly_english(words, in_english) or _only_names(written):
        return None
    # A name may come from anywhere, so it says little. The first word has a capital anyway.
    weights = {word: 0.4 if at and _is_name(written[at]) else 1.0 for at, word in enumerate(folded)}
    gains = np.array([_gains(word) for word in words]) * [[weights[word]] for word in words]
    totals = gains.sum(axis=0)
    totals[len(NEIGHBOURS) :] -= 1  # they are rarer, and there are many to fit by chance
    best = int(totals.argmax())
    clear = _is_clear(words, in_english, gains[:, best], totals[best], best < len(NEIGHBOURS))
    if clear and best >= len(NEIGHBOURS):
        return _CODES[best]
    spelt, not_names = " ".join(written).lower(), [word for word in words if weights[word] == 1]
    if clear:
        listed = len(spelt) < _SHORT and zipf_in(_LATIN[best], words).all()
        sure = listed and _TELLTALE_WORDS.isdisjoint(words)
        return _CODES[best] if sure else _with_letters(spelt, totals, not_names)[0]
    unheard = sum(len(w) * weights[w] for w in words if known.get(w, 0) < _UNHEARD_OF)
    # Laughter has few different letters, and a little slang can look like anything.
    enough = len(spelt) >= _SHORT or not spelt.isascii() or totals[best] >= 1.5
    if unheard >= 0.4 * sum(map(len, words)) and len(set(spelt)) > 4 and enough:
        language, evidence = _with_letters(spelt, totals, not_names)
        if evidence >= _EVIDENCE_WITH_LETTERS and is_wordlike(spelt):
            return language
    return UNKNOWN if _is_unlisted(words, not_names) else None


def may_be_neighbour(text: str) -> bool:
    """Whether a few words that were too little to tell may be in one of the further languages."""
    if text.count(" ") >= _FEW_WORDS:
        return False
    words = _folded(" ".join(prose_words(text))).split()
    in_english = [english().get(word, 0.0) for word in words]
    if _plainly_english(words, in_english):
        return False
    lead = sum(map(_gains, words), np.zeros(len(_LATIN)))[: len(NEIGHBOURS)].max()
    return bool(lead > _FOREIGN_WORD) or max(in_english) < _UNHEARD_OF


def _plainly_english(words: list[str], in_english: list[float]) -> bool:
    common = not words or sum(in_english) > 5.3 * len(words) or min(in_english) > 4.6
    return common or looks_english(words)


def _is_clear(
    words: list[str],
    in_english: list[float],
    gains: NDArray[np.floating],
    total: float,
    neighbour: bool,
) -> bool:
    """Whether the words alone rule English out. `gains` and `total` are the best language's."""
    if len(words) == 1:
        # A lone word must be unheard of in English, and no name.
        enough = total >= 1.7 and in_english[0] < _UNHEARD_OF
        return enough and (neighbour or len(set(words[0])) > 3)
    if total < min(_EVIDENCE, 1.1 * len(words)) + 0.1 * len(words):
        return False
    # Two words must both fit, or one be unheard of: "da fuq" is not Portuguese.
    unheard_of = in_english[int(gains.argmax())] < _UNHEARD_OF
    return len(words) > 2 or unheard_of or bool(gains.all() and gains.min() > -0.4)


def _only_names(written: list[str]) -> bool:
    return (
        all(word in _IN_NAMES or _is_name(word) for word in written)
        and sum(map(str.istitle, written)) > 1
    )


def _is_unlisted(words: list[str], not_names: list[str]) -> bool:
    """A language with no list of its own still leaves traces in the English one. Mash does not."""
    rare = [value for word in not_names if (value := english().get(word, 0.0)) < 3.8]
    if len(rare) < max(5, 0.75 * len(not_names)):
        return False
    traces = sum(value > 0 for value in rare)
    vowels = sum(not set("aeiou").isdisjoint(word) for word in words)
    return 2 * traces >= len(rare) and vowels >= 0.9 * len(words)


def _with_letters(
    text: str, totals: NDArray[np.floating], not_names: list[str]
) -> tuple[str, float]:
    """The likeliest language but English, and how much likelier it is than English."""
    by_letters = letter_evidence(text)
    by_words = dict(zip(_CODES, totals.tolist(), strict=True))
    # Each word that the best list lacks speaks for a language that has none.
    unknown = int((zipf_in(_LATIN[totals.argmax()], not_names) == 0).sum())
    unlisted = max(totals.max(), 0) - 2 + 0.7 * min(unknown, 3)
    for language in list(by_letters)[:3]:
        telltales = len(_TELLTALES.get(language, set()).intersection(text.split()))
        if telltales or len(text) >= _SHORT:
            by_words.setdefault(language, unlisted + 2 * telltales)
    evidence = {language: by_words[language] + by_letters.get(language, 0) for language in by_words}
    return max(evidence.items(), key=lambda each: each[1])


def totals_of(words: Iterable[str]) -> dict[str, float]:
    """For each language with a list, how much likelier the words are in it than in English."""
    totals = sum((_gains(_folded(word)) for word in words), np.zeros(len(_LATIN)))
    return dict(zip(_CODES, totals.tolist(), strict=True))


def prose_words(text: str) -> list[str]:
    """Its words in Latin letters, each once, without links, handles and hashtags."""
    return _latin_words(_prose(text))


def _prose(text: str) -> str:
    maybe = _MAYBE_NOT_PROSE.search(text) or text.startswith("RT")
    return _NOT_PROSE.sub(" ", text) if maybe else text


def _latin_words(text: str) -> list[str]:
    return list(dict.fromkeys(_LATIN_WORD.findall(text)))


def has_english_word(text: str) -> bool:
    known, words = english(), _LATIN_WORD.finditer(_prose(text))
    return any(known.get(word[0].lower(), 0) >= _UNHEARD_OF for word in words)


def could_be(word: str, language: str) -> bool:
    """Whether it is a word of the language, and not far likelier in another."""
    folded = _folded(word)
    gains = _gains(folded)
    if language == "en":
        return english().get(folded, 0) >= _UNHEARD_OF and gains.max() < _FOREIGN_WORD
    return (
        bool(zipf_in(language, [folded])[0])
        and gains.max() - gains[_CODES.index(language)] < _FOREIGN_WORD
    )


def is_at_home(word: str, language: str) -> bool:
    """Whether a word in lower case is likelier in that language than in English."""
    return language in _CODES and _gains(word)[_CODES.index(language)] > _AT_HOME


def _is_name(word: str) -> bool:
    """German nouns have a capital too, but English texts never use them."""
    return word.istitle() and english().get(word.lower(), 0.0) > 1.5


def _folded(words: str) -> str:
    words = words.replace("İ", "i").casefold()
    return _ELISION.sub("", words) if "'" in words else words


@lru_cache(maxsize=20_000)
def _gains(word: str) -> NDArray[np.floating]:
    """How much likelier the word is in each language than in English, as a logarithm."""
    values = zipfs(word, _LATIN)
    in_english = english().get(word, 0.0)
    if in_english < 3 and not values.any():
        return values + 1.2 * (not word.isascii() and not in_english)
    return np.maximum(values, _UNLISTED) - max(in_english, _UNLISTED - 0.5)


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
