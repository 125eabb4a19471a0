"""`connote serve` on a free loopback port."""

import os
import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from urllib.request import ProxyHandler, build_opener

CONNOTE = [sys.executable, "-m", "connote"]
COMMENTS = "/v1alpha1/comments:analyze"


def comment_body(post):
    return {"comment": {"text": post}, "requestedAttributes": {"TOXICITY": {}}, "languages": ["en"]}


@contextmanager
def serving(model):
    """Yields the address and the process, once the model is loaded."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    address = f"http://127.0.0.1:{port}"
    command = [*CONNOTE, "serve", "--port", str(port), "--model", model]
    plain = {name: value for name, value in os.environ.items() if not name.startswith("CONNOTE_")}
    with subprocess.Popen(command, env=plain, stdout=subprocess.DEVNULL) as server:
        try:
            _wait_for(address, server)
            yield address, server
        finally:
            server.terminate()


def _wait_for(address, server):
    while server.poll() is None:
        with suppress(OSError), build_opener(ProxyHandler({})).open(f"{address}/readyz"):
            return
        time.sleep(0.2)
    raise SystemExit("the server did not start")
