"""The paper's two baselines: RoBERTa and the Toxic Debias word list."""

from collections.abc import Iterable, Sequence
from copy import deepcopy
from typing import Any

import numpy as np
import pandas as pd
import torch
from transformers import AutoConfig, AutoModel, AutoTokenizer, logging

from connote.core.settings import Settings
from connote.groups.learners import Learner
from connote.groups.predictions import log_predictions, prediction_table
from connote.groups.protocol import run_protocol, tune_rate
from connote.groups.roberta import RobertaClassifier
from connote.groups.settings import ProtocolSettings, RobertaSettings
from connote.groups.tasks import Rows, Task
from connote.groups.toxic_debias import flag
from connote.networks.arrays import batches_by_length
from connote.networks.tensors import padded
from connote.text.cleaning import clean
from connote.training.tracking import tracked_run
from connote.training.tuning import tuned

STUDY = "baselines/roberta"
_TOKENS_AT_ONCE = 2048


class RobertaLearner(Learner):
    def __init__(self, task: Task, settings: RobertaSettings) -> None:
        super().__init__(task, settings.head)
        tokenizer = AutoTokenizer.from_pretrained(settings.backbone)
        texts = task.posts["text"].map(clean).tolist()
        self._tokens = tokenizer(texts, truncation=True, max_length=settings.max_tokens).input_ids
        self._padding = tokenizer.pad_token_id
        self.lengths = np.array([len(tokens) for tokens in self._tokens])
        logging.set_verbosity_error()  # or it lists every weight of the layers that are cut
        config = AutoConfig.from_pretrained(settings.backbone)
        config.num_hidden_layers = min(config.num_hidden_layers, settings.layers or np.inf)
        self._encoder = AutoModel.from_pretrained(
            settings.backbone, config=config, dtype=torch.float32
        )
        self._encoder.get_input_embeddings().requires_grad_(not settings.freeze_embeddings)

    def start(self) -> RobertaClassifier:
        return RobertaClassifier(deepcopy(self._encoder), self.head)

    def _inputs(self, rows: Sequence[int]) -> dict[str, Any]:
        tokens = padded([self._tokens[row] for row in rows], -1, multiple=1)
        return {"tokens": tokens.where(tokens >= 0, self._padding), "mask": (tokens >= 0).long()}

    def _batches(self, rows: Rows) -> Iterable[Sequence[int]]:
        return batches_by_length(self.lengths[rows], _TOKENS_AT_ONCE)


def train_roberta(
    task: Task, settings: RobertaSettings, protocol: ProtocolSettings
) -> pd.DataFrame:
    learner = RobertaLearner(task, settings)
    tune_rate(STUDY, learner, settings, settings.scored_posts)
    settings = settings.model_copy(update={"training": tuned(STUDY, settings.training)})
    with tracked_run("roberta", settings, variant="roberta"):
        _, predictions = run_protocol("roberta", learner, settings, protocol)
        log_predictions(predictions)
    return predictions


class WordList(Settings):
    patterns: int


def run_word_list(task: Task, patterns: list[str]) -> pd.DataFrame:
    posts = task.posts.iloc[np.concatenate([task.dev, task.test])]
    with tracked_run("toxic-debias", WordList(patterns=len(patterns)), variant="toxic-debias"):
        flags = flag(patterns, posts["text"].map(clean))
        predictions = prediction_table("toxic-debias", posts, flags)
        log_predictions(predictions)
    return predictions
