"""Scoring with Ray Data. Posts and the model travel through Ray, so no disk need be shared."""

import json
import logging
import math
import os
import socket
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, redirect_stdout
from dataclasses import replace
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from urllib.parse import urlsplit

import ray
import ray.data

from connote.analysis.batch.scoring import Batch, Scoring, ScoringRequest, local_scoring
from connote.core.errors import InputError, ModelError

# How much is read ahead, which bounds the driver's memory. Workers restart after each window.
_WINDOW_BATCHES_PER_WORKER = 50


class _Worker:
    def __init__(self, request: ScoringRequest, files: Any) -> None:
        self._scratch = TemporaryDirectory(prefix="connote-")
        root = Path(self._scratch.name)
        for name, content in ray.get(files).items():
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_bytes(content)
        request = replace(
            request, model=root / "bundle", graphs=tuple(root / path for path in request.graphs)
        )
        self._score = local_scoring(request, request.load())

    def __call__(self, rows: dict[str, Any]) -> dict[str, Any]:
        # One row is one batch as JSON, so a post has the neighbours it would have without Ray.
        done = self._score(map(json.loads, rows["batch"]))
        return {"batch": list(map(json.dumps, done))}


@contextmanager
def ray_scoring(address: str, request: ScoringRequest, bundle: Path) -> Iterator[Scoring]:
    """Joins a running cluster, with a worker on each GPU or else on each `threads` CPUs."""
    _connect(address)
    try:
        logging.getLogger("ray.data").setLevel(logging.ERROR)
        context = ray.data.DataContext.get_current()
        context.enable_progress_bars = False
        context.print_on_execution_start = False
        workers, needs = _workers(request)
        files, graphs = _files(bundle, request.graphs)
        device = "cuda" if needs["num_gpus"] else "cpu"
        remote = replace(request, device=device, threads=needs["num_cpus"], graphs=graphs)
        shipped = ray.put(files)

        def score(batches: Iterable[Batch]) -> Iterator[Batch]:
            rows = ({"batch": json.dumps(batch)} for batch in batches)
            while window := list(islice(rows, workers * _WINDOW_BATCHES_PER_WORKER)):
                scored = ray.data.from_items(window, override_num_blocks=len(window)).map_batches(
                    _Worker,
                    fn_constructor_args=(remote, shipped),
                    batch_size=1,
                    compute=ray.data.ActorPoolStrategy(
                        min_size=1, max_size=min(workers, len(window))
                    ),
                    **needs,
                )
                with redirect_stdout(sys.stderr):  # where Ray prints the loss of a worker
                    for row in scored.iter_rows():
                        key, lines = json.loads(row["batch"])
                        yield key, lines

        yield score
    except ray.exceptions.RayError as error:
        raise ModelError(
            f"Ray's workers failed with {type(error).__name__}; its logs say more. Each node "
            "needs this version of Connote. A rerun keeps what was scored"
        ) from None
    finally:
        ray.shutdown()


def _connect(address: str) -> None:
    """Never starts a cluster: a new one reports to Ray's makers unless it is set up not to."""
    os.environ.setdefault("RAY_BACKEND_LOG_LEVEL", "fatal")
    try:
        if address != "auto":
            head = urlsplit(f"//{address}")
            if not head.hostname or not head.port:
                raise ValueError(address)
            # Ray itself would try a wrong address for a quarter of an hour.
            socket.create_connection((head.hostname, head.port), timeout=10).close()
        ray.init(address=address, logging_level=logging.ERROR, log_to_driver=False)
    except ray.exceptions.RayError as error:
        raise InputError(f"Ray refused: {' '.join(str(error).split())}") from None
    except OSError:
        raise InputError(f"no Ray cluster answers at {address}") from None
    except ValueError:
        raise InputError("--ray takes the HOST:PORT of a running cluster, or auto") from None


def _workers(request: ScoringRequest) -> tuple[int, dict[str, int]]:
    """How many workers fit the cluster as it is now, and what each one needs."""
    nodes = [node["Resources"] for node in ray.nodes() if node["Alive"]]
    gpus = request.device != "cpu" and any(node.get("GPU") for node in nodes)
    if request.device.startswith("cuda") and not gpus:
        raise ModelError("the Ray cluster has no GPU: use --device cpu")
    threads = request.threads or 1
    workers = sum(
        int(min(node.get("CPU", 0) // threads, node.get("GPU", 0) if gpus else math.inf))
        for node in nodes
    )
    if not workers:
        raise InputError(f"no node of the Ray cluster has {threads} CPUs for a worker")
    return workers, {"num_cpus": threads, "num_gpus": int(gpus)}


def _files(bundle: Path, graphs: Iterable[Path]) -> tuple[dict[str, bytes], tuple[Path, ...]]:
    """The bundle and the user's graphs by relative path, and where those graphs then lie."""
    places = {Path(f"graph{at}", path.name): path for at, path in enumerate(graphs)}
    files = {
        (place / path.relative_to(source)).as_posix(): path.read_bytes()
        for place, source in {Path("bundle"): bundle, **places}.items()
        for path in (source, *source.rglob("*"))
        if path.is_file()
    }
    return files, tuple(places)
