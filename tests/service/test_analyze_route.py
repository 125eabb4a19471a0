import asyncio
import json

import aiohttp
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from service.servers import KEY

from connote.core.labels import GROUPS

POSTS = [
    "😀 Women are bad drivers.",
    "Have a nice day.",
    "  ",
    "x" * 100_001,
    "Das Wetter ist heute sehr schön und wir gehen zusammen spazieren.",
    "Сегодня очень хорошая погода.",
]


def dumped(results):
    return [result.model_dump(mode="json") for result in results]


@pytest.mark.parametrize("options", [{}, {"explain": False}, {"highlight": False}])
def test_http_gives_what_python_gives(server, analyzer, options):
    assert server.analyze(*POSTS, **options) == dumped(analyzer.analyze(POSTS, **options))


def test_a_language_that_the_model_does_not_read_gets_no_score_and_no_allow(server):
    [result] = server.analyze(POSTS[-1])
    assert (result["scores"], result["decision"]["action"]) == (None, "review")


def test_the_limits_themselves_are_allowed(server):
    assert server.analyze() == []
    assert len(server.analyze(*["hello"] * 1_000, explain=False)) == 1_000
    body = b'{"texts": ["hello"]}'.ljust(4 * 2**20)
    assert server.http.post("/analyze", content=body).status_code == 200


def test_half_an_emoji_and_nul_are_scored_and_move_no_offset(server, analyzer):
    post = "\ud83d so \x00 women \udc00 drive"
    [result] = server.http.post("/analyze", content=json.dumps({"texts": [post]})).json()
    assert [result] == dumped(analyzer.analyze([post]))
    assert post[result["evidence"][0]["start"] : result["evidence"][0]["end"]] == "women"


def test_awkward_posts_are_answered_with_the_rest_of_their_batch(server, analyzer):
    awkward = ["&#" + "9" * 4_301 + ";", "&#x" + "f" * 5_000, "a" + "\u0301\u0316" * 49_999]
    *results, last = server.analyze(*awkward, POSTS[0])
    assert [(each["scores"] is None) != (each["error"] is None) for each in results] == [True] * 3
    assert [last] == dumped(analyzer.analyze(POSTS[:1]))


@settings(max_examples=25, deadline=None, derandomize=True)
@given(st.lists(st.text(st.characters() | st.sampled_from("\0\ud800\udfff ")), max_size=4))
def test_any_strings_get_one_analysis_each(server, texts):
    body = json.dumps({"texts": texts})
    results = server.http.post("/analyze", content=body).json()
    assert len(results) == len(texts)
    assert all((result["scores"] is None) != (result["error"] is None) for result in results)


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b"", "not valid JSON"),
        (b'{"texts": ["\xff"]}', "UTF-8"),
        (b"[" * 100_000, "not valid JSON"),
        (b'["hello"]', "JSON object"),
        (b"{}", "texts: Field required"),
        (b'{"texts": "hello"}', "texts: Input should be a valid list"),
        (b'{"texts": ["hello", null]}', "texts.1: Input should be a valid string"),
        (b'{"texts": [], "explain": "no"}', "explain: Input should be a valid boolean"),
        (b'{"texts": [], "explian": true}', "explian: unknown field"),
        (b'{"texts": [], "\\ud800": true}', "valid string"),
        (json.dumps({"texts": ["a"] * 1_001}), "at most 1000 items"),
        (json.dumps(dict.fromkeys(map(str, range(6_000)))), "6,001 fields"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_malformed_request_is_told_why(server, body, cause):
    response = server.http.post("/analyze", content=body)
    assert response.status_code == 400
    assert cause in response.json()["error"]["message"]


def test_requests_are_batched_and_each_gets_its_own_results(server, analyzer):
    requests = [[f"post {n} about women", *[""] * (n % 3)] for n in range(90)]

    async def send_all():
        async with aiohttp.ClientSession(server.url) as session:

            async def send(texts):
                body = {"texts": texts, "explain": False}
                async with session.post("/analyze", params={"key": KEY}, json=body) as response:
                    return await response.json()

            return await asyncio.gather(*map(send, requests))

    name = "bentoml_service_adaptive_batch_size_count"
    before = server.metric(name)
    answers = asyncio.run(send_all())
    assert 0 < server.metric(name) - before < len(requests)
    for texts, answer in zip(requests, answers, strict=True):
        expected = dumped(analyzer.analyze(texts, explain=False))
        assert [result["error"] for result in answer] == [result["error"] for result in expected]
        assert answer[0]["scores"] == pytest.approx(expected[0]["scores"], abs=2e-4)


def test_metrics_count_what_was_answered(server, analyzer):
    def counts():
        return [
            server.metric("connote_posts_total"),
            server.metric("connote_refusals_total", code="too_long"),
            server.metric("connote_score_bucket", score="lewd", le="0.5"),
            server.metric("connote_group_flagged_total"),
            server.metric("bentoml_service_request_duration_seconds_count", endpoint="/analyze"),
        ]

    before = counts()
    judged = [result for result in server.analyze(*POSTS) if result["scores"]]
    flagged = [result for result in judged if result["scores"]["offensive"] >= 0.5]
    assert [after - was for after, was in zip(counts(), before, strict=True)] == [
        len(judged),
        1,
        sum(result["scores"]["lewd"] <= 0.5 for result in judged),
        sum(result["groups"][group] >= 0.5 for result in flagged for group in GROUPS),
        1,
    ]
    assert server.metric("connote_model_info", model=analyzer.name, device="cpu") == 1
    assert f"Using {analyzer.name} on cpu" in server.log()


def test_bentomls_own_client_can_call_it(server, analyzer):
    import bentoml

    with bentoml.SyncHTTPClient(server.url, token=KEY) as client:
        assert client.analyze(texts=POSTS[:2]) == dumped(analyzer.analyze(POSTS[:2]))
