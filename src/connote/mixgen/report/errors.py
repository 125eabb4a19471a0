"""The paper's four error types, told apart by shared words instead of by hand."""

import re
from collections.abc import Iterable, Sequence

import pandas as pd

from connote.mixgen.report.systems import System

INVENTED, MISSED, WRONG_GROUP, WRONG_STATEMENT, CORRECT = OUTCOMES = (
    "invented statement",
    "missed statement",
    "wrong group",
    "wrong statement",
    "correct",
)

_WORD = re.compile(r"[a-z]{3,}")
_EMPTY_WORD = re.compile(
    r"folks?|people|person|all|and|are|can|don|for|has|have|not|should|the|was"
)
_ENDING = re.compile(r"(?<=...)(?:ish|s)$")
_STEM_LETTERS = 4
_SUBJECT_WORDS = 2


def outcome(statement: str, target: str, references: Sequence[str], targets: Sequence[str]) -> str:
    """The group is right if it shares a word with a true one. The statement is then right if it
    shares some other word with a reference, so a paraphrase counts as wrong."""
    written = [each for each in references if each.strip()]
    if not statement:
        return MISSED if written and len(written) == len(references) else CORRECT
    if not written:
        return INVENTED
    ours = _stems([target or _subject(statement)])
    theirs = _stems(targets or map(_subject, written))
    if not ours & theirs:
        return WRONG_GROUP
    return CORRECT if _stems([statement]) & _stems(written) - ours - theirs else WRONG_STATEMENT


def outcomes(system: System, posts: pd.DataFrame) -> pd.Series:
    """Of its first run."""
    run = system.runs(posts)[0]
    found = map(outcome, run["statement"], run["target"], posts["statements"], posts["targets"])
    return pd.Series(list(found), posts.index)


def error_counts(systems: Sequence[System], posts: pd.DataFrame) -> pd.DataFrame:
    counts = {system.name: outcomes(system, posts).value_counts() for system in systems}
    table = pd.DataFrame(counts).reindex(OUTCOMES).fillna(0).astype(int)
    return table.T.rename_axis("model").reset_index()


def _subject(statement: str) -> str:
    return " ".join(statement.split()[:_SUBJECT_WORDS])


def _stems(phrases: Iterable[str]) -> set[str]:
    words = (word for phrase in phrases for word in _WORD.findall(phrase.lower()))
    return {_ENDING.sub("", w)[:_STEM_LETTERS] for w in words if not _EMPTY_WORD.fullmatch(w)}
