"""The one table of posts that every corpus becomes. An unknown label is null."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

from connote.core.errors import DataError
from connote.core.labels import FLAG_THRESHOLD, GROUPS, SCORES
from connote.core.paths import POSTS
from connote.corpora.lazy import pd
from connote.metrics.overlap import character_bleu

SPLITS = ("train", "dev", "test")
LABELS = (*SCORES, *GROUPS, "gender_or_sexuality", "group_targeted")
# `claims` are all the entries of the stereotype graph that a post makes, by the end of their IRI.
# `attacked` are the post's own words for whom they are about.
LISTS = ("statements", "targets", "claims", "attacked")

SCHEMA = pa.schema(
    [
        *((name, pa.string()) for name in ("id", "corpus", "split", "text")),
        *((name, pa.float64()) for name in (*LABELS, "annotators")),
        *((name, pa.list_(pa.string())) for name in LISTS),
        # The [start, end) offsets in `text` of the abusive words.
        ("spans", pa.list_(pa.list_(pa.int64()))),
        ("kind", pa.string()),
        ("language", pa.string()),
        # What a translated post says in English.
        ("english", pa.string()),
        # Where the post came from, so that a failed check can point there without quoting it.
        ("source", pa.string()),
        ("row", pa.int64()),
    ]
)


# A user's own score is a further column. These are taken, here or in a file of corrections.
TAKEN_NAMES = frozenset(
    [*SCHEMA.names, "key", "original", "implies", "explanation", "file", "sheet", "time"]
)


def own_scores(posts: pd.DataFrame) -> list[str]:
    return [name for name in posts if name not in TAKEN_NAMES and posts[name].dtype == float]


def label_names(posts: pd.DataFrame) -> list[str]:
    """The scores and groups that a model learns from this table."""
    return [*SCORES, *own_scores(posts), *GROUPS]


def write_posts(posts: pd.DataFrame, path: Path = POSTS) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    schema = pa.schema([*SCHEMA, *((name, pa.float64()) for name in own_scores(posts))])
    table = pa.Table.from_pandas(posts, schema, preserve_index=False)
    pq.write_table(table.replace_schema_metadata(), path)


def read_posts(path: Path = POSTS, languages: Sequence[str] | None = None) -> pd.DataFrame:
    if not path.exists():
        raise DataError(f"there is no {path}: run `dvc repro prepare`")
    table = pq.read_table(path)
    posts = table.to_pandas()
    # Arrow would give arrays, which have no truth value, and NaN for a missing string.
    for name in (*LISTS, "spans", "kind", "english"):
        # An upgraded workspace lacks some of these until `prepare` has run again.
        cells = table[name].to_pylist() if name in table.column_names else [None] * len(table)
        posts[name] = pd.Series(cells, dtype=object)
    posts = posts if "language" in posts else posts.assign(language="en")
    return posts[posts.language.isin(languages)].reset_index(drop=True) if languages else posts


def with_unknown_lists(posts: pd.DataFrame) -> pd.DataFrame:
    """None, in place of the NaN that pandas gives a missing list."""
    lists = posts[["spans", *LISTS]].astype(object)
    return posts.assign(**lists.where(lists.notna(), None))


def read_english_posts() -> pd.DataFrame:
    """For the models that know no other language: the papers' and Detoxify."""
    return read_posts(languages=["en"])


def merge_votes(rows: pd.DataFrame, by: list[str]) -> pd.DataFrame:
    """Labels become the mean of the known votes, lists are joined, and the rest is the first's."""
    repeated = rows.duplicated(by, keep=False)
    if not repeated.any():
        return rows
    groups = rows[repeated].groupby(by, sort=False, dropna=False)
    merged = rows[repeated].drop_duplicates(by)
    for name in rows.columns.intersection([*LABELS, *own_scores(rows)]):
        low, mean, high = (groups[name].transform(how) for how in ("min", "mean", "max"))
        # An impossible vote must reach validation, not vanish in a mean.
        merged[name] = mean.mask(low < 0, low).mask(high > 1, high)
    for name in rows.columns.intersection(LISTS):
        joined = [_join(lists, mark_blank=name == "statements") for _, lists in groups[name]]
        merged[name] = pd.Series(joined, index=merged.index, dtype=object)
    if "annotators" in rows:
        merged["annotators"] = groups["annotators"].transform("sum", min_count=1)
    return pd.concat([rows[~repeated], merged]).sort_index()


def _join(lists: Iterable[object], mark_blank: bool) -> list[str] | None:
    known = [items for items in lists if isinstance(items, list)]
    if not known:
        return None
    # "" stands for the voters who wrote nothing where others wrote something.
    blank = [""] if mark_blank and any(known) else []
    return list(dict.fromkeys(item for items in known for item in items or blank))


def single_class_labels(posts: pd.DataFrame) -> dict[str, str]:
    """The labels that are always yes or always no, with that answer."""
    answers = {
        label: set(posts[label].dropna() >= FLAG_THRESHOLD)
        for label in label_names(posts)
        if label in posts
    }
    return {
        label: "yes" if True in seen else "no" for label, seen in answers.items() if len(seen) == 1
    }


def paired(
    statements: Sequence[str] | None, targets: Sequence[str] | None
) -> list[tuple[str, str]]:
    """Each statement with the target that is most like it, as the corpora list the two apart."""
    names = [name for each in targets or [] for name in re.split(r"\s*[,;]\s*", _plain(each))]
    return [
        (each, max(names, key=lambda name: character_bleu(each, name), default="") if each else "")
        for each in map(_plain, statements or [""])
    ]


def _plain(phrase: str) -> str:
    return " ".join(phrase.lower().replace("’", "'").split()).strip(". ")
