"""Strict reading of `params.yaml`, and of other files of settings."""

from pathlib import Path, PurePosixPath
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, BaseModel, ConfigDict, TypeAdapter, ValidationError
from pydantic_core import ErrorDetails
from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError

from connote.core.errors import SettingsError
from connote.core.paths import PARAMS

T = TypeVar("T")

WORKSPACE_FORMAT = 2
FORMAT_KEY = "workspace_format"


def _under_data(file: str) -> str:
    path = PurePosixPath(file)
    if path.is_absolute() or ".." in path.parts:
        raise ValueError("must lie under data/, where DVC versions it")
    return path.as_posix().removeprefix("data/")


DataPath = Annotated[str, AfterValidator(_under_data)]


class Settings(BaseModel):
    """Base of every block in `params.yaml`. A mistyped key is an error."""

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)


def read_settings(key: str, kind: type[T], path: Path = PARAMS) -> T:
    """The block at a dotted key, such as `scorer.training`, or the whole file for ``""``."""
    parents = key.split(".") if key else []
    try:
        block: Any = YAML(typ="safe").load(path)
        if block is None:
            raise SettingsError(f"{path} is empty")
        for name in parents:
            block = block[name]
        return TypeAdapter(kind).validate_python(block)
    except FileNotFoundError:
        raise SettingsError(f"no {path} here: make a workspace with `connote init`") from None
    except YAMLError as error:
        raise SettingsError(f"{path} is not valid YAML: {' '.join(str(error).split())}") from None
    except KeyError:
        raise SettingsError(f"{path} has no block '{key}'") from None
    except ValidationError as error:
        faults = "; ".join(_describe(fault, parents) for fault in error.errors())
        raise SettingsError(f"{path}: {faults}") from None


def workspace_format() -> int:
    """A workspace from before the key has format 1."""
    found = read_settings("", dict[str, Any]).get(FORMAT_KEY, 1)
    if found not in range(1, WORKSPACE_FORMAT + 1):
        raise SettingsError(f"{PARAMS} has the {FORMAT_KEY} of a later release: upgrade Connote")
    return int(found)


def require_current_workspace() -> None:
    if workspace_format() < WORKSPACE_FORMAT:
        raise SettingsError("an earlier release made this workspace: run `connote upgrade`")


def _describe(fault: ErrorDetails, parents: list[str]) -> str:
    key = ".".join(map(str, [*parents, *fault["loc"]]))
    cause = fault["msg"].removeprefix("Value error, ")
    cause = "unknown key" if fault["type"] == "extra_forbidden" else cause
    cause += f", not {fault['input']!r}" if fault["type"] == "literal_error" else ""
    return f"{key}: {cause}" if key else cause
