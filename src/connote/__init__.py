"""Says whether a post is offensive, about whom, on which words, and what it implies."""

from typing import TYPE_CHECKING, Any

from connote.core.telemetry import opt_out_of_telemetry

if TYPE_CHECKING:
    from connote.analysis.analyzer import Analyzer

__all__ = ["Analyzer"]

opt_out_of_telemetry()


def __getattr__(name: str) -> Any:
    # Imported on first use, so that `connote --help` and the light stages start at once.
    if name == "Analyzer":
        from connote.analysis.analyzer import Analyzer

        return Analyzer
    raise AttributeError(f"module 'connote' has no attribute {name!r}")
