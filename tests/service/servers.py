"""A real server on a free loopback port, and a browser to look at it."""

import os
import shutil
import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import httpx
import psutil
from prometheus_client.parser import text_string_to_metric_families

KEY = "test-key-7c1f"
CONNOTE = [sys.executable, "-m", "connote", "serve"]
BENTOML = [sys.executable, "-m", "bentoml", "serve", "connote.service.app:Connote"]


@dataclass
class Server:
    process: subprocess.Popen
    port: int
    folder: Path
    http: httpx.Client

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def log(self):
        return (self.folder / "log").read_text()

    def analyze(self, *texts, **options):
        response = self.http.post("/analyze", json={"texts": texts, **options})
        assert response.status_code == 200, response.text
        return response.json()

    def metric(self, name, **labels):
        families = text_string_to_metric_families(self.http.get("/metrics").text)
        return sum(
            sample.value
            for family in families
            for sample in family.samples
            if sample.name == name and labels.items() <= sample.labels.items()
        )

    def connect(self):
        return socket.create_connection(("127.0.0.1", self.port), timeout=20)


def environment(folder, **settings):
    kept = {k: v for k, v in os.environ.items() if not k.startswith(("CONNOTE_", "MLFLOW_TRACK"))}
    ours = {f"CONNOTE_{name.upper()}": str(value) for name, value in settings.items()}
    return {**kept, **ours, "BENTOML_HOME": str(folder / "bentoml"), "TMPDIR": str(folder)}


@contextmanager
def running(folder, command=CONNOTE, **settings):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with (folder / "log").open("w") as log:
        process = subprocess.Popen(
            [*command, "--host", "127.0.0.1", "--port", str(port)],
            cwd=folder,
            env=environment(folder, **settings),
            stdout=log,
            stderr=subprocess.STDOUT,
        )
    headers = {"Authorization": f"Bearer {KEY}"} if "api_key" in settings else {}
    http = httpx.Client(
        base_url=f"http://127.0.0.1:{port}", headers=headers, timeout=60, trust_env=False
    )
    server = Server(process, port, folder, http)

    def is_ready():
        assert process.poll() is None, server.log()
        with suppress(httpx.TransportError):
            return http.get("/readyz").status_code == 200

    try:
        wait_until(is_ready)
        yield server
    finally:
        http.close()
        if process.poll() is None:
            for child in psutil.Process(process.pid).children(recursive=True):
                child.kill()
            process.kill()
            process.wait()


def wait_until(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.05)


@contextmanager
def chromium():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium_path())
        yield browser
        browser.close()


def chromium_path():
    names = ("chromium", "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)
