"""What lets a killed stage go on where it stopped, and stops a changed one from doing so."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

_folder: ContextVar[Path | None] = ContextVar("checkpoint folder", default=None)


@contextmanager
def resumable(parent: Path, inputs_hash: str) -> Iterator[None]:
    """Inside this, training keeps checkpoints and studies are named after the inputs.

    The checkpoints stay if the block fails, and go once it succeeds.
    """
    token = _folder.set(parent / inputs_hash[:16])
    try:
        yield
    finally:
        _folder.reset(token)
    shutil.rmtree(parent, ignore_errors=True)


def checkpoint_folder() -> Path | None:
    return _folder.get()
