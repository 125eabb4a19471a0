"""Adding a bundle to the registry, once, with its model card."""

import shutil
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import mlflow
from mlflow.entities.model_registry import ModelVersion

from connote.core.bundle import read_manifest
from connote.core.hashing import hash_file
from connote.registry.catalogue import DIGEST, find_version
from connote.registry.figures import ON_REFERENCE, gate_of
from connote.registry.gates import HIGHER_IS_BETTER
from connote.registry.lock import locked
from connote.registry.pyfunc import save_pyfunc
from connote.training.tracking import open_run

CARD_FILE = "MODEL_CARD.md"

_LONGEST_DESCRIPTION = 5000  # MLflow's column


def register(
    bundle: Path, figures: dict[str, float], corpora: dict[str, int], sources: Sequence[Path] = ()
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
    with (
        open_run(f"register-{manifest.name}", tags) as run,
        TemporaryDirectory() as scratch,
    ):
        mlflow.log_metrics(figures)
        model = Path(scratch, "model")
        save_pyfunc(bundle, model)
        (model / CARD_FILE).write_text(card, encoding="utf-8")
        for source in sources:
            shutil.copyfile(source, model / source.name)
        mlflow.log_artifacts(str(model), "model")
    with locked(manifest.name) as client:
        if known := find_version(manifest.name, manifest.digest):  # someone else was first
            return known
        with suppress(mlflow.MlflowException):  # it exists; any other fault shows in the next call
            client.create_registered_model(manifest.name)
        return client.create_model_version(
            manifest.name,
            f"{run.info.artifact_uri}/model",
            run.info.run_id,
            tags=tags,
            description=card[:_LONGEST_DESCRIPTION],
        )


# A long card is cut short as a description, so it ends with the origin, which the tags repeat.
_CARD = """\
# {name} {digest}

Scores a post for abuse and highlights the words behind a flag, says which identity groups
it mentions and on which words, and states the stereotype that it implies, if any.

## Intended use

Ranking and routing posts for moderators, and research on hate speech. It is not meant for
sanctioning a person without review, nor for inferring anyone's identity.

## Limits

- It reads one post, with no thread, author or image, and can misjudge quotation, irony, dialect
  and reclaimed slurs.
- A score may mean less on other posts. Check thresholds on your own: `connote evaluate`.
- It does not detect a risk of self-harm, spam or personal data.
- `groups` says who is mentioned, not who is attacked.
- An explanation is generated. It restates a stereotype, can be wrong, and is never a claim of fact.
- A model trained on the embedded sample only shows that the pipeline works.

## Quality on dev data

Measured at registration, on the dev posts of the workspace that registered it. The same split
guides tuning, so these figures rank versions and are not test results.

{figures}

{calibration}

## Quality on the reference set

These posts ship with Connote and are model-labelled. They are the same in every workspace.

{reference}

Higher is better for {higher}, and lower for the rest.
Connote's `docs/registry.md` defines each figure. One with too few posts is left out.

## Dev data

{corpora}

## Origin

{origin}
"""


def model_card(
    name: str,
    digest: str,
    origin: dict[str, str],
    figures: dict[str, float],
    corpora: dict[str, int],
) -> str:
    def listed(on_reference: bool) -> str:
        """A line for each gate, since tables would not fit in a version's description."""
        lines = defaultdict(list)
        for figure, value in figures.items():
            if figure.startswith(ON_REFERENCE) == on_reference:
                lines[gate_of(figure)].append(f"{figure.partition('.')[2]} {value:.3f}".strip())
        return (
            "\n".join(f"- `{gate}`: {', '.join(each)}" for gate, each in lines.items()) or "None."
        )

    return _CARD.format(
        name=name,
        digest=digest[:8],
        figures=listed(on_reference=False),
        calibration=_calibration(figures),
        reference=listed(on_reference=True),
        higher=", ".join(f"`{gate}`" for gate in HIGHER_IS_BETTER),
        corpora="; ".join(f"{corpus}: {count:,} posts" for corpus, count in corpora.items()),
        origin="\n".join(f"- `{tag}`: {value}" for tag, value in origin.items()),
    )


def _calibration(figures: dict[str, float]) -> str:
    gaps = [
        f"{value:.2f} for `{figure.partition('.')[2]}`"
        for figure, value in figures.items()
        if gate_of(figure) == "calibration_error"
    ]
    if not gaps:
        return "Calibration was not measured, as there are too few dev posts."
    return (
        f"The mean gap between a score and the observed rate was {' and '.join(gaps)}. "
        "The calibration of other outputs was not measured."
    )
