"""Predict each training post's group, and have GPT complete prompts about it."""

from connote.core.settings import read_settings
from connote.training.mixgen.completions import gather_completions
from connote.training.mixgen.settings import CompletionSettings


def run() -> None:
    settings = read_settings("mixgen.completions", CompletionSettings)
    gather_completions(settings, read_settings("mixgen.start.post_tokens", int))
