"""Running one stage of `dvc.yaml`."""

import gc
import os
from collections.abc import Callable
from pathlib import Path
from pkgutil import resolve_name

from dvc.repo import Repo

from connote.core.errors import InputError
from connote.core.hashing import hash_path, hash_text
from connote.core.paths import CHECKPOINTS
from connote.core.settings import require_current_workspace
from connote.pipeline.stages import STAGES
from connote.training.resuming import resumable

_DISTRIBUTED = ("scorer", "compact")


def run_stage(address: str) -> None:
    """Run `name`, or `name@item` for one item of a `foreach` stage."""
    require_current_workspace()
    name, *item = address.split("@", 1)
    if name not in STAGES:
        raise InputError(f"there is no stage '{name}'; there are: {', '.join(STAGES)}")
    if int(os.environ.get("WORLD_SIZE", "1")) > 1 and name not in _DISTRIBUTED:
        raise InputError(f"only the stages {' and '.join(_DISTRIBUTED)} run in several processes")
    with resumable(CHECKPOINTS / address, _inputs_hash(address)):
        _import_quickly(STAGES[name])(*item)


def _import_quickly(function: str) -> Callable[..., None]:
    """The collector takes a third of the time to import these libraries, and frees nothing."""
    gc.disable()
    try:
        return resolve_name(function)
    finally:
        gc.freeze()
        gc.enable()


def _inputs_hash(address: str) -> str:
    """Covers the stage's code, data and parameters, as `dvc.yaml` declares them."""
    with Repo() as repo:
        dependencies = repo.stage.get_target(address).deps
        return hash_text(
            *(
                dependency.read_params()
                if hasattr(dependency, "read_params")
                else hash_path(Path(dependency.fs_path))
                for dependency in dependencies
            )
        )
