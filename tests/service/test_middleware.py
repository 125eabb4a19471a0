import asyncio
import pickle

import httpx
import pytest
from service.servers import KEY
from starlette.responses import Response

from connote.service import middleware
from connote.service.app import ROUTES
from connote.service.settings import ServiceSettings

BODY = {"texts": ["hello"]}


def test_every_route_that_takes_a_body_needs_the_key(stranger):
    paths = stranger.get("/docs.json").json()["paths"]
    statuses = {
        path: stranger.post(path, json=BODY).status_code for path in paths if "post" in paths[path]
    }
    assert statuses == {
        "/analyze": 401,
        "/review/posts": 401,
        "/review/labels": 401,
        "/review/results": 401,
        "/v1alpha1/comments:analyze": 403,
        "/v1alpha1/comments:suggestscore": 403,
        "/batch": 403,
    }


@pytest.mark.parametrize("path", ["/score_batch", "/explain_batch", "/analyze/", "/analyze/submit"])
def test_bentoml_adds_no_route_of_its_own_for_text(server, path):
    assert server.http.post(path, json={"jobs": []}).status_code == 404


@pytest.mark.parametrize(("key", "status"), [(KEY, 200), (KEY[:-1], 401), (KEY + "x", 401)])
def test_the_key_may_come_in_three_ways(stranger, key, status):
    for way in (
        {"params": {"key": key}},
        {"headers": {"Authorization": f"bearer {key}"}},
        {"headers": {"X-Goog-Api-Key": key}},
    ):
        assert stranger.post("/analyze", json=BODY, **way).status_code == status


@pytest.mark.parametrize("path", ["/", "/docs", "/review/model", "/readyz", "/livez", "/metrics"])
def test_pages_and_probes_need_no_key(stranger, path):
    assert stranger.get(path).status_code == 200
    assert stranger.head(path).status_code == 200


def test_only_json_is_read(server):
    pickled = {"Content-Type": "application/vnd.bentoml+pickle"}
    post = server.http.post
    assert post("/analyze", content=pickle.dumps(BODY), headers=pickled).status_code == 400
    assert post("/analyze", files={"texts": b"hello"}).status_code == 400
    assert server.http.get("/analyze").headers["Allow"] == "POST"


@pytest.mark.parametrize(
    "rest",
    [
        b"Content-Length: 4194305\r\n\r\n",
        b"Transfer-Encoding: chunked\r\n\r\n" + (b"100000\r\n" + b" " * 2**20 + b"\r\n") * 5,
    ],
    ids=["declared", "chunked"],
)
def test_a_large_body_is_refused_before_it_ends(server, rest):
    with server.connect() as connection:
        connection.sendall(f"POST /analyze?key={KEY} HTTP/1.1\r\nHost: x\r\n".encode() + rest)
        assert connection.recv(12) == b"HTTP/1.1 413"


def test_a_batch_without_the_key_is_refused_before_it_ends(server):
    with server.connect() as connection:
        connection.sendall(b"POST /batch HTTP/1.1\r\nHost: x\r\nContent-Length: 99999\r\n\r\n")
        connection.sendall(b" " * 5_000)
        assert connection.recv(12) == b"HTTP/1.1 403"


def test_a_client_that_sends_all_of_a_large_body_still_hears_why(server):
    response = server.http.post("/analyze", json={"texts": ["a" * 9 * 2**20]})
    assert response.status_code == 413
    assert "4 MiB" in response.json()["error"]["message"]


def test_posts_and_keys_reach_no_log_error_or_metric(server, stranger):
    post, comment = "a zebra crossed", "/v1alpha1/comments:analyze"
    stranger.post(f"/analyze?key={KEY}&text={post}", json={"texts": [post]})
    stranger.post("/analyze", content="{}", params={"key": KEY}, headers={"Content-Type": post})
    stranger.get(f"/readyz?key={KEY}")
    refused = [
        stranger.post("/analyze?key=zebra", json=BODY),
        stranger.get(f"/{post}?key={KEY}"),
        stranger.get(f"/static/{KEY}"),
        server.http.post("/analyze", content=post),
        server.http.post("/analyze", json={"texts": post}),
        server.http.post("/analyze", json={"texts": [{post: post}]}),
        server.http.post("/analyze", json={"texts": [], post: 1}),
        server.http.post(comment, content=f"{{comment: {{text: '{post}'"),
        server.http.post(comment, json={"comment": post}),
        server.http.post(
            comment, json={"comment": {"text": "a"}, "requestedAttributes": {post: {}}}
        ),
        server.http.post("/review/posts?suffix=jsonl", content=post),
        server.http.post(
            "/review/labels", json={"corrections": [{"text": "", "labels": {post: True}}]}
        ),
        stranger.get(f"/static_content/{KEY}"),
        server.http.post("/batch", content=post),
    ]
    assert all(400 <= response.status_code < 500 for response in refused)
    seen = "".join([server.http.get("/metrics").text, server.log(), *(r.text for r in refused)])
    assert "path=/analyze" in seen
    assert "zebra" not in seen
    assert KEY not in seen


def status_of(host, settings=None, **request):
    """The status from the middleware in this process. No socket is opened."""
    guarded = middleware.AdmissionMiddleware(Response(), ROUTES, ServiceSettings(**settings or {}))

    async def call():
        async with httpx.AsyncClient(transport=httpx.ASGITransport(guarded)) as client:
            return (await client.post(f"http://{host}:3000/analyze", **request)).status_code

    return asyncio.run(call())


def test_whatever_hosts_it_only_loopback_is_served_without_a_key():
    assert status_of("127.0.0.1") == 200
    assert status_of("0.0.0.0") == 403
    assert status_of("0.0.0.0", {"open": True}) == 200
    assert status_of("0.0.0.0", {"api_key": KEY}, params={"key": KEY}) == 200


def test_another_sites_page_cannot_use_a_server_without_a_key():
    assert status_of("127.0.0.1", headers={"Sec-Fetch-Site": "cross-site"}) == 403
    assert status_of("127.0.0.1", headers={"Sec-Fetch-Site": "same-origin"}) == 200


def test_a_stalled_upload_is_given_up(monkeypatch):
    async def stalled():
        yield b"{"
        await asyncio.Event().wait()

    monkeypatch.setattr(middleware, "_UPLOAD_SECONDS", 0.01)
    assert status_of("127.0.0.1", content=stalled()) == 408


def test_when_memory_for_bodies_is_spent_only_small_ones_are_taken(monkeypatch):
    monkeypatch.setattr(middleware, "_MAX_HELD_BYTES", 0)
    assert status_of("127.0.0.1", content=b" " * 2**20) == 429
    assert status_of("127.0.0.1", content=b"{}") == 200
