"""The finished batches of a run, kept so that a rerun need not score them again."""

import json
import os
import shutil
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from connote.core.hashing import hash_text


class Journal:
    """A hidden folder beside the output, with one file for each batch.

    A file is named by the hash of its posts and of the model and options. So a result is never
    used for other posts or another model, whatever changed between two runs.
    """

    def __init__(self, output: Path, fingerprint: str) -> None:
        self._folder = output.with_name(f".{output.name}.partial")
        self._fingerprint = fingerprint
        self._folder.mkdir(mode=0o700, exist_ok=True)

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

    def remove(self) -> None:
        shutil.rmtree(self._folder)
