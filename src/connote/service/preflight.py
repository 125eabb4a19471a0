"""Checks for `bentoml serve`, whose supervisor would listen anyway and restart a failing worker."""

import multiprocessing
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from connote.core.errors import ConnoteError
from connote.service.feedback import open_feedback
from connote.service.live_model import LiveModel
from connote.service.settings import ServiceSettings, variable


def exit_unless_ready(host: str | None) -> None:
    with _one_line_errors():
        settings = ServiceSettings.from_environment()
        if host:
            settings.check_host(host)
        open_feedback(settings.feedback_file)
    _anchor_paths(settings)
    if sys.platform != "linux":
        _try_model(settings)
        return
    # In a process of its own, so that the supervisor holds no memory on the GPU afterwards.
    trial = multiprocessing.get_context("fork").Process(target=_try_model, args=[settings])
    trial.start()
    trial.join()
    if trial.exitcode:
        sys.exit(2)


def _try_model(settings: ServiceSettings) -> None:
    with _one_line_errors():
        LiveModel(settings)


def _anchor_paths(settings: ServiceSettings) -> None:
    """A Bento's worker runs in the Bento's folder, where a relative path means another file."""
    model = [Path(settings.model)] if settings.model and Path(settings.model).is_dir() else []
    feedback = [settings.feedback_file] if settings.feedback_file else []
    fields = {"model": model, "graphs": settings.graphs, "feedback_file": feedback}
    for field, paths in fields.items():
        if paths:
            os.environ[variable(field)] = os.pathsep.join(str(path.resolve()) for path in paths)


@contextmanager
def _one_line_errors() -> Iterator[None]:
    try:
        yield
    except ConnoteError as error:
        print(f"connote: {error}", file=sys.stderr)
        sys.exit(2)
