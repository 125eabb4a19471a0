import asyncio
import json
import socket
from contextlib import suppress
from threading import Thread

import pytest
import uvicorn
from service.servers import KEY, wait_until
from starlette.responses import Response

from connote.service import connections
from connote.service.app import Connote

HEAD = b"GET / HTTP/1.1\r\nHost: x\r\n"
LIMIT = 0.2


async def slow_app(scope, receive, send):
    await asyncio.sleep(2 * LIMIT * (scope["path"] == "/slow"))
    await Response(b"x" * (2**25 if scope["path"] == "/large" else 1))(scope, receive, send)


@pytest.fixture(scope="module")
def impatient():
    """uvicorn as BentoML's worker starts it, after the service's app has been built."""
    Connote.to_asgi()
    server = uvicorn.Server(uvicorn.Config(slow_app, lifespan="off", log_config=None))
    with pytest.MonkeyPatch.context() as patch, socket.create_server(("127.0.0.1", 0)) as listener:
        patch.setattr(connections, "_HEADER_SECONDS", LIMIT)
        patch.setattr(connections, "KEEP_ALIVE_SECONDS", LIMIT)
        thread = Thread(target=server.run, args=[[listener]])
        thread.start()
        wait_until(lambda: server.started)
        yield server, listener.getsockname()
        server.should_exit = True
        thread.join()


@pytest.fixture
def connection(impatient):
    with socket.create_connection(impatient[1], timeout=20) as connection:
        yield connection


@pytest.mark.parametrize("sent", [b"", b"\r\n", b"GE", HEAD])
@pytest.mark.parametrize("is_reused", [False, True])
def test_a_connection_whose_headers_never_end_is_closed(connection, sent, is_reused):
    if is_reused:
        connection.sendall(HEAD + b"\r\n")
        assert connection.recv(12) == b"HTTP/1.1 200"
    connection.sendall(sent)
    with suppress(ConnectionResetError):
        assert b"HTTP" not in connection.makefile("rb").read()


def test_sending_headers_slowly_does_not_put_the_deadline_off(connection):
    connection.sendall(HEAD)
    with pytest.raises(ConnectionError):
        wait_until(lambda: connection.sendall(b"A: b\r\n"), seconds=20)


def test_a_client_that_does_not_read_its_answer_is_dropped(impatient, connection):
    connection.sendall(b"GET /large HTTP/1.1\r\nHost: x\r\n\r\n")
    assert connection.recv(12) == b"HTTP/1.1 200"
    wait_until(lambda: not impatient[0].server_state.connections, seconds=20)


def test_the_deadline_does_not_cut_slow_work_short(connection):
    connection.sendall(b"GET /slow HTTP/1.1\r\nHost: x\r\n\r\n" * 2)
    assert connection.makefile("rb").read().count(b"HTTP/1.1 200") == 2


def test_a_client_that_has_gone_gives_up_its_place(server):
    def count(code):
        return server.metric("connote_rejected_requests_total", code=code)

    def is_refused():
        return server.http.post("/analyze", json={"texts": ["x" * 100_001]}).status_code == 429

    body = json.dumps({"texts": ["Women are bad drivers. " * 170] * 1_000}).encode()
    head = f"POST /analyze?key={KEY} HTTP/1.1\r\nHost: x\r\nContent-Length: {len(body)}\r\n\r\n"
    gone, judged = count("client_gone"), server.metric("connote_posts_total")
    with server.connect() as connection:
        connection.sendall(head.encode() + body)
        wait_until(is_refused)
    wait_until(lambda: count("client_gone") == gone + 1, seconds=20)
    assert not is_refused()
    assert server.metric("connote_posts_total") == judged
