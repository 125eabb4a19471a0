import asyncio
import logging
import threading
from types import SimpleNamespace

import pytest

from connote.service.queues import AnalyzeOptions, QueuedRequest, Queues, run_batch
from connote.service.rejections import Rejection, logger

SCORE, EXPLAIN = AnalyzeOptions(highlight=True), AnalyzeOptions(explain=True, highlight=True)


class Troubled:
    """The real Analyzer, but it stalls or fails on certain words."""

    def __init__(self, analyzer):
        self.real, self.calls = analyzer, []
        self.by_sentence, self.policy = analyzer.by_sentence, analyzer.policy
        self.stalled, self.go_on = threading.Event(), threading.Event()

    def analyze(self, texts, **options):
        self.calls.append(texts)
        if texts[0].startswith("stall"):
            self.stalled.set()
            assert self.go_on.wait(60)
        if "a zebra" in texts:
            raise ValueError(f"cannot read {texts}")
        return self.real.analyze(texts, **options)


def queues_over(analyzer, threads=1):
    return Queues(SimpleNamespace(analyzer=analyzer, threads=threads, workers=threads))


def test_small_requests_use_a_second_core(analyzer):
    troubled = Troubled(analyzer)
    queues = queues_over(troubled, threads=2)
    texts = [f"women {number}" for number in range(200)]

    async def scenario():
        stalled = asyncio.create_task(queues.analyze(["stall"], SCORE))
        assert await asyncio.to_thread(troubled.stalled.wait, 60)
        assert await asyncio.wait_for(queues.analyze(["hello"], SCORE), 30)
        troubled.go_on.set()
        await stalled
        return await asyncio.gather(*(queues.analyze([text], SCORE) for text in texts))

    assert [each for [each] in asyncio.run(scenario())] == analyzer.analyze(texts, explain=False)


def test_scores_pass_stalled_explanations_and_large_requests(analyzer):
    troubled = Troubled(analyzer)
    queues = queues_over(troubled)

    async def scenario():
        slow = [(["stall"], EXPLAIN), (["stall"] * 1_000, SCORE), (["stall"] * 100, EXPLAIN)]
        stalled = [asyncio.create_task(queues.analyze(*request)) for request in slow]
        await asyncio.sleep(0)
        for text in ("hello", "hello there. " * 1_500):
            [result] = await asyncio.wait_for(queues.analyze([text], SCORE), 30)
            assert result.scores
        assert not any(task.done() for task in stalled)
        troubled.go_on.set()
        assert list(map(len, await asyncio.gather(*stalled))) == [1, 1_000, 100]

    asyncio.run(scenario())


@pytest.mark.parametrize("by_sentence", [True, False])
def test_highlights_weigh_only_on_a_model_that_scores_again_for_them(analyzer, by_sentence):
    troubled = Troubled(analyzer)
    troubled.by_sentence = by_sentence
    queues = queues_over(troubled)

    async def scenario():
        # At ten times its size, this fills the queue of large explanations.
        stalled = asyncio.create_task(queues.analyze(["stall" * 20_001] * 2, SCORE))
        await asyncio.sleep(0)
        large = queues.analyze(["x" * 100_001], EXPLAIN)
        [outcome] = await asyncio.wait_for(asyncio.gather(large, return_exceptions=True), 30)
        troubled.go_on.set()
        await stalled
        assert isinstance(outcome, Rejection) != by_sentence

    asyncio.run(scenario())


def test_a_full_queue_refuses_at_once_spares_the_others_and_recovers(analyzer):
    troubled = Troubled(analyzer)
    queues = queues_over(troubled)
    large = ["stall" * 20_001] * 10

    async def scenario():
        stalled = [asyncio.create_task(queues.analyze(large, SCORE)) for _ in range(2)]
        await asyncio.sleep(0)
        with pytest.raises(Rejection) as refused:
            await queues.analyze(large, SCORE)
        response = refused.value.response()
        assert (response.status_code, response.headers["Retry-After"]) == (429, "1")
        assert await queues.analyze(["hello"], SCORE)
        troubled.go_on.set()
        await asyncio.gather(*stalled)
        assert len(await queues.analyze(large, SCORE)) == 10

    asyncio.run(scenario())


def test_a_free_thread_takes_all_that_waits_and_nothing_that_was_cancelled(analyzer):
    troubled = Troubled(analyzer)
    queues = queues_over(troubled)

    async def scenario():
        first = asyncio.create_task(queues.analyze(["stall"], SCORE))
        assert await asyncio.to_thread(troubled.stalled.wait, 60)
        one, gone, two = (asyncio.create_task(queues.analyze([text], SCORE)) for text in "abc")
        await asyncio.sleep(0)
        gone.cancel()
        await asyncio.wait([gone])
        troubled.go_on.set()
        await asyncio.gather(first, one, two)

    asyncio.run(scenario())
    assert troubled.calls == [["stall"], ["a", "c"]]


def test_work_that_has_begun_stops_when_nobody_awaits_it(analyzer):
    troubled = Troubled(analyzer)
    queues = queues_over(troubled)
    large = ["stall" * 20_001] * 20

    async def scenario():
        gone = asyncio.create_task(queues.analyze(large, SCORE))
        assert await asyncio.to_thread(troubled.stalled.wait, 60)
        gone.cancel()
        await asyncio.wait([gone])
        after = asyncio.create_task(queues.analyze(["x" * 100_001], SCORE))
        troubled.go_on.set()
        await after

    asyncio.run(scenario())
    assert troubled.calls == [large[:1], ["x" * 100_001]]


def test_a_request_done_in_steps_keeps_its_order(analyzer):
    texts = ["x" * 100_003, "women", " " * 30_000, "x" * 100_001, "old people"]
    results = asyncio.run(queues_over(analyzer).analyze(texts, EXPLAIN))
    assert results == analyzer.analyze(texts)


def test_a_post_that_breaks_the_model_fails_only_its_request_and_is_not_logged(analyzer, caplog):
    asked = [(["hello", ""], SCORE), (["a zebra"], SCORE), (["women"], EXPLAIN)]
    batch = [QueuedRequest(*request) for request in asked]
    logger.addHandler(caplog.handler)
    with caplog.at_level(logging.ERROR):
        run_batch(Troubled(analyzer), batch)
    logger.removeHandler(caplog.handler)
    first, broken, last = (request.results for request in batch)
    assert first.result() == analyzer.analyze(["hello", ""], explain=False)
    assert last.result() == analyzer.analyze(["women"])
    assert broken.exception().status == 500
    assert "ValueError" in caplog.text
    assert "zebra" not in caplog.text + broken.exception().message
