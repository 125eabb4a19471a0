"""The file of suggested scores: a table that the pipeline takes as training data."""

import json
import os
import threading
from collections.abc import Mapping
from pathlib import Path

from connote.core.errors import InputError
from connote.service.perspective.messages import ATTRIBUTES


class FeedbackFile:
    """JSON Lines, since that can be added to for ever and changes no character of a post."""

    def __init__(self, path: Path) -> None:
        if path.suffix.lower() != ".jsonl":
            raise InputError(f"the name of the feedback file must end in .jsonl: {path}")
        self._path, self._lock = path, threading.Lock()
        try:
            self._append(b"")
        except OSError as error:
            raise InputError(f"cannot write the feedback file {path}: {error.strerror}") from None

    def add(self, text: str, labels: Mapping[str, float]) -> None:
        row = {"text": text, **{str(score): labels.get(score) for score in ATTRIBUTES.values()}}
        self._append(json.dumps(row).encode() + b"\n")

    def _append(self, line: bytes) -> None:
        # Opened each time, so that the file can be moved away for training while we run.
        with self._lock, open(self._path, "ab+", opener=_for_its_owner) as file:
            if line and file.tell():
                file.seek(-1, os.SEEK_END)
                line = line if file.read(1) == b"\n" else b"\n" + line
            file.write(line)


def open_feedback(path: Path | None) -> FeedbackFile | None:
    return FeedbackFile(path) if path else None


def _for_its_owner(path: str, flags: int) -> int:
    return os.open(path, flags, 0o600)
