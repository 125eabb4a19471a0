"""Where things lie in a workspace, relative to its root, and in a model's folder."""

from pathlib import Path

PARAMS = Path("params.yaml")
DATA = Path("data")
ARTIFACTS = Path("artifacts")
REPORTS = Path("reports")
CHECKPOINTS = Path(".checkpoints")

POSTS = ARTIFACTS / "posts.parquet"
GRAPH = ARTIFACTS / "graphs" / "identity.json"
BUNDLES = ARTIFACTS / "bundles"
FINGERPRINTS = ARTIFACTS / "fingerprints"
TUNING = ARTIFACTS / "tuning"

TEACHER_LABELS = ARTIFACTS / "teacher_labels.parquet"
SCORER_MODEL = ARTIFACTS / "scorer"
DISTILLATION_DATA = ARTIFACTS / "distillation.parquet"
COMPACT_MODEL = ARTIFACTS / "compact"
MULTILINGUAL_MODEL = ARTIFACTS / "multilingual"
DETOXIFY_SCORES = ARTIFACTS / "detoxify_scores.parquet"

WEIGHTS_FILE = "weights.safetensors"
CONFIG_FILE = "config.json"
TOKENIZER_FILE = "tokenizer.json"
RUN_FILE = "run.json"  # the model's variant and MLflow run
