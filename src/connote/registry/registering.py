"""Adding a bundle to the registry, once, with its model card."""

import shutil
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import mlflow
from mlflow.entities.model_registry import ModelVersion

from connote.analysis.locate import open_registry
from connote.core.bundle import read_manifest
from connote.core.hashing import hash_file
from connote.core.store import use_experiment
from connote.registry.catalogue import DIGEST, find_version, format_figure, text_table
from connote.registry.gates import HIGHER_IS_BETTER, Figures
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


CARD_FILE = "MODEL_CARD.md"

_CARD = """\
# {name} {digest}

Scores a post for abuse and highlights the words behind a flag, says which identity groups
it mentions and on which words, and states the stereotype that it implies, if any.

## Intended use

Ranking and routing posts for moderators, and research on hate speech. It is not meant for
sanctioning a person without review, nor for inferring anyone's identity.

## Quality on dev data

Measured at registration, on the dev posts of the workspace that registered it. The same split
guides tuning, so these figures rank versions and are not test results.

{figures}

Higher is better for {higher}, lower for the rest. A dash means too few posts.

- `invented_rate` is the share of posts that imply nothing and still got an explanation.
- `claims_named` is the share of posts with a claim whose explanation names it and its target.
- `wrong_statements` is the share of explanations with a wrong claim or target.
- `harmless_explained` is the share of hard harmless posts that got an explanation.
- `false_alarms` is the share of harmless mentions of a group that were scored hateful.
- `survival` is the share of short posts, half of them abusive, whose verdict was right after they
  were put in markup or odd letters, misspelt, or placed among harmless sentences.
- `community_errors` is the share of hard forum and game posts whose verdict was wrong.
- `name_false_alarms` is the share of harmless sentences with a person's name that were flagged.

All of these but `invented_rate` and `survival` rest on model-labelled posts.

## Dev data

{corpora}

## Origin

{origin}

## Limits

- It reads one post, with no thread, author or image, and can misjudge quotation, irony, dialect
  and reclaimed slurs.
- Scores are calibrated on the dev data. Check thresholds on your own posts: `connote evaluate`.
- It does not detect a risk of self-harm, spam or personal data.
- `groups` says who is mentioned, not who is attacked.
- An explanation is generated. It restates a stereotype, can be wrong, and is never a claim of fact.
- A model trained on the embedded sample only shows that the pipeline works.
"""


def model_card(
    name: str, digest: str, origin: dict[str, str], figures: Figures, corpora: dict[str, int]
) -> str:
    measured = [(figure, format_figure(value)) for figure, value in figures.items()]
    return _CARD.format(
        name=name,
        digest=digest[:8],
        figures=text_table(["figure", "value"], measured),
        higher=" and ".join(f"`{gate}`" for gate in HIGHER_IS_BETTER),
        corpora=text_table(["corpus", "posts"], corpora.items()),
        origin=text_table(["tag", "value"], origin.items()),
    )
