"""`connote data fetch`, always against a server of our own."""

import hashlib
import io
import shutil
import subprocess
import sys
import tarfile
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from typer.testing import CliRunner

from connote.cli.data import app
from connote.core.errors import DataError, InputError
from connote.corpora.catalogue import PUBLIC_CORPORA, SAMPLE
from connote.corpora.fetch import PUBLISHERS

DOWNLOADS = [(name, item) for name, each in PUBLISHERS.items() for item in each.downloads]
GRAPH = "/gsso/gsso.owl"
CONTENT = bytes(range(256)) * 1000


class Publisher(BaseHTTPRequestHandler):
    def do_GET(self):
        server = self.server
        if server.linked and not self.path.endswith("?moved"):
            self.send_response(302)
            self.send_header("Location", f"{self.path}?moved")
            self.send_header("X-Linked-ETag", server.linked)
            self.end_headers()
            return
        if (body := server.files.get(self.path.removesuffix("?moved"))) is None:
            self.send_error(404)
            return
        tag = server.tag or f'"{hash(body)}"'
        resumed = server.resumes and self.headers["If-Range"] == tag
        start = int(self.headers["Range"][6:-1]) if resumed else 0
        server.starts.append(start)
        self.send_response(206 if resumed else 200)
        self.send_header("ETag", tag)
        self.send_header("Content-Type", server.content_type)
        self.send_header("Content-Length", len(body) - start)
        self.end_headers()
        self.wfile.write(body[start : server.cut])

    def version_string(self):
        return self.server.name

    def log_message(self, *_):
        pass


@pytest.fixture
def server():
    with HTTPServer(("127.0.0.1", 0), Publisher) as server:
        vars(server).update(
            files={GRAPH: CONTENT}, starts=[], cut=None, resumes=True, content_type="text/plain"
        )
        vars(server).update(linked=None, tag=None, name="ours")
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def data(tmp_path):
    return tmp_path / "data"


@pytest.fixture
def fetch(server, data, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    options = ["--data", str(data), "--mirror", f"http://127.0.0.1:{server.server_port}"]
    return lambda *names: CliRunner().invoke(app, [*names, *options], catch_exceptions=False)


def sbic_archive():
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w:gz") as tar:
        for name in (
            "../stray.csv",
            *(f"../{name}" for name in PUBLISHERS["sbic"].downloads[0].members),
        ):
            member = tarfile.TarInfo(name)
            member.size = 4
            tar.addfile(member, io.BytesIO(b"post"))
    return buffer.getvalue()


def files_in(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


def test_the_light_install_needs_no_pandas_to_fetch(data):
    code = "import sys; sys.modules['pandas'] = None; from connote.cli.data import app; app()"
    command = [sys.executable, "-c", code, "implicit_hate", "--data", data]
    assert "survey" in subprocess.run(command, capture_output=True, text=True, check=True).stdout


def test_everything_lands_where_the_readers_look_and_nowhere_else(server, data, fetch):
    for folder, item in DOWNLOADS:
        server.files[f"/{folder}/{item.name}"] = sbic_archive() if item.members else b"x"
    result = fetch()
    expected = {f"data/{folder}/{name}" for folder, item in DOWNLOADS for name in item.files}
    assert files_in(data.parent) == expected
    assert all(corpus.files(data) or PUBLISHERS[corpus.name].by_hand for corpus in PUBLIC_CORPORA)
    assert "survey" in result.stdout
    assert "100%" in result.stderr
    fetch()
    assert len(server.starts) == len(DOWNLOADS)


@pytest.mark.parametrize(
    ("resumes", "later", "start"),
    [(True, CONTENT, 1000), (False, CONTENT, 0), (True, CONTENT[::-1], 0)],
    ids=["resumed", "server cannot resume", "file has changed"],
)
def test_an_interrupted_download_ends_whole(server, data, fetch, resumes, later, start):
    server.cut = 1000
    with pytest.raises(DataError, match="again to resume"):
        fetch("gsso")
    assert not (data / "gsso").exists()
    vars(server).update(cut=None, resumes=resumes, files={GRAPH: later})
    fetch("gsso")
    assert (data / "gsso/gsso.owl").read_bytes() == later
    assert server.starts == [0, start]


@pytest.mark.parametrize(
    "stated",
    [
        {"linked": f'"{hashlib.sha256(CONTENT).hexdigest()}"'},
        {"tag": f'"{hashlib.md5(CONTENT).hexdigest()}"', "name": "AmazonS3"},
    ],
    ids=["Hugging Face", "S3"],
)
def test_a_file_must_have_the_hash_that_its_publisher_states(server, data, fetch, stated):
    vars(server).update(stated, files={GRAPH: CONTENT[::-1]})
    with pytest.raises(DataError, match="arrived damaged"):
        fetch("gsso")
    assert not files_in(data)
    vars(server).update(files={GRAPH: CONTENT}, cut=1000)
    with pytest.raises(DataError, match="closed early"):
        fetch("gsso")
    server.cut = None
    fetch("gsso")
    assert (data / "gsso/gsso.owl").read_bytes() == CONTENT


@pytest.mark.parametrize(("name", "tag"), [("ours", "0" * 32), ("AmazonS3", "0" * 32 + "-2")])
def test_a_tag_that_is_no_hash_is_not_taken_for_one(server, data, fetch, name, tag):
    vars(server).update(name=name, tag=f'"{tag}"')
    fetch("gsso")
    assert files_in(data) == {"gsso/gsso.owl"}


def test_one_failure_does_not_stop_the_rest(server, data, fetch):
    server.files["/sbic/SBIC.v2.tgz"] = sbic_archive()[:60]
    with pytest.raises(DataError, match=r"SBIC.v2.tgz is damaged.*mhs.*404"):
        fetch("sbic", "mhs", "gsso")
    assert files_in(data) == {"gsso/gsso.owl"}


def test_a_login_page_is_not_saved_as_data(server, data, fetch):
    server.content_type = "text/html"
    with pytest.raises(DataError, match="a web page"):
        fetch("gsso")
    assert not files_in(data)


def test_real_data_replaces_the_sample_but_never_a_users_file(data, fetch):
    shutil.copytree(SAMPLE, data)
    (data / "mine.csv").write_text("mine")
    (data / "gab/gab_targets.csv").write_text("edited")
    fetch("gsso")
    assert files_in(data) == {"mine.csv", "gab/gab_targets.csv", "gsso/gsso.owl"}
    assert (data / "gsso/gsso.owl").read_bytes() == CONTENT


def test_an_unknown_name_is_refused(fetch):
    with pytest.raises(InputError, match="no corpus 'sbik'"):
        fetch("sbik")
