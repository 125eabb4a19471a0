"""Train the BART baseline, or a BART that looks up its own knowledge."""

from connote.core.settings import read_settings
from connote.training.mixgen.settings import Bart
from connote.training.mixgen.variants import Trainer


def run(name: str) -> None:
    Trainer(name, read_settings(f"mixgen.bart.{name}", Bart)).run()
