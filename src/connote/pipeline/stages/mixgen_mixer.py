"""Train a mixer on what its base models wrote."""

from connote.core.settings import read_settings
from connote.training.mixgen.families import MixerTrainer
from connote.training.mixgen.settings import Mixer


def run(name: str) -> None:
    MixerTrainer(name, read_settings(f"mixgen.mixers.{name}", Mixer)).run()
