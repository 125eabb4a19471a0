"""One download, which carries on where an interrupted one stopped."""

from http import HTTPStatus
from http.client import HTTPException, HTTPResponse
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from tqdm import tqdm

from connote.core.errors import DataError

_CHUNK_BYTES = 2**16
_TIMEOUT_SECONDS = 60


def download(url: str, part: Path) -> None:
    """Complete `part`. It is whole if this returns, and fit to resume if this raises."""
    part.parent.mkdir(parents=True, exist_ok=True)
    version = part.with_name(f"{part.name}.version")
    try:
        with _open(url, part, version) as response:
            if response.headers.get_content_type() == "text/html":
                raise DataError(f"{url} gave a web page, not the file")
            if response.status != HTTPStatus.PARTIAL_CONTENT:
                part.write_bytes(b"")
                version.write_text(_version_of(response))
            _append(response, part)
    except (OSError, HTTPException) as error:
        raise DataError(f"{url}: {error}") from None
    version.unlink()


def _open(url: str, part: Path, version: Path) -> HTTPResponse:
    headers = {"User-Agent": "connote"}
    if part.exists() and version.exists():
        headers["Range"] = f"bytes={part.stat().st_size}-"
        # If the file has changed since, the server sends all of it, so two are never spliced.
        if known := version.read_text():
            headers["If-Range"] = known
    try:
        return urlopen(Request(url, headers=headers), timeout=_TIMEOUT_SECONDS)
    except HTTPError as error:
        if error.code != HTTPStatus.REQUESTED_RANGE_NOT_SATISFIABLE or "Range" not in headers:
            raise
    part.unlink()
    return _open(url, part, version)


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
