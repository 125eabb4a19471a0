"""Reading Parquet."""

from collections.abc import Iterator
from typing import IO

import pyarrow as pa
import pyarrow.parquet as pq

from connote.core.errors import InputError
from connote.core.tables.table import Row, Table

_BATCH_ROWS = 2000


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
        except (pa.ArrowException, OSError, ValueError):
            raise damaged from None

    rows = (Row(number, list(row)) for number, row in enumerate(cells(), 1))
    schema = file.schema_arrow
    return Table(name, schema.names, rows, "row", arrow_types=schema.types)
