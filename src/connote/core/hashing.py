"""Content hashes that are the same on every machine."""

import hashlib
from pathlib import Path


def hash_text(*parts: object) -> str:
    return hashlib.sha256("\0".join(map(str, parts)).encode()).hexdigest()


def hash_file(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def hash_files(folder: Path) -> dict[str, str]:
    """The hash of each file below a folder, by relative path."""
    files = (path for path in folder.rglob("*") if path.is_file())
    return dict(sorted((path.relative_to(folder).as_posix(), hash_file(path)) for path in files))


def hash_path(path: Path) -> str:
    return hash_text(*hash_files(path).items()) if path.is_dir() else hash_file(path)
