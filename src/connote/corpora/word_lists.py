"""Which of the seven groups a publisher's free-text name for a target belongs to."""

from __future__ import annotations

import re
from functools import cache

from connote.core.labels import Group
from connote.corpora.lazy import pd

_WORDS: dict[Group, str] = {
    # "Gay men" and "black women" name a gender too, and a group here means a mention.
    "gender": r"wom[ae]n|m[ae]n|females?|males?|girls?|trans|transgender\w*|non-?binary",
    "sexuality": r"gays?|lesbians?|(bi|homo|hetero|a)sexuals?|lgbt\w*|queer",
    "race": r"blacks?|(non-?)?whites?|africans?|asians?|arab\w*|latin[oax]s?|hispanics?"
    r"|caucasians?|indigenous|native[ _]americans?|people of colou?r",
    "religion": r"jews?|jewish|muslims?|islam|islamic|christians?|catholics?|hindus?|sikhs?"
    r"|buddhis\w+|mormons?|atheists?|nonreligious",
    "origin": r"(im)?migrants?|refugees?|illegals|illegal aliens?|foreigners?|mexicans?|chinese"
    r"|japanese|ethiopi\w+|syrians?|indians?|pakistanis?|germans?|russians?|iranians?|irish",
    "disability": r"disabled|disabilit\w+|autis\w+|(mental|physical)([ _]illness|_dis)|deaf|blind",
    "age": r"old (folks|people)|seniors|elderly|teenagers",
}
_PATTERNS = {group: re.compile(rf"\b({words})\b", re.I) for group, words in _WORDS.items()}


@cache
def groups_named(name: str) -> frozenset[Group]:
    return frozenset(group for group, pattern in _PATTERNS.items() if pattern.search(name))


def attacked_groups(names: pd.Series) -> dict[str, pd.Series]:
    """1 for each group named. The rest stay unknown: a post may mention more than it attacks."""
    found = names.fillna("").astype(object).map(groups_named)
    return {
        group: pd.Series(1.0, names.index).where([group in each for each in found])
        for group in _WORDS
    }
