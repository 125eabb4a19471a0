"""Train a model with implicit knowledge."""

from connote.core.settings import read_settings
from connote.training.mixgen.families import ImplicitTrainer
from connote.training.mixgen.settings import Implicit


def run(name: str) -> None:
    ImplicitTrainer(name, read_settings(f"mixgen.implicit.{name}", Implicit)).run()
