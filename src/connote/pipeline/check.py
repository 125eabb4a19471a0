"""Refuse bad parameters before any work starts, and fingerprint what DVC cannot watch."""

from connote.core.hashing import hash_path
from connote.core.paths import FINGERPRINTS, SCORER_MODEL
from connote.core.settings import read_settings
from connote.pipeline.fingerprints import code_fingerprints
from connote.pipeline.params import Params
from connote.pipeline.stages import STAGES
from connote.registry.bento import bento_fingerprint
from connote.registry.state import registry_fingerprint
from connote.scorer.settings import FitSettings


def check() -> None:
    params = read_settings("", Params)
    fingerprints = code_fingerprints(
        {name: each.partition(":")[0] for name, each in STAGES.items()}
    ) | {
        "scorer_backbone": _backbone_fingerprint(params.scorer),
        "compact_backbone": _backbone_fingerprint(params.compact),
        "registry": registry_fingerprint(),
        "bento": bento_fingerprint(),
    }
    FINGERPRINTS.mkdir(parents=True, exist_ok=True)
    for name, fingerprint in fingerprints.items():
        (FINGERPRINTS / name).write_text(fingerprint)


def _backbone_fingerprint(settings: FitSettings) -> str:
    """DVC watches the scorer itself, but not a bundle outside the workspace."""
    folder = settings.trained_start()
    return hash_path(folder) if folder and folder != SCORER_MODEL else settings.backbone
