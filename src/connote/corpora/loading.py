"""Reading whichever corpora a data folder holds, and noting what state each is in."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

import pandas as pd

from connote.core.errors import DataError
from connote.corpora.catalogue import HELD_OUT, PUBLIC_CORPORA, PublicCorpus
from connote.corpora.embedded import is_sample
from connote.corpora.posts import single_class_labels
from connote.corpora.readers.own import read_own
from connote.corpora.readers.synthetic import read_synthetic
from connote.corpora.settings import DataSettings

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
    if "synthetic" in settings.without:
        yield LoadedCorpus("synthetic", "switched off")
    else:
        posts = read_synthetic()
        posts = posts.assign(source="connote/corpora/synthetic", row=posts.index + 1)
        yield LoadedCorpus("synthetic", "model-labelled", posts)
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
