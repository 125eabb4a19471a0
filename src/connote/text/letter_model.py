"""What a text's runs of letters say of its language, by the model of `py3langid`."""

from functools import cache
from math import log10

from py3langid.langid import MODEL_FILE, LanguageIdentifier

_WEIGHT = 2.5
"""Beside the evidence of words."""
_FLOOR = 1e-12
_NO_LANGUAGE = "zxx"
_ENOUGH_CHARACTERS = 1000


def letter_evidence(text: str) -> dict[str, float]:
    """How much likelier each language is than English, as a logarithm. The likeliest is first."""
    chances = dict(_model().rank(text[:_ENOUGH_CHARACTERS]))
    english = chances.pop("en") + _FLOOR
    return {
        language: _WEIGHT * log10((chance + _FLOOR) / english)
        for language, chance in chances.items()
        if len(language) == 2  # the others are mostly dialects of these
    }


def is_wordlike(text: str) -> bool:
    """Whether some language stands out, as none does for keyboard mash."""
    language, chance = _model().classify(text[:_ENOUGH_CHARACTERS])
    return bool(language != _NO_LANGUAGE and chance >= 0.1)


@cache
def _model() -> LanguageIdentifier:
    """It takes half a second to load, and plain English never needs it."""
    return LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)
