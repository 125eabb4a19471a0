"""The first stage. It refuses bad parameters, and fingerprints what DVC cannot watch."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from dvc.repo import Repo
from huggingface_hub import get_hf_file_metadata, hf_hub_url, try_to_load_from_cache

from connote.core.bundle import PACKAGED
from connote.core.hashing import hash_path
from connote.core.paths import CONFIG_FILE, DATA, FINGERPRINTS
from connote.mixgen.sources import knowledge_classes
from connote.mixgen.training.knowledge import knowledge_code
from connote.mixgen.training.variants import variant_code
from connote.pipeline.fingerprints import Codebase
from connote.pipeline.params import check_params
from connote.pipeline.stages import STAGES
from connote.registry.bento import bento_fingerprint
from connote.registry.state import registry_fingerprint
from connote.scorer.settings import THE_SCORER
from connote.training.tracking import close_killed_runs

_BACKBONE_KEYS = ("backbone", "model", "models", "bertscore_model")
_HUB_SECONDS = 5
_ITEM_CODE = {"mixgen_knowledge": knowledge_code, "mixgen_variant": variant_code}
_MIXGEN_TABLES = (
    "connote.mixgen.sources.SOURCES",
    "connote.mixgen.settings.VARIANT_SETTINGS",
    "connote.mixgen.settings.FITTED_SETTINGS",
    "connote.mixgen.training.knowledge.FITTERS",
    "connote.mixgen.training.variants.TRAINERS",
)


def check() -> None:
    check_params()
    close_killed_runs()
    code = Codebase()
    fingerprints = {"registry": registry_fingerprint(), "bento": bento_fingerprint()}
    with Repo() as repo:
        for stage in repo.index.stages:
            if stage.cmd and stage.name.partition("@")[0] in STAGES.keys() - {"check"}:
                names = sorted(set(_backbones([each.read_params() for each in stage.params])))
                versions = "".join(f"{name} {backbone_version(name)}\n" for name in names)
                fingerprints[stage.name] = _code_fingerprint(stage.name, code) + versions
    FINGERPRINTS.mkdir(parents=True, exist_ok=True)
    for name, fingerprint in fingerprints.items():
        (FINGERPRINTS / name).write_bytes(fingerprint.encode())


def _code_fingerprint(address: str, code: Codebase) -> str:
    """An item of a `foreach` stage counts only the code that the tables select for it."""
    name, _, item = address.partition("@")
    roots = [STAGES[name].replace(":", ".")]
    if name not in _ITEM_CODE:
        return code.fingerprint(roots, ["connote.analysis.full_engine"] * (item == "compact"))
    roots += [f"{each.__module__}.{each.__name__}" for each in _ITEM_CODE[name](item)]
    fingerprint = code.fingerprint(roots, _MIXGEN_TABLES)
    # DVC would refuse a missing folder, and could not say what to do about it.
    folder = name == "mixgen_knowledge" and knowledge_classes()[item].data_folder
    if folder and (DATA / folder).exists():
        fingerprint += f"{folder} {hash_path(DATA / folder)}\n"
    return fingerprint


def _backbones(value: Any, is_backbone: bool = False) -> Iterator[str]:
    """The pretrained models that a stage's parameters name. DVC watches the scorer itself."""
    if isinstance(value, dict):
        for key, each in value.items():
            yield from _backbones(each, is_backbone or key.rpartition(".")[2] in _BACKBONE_KEYS)
    elif isinstance(value, list):
        for each in value:
            yield from _backbones(each, is_backbone)
    elif is_backbone and value != THE_SCORER:
        yield value


def backbone_version(name: str) -> str:
    folder = PACKAGED if name == "packaged" else Path(name)
    return hash_path(folder) if folder.is_dir() else _hub_commit(name)


@cache
def _hub_commit(name: str) -> str:
    """That of the downloaded copy, or else of the one that a download would bring."""
    try:
        if isinstance(cached := try_to_load_from_cache(name, CONFIG_FILE), str):
            return Path(cached).parent.name
        address = hf_hub_url(name, CONFIG_FILE)
        return str(get_hf_file_metadata(address, timeout=_HUB_SECONDS).commit_hash)
    except Exception:  # a stage that needs the model will say why it cannot be had
        return "unknown"
