"""The switches that stop our dependencies from reporting usage to their makers."""

import os

OPT_OUTS = {
    "BENTOML_DO_NOT_TRACK": "true",  # "1" is ignored
    "DVC_NO_ANALYTICS": "1",
    "GX_ANALYTICS_ENABLED": "false",
    "HF_HUB_DISABLE_TELEMETRY": "1",
    "MLFLOW_DISABLE_TELEMETRY": "true",
    "ORT_DISABLE_TELEMETRY": "1",
    "RAY_USAGE_STATS_ENABLED": "0",
    "RAY_USAGE_STATS_REPORT_URL": "",  # or Ray reports that reporting is off
}


def opt_out_of_telemetry() -> None:
    """Must run before the libraries are imported: several read their switch only then."""
    for name, value in OPT_OUTS.items():
        os.environ.setdefault(name, value)
