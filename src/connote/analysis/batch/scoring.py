"""What is asked of the model, and scoring in this process."""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import KW_ONLY, dataclass
from importlib.metadata import version
from pathlib import Path
from typing import TYPE_CHECKING

from connote.core.hashing import hash_path, hash_text
from connote.core.results import Analysis

if TYPE_CHECKING:
    from connote.analysis.analyzer import Analyzer
    from connote.analysis.policy import Policy

Batch = tuple[str, list[str]]
"""A key with its posts, or with their analyses as lines of JSON."""
Scoring = Callable[[Iterable[Batch]], Iterator[Batch]]
"""Turns batches of posts into batches of analyses, in any order."""


@dataclass(frozen=True)
class ScoringRequest:
    """The arguments of `Analyzer.load` and `analyze`, which a Ray worker can be sent."""

    model: str | Path | None = None
    device: str = "auto"
    threads: int | None = None
    graphs: Sequence[Path] = ()
    policy: "Policy | Path | None" = None
    check_language: bool = True
    _: KW_ONLY
    explain: bool = False
    highlight: bool = False

    def load(self) -> "Analyzer":
        from connote.analysis.analyzer import Analyzer

        return Analyzer.load(
            self.model,
            device=self.device,
            threads=self.threads,
            graphs=self.graphs,
            policy=self.policy,
        )

    def analyze(self, analyzer: "Analyzer", texts: Sequence[str]) -> list[Analysis]:
        return analyzer.analyze(
            texts, self.explain, check_language=self.check_language, highlight=self.highlight
        )

    def fingerprint(self, analyzer: "Analyzer") -> str:
        """Changes with anything but the posts that a result depends on."""
        options = (
            self.explain,
            self.highlight,
            self.check_language,
            analyzer.policy.model_dump_json(),
        )
        return hash_text(version("connote"), analyzer.name, *options, *map(hash_path, self.graphs))


def local_scoring(request: ScoringRequest, analyzer: "Analyzer") -> Scoring:
    def score(batches: Iterable[Batch]) -> Iterator[Batch]:
        for key, texts in batches:
            yield key, list(map(json_line, request.analyze(analyzer, texts)))

    return score


def json_line(analysis: Analysis) -> str:
    """ASCII only, so that nothing in a post can act on a terminal or break the line."""
    return json.dumps(analysis.model_dump())
