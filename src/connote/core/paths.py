"""Where things lie in a workspace, relative to its root."""

from pathlib import Path

PARAMS = Path("params.yaml")
DATA = Path("data")
ARTIFACTS = Path("artifacts")
REPORTS = Path("reports")

POSTS = ARTIFACTS / "posts.parquet"
GRAPH = ARTIFACTS / "graphs" / "identity.json"
BUNDLES = ARTIFACTS / "bundles"
FINGERPRINTS = ARTIFACTS / "fingerprints"
TUNING = ARTIFACTS / "tuning"
RUN_FILE = "run.json"  # in a trained model's folder: its variant and MLflow run

SECOND_OPINION = ARTIFACTS / "second_opinion.parquet"
SCORER_MODEL = ARTIFACTS / "scorer"
LESSONS = ARTIFACTS / "lessons.parquet"
COMPACT_MODEL = ARTIFACTS / "compact"
PEER_SCORES = ARTIFACTS / "peer_scores.parquet"
