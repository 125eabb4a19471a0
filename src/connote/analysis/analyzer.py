"""The only code that turns a bundle and posts into analyses."""

from bisect import bisect_left, bisect_right
from collections.abc import Collection, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from copy import copy
from dataclasses import replace
from functools import partial
from importlib.metadata import version
from pathlib import Path
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from connote.analysis.engine import Engine, Flagged
from connote.analysis.highlights import find_highlights
from connote.analysis.locate import locate_bundle
from connote.analysis.policy import Policy, TermFinder
from connote.core.bundle import GRAPH_FILE, RELEASE, Manifest, read_manifest
from connote.core.errors import InputError, ModelError, require_extra
from connote.core.hashing import hash_text
from connote.core.results import MAX_POST_CHARACTERS, Analysis, Evidence, Refusal, SentenceScores
from connote.knowledge.matcher import Match, Matcher, evidence_for
from connote.knowledge.snapshot import Snapshot
from connote.networks.arrays import batches_by_length
from connote.scorer.outputs import Outputs
from connote.scorer.runtime import Prediction
from connote.scorer.windows import ScorerInput, input_from
from connote.text.cleaning import without_surrogates
from connote.text.language import main_foreign_language, readable_part
from connote.text.plain import plain_text
from connote.text.recognition import UNKNOWN
from connote.text.sentences import sentence_ranges

_DIGITS = 4


class _Asked(NamedTuple):
    explain: bool
    check_language: bool
    highlight: bool
    by_sentence: bool


class _Read(NamedTuple):
    post: ScorerInput | None
    """What can be read of it."""
    refusal: Refusal | None = None
    """It stands unless what can be read is flagged."""
    terms: Collection[str] = ()
    """Those of the policy that it has."""
    language: str | None = None


class Analyzer:
    """Analyses posts with one bundle. It can be shared among threads."""

    def __init__(
        self,
        manifest: Manifest,
        snapshot: Snapshot,
        matcher: Matcher,
        engine: Engine,
        extended: bool,
        policy: Policy,
    ) -> None:
        """`extended` says that the snapshot has more than the bundle's own graph."""
        self._name = partial(_name, manifest, snapshot if extended else None, engine)
        self.labels = manifest.labels
        self.languages = manifest.languages
        self.snapshot = snapshot
        self.on_gpu = engine.on_gpu
        # If not, it scores whole passages, and finds highlights by scoring again for each word.
        self.by_sentence = engine.scorer.by_sentence
        self._matcher = matcher
        self._engine = engine
        self._adopt(policy)

    def _adopt(self, policy: Policy) -> None:
        policy.require_labels(self.labels)
        self.policy, self._terms, self.name = policy, TermFinder(policy), self._name(policy)

    def with_policy(self, policy: Policy | str | Path | None) -> Self:
        """An analyzer that shares this one's model, and decides by another policy or its file."""
        other = copy(self)
        other._adopt(_as_policy(policy))
        return other

    @classmethod
    def load(
        cls,
        model: str | Path | None = None,
        *,
        device: str = "auto",
        threads: int | None = None,
        graphs: Sequence[str | Path] = (),
        policy: Policy | str | Path | None = None,
    ) -> Self:
        """Load the packaged model, a bundle's folder, or an address like `models:/NAME@champion`.

        `graphs` are further graphs or term lists, whose entities count with no retraining.
        `policy` is by default the file that `CONNOTE_POLICY` names, if that is set.
        """
        if threads is not None and threads < 1:
            raise InputError(f"threads must be 1 or more, not {threads}")
        folder = locate_bundle(model)
        manifest = read_manifest(folder)
        snapshot = Snapshot.load(folder / GRAPH_FILE)
        if graphs:
            from connote.knowledge.sources import extend_snapshot

            snapshot = extend_snapshot(snapshot, [Path(graph) for graph in graphs])
        outputs, matcher = Outputs(manifest.labels), Matcher(snapshot)
        engine: Engine
        if manifest.name == "connote-full":
            require_extra("full", "connote-full")
            from connote.analysis.full_engine import FullEngine

            engine = FullEngine(folder, snapshot, matcher, outputs, device, threads)
        else:
            from connote.analysis.compact_engine import CompactEngine

            engine = CompactEngine(folder, snapshot, matcher, outputs, device, threads)
        return cls(manifest, snapshot, matcher, engine, bool(graphs), _as_policy(policy))

    def analyze(
        self,
        texts: Iterable[str],
        explain: bool = True,
        *,
        check_language: bool = True,
        highlight: bool = True,
        by_sentence: bool = False,
    ) -> list[Analysis]:
        """One analysis for each post, in order. A post that cannot be judged gets an `error`.

        `highlight` marks the words behind each flag, and `by_sentence` fills in `sentences`.
        """
        posts = _as_posts(texts)
        chunks = list(batches_by_length(list(map(len, posts)), self._engine.chunk_characters))
        work = partial(self._analyze_chunk, _Asked(explain, check_language, highlight, by_sentence))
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

    def _analyze_chunk(self, asked: _Asked, posts: list[str]) -> list[Analysis]:
        texts = list(map(without_surrogates, posts))
        read = [self._read(text, asked.check_language) for text in texts]
        readable = [at for at, each in enumerate(read) if each.post]
        judged = self._judge([texts[at] for at in readable], [read[at] for at in readable], asked)
        analyses = dict(zip(readable, judged, strict=True))
        return [
            self._refused(refusal, terms, language, asked)
            if refusal and not (at in analyses and analyses[at].is_flagged)
            else analyses[at]
            for at, (_, refusal, terms, language) in enumerate(read)
        ]

    def _read(self, text: str, check_language: bool) -> _Read:
        if len(text) > MAX_POST_CHARACTERS:
            message = (
                f"The post has {len(text):,} characters; the limit is {MAX_POST_CHARACTERS:,}."
            )
            return _Read(None, Refusal(code="too_long", message=message))
        plain = plain_text(text)
        code = main_foreign_language(plain)
        refused = check_language and code and code not in self.languages
        if refused:  # names count in the runs of English that are read of it
            read = tuple(part for part in plain.foreign if part.language in self.languages)
            plain = replace(plain, foreign=read)
        post, terms = self._terms.read(input_from(plain, self._matcher))
        if not post.plain.text:
            return _Read(None, Refusal(code="empty", message="The post is blank."))
        language = None if code == UNKNOWN else plain.language
        if not refused:
            return _Read(post, None, terms, language)
        message = (
            f"The post seems to be in a language that the model does not read ({code}). "
            f"It reads: {', '.join(self.languages)}."
        )
        plain = readable_part(post.plain, self.languages)
        # A name among the foreign words has become a line break, and must not count.
        matches = [m for m in post.matches if plain.text[slice(*plain.forward(*m[:2]))].strip()]
        readable = post._replace(plain=plain, matches=matches) if plain.text.strip() else None
        return _Read(
            readable, Refusal(code="unsupported_language", message=message), terms, language
        )

    def _judge(self, texts: list[str], read: list[_Read], asked: _Asked) -> list[Analysis]:
        posts = [each.post for each in read if each.post]
        if not posts:
            return []
        scorer, matches = self._engine.scorer, [post.matches for post in posts]
        predictions = scorer.predict(posts)
        scores = scorer.outputs.score_probabilities(np.stack([p.logits for p in predictions]))
        groups, contributions = self._engine.groups(predictions, posts)
        if np.isnan(scores).any() or np.isnan(groups).any():  # it would pass for harmless
            raise ModelError(f"{self.name} gives scores that are not numbers")
        rows = zip(
            texts, read, matches, _rounded(scores), _rounded(groups), contributions, strict=True
        )
        analyses = [
            Analysis(
                model=self.name,
                language=each.language,
                scores=(by_score := dict(zip(self.labels.scores, post_scores, strict=True))),
                groups=(by_group := dict(zip(self.labels.groups, post_groups, strict=True))),
                evidence=[
                    self._evidence(text, match, post_groups, falls)
                    for match, falls in zip(found, _rounded(post_falls), strict=True)
                ],
                highlights=[] if asked.highlight else None,
                explanation=None,
                decision=self.policy.decide(each.terms, by_score, by_group, each.refusal),
                error=None,
            )
            for text, each, found, post_scores, post_groups, post_falls in rows
        ]
        flagged = [at for at, analysis in enumerate(analyses) if analysis.is_flagged]
        if asked.explain and flagged:
            self._explain([(analyses[at], posts[at], predictions[at]) for at in flagged])
        for at in flagged if asked.highlight else ():
            analyses[at].highlights = find_highlights(texts[at], posts[at], predictions[at], scorer)
        for at, analysis in enumerate(analyses) if asked.by_sentence else ():
            analysis.sentences = self._sentences(posts[at], predictions[at])
        return analyses

    def _explain(self, flagged: list[tuple[Analysis, ScorerInput, Prediction]]) -> None:
        explanations = self._engine.explain(
            [Flagged(post, prediction, each.groups or {}) for each, post, prediction in flagged]
        )
        for (analysis, _, _), explanation in zip(flagged, explanations, strict=True):
            if explanation:
                explanation.confidence = round(explanation.confidence, _DIGITS)
                analysis.explanation = explanation

    def _sentences(self, post: ScorerInput, prediction: Prediction) -> list[SentenceScores]:
        """Windows may cut a long sentence or join short ones, so each takes its highest part."""
        spans = sentence_ranges(post.plain.text, 0, len(post.plain.text))
        starts, ends = zip(*spans, strict=True)
        logits = np.full((len(spans), len(prediction.logits)), -np.inf)
        for window, rows in zip(prediction.windows, prediction.sentence_logits, strict=True):
            for (start, end), row in zip(window.sentences, rows, strict=True):
                covered = logits[bisect_right(ends, start) : bisect_left(starts, end)]
                np.maximum(covered, row, out=covered)
        scores = _rounded(self._engine.scorer.outputs.score_probabilities(logits))
        return [
            SentenceScores(
                *post.plain.source(*span), dict(zip(self.labels.scores, row, strict=True))
            )
            for span, row in zip(spans, scores, strict=True)
        ]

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

    def _refused(
        self, refusal: Refusal, terms: Collection[str], language: str | None, asked: _Asked
    ) -> Analysis:
        return Analysis(
            model=self.name,
            language=language,
            scores=None,
            groups=None,
            evidence=[],
            highlights=[] if asked.highlight else None,
            explanation=None,
            decision=self.policy.decide_unjudged(terms, refusal),
            error=refusal,
        )


def _name(manifest: Manifest, extended: Snapshot | None, engine: Engine, policy: Policy) -> str:
    """The bundle's digest, mixed with whatever else can move a score."""
    release = version("connote")
    changes = [
        *([release] if manifest.provenance.get(RELEASE) != release else []),
        *(["float16"] if engine.on_gpu else []),
        *(extended.entities if extended else []),
        *policy.harmless_terms,
    ]
    digest = hash_text(manifest.digest, *changes) if changes else manifest.digest
    return f"{manifest.name}/{digest[:8]}"


def _as_policy(policy: Policy | str | Path | None) -> Policy:
    return policy if isinstance(policy, Policy) else Policy.load(policy)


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
