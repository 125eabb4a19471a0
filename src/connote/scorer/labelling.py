"""From the table of posts to lessons.

No corpus has every label. Where one is missing and can be guessed, the guess is a target too, but
with less weight. Without guesses the model would never see, say, a post that is about no group.
"""

import numpy as np
import pandas as pd

from connote.core.labels import FLAG_THRESHOLD, GROUPS
from connote.corpora.rated import with_implies
from connote.knowledge.matcher import Matcher
from connote.knowledge.snapshot import Snapshot
from connote.scorer.beam_search import saying_words
from connote.scorer.entity_term import lay_out_slots
from connote.scorer.examples import Input, Lessons, to_input
from connote.scorer.outputs import GROUP_COLUMNS, OUTPUTS

_GUESS_WEIGHT = 0.3
_SCARCE_WEIGHT = 3.0
# These guesses are the only counterweight to the hate corpora, whose every known label is yes.
_OFFENSIVE_GUESS_WEIGHT = 0.9
_TAKEN_FROM_OPINION = ["offensive", "insult", "threat", "profanity", "severe"]
# Corpora list statements far more often than they confirm that an offensive post has none.
_SILENT_ABUSE_WEIGHT = 6.0
# Copies of SBIC that keep only a yes or no count a tied vote as no, and evaluation counts it as
# yes. This is the share of ties among such posts in its dev split.
_TIES_AMONG_NO = 0.13


def lessons_from(
    posts: pd.DataFrame, snapshot: Snapshot, opinion: pd.DataFrame | None = None
) -> Lessons:
    """`opinion` holds another model's scores, indexed by post id."""
    matcher = Matcher(snapshot)
    posts = posts.reset_index(drop=True)
    inputs = [to_input(text, matcher) for text in posts.text]
    labels = with_implies(posts)[list(OUTPUTS)]
    guesses = _guess_groups(posts, inputs, snapshot).join(_guess_from_scores(posts))
    if opinion is not None and len(opinion):
        guesses = guesses.combine_first(
            opinion[_TAKEN_FROM_OPINION].reindex(posts.id).set_axis(posts.index)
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
    targets = labels.fillna(guesses).fillna(0)
    only_no = (posts.corpus == "sbic") & posts.intent.isna() & (posts.offensive == 0)
    targets["offensive"] = targets.offensive.mask(only_no, _TIES_AMONG_NO)
    sayings = list(map(_sayings, posts.targets, posts.statements))
    return Lessons(
        inputs,
        targets.to_numpy(np.float32, copy=True),
        weights.to_numpy(np.float32, copy=True),
        sayings,
    )


def _guess_from_scores(posts: pd.DataFrame) -> pd.DataFrame:
    harmless = pd.Series(0.0, posts.index).where(posts.offensive < 0.2)
    # "Not hateful" alone leaves room for a mild stereotype, unless offence was rated as well.
    implies = posts.hateful.where(
        (posts.hateful >= FLAG_THRESHOLD) | posts.offensive.notna()
    ).round()
    guesses = dict.fromkeys(("insult", "threat", "severe", "lewd"), harmless)
    intent = harmless.mask(posts.hateful >= FLAG_THRESHOLD, 1.0)
    return pd.DataFrame(guesses | {"intent": intent, "implies": implies.fillna(harmless)})


def _guess_groups(posts: pd.DataFrame, inputs: list[Input], snapshot: Snapshot) -> pd.DataFrame:
    """A clear name is a mention. No name is none, unless a hateful post names nobody."""
    reach = lay_out_slots(snapshot).reach[:, GROUP_COLUMNS].astype(bool)
    guesses = np.full((len(inputs), len(GROUPS)), np.nan)
    for row, each, hateful in zip(guesses, inputs, posts.hateful >= FLAG_THRESHOLD, strict=True):
        clear = reach[[slot for slot in each.slots if slot % 2 == 0]].any(axis=0)
        if clear.any() or not hateful:
            row[~reach[list(each.slots)].any(axis=0)] = 0
        row[clear] = 1
    return pd.DataFrame(guesses, posts.index, list(GROUPS))


def _sayings(targets: list[str] | None, statements: list[str] | None) -> list[str]:
    """Corpora do not say which target goes with which statement, so shared words decide."""
    options = [saying_words(target.replace("|", " ")) for target in targets or ()]
    sayings = []
    for statement in statements or ():
        words = saying_words(statement.replace("|", " "))
        target = max(options, key=lambda option: len(set(option) & set(words)), default=None)
        if words and target:
            sayings.append(" ".join([*target, "|", *words]))
    return sayings
