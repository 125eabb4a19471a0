"""The snapshot of ConceptNet: one SQLite file, so that memory does not grow with the graph."""

import sqlite3
from contextlib import closing
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from connote.core.errors import DataError
from connote.mixgen.conceptnet.dumps import read_edges, read_vectors
from connote.mixgen.conceptnet.relations import Triple

FORMAT_VERSION = 1

_SCHEMA = f"""
PRAGMA user_version = {FORMAT_VERSION};
CREATE TABLE edges (head, relation, tail, weight, PRIMARY KEY (head, relation, tail)) WITHOUT ROWID;
CREATE TABLE vectors (term PRIMARY KEY, vector);
CREATE TEMP TABLE terms (term PRIMARY KEY) WITHOUT ROWID;
"""
_ADD_EDGE = """INSERT INTO edges VALUES (?, ?, ?, ?)
ON CONFLICT (head, relation, tail) DO UPDATE SET weight = max(weight, excluded.weight)"""
_LIST_TERMS = "INSERT INTO terms SELECT head FROM edges UNION SELECT tail FROM edges"
_ADD_VECTOR = "INSERT OR IGNORE INTO vectors SELECT term, ?2 FROM terms WHERE term = ?1"
_EDGES_FROM = """SELECT head, relation, tail, weight FROM edges WHERE head = ?
ORDER BY weight DESC, tail, relation"""


def write_graph(assertions: Path, numberbatch: Path | None, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.unlink(missing_ok=True)
    with closing(sqlite3.connect(path)) as database, database:
        database.executescript(_SCHEMA)
        if not database.executemany(_ADD_EDGE, read_edges(assertions)).rowcount:
            raise DataError(f"{assertions} holds no edge between English terms")
        if numberbatch:
            database.execute(_LIST_TERMS)
            database.executemany(_ADD_VECTOR, read_vectors(numberbatch))


class Graph:
    def __init__(self, path: Path) -> None:
        address = f"{path.resolve().as_uri()}?mode=ro&immutable=1"
        self._database = sqlite3.connect(address, uri=True, check_same_thread=False)
        if self._database.execute("PRAGMA user_version").fetchone()[0] > FORMAT_VERSION:
            raise DataError(f"{path} was written by a later Connote: upgrade to open it")

    def edges(self, word: str) -> list[tuple[Triple, float]]:
        """Those that start at the word, heaviest first."""
        rows = self._database.execute(_EDGES_FROM, [word])
        return [(Triple(*triple), weight) for *triple, weight in rows]

    def vector(self, term: str) -> NDArray[np.float16] | None:
        row = self._database.execute("SELECT vector FROM vectors WHERE term = ?", [term]).fetchone()
        return np.frombuffer(row[0], "<f2") if row else None

    def dimensions(self) -> int:
        row = self._database.execute("SELECT length(vector) / 2 FROM vectors LIMIT 1").fetchone()
        if not row:
            raise DataError(
                "explicit-attention needs numberbatch-en*.txt(.gz) beside ConceptNet's assertions: "
                "run `connote data fetch`"
            )
        return int(row[0])
