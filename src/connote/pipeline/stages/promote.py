"""Register a bundle, put it through the gates, and lay out whichever bundle is then champion."""

import shutil
from pathlib import Path

from connote.analysis.bundle import read_manifest
from connote.analysis.locate import bundle_of
from connote.core.paths import BUNDLES, PARAMS
from connote.core.settings import read_settings
from connote.registry.catalogue import champion_of
from connote.registry.promotion import promote
from connote.registry.settings import RegistrySettings
from connote.registry.state import CHAMPIONS, in_experiment, leave_receipt

# By now the lock holds the parameters and hashes of every stage that made the bundle.
_SOURCES = (PARAMS, Path("dvc.lock"))


def run(item: str) -> None:
    candidate = BUNDLES / item
    manifest = read_manifest(candidate)
    if in_experiment():
        print(f"An experiment leaves {manifest.name} alone. `dvc repro` puts its bundle forward.")
    else:
        settings = read_settings("registry", RegistrySettings)
        sources = [source for source in _SOURCES if source.exists()]
        print(promote(candidate, settings, action="pipeline", sources=sources))

    champion = champion_of(manifest.name)
    bundle = bundle_of(champion) if champion else candidate
    left = {"candidate": manifest.digest, "champion": read_manifest(bundle).digest}
    shutil.rmtree(CHAMPIONS / manifest.name, ignore_errors=True)
    shutil.copytree(bundle, CHAMPIONS / manifest.name, copy_function=shutil.copyfile)
    leave_receipt(manifest.name, "registry", **({} if in_experiment() else left))
