"""Turning several rows about one post into one row."""

from collections.abc import Iterable

import pandas as pd

from connote.corpora.posts import LABELS, LISTS


def merge_votes(rows: pd.DataFrame, by: list[str]) -> pd.DataFrame:
    """Labels become the mean of the known votes, lists are joined, and the rest is the first's."""
    repeated = rows.duplicated(by, keep=False)
    if not repeated.any():
        return rows
    groups = rows[repeated].groupby(by, sort=False, dropna=False)
    merged = rows[repeated].drop_duplicates(by)
    for name in rows.columns.intersection(LABELS):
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
