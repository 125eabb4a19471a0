"""The language of a post and of its sentences, and what can be read of one in another language."""

import re
from collections import Counter
from collections.abc import Collection, Iterator
from itertools import groupby
from operator import itemgetter

from connote.text.lexicon import NEIGHBOURS, frequent_words
from connote.text.offsets import Edit, PlainText, Range
from connote.text.recognition import (
    UNKNOWN,
    could_be,
    foreign_language,
    has_english_word,
    looks_english,
    prose_words,
    totals_of,
)
from connote.text.sentences import has_sentence_break, sentence_ranges

_ANY_WORD = re.compile(r"[^\W\d_]++(?:'[a-z]++)?+")
_CHANGE_OF_LANGUAGE = 4.0
"""A sentence must be 10 to this power times as likely in a language that is not its post's."""

Run = tuple[int, str]
"""Where in the text a run of sentences begins, and its language: an ISO 639-1 code, or "und"."""


def identify(text: str) -> tuple[str | None, list[Run]]:
    """The language of most of a plain text, and its runs unless all of it is taken for English."""
    is_english = looks_english(text.lower().split())
    # Short sentences may say too little one by one.
    main = None if is_english else foreign_language(text)
    if not has_sentence_break(text):
        return (main, [(0, main)]) if main else (_english_or_none(text), [])
    ranges = sentence_ranges(text, 0, len(text))
    sentences = [text[start:end] for start, end in ranges]
    if not main:
        found = [
            foreign_language(each) if not is_english or _has_rare_words(each) else None
            for each in sentences
        ]
        if not any(found):
            return _english_or_none(text), []
        sizes: Counter[str] = Counter()
        for sentence, language in zip(sentences, found, strict=True):
            if language:
                sizes[language] += len(sentence)
        if not is_english and 2 * sizes.total() > len(text):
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


def _has_rare_words(sentence: str) -> bool:
    frequent, words = frequent_words(3.6), sentence.lower().split()
    rare = [word for word in words if word.strip('.,!?"') not in frequent]
    return 3 * len(rare) >= len(words)


def _language_among(sentence: str, main: str) -> str:
    """A sentence is in the language of its post, unless it clearly is not."""
    own = foreign_language(sentence)
    if own == main:
        return main
    totals = totals_of(prose_words(sentence))
    if not own:
        return "en" if max(totals.values()) < -1 and totals.get(main, -9) < -2 else main
    if own in totals and main in totals:
        return own if totals[own] - totals[main] > _CHANGE_OF_LANGUAGE else main
    return main if own == UNKNOWN and sentence.isascii() else own


def _english_or_none(text: str) -> str | None:
    return "en" if has_english_word(text) else None


def readable_part(plain: PlainText, languages: Collection[str]) -> PlainText:
    """The sentences in these languages, and in the others each run of words that is in one."""
    gaps: list[Edit] = []
    done = 0
    for start, end in sorted(_readable(plain, languages)):
        if done < start:
            gaps.append((done, start, "\n"))
        done = max(done, end)
    if done < len(plain.text):
        gaps.append((done, len(plain.text), "\n"))
    return plain.edited(gaps)


def _readable(plain: PlainText, languages: Collection[str]) -> Iterator[Range]:
    text, others = plain.text, [each for each in NEIGHBOURS if each in languages]
    for start, end in sentence_ranges(text, 0, len(text)):
        if plain.language_at(start) in others:
            yield start, end
            continue
        words = list(_ANY_WORD.finditer(text, start, end))
        for language in ("en", *others):
            marked = [(could_be(word[0], language), word) for word in words]
            for fits, group in groupby(marked, itemgetter(0)):
                run = [word for _, word in group]
                if fits and _leads(language, [word[0] for word in run]):
                    yield run[0].start(), run[-1].end()


def _leads(language: str, words: list[str]) -> bool:
    """Neighbours share many words, so a run in one needs more of a lead than a run of English."""
    totals = totals_of(words) | {"en": 0.0}
    return totals.pop(language) - max(totals.values()) > (1 if language == "en" else 2)
