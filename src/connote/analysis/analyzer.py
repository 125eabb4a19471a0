"""The only code that turns a bundle and posts into analyses."""

from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache, partial
from importlib.metadata import version
from pathlib import Path
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from connote.analysis.agreement import Agreement
from connote.analysis.engine import Engine
from connote.analysis.highlights import find_highlights
from connote.analysis.locate import locate_bundle
from connote.core.bundle import GRAPH_FILE, RELEASE, Manifest, read_manifest
from connote.core.errors import InputError, ModelError, require_extra
from connote.core.hashing import hash_text
from connote.core.labels import FLAG_THRESHOLD
from connote.core.results import MAX_POST_CHARACTERS, Analysis, Evidence, Refusal
from connote.knowledge.matcher import Match, Matcher, evidence_for, undisguise
from connote.knowledge.snapshot import Snapshot
from connote.networks.arrays import batches_by_length
from connote.scorer.outputs import Outputs
from connote.text.cleaning import clean, without_surrogates
from connote.text.language import foreign_language

_DIGITS = 4
_CACHED_PHRASES = 8192


class Analyzer:
    """Analyses posts with one bundle. It can be shared among threads."""

    def __init__(self, name: str, manifest: Manifest, snapshot: Snapshot, engine: Engine) -> None:
        self.name = name
        self.labels = manifest.labels
        self.languages = manifest.languages
        self.snapshot = snapshot
        self._matcher = Matcher(snapshot)
        # For what the explainer writes, which repeats itself. Posts are never kept.
        self._find_written = lru_cache(_CACHED_PHRASES)(self._matcher.find)
        self._engine = engine

    @classmethod
    def load(
        cls,
        model: str | Path | None = None,
        *,
        device: str = "auto",
        threads: int | None = None,
        graphs: Sequence[str | Path] = (),
    ) -> Self:
        """Load the packaged model, a bundle's folder, or an address like `models:/NAME@champion`.

        `graphs` are further graphs or term lists, whose entities count with no retraining.
        """
        if threads is not None and threads < 1:
            raise InputError(f"threads must be 1 or more, not {threads}")
        folder = locate_bundle(model)
        manifest = read_manifest(folder)
        snapshot = Snapshot.load(folder / GRAPH_FILE)
        if graphs:
            from connote.knowledge.sources import extend_snapshot

            snapshot = extend_snapshot(snapshot, [Path(graph) for graph in graphs])
        outputs = Outputs(manifest.labels)
        engine: Engine
        if manifest.name == "connote-full":
            require_extra("full", "connote-full")
            from connote.analysis.full_engine import FullEngine

            engine = FullEngine(folder, snapshot, outputs, device, threads)
        else:
            from connote.analysis.compact_engine import CompactEngine

            engine = CompactEngine(folder, snapshot, outputs, device, threads)
        return cls(
            _name(manifest, snapshot if graphs else None, engine), manifest, snapshot, engine
        )

    def analyze(
        self,
        texts: Iterable[str],
        explain: bool = True,
        *,
        check_language: bool = True,
        highlight: bool = False,
    ) -> list[Analysis]:
        """One analysis for each post, in order. A post that cannot be judged gets an `error`.

        `highlight` adds the sentences and words that drove `offensive` to each flagged post.
        """
        posts = _as_posts(texts)
        chunks = list(batches_by_length(list(map(len, posts)), self._engine.chunk_characters))
        work = partial(
            self._analyze_chunk, explain=explain, check_language=check_language, highlight=highlight
        )
        inputs = ([posts[index] for index in chunk] for chunk in chunks)
        if min(len(chunks), self._engine.workers) > 1:
            # A pool for each call, so that a small call never queues behind a large one.
            with ThreadPoolExecutor(self._engine.workers) as pool:
                outputs = list(pool.map(work, inputs))
        else:
            outputs = list(map(work, inputs))
        by_index: dict[int, Analysis] = {}
        for chunk, analyses in zip(chunks, outputs, strict=True):
            by_index.update(zip(chunk, analyses, strict=True))
        return [by_index[index] for index in range(len(posts))]

    def _analyze_chunk(
        self, posts: list[str], *, explain: bool, check_language: bool, highlight: bool
    ) -> list[Analysis]:
        refusals: list[Refusal | None] = []
        texts, matches = [], []
        for post in posts:
            refusal = _refuse_size(post)
            found = [] if refusal else self._matcher.find(post)
            if check_language and not refusal:
                refusal = _refuse_language(post, found, self.languages)
            refusals.append(refusal)
            if not refusal:
                texts.append(without_surrogates(post))
                matches.append(found)
        judged = iter(self._judge(texts, matches, explain, highlight) if texts else ())
        return [self._refused(refusal) if refusal else next(judged) for refusal in refusals]

    def _judge(
        self, texts: list[str], matches: list[list[Match]], explain: bool, highlight: bool
    ) -> list[Analysis]:
        predictions = self._engine.scorer.predict(texts, matches)
        outputs = self._engine.scorer.outputs
        scores = outputs.score_probabilities(
            np.stack([prediction.logits for prediction in predictions])
        )
        groups, contributions = self._engine.groups(predictions, matches)
        if np.isnan(scores).any() or np.isnan(groups).any():  # it would pass for harmless
            raise ModelError(f"{self.name} gives scores that are not numbers")
        rows = zip(texts, matches, _rounded(scores), _rounded(groups), contributions, strict=True)
        analyses = [
            Analysis(
                model=self.name,
                scores=dict(zip(self.labels.scores, post_scores, strict=True)),
                groups=dict(zip(self.labels.groups, post_groups, strict=True)),
                evidence=[
                    self._evidence(text, match, post_groups, falls)
                    for match, falls in zip(found, _rounded(post_falls), strict=True)
                ],
                explanation=None,
                error=None,
                highlights=[] if highlight else None,
            )
            for text, found, post_scores, post_groups, post_falls in rows
        ]
        flagged = np.flatnonzero(
            scores[:, outputs.offensive].round(_DIGITS) >= FLAG_THRESHOLD
        ).tolist()
        if explain and flagged:
            explanations = self._engine.explain(
                [texts[index] for index in flagged],
                [predictions[index] for index in flagged],
                [
                    Agreement(
                        matches[i],
                        dict(zip(self.labels.groups, groups[i], strict=True)),
                        self._find_written,
                        self.snapshot,
                    )
                    for i in flagged
                ],
            )
            for index, explanation in zip(flagged, explanations, strict=True):
                if explanation:
                    explanation.confidence = round(explanation.confidence, _DIGITS)
                    analyses[index].explanation = explanation
        for index in flagged if highlight else ():
            analyses[index].highlights = find_highlights(
                texts[index], predictions[index].worst_passage, self._engine.scorer, self._matcher
            )
        return analyses

    def _evidence(
        self, text: str, match: Match, groups: list[float], contributions: list[float]
    ) -> Evidence:
        """An entity in two groups is listed under the one that the post is more likely about."""
        names, own = self.labels.groups, self.snapshot.entities[match.entity].groups
        columns = [names.index(group) for group in own if group in names]
        if not columns:
            return evidence_for(text, match, self.snapshot, contribution=0.0)
        column = max(columns, key=groups.__getitem__)
        return evidence_for(text, match, self.snapshot, names[column], contributions[column])

    def _refused(self, refusal: Refusal) -> Analysis:
        return Analysis(
            model=self.name, scores=None, groups=None, evidence=[], explanation=None, error=refusal
        )


def _name(manifest: Manifest, extended: Snapshot | None, engine: Engine) -> str:
    """The bundle's digest, mixed with whatever else can move a score."""
    release = version("connote")
    changes = [
        *([release] if manifest.provenance.get(RELEASE) != release else []),
        *(["float16"] if engine.on_gpu else []),
        *(extended.entities if extended else []),
    ]
    digest = hash_text(manifest.digest, *changes) if changes else manifest.digest
    return f"{manifest.name}/{digest[:8]}"


def _as_posts(texts: Iterable[str]) -> list[str]:
    if isinstance(texts, str | bytes):
        raise InputError("analyze takes a list of posts: write analyze([post])")
    posts = list(texts)
    for index, post in enumerate(posts):
        if not isinstance(post, str):
            raise InputError(f"post {index} is a {type(post).__name__}, not a str")
    return posts


def _rounded(values: NDArray[Any]) -> list[list[float]]:
    return values.astype(float).round(_DIGITS).tolist()


def _refuse_size(post: str) -> Refusal | None:
    if len(post) > MAX_POST_CHARACTERS:
        message = f"The post has {len(post):,} characters; the limit is {MAX_POST_CHARACTERS:,}."
        return Refusal(code="too_long", message=message)
    if not clean(post):
        return Refusal(code="empty", message="The post is blank.")
    return None


def _refuse_language(post: str, matches: list[Match], languages: Sequence[str]) -> Refusal | None:
    if (code := foreign_language(undisguise(post, matches))) and code not in languages:
        message = (
            f"Only English is supported, and the post seems to be in another language ({code})."
        )
        return Refusal(code="unsupported_language", message=message)
    return None
