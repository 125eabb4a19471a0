"""Which device is used, and what happens when CUDA fails. A CPU stands in for the GPU."""

import asyncio

import onnxruntime
import pytest
from onnxruntime import InferenceSession

from connote import Analyzer
from connote.core.errors import ModelError
from connote.service import app
from connote.service.live_model import LiveModel
from connote.service.metrics import METRICS
from connote.service.settings import ServiceSettings

CPU, CUDA = "CPUExecutionProvider", "CUDAExecutionProvider"


@pytest.fixture
def gpu(monkeypatch):
    class Session(InferenceSession):
        fails = None

        def __init__(self, graph, options, providers, **others):
            self.wants_cuda = providers != [CPU]
            self.falls_back = others.get("enable_fallback", True)
            if self.wants_cuda and self.fails == "to start":
                raise RuntimeError("CUDA failure 100:\nno CUDA-capable device")
            super().__init__(graph, options, [CPU], **others)

        def get_providers(self):
            return [CUDA, CPU] if self.wants_cuda and self.fails != "silently" else [CPU]

        def run(self, *inputs):
            if self.wants_cuda and self.fails == "later" and not self.falls_back:
                raise RuntimeError("CUDA failure 2:\nout of memory")
            return super().run(*inputs)

    monkeypatch.setattr(onnxruntime, "InferenceSession", Session)
    monkeypatch.setattr(onnxruntime, "get_available_providers", lambda: [CUDA, CPU])
    monkeypatch.setattr(onnxruntime, "preload_dlls", lambda: print("Failed to load libcublas"))
    return Session


@pytest.mark.parametrize(("fails", "cause"), [("to start", "100: no CUDA"), ("silently", "librar")])
def test_cuda_by_name_is_an_error_and_auto_says_that_it_takes_the_cpu(
    gpu, capsys, caplog, fails, cause
):
    gpu.fails = fails
    with pytest.raises(ModelError, match=f"'cuda:1' is not available.*{cause}"):
        Analyzer.load(device="cuda:1")
    LiveModel(ServiceSettings(device="auto"))
    assert 'device="cpu"' in METRICS.exposition()
    assert "Using the CPU" in caplog.text
    printed = capsys.readouterr()
    assert (printed.out, "libcublas" in printed.err) == ("", True)


@pytest.mark.parametrize(("device", "named"), [("auto", "cuda"), ("cuda:1", "cuda:1")])
def test_a_gpu_is_named_and_its_failure_in_mid_run_is_an_error(gpu, device, named):
    analyzer = LiveModel(ServiceSettings(device=device)).analyzer
    assert f'device="{named}"' in METRICS.exposition()
    gpu.fails = "later"
    with pytest.raises(ModelError, match="the GPU failed: CUDA failure 2: out of memory"):
        analyzer.analyze(["hello"])


def test_a_server_is_not_ready_while_its_gpu_fails(gpu, monkeypatch):
    monkeypatch.setattr(app, "live_model", LiveModel)
    service = app.Connote.inner()
    for gpu.fails, is_ready in [(None, True), ("later", False), ("later", False), (None, True)]:
        assert asyncio.run(service.__is_ready__()) == is_ready


def test_the_threads_keep_to_the_processs_share_of_the_machine(monkeypatch):
    monkeypatch.setenv("LOKY_MAX_CPU_COUNT", "1")  # counted beside a container's quota
    model = LiveModel(ServiceSettings(device="cpu"))
    assert model.threads == model.analyzer._engine.workers == 1
