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
from connote.mixgen.config import (
    EXPERT_LABELS,
    EXPLAINER_FILE,
    ExplainerConfig,
    read_config,
    read_stored,
)
from connote.mixgen.nearest import NearestIndex, NearestPosts, unit_vectors
from connote.mixgen.report import errors
from connote.mixgen.report.bertscore import BertScore
from connote.mixgen.report.published import beside_published
from connote.mixgen.report.scoring import (
    BASELINES,
    CONTROL,
    PAPER_METRICS,
    ComparedSystem,
    SystemScores,
    controls,
)
from connote.mixgen.settings import (
    GptVariant,
    MixerVariant,
    MixGenSettings,
    NearestSettings,
    VariantSettings,
)
from connote.mixgen.sources.base import BASES, NONE
from connote.mixgen.sources.expert import ExpertKnowledge
from connote.mixgen.training.experts import EXPERT_PREDICTIONS
from connote.mixgen.training.outputs import (
    BEST,
    READINGS,
    model_folder,
    outputs_file,
    outputs_table,
    read_table,
    with_abstentions,
)
from connote.mixgen.training.posts import drawn, task_posts, with_statements
from connote.networks.devices import mixed_precision, torch_device

_HEADLINES = (*PAPER_METRICS, "invented", "missed", "bleu_stated", "rouge_l_stated", "right_claim")
_EXAMPLES = 10
_RANKS = (1, 3, 5, 10)
_COLUMNS_NOTE = (
    "Brackets hold 95% intervals over posts. Invented is a share of the posts without a statement, "
    "and missed of those with one. Stated: over the posts that have a statement. Explained: "
    "over those of them that the model explained. Right claim: the share of those statements that "
    "map to the same entry of the stereotype graph as a reference, where one maps to any. "
    "Distinct: the share of its statements that differ. The fixed sentence and the nearest posts "
    "abstain when the scorer does."
)


class MixGenResults(NamedTuple):
    posts: pd.DataFrame
    """With the columns of the scorer's readings."""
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
    posts = task_posts().join(read_table(READINGS))
    experts = ExpertKnowledge.name in settings.knowledge
    systems = [_system(name, variant) for name, variant in variants.items()]
    sources = [system.source for system in systems]
    systems.sort(key=lambda system: sources.index(system.source))  # each source's together
    results = MixGenResults(
        posts=posts,
        sample=drawn(posts[posts["main"] & (posts["split"] == "dev")], report.examples),
        systems=controls(_nearest_outputs(posts, settings.nearest), posts) + systems,
        bases={
            name: each.bases for name, each in variants.items() if isinstance(each, MixerVariant)
        },
        classifiers={"classifiers": read_table(EXPERT_PREDICTIONS)} if experts else {},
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
    outputs = with_abstentions(read_table(outputs_file(name, variant.role)), variant.abstention)
    protocol = (variant.abstention, tuple(sorted(variant.corpora or [])))
    held_out = variant.with_held_out or bool(config.bases)
    return ComparedSystem(
        name, source, outputs, ", ".join(details), protocol, variant.tag, held_out
    )


def _nearest_outputs(posts: pd.DataFrame, settings: NearestSettings) -> pd.DataFrame:
    is_unseen, device = posts["split"].isin(["dev", "test"]), torch_device()
    known, unseen = with_statements(posts[~is_unseen]), posts[is_unseen]
    asked = unseen["text"][unseen["explains"]]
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
    line_note = "Each point of a line is one threshold. The dot is the scorer's own, of a half."
    parts.append(Figure(title="When to abstain", note=line_note, file="files/abstention.png"))
    parts += _ranking_table(posts[posts["main"]])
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
    chosen = {"best": results.best}
    if informed := dev.best_with_knowledge():
        chosen["best_with_knowledge"] = informed.name
        first, its_scores = next(iter(scores.items()))
        summary += _finding(its_scores, first, informed)
    section = Section(title="What a post implies", summary=[summary], note=note, parts=parts)
    section.save(folder, {**chosen, **metrics})


def _score_tables(name: str, scores: SystemScores) -> Iterator[ReportTable]:
    note = f"{len(scores.posts):,} posts. {_COLUMNS_NOTE}"
    yield ReportTable.from_frame(f"{name}: scores", scores.table(), note)
    tables = {
        "does knowledge help?": (
            scores.gains_table(),
            "Against a BART with the same corpora and the same rule for abstaining. A mixer has "
            "also learnt from the held-out posts, so it meets a BART that has, if there is one.",
        ),
        "on the posts that have a statement": (
            scores.stated_table(),
            "Against the same BART. A missed post scores 0, but is left out of the right claims. "
            "p is from a one-sided Wilcoxon test, and is not corrected for the number of tests.",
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
            for label in EXPERT_LABELS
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

    one_of_each: dict[str, ComparedSystem] = {}
    for system in dev.systems:
        if system.source != CONTROL:
            one_of_each.setdefault(system.source, system)
    sample = errors.challenge_sample(list(one_of_each.values()), results.sample)
    errors.write_sample(sample, files / "challenges.csv")
    counts = errors.summarise(
        errors.read_labelled(results.labelled) if results.labelled else sample
    )
    note = f"From {results.labelled}." if results.labelled else "Model-labelled."
    if counts[errors.NOT_LABELLED].any():
        legend = ", ".join(f"{number} ({name})" for number, name in errors.CHALLENGES.items())
        note += (
            f" To label the rest, copy {files.as_posix()}/challenges.csv, name the copy in "
            f"mixgen.report.labelled, and put one of these numbers in each row: {legend}."
        )
    yield ReportTable.from_frame("Challenge types", counts, note)


def _ranking_table(posts: pd.DataFrame) -> Iterator[ReportTable]:
    learnt = ~posts["split"].isin(["dev", "test"])
    ranks = {
        "training, as the scorer ranks them": posts["rank"][learnt],
        "training, as BART reads them": posts["given_rank"][learnt],
        **{split: posts["rank"][posts["split"] == split] for split in ("dev", "test")},
    }
    rows = [
        {"posts": name, "number": each.count()}
        | {f"in the first {k}": (each.dropna() <= k).mean() for k in _RANKS}
        for name, each in ranks.items()
        if each.count()
    ]
    note = (
        "How often an entry that a post's statements map to is among the scorer's likeliest. It "
        "has learnt the training posts, so their true entries are lowered to rank as on dev."
    )
    if rows:
        yield ReportTable.from_frame("What explicit-stereotypes reads", pd.DataFrame(rows), note)


def _finding(scores: SystemScores, name: str, informed: ComparedSystem) -> str:
    if not (gain := scores.stated_gain(informed, "bleu")):
        return ""
    return (
        f" Of the variants with knowledge, {informed.name} is the best on dev. On the "
        f"{gain.posts:,} posts of {name} that have a statement, its BLEU is {gain.ours:.3f} and "
        f"that of {gain.against} {gain.theirs:.3f}: a gain of {gain.interval.text()}, with a "
        f"p-value of {gain.p_value:.2g}."
    )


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
    """Each post has its `split`, whether it is `stated`, and the scorer's predictions."""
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
