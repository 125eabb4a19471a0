"""Where the target-group stages leave their outputs for one another."""

from pathlib import Path

from connote.core.paths import ARTIFACTS, GRAPH
from connote.groups.design import Matching

PAPER_GRAPH = GRAPH.with_name("paper.json")
MATCHES = ARTIFACTS / "matches"
WORD_LIST = ARTIFACTS / "groups" / "word-list.json"
PUBLISHED = ARTIFACTS / "groups" / "published"
HYBRIDS = ARTIFACTS / "groups" / "hybrids"
BASELINES = ARTIFACTS / "groups" / "baselines"
BEST = ARTIFACTS / "groups" / "best"
GROUP_CANDIDATES = ARTIFACTS / "groups" / "candidates.json"
MULTILABEL_STUDIES = "multilabel"
PREDICTIONS = "predictions.parquet"
NO_FOLD = -1  # marks the predictions of the model that is trained on all training posts

GRAPHS: dict[Matching, Path] = {
    "paper": PAPER_GRAPH,
    "paper-strict": PAPER_GRAPH,
    "identity": GRAPH,
}

# The paper's yes-or-no label, and its corpora.
LABEL = "gender_or_sexuality"
WEIGHTS_CORPUS = "jigsaw"
TRANSFER_CORPORA = ("gab", "xtremespeech", "hatexplain")
ORDINARY_CORPUS = "civil_comments"
