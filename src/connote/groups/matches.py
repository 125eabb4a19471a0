"""The entities found in each post, kept so that no later stage has to match again."""

from collections.abc import Iterable, Sequence

import pyarrow as pa
import pyarrow.parquet as pq

from connote.groups.design import Matching
from connote.groups.files import GRAPHS, MATCHES
from connote.knowledge.matcher import Match
from connote.knowledge.snapshot import Snapshot

_TYPES = (pa.int32(), pa.int32(), pa.int32(), pa.bool_(), pa.string())
_MATCH = pa.struct(list(zip(Match._fields, _TYPES, strict=True)))


def write_matches(matching: Matching, ids: Sequence[str], matches: Iterable[list[Match]]) -> None:
    found = pa.array(matches, pa.list_(_MATCH))
    MATCHES.mkdir(parents=True, exist_ok=True)
    table = pa.table({"id": pa.array(ids, pa.string()), "matches": found})
    pq.write_table(table, MATCHES / f"{matching}.parquet")


def read_matches(
    matchings: Sequence[Matching], ids: Sequence[str]
) -> tuple[Snapshot, list[list[Match]]]:
    """The matchings' graphs end to end, and each post's matches in all of them.

    The snapshot is empty if the workspace lacks one of the graphs.
    """
    snapshots = [Snapshot.load(GRAPHS[matching]) for matching in matchings]
    matches: list[list[Match]] = [[] for _ in ids]
    if not all(snapshot.entities for snapshot in snapshots):
        return Snapshot([]), matches
    offset = 0
    for matching, snapshot in zip(matchings, snapshots, strict=True):
        table = pq.read_table(MATCHES / f"{matching}.parquet")
        rows = {post: row for row, post in enumerate(table["id"].to_pylist())}
        stored = table["matches"].take(pa.array([rows[post] for post in ids], pa.int64()))
        for post, found in zip(matches, stored.to_pylist(), strict=True):
            post.extend(Match(**match | {"entity": match["entity"] + offset}) for match in found)
        offset += len(snapshot.entities)
    return Snapshot(entity for snapshot in snapshots for entity in snapshot.entities), matches
