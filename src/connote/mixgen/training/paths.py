"""Where MixGEN's stages leave their outputs."""

from connote.core.paths import ARTIFACTS

_ROOT = ARTIFACTS / "mixgen"

PARTS = _ROOT / "parts"
"""Everything that an explainer may need, laid out as in `models.mixgen.recipe`."""

KNOWLEDGE = _ROOT / "knowledge"
VERDICTS = KNOWLEDGE / "gate.parquet"
ATTENTIONS = KNOWLEDGE / "attentions"
EXPERT_LABELS = KNOWLEDGE / "expert_labels.parquet"
TRIPLES = KNOWLEDGE / "triples.parquet"
GROUPS = KNOWLEDGE / "groups.parquet"
COMPLETIONS = KNOWLEDGE / "completions.parquet"

OUTPUTS = _ROOT / "outputs"
"""What each variant wrote, in a folder for each role."""

VOTE_OUTPUTS = _ROOT / "vote"
BEST = _ROOT / "best"
