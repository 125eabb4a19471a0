"""The words of a post that are looked up in the graph: its nouns, verbs and adjectives."""

import re
from collections.abc import Iterator
from functools import lru_cache

from connote.mixgen.conceptnet.graph import Graph

_TOKEN = re.compile(r"[a-z]+(?:'[a-z]+)?|[.,!?]")
_CONTENT_TAGS = ("NN", "VB", "JJ")
_STOP_WORDS = re.compile(
    r".|\w+'\w+|am|is|are|was|were|be|been|being|ha(?:s|d|ve|ving)|d(?:o|oes|id|oing)"
    r"|im|dont|cant|few|more|most|other|own|same|such|only"
)
_ENDINGS = {
    "NN": {"men": "man", "ies": "y", "s": "", "es": "", "ves": "f"},
    "VB": {"ies": "y", "ied": "y", "s": "", "es": "", "d": "", "ed": "", "ing": "e"},
    "JJ": {"ier": "y", "iest": "y", "r": "", "er": "", "st": "", "est": ""},
}
_INFLECTED_TAGS = {"NNS", "NNPS", "VBD", "VBG", "VBN", "VBZ", "JJR", "JJS"}


class Queries:
    def __init__(self, graph: Graph) -> None:
        # Imported here because it brings NLTK, which no other part needs.
        from textblob.en import parser

        self._graph = graph
        self._tag = parser.find_tags
        self._lemma = lru_cache(1 << 16)(self._find_lemma)

    def __call__(self, text: str) -> list[str]:
        """Distinct lemmas that the graph knows, in order."""
        tagged = self._tag(_TOKEN.findall(text.lower().replace("’", "'")))
        lemmas = (
            self._lemma(word, tag)
            for word, tag in tagged
            if tag.startswith(_CONTENT_TAGS) and not _STOP_WORDS.fullmatch(word)
        )
        return list(dict.fromkeys(filter(None, lemmas)))

    def _find_lemma(self, word: str, tag: str) -> str | None:
        forms = [*self._base_forms(word, tag), word] if tag in _INFLECTED_TAGS else [word]
        return next((form for form in forms if self._graph.edges(form)), None)

    def _base_forms(self, word: str, tag: str) -> Iterator[str]:
        """The graph's own, which cover irregular words, and then guesses from the ending."""
        yield from (edge.end for edge, _ in self._graph.edges(word) if edge.relation == "FormOf")
        for ending, plain in _ENDINGS[tag[:2]].items():
            if word.endswith(ending) and len(word) > len(ending) + 1:
                stem = word.removesuffix(ending)
                yield stem + plain
                if ending in ("ing", "ed", "er", "est"):
                    yield from [stem, stem[:-1]] if stem[-1] == stem[-2] else [stem]
