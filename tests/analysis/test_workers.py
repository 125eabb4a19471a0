import pytest

from connote.analysis.batch.workers import choose_workers
from connote.core.errors import ConnoteError

NODES = [{"CPU": 4}, {"CPU": 8, "GPU": 2}]


def test_gpus_are_taken_only_if_the_model_runs_on_them():
    assert choose_workers(NODES, "auto", 1, lambda: None) == (2, 1, 1, None)
    workers = choose_workers(NODES, "auto", 2, lambda: "it needs onnxruntime-gpu")
    assert workers[:3] == (6, 2, 0)
    assert "it needs onnxruntime-gpu" in workers.note


@pytest.mark.parametrize(("nodes", "device"), [(NODES, "cpu"), (NODES[:1], "auto")])
def test_no_gpu_is_tried_where_none_would_be_used(nodes, device):
    assert choose_workers(nodes, device, 1, pytest.fail).gpus == 0


@pytest.mark.parametrize(
    ("nodes", "device", "threads", "cause"),
    [
        (NODES, "cuda", 1, "cannot use their GPUs: no driver"),
        (NODES[:1], "cuda", 1, "has no GPU"),
        (NODES, "auto", 9, "has 9 CPUs"),
    ],
)
def test_a_refusal_names_its_cause(nodes, device, threads, cause):
    with pytest.raises(ConnoteError, match=cause):
        choose_workers(nodes, device, threads, lambda: "no driver")
