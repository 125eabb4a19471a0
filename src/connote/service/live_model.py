"""The model and the policy in use. They follow a registry alias and the policy's file."""

import asyncio
import time
from functools import cache
from pathlib import Path

from loky import cpu_count

from connote.analysis.analyzer import Analyzer
from connote.analysis.locate import REGISTRY_PREFIX, registry_version
from connote.analysis.policy import Policy
from connote.core.errors import ConnoteError, ModelError
from connote.service.metrics import CHALLENGER_METRICS, METRICS
from connote.service.rejections import failure, logger
from connote.service.settings import ServiceSettings

_RETRY_SECONDS = 60
_POLICY_POLL_SECONDS = 0.5
_MOST_WORKERS = 4  # they share the interpreter's lock with the event loop
_TRIAL_POST = "Women and men are welcome here."


class LiveModel:
    """A batch reads `analyzer` once, so it ends on the model and the policy that it began with."""

    def __init__(self, settings: ServiceSettings, is_challenger: bool = False) -> None:
        self._settings = settings
        self._metrics = CHALLENGER_METRICS.own if is_challenger else METRICS
        self._role = " for the challenger" if is_challenger else ""
        self._works = True
        self.threads: int = settings.threads or cpu_count()
        self._address = (settings.challenger if is_challenger else settings.model) or ""
        self._in_registry = self._address.startswith(REGISTRY_PREFIX)
        self._retry_at: dict[str, float] = {}
        self._changing = asyncio.Lock()  # or a new model and a new policy could undo each other
        self._first_policy = settings.policy and _content(settings.policy)
        policy = Policy.load(settings.policy) if settings.policy else Policy()
        version = registry_version(self._address) if self._in_registry else ""
        self._use_model(self._load(version, policy), version)
        if settings.policy:
            self._use_policy(self.analyzer)
        # A GPU gains from large batches, and torch shares each batch among its own threads.
        is_shared_out = self.analyzer.on_gpu or self.analyzer.name.startswith("connote-full/")
        self.workers = 1 if is_shared_out else min(self.threads, _MOST_WORKERS)
        """How many batches of small requests are worth running at once."""

    async def follow(self) -> None:
        """Runs until it is cancelled. Whatever goes wrong, what is in use stays."""
        await asyncio.gather(self._follow_alias(), self._follow_policy())

    async def is_ready(self) -> bool:
        """A GPU can fail at any time, so a model that is on one scores a trial post."""
        try:
            if self.analyzer.on_gpu:
                await asyncio.to_thread(_try, self.analyzer)
            self._works = True
        except Exception as error:
            if self._works:
                logger.error("Not ready: %s", _cause(error))
            self._works = False
        return self._works

    async def _follow_alias(self) -> None:
        reported = ""
        while self._in_registry and "@" in self._address:
            await asyncio.sleep(self._settings.poll_seconds)
            try:
                await self._refresh_model()
                reported = ""
            except Exception as error:
                if (cause := _cause(error)) != reported:
                    logger.warning("Keeping %s%s: %s", self.analyzer.name, self._role, cause)
                reported = cause

    async def _refresh_model(self) -> None:
        version = await asyncio.to_thread(registry_version, self._address)
        if version == self._version or time.monotonic() < self._retry_at.get(version, 0):
            return
        try:
            loaded = await asyncio.to_thread(self._load, version, Policy())
            async with self._changing:
                analyzer = await asyncio.to_thread(loaded.with_policy, self.analyzer.policy)
                self._use_model(analyzer, version)
        except Exception:
            self._metrics.loads["failed"] += 1
            self._retry_at = {version: time.monotonic() + _RETRY_SECONDS}
            raise

    async def _follow_policy(self) -> None:
        # With the labels, since a new model may have a score for which the file was refused.
        seen = tried = (self._first_policy, self.analyzer.labels)
        while file := self._settings.policy:
            await asyncio.sleep(min(self._settings.poll_seconds, _POLICY_POLL_SECONDS))
            before, seen = seen, (await asyncio.to_thread(_content, file), self.analyzer.labels)
            if before == seen != tried:  # seen twice, as half a file may be a valid policy too
                tried = seen
                await self._refresh_policy(file)

    async def _refresh_policy(self, file: Path) -> None:
        try:
            async with self._changing:
                self._use_policy(await asyncio.to_thread(self.analyzer.with_policy, file))
        except Exception as error:
            self._metrics.load_policy("failed")
            logger.warning("Keeping the previous policy%s: %s", self._role, _cause(error))

    def _load(self, version: str, policy: Policy) -> Analyzer:
        settings = self._settings
        # By number, since the alias may move again while this loads.
        model = self._address or None
        if "@" in self._address and version:
            model = f"{self._address.partition('@')[0]}/{version}"
        analyzer = Analyzer.load(
            model,
            device=settings.device,
            threads=settings.threads,
            graphs=settings.graphs,
            policy=policy,
        )
        _try(analyzer)  # it also pays the first call's set-up cost, which a client would otherwise
        return analyzer

    def _use_model(self, analyzer: Analyzer, version: str) -> None:
        self.analyzer, self._version = analyzer, version
        gpu = "cuda" if self._settings.device == "auto" else self._settings.device
        device = gpu if analyzer.on_gpu else "cpu"
        self._metrics.use_model(analyzer.name, version, device, analyzer.labels)
        numbered = version and f" (version {version})"
        logger.info("Using %s%s on %s%s", analyzer.name, numbered, device, self._role)

    def _use_policy(self, analyzer: Analyzer) -> None:
        self.analyzer = analyzer
        self._metrics.model["model"] = analyzer.name  # harmless terms change it
        self._metrics.load_policy("loaded")
        logger.info("Using the policy %s%s", self._settings.policy, self._role)


def _try(analyzer: Analyzer) -> None:
    scores = analyzer.analyze([_TRIAL_POST], check_language=False)[0].scores
    if not scores or not all(0 <= score <= 1 for score in scores.values()):
        raise ModelError(f"{analyzer.name} loads, but cannot score a post")


def _content(file: Path) -> bytes | None:
    """A file's time and size can stay the same over an edit."""
    try:
        return file.read_bytes()
    except OSError:
        return None


def _cause(error: Exception) -> str:
    return (
        str(error) if isinstance(error, ConnoteError | PermissionError) else failure(error).message
    )


@cache
def live_model(settings: ServiceSettings, is_challenger: bool = False) -> LiveModel:
    """Cached, so that `connote serve` can load the model, or say why not, before it listens."""
    return LiveModel(settings, is_challenger)
