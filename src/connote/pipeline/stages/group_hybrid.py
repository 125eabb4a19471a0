"""The hybrid for all seven groups."""

from connote.core.settings import read_settings
from connote.corpora.posts import read_posts
from connote.training.targets.groups import train_groups
from connote.training.targets.settings import GroupSettings


def run() -> None:
    train_groups(read_posts(), read_settings("targets.groups", GroupSettings))
