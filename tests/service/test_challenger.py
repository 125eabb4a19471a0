import asyncio
import random
from types import SimpleNamespace

import pytest
from service.servers import running, wait_until
from service.test_queues import SCORE, Troubled

from connote import Analyzer
from connote.analysis.policy import Policy
from connote.core.errors import InputError
from connote.service import challenger as challenging
from connote.service.challenger import Challenger
from connote.service.metrics import ChallengerMetrics
from connote.service.queues import Queues
from connote.service.settings import ServiceSettings

POSTS = ["Women are welcome here.", "You are an idiot.", "Old people are nice.", "I saw a zebra."]


def test_the_metrics_show_where_the_two_decide_differently(tiny_bundle, analyzer, tmp_path):
    policy = tmp_path / "policy.yaml"
    policy.write_text("rules: [{score: offensive, at_least: 0.5, action: block}]")
    champion = Analyzer.load(policy=policy).analyze(POSTS)
    pairs = list(zip(champion, analyzer.with_policy(policy).analyze(POSTS), strict=True))
    disputed = [pair for pair in pairs if pair[0].decision.action != pair[1].decision.action]
    assert disputed

    with running(tmp_path, challenger=tiny_bundle, challenger_share=1, policy=policy) as server:
        answers = server.analyze(*POSTS, " ")
        assert {each["model"] for each in answers} == {champion[0].model}
        wait_until(lambda: server.metric("connote_challenger_posts_total") == len(POSTS))
        assert server.metric("connote_challenger_disagreements_total") == len(disputed)
        for name, own in (("posts", pairs), ("disagreements", disputed)):
            about = sum(max(each.groups["gender"] for each in pair) >= 0.5 for pair in own)
            assert server.metric(f"connote_challenger_group_{name}_total", group="gender") == about
        blocked = sum(theirs.is_flagged for _, theirs in pairs)
        assert server.metric("connote_challenger_decisions_total", challenger="block") == blocked
        assert server.metric("connote_challenger_info", model=analyzer.name) == 1
        assert server.metric("connote_model_info", model=champion[0].model) == 1
        assert server.metric("connote_posts_total") == len(POSTS)
    assert not any(b"zebra" in path.read_bytes() for path in tmp_path.rglob("*") if path.is_file())


def test_without_one_there_are_no_such_metrics(server):
    assert "challenger" not in server.http.get("/metrics").text


@pytest.mark.parametrize("share", ["0", "1.5", "nan"])
def test_an_impossible_share_is_named(monkeypatch, share):
    monkeypatch.setenv("CONNOTE_CHALLENGER_SHARE", share)
    with pytest.raises(InputError, match="CONNOTE_CHALLENGER_SHARE"):
        ServiceSettings.from_environment()


@pytest.fixture
def pair(analyzer, monkeypatch):
    """Both models can be made to stall or fail. `play` runs a scenario beside the challenger."""
    champion, second, metrics = Troubled(analyzer), Troubled(analyzer), ChallengerMetrics()
    monkeypatch.setattr(challenging, "CHALLENGER_METRICS", metrics)
    monkeypatch.setattr(
        challenging, "live_model", lambda *_, **__: SimpleNamespace(analyzer=second)
    )

    def play(scenario, share=1):
        challenger = Challenger(ServiceSettings(challenger_share=share))
        queues = Queues(SimpleNamespace(analyzer=champion, threads=1, workers=1), challenger)

        async def both():
            beside = asyncio.create_task(challenger.run(queues.has_spare_core))
            await scenario(queues)
            beside.cancel()

        asyncio.run(both())

    return SimpleNamespace(champion=champion, challenger=second, metrics=metrics, play=play)


def until(condition):
    return asyncio.to_thread(wait_until, condition, 30)


def test_no_request_waits_for_it_and_what_waits_is_bounded(pair, monkeypatch):
    monkeypatch.setattr(challenging, "_MOST_POSTS", 3)

    async def scenario(queues):
        pair.champion.go_on.set()
        await queues.analyze(["stall"], SCORE)
        await until(pair.challenger.stalled.is_set)
        assert len(await queues.analyze(["hello"] * 5, SCORE)) == 5
        assert pair.metrics.dropped["load"] == 2
        pair.challenger.go_on.set()
        await until(lambda: "connote_challenger_posts_total 4.0" in pair.metrics.exposition())

    pair.play(scenario)


def test_under_load_it_does_nothing_and_forgets_its_posts(pair, monkeypatch):
    monkeypatch.setattr(challenging, "_WAIT_SECONDS", 0.2)

    async def scenario(queues):
        large = asyncio.create_task(queues.analyze(["stall"] * 100, SCORE))
        await until(pair.champion.stalled.is_set)
        await queues.analyze(["hello"], SCORE)
        await until(lambda: pair.metrics.dropped["load"] == 1)
        assert pair.challenger.calls == []
        pair.champion.go_on.set()
        await large

    pair.play(scenario)


def test_it_goes_on_after_a_fault_and_compares_only_under_one_policy(pair, caplog):
    async def scenario(queues):
        pair.champion.analyze = pair.champion.real.analyze
        await queues.analyze(["a zebra"], SCORE)
        await until(lambda: pair.metrics.dropped["failed"] == 1)
        pair.challenger.policy = Policy(unjudged="block")
        await queues.analyze(["hello"], SCORE)
        await until(lambda: pair.metrics.dropped["other_policy"] == 1)

    pair.play(scenario)
    assert pair.challenger.calls == [["a zebra"]]
    assert "zebra" not in caplog.text


def test_it_gets_only_its_share(pair):
    async def scenario(queues):
        random.seed(1)
        await queues.analyze(["hello"] * 200, SCORE)
        await queues.analyze(["the last"] * 50, SCORE)
        await until(lambda: ["the last"] in pair.challenger.calls)

    pair.play(scenario, share=0.25)
    assert 30 < pair.challenger.calls.count(["hello"]) < 70
