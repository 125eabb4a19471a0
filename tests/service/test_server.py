import json
import os
import shutil
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import Event

import psutil
import pytest
from service.servers import BENTOML, CONNOTE, environment, running, wait_until

from connote.analysis.locate import BUNDLE_IN_MODEL
from connote.core.bundle import GRAPH_FILE
from connote.core.errors import InputError
from connote.service.perspective.comments import open_feedback
from connote.service.settings import ServiceSettings


@pytest.mark.parametrize(
    ("command", "device", "cause"),
    [
        ([*CONNOTE, "--host", "0.0.0.0"], "", "CONNOTE_API_KEY"),
        (BENTOML, "", "CONNOTE_API_KEY"),  # as a container starts it
        ([*CONNOTE, "--device", "cuda:99"], "cpu", "cuda:99"),
        ([*BENTOML, "--host", "127.0.0.1"], "cuda:99", "cuda:99"),
        (CONNOTE, "", "in use"),
    ],
    ids=["open", "open-by-bentoml", "device", "device-by-bentoml", "port"],
)
def test_it_refuses_to_start_with_one_line(tiny_bundle, tmp_path, command, device, cause):
    # The port is taken, so even a failed check would not leave a server listening.
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = subprocess.run(
            [*command, "--port", str(taken.getsockname()[1])],
            cwd=tmp_path,
            env=environment(tmp_path, model=tiny_bundle, api_key="", device=device),
            capture_output=True,
            text=True,
            timeout=120,
        )
    [line] = done.stderr.splitlines()
    assert done.returncode == 2
    assert cause in line


@pytest.mark.parametrize(
    ("name", "value"), [("OPEN", "perhaps"), ("THREADS", "0"), ("API_KEY", "zebra\tkey")]
)
def test_a_bad_setting_is_named_and_not_quoted(monkeypatch, name, value):
    monkeypatch.setenv(f"CONNOTE_{name}", value)
    with pytest.raises(InputError, match=f"CONNOTE_{name}") as raised:
        ServiceSettings.from_environment()
    assert "zebra" not in str(raised.value)


def test_settings_ignore_blanks_and_split_graphs_like_a_path(monkeypatch):
    graphs = os.pathsep.join(["a.ttl", "b.csv"])
    for name, value in {"API_KEY": "key\n", "THREADS": " ", "GRAPHS": graphs}.items():
        monkeypatch.setenv(f"CONNOTE_{name}", value)
    settings = ServiceSettings.from_environment()
    assert (settings.api_key.get_secret_value(), settings.threads) == ("key", None)
    assert settings.graphs == (Path("a.ttl"), Path("b.csv"))


def test_only_bentomls_timer_and_unused_tracing_are_left_out():
    import bentoml

    from connote.service.app import Connote

    def middleware(app):
        return {each.cls.__name__ for each in app.user_middleware}

    usual = middleware(bentoml.Service.to_asgi(Connote))
    left_out = usual - middleware(Connote.to_asgi().app)
    assert left_out == {"TimeoutMiddleware", "OpenTelemetryMiddleware"}


def test_tracing_that_is_turned_on_stays(tmp_path):
    program = "from connote.service.app import Connote as C; print(C.to_asgi().app.user_middleware)"
    tracing = json.dumps({"services": {"connote": {"tracing": {"sample_rate": 0.05}}}})
    variables = environment(tmp_path) | {"BENTOML_CONFIG_OVERRIDES": tracing}
    printed = subprocess.check_output([sys.executable, "-c", program], env=variables, text=True)
    assert "OpenTelemetryMiddleware" in printed


@pytest.mark.parametrize("name", ["feedback.csv", "missing/feedback.jsonl"])
def test_a_feedback_file_that_cannot_be_used_is_refused_at_the_start(tmp_path, name):
    with pytest.raises(InputError, match="feedback file"):
        open_feedback(tmp_path / name)


@pytest.mark.parametrize("command", [CONNOTE, BENTOML], ids=["connote", "bentoml"])
def test_sigterm_finishes_requests_and_leaves_nothing(tiny_bundle, tmp_path, command):
    with running(tmp_path, command, model=tiny_bundle) as server:
        scores = {"TOXICITY": {"summaryScore": {"value": 1}}}
        suggestion = {"comment": {"text": "a zebra"}, "attributeScores": scores}
        assert server.http.post("/v1alpha1/comments:suggestscore", json=suggestion).is_success
        assert server.analyze("hello")[0]["scores"]
        assert server.metric("connote_posts_total") == 1
        batches = "bentoml_service_adaptive_batch_size_count"
        wait_until(lambda: server.metric(batches, method_name="explain_batch") == 1, seconds=20)
        children = psutil.Process(server.process.pid).children(recursive=True)
        body = json.dumps({"texts": ["women are bad drivers"] * 300}).encode()
        head = f"POST /analyze HTTP/1.1\r\nHost: x\r\nContent-Length: {len(body)}\r\n"
        with server.connect() as idle, server.connect() as busy:
            idle.sendall(b"HEAD /livez HTTP/1.1\r\nHost: x\r\n\r\n")
            busy.sendall(f"{head}Expect: 100-continue\r\n\r\n".encode())
            assert b"200 OK" in idle.recv(4096)
            assert b"100 Continue" in busy.recv(4096)
            server.process.terminate()
            idle.makefile("rb").read()  # it is closed when the server begins to stop
            busy.sendall(body)
            answer = busy.makefile("rb").read()
        assert len(json.loads(answer.partition(b"\r\n\r\n")[2])) == 300
        assert server.process.wait(60) == 0
        assert not psutil.wait_procs(children, timeout=10)[1]
    assert not list(tmp_path.glob("connote-*"))
    assert not any(b"zebra" in path.read_bytes() for path in tmp_path.rglob("*") if path.is_file())


def test_a_new_champion_is_taken_up_and_a_broken_one_is_not(tiny_bundle, tmp_path):
    from mlflow import MlflowClient
    from tiny import build_tiny_bundle

    bundles = [tmp_path / f"model-{number}" / BUNDLE_IN_MODEL for number in (1, 2, 3)]
    shutil.copytree(tiny_bundle, bundles[0])
    shutil.copytree(tiny_bundle, bundles[1])
    (bundles[1] / GRAPH_FILE).write_text("damaged")
    bundles[2].parent.mkdir(parents=True)
    build_tiny_bundle(bundles[2], seed=1)
    registry, name = MlflowClient(f"sqlite:///{tmp_path}/mlflow.db"), "connote-compact"
    registry.create_registered_model(name)
    for bundle in bundles:
        registry.create_model_version(name, str(bundle.parents[1]))
    registry.set_registered_model_alias(name, "champion", 1)

    models, done = [], Event()

    def keep_asking():
        while not done.wait(0.01):
            models.append(server.analyze("hello")[0]["model"])

    address = f"models:/{name}@champion"
    with running(tmp_path, model=address, poll_seconds=0.1) as server, ThreadPoolExecutor() as pool:
        first = server.analyze("hello")[0]["model"]
        client = pool.submit(keep_asking)
        try:
            registry.set_registered_model_alias(name, "champion", 2)
            wait_until(lambda: f"Keeping {first}" in server.log())
            registry.delete_registered_model_alias(name, "champion")
            wait_until(lambda: server.log().count("Keeping") == 2)
            assert server.metric("connote_model_loads_total", outcome="failed") == 1
            assert set(models) == {first}
            registry.set_registered_model_alias(name, "champion", 3)
            wait_until(lambda: models[-1] != first or client.done())
            assert server.metric("connote_model_info", model=models[-1], version="3") == 1
            registry.set_registered_model_alias(name, "champion", 1)
            wait_until(lambda: models[-1] == first or client.done())
        finally:
            done.set()
        client.result()  # no request failed
