"""Reading and writing Parquet."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date, datetime, time
from itertools import islice
from pathlib import Path
from typing import IO, Any

import pyarrow as pa
import pyarrow.parquet as pq

from connote.core.errors import InputError
from connote.tables.table import Row, Table, as_text

_BATCH_ROWS = 2000
_GROUP_ROWS = 20_000
_ARROW_TYPES = {
    bool: pa.bool_(),
    int: pa.int64(),
    float: pa.float64(),
    datetime: pa.timestamp("us"),
    date: pa.date32(),
    time: pa.time64("us"),
}


def read_parquet(stream: IO[bytes], name: str) -> Table:
    damaged = InputError(f"{name} is damaged, or is not a Parquet file")
    try:
        file = pq.ParquetFile(stream, buffer_size=2**20, pre_buffer=False)
    except (pa.ArrowException, OSError):
        raise damaged from None

    def cells() -> Iterator[tuple[object, ...]]:
        try:
            for batch in file.iter_batches(_BATCH_ROWS, use_threads=False):
                yield from zip(*(column.to_pylist() for column in batch.columns), strict=True)
        except (pa.ArrowException, OSError):
            raise damaged from None
        except (ValueError, OverflowError):
            raise InputError(
                f"{name} holds a value that Python cannot, such as a time in nanoseconds"
            ) from None

    rows = (Row(number, list(row)) for number, row in enumerate(cells(), 1))
    schema = file.schema_arrow
    return Table(name, schema.names, rows, "row", arrow_types=schema.types)


def write_parquet(
    path: Path, columns: Sequence[str], rows: Iterable[Sequence[Any]], types: Sequence[Any]
) -> None:
    arrow_types = [
        kind if isinstance(kind, pa.DataType) else _ARROW_TYPES.get(kind, pa.string())
        for kind in types
    ]
    schema = pa.schema(zip(columns, arrow_types, strict=True))
    rest = iter(rows)
    with pq.ParquetWriter(path, schema) as writer:
        while group := list(islice(rest, _GROUP_ROWS)):
            arrays = list(map(_array, zip(*group, strict=True), arrow_types))
            writer.write_table(pa.Table.from_arrays(arrays, schema=schema))


def _array(cells: Sequence[Any], kind: Any) -> Any:
    if kind == pa.string():
        cells = [
            None if cell is None else as_text(cell).encode(errors="backslashreplace")
            for cell in cells
        ]
    return pa.array(cells, kind)
