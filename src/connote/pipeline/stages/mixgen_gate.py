"""Fit the gate that decides when an explainer speaks."""

from connote.core.settings import read_settings
from connote.training.mixgen.gate import fit_gate
from connote.training.mixgen.settings import GateSettings


def run() -> None:
    fit_gate(read_settings("mixgen.gate", GateSettings))
