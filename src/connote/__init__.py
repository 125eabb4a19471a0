"""Says whether a post is offensive, about whom, on which words, and what it implies."""

import os
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from connote.analysis.analyzer import Analyzer

__all__ = ["Analyzer"]

# Stops our dependencies from reporting usage. Several read their switch only when imported.
_OPT_OUTS = {
    "BENTOML_DO_NOT_TRACK": "true",  # "1" is ignored
    "DVC_NO_ANALYTICS": "1",
    "GX_ANALYTICS_ENABLED": "false",
    "HF_HUB_DISABLE_TELEMETRY": "1",
    "MLFLOW_DISABLE_TELEMETRY": "true",
    "ORT_DISABLE_TELEMETRY": "1",
    "RAY_USAGE_STATS_ENABLED": "0",
    "RAY_USAGE_STATS_REPORT_URL": "",  # or Ray reports that reporting is off
}
os.environ.update({name: value for name, value in _OPT_OUTS.items() if name not in os.environ})


def __getattr__(name: str) -> Any:
    # Imported on first use, so that `connote --help` and the light stages start at once.
    if name == "Analyzer":
        from connote.analysis.analyzer import Analyzer

        return Analyzer
    raise AttributeError(f"module 'connote' has no attribute {name!r}")
