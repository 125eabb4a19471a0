"""Perspective's requests, responses and errors. Requests may use snake_case names too."""

import json
from typing import Annotated, Any, Literal

import pyjson5
from fastapi import Response
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, model_validator
from pydantic.alias_generators import to_camel

from connote.service.rejections import Rejection
from connote.service.routing import ApiRoute, Text

MAX_COMMENT_BYTES = 20_480
ATTRIBUTES: dict[str, str] = {
    "TOXICITY": "offensive",
    "SEVERE_TOXICITY": "severe",
    "IDENTITY_ATTACK": "hateful",
    "INSULT": "insult",
    "PROFANITY": "profanity",
    "THREAT": "threat",
    "SEXUALLY_EXPLICIT": "lewd",
}

_ERROR_TYPE = "type.googleapis.com/google.commentanalyzer.v1alpha1.Error"
_ERROR_INFO = "type.googleapis.com/google.rpc.ErrorInfo"
_STATUSES = {403: "PERMISSION_DENIED", 429: "RESOURCE_EXHAUSTED", 500: "INTERNAL"}
# Where Google answers otherwise than we do. Clients match on these words.
_IN_GOOGLES_WORDS = {
    "missing_key": (403, "The request is missing a valid API key.", "API_KEY_MISSING"),
    "wrong_key": (400, "API key not valid. Please pass a valid API key.", "API_KEY_INVALID"),
    "overloaded": (429, "Quota exceeded: the server is overloaded.", "RATE_LIMIT_EXCEEDED"),
}

Probability = Annotated[float, Field(ge=0, le=1)]
ScoreType = Literal["PROBABILITY", "SCORE_TYPE_UNSPECIFIED"]
Languages = Annotated[
    list[Text],
    Field(max_length=100),
    BeforeValidator(lambda value: [value] if isinstance(value, str) else value),
]


class PerspectiveMessage(BaseModel):
    model_config = ConfigDict(alias_generator=to_camel, validate_by_name=True)

    @model_validator(mode="before")
    @classmethod
    def _null_is_absent(cls, fields: Any) -> Any:
        if not isinstance(fields, dict):
            return {} if fields is None else fields
        return {name: value for name, value in fields.items() if value is not None}


class TextEntry(PerspectiveMessage):
    text: Text = ""
    type: Literal["PLAIN_TEXT", "TEXT_TYPE_UNSPECIFIED", "HTML"] = "PLAIN_TEXT"


class CommentContext(PerspectiveMessage):
    """Accepted, and not used."""

    entries: list[Any] = []
    article_and_parent_comment: dict[str, Any] | None = None


class AttributeParameters(PerspectiveMessage):
    score_type: ScoreType = "PROBABILITY"
    score_threshold: float = Field(default=0, allow_inf_nan=False)


class ScoreValue(PerspectiveMessage):
    value: Probability = 0  # Google's own clients leave a zero out
    type: ScoreType = "PROBABILITY"


class SpanScore(PerspectiveMessage):
    """Offsets count UTF-16 units."""

    begin: int | None = None
    end: int | None = None
    score: ScoreValue


class AttributeScores(PerspectiveMessage):
    summary_score: ScoreValue | None = None
    span_scores: list[SpanScore] | None = None


class SuggestedScores(PerspectiveMessage):
    summary_score: ScoreValue | None = None
    span_scores: list[Any] = Field(default=[], description="Accepted, and not used.")


class CommentRequest(PerspectiveMessage):
    comment: TextEntry = TextEntry()
    languages: Languages = []
    context: CommentContext | None = None
    client_token: Text | None = None
    session_id: str | None = None
    community_id: str | None = None


class AnalyzeCommentRequest(CommentRequest):
    requested_attributes: dict[str, AttributeParameters] = Field(default={}, max_length=100)
    span_annotations: bool = False
    do_not_store: bool = False
    drop_unsupported_attributes: bool = False


class AnalyzeCommentResponse(PerspectiveMessage):
    attribute_scores: dict[str, AttributeScores] | None = None
    languages: list[str]
    detected_languages: list[str]
    client_token: str | None = None


class SuggestCommentScoreRequest(CommentRequest):
    attribute_scores: dict[str, SuggestedScores] = Field(default={}, max_length=100)


class SuggestCommentScoreResponse(PerspectiveMessage):
    requested_languages: list[str] | None = None
    detected_languages: list[str]
    client_token: str | None = None


class GoogleError(BaseModel):
    code: int = Field(examples=[400])
    status: str = Field(examples=["INVALID_ARGUMENT"])
    message: str = Field(examples=["Comment must be non-empty."])
    details: list[dict[str, Any]] = Field(
        examples=[[{"@type": _ERROR_TYPE, "errorType": "COMMENT_EMPTY"}]]
    )


class GoogleErrorBody(BaseModel):
    error: GoogleError


class CommentError(Rejection):
    """One of Perspective's own errors, with its `errorType`."""

    def __init__(self, error_type: str, message: str, **detail: Any) -> None:
        super().__init__(400, error_type.lower(), message)
        self.detail = {"errorType": error_type, **detail}


class PerspectiveRoute(ApiRoute):
    """Reads a body and words an error as Google does."""

    error_body = GoogleErrorBody

    def loads(self, body: bytes) -> Any:
        """Google takes unquoted keys and single quotes, and its own examples use them."""
        try:
            return json.loads(body)
        except json.JSONDecodeError as error:
            try:
                return pyjson5.decode(body.decode())
            except pyjson5.Json5Exception:
                raise error from None

    def reject(self, rejection: Rejection) -> Response:
        status, message = rejection.status, rejection.message
        detail = {"@type": _ERROR_TYPE, "errorType": "INVALID_REQUEST"}
        if isinstance(rejection, CommentError):
            detail |= rejection.detail
        elif rejection.code in _IN_GOOGLES_WORDS:
            status, message, reason = _IN_GOOGLES_WORDS[rejection.code]
            detail = {"@type": _ERROR_INFO, "reason": reason}
        name = _STATUSES.get(status, "INVALID_ARGUMENT")
        details = [detail] if status < 500 else []
        error = GoogleError(code=status, status=name, message=message, details=details)
        return Rejection(status, rejection.code, message).response({"error": error.model_dump()})
