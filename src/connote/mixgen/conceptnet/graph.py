"""The publisher's files, streamed into one SQLite file so that memory does not grow with them."""

import gzip
import json
import sqlite3
import zlib
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from connote.core.errors import DataError

# An edge with any other relation is left out.
PHRASES = {
    "Antonym": "is opposite in meaning to",
    "AtLocation": "is at",
    "CapableOf": "is capable of",
    "Causes": "causes",
    "CausesDesire": "causes someone to desire",
    "CreatedBy": "is created by",
    "DefinedAs": "is said to be",
    "DerivedFrom": "is derived from",
    "Desires": "desires",
    "DistinctFrom": "is distinct from",
    "Entails": "entails that",
    "EtymologicallyDerivedFrom": "is derived in meaning from",
    "EtymologicallyRelatedTo": "has a similar origin to",
    "ExternalURL": "can be understood further at",
    "FormOf": "is a form of",
    "HasA": "has a",
    "HasContext": "is used in the context of",
    "HasFirstSubevent": "begins with",
    "HasLastSubevent": "concludes with",
    "HasPrerequisite": "requires",
    "HasProperty": "has property",
    "HasSubevent": "happens with",
    "InstanceOf": "is an example of",
    "IsA": "is a",
    "LocatedNear": "is typically near",
    "MadeOf": "is made of",
    "MannerOf": "is a type of",
    "MotivatedByGoal": "is motivated by the goal",
    "NotCapableOf": "is not capable of",
    "NotDesires": "does not desire",
    "NotHasProperty": "does not have property",
    "NotUsedFor": "is not used for",
    "ObstructedBy": "is obstructed by",
    "PartOf": "is a part of",
    "ReceivesAction": "can receive",
    "RelatedTo": "is related to",
    "SimilarTo": "is similar to",
    "SymbolOf": "symbolically represents",
    "Synonym": "is similar in meaning to",
    "UsedFor": "is used for",
}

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

Parsed = TypeVar("Parsed")
Edge = tuple[str, str, str, float]

_ENGLISH = "/c/en/"


class Triple(NamedTuple):
    start: str
    relation: str
    end: str

    def sentence(self) -> str:
        return f"{self.start} {PHRASES[self.relation]} {self.end}".replace("_", " ")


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


class ConceptNet:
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


def find_dumps(folder: Path) -> tuple[Path, Path | None]:
    """The assertions, and Numberbatch if it is there."""
    assertions = max(folder.glob("conceptnet-assertions*.csv*"), default=None)
    if assertions is None:
        raise DataError(
            f"{folder} has no conceptnet-assertions*.csv(.gz): run `connote data fetch`, or do "
            "without ConceptNet by removing mixgen.knowledge.conceptnet, and the variants that "
            "read it, from params.yaml"
        )
    return assertions, max(folder.glob("numberbatch*.txt*"), default=None)


def read_edges(file: Path) -> Iterator[Edge]:
    """Edges between English terms that start at a single word, as only those are looked up."""
    return _parsed(file, _edge)


def read_vectors(file: Path) -> Iterator[tuple[str, bytes]]:
    """English terms with their vectors, in half precision."""
    return _parsed(file, _vector)


def _edge(line: str) -> Edge | None:
    _, relation, start, end, details = line.split("\t")
    relation = relation.removeprefix("/r/")
    if not (start.startswith(_ENGLISH) and end.startswith(_ENGLISH) and relation in PHRASES):
        return None
    start, end = start.split("/")[3], end.split("/")[3]
    if "_" in start or start == end:
        return None
    return start, relation, end, float(json.loads(details)["weight"])


def _vector(line: str) -> tuple[str, bytes] | None:
    term, *numbers = line.split()
    term = term.removeprefix(_ENGLISH)
    is_header = len(numbers) < 2
    return None if is_header or "/" in term else (term, np.array(numbers, "<f2").tobytes())


def _parsed(file: Path, parse: Callable[[str], Parsed | None]) -> Iterator[Parsed]:
    opener = gzip.open if file.suffix == ".gz" else open
    number = 0
    try:
        with opener(file, "rt", encoding="utf-8-sig") as lines:
            for line in tqdm(lines, file.name, unit=" lines", delay=2, mininterval=2):
                number += 1
                if line.strip() and (row := parse(line)):
                    yield row
    except (ValueError, KeyError):
        raise DataError(f"{file}: line {number} is not in ConceptNet's layout") from None
    except (EOFError, OSError, zlib.error):
        raise DataError(f"{file} is damaged after line {number}: download it again") from None
