"""Upgrading a workspace's files. Its data, runs and registry need no change."""

import shutil
from pathlib import Path

import pandas as pd
from ruamel.yaml.error import YAMLError

from connote.core.errors import SettingsError
from connote.core.paths import PARAMS, POSTS
from connote.core.settings import WORKSPACE_FORMAT, read_settings, workspace_format
from connote.corpora.rated import SYNTHETIC
from connote.pipeline.params import Params
from connote.pipeline.upgrade.params import (
    OLD_SYNTHETIC,
    upgraded_params,
    without_outdated_comments,
)
from connote.pipeline.upgrade.stages import carry_edits_over
from connote.pipeline.workspace import STAGES_FILE, TEMPLATE, dump_yaml, load_yaml

_BACKUP = ".0.2.0"


def upgrade_workspace() -> list[str]:
    """Returns what to tell the user. A file that makes no sense stops it before any change."""
    if workspace_format() == WORKSPACE_FORMAT:
        return ["This workspace is up to date."]
    notes: list[str] = []
    stages = load_yaml(TEMPLATE / STAGES_FILE)
    try:
        params = upgraded_params(load_yaml(PARAMS), notes)
    except KeyError as error:
        raise SettingsError(f"{PARAMS} lacks the key {error}, which 0.2.0 required") from None
    try:
        notes += carry_edits_over(STAGES_FILE.read_text(encoding="utf-8"), stages)
    except (YAMLError, TypeError):
        raise SettingsError(f"{STAGES_FILE} is not a valid DVC pipeline") from None

    _rename_synthetic_posts()
    _replace(STAGES_FILE, dump_yaml(stages))
    # Last, since it marks the workspace as upgraded.
    _replace(PARAMS, without_outdated_comments(dump_yaml(params)))
    try:
        read_settings("", Params)
    except SettingsError as error:
        notes.append(f"Mend this before `dvc repro`: {error}")
    return [
        f"Upgraded {PARAMS} and {STAGES_FILE}. The old files now end in {_BACKUP}.",
        *notes,
        "The champions stay in use. The next `dvc repro` trains anew, as the code has changed.",
    ]


def _replace(file: Path, text: str) -> None:
    backup, draft = Path(f"{file}{_BACKUP}"), Path(f"{file}.partial")
    if not backup.exists():
        shutil.copyfile(file, backup)
    draft.write_bytes(text.encode())
    draft.replace(file)


def _rename_synthetic_posts() -> None:
    """The gates read this table, and must find our own posts before `prepare` has run again."""
    if POSTS.exists() and ((posts := pd.read_parquet(POSTS)).corpus == OLD_SYNTHETIC).any():
        names = {OLD_SYNTHETIC: SYNTHETIC, SYNTHETIC: f"own-{SYNTHETIC}"}
        draft = POSTS.with_suffix(".partial")
        posts.replace({"corpus": names}).to_parquet(draft)
        draft.replace(POSTS)  # not in place, as it may be a link into DVC's cache
