"""`comments:analyze` and `comments:suggestscore`, with the file of suggested scores."""

import asyncio
import json
import os
import re
import threading
from collections.abc import Collection, Mapping, Sequence
from datetime import UTC, datetime
from itertools import accumulate
from pathlib import Path

import bentoml
from fastapi import APIRouter, Response

from connote.core.errors import InputError
from connote.core.results import Analysis, SentenceScores
from connote.service.metrics import METRICS
from connote.service.perspective.messages import (
    ATTRIBUTES,
    MAX_COMMENT_BYTES,
    AnalyzeCommentRequest,
    AnalyzeCommentResponse,
    AttributeScores,
    CommentError,
    CommentRequest,
    PerspectiveMessage,
    PerspectiveRoute,
    ScoreValue,
    SpanScore,
    SuggestCommentScoreRequest,
    SuggestCommentScoreResponse,
)
from connote.service.queues import AnalyzeOptions, Queues
from connote.service.rejections import quotable
from connote.service.routing import JSON, MIB, current_queues
from connote.text.language import main_foreign_language
from connote.text.plain import plain_text

_LANGUAGE_TAG = re.compile(r"([a-z]{2})(?:[-_][a-z0-9]{1,8})*")
_ENOUGH_TO_TELL_THE_LANGUAGE = 2_000

router = APIRouter(route_class=PerspectiveRoute)


@router.post("/v1alpha1/comments:analyze", response_model=AnalyzeCommentResponse, max_body_size=MIB)
async def analyze_comment(asked: AnalyzeCommentRequest) -> Response:
    """Score a comment as the Perspective API did. The scores are Connote's own."""
    text = _checked_text(asked)
    if not asked.requested_attributes:
        raise CommentError("NO_REQUESTED_ATTRIBUTES", "Missing requested_attributes")
    drop, queues = asked.drop_unsupported_attributes, current_queues()
    analyzer = queues.model.analyzer
    wanted = _scores_for(asked.requested_attributes, analyzer.labels.scores, drop)
    foreign = [code for code in asked.languages if not _is_among(code, analyzer.languages)]
    result = None if foreign else await _analysis(text, asked, queues)
    scores = result.scores if result else None
    detected = (result.language or ("en" if scores else "und")) if result else _detect(text)
    if not scores and not drop:
        raise _unsupported(next(iter(wanted)), foreign or [detected], were_requested=bool(foreign))

    def answer(spans: Sequence[SentenceScores]) -> Response:
        attributes = {}
        # Checked again, since another model may have come in while the comment waited.
        for name, score in _scores_for(wanted, scores or {}, drop).items():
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

    if result and result.sentences:  # there may be thousands of spans to write
        sentences = result.sentences
        return await asyncio.to_thread(lambda: answer(_in_utf16_units(text, sentences)))
    return answer([SentenceScores(0, len(text.encode("utf-16-le")) // 2, scores)] if scores else [])


@router.post(
    "/v1alpha1/comments:suggestscore", response_model=SuggestCommentScoreResponse, max_body_size=MIB
)
async def suggest_score(asked: SuggestCommentScoreRequest) -> Response:
    """Suggest better scores. They are kept only if the server was given a feedback file."""
    text = _checked_text(asked)
    if not asked.attribute_scores:
        raise CommentError("NO_REQUESTED_ATTRIBUTES", "Missing attribute_scores")
    known = current_queues().model.analyzer.labels.scores
    labels = {
        score: summary.value
        for name, score in _scores_for(asked.attribute_scores, known, drop=False).items()
        if (summary := asked.attribute_scores[name].summary_score)
    }
    feedback: FeedbackFile | None = bentoml.get_current_service().feedback
    if feedback and labels:
        await asyncio.to_thread(feedback.add, text, labels, asked.client_token)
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
    context = asked.context
    if context and context.entries and context.article_and_parent_comment is not None:
        message = "Context can have either entries or article_and_parent_comment, but not both."
        raise CommentError("INVALID_REQUEST", message)
    return asked.comment.text


def _scores_for(attributes: Collection[str], known: Collection[str], drop: bool) -> dict[str, str]:
    """Our score for each attribute. One that has none is an error, unless `drop` is set."""
    scores = {}
    for name in attributes:
        plain = "TOXICITY" if name == "TOXICITY_FAST" else name.removesuffix("_EXPERIMENTAL")
        score = ATTRIBUTES.get(plain)
        if score and score in known:
            scores[name] = score
        elif not drop:
            cause = f" (the model has no score '{score}')" if score else ""
            message = f"Unknown requested attribute: {quotable(name)}{cause}"
            raise CommentError("INVALID_REQUEST", message)
    return scores


async def _analysis(text: str, asked: AnalyzeCommentRequest, queues: Queues) -> Analysis:
    """As in Perspective, a language that the caller states is taken on trust."""
    options = AnalyzeOptions(check_language=not asked.languages, by_sentence=asked.span_annotations)
    [result] = await queues.analyze([text], options)
    METRICS.observe([result])
    if result.error and result.error.code == "empty":
        raise _empty()
    return result


def _is_among(code: str, languages: Sequence[str]) -> bool:
    tag = _LANGUAGE_TAG.fullmatch(code.lower())
    return tag is not None and tag[1] in languages


def _detect(text: str) -> str:
    """Only to name the language in a response. It decides nothing."""
    return main_foreign_language(plain_text(text[:_ENOUGH_TO_TELL_THE_LANGUAGE])) or "en"


def _in_utf16_units(text: str, sentences: Sequence[SentenceScores]) -> list[SentenceScores]:
    units = [0, *accumulate(2 if character > "\uffff" else 1 for character in text)]
    return [SentenceScores(units[start], units[end], scores) for start, end, scores in sentences]


def _attribute_scores(
    score: str, scores: dict[str, float], spans: Sequence[SentenceScores], threshold: float
) -> AttributeScores | None:
    summary = ScoreValue(value=scores[score]) if scores[score] >= threshold else None
    kept = [
        SpanScore(begin=span.start, end=span.end, score=ScoreValue(value=span.scores[score]))
        for span in spans
        if score in span.scores and span.scores[score] >= threshold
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


def _respond(message: PerspectiveMessage) -> Response:
    return Response(message.model_dump_json(by_alias=True, exclude_none=True), media_type=JSON)


class FeedbackFile:
    """Training data in JSON Lines, which can be added to for ever and changes no post."""

    def __init__(self, path: Path) -> None:
        if path.suffix.lower() != ".jsonl":
            raise InputError(f"the name of the feedback file must end in .jsonl: {path}")
        self._path, self._lock = path, threading.Lock()
        try:
            self._append(b"")
        except OSError as error:
            raise InputError(f"cannot write the feedback file {path}: {error.strerror}") from None

    def add(self, text: str, labels: Mapping[str, float], client_token: str | None) -> None:
        row = {
            "id": client_token,
            "time": f"{datetime.now(UTC):%Y-%m-%dT%H:%M:%SZ}",
            "text": text,
            **{score: labels.get(score) for score in ATTRIBUTES.values()},
        }
        self._append(json.dumps(row).encode() + b"\n")

    def _append(self, line: bytes) -> None:
        # Opened each time, so that the file can be moved away for training while we run.
        with self._lock, open(self._path, "ab+", opener=_for_its_owner) as file:
            if line and file.tell():
                file.seek(-1, os.SEEK_END)
                line = line if file.read(1) == b"\n" else b"\n" + line
            file.write(line)


def open_feedback(path: Path | None) -> FeedbackFile | None:
    return FeedbackFile(path) if path else None


def _for_its_owner(path: str, flags: int) -> int:
    return os.open(path, flags, 0o600)
