"""`make test-gpu`: the tests marked `gpu`, then agreement with the CPU, and posts a second.

It needs no network, MLflow or BentoML, and Connote need not be installed. Imports are late, so that
a machine that lacks a GPU or a package is told so in one line.
"""

import os
import subprocess
import sys
import time
import tomllib
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

ROOT = Path(__file__).parents[1]
POSTS = 5_000
# Scores and groups may differ by this much on average, and by this much at most, from int8's.
MEAN_GAP, LARGEST_GAP = 0.01, 0.15

_SUBJECTS = ["Women", "Old people", "Muslims", "Immigrants", "My neighbours", "You", "The players"]
_REMARKS = ["are welcome here", "are idiots", "cannot drive", "did well today", "should go away"]


def main():
    try:
        import torch

        if not torch.cuda.is_available():
            sys.exit(f"test-gpu: torch {torch.__version__} finds no GPU, so nothing was tested")
        print(f"{torch.cuda.get_device_name()}, torch {torch.__version__}", flush=True)
        with TemporaryDirectory() as folder:
            _stand_in_for_an_install(Path(folder))
            passed = [run_tests(), compare(analyzers("cuda"), some_posts(POSTS))]
    except ModuleNotFoundError as error:
        sys.exit(f"test-gpu: {sys.executable} has no module '{error.name}'; see docs/install.md")
    sys.exit(0 if all(passed) else "test-gpu: failed")


def _stand_in_for_an_install(folder):
    """This checkout's code, and the metadata from which it reads its version."""
    version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    (folder / "connote.dist-info").mkdir()
    (folder / "connote.dist-info" / "METADATA").write_text(f"Name: connote\nVersion: {version}\n")
    sys.path.append(str(folder))
    sys.path.insert(1, str(ROOT / "src"))
    os.environ["PYTHONPATH"] = os.pathsep.join(sys.path[1:])


def run_tests():
    """Only the files that have such tests, since others import what this machine may lack."""
    files = [path for path in ROOT.glob("tests/**/test_*.py") if b"mark.gpu" in path.read_bytes()]
    options = ["-m", "gpu", "-ra", "--continue-on-collection-errors"]
    return not subprocess.call([sys.executable, "-m", "pytest", *options, *files], cwd=ROOT)


def analyzers(device):
    """The packaged model: first on the CPU, and then in each way that it can run on the device."""
    from connote import Analyzer
    from connote.analysis.compact_engine import CompactEngine
    from connote.analysis.policy import Policy
    from connote.core.bundle import PACKAGED, SCORER, read_manifest
    from connote.core.errors import ModelError
    from connote.knowledge.matcher import Matcher
    from connote.scorer.on_torch import torch_scorer
    from connote.scorer.outputs import Outputs
    from connote.scorer.storage import load_model

    on_cpu = Analyzer.load(device="cpu")
    yield "ONNX Runtime, CPU, int8", on_cpu

    snapshot, outputs, matcher = on_cpu.snapshot, Outputs(on_cpu.labels), Matcher(on_cpu.snapshot)
    model = load_model(PACKAGED / SCORER, snapshot, outputs, outputs).to(device)
    model.encoder.half()
    engine = CompactEngine(PACKAGED, snapshot, matcher, outputs, "cpu", threads=1)
    engine.scorer, engine.chunk_characters = torch_scorer(model), 50_000  # as in connote-full
    yield (
        "torch, GPU, float16",
        Analyzer(read_manifest(PACKAGED), snapshot, matcher, engine, False, Policy()),
    )

    import onnxruntime

    if "CUDAExecutionProvider" not in onnxruntime.get_available_providers():
        print("Left out: ONNX Runtime on the GPU, which needs onnxruntime-gpu.")
        return
    try:
        yield "ONNX Runtime, GPU, float16", Analyzer.load(device=device)
    except ModelError as error:
        sys.exit(f"test-gpu: {error}")


def some_posts(count):
    """Of one to five sentences."""
    random = Random(0)

    def sentence():
        return f"{random.choice(_SUBJECTS)} {random.choice(_REMARKS)}."

    return [
        " ".join([*(sentence() for _ in range(random.randint(1, 5))), f"Post {number}."])
        for number in range(count)
    ]


def compare(named_analyzers, posts):
    """Prints a row for each, and says whether all agree with the first."""
    import numpy as np

    expected, agree = None, True
    print(f"{'':28}{'posts/s':>10}{'mean gap':>10}{'largest':>10}")
    for name, analyzer in named_analyzers:
        analyzer.analyze(posts, check_language=False)  # a GPU prepares for each shape of batch
        start = time.perf_counter()
        results = analyzer.analyze(posts, check_language=False)
        rate = len(posts) / (time.perf_counter() - start)
        values = np.array([[*each.scores.values(), *each.groups.values()] for each in results])
        expected = values if expected is None else expected
        gaps = np.abs(values - expected)
        agree &= bool(gaps.mean() <= MEAN_GAP and gaps.max() <= LARGEST_GAP)
        print(f"{name:28}{rate:10,.0f}{gaps.mean():10.4f}{gaps.max():10.4f}", flush=True)
    return agree


if __name__ == "__main__":
    main()
