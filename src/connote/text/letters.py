"""From fancy, look-alike, blank and invisible characters to ordinary ones."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice, product

from connote.text.lexicon import ACCENTED, NEIGHBOURS, RUDE, highest_zipf, zipf
from connote.text.offsets import Edit, PlainText

_LONGEST_WORD = 40
_MOST_MARKS = 3
_COMMON, _VERY_COMMON = 2.8, 4.5
_PROTECTED = (*NEIGHBOURS, "tr", "vi", "cs", "ro", "hu", "sv", "fi")
_PROTECTED_SCRIPTS = ("ru", "uk", "el")

_BLANK = (
    "\x00-\x08\x0e-\x1f\x7f-\x84\x86-\xa0\u115f\u1160\u1680\u2000-\u200a\u202f\u205f\u2800\u3000"
    "\u3164\uffa0\U0001d159"
)
_BLANKS = re.compile(f"[{_BLANK}]")
_SPLIT_BY_BLANKS = re.compile(f"(?<![A-Za-z])[A-Za-z]++(?:[{_BLANK}]++[A-Za-z]++)++")
_UNUSUAL = re.compile(f"[^\x00-\x7f{_BLANK}]++|[\r\v\f]")
_BACKWARDS = re.compile("\u202e([^\u202c\u202e\n]{1,300})")
_INDICATORS = re.compile("[\U0001f1e6-\U0001f1ff]++")
_INDICATED = {0x1F1E6 + at: ord("A") + at for at in range(26)}
_ODD_WORD = re.compile(
    r"(?<![^\W_])[A-Za-z\d]*+[^\W\x00-\x7f][^\W_]*+|(?<!\w)[A-Za-z]*+[€£¢¥¡][A-Za-z€£¢¥¡]++"
)
_STYLED = re.compile(
    r"(?:SQUARED|CIRCLED|PARENTHESIZED|BRACKETED) LATIN (CAPITAL|SMALL) LETTER ([A-Z])$"
    r"|LATIN (?:CAPITAL )?LETTER (SMALL) CAPITAL ([A-Z])$"
)
_LATIN = re.compile(
    r"LATIN .*(?:LETTER|CAPITAL|SCRIPT|DOTLESS|OPEN|REVERSED) ([A-Z])(?: WITH .*)?$"
)
_PUNCTUATION = dict(zip("‘’ʼ“”‐‑−\r\v\f\x85\u2028\u2029", "'''\"\"---\n\n\n\n\n\n", strict=True))
# Font generators use these too, which Unicode does not count as confusable.
_RESEMBLES = dict(
    zip(
        "εєзωшщπпиηийμυцσδдχкκвβьнмтτяғǫɑαℓ€£¢¥¡ß",
        "eeewwwnnnnnnuuuodaxkkbbbhmttrfqaalelcyib",
        strict=True,
    )
)
_JOINERS = "\u200c\u200d\ufe0f"


def plain_letters(plain: PlainText) -> PlainText:
    if plain.text.isascii() and plain.text.replace("\n", "").isprintable():
        return plain
    if "\u202e" in plain.text:
        plain = plain.replaced(_BACKWARDS, lambda found: found[1][::-1])
    plain = plain.edited(_characters(plain.text))
    if not plain.text.isascii():
        plain = plain.edited(_indicator_words(plain.text))
        plain = plain.edited(each for each in _look_alikes(plain.text) if not _is_own(plain, each))
    if _BLANKS.search(plain.text):
        plain = plain.replaced(_SPLIT_BY_BLANKS, _rejoined).replaced(_BLANKS, " ")
    return plain


def without_accents(word: str) -> str:
    letters = unicodedata.normalize("NFD", word)
    return "".join(each for each in letters if not unicodedata.combining(each))


def _characters(text: str) -> Iterator[Edit]:
    """Each character with the marks on it, so that a mark's offset stays with its letter."""
    done = 0
    for run in _UNUSUAL.finditer(text):
        start, stop = run.span()
        if start > done and text[start - 1].isalpha() and _is_mark(text[start]):
            start -= 1
        while start < stop:
            end = start + 1
            while end < stop and (_is_mark(text[end]) or text[end] in _JOINERS):
                end += 1
            # Normalising takes quadratic time in the number of marks.
            plain = _cluster(text[start : min(end, start + 1 + _MOST_MARKS)])
            if plain != text[start:end]:
                yield start, end, plain
            start = end
        done = stop


def _is_mark(character: str) -> bool:
    return unicodedata.category(character) in ("Mn", "Me")


@lru_cache(maxsize=8192)
def _cluster(cluster: str) -> str:
    base = _character(cluster[0])
    if not base or base != cluster[0] or "\U0001f1e6" <= base <= "\U0001f1ff":
        return base
    if base < "\u0530":  # Latin, Greek or Cyrillic, where a mark that forms no letter is noise
        marks = "".join(filter(unicodedata.combining, cluster[1:]))
        return unicodedata.normalize("NFC", base + marks)[0]
    return unicodedata.normalize("NFC", cluster)


def _character(character: str) -> str:
    category = unicodedata.category(character)
    if character in _PUNCTUATION:
        return _PUNCTUATION[character]
    if category == "Cs":
        return "\ufffd"
    if category in ("Cf", "Me") or (category == "Mn" and not "\u0590" <= character < "\u1780"):
        return ""
    if styled := _STYLED.search(unicodedata.name(character, "")):
        case, letter = filter(None, styled.groups())
        return letter if case == "CAPITAL" else letter.lower()
    normal = unicodedata.normalize("NFKC", character)
    # "™" would lengthen the word before it.
    wanted = (normal.isascii() and character not in "™℠ªº") or character > "\U0001d3ff"
    return normal if wanted else character


def _rejoined(found: re.Match[str]) -> str:
    whole = _BLANKS.sub("", found[0])
    both_common = min(map(zipf, _BLANKS.split(found[0].lower()))) > zipf(whole.lower()) + 1.5
    return whole if zipf(whole.lower()) >= _COMMON and not both_common else found[0]


def _indicator_words(text: str) -> list[Edit]:
    """Two regional indicators are a flag, unless the post spells words with them."""
    runs = [(*run.span(), run[0].translate(_INDICATED)) for run in _INDICATORS.finditer(text)]
    words = [run for run in runs if len(run[2]) % 2 or zipf(run[2].lower()) >= _COMMON]
    return runs if any(len(word) != 2 for _, _, word in words) else []


def _look_alikes(text: str) -> list[Edit]:
    sure: list[Edit] = []
    doubtful: list[Edit] = []
    foreign = 0
    for word in _ODD_WORD.finditer(text):
        latin, certain = _as_latin(word[0]) if len(word[0]) <= _LONGEST_WORD else ("", False)
        if latin:
            (sure if certain else doubtful).append((*word.span(), latin))
        else:
            foreign += 1
    # The Russian "а" is an English "a" only in a post that is otherwise English.
    english = len(sure) > foreign or (not foreign and sum(map(zipf, text.lower().split())) > 10)
    return sorted(sure + doubtful) if english else sure


def _is_own(plain: PlainText, edit: Edit) -> bool:
    """Whether the word's odd letters are those of its sentence's language."""
    start, end, _ = edit
    own = ACCENTED.get(plain.language_at(start), "") if plain.foreign else ""
    return all(each.isascii() or each in own for each in plain.text[start:end].lower())


@lru_cache(maxsize=8192)
def _as_latin(word: str) -> tuple[str, bool]:
    """The word in ASCII, if it is a disguise, and whether that holds in any company."""
    readings = ["".join(each) for each in islice(product(*map(_resembled, word)), 32)]
    if not readings or zipf(word.casefold()) >= 2 < len(word):
        return "", False
    best = max(readings, key=lambda each: zipf(each.lower()))
    if not word.isupper():
        best = best[0] + best[1:].lower()
    frequency = _VERY_COMMON if best.lower() in RUDE else zipf(best.lower())
    latin = [unicodedata.name(each, "").startswith("LATIN") for each in word if each.isalpha()]
    if any(latin) and not all(latin):
        return best if frequency or sum(latin) > 1 else "", True
    if frequency < _COMMON or (len(word) == 1 and best not in "aAI"):
        return "", False
    if len(word) > 1 and not highest_zipf(word, _PROTECTED if any(latin) else _PROTECTED_SCRIPTS):
        # One accent in a capitalised word is likely to be a name's own.
        name = word.istitle() and sum(not each.isascii() for each in word) == 1
        short = len(word) < 4 and not any(latin)
        return best, not short and (not name or frequency >= _VERY_COMMON)
    return best if frequency >= _VERY_COMMON and not any(latin) else "", False


@lru_cache(maxsize=8192)
def _resembled(character: str) -> str:
    """The ASCII letters that a character can pass for."""
    if character.isascii():
        return character
    # Imported here, as it reads a megabyte of data that most posts do not need.
    from confusable_homoglyphs.confusables import confusables_data

    bare = without_accents(character)[:1] or character
    alike = [bare, *(each["c"][0] for each in confusables_data.get(bare, ()))]
    letters = _RESEMBLES.get(character.lower(), "") + "".join(
        found[1] for each in alike if (found := _LATIN.search(unicodedata.name(each, "")))
    )
    if character.isupper():  # the data takes every upright stroke for an "l"
        return "".join(dict.fromkeys(letters.upper().replace("L", "IL")))
    return "".join(dict.fromkeys(letters.lower()))
