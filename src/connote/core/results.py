"""The analysis of one post, the same from Python, the command line and HTTP."""

from typing import Literal, NamedTuple, get_args

from pydantic import BaseModel, Field
from pydantic.json_schema import SkipJsonSchema

from connote.core.labels import FLAG_THRESHOLD, Group

MAX_POST_CHARACTERS = 100_000


class Span(BaseModel):
    """A part of a post. Offsets count code points, so `post[start:end] == text`."""

    start: int
    end: int
    text: str


class Evidence(Span):
    """A knowledge-graph entity found in the post."""

    entity: str
    label: str
    path: list[str] = Field(description="Labels from the entity up to the top of its hierarchy.")
    group: Group | None
    contribution: float | None = Field(
        description="How far the group's logit falls when the entity is left out."
    )
    kind: str | None = Field(description="neutral, slur or coded, where the graph says.")
    definition: str | None


class Highlight(Span):
    """The sentence, or a run of words, behind a flag."""

    unit: Literal["sentence", "word"]
    contribution: float = Field(description="It grows with the weight of the item.")


class SentenceScores(NamedTuple):
    """A post's score is that of its highest sentence."""

    start: int
    end: int
    scores: dict[str, float]


class Stereotype(BaseModel):
    """An entry of the stereotype graph."""

    entity: str
    label: str
    definition: str
    path: list[str] = Field(description="Labels from the entry up to the broadest claim.")


class Explanation(BaseModel):
    """What the post implies. It is a reading of the post, never a claim of fact."""

    target: str
    statement: str
    confidence: float = Field(description="The probability that the statement is right.")
    stereotype: Stereotype | None = None


class Refusal(BaseModel):
    """Why a post was not judged."""

    code: Literal["empty", "too_long", "unsupported_language"]
    message: str


Action = Literal["allow", "review", "block"]
ACTIONS: tuple[Action, ...] = get_args(Action)
"""From the mildest to the strictest."""


class Decision(BaseModel):
    """What the policy says to do with the post."""

    action: Action
    reason: str = Field(description="One line for a moderator.")


class Analysis(BaseModel):
    model: str
    language: str | None = Field(
        default=None, description="An ISO 639-1 code, or null if it cannot be told."
    )
    scores: dict[str, float] | None
    groups: dict[Group, float] | None
    evidence: list[Evidence]
    highlights: list[Highlight] | None = Field(
        default=None, exclude_if=lambda highlights: highlights is None
    )
    explanation: Explanation | None
    decision: Decision
    error: Refusal | None
    sentences: SkipJsonSchema[list[SentenceScores]] = Field([], exclude=True)

    @property
    def is_flagged(self) -> bool:
        return self.scores is not None and self.scores["offensive"] >= FLAG_THRESHOLD
