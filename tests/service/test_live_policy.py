import asyncio

import pytest
from service.servers import running, wait_until

from connote.core.bundle import PACKAGED
from connote.core.errors import SettingsError
from connote.service import live_model
from connote.service.settings import ServiceSettings

BLOCK = "rules: [{terms: [%s], action: block}]"
POSTS = ["a zebra", "a horse"]


def test_a_running_server_takes_up_an_edit_and_outlives_a_broken_one(tmp_path):
    policy = tmp_path / "policy.yaml"
    policy.write_text(BLOCK % "zebra")
    with running(tmp_path, policy=policy.name, poll_seconds=0.02) as server:

        def actions():
            return [result["decision"]["action"] for result in server.analyze(*POSTS)]

        assert actions() == ["block", "allow"]
        server.analyze("x" * 100_001)
        for action in ("allow", "review", "block"):
            assert server.metric("connote_decisions_total", action=action) == 1

        policy.write_text(BLOCK % "horse")
        wait_until(lambda: actions() == ["allow", "block"])

        for text, cause in [
            ("rulez: []", "rulez: unknown key"),
            ("rules: [{score: spam, at_least: 0.5, action: block}]", "'spam'"),
            (None, "no policy file"),
        ]:
            policy.write_text(text) if text else policy.unlink()
            wait_until(lambda cause=cause: cause in server.log())
            assert actions() == ["allow", "block"]
            assert server.metric("connote_policy_stale") == 1
        assert server.metric("connote_policy_loads_total", outcome="failed") >= 3

        policy.write_text("harmless_terms: [zebra]")
        wait_until(lambda: actions() == ["allow", "allow"])
        assert server.metric("connote_policy_stale") == 0
        assert server.metric("connote_model_info", model=server.analyze("a")[0]["model"]) == 1
        assert server.metric("connote_model_loads_total", outcome="loaded") == 1


def test_a_new_model_keeps_the_last_good_policy(tmp_path, monkeypatch):
    policy, champion = tmp_path / "policy.yaml", ["1"]
    policy.write_text(BLOCK % "zebra")
    monkeypatch.setattr(live_model, "registry_version", lambda address: champion[0])
    monkeypatch.setattr("connote.analysis.analyzer.locate_bundle", lambda address: PACKAGED)
    settings = ServiceSettings(model="models:/any@champion", policy=policy, poll_seconds=0.02)
    model = live_model.LiveModel(settings)
    first = model.analyzer
    policy.write_text("rules: [")
    champion[0] = "2"

    async def swap():
        following = asyncio.create_task(model.follow())
        await asyncio.to_thread(wait_until, lambda: model.analyzer is not first)
        following.cancel()

    asyncio.run(swap())
    assert [each.decision.action for each in model.analyzer.analyze(POSTS)] == ["block", "allow"]


def test_a_broken_policy_stops_the_start(tmp_path):
    (tmp_path / "policy.yaml").write_text("unjudged: ban")
    with pytest.raises(SettingsError, match=r"unjudged.*'ban'"):
        live_model.LiveModel(ServiceSettings(policy=tmp_path / "policy.yaml"))
