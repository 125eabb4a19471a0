"""Telling users which extra to install."""

from importlib.util import find_spec
from typing import Literal

from connote.core.errors import MissingExtraError

Extra = Literal["serve", "full", "train", "ray"]

_MODULES: dict[Extra, tuple[str, ...]] = {
    "serve": ("bentoml",),
    "full": ("torch", "transformers"),
    "train": ("torch", "transformers", "mlflow", "dvc"),
    "ray": ("ray",),
}


def require_extra(extra: Extra, purpose: str) -> None:
    if not all(find_spec(module) for module in _MODULES[extra]):
        raise MissingExtraError(
            f"{purpose} needs the '{extra}' extra: run `pip install \".[{extra}]\"` "
            "in a clone of Connote"
        )
