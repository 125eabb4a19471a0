"""Starting the service, under `connote serve` and under BentoML's supervisor."""

import logging
import multiprocessing
import os
import signal
import socket
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import bentoml
import click
import uvicorn

from connote.core.errors import ConnoteError, InputError
from connote.service.connections import KEEP_ALIVE_SECONDS
from connote.service.live_model import LiveModel, live_model
from connote.service.perspective.comments import open_feedback
from connote.service.rejections import logger
from connote.service.settings import ServiceSettings, variable

_BENTOML_DEFAULT_HOST = "0.0.0.0"


def run_server(service: bentoml.Service, settings: ServiceSettings, host: str, port: int) -> None:
    """`connote serve`: the service in this one process, so that nothing is left when it ends."""
    logging.basicConfig(
        stream=sys.stdout,
        format="%(asctime)s [%(levelname)s] %(message)s",
        datefmt="%Y-%m-%dT%H:%M:%S%z",
    )
    logging.getLogger("bentoml").setLevel(logging.INFO)
    context = bentoml.server_context  # which labels BentoML's metrics
    context.service_name = context.bento_name = service.name
    context.bento_version = "not available"
    # These fail here with one clear line, where in the service they would give a traceback.
    open_feedback(settings.feedback_file)
    live_model(settings)
    if settings.challenger:
        live_model(settings, is_challenger=True)
    listener = _listen(host, port)
    address = f"[{host}]" if listener.family == socket.AF_INET6 else host
    logger.info("Listening on http://%s:%d", address, listener.getsockname()[1])
    config = uvicorn.Config(
        service.to_asgi(),
        lifespan="on",
        log_config=None,
        access_log=False,
        server_header=False,
        timeout_keep_alive=KEEP_ALIVE_SECONDS,
    )
    server = uvicorn.Server(config)
    # uvicorn raises the signal again once it has finished. A stop that was asked for is a success.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, server.handle_exit)
    server.run([listener])


def _listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        cause = str(error.strerror).partition(" (")[0]
        raise InputError(f"cannot listen on {host} port {port}: {cause}") from None


def exit_unless_ready() -> None:
    """For `bentoml serve`, whose supervisor would listen anyway and restart a failing worker."""
    with _one_line_errors():
        settings = ServiceSettings.from_environment()
        # BentoML tells a hook nothing, so the host comes from its command's options.
        command = click.get_current_context(silent=True)
        if command and "host" in command.params:
            settings.check_host(command.params["host"] or _BENTOML_DEFAULT_HOST)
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
        if settings.challenger:
            LiveModel(settings, is_challenger=True)


def _anchor_paths(settings: ServiceSettings) -> None:
    """A Bento's worker runs in the Bento's folder, where a relative path means another file."""
    models = {"model": settings.model, "challenger": settings.challenger}
    fields: dict[str, Sequence[Path | None]] = {
        **{field: [Path(each)] for field, each in models.items() if each and Path(each).is_dir()},
        "graphs": settings.graphs,
        "policy": [settings.policy],
        "feedback_file": [settings.feedback_file],
    }
    for field, paths in fields.items():
        # Links are kept, since Kubernetes updates a mounted file by moving one.
        if absolute := [str(path.absolute()) for path in paths if path]:
            os.environ[variable(field)] = os.pathsep.join(absolute)


@contextmanager
def _one_line_errors() -> Iterator[None]:
    try:
        yield
    except ConnoteError as error:
        print(f"connote: {error}", file=sys.stderr)
        sys.exit(2)
