"""`connote init`: git, DVC, the pipeline's files and the data, in a new folder."""

import io
import logging
import shutil
import subprocess
from collections.abc import MutableMapping
from pathlib import Path
from typing import Any

import pandas as pd
from dvc.repo import Repo
from ruamel.yaml import YAML
from ruamel.yaml.representer import SafeRepresenter

from connote.core.errors import InputError
from connote.core.paths import DATA, DETOXIFY_SCORES, PARAMS
from connote.corpora.catalogue import SAMPLE
from connote.corpora.readers.own import AS_OPTIONS, read_own
from connote.corpora.settings import OwnCorpus

_HERE = Path(__file__).parent
# The files at the top of a checkout, of which a wheel holds copies.
TEMPLATE = _HERE / "template" if (_HERE / "template").exists() else _HERE.parents[2]
STAGES_FILE = Path("dvc.yaml")
_TEMPLATE_FILES = (STAGES_FILE, PARAMS, "bentofile.yaml", ".gitignore")
PROFILES = _HERE / "profiles"
WORKFLOW = Path(".github/workflows/retrain.yml")
_NOT_FINE_TUNED = (DETOXIFY_SCORES.as_posix(), "reports/mixgen", "reports/groups")


def create_workspace(folder: Path, profile: str, data: Path | None) -> None:
    _require_empty(folder)
    if data and not data.is_dir():
        raise InputError(f"--data {data} is not a folder")
    if data and folder.resolve().is_relative_to(data.resolve()):
        raise InputError(f"{folder} lies inside --data {data}, which would be copied into itself")
    _copy_template(folder)
    _apply_profile(folder / PARAMS, profile)

    source = data or (SAMPLE if profile == "sample" else None)
    if source:
        _copy_writable(source, folder / DATA)
    else:
        (folder / DATA).mkdir()
    _start_versioning(folder, f"Start a Connote workspace with the {profile} profile")


def create_fine_tuning_workspace(
    folder: Path, file: Path, text_column: str | None, labels: dict[str, str]
) -> pd.DataFrame:
    """Returns the file's posts. A file that cannot be trained on stops it before any change."""
    _require_empty(folder)
    if not file.is_file():
        raise InputError(f"--train-on {file} is not a file")
    given = {"name": "own", "file": file.name, "text_column": text_column, "labels": labels}
    own = {key: value for key, value in given.items() if value}
    posts = read_own(OwnCorpus.model_validate(own), file, AS_OPTIONS)

    _copy_template(folder)
    params = load_yaml(PROFILES / "fine-tuning.yaml")
    params["data"]["own"] = [own]
    registry = load_yaml(TEMPLATE / PARAMS)["registry"]
    registry.update(params["registry"])
    params["registry"] = registry
    (folder / PARAMS).write_bytes(dump_yaml(params).encode())
    (folder / STAGES_FILE).write_bytes(dump_yaml(_fine_tuning_stages()).encode())
    (folder / DATA).mkdir()
    shutil.copyfile(file, folder / DATA / file.name)
    _start_versioning(folder, "Start a Connote workspace that fine-tunes the packaged model")
    return posts


def _fine_tuning_stages() -> Any:
    """Where the file names a stage and no more, it is that of the whole pipeline."""
    pipeline = load_yaml(PROFILES / "fine-tuning-stages.yaml")
    stages, whole = pipeline["stages"], YAML(typ="safe").load(TEMPLATE / STAGES_FILE)["stages"]
    for name, stage in stages.items():
        stages[name] = stage or whole[name]
        own = stages[name].get("do", stages[name])
        if "deps" in own:
            own["deps"] = [path for path in own["deps"] if not path.startswith(_NOT_FINE_TUNED)]
    return pipeline


def _require_empty(folder: Path) -> None:
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise InputError(f"{folder} is not an empty folder; choose a new one")


def _copy_template(folder: Path) -> None:
    (folder / WORKFLOW).parent.mkdir(parents=True)
    shutil.copyfile(_HERE / WORKFLOW.name, folder / WORKFLOW)
    for name in _TEMPLATE_FILES:
        shutil.copyfile(TEMPLATE / name, folder / name)


def _start_versioning(folder: Path, message: str) -> None:
    _git(folder, "init", "--quiet")
    logging.getLogger("dvc").setLevel(logging.WARNING)  # its advice on git is followed below
    with Repo.init(str(folder)) as repo:
        with repo.config.edit() as config:
            config["core"]["analytics"] = False
            config["core"]["check_update"] = False
        repo.add(str((folder / DATA).resolve()))
    _commit(folder, message)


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
