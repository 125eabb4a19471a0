"""A bundle: one self-contained folder with a model's parts and a manifest of their hashes."""

import json
import shutil
from collections.abc import Mapping
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ValidationError

from connote.core.errors import ModelError
from connote.core.hashing import hash_file, hash_files, hash_text
from connote.core.paths import RUN_FILE

PACKAGED = Path(__file__).parents[1] / "packaged"

FORMAT = 1
MANIFEST_FILE = "manifest.json"
GRAPH_FILE = "graph.json"
SCORER, TARGETS, EXPLAINER = "scorer", "targets", "explainer"

BundleName = Literal["connote-full", "connote-compact"]


class Manifest(BaseModel):
    format: int
    name: BundleName
    files: dict[str, str]
    """The SHA-256 of each file, by relative path."""
    provenance: dict[str, str]

    @property
    def digest(self) -> str:
        """The same for the same weights, whichever run or commit made them."""
        return hash_text(self.name, *sorted(self.files.items()))


def write_bundle(
    folder: Path,
    name: BundleName,
    graph: Path,
    parts: Mapping[str, Path],
    provenance: Mapping[str, str],
) -> Manifest:
    """Each part is a folder. What its `run.json` says joins the provenance."""
    folder.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(graph, folder / GRAPH_FILE)
    provenance = dict(provenance)
    for part, source in parts.items():
        shutil.copytree(source, folder / part, ignore=shutil.ignore_patterns(RUN_FILE))
        if (source / RUN_FILE).exists():
            run = json.loads((source / RUN_FILE).read_text())
            provenance |= {f"{part}_{key}": str(value) for key, value in run.items()}
    manifest = Manifest(format=FORMAT, name=name, files=hash_files(folder), provenance=provenance)
    (folder / MANIFEST_FILE).write_text(manifest.model_dump_json(indent=2) + "\n")
    return manifest


def read_manifest(folder: Path) -> Manifest:
    """Refuses a bundle that is damaged, or newer than this release."""
    manifest = _parse(folder)
    for name, expected in manifest.files.items():
        file = folder / name
        if not file.is_file():
            raise ModelError(f"the bundle {folder} is damaged: {name} is missing")
        if hash_file(file) != expected:
            raise ModelError(f"the bundle {folder} is damaged: {name} has changed")
    return manifest


class _Versioned(BaseModel):
    format: int


def _parse(folder: Path) -> Manifest:
    try:
        content = (folder / MANIFEST_FILE).read_bytes()
        if (found := _Versioned.model_validate_json(content).format) > FORMAT:
            raise ModelError(
                f"the bundle {folder} has format {found}, and this release reads up to {FORMAT}: "
                "upgrade Connote"
            )
        return Manifest.model_validate_json(content)
    except FileNotFoundError:
        raise ModelError(f"{folder} is not a bundle: it has no {MANIFEST_FILE}") from None
    except ValidationError:
        raise ModelError(f"the bundle {folder} is damaged: {MANIFEST_FILE} is unreadable") from None
