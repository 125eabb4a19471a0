"""Filling a data folder. A file that is already there is never overwritten."""

import hashlib
import re
import shutil
import sys
import tarfile
import zlib
from collections.abc import Sequence
from contextlib import suppress
from email.message import Message
from http import HTTPStatus
from http.client import HTTPException, HTTPResponse
from importlib import import_module
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import Any
from urllib.error import HTTPError
from urllib.request import HTTPRedirectHandler, Request, build_opener

from tqdm import tqdm

from connote.core.errors import DataError, InputError
from connote.corpora.catalogue import PUBLIC_CORPORA, is_sample, remove_sample
from connote.corpora.publishers import Download, Publisher, folder_of

PUBLISHERS: dict[str, Publisher] = {
    **{
        corpus.name: import_module(f"connote.corpora.readers.{corpus.name}").PUBLISHER
        for corpus in PUBLIC_CORPORA
    },
    "gsso": Publisher([Download("http://purl.obolibrary.org/obo/gsso.owl")]),
    "conceptnet": Publisher(
        [
            Download(
                "https://s3.amazonaws.com/conceptnet/downloads/2019/edges/"
                "conceptnet-assertions-5.7.0.csv.gz"
            ),
            Download(
                "https://conceptnet.s3.amazonaws.com/downloads/2019/numberbatch/"
                "numberbatch-en-19.08.txt.gz"
            ),
        ]
    ),
    "toxic_debias": Publisher(
        by_hand="word_based_bias_list_pruned.csv from "
        "https://github.com/preyero/hate-speech-identities"
    ),
}
"""For each folder under `data`."""

_CHUNK_BYTES = 2**16
_TIMEOUT_SECONDS = 60
_UNFINISHED = ".downloads"
_MAX_MEMBER_BYTES = 2**30


def fetch(data: Path, names: Sequence[str] = (), mirror: str | None = None) -> None:
    """Download the named folders, or all. One failure does not stop the others."""
    for name in names:
        if name not in PUBLISHERS:
            raise InputError(f"there is no corpus '{name}'; there are: {', '.join(PUBLISHERS)}")
    if mirror and not mirror.startswith(("http://", "https://")):
        raise InputError("--mirror must start with http:// or https://")
    wanted = {name: PUBLISHERS[name] for name in names or PUBLISHERS}
    failures = []
    for name, publisher in wanted.items():
        for item in publisher.downloads:
            try:
                _fetch_one(name, item, data, mirror)
            except DataError as error:
                failures.append(str(error))
    for folder in (*(data / _UNFINISHED).glob("*"), data / _UNFINISHED):
        with suppress(OSError):
            folder.rmdir()
    for name, publisher in wanted.items():
        if publisher.by_hand and (is_sample(data) or not any(folder_of(name, data).glob("*"))):
            print(f"{name}: get it yourself. Into {data / name} put {publisher.by_hand}.")
    if failures:
        raise DataError(f"{'; '.join(failures)}. Run the command again to resume")


def _fetch_one(name: str, item: Download, data: Path, mirror: str | None) -> None:
    folder = folder_of(name, data)
    if not is_sample(data) and all((folder / file).exists() for file in item.files):
        print(f"{name}: {item.name} is already there")
        return
    part = data / _UNFINISHED / name / item.name
    _download(f"{mirror.rstrip('/')}/{name}/{item.name}" if mirror else item.url, part)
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
                print(f"{name}: kept your {target}")
            else:
                print(f"{name}: saved {file.replace(target)}")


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


def _download(url: str, part: Path) -> None:
    """Complete `part`. It is whole if this returns, and fit to resume if this raises."""
    part.parent.mkdir(parents=True, exist_ok=True)
    version = part.with_name(f"{part.name}.version")
    redirects = _Redirects()
    try:
        with _open(url, part, version, redirects) as response:
            if response.headers.get_content_type() == "text/html":
                raise DataError(f"{url} gave a web page, not the file")
            if response.status != HTTPStatus.PARTIAL_CONTENT:
                part.write_bytes(b"")
                version.write_text(_version_of(response))
            _append(response, part)
    except (OSError, HTTPException) as error:
        raise DataError(f"{url}: {error}") from None
    version.unlink()
    if stated := next(
        filter(None, map(_stated_hash, [*redirects.headers, response.headers])), None
    ):
        _require_hash(url, part, *stated)


class _Redirects(HTTPRedirectHandler):
    """Keeps their headers, since Hugging Face states a file's hash before it redirects."""

    def __init__(self) -> None:
        self.headers: list[Message] = []

    def redirect_request(
        self, req: Request, fp: Any, code: int, msg: str, headers: Any, newurl: str
    ) -> Request | None:
        self.headers.append(headers)
        return super().redirect_request(req, fp, code, msg, headers, newurl)


def _stated_hash(headers: Message) -> tuple[str, str] | None:
    """An algorithm and a digest, from the two hosts whose tags are known to be one."""
    if linked := re.fullmatch(r'"?([0-9a-f]{64})"?', headers.get("X-Linked-ETag", "")):
        return "sha256", linked[1]
    # S3's tag is no hash for a file that was uploaded in parts, or encrypted with its owner's key.
    plain = headers.get("x-amz-server-side-encryption", "AES256") == "AES256"
    tag = re.fullmatch(r'"([0-9a-f]{32})"', headers.get("ETag", ""))
    return ("md5", tag[1]) if tag and plain and headers.get("Server") == "AmazonS3" else None


def _require_hash(url: str, part: Path, algorithm: str, stated: str) -> None:
    with part.open("rb") as file:
        found = hashlib.file_digest(file, algorithm).hexdigest()
    if found != stated:
        part.unlink()
        raise DataError(f"{url} arrived damaged: its {algorithm} is not the publisher's")


def _open(url: str, part: Path, version: Path, redirects: _Redirects) -> HTTPResponse:
    headers = {"User-Agent": "connote"}
    if part.exists() and version.exists():
        headers["Range"] = f"bytes={part.stat().st_size}-"
        # If the file has changed since, the server sends all of it, so two are never spliced.
        if known := version.read_text():
            headers["If-Range"] = known
    try:
        return build_opener(redirects).open(Request(url, headers=headers), timeout=_TIMEOUT_SECONDS)
    except HTTPError as error:
        if error.code != HTTPStatus.REQUESTED_RANGE_NOT_SATISFIABLE or "Range" not in headers:
            raise
    part.unlink()
    return _open(url, part, version, redirects)


def _version_of(response: HTTPResponse) -> str:
    tag = response.headers.get("ETag", "W/")
    return response.headers.get("Last-Modified", "") if tag.startswith("W/") else tag


def _append(response: HTTPResponse, part: Path) -> None:
    done = part.stat().st_size
    total = None if response.length is None else done + response.length
    bar = tqdm(desc=part.name, initial=done, total=total, unit="B", unit_scale=True)
    with bar, part.open("ab") as file:
        while chunk := response.read1(_CHUNK_BYTES):
            file.write(chunk)
            bar.update(len(chunk))
    if total is not None and part.stat().st_size < total:
        raise ConnectionError("the connection closed early")
