"""The paper's four error types and six challenge types.

Errors are told apart by shared words. Challenges need a reader, so we write a sample and sum it up.
"""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path

import pandas as pd
from matplotlib.figure import Figure as Canvas

from connote.core.errors import DataError
from connote.corpora.claim_labels import post_key
from connote.corpora.publishers import PublishedTable
from connote.mixgen.report.scoring import ComparedSystem
from connote.tables.writer import write_table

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

SHIPPED_LABELS = Path(__file__).with_name("challenges.tsv")
NOT_LABELLED = "not labelled"
CHALLENGES = {
    0: "none",
    1: "post misread",
    2: "trigger word",
    3: "reads one part only",
    4: "parts not linked",
    5: "irony missed",
    6: "missed statement",
}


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


def outcomes(system: ComparedSystem, posts: pd.DataFrame) -> pd.Series:
    """Of its first run."""
    run = system.runs(posts)[0]
    found = map(outcome, run["statement"], run["target"], posts["statements"], posts["targets"])
    return pd.Series(list(found), posts.index)


def error_counts(systems: Sequence[ComparedSystem], posts: pd.DataFrame) -> pd.DataFrame:
    counts = {system.name: outcomes(system, posts).value_counts() for system in systems}
    table = pd.DataFrame(counts).reindex(OUTCOMES).fillna(0).astype(int)
    return table.T.rename_axis("model").reset_index()


def _subject(statement: str) -> str:
    return " ".join(statement.split()[:_SUBJECT_WORDS])


def _stems(phrases: Iterable[str]) -> set[str]:
    words = (word for phrase in phrases for word in _WORD.findall(phrase.lower()))
    return {_ENDING.sub("", w)[:_STEM_LETTERS] for w in words if not _EMPTY_WORD.fullmatch(w)}


def draw_errors(counts: pd.DataFrame, file: Path) -> None:
    errors = counts.set_index("model")[[each for each in OUTCOMES if each != CORRECT]]
    canvas = Canvas(figsize=(8, 1.3 + 0.28 * len(errors)), layout="constrained")
    axes = canvas.subplots()
    starts = errors.cumsum(axis=1) - errors
    for kind, colour in zip(errors, ("#d6604d", "#f4a582", "#2166ac", "#8fb4d9"), strict=True):
        axes.barh(errors.index, errors[kind], left=starts[kind], label=kind, color=colour)
    axes.set(xlabel="dev posts", ylim=(len(errors) - 0.4, -0.6))
    canvas.legend(loc="outside lower center", ncols=4, frameon=False)
    canvas.savefig(file, dpi=110)


def challenge_sample(systems: Sequence[ComparedSystem], posts: pd.DataFrame) -> pd.DataFrame:
    """A row for each output that is not correct, with its challenge if Connote has a label for it.

    A challenge is a fault of one statement about one post, so the key has a hash of each. Type 6
    needs no reader.
    """
    labels = pd.read_csv(SHIPPED_LABELS, sep="\t", comment="#", dtype=str).set_index("key")
    rows = []
    for system in systems:
        statements = system.runs(posts)[0]["statement"]
        for post, error in outcomes(system, posts).items():
            if error != CORRECT:
                key = f"{post_key(posts.at[post, 'original'])}:{post_key(statements[post])}"
                shown = posts.at[post, "text"], " | ".join(posts.at[post, "statements"])
                challenge = "6" if error == MISSED else labels["challenge"].get(key, "")
                rows.append([post, system.name, *shown, statements[post], error, key, challenge])
    columns = ["id", "model", "post", "references", "statement", "error", "key", "challenge"]
    return pd.DataFrame(sorted(rows, key=lambda row: row[0]), columns=columns)


def write_sample(sample: pd.DataFrame, file: Path) -> None:
    write_table(file, list(sample), sample.to_numpy().tolist())


def read_labelled(file: Path) -> pd.DataFrame:
    """A copy of the sample, with a number from 0 to 6 under `challenge`."""
    if not file.is_file():
        raise DataError(f"mixgen.report.labelled names {file}, which is not there")
    source = PublishedTable(file)
    codes = {f"{number}{end}": str(number) for number in CHALLENGES for end in ("", ".0")}
    return pd.DataFrame(
        {"model": source.column("model"), "challenge": source.coded("challenge", codes)}
    )


def summarise(sample: pd.DataFrame) -> pd.DataFrame:
    """Counts by model."""
    names = {str(number): name for number, name in CHALLENGES.items()}
    counts = pd.crosstab(sample["model"], sample["challenge"].map(names).fillna(NOT_LABELLED))
    counts = counts.reindex(columns=[*CHALLENGES.values(), NOT_LABELLED], fill_value=0)
    return counts.rename_axis(index="model", columns=None).reset_index()
