"""`connote serve`: the service in this one process, so that nothing is left when it ends."""

import signal
import socket
from typing import Any

import uvicorn

from connote.core.errors import InputError
from connote.service.app import Connote
from connote.service.feedback import open_feedback
from connote.service.hosting import prepare_lone_worker
from connote.service.live_model import live_model
from connote.service.rejections import logger
from connote.service.settings import ServiceSettings

# Longer than a proxy's usual minute, so that it never reuses a connection as we close it.
_KEEP_ALIVE_SECONDS = 75


def run_server(settings: ServiceSettings, host: str, port: int) -> None:
    service: Any = Connote
    prepare_lone_worker(service)
    # These two fail here with one clear line, where in the service they would give a traceback.
    open_feedback(settings.feedback_file)
    live_model(settings)
    listener = _listen(host, port)
    address = f"[{host}]" if listener.family == socket.AF_INET6 else host
    logger.info("Listening on http://%s:%d", address, listener.getsockname()[1])
    config = uvicorn.Config(
        service.to_asgi(),
        lifespan="on",
        log_config=None,
        access_log=False,
        server_header=False,
        timeout_keep_alive=_KEEP_ALIVE_SECONDS,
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
