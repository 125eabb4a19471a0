"""What tells one hybrid from another."""

from typing import Literal

from pydantic import Field, PositiveInt

from connote.core.settings import Settings

Weighting = Literal["docf", "lr", "multinb", "log_ratio", "binary"]
Hierarchy = Literal["none", "average", "inputs"]
Matching = Literal["paper", "paper-strict", "identity"]


class Design(Settings):
    weighting: Weighting
    hierarchy: Hierarchy = "none"
    """`average` is the paper's `_h`. With `inputs`, each ancestor is an input of its own."""


class HeadSettings(Settings):
    hidden: PositiveInt = 256
    dropout: float = Field(0.05, ge=0, lt=1)
