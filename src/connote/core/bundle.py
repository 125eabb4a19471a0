"""A bundle: one self-contained folder with a model's parts and a manifest of their hashes."""

import json
import shutil
from collections.abc import Mapping
from importlib.metadata import version
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ValidationError

from connote.core.errors import ModelError
from connote.core.hashing import hash_file, hash_files, hash_text
from connote.core.labels import Group, Labels
from connote.core.paths import RUN_FILE

PACKAGED = Path(__file__).parents[1] / "packaged"

FORMAT = 2
MANIFEST_FILE = "manifest.json"
GRAPH_FILE = "graph.json"
SCORER, MULTILINGUAL, HYBRID, EXPLAINER = "scorer", "multilingual", "targets", "explainer"
RELEASE = "connote_version"

# A manifest of format 1 leaves these out, since they were the same in every bundle.
_FORMAT_1 = {
    "scores": ("offensive", "hateful", "intent", "lewd", "insult", "threat", "profanity", "severe"),
    "groups": ("gender", "sexuality", "race", "religion", "origin", "disability", "age"),
    "languages": ("en",),
}

BundleName = Literal["connote-full", "connote-compact"]


class Manifest(BaseModel):
    format: int
    name: BundleName
    scores: tuple[str, ...]
    groups: tuple[Group, ...]
    languages: tuple[str, ...]
    files: dict[str, str]
    """The SHA-256 of each file, by relative path."""
    provenance: dict[str, str]

    @property
    def labels(self) -> Labels:
        return Labels(self.scores, self.groups)

    @property
    def digest(self) -> str:
        """The same for the same model, whichever run, commit or format stored it."""
        stated = [own for key, old in _FORMAT_1.items() if (own := getattr(self, key)) != old]
        return hash_text(self.name, *sorted(self.files.items()), *stated)


def model_folders(bundle: Path) -> list[Path]:
    """Of its multi-task models. The first that reads a language is the one for it."""
    return [bundle / part for part in (SCORER, MULTILINGUAL) if (bundle / part).is_dir()]


def write_bundle(
    folder: Path,
    name: BundleName,
    graph: Path,
    parts: Mapping[str, Path],
    provenance: Mapping[str, str],
    languages: tuple[str, ...],
    labels: Labels | None = None,
) -> Manifest:
    """Each part is a folder. What its `run.json` says joins the provenance."""
    folder.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(graph, folder / GRAPH_FILE)
    provenance = {**provenance, RELEASE: version("connote")}
    for part, source in parts.items():
        shutil.copytree(source, folder / part, ignore=shutil.ignore_patterns(RUN_FILE))
        if (source / RUN_FILE).exists():
            run = json.loads((source / RUN_FILE).read_text())
            provenance |= {f"{part}_{key}": str(value) for key, value in run.items()}
    manifest = Manifest(
        format=FORMAT,
        name=name,
        **(labels or Labels())._asdict(),
        languages=languages,
        files=hash_files(folder),
        provenance=provenance,
    )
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


class _Versioned(BaseModel, extra="allow"):
    format: int


def _parse(folder: Path) -> Manifest:
    try:
        stored = _Versioned.model_validate_json((folder / MANIFEST_FILE).read_bytes())
        if stored.format > FORMAT:
            raise ModelError(
                f"the bundle {folder} has format {stored.format}, and this release reads up to "
                f"{FORMAT}: upgrade Connote"
            )
        return Manifest.model_validate(dict(stored) | (_FORMAT_1 if stored.format == 1 else {}))
    except FileNotFoundError:
        raise ModelError(f"{folder} is not a bundle: it has no {MANIFEST_FILE}") from None
    except ValidationError:
        raise ModelError(f"the bundle {folder} is damaged: {MANIFEST_FILE} is unreadable") from None
