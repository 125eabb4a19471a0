"""Reading whichever corpora a data folder holds into one table, with no leak between its splits."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

import numpy as np
import pandas as pd

from connote.core.errors import DataError
from connote.core.hashing import hash_text
from connote.core.labels import FLAG_THRESHOLD
from connote.corpora.catalogue import PUBLIC_CORPORA, is_sample
from connote.corpora.claim_labels import with_claim_labels
from connote.corpora.near_copies import near_a_test_post
from connote.corpora.posts import (
    LABELS,
    SCHEMA,
    merge_votes,
    own_scores,
    single_class_labels,
    with_unknown_lists,
)
from connote.corpora.publishers import HELD_OUT, TRAIN_OR_DEV, PublicCorpus
from connote.corpora.rated import SYNTHETIC
from connote.corpora.readers.own import read_own
from connote.corpora.readers.synthetic import read_synthetic
from connote.corpora.settings import DataSettings
from connote.text.cleaning import duplicate_key

Status = Literal[
    "complete", "partial", "embedded sample", "model-labelled", "own", "absent", "switched off"
]


@dataclass
class LoadedCorpus:
    name: str
    status: Status
    posts: pd.DataFrame = field(default_factory=pd.DataFrame)
    """As its reader gives them: only the columns that it knows."""
    held_out: float = HELD_OUT
    notes: list[str] = field(default_factory=list)


def load_corpora(data: Path, settings: DataSettings) -> Iterator[LoadedCorpus]:
    for public in PUBLIC_CORPORA:
        if public.name in settings.without:
            yield LoadedCorpus(public.name, "switched off")
        else:
            yield _load_public(public, data)
    if SYNTHETIC in settings.without:
        yield LoadedCorpus(SYNTHETIC, "switched off")
    else:
        posts = read_synthetic()
        posts = posts.assign(source="connote/corpora/synthetic", row=posts.index + 1)
        yield LoadedCorpus(SYNTHETIC, "model-labelled", posts)
    for own in settings.own:
        posts = read_own(own, data / own.file)
        notes = [
            f"'{label}' is always {answer}, so this file alone cannot teach it"
            for label, answer in single_class_labels(posts).items()
        ]
        yield LoadedCorpus(own.name, "own", posts, notes=notes)


def _load_public(corpus: PublicCorpus, data: Path) -> LoadedCorpus:
    files = corpus.files(data)
    if not files:
        expected = f"no {' or '.join(corpus.patterns)} in {data / corpus.name}"
        return LoadedCorpus(corpus.name, "absent", notes=[expected])
    posts = corpus.read(files)
    if posts.empty:
        raise DataError(f"{files[0]} holds no posts")
    if "language" not in posts:
        posts = posts.assign(language=corpus.language)
    if corpus.test_only:
        posts = posts.assign(split="test")
    if is_sample(data):
        return LoadedCorpus(corpus.name, "embedded sample", posts, corpus.held_out)
    gaps = list(_gaps(corpus, posts))
    status: Status = "partial" if gaps else "complete"
    return LoadedCorpus(corpus.name, status, posts, corpus.held_out, gaps)


def _gaps(corpus: PublicCorpus, posts: pd.DataFrame) -> Iterator[str]:
    if len(posts) < corpus.release_posts:
        yield f"the release has {corpus.release_posts:,} posts or more"
    if corpus.name == "sbic" and (unknown := posts["statements"].isna().sum()):
        yield f"the statements of {unknown:,} posts are unknown"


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
        "held out elsewhere": lambda posts: posts[~_leaking(posts)],
        "near a test post": lambda posts: posts[~near_a_test_post(posts)],
        "over the cap": lambda posts: _cap(posts, settings.max_rows, settings.seed),
    }
    dropped = {}
    for reason, step in steps.items():
        before = posts["corpus"].value_counts()
        posts = step(posts)
        dropped[reason] = before.sub(posts["corpus"].value_counts(), fill_value=0)
    columns = [*SCHEMA.names, *own_scores(posts)]
    posts = with_claim_labels(_infer_labels(posts))[columns].reset_index(drop=True)
    return posts, pd.DataFrame(dropped).fillna(0).astype(int)


def _widen(corpus: LoadedCorpus, seed: int) -> pd.DataFrame:
    """Give a reader's posts every column, a split, and the key by which duplicates are found."""
    further = own_scores(corpus.posts) if corpus.status == "own" else []
    posts = corpus.posts.reset_index(drop=True).reindex(columns=[*SCHEMA.names, *further])
    posts = posts.astype(
        dict.fromkeys((*LABELS, "annotators"), float)
        | dict.fromkeys(("split", "kind", "language", "english"), object)
    )
    posts = with_unknown_lists(posts)
    keys = posts["text"].fillna("").map(duplicate_key)
    # A translation goes where its original does.
    originals = posts["english"].dropna().map(duplicate_key).reindex(keys.index).fillna(keys)
    untested = posts["split"] == TRAIN_OR_DEV
    undecided = posts["split"].isna() | untested
    drawn = _draw_splits(originals[undecided], corpus.held_out, seed)
    posts.loc[undecided, "split"] = drawn.mask(untested[undecided] & (drawn == "test"), "train")
    posts["language"] = posts["language"].fillna("en")
    own_ids = posts["id"].astype(str).str.removeprefix(f"{corpus.name}-")
    return posts.assign(
        id=f"{corpus.name}:" + own_ids, corpus=corpus.name, key=keys, original=originals
    )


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


def lots(keys: pd.Series, *seed: object) -> pd.Series:
    """A number in [0, 1) that depends only on the key and the seed."""
    return keys.map(lambda key: int(hash_text(*seed, key)[:13], 16) / 16**13).astype(float)


def _draw_splits(keys: pd.Series, held_out: float, seed: int) -> pd.Series:
    """`held_out` is the share of dev, and also that of test."""
    lot = lots(keys, seed)
    # Opposite ends, so that corpora with different shares never disagree between dev and test.
    splits = np.select([lot < held_out, lot >= 1 - held_out], ["test", "dev"], "train")
    return pd.Series(splits, index=keys.index)


def _leaking(posts: pd.DataFrame) -> pd.Series:
    """Training posts that any corpus holds out, and dev posts that any corpus tests on.

    A translation also leaks its original.
    """
    splits, keys = posts["split"], posts["key"]
    in_test, in_dev = (
        keys.isin(held_out) | posts["original"].isin(held_out)
        for held_out in (keys[splits == "test"], keys[splits == "dev"])
    )
    return ((splits == "train") & (in_dev | in_test)) | ((splits == "dev") & in_test)
