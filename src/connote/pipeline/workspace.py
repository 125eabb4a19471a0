"""`connote init`: git, DVC, the pipeline's files and the data, in a new folder."""

import io
import logging
import shutil
import subprocess
from collections.abc import MutableMapping
from pathlib import Path
from typing import Any

from dvc.repo import Repo
from ruamel.yaml import YAML
from ruamel.yaml.representer import SafeRepresenter

from connote.core.errors import InputError
from connote.core.paths import DATA, PARAMS
from connote.corpora.catalogue import SAMPLE

_HERE = Path(__file__).parent
# The files at the top of a checkout, of which a wheel holds copies.
TEMPLATE = _HERE / "template" if (_HERE / "template").exists() else _HERE.parents[2]
STAGES_FILE = Path("dvc.yaml")
_TEMPLATE_FILES = (STAGES_FILE, PARAMS, "bentofile.yaml", ".gitignore")
PROFILES = _HERE / "profiles"


def create_workspace(folder: Path, profile: str, data: Path | None) -> None:
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise InputError(f"{folder} is not an empty folder; choose a new one")
    if data and not data.is_dir():
        raise InputError(f"--data {data} is not a folder")
    if data and folder.resolve().is_relative_to(data.resolve()):
        raise InputError(f"{folder} lies inside --data {data}, which would be copied into itself")
    folder.mkdir(parents=True, exist_ok=True)
    for name in _TEMPLATE_FILES:
        shutil.copyfile(TEMPLATE / name, folder / name)
    _apply_profile(folder / PARAMS, profile)

    source = data or (SAMPLE if profile == "sample" else None)
    if source:
        _copy_writable(source, folder / DATA)
    else:
        (folder / DATA).mkdir()

    _git(folder, "init", "--quiet")
    logging.getLogger("dvc").setLevel(logging.WARNING)  # its advice on git is followed below
    with Repo.init(str(folder)) as repo:
        with repo.config.edit() as config:
            config["core"]["analytics"] = False
            config["core"]["check_update"] = False
        repo.add(str((folder / DATA).resolve()))
    _commit(folder, f"Start a Connote workspace with the {profile} profile")


def load_yaml(file: Path) -> Any:
    """With its comments and layout, for `dump_yaml`."""
    return YAML().load(file)


def dump_yaml(values: Any) -> str:
    yaml, text = YAML(), io.StringIO()
    yaml.width = 100
    yaml.representer.add_representer(type(None), SafeRepresenter.represent_none)
    yaml.indent(sequence=4, offset=2)
    yaml.dump(values, text)
    return text.getvalue()


def _apply_profile(params: Path, profile: str) -> None:
    """The template is the `sample` profile, and the others list what differs."""
    if profile == "sample":
        return
    values = load_yaml(params)
    _merge(values, load_yaml(PROFILES / f"{profile}.yaml"))
    params.write_bytes(dump_yaml(values).encode())


def _merge(values: MutableMapping[str, Any], changes: MutableMapping[str, Any]) -> None:
    for key, change in changes.items():
        if isinstance(change, MutableMapping) and isinstance(values.get(key), MutableMapping):
            _merge(values[key], change)
        else:
            values[key] = change


def _copy_writable(source: Path, target: Path) -> None:
    # copytree would keep a read-only folder read-only, and DVC could not check files out there.
    shutil.copytree(source, target, copy_function=shutil.copyfile)
    for path in (target, *target.rglob("*/")):
        path.chmod(0o755)


def _commit(folder: Path, message: str) -> None:
    """`dvc exp run` needs a commit, also on a machine where git knows no author."""
    known = subprocess.run(["git", "var", "GIT_AUTHOR_IDENT"], cwd=folder, capture_output=True)
    author = [] if known.returncode == 0 else ["-c", "user.name=Connote", "-c", "user.email="]
    _git(folder, "add", "--all")
    _git(folder, *author, "commit", "--quiet", "--message", message)


def _git(folder: Path, *arguments: str) -> None:
    subprocess.run(["git", *arguments], cwd=folder, check=True)
