"""The paper's six hybrids, the corrected ones and the controls."""

from connote.core.settings import read_settings
from connote.corpora.posts import read_posts
from connote.models.targets.files import HYBRIDS
from connote.training.targets.hybrids import train_hybrids
from connote.training.targets.predictions import save_predictions
from connote.training.targets.settings import HybridSettings, ProtocolSettings
from connote.training.targets.tasks import paper_task


def run() -> None:
    protocol = read_settings("targets.protocol", ProtocolSettings)
    settings = read_settings("targets.hybrids", HybridSettings)
    task = paper_task(read_posts(), protocol)
    save_predictions(list(train_hybrids(task, settings, protocol)) if task else [], HYBRIDS)
