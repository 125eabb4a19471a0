import gzip
import json

import pytest
from service.servers import KEY

GZIP = {"Content-Encoding": "gzip"}
BODY = b'{"texts": ["hello"]}'
COMMENT = json.dumps({"comment": {"text": "hello"}, "requestedAttributes": {"TOXICITY": {}}})


@pytest.mark.parametrize("coding", ["gzip", "GZIP", "x-gzip", "identity, gzip"])
@pytest.mark.parametrize(
    ("path", "body"), [("/analyze", BODY), ("/v1alpha1/comments:analyze", COMMENT.encode())]
)
def test_gzip_gets_the_same_answer(server, path, body, coding):
    members = iter([gzip.compress(body[:9]), gzip.compress(body[9:])])  # sent in chunks
    response = server.http.post(path, content=members, headers={"Content-Encoding": coding})
    assert response.status_code == 200
    assert response.json() == server.http.post(path, content=body).json()


@pytest.mark.parametrize(("key", "status"), [(KEY, 200), ("wrong", 400)])
def test_the_key_is_found_inside_a_packed_batch(stranger, key, status):
    call = f"--b\r\nContent-ID: <1>\r\n\r\nPOST /v1alpha1/comments:analyze?key={key}\r\n\r\n"
    body = gzip.compress(f"{call}{COMMENT:9000}\r\n--b--".encode(), compresslevel=0)
    headers = {**GZIP, "Content-Type": "multipart/mixed; boundary=b"}
    response = stranger.post("/batch", content=body, headers=headers)
    assert (response.status_code, "summaryScore" in response.text) == (status, key == KEY)


@pytest.mark.parametrize("level", [0, 1])
@pytest.mark.parametrize(("size", "status"), [(4 * 2**20, 200), (4 * 2**20 + 1, 413)])
def test_the_limit_is_on_the_unpacked_size(server, level, size, status):
    body = gzip.compress(BODY.ljust(size), level)
    assert server.http.post("/analyze", content=body, headers=GZIP).status_code == status


def test_unpacking_stops_at_the_limit(server):
    body = gzip.compress(b" " * 2**20) * 5 + b"damage that is never reached"
    assert server.http.post("/analyze", content=body, headers=GZIP).status_code == 413


@pytest.mark.parametrize("damage", [lambda b: BODY, lambda b: b[:-3], lambda b: b[:12] + b[14:]])
def test_damaged_gzip_is_named(server, damage):
    response = server.http.post("/analyze", content=damage(gzip.compress(BODY)), headers=GZIP)
    assert (response.status_code, response.json()["error"]["code"]) == (400, "invalid_gzip")


@pytest.mark.parametrize("coding", ["br", "gzip, gzip"])
def test_another_coding_is_told_of_gzip(server, coding):
    response = server.http.post("/analyze", content=BODY, headers={"Content-Encoding": coding})
    assert (response.status_code, response.headers["Accept-Encoding"]) == (415, "gzip")
