import asyncio
import logging
import threading
from types import SimpleNamespace

import pytest

from connote.service.lanes import Job, Lane, Lanes, Options, analyze_jobs
from connote.service.rejections import Rejection, logger

SCORE, EXPLAIN = Options(), Options(explain=True)


class Troubled:
    """The real Analyzer, but it stalls or fails on certain words."""

    def __init__(self, analyzer):
        self.real, self.go_on = analyzer, threading.Event()

    def analyze(self, texts, **options):
        if texts[0].startswith("stall"):
            assert self.go_on.wait(60)
        if "a zebra" in texts:
            raise ValueError(f"cannot read {texts}")
        return self.real.analyze(texts, **options)


def lanes_over(analyzer):
    async def unbatched(job, explains):
        return (await lanes.run([job], Lane("small", explains)))[0]

    lanes = Lanes(SimpleNamespace(analyzer=analyzer), unbatched)
    return lanes


def test_scores_pass_stalled_explanations_and_large_requests(analyzer):
    troubled = Troubled(analyzer)
    lanes = lanes_over(troubled)

    async def scenario():
        slow = [(["stall"], EXPLAIN), (["stall"] * 1_000, SCORE), (["stall"] * 100, EXPLAIN)]
        stalled = [asyncio.create_task(lanes.analyze(*request)) for request in slow]
        await asyncio.sleep(0)
        for text in ("hello", "hello there. " * 1_500):
            [result] = await asyncio.wait_for(lanes.analyze([text], SCORE), 30)
            assert result.scores
        assert not any(task.done() for task in stalled)
        troubled.go_on.set()
        assert list(map(len, await asyncio.gather(*stalled))) == [1, 1_000, 100]

    asyncio.run(scenario())


def test_a_full_lane_refuses_at_once_spares_the_others_and_recovers(analyzer):
    troubled = Troubled(analyzer)
    lanes = lanes_over(troubled)
    large = ["stall" * 20_001] * 10

    async def scenario():
        stalled = [asyncio.create_task(lanes.analyze(large, SCORE)) for _ in range(2)]
        await asyncio.sleep(0)
        with pytest.raises(Rejection) as refused:
            await lanes.analyze(large, SCORE)
        response = refused.value.response()
        assert (response.status_code, response.headers["Retry-After"]) == (429, "1")
        assert await lanes.analyze(["hello"], SCORE)
        troubled.go_on.set()
        await asyncio.gather(*stalled)
        assert len(await lanes.analyze(large, SCORE)) == 10

    asyncio.run(scenario())


def test_a_post_that_breaks_the_model_fails_only_its_request_and_is_not_logged(analyzer, caplog):
    jobs = [Job(["hello", ""], SCORE), Job(["a zebra"], SCORE), Job(["women"], EXPLAIN)]
    logger.addHandler(caplog.handler)
    with caplog.at_level(logging.ERROR):
        first, broken, last = analyze_jobs(Troubled(analyzer), jobs)
    logger.removeHandler(caplog.handler)
    assert first == analyzer.analyze(["hello", ""], explain=False)
    assert last == analyzer.analyze(["women"])
    assert broken.status == 500
    assert "ValueError" in caplog.text
    assert "zebra" not in caplog.text + broken.message
