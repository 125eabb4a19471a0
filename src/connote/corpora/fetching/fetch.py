"""Filling a data folder. A file that is already there is never overwritten."""

import shutil
import sys
import tarfile
import zlib
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

from connote.core.errors import DataError, InputError
from connote.corpora.embedded import is_sample, remove_sample
from connote.corpora.fetching.publishers import BY_HAND, DOWNLOADS, Download
from connote.corpora.fetching.transfer import download

_UNFINISHED = ".downloads"
_MAX_MEMBER_BYTES = 2**30


def fetch(data: Path, names: Sequence[str] = (), mirror: str | None = None) -> None:
    """Download the named folders, or all. One failure does not stop the others."""
    known = [*dict.fromkeys(item.folder for item in DOWNLOADS), *BY_HAND]
    for name in names:
        if name not in known:
            raise InputError(f"there is no corpus '{name}'; there are: {', '.join(known)}")
    if mirror and not mirror.startswith(("http://", "https://")):
        raise InputError("--mirror must start with http:// or https://")
    wanted = names or known
    failures = []
    for item in DOWNLOADS:
        if item.folder in wanted:
            try:
                _fetch_one(item, data, mirror)
            except DataError as error:
                failures.append(str(error))
    for folder in (*(data / _UNFINISHED).glob("*"), data / _UNFINISHED):
        with suppress(OSError):
            folder.rmdir()
    for name, advice in BY_HAND.items():
        if name in wanted and (is_sample(data) or not any((data / name).glob("*"))):
            print(f"{name}: get it yourself. Into {data / name} put {advice}.")
    if failures:
        raise DataError(f"{'; '.join(failures)}. Run the command again to resume")


def _fetch_one(item: Download, data: Path, mirror: str | None) -> None:
    folder = data / item.folder
    if not is_sample(data) and all((folder / name).exists() for name in item.files):
        print(f"{item.folder}: {item.name} is already there")
        return
    part = data / _UNFINISHED / item.folder / item.name
    download(f"{mirror.rstrip('/')}/{item.folder}/{item.name}" if mirror else item.url, part)
    with TemporaryDirectory(dir=part.parent) as staging:
        arrived = part.replace(Path(staging, item.name))
        files = _unpack(arrived, item.members) if item.members else [arrived]
        if is_sample(data):
            # All of it, or made-up posts would count in results on the real corpora.
            remove_sample(data)
            print(f"Removed the embedded sample from {data}", file=sys.stderr)
        folder.mkdir(exist_ok=True)
        for file in files:
            target = folder / file.name
            if target.exists():
                print(f"{item.folder}: kept your {target}")
            else:
                print(f"{item.folder}: saved {file.replace(target)}")


def _unpack(archive: Path, names: Sequence[str]) -> list[Path]:
    """Only plain files with the expected names are copied, so the archive chooses no path."""
    try:
        with tarfile.open(archive) as tar:
            for member in tar:
                name = PurePosixPath(member.name).name
                expected = name in names and member.isfile() and member.size <= _MAX_MEMBER_BYTES
                if expected and (content := tar.extractfile(member)):
                    with archive.with_name(name).open("wb") as file:
                        shutil.copyfileobj(content, file)
    except (tarfile.TarError, EOFError, zlib.error):
        raise DataError(f"{archive.name} is damaged, or is not a tar archive") from None
    files = [archive.with_name(name) for name in names]
    if missing := [file.name for file in files if not file.exists()]:
        raise DataError(f"{archive.name} lacks {', '.join(missing)}")
    return files
