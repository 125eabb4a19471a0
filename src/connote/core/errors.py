"""Errors that a user can act on. The command line prints their message and exits 2.

A message names the cause and the fix. It never quotes a post.
"""

from importlib.util import find_spec
from typing import Literal


class ConnoteError(Exception):
    """Base of every error that Connote raises on purpose."""


class InputError(ConnoteError):
    """A file or argument cannot be used."""


class SettingsError(ConnoteError):
    """`params.yaml` or a policy holds an unknown key or an impossible value."""


class DataError(ConnoteError):
    """A corpus or graph is missing, broken or fails validation."""


class ModelError(ConnoteError):
    """A model cannot be found, loaded or run on the chosen device."""


class MissingExtraError(ConnoteError):
    """The command needs packages that the light install leaves out."""


Extra = Literal["serve", "full", "train", "ray"]

_MODULES: dict[Extra, tuple[str, ...]] = {
    "serve": ("bentoml", "fastapi", "pydantic_settings"),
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
