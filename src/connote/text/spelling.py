"""Spelling a post plainly: spaced, cut, joined and disguised words, hashtags and handles."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import accumulate, compress, count, pairwise
from string import digits
from typing import NamedTuple

from connote.text.letters import without_accents
from connote.text.lexicon import ACCENTED, SENTENCE_WORDS, highest_zipf, zipf
from connote.text.markup import USER
from connote.text.offsets import Edit, PlainText
from connote.text.repair import COMMON, RARE, UNCOMMON, Repairer

CACHED_TOKENS = 50_000
_LONGEST_WORD = 40
_MOST_STRAIN, _MOST_STRAIN_IN_TAG = 1.02, 1.35  # see `Repairer.strain`

# Single letters with marks or spaces between them, as in "l.o.s.e.r". The pattern opens with the
# character before them, as a search can skip ahead to that.
_SPACED = (
    r"[^a-z\w'@$*](?=.[^a-z])(?P<run>LETTER(?:"
    r"(?:(?: ?(?:,|(?:[^\w\s'@$,]|_){1,3}+) ?)LETTER(?![^\W_]|'\w))++"
    r"|(?P<gap>\s{1,3}+)LETTER(?![\w'@$]|[^\w\s]++\w)(?:(?P=gap)LETTER(?![\w'@$]|[^\w\s]++\w))*+))"
)
_TOKEN = re.compile(r"\S+")
_WORD = re.compile(
    r"[#@$*]?[^\W_]++(?:[@$!|*#%?+^_.~-]++[^\W_]++)*+(?:[!@]?[$*]++|[@#%]{2,}+|@)?|@[\w$]++"
)
_PART = re.compile(r"[^._~^!?-]++(?:[!?]++[^._~^!?-]++)*+")
_RUN = re.compile(r"[^\W\d_]+")
_UPPER = "A-ZÀ-ÞĄĆĘŁŃŚŹŻŒŸ"
_LOWER = rf"[^\W\d_{_UPPER}]"
_CAMEL = re.compile(rf"[{_UPPER}]{{2,}}(?!{_LOWER})|[{_UPPER}]?{_LOWER}+|[{_UPPER}]")
_QUANTITY = re.compile(r"\$?\d+(?:s|st|nd|rd|th|[kmbgxpdh]|am|pm|ish|mil|mm|[kmgt]b|yo|ft|lbs?)?")
_NUMBERED = re.compile(r"[a-z]+\d+|\d+[a-z]{1,2}")
_LEETSPEAK = re.compile(r"[A-Za-z][\d@$]|[\d$][A-Za-z]")
_WITH_DIGIT = re.compile(r"(?<![\w$.,:])[A-Za-z]*+[\d@][A-Za-z\d]*+(?![\w%]|[.,:]\d)")
_ADDRESS = re.compile(r"(?:^|\n)(?:RT |[.\"])?$")
_AFTER_A_VERB = {"her", "him", "it", "me", "off", "them", "up", "you"}
_PUNCTUATION = "\"'()[].,:;!?"


class _Oddity(NamedTuple):
    """What is amiss with a token, which is what stands between two spaces."""

    edits: tuple[Edit, ...] = ()
    fragment: bool = False
    """It is no word in its own right, so it may have been cut from its neighbour."""


_FRAGMENT = _Oddity(fragment=True)


class _Cache(dict[str, _Oddity | None]):
    """Unlike `lru_cache`, it is bounded in bytes too, as it keeps no long token."""

    def __init__(self, read: Callable[[str], _Oddity | None]) -> None:
        self._read = read

    def __missing__(self, token: str) -> _Oddity | None:
        oddity = self._read(token)
        if len(self) >= CACHED_TOKENS:
            self.clear()
        if len(token) <= _LONGEST_WORD:
            self[token] = oddity
        return oddity


class Speller:
    def __init__(self, repairer: Repairer) -> None:
        self._repairer = repairer
        accented = ACCENTED.get(repairer.language, "").replace("¡", "")
        self._letter = re.compile(rf"[A-Za-z\d@${accented}{accented.upper()}]")
        self._spaced_run = re.compile(_SPACED.replace("LETTER", self._letter.pattern))
        self.cache = _Cache(self._oddity)

    def respell(self, plain: PlainText) -> PlainText:
        plain = plain.edited(self._spaced(plain.text))
        tokens, odd = self._read(plain.text)
        if cuts := self._cuts(plain.text, tokens, [at for at in odd if odd[at].fragment]):
            plain = plain.edited(cuts)
            tokens, odd = self._read(plain.text)
        repairs = {at: each.edits for at, each in odd.items() if each.edits}
        return self._with_repairs(plain, repairs) if repairs else plain

    def _read(self, text: str) -> tuple[list[str], dict[int, _Oddity]]:
        """The tokens, and by their index the few that need a closer look."""
        tokens = text.split()
        read = list(map(self.cache.__getitem__, tokens))
        return tokens, dict(zip(compress(count(), read), filter(None, read), strict=True))

    def _with_repairs(self, plain: PlainText, repairs: dict[int, tuple[Edit, ...]]) -> PlainText:
        """`repairs` are by the index of their token, with offsets into it."""
        tokens = list(_TOKEN.finditer(plain.text))
        edits: list[Edit] = []
        leetspeak = 0
        for at, found in repairs.items():
            token = tokens[at]
            if found[0] == (0, 1, "") and token[0][0] == "@" and _is_address(plain.text, token):
                found = found[1:]
            edits += _moved(found, token.start())
            leetspeak += token[0][0] not in "@#" and bool(_LEETSPEAK.search(token[0]))
        plain = plain.edited(edits)
        if leetspeak:
            numbers_too = leetspeak > 1 and 3 * leetspeak >= len(tokens)
            plain = plain.replaced(_WITH_DIGIT, lambda found: self._short(found[0], numbers_too))
        return plain

    def _short(self, word: str, numbers_too: bool) -> str:
        """In a post with leetspeak, "1s" and "4n" are words too."""
        lower = word.lower()
        if len(word) > _LONGEST_WORD or (_QUANTITY.fullmatch(lower) and not numbers_too):
            return word
        if len(word) == 1:
            return {"1": "I", "4": "a", "@": "a"}.get(word, word) if numbers_too else word
        plain = self._repairer.respelt(lower)
        return _cased(plain, word) if plain and self._repairer.is_solid(plain) else word

    def _spaced(self, text: str) -> list[Edit]:
        """As in "l o s e r". A short run counts only in a post that has a clear one."""
        sure: list[Edit] = []
        short: list[Edit] = []
        for found in self._spaced_run.finditer(" " + text):
            run, at = found["run"], found.start("run") - 1
            places = [at + each.start() for each in self._letter.finditer(run)]
            letters = "".join(text[place] for place in places)
            words = self._spaced_words(letters.lower())
            if "." in run and letters.isupper() and len(words) > 1 and len(letters) < 7:
                continue
            for word, (start, end) in zip(words, _ranges(words), strict=True):
                if len(word) > 1:
                    end = len(letters) if len(words) == 1 else end
                    edit = places[start], places[end - 1] + 1, _cased(word, letters[start:end])
                    # "U.S.A." and "a b c" are not disguises.
                    least = 5.8 if letters.isupper() else 4.8
                    clear = len(word) > 2 and self._repairer.zipf(word) >= least
                    clear = clear or len(letters) > 3 or self._repairer.is_favoured(word)
                    (sure if clear else short).append(edit)
        return sorted(sure + short) if sure else []

    def _spaced_words(self, letters: str) -> list[str]:
        repairer = self._repairer
        if sum(map(str.isalpha, letters)) * 2 <= len(letters):
            return []
        if repairer.is_solid(letters) or repairer.is_favoured(letters):
            return [letters]
        if 3 < len(letters) <= _LONGEST_WORD and (word := repairer.respelt(letters)):
            return [word]
        words = repairer.pieces(repairer.unleet(letters), letters=True)
        in_words = sum(len(word) for word in words if len(word) > 2 or repairer.is_solid(word))
        if in_words >= 0.6 * len(letters) and max(map(len, words)) > 2:
            return words
        return [letters] if len(letters) > 3 and repairer.zipf(letters) > RARE else []

    def _cuts(self, text: str, tokens: list[str], fragments: list[int]) -> list[Edit]:
        """As in "lo ser". `fragments` are indices into `tokens`."""
        repairer = self._repairer
        beside = {at for each in fragments for at in (each - 1, each) if 0 <= at < len(tokens) - 1}
        places = [at for at in sorted(beside) if self._is_cut(tokens[at], tokens[at + 1])]
        found = list(_TOKEN.finditer(text)) if places else []
        edits: list[Edit] = []
        done = -1
        for at in places:
            gap, whole = (found[at].end(), found[at + 1].start()), tokens[at] + tokens[at + 1]
            around = map(_bare, tokens[max(0, at - 1) : at] + tokens[at + 2 : at + 3])
            if (
                at > done
                and text[slice(*gap)] == " "
                and (whole[1:].islower() or whole.isupper())
                and all(highest_zipf(word) < repairer.zipf(word) + 1 for word in around)
            ):
                done = at + 1
                edits.append((*gap, ""))
        return edits

    def _is_cut(self, first: str, second: str) -> bool:
        repairer, head, tail = self._repairer, first.lower(), _bare(second)
        whole = head + tail
        if not (tail and whole.isalpha() and (zipf(whole) or repairer.is_favoured(whole))):
            return False
        return repairer.belong_together([head, tail])

    def _oddity(self, token: str) -> _Oddity | None:
        word = _bare(token)
        fragment = word.isalpha() and not self._repairer.is_solid(word)
        if edits := tuple(self._token(token)):
            return _Oddity(edits, fragment)
        return _FRAGMENT if fragment else None

    def _token(self, token: str) -> Iterator[Edit]:
        if self._repairer.is_as_meant(token.strip(_PUNCTUATION).lower()):
            return
        for word in _WORD.finditer(token):
            # What follows an apostrophe, or comes before "'t", is only a piece of a word.
            piece = word.start() > 1 and token[word.start() - 1] == "'"
            if word[0].isascii() and not piece and not token.startswith("'t", word.end()):
                yield from _moved(self._word(word[0]), word.start())

    def _word(self, word: str) -> list[Edit]:
        if plain := self._repaired(word):
            return [(0, len(word), _cased(plain, word))]
        if word[0] in "#@":
            return self._tag(word)
        if word.isalpha():
            return self._joined(word)
        parts = list(_PART.finditer(word))
        if len(parts) == 1:
            return []
        lower = [part[0].lower() for part in parts]
        gaps = [(first.end(), second.start()) for first, second in pairwise(parts)]
        whole = "".join(lower)
        named = self._repairer.is_favoured(whole) and len(whole) > 4
        if named or (whole.isalpha() and self._repairer.belong_together(lower)):
            return [(*gap, "") for gap in gaps]
        edits = [edit for part in parts for edit in _moved(self._word(part[0]), part.start())]
        sentence = len(parts) > 2 and not SENTENCE_WORDS.isdisjoint(lower)
        if sentence and all(map(self._repairer.is_solid, lower)):
            edits += [(start, end, " ") for start, end in gaps if end == start + 1]
        return sorted(edits)

    def _repaired(self, word: str) -> str | None:
        """The one word that this one stands for."""
        repairer, lower = self._repairer, word.lower()
        if len(word) > _LONGEST_WORD:
            return None
        if word.isalpha():
            if word.isupper() and repairer.zipf(lower) >= COMMON:
                return None
            return repairer.respelt(lower) or self._retyped(word)
        letters = "".join(_RUN.findall(lower))
        if not letters or lower[0] == "#" or repairer.zipf(lower) > UNCOMMON:
            return None
        if lower[0] == "@" and repairer.zipf(lower[1:]) >= repairer.zipf("a" + lower[1:]) > 0:
            return None
        if not _QUANTITY.fullmatch(lower) and (plain := repairer.respelt(lower)):
            # "mp3", "win10" and "@bout" are doubtful, where "l0ser" is not.
            doubtful = len(word) < 4 or lower[0] == "@" or _NUMBERED.fullmatch(lower)
            likely = repairer.is_favoured(plain) or (repairer.zipf(plain) > 5 and len(word) > 2)
            if not doubtful or (likely and (len(letters) > 1 or not word.isalnum())):
                return plain
        if lower[0] == "@" or not re.search(r"[*#%]|[a-z](?:[@$!?]+|--+|__+)[a-z]", lower):
            return None
        bare = re.sub(r"[*_]", "", lower)
        unmasked = repairer.unmasked(lower) if not re.search(r"\d", lower) else None
        if unmasked and repairer.is_favoured(unmasked) and not repairer.is_favoured(bare):
            # A star before or after a word is a correction or a footnote.
            return None if repairer.is_solid(lower.strip("*")) and len(bare) > 1 else unmasked
        if "*" in lower.strip("*") and len(bare) > 2 and repairer.is_solid(bare):
            # A pair of stars is emphasis inside a word.
            return repairer.likeliest([bare, unmasked or bare]) if lower.count("*") == 1 else bare
        return unmasked if re.fullmatch(r"[a-z]+(?:\*+[a-z]+)+", lower) else None

    def _retyped(self, word: str) -> str | None:
        if _CAMEL.fullmatch(word) is None:
            return None
        return self._repairer.retyped(word.lower(), capitalised=word.istitle())

    def _tag(self, tag: str) -> list[Edit]:
        """A hashtag or handle loses its sign if it is made of words."""
        runs = list(_RUN.finditer(tag))
        if tag == USER or (tag[0] == "#" and not runs):
            return []
        if tag[0] == "#" and (plain := self._repaired(tag[1:])) and not tag[1:].isalpha():
            return [(0, 1, ""), (1, len(tag), _cased(plain, tag[1:]))]
        split = [self._split(run[0]) for run in runs]
        words = [word.lower() for each in split for word in each]
        readable = sum(len(word) for word in words if self._repairer.is_solid(word))
        if tag[0] == "@":
            # A few stray letters must not hide the rest.
            says_something = any(map(self._repairer.is_favoured, words)) and readable > 3
            if not says_something and (readable < len(tag.replace("_", "")) - 1 or not words):
                return [(0, len(tag), USER)]
        edits = [(*gap.span(), " " * (gap.start() > 1)) for gap in re.finditer("_+", tag)]
        for run, each in zip(runs, split, strict=True):
            edits += _moved(_spaces(each), run.start())
        return [(0, 1, "")] * bool(readable) + sorted(edits)

    def _split(self, run: str) -> list[str]:
        """A tag's letters as words, by its capitals and then by frequency."""
        if self._repairer.zipf(run.lower()) >= COMMON:
            return [run]
        words = []
        for hump in _CAMEL.findall(run):
            known = self._repairer.zipf(hump.lower()) > UNCOMMON
            pieces = [] if known else self._repairer.pieces(hump.lower())
            likely = pieces and self._repairer.strain(pieces) < _MOST_STRAIN_IN_TAG
            words += [hump[start:end] for start, end in _ranges(pieces)] if likely else [hump]
        return words

    def _joined(self, word: str) -> list[Edit]:
        """As in "gohomenow". Names and code are made of words too, so it takes more than that."""
        repairer, lower = self._repairer, word.lower()
        written = repairer.zipf(lower)
        if len(word) < 5 or written > UNCOMMON:
            return []
        pieces = repairer.pieces(lower)
        if len(pieces) < 2:
            return []
        sentence = not SENTENCE_WORDS.isdisjoint(pieces[:1] + [p for p in pieces if len(p) > 2])
        favoured = any(repairer.is_favoured(piece) and len(piece) > 2 for piece in pieces)
        frequent = min(map(repairer.zipf, pieces)) >= 4
        command = (favoured or repairer.zipf(pieces[0]) >= 5) and pieces[-1] in _AFTER_A_VERB
        humps = _CAMEL.findall(word)
        if repairer.strain(pieces) > (
            _MOST_STRAIN_IN_TAG if sentence and favoured else _MOST_STRAIN
        ):
            return []
        if written:  # "stopcock" and "hoedown" are rare words, not sentences
            prefixed = pieces[0] == "im" and not favoured
            likely = command or (sentence and (favoured or frequent) and len(word) > 6)
            likely = likely and not prefixed
        elif len(humps) > 1:
            whole_humps = len(humps) == len(pieces)
            likely = sentence or (favoured if whole_humps else frequent and len(pieces) > 3)
        elif word.istitle():
            enough = sentence or len(pieces) > 3 - favoured
            likely = command or ((favoured or frequent) and enough and len(word) > 6)
        else:
            likely = sentence or favoured or frequent
        return _spaces(pieces) if likely and not highest_zipf(lower) else []


class _ForeignSpeller(Speller):
    """It undoes only plain disguises. Inflections and compounds would pass for slips and joins."""

    def _spaced_words(self, letters: str) -> list[str]:
        # Words of one letter often stand side by side, as in "y a" and "e o".
        short = len(letters) < 4 and not self._repairer.is_favoured(letters)
        return [] if short else super()._spaced_words(letters)

    def _cuts(self, text: str, tokens: list[str], fragments: list[int]) -> list[Edit]:
        return []

    def _token(self, token: str) -> Iterator[Edit]:
        for word in _WORD.finditer(token):
            unit = word[0].lower().lstrip(digits)
            if not (word[0][0].isdigit() and self._repairer.zipf(unit) > 5):  # as in "5ans"
                yield from _moved(self._word(word[0]), word.start())

    def _retyped(self, word: str) -> str | None:
        """Without accents that the language lacks, or more of them than a word has."""
        lower, repairer = word.lower(), self._repairer
        odd = [each for each in lower if not each.isascii()]
        strange = len(odd) > 2 or not set(odd) <= set(ACCENTED[repairer.language])
        if not strange or repairer.zipf(lower) or highest_zipf(lower):
            return None
        return repairer.likeliest([without_accents(lower)])

    def _joined(self, word: str) -> list[Edit]:
        return []


def speller_for(repairer: Repairer) -> Speller:
    return Speller(repairer) if repairer.language == "en" else _ForeignSpeller(repairer)


def _is_address(text: str, handle: re.Match[str]) -> bool:
    """A handle that opens a line says whom the post is for, so it keeps its sign."""
    opens = _ADDRESS.search(text, max(0, handle.start() - 4), handle.start())
    return bool(opens) and not text.startswith(" @", handle.end())


def _bare(token: str) -> str:
    return token.lower().rstrip(_PUNCTUATION)


def _ranges(words: list[str]) -> Iterator[tuple[int, int]]:
    return pairwise(accumulate(map(len, words), initial=0))


def _spaces(words: list[str]) -> list[Edit]:
    return [(at, at, " ") for at in accumulate(map(len, words[:-1]))]


def _moved(edits: Iterable[Edit], by: int) -> list[Edit]:
    return [(start + by, end + by, new) for start, end, new in edits]


def _cased(word: str, like: str) -> str:
    if like.lower() == word:
        return like
    if like.isupper() and sum(map(str.isalpha, like)) > 1:
        return word.upper()
    return word.capitalize() if like[0].isupper() else word
