"""Which MLflow store a command uses."""

import os
from pathlib import Path

STORE_FILE = Path("mlflow.db")
EXPERIMENT = "connote"


def tracking_uri() -> str:
    return os.environ.get("MLFLOW_TRACKING_URI") or f"sqlite:///{STORE_FILE.resolve()}"
