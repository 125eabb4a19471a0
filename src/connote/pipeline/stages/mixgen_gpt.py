"""Train a GPT baseline."""

from connote.core.settings import read_settings
from connote.training.mixgen.gpt import GptTrainer
from connote.training.mixgen.settings import Gpt


def run(name: str) -> None:
    GptTrainer(name, read_settings(f"mixgen.gpt.{name}", Gpt)).run()
