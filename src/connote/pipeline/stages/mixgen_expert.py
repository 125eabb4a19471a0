"""Train a model with expert knowledge."""

from connote.core.settings import read_settings
from connote.training.mixgen.families import ExpertTrainer
from connote.training.mixgen.settings import Expert


def run(name: str) -> None:
    ExpertTrainer(name, read_settings(f"mixgen.expert.{name}", Expert)).run()
