"""RoBERTa, with its search for a learning rate, and Toxic Debias."""

import json

from connote.core.paths import TUNING
from connote.core.settings import read_settings
from connote.corpora.posts import read_posts
from connote.models.targets.files import BASELINES, WORD_LIST
from connote.training.targets.baselines import STUDY, run_word_list, train_roberta
from connote.training.targets.predictions import save_predictions
from connote.training.targets.settings import ProtocolSettings, RobertaSettings
from connote.training.targets.tasks import paper_task


def run() -> None:
    protocol = read_settings("targets.protocol", ProtocolSettings)
    settings = read_settings("targets.roberta", RobertaSettings)
    (TUNING / STUDY).parent.mkdir(parents=True, exist_ok=True)
    tables = []
    if task := paper_task(read_posts(), protocol):
        if patterns := json.loads(WORD_LIST.read_text()):
            tables.append(run_word_list(task, patterns))
        tables.append(train_roberta(task, settings, protocol))
    save_predictions(tables, BASELINES)
