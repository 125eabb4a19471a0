"""Evaluate every MixGEN variant beside the controls."""

import json

from connote.core.paths import REPORTS, RUN_FILE
from connote.core.settings import read_settings
from connote.evaluation.mixgen.bertscore import BertScore
from connote.evaluation.mixgen.report import Material, write_report
from connote.evaluation.mixgen.systems import System, controls
from connote.models.mixgen.recipe import MODELS, NEAREST, RECIPE_FILE, Recipe, read_stored
from connote.training.mixgen import paths
from connote.training.mixgen.outputs import outputs_file, read_table
from connote.training.mixgen.posts import drawn, task_posts
from connote.training.mixgen.settings import VOTE, MixGenSettings, Variant


def run() -> None:
    settings = read_settings("mixgen", MixGenSettings)
    report, posts = settings.report, task_posts().join(read_table(paths.VERDICTS))
    systems = [
        _system(name, family, variant)
        for family, variants in settings.families.items()
        for name, variant in variants.items()
    ]
    if settings.vote:
        outputs = read_table(paths.VOTE_OUTPUTS / f"{VOTE}.parquet")
        systems.append(System(VOTE, "vote", outputs, protocol=(True, ())))
    material = Material(
        posts=posts,
        sample=drawn(posts[posts["main"] & (posts["split"] == "dev")], report.examples),
        systems=controls(read_table(paths.VOTE_OUTPUTS / f"{NEAREST}.parquet"), posts) + systems,
        bases={name: mixer.bases for name, mixer in settings.mixers.items()},
        classifiers=read_table(paths.EXPERT_LABELS),
        best=json.loads((paths.BEST / RUN_FILE).read_text())["name"],
        labelled=report.labelled,
    )
    bert = BertScore(report.bertscore_model, report.bertscore_layer)
    note = (
        f"BERTScore is from layer {report.bertscore_layer} of {report.bertscore_model}. "
        "It compares with the paper's only from layer 17 of roberta-large."
    )
    write_report(material, bert, note, REPORTS / "mixgen")


def _system(name: str, family: str, variant: Variant) -> System:
    """The stored recipe has the k that tuning chose."""
    recipe = read_stored(paths.PARTS / MODELS / name / "0" / RECIPE_FILE, Recipe)
    details = [variant.tag, *([f"k = {recipe.k}"] if recipe.k else [])]
    if recipe.bases:
        details += [f"{len(recipe.bases)} bases", "with post" if recipe.with_post else "no post"]
    outputs = read_table(outputs_file(name, variant.role))
    protocol = (variant.gated, tuple(sorted(variant.corpora or [])))
    return System(name, family, outputs, ", ".join(details), protocol)
