"""Adding a bundle to the registry, once."""

import shutil
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import mlflow
from mlflow.entities.model_registry import ModelVersion

from connote.analysis.bundle import read_manifest
from connote.analysis.locate import open_registry
from connote.core.hashing import hash_file
from connote.core.store import use_experiment
from connote.registry.card import CARD_FILE, model_card
from connote.registry.catalogue import DIGEST, find_version
from connote.registry.gates import Figures
from connote.registry.pyfunc import save_pyfunc

_LONGEST_DESCRIPTION = 5000  # MLflow's column


def register(
    bundle: Path, figures: Figures, corpora: dict[str, int], sources: Sequence[Path] = ()
) -> ModelVersion:
    """Add a bundle unless it is there. `sources` are the files that say how it was made."""
    manifest = read_manifest(bundle)
    if known := find_version(manifest.name, manifest.digest):
        return known
    tags = {
        DIGEST: manifest.digest,
        **manifest.provenance,
        **{f"{source.name}_hash": hash_file(source) for source in sources},
    }
    card = model_card(manifest.name, manifest.digest, tags, figures, corpora)
    use_experiment()
    with (
        open_registry() as client,
        mlflow.start_run(run_name=f"register-{manifest.name}", tags=tags) as run,
        TemporaryDirectory() as scratch,
    ):
        mlflow.log_metrics({name: value for name, value in figures.items() if value is not None})
        model = Path(scratch, "model")
        save_pyfunc(bundle, model)
        (model / CARD_FILE).write_text(card, encoding="utf-8")
        for source in sources:
            shutil.copyfile(source, model / source.name)
        mlflow.log_artifacts(str(model), "model")
        with suppress(mlflow.MlflowException):  # it exists; any other fault shows in the next call
            client.create_registered_model(manifest.name)
        return client.create_model_version(
            manifest.name,
            f"{run.info.artifact_uri}/model",
            run.info.run_id,
            tags=tags,
            description=card[:_LONGEST_DESCRIPTION],
        )
