"""The finished batches of a run, kept so that a rerun need not score them again."""

import json
import os
import shutil
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Self

from filelock import FileLock, Timeout

from connote.core.errors import InputError
from connote.core.hashing import hash_text


class Journal:
    """A hidden folder beside the output, with one file for each batch.

    A file is named by the hash of its posts and of the model, policy and options. So no result
    is used where it does not hold, whatever changed between two runs. One run has it at a time.
    """

    def __init__(self, output: Path, fingerprint: str) -> None:
        self._folder = output.with_name(f".{output.name}.partial")
        self._fingerprint = fingerprint
        self._output = output
        self._lock = FileLock(self._folder / "lock", blocking=False)

    def __enter__(self) -> Self:
        self._folder.mkdir(mode=0o700, exist_ok=True)
        try:
            self._lock.acquire()
        except Timeout:
            raise InputError(
                f"another run is writing {self._output}: wait for it, or choose another output"
            ) from None
        return self

    def __exit__(self, *error: object) -> None:
        empty = self.is_empty()
        self._lock.release()
        with suppress(OSError):  # another run may have begun
            if empty:
                Path(self._lock.lock_file).unlink(missing_ok=True)
                self._folder.rmdir()

    def is_empty(self) -> bool:
        return not self._entries()

    def key(self, texts: list[str]) -> str:
        return hash_text(self._fingerprint, json.dumps(texts))

    def __contains__(self, key: str) -> bool:
        return (self._folder / key).exists()

    def save(self, key: str, lines: list[str]) -> None:
        with self.publishing(self._folder / key) as draft:
            draft.write_bytes(zlib.compress("\n".join(lines).encode(), level=1))

    def load(self, key: str) -> list[str]:
        return zlib.decompress((self._folder / key).read_bytes()).decode().split("\n")

    @contextmanager
    def publishing(self, path: Path) -> Iterator[Path]:
        """A place to write a file, which takes its real name only once it is whole."""
        with TemporaryDirectory(dir=self._folder) as scratch:
            draft = Path(scratch) / path.name
            yield draft
            with draft.open("rb+") as file:
                os.fsync(file.fileno())
            if path.exists():
                shutil.copymode(path, draft)
            draft.replace(path.resolve())

    def clear(self) -> None:
        for entry in self._entries():
            shutil.rmtree(entry) if entry.is_dir() else entry.unlink()

    def _entries(self) -> list[Path]:
        return [entry for entry in self._folder.iterdir() if entry.name != "lock"]
