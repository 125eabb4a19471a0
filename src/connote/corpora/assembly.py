"""Joining the corpora into one table with no leak between its splits."""

from collections.abc import Mapping, Sequence

import pandas as pd

from connote.core.errors import DataError
from connote.core.labels import FLAG_THRESHOLD
from connote.corpora.loading import LoadedCorpus
from connote.corpora.posts import LABELS, LISTS, SCHEMA
from connote.corpora.settings import DataSettings
from connote.corpora.splits import draw_splits, leaking, lots
from connote.corpora.votes import merge_votes
from connote.text.cleaning import duplicate_key


def assemble(
    corpora: Sequence[LoadedCorpus], settings: DataSettings
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """The table of posts, and for each corpus the number of rows dropped for each reason."""
    parts = [_widen(corpus, settings.seed) for corpus in corpora if len(corpus.posts)]
    if not parts:
        raise DataError("there is no corpus: run `connote data fetch`, or add yours to `data.own`")
    posts = pd.concat(parts, ignore_index=True)
    steps = {
        "blank": lambda posts: posts[posts["key"] != ""],
        "repeated": _merge_repeats,
        "held out elsewhere": lambda posts: posts[~leaking(posts["split"], posts["key"])],
        "over the cap": lambda posts: _cap(posts, settings.max_rows, settings.seed),
    }
    dropped = {}
    for reason, step in steps.items():
        before = posts["corpus"].value_counts()
        posts = step(posts)
        dropped[reason] = before.sub(posts["corpus"].value_counts(), fill_value=0)
    posts = _infer_labels(posts)[SCHEMA.names].reset_index(drop=True)
    return posts, pd.DataFrame(dropped).fillna(0).astype(int)


def _widen(corpus: LoadedCorpus, seed: int) -> pd.DataFrame:
    """Give a reader's posts every column, a split, and the key by which duplicates are found."""
    posts = corpus.posts.reset_index(drop=True).reindex(columns=SCHEMA.names)
    posts = posts.astype(
        dict.fromkeys((*LABELS, "annotators"), float)
        | dict.fromkeys(("split", "kind", *LISTS), object)
    )
    for name in LISTS:
        posts[name] = posts[name].where(posts[name].notna(), None)
    keys = posts["text"].fillna("").map(duplicate_key)
    undecided = posts["split"].isna()
    posts.loc[undecided, "split"] = draw_splits(keys[undecided], corpus.held_out, seed)
    own_ids = posts["id"].astype(str).str.removeprefix(f"{corpus.name}-")
    return posts.assign(id=f"{corpus.name}:" + own_ids, corpus=corpus.name, key=keys)


def _merge_repeats(posts: pd.DataFrame) -> pd.DataFrame:
    """Test sets stay as published, so that figures on them compare with other people's."""
    tested = posts["split"] == "test"
    merged = merge_votes(posts[~tested], ["corpus", "split", "text"])
    return pd.concat([merged, posts[tested]]).sort_index()


def _cap(posts: pd.DataFrame, max_rows: Mapping[str, int | None], seed: int) -> pd.DataFrame:
    """Limit train and dev, each to the cap. Test is cut only in a corpus that has nothing else."""
    limit = posts["corpus"].map(max_rows).astype(float)
    tested = posts["split"] == "test"
    capped = posts[limit.notna() & (~tested | tested.groupby(posts["corpus"]).transform("all"))]
    lot = lots(capped["key"], seed, "cap")
    rank = lot.groupby([capped["corpus"], capped["split"]]).rank(method="first")
    return posts.drop(rank.index[rank > limit[rank.index]])


def _infer_labels(posts: pd.DataFrame) -> pd.DataFrame:
    """Only what follows by definition: hate is offensive, so the inoffensive is not hate."""
    offensive, hateful = posts["offensive"], posts["hateful"]
    return posts.assign(
        offensive=offensive.fillna(hateful.where(hateful >= FLAG_THRESHOLD)),
        hateful=hateful.mask(hateful.isna() & (offensive < FLAG_THRESHOLD), 0.0),
    )
