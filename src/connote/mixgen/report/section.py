"""MixGEN's section of the report."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pandas as pd
from matplotlib.figure import Figure as Canvas

from connote.core.paths import REPORTS
from connote.core.settings import read_settings
from connote.metrics.classification import classification_metrics
from connote.metrics.sections import Figure, ReportTable, Section
from connote.mixgen.classifier import start_classifier
from connote.mixgen.config import EXPLAINER_FILE, ExplainerConfig, read_config, read_stored
from connote.mixgen.nearest import NearestIndex, NearestPosts, unit_vectors
from connote.mixgen.report import errors
from connote.mixgen.report.bertscore import BertScore
from connote.mixgen.report.published import beside_published
from connote.mixgen.report.scoring import BASELINES, CONTROL, ComparedSystem, SystemScores, controls
from connote.mixgen.settings import (
    GptVariant,
    MixerVariant,
    MixGenSettings,
    NearestSettings,
    VariantSettings,
)
from connote.mixgen.sources.base import BASES, NONE
from connote.mixgen.sources.expert import ExpertKnowledge
from connote.mixgen.training.experts import EXPERT_LABELS
from connote.mixgen.training.outputs import (
    BEST,
    PREDICTIONS,
    explained,
    model_folder,
    outputs_file,
    outputs_table,
    read_table,
)
from connote.mixgen.training.posts import drawn, task_posts, with_statements
from connote.networks.devices import mixed_precision, torch_device

_HEADLINES = ("bleu", "rouge_l", "bertscore", "invented", "missed", "rouge_l_stated")
_LABELS = ("offensive", "intent", "lewd", "group")
_EXAMPLES = 10
_COLUMNS_NOTE = (
    "Brackets hold 95% intervals over posts. Invented is a share of the posts without a statement, "
    "and missed of those with one. Stated: over the posts that have a statement. Explained: "
    "over those of them that the model explained. Distinct: the share of its statements that "
    "differ. The fixed sentence and the nearest posts abstain when the classifier does."
)


class MixGenResults(NamedTuple):
    posts: pd.DataFrame
    """Those of the main corpus have the abstention classifier's `probability` and `explains`."""
    sample: pd.DataFrame
    """The dev posts to show and to label."""
    systems: Sequence[ComparedSystem]
    bases: dict[str, list[str]]
    """Of each mixer."""
    classifiers: dict[str, pd.DataFrame]
    """The experts' labels, if there are experts."""
    best: str
    labelled: Path | None


def report_mixgen() -> None:
    """Evaluate every MixGEN variant beside the controls."""
    settings = read_settings("mixgen", MixGenSettings)
    report, variants = settings.report, settings.variants
    posts = task_posts().join(read_table(PREDICTIONS))
    experts = ExpertKnowledge.name in settings.knowledge
    systems = [_system(name, variant) for name, variant in variants.items()]
    sources = [system.source for system in systems]
    systems.sort(key=lambda system: sources.index(system.source))
    results = MixGenResults(
        posts=posts,
        sample=drawn(posts[posts["main"] & (posts["split"] == "dev")], report.examples),
        systems=controls(_nearest_outputs(posts, settings.nearest), posts) + systems,
        bases={
            name: each.bases for name, each in variants.items() if isinstance(each, MixerVariant)
        },
        classifiers={"classifiers": read_table(EXPERT_LABELS)} if experts else {},
        best=read_stored(BEST / EXPLAINER_FILE, ExplainerConfig).generator,
        labelled=report.labelled,
    )
    bert = BertScore(report.bertscore_model, report.bertscore_layer)
    note = (
        f"BERTScore is from layer {report.bertscore_layer} of {report.bertscore_model}. "
        "It compares with the paper's only from layer 17 of roberta-large."
    )
    _write_section(results, bert, note, REPORTS / "mixgen")


def _system(name: str, variant: VariantSettings) -> ComparedSystem:
    """The stored config has the k that tuning chose."""
    config = read_config(model_folder(name))
    details = [variant.tag, *([f"k = {config.k}"] if config.k else [])]
    if config.bases:
        details += [f"{len(config.bases)} bases", "with post" if config.with_post else "no post"]
    kind = "gpt" if isinstance(variant, GptVariant) else variant.kind
    source = {NONE: kind, BASES: "mixers"}.get(variant.knowledge, variant.knowledge)
    outputs = read_table(outputs_file(name, variant.role))
    protocol = (variant.abstention, tuple(sorted(variant.corpora or [])))
    return ComparedSystem(name, source, outputs, ", ".join(details), protocol, variant.tag)


def _nearest_outputs(posts: pd.DataFrame, settings: NearestSettings) -> pd.DataFrame:
    is_unseen, device = posts["split"].isin(["dev", "test"]), torch_device()
    known, unseen = with_statements(posts[~is_unseen]), posts[is_unseen]
    asked = unseen["text"][explained(unseen)]
    index = NearestIndex(
        neighbours=settings.neighbours,
        temperature=settings.temperature,
        answers=known["answers"].tolist(),
    )
    encoder = start_classifier(settings.backbone, 1, settings.max_tokens).to(device).eval()
    with mixed_precision(device):
        nearest = NearestPosts(encoder, unit_vectors(encoder, known["text"].tolist()), index)
        generated = dict(zip(asked.index, nearest.generate(asked.tolist()), strict=True))
    return outputs_table(unseen.index, generated).set_index("id")


def _write_section(results: MixGenResults, bert: BertScore, note: str, folder: Path) -> None:
    posts, files = results.posts, folder / "files"
    files.mkdir(parents=True, exist_ok=True)
    judged = posts[(posts["split"] == "test") | (posts["main"] & (posts["split"] == "dev"))]
    scores = {
        f"{corpus} {split}": SystemScores(part, results.systems, bert)
        for (corpus, split), part in judged.groupby(["corpus", "split"], sort=False)
    }
    main = posts["corpus"][posts["main"]].iloc[0]
    dev = scores[f"{main} dev"]
    scores = dict(sorted(scores.items(), key=lambda item: item[0] != f"{main} test"))

    parts: list[ReportTable | Figure] = []
    for name, each in scores.items():
        parts += _score_tables(name, each)
    parts += beside_published(scores, results.systems)
    _draw_abstention(judged[judged["main"]], files / "abstention.png")
    line_note = "Each point of a line is one threshold. The dot is the one chosen on dev."
    parts.append(Figure(title="When to abstain", note=line_note, file="files/abstention.png"))
    parts += _classifier_table(results, judged[judged["main"]])
    parts += [*_analyses(results, dev, files), *_side_by_side(results, dev)]

    rows = [
        {"posts": name, "model": model, **figures}
        for name, each in scores.items()
        for model, figures in each.figures.items()
    ]
    pd.DataFrame(rows).to_csv(files / "scores.csv", index=False)
    metrics = {
        name.replace(" ", "_"): {key: round(own[key], 4) for key in _HEADLINES if key in own}
        for name, each in scores.items()
        if each is not dev and (own := each.figures.get(results.best))
    }
    best = dev.figures[results.best]
    summary = (
        f"For wording what a post implies, connote-full carries {results.best}: of the variants it "
        f"has the highest mean of BLEU and ROUGE-L on dev, {best['bleu']:.3f} and "
        f"{best['rouge_l']:.3f}."
    )
    section = Section(title="What a post implies", summary=[summary], note=note, parts=parts)
    section.save(folder, {"best": results.best, **metrics})


def _score_tables(name: str, scores: SystemScores) -> Iterator[ReportTable]:
    yield ReportTable.from_frame(
        f"{name}: {len(scores.posts):,} posts", scores.table(), _COLUMNS_NOTE
    )
    tables = {
        "does knowledge help?": (
            scores.gains_table(),
            "Against a BART with the same corpora and the same rule for abstaining. A mixer has "
            "also learnt from the held-out posts.",
        ),
        "one-sided Wilcoxon tests": (scores.wilcoxon_table(), "Not corrected for their number."),
    }
    for source, count in Counter(system.source for system in scores.systems).items():
        if count > 1 and source not in (CONTROL, *BASELINES):
            tables[f"ablation of {source}"] = (scores.table(source), "")
    for title, (frame, note) in tables.items():
        if len(frame):
            yield ReportTable.from_frame(f"{name}: {title}", frame, note)


def _classifier_table(results: MixGenResults, posts: pd.DataFrame) -> Iterator[ReportTable]:
    predictions = results.classifiers | {
        system.name: system.runs(posts)[0]
        for system in results.systems
        if system.source == "gpt" and system.covers(posts)
    }
    rows = [
        {"model": name, "split": split}
        | {
            label: classification_metrics(part[label], said[label][part.index]).get("f1")
            for label in _LABELS
            if label in said
        }
        for name, said in predictions.items()
        for split, part in posts.groupby("split")
    ]
    note = "F1 of the positive class. A missing group rating counts as no."
    if rows:
        yield ReportTable.from_frame("The four labels", pd.DataFrame(rows), note)


def _analyses(
    results: MixGenResults, dev: SystemScores, files: Path
) -> Iterator[ReportTable | Figure]:
    counts = errors.error_counts(dev.systems, dev.posts)
    note = "Counted by shared words, so a paraphrase of a reference is a wrong statement."
    yield ReportTable.from_frame("Error types on dev", counts, note)
    errors.draw_errors(counts, files / "errors.png")
    yield Figure(title="Errors on dev", file="files/errors.png")

    firsts = {each.source: each for each in reversed(dev.systems) if each.source != CONTROL}
    errors.write_sample(list(firsts.values())[::-1], results.sample, files / "challenges.csv")
    if results.labelled:
        yield ReportTable.from_frame("Challenge types", errors.summarise(results.labelled))
    else:
        legend = pd.DataFrame(errors.CHALLENGES.items(), columns=["number", "challenge"])
        note = (
            f"Not labelled yet. Copy {files.as_posix()}/challenges.csv, put one of these numbers "
            "in each row, and name the copy in mixgen.report.labelled."
        )
        yield ReportTable.from_frame("Challenge types", legend, note)


def _side_by_side(results: MixGenResults, dev: SystemScores) -> Iterator[ReportTable]:
    """For the first mixer, the first posts on which its base models disagree."""
    systems, posts = {system.name: system for system in dev.systems}, results.sample
    for mixer in [name for name in results.bases if name in systems][:1]:
        names = [*results.bases[mixer], mixer]
        said = pd.DataFrame({name: systems[name].runs(posts)[0]["statement"] for name in names})
        shown = pd.DataFrame(
            {"post": posts["text"], "references": posts["statements"].map(" | ".join)}
        )
        order = (said[results.bases[mixer]].nunique(axis=1) == 1).argsort(kind="stable")
        note = "These posts are offensive. Each statement is a model's reading of one, not a fact."
        yield ReportTable.from_frame("Side by side", shown.join(said).iloc[order[:_EXAMPLES]], note)


def _draw_abstention(posts: pd.DataFrame, file: Path) -> None:
    """Each post has its `split`, whether it is `stated`, and the classifier's predictions."""
    canvas = Canvas(figsize=(5, 4), layout="constrained")
    axes = canvas.subplots()
    for split, part in posts.groupby("split"):
        stated = part.sort_values("probability", ascending=False)["stated"].to_numpy()
        invented = np.cumsum([0, *~stated]) / max(np.sum(~stated), 1)
        missed = 1 - np.cumsum([0, *stated]) / max(np.sum(stated), 1)
        (line,) = axes.plot(invented, missed, label=split)
        chosen = int(part["explains"].sum())
        axes.plot(invented[chosen], missed[chosen], "o", color=line.get_color())
    axes.set(xlabel="invented", ylabel="missed", xlim=(-0.01, 0.6), ylim=(-0.01, 0.6))
    axes.grid(alpha=0.3)
    axes.legend(frameon=False)
    canvas.savefig(file, dpi=110)
