"""Train a model with explicit knowledge."""

from connote.core.settings import read_settings
from connote.training.mixgen.families import ExplicitTrainer
from connote.training.mixgen.settings import Explicit


def run(name: str) -> None:
    ExplicitTrainer(name, read_settings(f"mixgen.explicit.{name}", Explicit)).run()
