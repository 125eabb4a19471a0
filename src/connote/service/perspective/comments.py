"""`comments:analyze` and `comments:suggestscore`."""

import asyncio
import re
from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from starlette.requests import Request
from starlette.responses import Response

from connote.service.bodies import parse_body
from connote.service.endpoints import JSON, MIB, Backend, Endpoint
from connote.service.lanes import Options
from connote.service.metrics import METRICS
from connote.service.perspective.messages import (
    ATTRIBUTES,
    MAX_COMMENT_BYTES,
    AnalyzeCommentRequest,
    AnalyzeCommentResponse,
    AttributeScores,
    CommentError,
    CommentRequest,
    GoogleErrorBody,
    Message,
    ScoreValue,
    SpanScore,
    SuggestCommentScoreRequest,
    SuggestCommentScoreResponse,
    google_error,
    lenient_json,
)
from connote.service.rejections import quotable
from connote.text.language import foreign_language
from connote.text.sentences import sentence_ranges

_ENGLISH = re.compile(r"en([-_][a-z0-9]{1,8})*", re.IGNORECASE)
_ENOUGH_TO_TELL_THE_LANGUAGE = 2_000


class _Span(NamedTuple):
    begin: int
    end: int
    scores: dict[str, float]


async def analyze_comment(request: Request, backend: Backend) -> Response:
    """Score a comment as the Perspective API did. The scores are Connote's own."""
    asked = await parse_body(AnalyzeCommentRequest, request, lenient_json)
    text = _checked_text(asked)
    if not asked.requested_attributes:
        raise CommentError("NO_REQUESTED_ATTRIBUTES", "Missing requested_attributes")
    wanted = _scores_for(list(asked.requested_attributes), asked.drop_unsupported_attributes)
    foreign = [code for code in asked.languages if not _ENGLISH.fullmatch(code)]
    scores = None if foreign else await _score(text, not asked.languages, backend)
    detected = _detect(text) if asked.languages else "en" if scores else _detect(text, "und")
    if not scores and not asked.drop_unsupported_attributes:
        raise _unsupported(next(iter(wanted)), foreign or [detected], were_requested=bool(foreign))

    def answer(spans: Sequence[_Span]) -> Response:
        attributes = {}
        for name, score in wanted.items():
            threshold = asked.requested_attributes[name].score_threshold
            if scores and (kept := _attribute_scores(score, scores, spans, threshold)):
                attributes[name] = kept
        return _respond(
            AnalyzeCommentResponse(
                attribute_scores=attributes or None,
                languages=asked.languages or [detected],
                detected_languages=[detected],
                client_token=asked.client_token,
            )
        )

    if scores and asked.span_annotations:  # there may be thousands of spans to write
        return await asyncio.to_thread(answer, await _sentence_spans(text, backend))
    return answer([_Span(0, len(text.encode("utf-16-le")) // 2, scores)] if scores else [])


async def suggest_score(request: Request, backend: Backend) -> Response:
    """Suggest better scores. They are kept only if the server was given a feedback file."""
    asked = await parse_body(SuggestCommentScoreRequest, request, lenient_json)
    text = _checked_text(asked)
    if not asked.attribute_scores:
        raise CommentError("NO_REQUESTED_ATTRIBUTES", "Missing attribute_scores")
    labels = {
        score: summary.value
        for name, score in _scores_for(list(asked.attribute_scores), drop=False).items()
        if (summary := asked.attribute_scores[name].summary_score)
    }
    if backend.feedback and labels:
        await asyncio.to_thread(backend.feedback.add, text, labels)
    return _respond(
        SuggestCommentScoreResponse(
            requested_languages=asked.languages or None,
            detected_languages=[_detect(text)],
            client_token=asked.client_token,
        )
    )


def _checked_text(asked: CommentRequest) -> str:
    if not asked.comment.text.strip():
        raise _empty()
    if len(asked.comment.text.encode()) > MAX_COMMENT_BYTES:
        raise CommentError("COMMENT_TOO_LONG", "Comment text too long.")
    if asked.comment.type == "HTML":
        raise CommentError("INVALID_REQUEST", "Currently, only 'PLAIN_TEXT' comments are supported")
    if asked.context.entries and asked.context.article_and_parent_comment is not None:
        message = "Context can have either entries or article_and_parent_comment, but not both."
        raise CommentError("INVALID_REQUEST", message)
    return asked.comment.text


def _scores_for(attributes: Sequence[str], drop: bool) -> dict[str, str]:
    scores = {}
    for name in attributes:
        plain = "TOXICITY" if name == "TOXICITY_FAST" else name.removesuffix("_EXPERIMENTAL")
        if plain in ATTRIBUTES:
            scores[name] = ATTRIBUTES[plain]
        elif not drop:
            raise CommentError("INVALID_REQUEST", f"Unknown requested attribute: {quotable(name)}")
    return scores


async def _score(text: str, check_language: bool, backend: Backend) -> dict[str, float] | None:
    """None if the comment is found to be in another language."""
    [result] = await backend.lanes.analyze([text], Options(check_language=check_language))
    METRICS.observe([result])
    if result.error and result.error.code == "empty":
        raise _empty()
    return result.scores


def _detect(text: str, otherwise: str = "en") -> str:
    """Only to name the language in a response. It decides nothing."""
    return foreign_language(text[:_ENOUGH_TO_TELL_THE_LANGUAGE]) or otherwise


async def _sentence_spans(text: str, backend: Backend) -> list[_Span]:
    ranges = sentence_ranges(text, 0, len(text))
    sentences = [text[start:end] for start, end in ranges]
    results = await backend.lanes.analyze(sentences, Options(check_language=False))
    units = [0, *accumulate(2 if character > "\uffff" else 1 for character in text)]
    return [
        _Span(units[start], units[end], result.scores)
        for (start, end), result in zip(ranges, results, strict=True)
        if result.scores
    ]


def _attribute_scores(
    score: str, scores: dict[str, float], spans: Sequence[_Span], threshold: float
) -> AttributeScores | None:
    summary = ScoreValue(value=scores[score]) if scores[score] >= threshold else None
    kept = [
        SpanScore(begin=span.begin, end=span.end, score=ScoreValue(value=span.scores[score]))
        for span in spans
        if span.scores[score] >= threshold
    ]
    if summary is None and not kept:
        return None
    return AttributeScores(summary_score=summary, span_scores=kept or None)


def _empty() -> CommentError:
    return CommentError("COMMENT_EMPTY", "Comment must be non-empty.")


def _unsupported(attribute: str, languages: Sequence[str], were_requested: bool) -> CommentError:
    codes = [quotable(code) for code in languages]
    source = "requestedLanguages" if were_requested else "detectedLanguages"
    return CommentError(
        "LANGUAGE_NOT_SUPPORTED_BY_ATTRIBUTE",
        f"Attribute {attribute} does not support request languages: {', '.join(codes)}",
        languageNotSupportedByAttributeError={"attribute": attribute, source: codes},
    )


def _respond(message: Message) -> Response:
    return Response(message.model_dump_json(by_alias=True, exclude_none=True), media_type=JSON)


ANALYZE_COMMENT = Endpoint(
    "POST",
    "/v1alpha1/comments:analyze",
    analyze_comment,
    AnalyzeCommentRequest,
    AnalyzeCommentResponse,
    max_bytes=MIB,
    error=GoogleErrorBody,
    reject=google_error,
)
SUGGEST_SCORE = Endpoint(
    "POST",
    "/v1alpha1/comments:suggestscore",
    suggest_score,
    SuggestCommentScoreRequest,
    SuggestCommentScoreResponse,
    max_bytes=MIB,
    error=GoogleErrorBody,
    reject=google_error,
)
COMMENT_ENDPOINTS = (ANALYZE_COMMENT, SUGGEST_SCORE)
