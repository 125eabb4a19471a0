"""Fit MixGEN's classifiers, and store their attentions."""

from connote.core.settings import read_settings
from connote.training.mixgen.experts import fit_experts
from connote.training.mixgen.settings import ExpertSettings


def run() -> None:
    fit_experts(read_settings("mixgen.experts", ExpertSettings))
