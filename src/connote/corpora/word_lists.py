"""Word lists for reading corpora: the group that a target's name belongs to, and rude words."""

from __future__ import annotations

import re
from functools import cache
from importlib.resources import files
from random import Random

from ruamel.yaml import YAML

from connote.core.labels import Group
from connote.corpora import synthetic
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

# The parts of DynaHate's and Hatemoji's target codes, such as "asi.wom", in plain words.
_CODES = {
    "wom": "women",
    "gendermin": "transgender",
    "bis": "bisexual",
    "bla": "black",
    "asi": "asian",
    "indig": "indigenous",
    "race": "non-white",
    "ethnic": "non-white",
    "trav": "non-white",
    "mus": "muslim",
    "immig": "immigrants",
    "ref": "refugees",
    "asylum": "refugees",
    "for": "foreigners",
    "pol": "foreigners",
    "europe": "foreigners",
    "national": "foreigners",
    "chin": "chinese",
    "pak": "pakistani",
    "dis": "disabled",
    "old": "elderly",
    "blawom": "black women",
    "blaman": "black men",
    "gaywom": "gay women",
    "gayman": "gay men",
    "muswom": "muslim women",
    "asiwom": "asian women",
    "ethmin": "non-white",
    "hisp": "hispanic",
    "nat": "foreigners",
    "asy": "refugees",
    "hind": "hindu",
}

# It only ever withholds a harmless label, so it errs towards matching.
_RUDE = re.compile(
    r"f+u+c?k|f[c*]+k|\bf\W?ing\b|sh[i*]t|b[i*]tch|cunt|\w\*+\w|\w\*\*|nigg|retard|tard\b|whore|slut"
    r"|\b(ass(es|hat|holes?)?|\w*(dumb|jack|bad|smart|fat)ass\w*|arse\w*|dick\w*|cocks?|puss(y|ies)"
    r"|tits|twats?|wank\w*|pricks?|bastards?|\w*damn\w*|dammit|hell|crap\w*|piss\w*|bloody|douche\w*"
    r"|wtf|stfu|gtfo|ffs|af|lmf?ao+|kys|screw (you|him|her|them)|shut up|suck\w*|hoes?|thots?"
    r"|idiot\w*|stupid\w*|dumb\w*|moron\w*|imbecil\w*|losers?|fools?|jerks?|clowns?|creeps?|cucks?"
    r"|scum\w*|trash\w*|garbage|pathetic|ugly|disgusting|degenera\w+|incels?|psychos?|freaks?"
    r"|fag\w*|dykes?|trann\w+|kikes?|goy\w*|spics?|chinks?|wetbacks?|mu[sz]z\w*|foids?|femoids?)\b"
    r"|\(\(\(",
    re.I,
)


def is_rude(texts: pd.Series) -> pd.Series:
    """Whether each text has a swear word, a common insult or a slur."""
    return texts.fillna("").map(lambda text: bool(_RUDE.search(text))).astype(bool)


def spelled_out(codes: pd.Series) -> pd.Series:
    return codes.fillna("").str.replace(
        r"\w+", lambda part: _CODES.get(part[0], part[0]), regex=True
    )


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


def with_names(text: str) -> str:
    """With a name from any culture in place of each `[NAME]`."""
    random, names = Random(text), _names()

    def name(_: re.Match[str]) -> str:
        parts = random.choice([["name"], ["name"], ["surname"], ["name", "surname"]])
        return " ".join(random.choice(names[part]) for part in parts)

    return re.sub(r"\[NAME\]", name, text)


@cache
def _names() -> dict[str, list[str]]:
    return YAML(typ="safe").load((files(synthetic) / "names.yaml").read_text(encoding="utf-8"))
