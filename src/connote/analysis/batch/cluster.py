"""Scoring with Ray Data. Posts and the model travel through Ray, so no disk need be shared."""

import json
import logging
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

from connote.analysis.batch.posts import Tell
from connote.analysis.batch.scoring import Batch, Scoring, ScoringRequest, local_scoring
from connote.analysis.batch.workers import choose_workers
from connote.core.errors import ConnoteError, InputError, ModelError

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
        # Ray would bury the cause of a fault in its logs, so it is passed on as a result.
        self.fault: str | None = None
        try:
            self._score = local_scoring(request, request.load())
        except ConnoteError as error:
            self.fault = str(error)

    def __call__(self, rows: dict[str, Any]) -> dict[str, Any]:
        # One row is one batch as JSON, so a post has the neighbours it would have without Ray.
        try:
            if not self.fault:
                done = self._score(map(json.loads, rows["batch"]))
                return {"batch": list(map(json.dumps, done))}
        except ConnoteError as error:
            self.fault = str(error)
        return {"batch": [json.dumps([None, self.fault])]}


@contextmanager
def ray_scoring(
    address: str, request: ScoringRequest, bundle: Path, tell: Tell
) -> Iterator[Scoring]:
    """Joins a running cluster, with a worker on each GPU or else on each `threads` CPUs.

    The request must hold its policy itself, as no worker sees the file.
    """
    _connect(address)
    try:
        logging.getLogger("ray.data").setLevel(logging.ERROR)
        context = ray.data.DataContext.get_current()
        context.enable_progress_bars = False
        context.print_on_execution_start = False
        files, graphs = _files(bundle, request.graphs)
        shipped = ray.put(files)
        remote = replace(request, device="cuda", threads=request.threads or 1, graphs=graphs)
        trial = ray.remote(num_cpus=0, num_gpus=1)(_fault_of)
        workers = choose_workers(
            [node["Resources"] for node in ray.nodes() if node["Alive"]],
            request.device,
            request.threads or 1,
            lambda: ray.get(trial.remote(remote, [shipped])),
        )
        if workers.note:
            tell(workers.note)
        if not workers.gpus:
            remote = replace(remote, device="cpu")

        def score(batches: Iterable[Batch]) -> Iterator[Batch]:
            rows = ({"batch": json.dumps(batch)} for batch in batches)
            while window := list(islice(rows, workers.number * _WINDOW_BATCHES_PER_WORKER)):
                scored = ray.data.from_items(window, override_num_blocks=len(window)).map_batches(
                    _Worker,
                    fn_constructor_args=(remote, shipped),
                    batch_size=1,
                    compute=ray.data.ActorPoolStrategy(
                        min_size=1, max_size=min(workers.number, len(window))
                    ),
                    num_cpus=workers.cpus,
                    num_gpus=workers.gpus,
                )
                with redirect_stdout(sys.stderr):  # where Ray prints the loss of a worker
                    for row in scored.iter_rows():
                        key, lines = json.loads(row["batch"])
                        if key is None:
                            raise ModelError(f"a Ray worker failed: {lines}")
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


def _fault_of(request: ScoringRequest, files: list[Any]) -> str | None:
    """The reference to the files comes in a list, or Ray would fetch it first."""
    return _Worker(request, files[0]).fault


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
