"""Choose the explainer of connote-full."""

from connote.core.settings import read_settings
from connote.training.mixgen.best import choose_best
from connote.training.mixgen.settings import MixGenSettings


def run() -> None:
    choose_best(read_settings("mixgen", MixGenSettings))
