"""The stages from trained models to a Bento: bundle, evaluate, promote and package."""

import shutil
from pathlib import Path

import mlflow
import pandas as pd

from connote.analysis.analyzer import Analyzer
from connote.analysis.locate import bundle_of
from connote.analysis.policy import Policy
from connote.core.bundle import (
    EXPLAINER,
    HYBRID,
    MULTILINGUAL,
    SCORER,
    BundleName,
    model_folders,
    read_manifest,
    write_bundle,
)
from connote.core.errors import ModelError
from connote.core.paths import (
    BUNDLES,
    COMPACT_MODEL,
    DETOXIFY_SCORES,
    GRAPH,
    MULTILINGUAL_MODEL,
    PARAMS,
    REPORTS,
    SCORER_MODEL,
)
from connote.core.settings import read_settings
from connote.corpora.posts import read_posts
from connote.corpora.rated import SYNTHETIC, is_own
from connote.groups.files import BEST as BEST_HYBRID
from connote.metrics.sections import ReportTable, Section
from connote.mixgen.training.outputs import BEST as BEST_EXPLAINER
from connote.registry.bento import build_bento
from connote.registry.catalogue import champion_of
from connote.registry.gates import CHECK_COLUMNS, RegistrySettings
from connote.registry.promotion import Outcome, promote
from connote.registry.quality import predict_posts
from connote.registry.state import CHAMPIONS, in_experiment, leave_receipt
from connote.scorer.behaviour import check_behaviour
from connote.scorer.config import CONFIG, ScorerConfig
from connote.scorer.grading import explanation_table, is_graded
from connote.scorer.languages import is_measured, language_table
from connote.scorer.learnt import is_new
from connote.scorer.report import report_bundle
from connote.training.tracking import log_corpora, provenance, tracked_run


def bundle_compact() -> None:
    """connote-compact: the compact model and its graph."""
    _write("connote-compact", {SCORER: COMPACT_MODEL})


def bundle_full() -> None:
    """connote-full: the scorer, and the hybrid and explainer that are best on dev."""
    _write("connote-full", {SCORER: SCORER_MODEL, HYBRID: BEST_HYBRID, EXPLAINER: BEST_EXPLAINER})


def _write(name: BundleName, parts: dict[str, Path]) -> None:
    """The multilingual model joins them if there is one, and it reads a further language."""
    scorer = ScorerConfig.load(parts[SCORER])
    further: tuple[str, ...] = ()
    if (MULTILINGUAL_MODEL / CONFIG).exists():
        read = ScorerConfig.load(MULTILINGUAL_MODEL).languages
        further = tuple(each for each in read if each not in scorer.languages)
    parts |= {MULTILINGUAL: MULTILINGUAL_MODEL} if further else {}
    folder = BUNDLES / name.removeprefix("connote-")
    write_bundle(
        folder, name, GRAPH, parts, provenance(), scorer.languages + further, scorer.labels
    )


def evaluate_bundle(bundle: str) -> None:
    """Measure a bundle on the test posts, and its behaviour and explanations on dev posts."""
    analyzer = Analyzer.load(BUNDLES / bundle, policy=Policy())
    posts = read_posts(languages=analyzer.languages).set_index("id")
    train, posts = posts[posts.split == "train"], posts[posts.split != "train"]
    posts = posts[is_new(posts.text, *model_folders(BUNDLES / bundle))]
    posts, foreign = posts[posts.language == "en"], posts[posts.language != "en"]
    foreign = foreign[is_measured(foreign)]
    languages = language_table(foreign, predict_posts(analyzer, foreign), train)
    dev = posts.split == "dev"
    behaviour = check_behaviour(analyzer.analyze, posts[dev & ~is_own(posts)])
    posts = posts[
        (posts.split == "test") | (dev & ((posts.corpus == SYNTHETIC) | is_graded(posts)))
    ]
    predicted = predict_posts(analyzer, posts)
    detoxify = pd.DataFrame(columns=["offensive", "hateful"])
    if DETOXIFY_SCORES.exists():  # a workspace that only fine-tunes has none
        detoxify = pd.read_parquet(DETOXIFY_SCORES)
    posts = posts.loc[predicted.index]
    folder = REPORTS / "bundles" / bundle
    graded = explanation_table(posts, predicted.explanation, analyzer.snapshot)
    posts = posts[(posts.split == "test") | (posts.corpus == SYNTHETIC)]
    predicted = predicted.loc[posts.index]
    metrics = report_bundle(
        analyzer.name, posts, predicted, detoxify, behaviour, graded, languages, folder
    )
    with tracked_run(f"evaluate-{bundle}", read_manifest(BUNDLES / bundle)):
        log_corpora(posts)
        mlflow.log_metrics(metrics)


# By now the lock holds the parameters and hashes of every stage that made the bundle.
_SOURCES = (PARAMS, Path("dvc.lock"))


def promote_bundle(item: str) -> None:
    """Register a bundle, put it through the gates, and lay out whichever is then champion."""
    candidate = BUNDLES / item
    manifest = read_manifest(candidate)
    if in_experiment():
        message = (
            f"An experiment leaves {manifest.name} alone. `dvc repro` puts its bundle forward."
        )
        outcome = Outcome(False, message)
    else:
        settings = read_settings("registry", RegistrySettings)
        sources = [source for source in _SOURCES if source.exists()]
        outcome = promote(candidate, settings, action="pipeline", sources=sources)
    print(outcome)
    _gates_section(manifest.name, outcome).write(REPORTS / "gates" / item)

    champion = champion_of(manifest.name)
    if not champion and not in_experiment():
        raise ModelError(f"the gates refused {manifest.name}, and it has no champion to go on with")
    bundle = bundle_of(champion) if champion else candidate
    left = {"candidate": manifest.digest, "champion": read_manifest(bundle).digest}
    shutil.rmtree(CHAMPIONS / manifest.name, ignore_errors=True)
    shutil.copytree(bundle, CHAMPIONS / manifest.name, copy_function=shutil.copyfile)
    leave_receipt(manifest.name, "registry", **({} if in_experiment() else left))


def _gates_section(name: str, outcome: Outcome) -> Section:
    table = pd.DataFrame([check.cells() for check in outcome.checks], columns=CHECK_COLUMNS)
    title = f"Gates of {name}"
    note = "On dev posts, and on the model-labelled reference set that ships with Connote."
    parts = [ReportTable.from_frame(title, table, note)] * bool(len(table))
    return Section(title=name, summary=outcome.message.splitlines()[:1], parts=[*parts])


def package_champion() -> None:
    """Build the Bento of the champion that `registry.package` names."""
    if in_experiment():
        print("An experiment builds no Bento.")
        leave_receipt("bento", "bento")
        return
    name = read_settings("registry", RegistrySettings).package
    tag = build_bento(CHAMPIONS / name)
    print(f"The champion of {name} is in the Bento {tag}.")
    leave_receipt("bento", "bento", bento=tag)
