"""What the multi-task model learns from: texts, their entities, and whatever labels are known.

No corpus has every label. Where one is missing and can be guessed, the guess is learnt too, but
with less weight. Without guesses the model would never see, say, a post that is about no group.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, Self

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
from numpy.typing import NDArray

from connote.core.labels import FLAG_THRESHOLD, GROUPS
from connote.corpora.rated import with_implies
from connote.knowledge.matcher import Match, Matcher
from connote.knowledge.snapshot import Snapshot
from connote.knowledge.stereotypes.graph import stereotype_graph
from connote.networks.processes import in_chunks
from connote.networks.ragged import Ragged
from connote.scorer.claims import ClaimLabeller
from connote.scorer.entity_term import lay_out_slots, slot_of
from connote.scorer.outputs import OUTPUTS, Floats, Outputs
from connote.scorer.runtime import ABUSIVE, TARGET
from connote.scorer.windows import ScorerInput, to_input
from connote.text.offsets import PlainText, Range
from connote.text.sentences import passage_ranges, sentence_ranges

SURE = 100
"""`Examples.marks` are percentages, so that each fits a byte."""
ABUSIVE_SENTENCE = 2
"""Their third column."""


@dataclass
class Examples:
    inputs: list[ScorerInput]
    """Their plain text stands for the post, so all offsets are into it."""
    labels: Floats
    """A probability for each example and output."""
    weights: Floats
    """How far each label is trusted: 1 if given, less for a guess, 0 for unknown."""
    marks: Ragged
    """For each character: is its word abusive, does it name the target, is its sentence abusive?

    Unknown is -1.
    """
    claims: NDArray[np.float16]
    """For each example, a column for each entry of the stereotype graph, and a last for no claim.

    It holds 1 for each claim that is made, or a teacher's probabilities, or all 0 for unknown.
    """

    def __len__(self) -> int:
        return len(self.labels)

    def take(self, rows: Sequence[int]) -> "Examples":
        return Examples(
            [self.inputs[row] for row in rows],
            self.labels[rows],
            self.weights[rows],
            Ragged.of([self.marks[row] for row in rows]),
            self.claims[rows],
        )

    @classmethod
    def joined(cls, parts: Sequence["Examples"]) -> Self:
        return cls(
            [each for part in parts for each in part.inputs],
            np.concatenate([part.labels for part in parts]),
            np.concatenate([part.weights for part in parts]),
            Ragged.joined([part.marks for part in parts]),
            np.concatenate([part.claims for part in parts]),
        )

    def save(self, path: Path) -> None:
        columns = {
            "text": [each.plain.text for each in self.inputs],
            "matches": [[list(map(int, m[:4])) for m in each.matches] for each in self.inputs],
            "marks": pa.LargeListArray.from_arrays(
                3 * self.marks.bounds, self.marks.values.ravel()
            ),
            **{name: _rows(getattr(self, name)) for name in ("labels", "weights", "claims")},
        }
        pq.write_table(pa.table(columns), path, compression="zstd")

    @classmethod
    def load(cls, path: Path) -> Self:
        table = pq.read_table(path)
        inputs = [
            ScorerInput(PlainText(text), [Match(*each) for each in found])
            for text, found in zip(
                table["text"].to_pylist(), table["matches"].to_pylist(), strict=True
            )
        ]
        labels, weights, claims, marks = (
            table[name].combine_chunks().flatten().to_numpy(zero_copy_only=False, writable=True)
            for name in ("labels", "weights", "claims", "marks")
        )
        return cls(
            inputs,
            labels.reshape(len(inputs), -1),
            weights.reshape(len(inputs), -1),
            Ragged.sized(marks.reshape(-1, 3), [len(each.plain.text) for each in inputs]),
            claims.reshape(len(inputs), -1),
        )


def _rows(matrix: NDArray[Any]) -> Any:
    return pa.FixedSizeListArray.from_arrays(matrix.ravel(), matrix.shape[1])


_GUESS_WEIGHT = 0.3
_SCARCE_WEIGHT = 3.0
# These guesses are the only counterweight to the hate corpora, whose every known label is yes.
_OFFENSIVE_GUESS_WEIGHT = 0.9
_TAKEN_FROM_TEACHER = ["offensive", "insult", "threat", "profanity", "severe"]
# Corpora list statements far more often than they confirm that an offensive post has none.
_SILENT_ABUSE_WEIGHT = 6.0


def examples_from(
    posts: pd.DataFrame,
    snapshot: Snapshot,
    teacher: pd.DataFrame | None = None,
    outputs: Outputs = OUTPUTS,
) -> Examples:
    """`teacher` holds another model's scores, indexed by post id."""
    posts = posts.reset_index(drop=True)
    parts = in_chunks(partial(_read, snapshot), posts)
    inputs = [each for part in parts for each in part.inputs]
    labels = with_implies(posts).reindex(columns=list(outputs.names))
    # The words that made a post about a group may lie in the part that was cut off.
    labels.loc[np.concatenate([part.cropped for part in parts]), list(GROUPS)] = np.nan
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
    labels["offensive"] = _with_ties(labels.offensive, posts)
    return Examples(
        inputs,
        labels.to_numpy(np.float32, copy=True),
        weights.to_numpy(np.float32, copy=True),
        Ragged.joined([part.marks for part in parts]),
        np.concatenate([part.claims for part in parts]),
    )


def _with_ties(offensive: pd.Series, posts: pd.DataFrame) -> pd.Series:
    """Copies of SBIC that keep only a yes or no count a tie as no, and evaluation counts it as yes.

    So such a no becomes the share of ties among the posts that have their votes and would be one.
    """
    sbic = posts.corpus == "sbic"
    # Augmentation repeats an id, and the first row with it is the post as it was.
    originals = sbic & ~posts.id.duplicated()
    voted = posts.offensive[originals & posts.intent.notna() & (posts.offensive <= FLAG_THRESHOLD)]
    only_no = sbic & posts.intent.isna() & (posts.offensive == 0)
    ties = (voted == FLAG_THRESHOLD).mean() if len(voted) else 0
    return offensive.mask(only_no, ties)


class _Read(NamedTuple):
    inputs: list[ScorerInput]
    cropped: list[bool]
    marks: Ragged
    claims: NDArray[np.float16]


def _read(snapshot: Snapshot, posts: pd.DataFrame) -> _Read:
    matcher, entries = Matcher(snapshot), stereotype_graph().index
    labeller = ClaimLabeller(matcher, snapshot)
    harmless = (posts.offensive < FLAG_THRESHOLD) | (posts.offensive.isna() & (posts.hateful == 0))
    inputs, cropped, marks = [], [], []
    claims = np.zeros((len(posts), len(entries) + 1), np.float16)
    for post, is_harmless, made in zip(posts.itertuples(), harmless, claims, strict=True):
        whole = to_input(post.text, matcher)
        read, spans = _cropped(whole, post.spans, is_harmless)
        if (known := labeller.claims(post)) is not None:
            made[[entries[iri] for iri in known] or -1] = 1
        inputs.append(read)
        cropped.append(len(read.plain.text) < len(whole.plain.text))
        marks.append(_marks(read.plain.text, spans, labeller.target(post, read, known)))
    return _Read(inputs, cropped, Ragged.of(marks), claims)


def _marks(text: str, abusive: list[Range], target: list[Range] | None) -> NDArray[np.int8]:
    """With no abusive words, nothing is known of a post's words or sentences."""
    marks = np.full((len(text), 3), -1, np.int8)
    for column, spans in ((ABUSIVE, abusive or None), (TARGET, target)):
        if spans is not None:
            marks[:, column] = 0
        for start, end in spans or ():
            marks[start:end, column] = SURE
    for start, end in sentence_ranges(text, 0, len(text)) if abusive else ():
        if not marks[start:end, ABUSIVE].any():
            marks[start:end, ABUSIVE_SENTENCE] = 0
    return marks


def _cropped(
    post: ScorerInput, spans: list[Range] | None, harmless: bool
) -> tuple[ScorerInput, list[Range]]:
    """Of a long post, one passage of which its labels are true, if we know one."""
    plain, matches = post.plain, post.matches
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
