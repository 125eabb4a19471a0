"""Closing a connection whose client has stalled between requests.

uvicorn has no limit on the wait for headers, and its keep-alive timer stops at the first byte.
"""

import asyncio

from uvicorn.config import HTTP_PROTOCOLS
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

# Longer than a proxy's usual minute, so that it never reuses a connection as we close it.
KEEP_ALIVE_SECONDS = 75
_HEADER_SECONDS = 20


class TimedProtocol(HttpToolsProtocol):
    """It has a deadline whenever the server is not working on one of its requests."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._cut_off = self.loop.call_later(_HEADER_SECONDS, transport.abort)

    def on_message_begin(self) -> None:
        super().on_message_begin()
        self._close_after(_HEADER_SECONDS)

    def on_headers_complete(self) -> None:
        self._cut_off.cancel()
        super().on_headers_complete()

    def on_response_complete(self) -> None:
        super().on_response_complete()
        self._close_after(KEEP_ALIVE_SECONDS)

    def connection_lost(self, exc: Exception | None) -> None:
        self._cut_off.cancel()
        super().connection_lost(exc)

    def _close_after(self, seconds: float) -> None:
        if self.cycle is None or self.cycle.response_complete:
            self._cut_off.cancel()
            # `close` would wait for ever for a client that does not read its answer.
            self._cut_off = self.loop.call_later(seconds, self.transport.abort)


def time_connections() -> None:
    """BentoML's worker starts uvicorn with no way to name a protocol, so ours is the default."""
    HTTP_PROTOCOLS["auto"] = f"{__name__}:{TimedProtocol.__name__}"
