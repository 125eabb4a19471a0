"""The publisher's files, read one line at a time."""

import gzip
import json
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TypeVar

import numpy as np
from tqdm import tqdm

from connote.core.errors import DataError
from connote.mixgen.conceptnet.relations import PHRASES

Row = TypeVar("Row")
Edge = tuple[str, str, str, float]

_ENGLISH = "/c/en/"


def find_dumps(folder: Path) -> tuple[Path, Path | None]:
    """The assertions, and Numberbatch if it is there."""
    assertions = max(folder.glob("conceptnet-assertions*.csv*"), default=None)
    if assertions is None:
        raise DataError(
            f"{folder} has no conceptnet-assertions*.csv(.gz): run `connote data fetch`, or do "
            "without ConceptNet by emptying mixgen.graphs and mixgen.explicit in params.yaml"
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


def _parsed(file: Path, parse: Callable[[str], Row | None]) -> Iterator[Row]:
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
