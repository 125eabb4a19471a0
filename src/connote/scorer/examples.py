"""What the multi-task model learns from: texts, their entities, and whatever labels are known.

No corpus has every label. Where one is missing and can be guessed, the guess is learnt too, but
with less weight. Without guesses the model would never see, say, a post that is about no group.
"""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq

from connote.core.labels import FLAG_THRESHOLD, GROUPS
from connote.corpora.rated import with_implies
from connote.knowledge.matcher import Match, Matcher
from connote.knowledge.snapshot import Snapshot
from connote.scorer.claims import ClaimLabeller
from connote.scorer.entity_term import lay_out_slots, slot_of
from connote.scorer.outputs import OUTPUTS, Floats
from connote.scorer.windows import ScorerInput, to_input
from connote.text.offsets import PlainText, Range
from connote.text.sentences import passage_ranges


@dataclass
class Examples:
    inputs: list[ScorerInput]
    """Their plain text stands for the post, so all offsets are into it."""
    labels: Floats
    """A probability for each example and output."""
    weights: Floats
    """How far each label is trusted: 1 if given, less for a guess, 0 for unknown."""
    spans: list[list[Range]]
    """For each example, its abusive words. With none, nothing is learnt about its words."""
    claims: list[list[str] | None]
    """For each example, the IRIs of the stereotypes that it makes. None is unknown."""
    targets: list[list[Range] | None]
    """For each example, the words that name whom it attacks. None is unknown."""

    def __len__(self) -> int:
        return len(self.inputs)

    def __add__(self, other: Self) -> "Examples":
        return Examples(
            self.inputs + other.inputs,
            np.concatenate([self.labels, other.labels]),
            np.concatenate([self.weights, other.weights]),
            self.spans + other.spans,
            self.claims + other.claims,
            self.targets + other.targets,
        )

    def take(self, rows: list[int]) -> "Examples":
        def taken(column: list[Any]) -> list[Any]:
            return [column[row] for row in rows]

        lists = taken(self.spans), taken(self.claims), taken(self.targets)
        return Examples(taken(self.inputs), self.labels[rows], self.weights[rows], *lists)

    def save(self, path: Path) -> None:
        columns = {
            "text": [each.plain.text for each in self.inputs],
            "matches": [[list(map(int, m[:4])) for m in each.matches] for each in self.inputs],
            "spans": self.spans,
            "claims": self.claims,
            "targets": self.targets,
            **_named("label", self.labels),
            **_named("weight", self.weights),
        }
        pq.write_table(pa.table(columns), path, compression="zstd")

    @classmethod
    def load(cls, path: Path) -> Self:
        table = pq.read_table(path)
        texts, matches, *lists = (
            table[name].to_pylist() for name in ("text", "matches", "spans", "claims", "targets")
        )
        labels, weights = (
            np.column_stack([table[f"{kind}_{output}"] for output in OUTPUTS.names])
            for kind in ("label", "weight")
        )
        inputs = [
            ScorerInput(PlainText(text), [Match(*each) for each in found])
            for text, found in zip(texts, matches, strict=True)
        ]
        return cls(inputs, labels, weights, *lists)


def _named(kind: str, matrix: Floats) -> dict[str, Any]:
    return {
        f"{kind}_{output}": column for output, column in zip(OUTPUTS.names, matrix.T, strict=True)
    }


_GUESS_WEIGHT = 0.3
_SCARCE_WEIGHT = 3.0
# These guesses are the only counterweight to the hate corpora, whose every known label is yes.
_OFFENSIVE_GUESS_WEIGHT = 0.9
_TAKEN_FROM_TEACHER = ["offensive", "insult", "threat", "profanity", "severe"]
# Corpora list statements far more often than they confirm that an offensive post has none.
_SILENT_ABUSE_WEIGHT = 6.0
# Copies of SBIC that keep only a yes or no count a tied vote as no, and evaluation counts it as
# yes. This is the share of ties among such posts in its dev split.
_TIES_AMONG_NO = 0.13


def examples_from(
    posts: pd.DataFrame, snapshot: Snapshot, teacher: pd.DataFrame | None = None
) -> Examples:
    """`teacher` holds another model's scores, indexed by post id."""
    matcher = Matcher(snapshot)
    posts = posts.reset_index(drop=True)
    harmless = (posts.offensive < FLAG_THRESHOLD) | (posts.offensive.isna() & (posts.hateful == 0))
    rows = zip(posts.text, posts.spans, harmless, strict=True)
    cropped = [_cropped(to_input(text, matcher), *rest) for text, *rest in rows]
    inputs = [each for each, _ in cropped]
    labels = with_implies(posts)[list(OUTPUTS.names)]
    guesses = _guess_groups(posts, inputs, snapshot).join(_guess_from_scores(posts))
    if teacher is not None and len(teacher):
        guesses = guesses.combine_first(
            teacher[_TAKEN_FROM_TEACHER].reindex(posts.id).set_axis(posts.index)
        )
    guesses = guesses.reindex(columns=labels.columns)

    known = labels.notna()
    # A label that few posts have would otherwise get too little of the encoder.
    trust = np.where(known.mean() < 0.1, _SCARCE_WEIGHT, 1.0)
    weights = (known * trust).where(known, _GUESS_WEIGHT * guesses.notna())
    weights.loc[~known.offensive & guesses.offensive.notna(), "offensive"] = _OFFENSIVE_GUESS_WEIGHT
    weights.loc[(labels.implies == 0) & (labels.offensive >= FLAG_THRESHOLD), "implies"] = (
        _SILENT_ABUSE_WEIGHT
    )
    labels = labels.fillna(guesses).fillna(0)
    only_no = (posts.corpus == "sbic") & posts.intent.isna() & (posts.offensive == 0)
    labels["offensive"] = labels.offensive.mask(only_no, _TIES_AMONG_NO)
    labeller, records = ClaimLabeller(matcher, snapshot), list(posts.itertuples())
    claims = list(map(labeller.claims, records))
    return Examples(
        inputs,
        labels.to_numpy(np.float32, copy=True),
        weights.to_numpy(np.float32, copy=True),
        [spans for _, spans in cropped],
        claims,
        list(map(labeller.target, records, inputs, claims)),
    )


def _cropped(
    post: ScorerInput, spans: list[Range] | None, harmless: bool
) -> tuple[ScorerInput, list[Range]]:
    """Of a long post, one passage of which its labels are true, if we know one."""
    plain, matches = post
    marked = [plain.forward(*each) for each in spans or ()]
    start, end = 0, len(plain.text)
    if marked or harmless:
        passages, wanted = passage_ranges(plain.text), marked[0][0] if marked else 0
        start, end = next((each for each in passages if wanted < each[1]), passages[-1])

    def moved(span: Range) -> Range | None:
        return (span[0] - start, span[1] - start) if start <= span[0] < span[1] <= end else None

    kept = [Match._make(at + m[2:]) for m in matches if (at := moved(plain.forward(*m[:2])))]
    return ScorerInput(PlainText(plain.text[start:end]), kept), [*filter(None, map(moved, marked))]


def _guess_from_scores(posts: pd.DataFrame) -> pd.DataFrame:
    harmless = pd.Series(0.0, posts.index).where(posts.offensive < 0.2)
    # "Not hateful" alone leaves room for a mild stereotype, unless offence was rated as well.
    implies = posts.hateful.where(
        (posts.hateful >= FLAG_THRESHOLD) | posts.offensive.notna()
    ).round()
    guesses = dict.fromkeys(("insult", "threat", "severe", "lewd"), harmless)
    intent = harmless.mask(posts.hateful >= FLAG_THRESHOLD, 1.0)
    guesses["severe"] = harmless.mask(posts[["threat", "insult"]].min(axis=1, skipna=False) == 1, 1)
    return pd.DataFrame(guesses | {"intent": intent, "implies": implies.fillna(harmless)})


def _guess_groups(
    posts: pd.DataFrame, inputs: list[ScorerInput], snapshot: Snapshot
) -> pd.DataFrame:
    """A clear name is a mention. No name is none, unless a hateful post names nobody."""
    reach = lay_out_slots(snapshot, OUTPUTS).reach[:, OUTPUTS.groups].astype(bool)
    guesses = np.full((len(inputs), len(GROUPS)), np.nan)
    for row, each, hateful in zip(guesses, inputs, posts.hateful >= FLAG_THRESHOLD, strict=True):
        clear = reach[[slot_of(m) for m in each.matches if not m.ambiguous]].any(axis=0)
        if clear.any() or not hateful:
            row[~reach[list(map(slot_of, each.matches))].any(axis=0)] = 0
        row[clear] = 1
    return pd.DataFrame(guesses, posts.index, list(GROUPS))
