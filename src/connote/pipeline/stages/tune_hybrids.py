"""The learning rate of each hybrid, searched on dev."""

from connote.core.paths import TUNING
from connote.core.settings import read_settings
from connote.corpora.posts import read_posts
from connote.training.targets import hybrids
from connote.training.targets.groups import tune_groups
from connote.training.targets.settings import GroupSettings, HybridSettings, ProtocolSettings
from connote.training.targets.tasks import paper_task


def run() -> None:
    posts = read_posts()
    (TUNING / hybrids.STUDIES).mkdir(parents=True, exist_ok=True)
    if task := paper_task(posts, read_settings("targets.protocol", ProtocolSettings)):
        hybrids.tune_hybrids(task, read_settings("targets.hybrids", HybridSettings))
    tune_groups(posts, read_settings("targets.groups", GroupSettings))
