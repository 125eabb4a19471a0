"""Make the BART that all variants start from."""

from connote.core.settings import read_settings
from connote.training.mixgen.settings import StartSettings
from connote.training.mixgen.start import fit_start


def run() -> None:
    fit_start(read_settings("mixgen.start", StartSettings))
