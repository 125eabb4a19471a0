"""Where we reach below BentoML's public interface, and the only place.

Its routes for API methods read a body of any size, log the input when it is invalid, and can call
a batched method only by a second HTTP request. Its index page loads a tracker. So we keep its
batching, probes, metrics and lifecycle, and put our own routes and gate around them.
"""

import traceback
from pathlib import Path
from typing import Any

import bentoml
from _bentoml_impl.server.app import ServiceAppFactory
from bentoml._internal import server
from bentoml._internal.configuration.containers import BentoMLContainer
from bentoml._internal.context import server_context
from bentoml._internal.log import configure_server_logging
from bentoml._internal.server.metrics.prometheus import PrometheusClient
from bentoml.exceptions import ServiceUnavailable
from starlette.routing import BaseRoute
from starlette.types import ASGIApp

from connote.service.gate import Gate
from connote.service.rejections import overloaded
from connote.service.routes import all_endpoints, route_for
from connote.service.settings import ServiceSettings

_MAX_BATCHING_WAIT_SECONDS = 0.002
_ENDPOINTS = all_endpoints(swagger_assets=Path(server.__file__).parent / "static_content")


class _AppFactory(ServiceAppFactory):
    @property
    def routes(self) -> list[BaseRoute]:
        return [*map(route_for, _ENDPOINTS), *self.get_system_routes()]


class GatedService(bentoml.Service):
    def to_asgi(self, is_main: bool = True) -> ASGIApp:
        self.inject_config()
        self._factory = _AppFactory(self, is_main=False)
        # Its timer keeps every request in memory for a minute. The lanes bound the wait instead.
        self._factory.timeout = None
        return Gate(self._factory(), _ENDPOINTS, ServiceSettings.from_environment())

    async def call_batched(self, method: str, item: Any) -> Any:
        """Send one item through the adaptive batching of an API method."""
        # BentoML holds a batch open for as long as recent ones queued, which would keep the
        # latency of an overload for minutes after it.
        optimizer = self._factory.dispatchers[method].optimizer
        optimizer.wait = min(optimizer.wait, _MAX_BATCHING_WAIT_SECONDS)
        try:
            [result] = await self._factory.batch_infer(method, ([item],), {})
        except ServiceUnavailable:
            raise overloaded() from None
        return result

    def schema(self) -> dict[str, Any]:
        """What BentoML's own client may call. The batched methods have no route."""
        schema = super().schema()
        schema["routes"] = [route for route in schema["routes"] if not route["batchable"]]
        return schema


def host_about_to_be_bound() -> str | None:
    """Inside a deployment hook: BentoML passes it nothing, but its caller knows the host."""
    frames = (frame for frame, _ in traceback.walk_stack(None))
    return next((f.f_locals["host"] for f in frames if f.f_code.co_name == "serve_http"), None)


def prepare_lone_worker(service: GatedService) -> None:
    """What BentoML's supervisor would do for a worker, for one that runs without it."""
    server_context.service_type = "entry_service"
    server_context.service_name = server_context.bento_name = service.name
    server_context.bento_version = "not available"
    configure_server_logging()
    BentoMLContainer.metrics_client.set(PrometheusClient(multiproc=False))
