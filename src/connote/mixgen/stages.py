"""The stages of the MixGEN paper."""

import json

from connote.core.paths import DATA, REPORTS, RUN_FILE
from connote.core.settings import read_settings
from connote.mixgen.conceptnet.dumps import find_dumps
from connote.mixgen.conceptnet.graph import write_graph
from connote.mixgen.recipe import CONCEPTNET, MODELS, NEAREST, RECIPE_FILE, Recipe, read_stored
from connote.mixgen.report.bertscore import BertScore
from connote.mixgen.report.section import Material, write_report
from connote.mixgen.report.systems import System, controls
from connote.mixgen.settings import (
    VOTE,
    Bart,
    CompletionSettings,
    Expert,
    ExpertSettings,
    Explicit,
    GateSettings,
    Gpt,
    Implicit,
    Mixer,
    MixGenSettings,
    StartSettings,
    TripleSettings,
    Variant,
)
from connote.mixgen.training import paths
from connote.mixgen.training.best import choose_best
from connote.mixgen.training.completions import gather_completions
from connote.mixgen.training.experts import fit_experts
from connote.mixgen.training.families import (
    ExpertTrainer,
    ExplicitTrainer,
    ImplicitTrainer,
    MixerTrainer,
)
from connote.mixgen.training.gate import fit_gate
from connote.mixgen.training.gpt import GptTrainer
from connote.mixgen.training.outputs import outputs_file, read_table
from connote.mixgen.training.paths import KNOWLEDGE, PARTS
from connote.mixgen.training.posts import drawn, task_posts
from connote.mixgen.training.start import fit_start
from connote.mixgen.training.triples import find_triples
from connote.mixgen.training.variants import Trainer


def mixgen_bart(name: str) -> None:
    """Train the BART baseline, or a BART that looks up its own knowledge."""
    Trainer(name, read_settings(f"mixgen.bart.{name}", Bart)).run()


def mixgen_best() -> None:
    """Choose the explainer of connote-full."""
    choose_best(read_settings("mixgen", MixGenSettings))


def mixgen_classifiers() -> None:
    """Fit MixGEN's classifiers, and store their attentions."""
    fit_experts(read_settings("mixgen.experts", ExpertSettings))


def mixgen_completions() -> None:
    """Predict each training post's group, and have GPT complete prompts about it."""
    settings = read_settings("mixgen.completions", CompletionSettings)
    gather_completions(settings, read_settings("mixgen.start.post_tokens", int))


def mixgen_dumps(graph: str) -> None:
    """Say what to do if ConceptNet is absent. DVC would only name a missing folder."""
    names = [file.name for file in find_dumps(DATA / graph) if file]
    KNOWLEDGE.mkdir(parents=True, exist_ok=True)
    (KNOWLEDGE / f"{graph}.txt").write_text("\n".join(names))


def mixgen_expert(name: str) -> None:
    """Train a model with expert knowledge."""
    ExpertTrainer(name, read_settings(f"mixgen.expert.{name}", Expert)).run()


def mixgen_explicit(name: str) -> None:
    """Train a model with explicit knowledge."""
    ExplicitTrainer(name, read_settings(f"mixgen.explicit.{name}", Explicit)).run()


def mixgen_gate() -> None:
    """Fit the gate that decides when an explainer speaks."""
    fit_gate(read_settings("mixgen.gate", GateSettings))


def mixgen_gpt(name: str) -> None:
    """Train a GPT baseline."""
    GptTrainer(name, read_settings(f"mixgen.gpt.{name}", Gpt)).run()


def mixgen_graph(graph: str) -> None:
    """Stream ConceptNet and Numberbatch into a snapshot."""
    write_graph(*find_dumps(DATA / graph), PARTS / CONCEPTNET)


def mixgen_implicit(name: str) -> None:
    """Train a model with implicit knowledge."""
    ImplicitTrainer(name, read_settings(f"mixgen.implicit.{name}", Implicit)).run()


def mixgen_mixer(name: str) -> None:
    """Train a mixer on what its base models wrote."""
    MixerTrainer(name, read_settings(f"mixgen.mixers.{name}", Mixer)).run()


def mixgen_report() -> None:
    """Evaluate every MixGEN variant beside the controls."""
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


def mixgen_start() -> None:
    """Make the BART that all variants start from."""
    fit_start(read_settings("mixgen.start", StartSettings))


def mixgen_triples(graph: str) -> None:
    """Store each post's ConceptNet triples."""
    find_triples(read_settings("mixgen.triples", TripleSettings))
