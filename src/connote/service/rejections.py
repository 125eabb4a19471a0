"""Turning a request down, in our error format or in Google's, and logging without posts."""

import logging
import re
import traceback
from typing import Any

from pydantic import BaseModel, Field
from starlette.responses import JSONResponse

from connote.core.errors import ModelError
from connote.service.metrics import METRICS

logger = logging.getLogger("bentoml.connote")  # under BentoML's, to share its handler and format

_HEADERS = {
    401: {"WWW-Authenticate": "Bearer"},
    415: {"Accept-Encoding": "gzip"},
    429: {"Retry-After": "1"},
}
_NAME = re.compile(r"[A-Za-z][\w-]{0,39}", re.ASCII)


class Problem(BaseModel):
    code: str = Field(examples=["invalid_request"])
    message: str = Field(examples=["texts: Field required"])


class ErrorBody(BaseModel):
    error: Problem


class Rejection(Exception):
    """A request that gets no result. `code` labels a metric, so it never comes from the client."""

    def __init__(self, status: int, code: str, message: str) -> None:
        super().__init__(message)
        self.status, self.code, self.message = status, code, message

    def response(self, body: dict[str, Any] | None = None) -> JSONResponse:
        METRICS.rejected[self.code] += 1
        body = body or {"error": {"code": self.code, "message": self.message}}
        return JSONResponse(body, self.status, _HEADERS.get(self.status))


def overloaded() -> Rejection:
    return Rejection(429, "overloaded", "the server has more work than it can do soon; try again")


def failure(error: BaseException) -> Rejection:
    """Log where a fault arose. A library's message is left out, since it may quote a post."""
    frames = "".join(traceback.format_tb(error.__traceback__))
    message = error if isinstance(error, ModelError) else "message withheld"
    logger.error("%s (%s)\n%s", type(error).__name__, message, frames)
    return Rejection(500, "internal", "the server failed; its log says where")


def as_rejection(error: Exception) -> Rejection:
    return error if isinstance(error, Rejection) else failure(error)


def quotable(name: object) -> str:
    """A name that the client chose, for a message. Prose might be a post, and is withheld."""
    return str(name) if isinstance(name, int) or _NAME.fullmatch(str(name)) else "(withheld)"
