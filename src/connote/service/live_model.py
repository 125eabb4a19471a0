"""The model in use. Behind a registry alias, it follows the alias as it moves."""

import asyncio
import time
from functools import cache

from connote.analysis.analyzer import Analyzer
from connote.analysis.locate import REGISTRY_PREFIX, registry_version
from connote.core.errors import ConnoteError, ModelError
from connote.service.metrics import METRICS
from connote.service.rejections import failure, logger
from connote.service.settings import ServiceSettings

_RETRY_SECONDS = 60
_TRIAL_POST = "Women and men are welcome here."


class LiveModel:
    """A batch reads `analyzer` once, so it ends on the model that it began with."""

    def __init__(self, settings: ServiceSettings) -> None:
        self._settings = settings
        self._address = settings.model or ""
        self._in_registry = self._address.startswith(REGISTRY_PREFIX)
        self._retry_at: dict[str, float] = {}
        version = registry_version(self._address) if self._in_registry else ""
        self._use(self._load(version), version)

    async def follow_alias(self) -> None:
        """Runs until it is cancelled. Whatever goes wrong, the model in use stays."""
        reported = ""
        while self._in_registry and "@" in self._address:
            await asyncio.sleep(self._settings.poll_seconds)
            try:
                await self._refresh()
                reported = ""
            except Exception as error:
                cause = str(error) if isinstance(error, ConnoteError) else failure(error).message
                if cause != reported:
                    logger.warning("Keeping %s: %s", self.analyzer.name, cause)
                reported = cause

    async def _refresh(self) -> None:
        version = await asyncio.to_thread(registry_version, self._address)
        if version == self._version or time.monotonic() < self._retry_at.get(version, 0):
            return
        try:
            self._use(await asyncio.to_thread(self._load, version), version)
        except Exception:
            METRICS.loads["failed"] += 1
            self._retry_at = {version: time.monotonic() + _RETRY_SECONDS}
            raise

    def _load(self, version: str) -> Analyzer:
        settings = self._settings
        # By number, since the alias may move again while this loads.
        model = settings.model
        if "@" in self._address and version:
            model = f"{self._address.partition('@')[0]}/{version}"
        analyzer = Analyzer.load(
            model, device=settings.device, threads=settings.threads, graphs=settings.graphs
        )
        # The trial also pays the first call's set-up cost, which a client would otherwise.
        scores = analyzer.analyze([_TRIAL_POST], check_language=False)[0].scores
        if not scores or not all(0 <= score <= 1 for score in scores.values()):
            raise ModelError(f"{analyzer.name} loads, but cannot score a post")
        return analyzer

    def _use(self, analyzer: Analyzer, version: str) -> None:
        self.analyzer, self._version = analyzer, version
        METRICS.use_model(analyzer.name, version, analyzer.labels)
        logger.info("Using %s%s", analyzer.name, version and f", version {version}")


@cache
def live_model(settings: ServiceSettings) -> LiveModel:
    """Cached, so that `connote serve` can load the model, or say why not, before it listens."""
    return LiveModel(settings)
