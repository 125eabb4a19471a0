"""The paper's two baselines: RoBERTa and the Toxic Debias word list (section 4.1.2)."""

import json
import re
from collections.abc import Iterable, Sequence
from copy import deepcopy
from typing import Any

import numpy as np
import pandas as pd
import torch
from torch import Tensor, nn
from transformers import AutoConfig, AutoModel, AutoTokenizer, logging

from connote.core.paths import TUNING
from connote.core.settings import Settings, read_settings
from connote.corpora.posts import read_english_posts
from connote.groups.design import HeadSettings
from connote.groups.files import BASELINES, WORD_LIST
from connote.groups.hybrid import GroupHead, weighted_loss
from connote.groups.learners import Learner
from connote.groups.protocol import (
    log_predictions,
    prediction_table,
    run_protocol,
    save_predictions,
    tune_rate,
)
from connote.groups.settings import ProtocolSettings, RobertaSettings
from connote.groups.tasks import GroupTask, Rows, paper_task
from connote.networks.arrays import batches_by_length
from connote.networks.tensors import Loss, masked_mean, padded
from connote.text.cleaning import clean
from connote.training.tracking import tracked_run
from connote.training.tuning import tuned

_STUDY = "baselines/roberta"
_TOKENS_AT_ONCE = 2048


def train_baselines() -> None:
    """RoBERTa, with its search for a learning rate, and Toxic Debias."""
    protocol = read_settings("groups.protocol", ProtocolSettings)
    settings = read_settings("groups.roberta", RobertaSettings)
    (TUNING / _STUDY).parent.mkdir(parents=True, exist_ok=True)
    tables = []
    if task := paper_task(read_english_posts(), protocol):
        if patterns := json.loads(WORD_LIST.read_text()):
            tables.append(_run_word_list(task, patterns))
        tables.append(_train_roberta(task, settings, protocol))
    save_predictions(tables, BASELINES)


class RobertaClassifier(nn.Module):
    """The paper's System A: RoBERTa under the hybrids' head."""

    def __init__(self, encoder: Any, settings: HeadSettings) -> None:
        super().__init__()
        self.encoder = encoder
        self.first = nn.Linear(encoder.config.hidden_size, settings.hidden, bias=False)
        self.head = GroupHead(1, settings)

    def logits(self, tokens: Tensor, mask: Tensor) -> Tensor:
        states = self.encoder(input_ids=tokens, attention_mask=mask).last_hidden_state
        # The paper's mean includes the padding, which makes a score depend on the batch.
        return self.head(self.first(masked_mean(states, mask))[:, None])

    def forward(self, labels: Tensor, importance: Tensor, **inputs: Tensor) -> Loss:
        return Loss(weighted_loss(self.logits(**inputs), labels, importance))


class RobertaLearner(Learner):
    def __init__(self, task: GroupTask, settings: RobertaSettings) -> None:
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


def _train_roberta(
    task: GroupTask, settings: RobertaSettings, protocol: ProtocolSettings
) -> pd.DataFrame:
    learner = RobertaLearner(task, settings)
    tune_rate(_STUDY, learner, settings, settings.scored_posts)
    settings = settings.model_copy(update={"training": tuned(_STUDY, settings.training)})
    with tracked_run("roberta", settings, variant="roberta"):
        _, predictions = run_protocol("roberta", learner, settings, protocol)
        log_predictions(predictions)
    return predictions


class WordListSettings(Settings):
    patterns: int


def _run_word_list(task: GroupTask, patterns: list[str]) -> pd.DataFrame:
    """The paper's System B: the Toxic Debias word list (Zhou et al. 2021)."""
    posts = task.posts.iloc[np.concatenate([task.dev, task.test])]
    with tracked_run(
        "toxic-debias", WordListSettings(patterns=len(patterns)), variant="toxic-debias"
    ):
        flags = flag(patterns, posts["text"].map(clean))
        predictions = prediction_table("toxic-debias", posts, flags)
        log_predictions(predictions)
    return predictions


def flag(patterns: Sequence[str], texts: Iterable[str]) -> list[float]:
    anywhere = re.compile(rf"\b(?:{'|'.join(patterns)})\b", re.IGNORECASE)
    return [float(bool(anywhere.search(text))) for text in texts]
