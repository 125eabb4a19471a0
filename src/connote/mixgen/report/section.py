"""MixGEN's section of the report."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import pandas as pd

from connote.metrics.classification import classification_metrics
from connote.metrics.sections import Figure, Section, Table
from connote.mixgen.report import challenges, plots
from connote.mixgen.report.bertscore import BertScore
from connote.mixgen.report.errors import error_counts
from connote.mixgen.report.scoring import Scores
from connote.mixgen.report.systems import CONTROL, System

_ABLATIONS = ("expert", "explicit", "implicit", "mixers")
_HEADLINES = ("bleu", "rouge_l", "bertscore", "invented", "missed", "rouge_l_stated")
_LABELS = ("offensive", "intent", "lewd", "group")
_EXAMPLES = 10
_COLUMNS_NOTE = (
    "Brackets hold 95% intervals over posts. Invented is a share of the posts without a statement, "
    "and missed of those with one. Stated: over the posts that have a statement. Spoken: over "
    "those of them on which the model spoke. Distinct: the share of its statements that differ. "
    "The fixed sentence and the nearest posts speak when the gate says so."
)


class Material(NamedTuple):
    posts: pd.DataFrame
    """Those of the main corpus have the gate's `chance` and `speaks`."""
    sample: pd.DataFrame
    """The dev posts to show and to label."""
    systems: Sequence[System]
    bases: dict[str, list[str]]
    """Of each mixer."""
    classifiers: pd.DataFrame
    best: str
    labelled: Path | None


def write_report(material: Material, bert: BertScore, note: str, folder: Path) -> None:
    posts, files = material.posts, folder / "files"
    files.mkdir(parents=True, exist_ok=True)
    judged = posts[(posts["split"] == "test") | (posts["main"] & (posts["split"] == "dev"))]
    scores = {
        f"{corpus} {split}": Scores(part, material.systems, bert)
        for (corpus, split), part in judged.groupby(["corpus", "split"], sort=False)
    }
    main = posts["corpus"][posts["main"]].iloc[0]
    dev = scores[f"{main} dev"]
    scores = dict(sorted(scores.items(), key=lambda item: item[0] != f"{main} test"))

    parts: list[Table | Figure] = []
    for name, each in scores.items():
        parts += _score_tables(name, each)
    plots.draw_gate(judged[judged["main"]], files / "gate.png")
    gate_note = "Each point of a line is one threshold. The dot is the one chosen on dev."
    parts.append(Figure(title="When to speak", note=gate_note, file="files/gate.png"))
    parts.append(_classifier_table(material, judged[judged["main"]]))
    parts += [*_analyses(material, dev, files), *_side_by_side(material, dev)]

    rows = [
        {"posts": name, "model": model, **figures}
        for name, each in scores.items()
        for model, figures in each.figures.items()
    ]
    pd.DataFrame(rows).to_csv(files / "scores.csv", index=False)
    metrics = {
        name.replace(" ", "_"): {key: round(own[key], 4) for key in _HEADLINES if key in own}
        for name, each in scores.items()
        if each is not dev and (own := each.figures.get(material.best))
    }
    note = f"The best on dev, and so in connote-full, is {material.best}. {note}"
    section = Section(title="What a post implies", note=note, parts=parts)
    section.save(folder, {"best": material.best, **metrics})


def _score_tables(name: str, scores: Scores) -> Iterator[Table]:
    yield Table.from_frame(f"{name}: {len(scores.posts):,} posts", scores.table(), _COLUMNS_NOTE)
    tables = {
        "does knowledge help?": (
            scores.gains_table(),
            "Against a BART with the same corpora and the same rule for abstaining. A mixer has "
            "also learnt from the held-out posts, and the vote draws on several models.",
        ),
        "one-sided Wilcoxon tests": (scores.wilcoxon_table(), "Not corrected for their number."),
    }
    for family in _ABLATIONS:
        if sum(system.family == family for system in scores.systems) > 1:
            tables[f"ablation of {family}"] = (scores.table(family), "")
    for title, (frame, note) in tables.items():
        if len(frame):
            yield Table.from_frame(f"{name}: {title}", frame, note)


def _classifier_table(material: Material, posts: pd.DataFrame) -> Table:
    predictions = {"classifiers": material.classifiers} | {
        system.name: system.runs(posts)[0]
        for system in material.systems
        if system.family == "gpt" and system.covers(posts)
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
    return Table.from_frame("The four labels", pd.DataFrame(rows), note)


def _analyses(material: Material, dev: Scores, files: Path) -> Iterator[Table | Figure]:
    counts = error_counts(dev.systems, dev.posts)
    note = "Counted by shared words, so a paraphrase of a reference is a wrong statement."
    yield Table.from_frame("Error types on dev", counts, note)
    plots.draw_errors(counts, files / "errors.png")
    yield Figure(title="Errors on dev", file="files/errors.png")

    firsts = {each.family: each for each in reversed(dev.systems) if each.family != CONTROL}
    challenges.write_sample(list(firsts.values())[::-1], material.sample, files / "challenges.csv")
    if material.labelled:
        yield Table.from_frame("Challenge types", challenges.summarise(material.labelled))
    else:
        legend = pd.DataFrame(challenges.CHALLENGES.items(), columns=["number", "challenge"])
        note = (
            f"Not labelled yet. Copy {files.as_posix()}/challenges.csv, put one of these numbers "
            "in each row, and name the copy in mixgen.report.labelled."
        )
        yield Table.from_frame("Challenge types", legend, note)


def _side_by_side(material: Material, dev: Scores) -> Iterator[Table]:
    """For the first mixer, the first posts on which its base models disagree."""
    systems, posts = {system.name: system for system in dev.systems}, material.sample
    for mixer in [name for name in material.bases if name in systems][:1]:
        names = [*material.bases[mixer], mixer]
        said = pd.DataFrame({name: systems[name].runs(posts)[0]["statement"] for name in names})
        shown = pd.DataFrame(
            {"post": posts["text"], "references": posts["statements"].map(" | ".join)}
        )
        order = (said[material.bases[mixer]].nunique(axis=1) == 1).argsort(kind="stable")
        note = "These posts are offensive. Each statement is a model's reading of one, not a fact."
        yield Table.from_frame("Side by side", shown.join(said).iloc[order[:_EXAMPLES]], note)
