"""The report's section on target groups."""

import json
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any

import pandas as pd
from matplotlib.figure import Figure as Canvas

from connote.core.labels import FLAG_THRESHOLD
from connote.core.paths import REPORTS
from connote.core.settings import read_settings
from connote.corpora.posts import read_english_posts
from connote.groups import files
from connote.groups.report import comparison, coverage, errors
from connote.groups.report.comparison import TITLES, TRANSFER_METRICS
from connote.groups.settings import SCORER_CANDIDATE, WITH_ENCODER, HybridVariant, ProtocolSettings
from connote.metrics.sections import Figure, ReportTable, Section
from connote.tables.writer import write_table

# Which of these exist depends on the data, so DVC tracks their folder.
_FOLDS, _TRANSFER, _ERRORS = "files/folds.png", "files/transfer.png", "files/errors.csv"
_ERROR_COLUMNS = ["corpus", "id", "text", "label", "probability", "entities", "category"]
_OURS, _CHOSEN, _PUBLISHED = "#8fb4d9", "#2166ac", "#d6604d"


def report_groups() -> None:
    """The target-group figures, beside the paper's."""
    resamples = read_settings("groups.resamples", int)
    seed = read_settings("groups.protocol", ProtocolSettings).seed
    variants = read_settings("groups.hybrids.variants", dict[str, HybridVariant])
    GroupsReport(read_english_posts(), REPORTS / "groups", resamples, seed).write(variants)


class GroupsReport:
    def __init__(self, posts: pd.DataFrame, folder: Path, resamples: int, seed: int) -> None:
        self._posts, self._folder, self._resamples, self._seed = posts, folder, resamples, seed
        self._parts: list[ReportTable | Figure] = []
        self._metrics: dict[str, Any] = {}
        self._summary: list[str] = []
        self._notes: list[str] = []
        self._left_out: list[str] = []

    def write(self, variants: Collection[str]) -> None:
        """`variants` are the hybrids that `params.yaml` asks for."""
        (self._folder / _ERRORS).parent.mkdir(parents=True, exist_ok=True)
        stored = [pd.read_parquet(f / files.PREDICTIONS) for f in (files.HYBRIDS, files.BASELINES)]
        if tables := [table for table in stored if len(table)]:
            self._paper_task(pd.concat(tables), variants)
        else:
            self._left_out.append("the paper's comparison (it needs Measuring Hate Speech)")
        self._seven_groups()
        self._evidence()
        if self._left_out:
            self._notes.append(f"Left out: {'; '.join(self._left_out)}.")
        section = Section(
            title="Target groups",
            summary=self._summary,
            note=" ".join(self._notes),
            parts=self._parts,
        )
        section.save(self._folder, self._metrics)

    def _table(self, title: str, frame: pd.DataFrame, note: str = "") -> None:
        self._parts.append(ReportTable.from_frame(title, frame, note))

    def _paper_task(self, predictions: pd.DataFrame, variants: Collection[str]) -> None:
        trained = set(predictions["variant"])
        if missing := [name for name in variants if name not in trained]:
            self._left_out.append(f"{', '.join(missing)} (no GSSO or other graph for the paper)")
        if "toxic-debias" not in trained:
            self._left_out.append("toxic-debias (no word list)")
        source = "a part of the training posts that no fold scores, as there is no Jigsaw sample"
        if (self._posts["corpus"] == files.WEIGHTS_CORPUS).any():
            source = "the Jigsaw sample"
        self._notes.append(
            "The task of Reyero Lobo et al. (2023): is a post about gender or sexuality? "
            f"A mention is not hate. Entity weights were fitted on {source}."
        )
        final = predictions[predictions["fold"] == files.NO_FOLD]
        dev = comparison.dev_figures(final[final["split"] == "dev"])
        hybrids = [name for name in variants if not name.startswith("control")]
        best = self._metrics["best_hybrid"] = comparison.best_hybrid(dev, hybrids)
        if best:
            self._summary.append(
                f"For the paper's task, gender or sexuality, the best hybrid is {best}: of the "
                f"hybrids it has the highest ROC AUC on dev, {dev['roc_auc'][best]:.3f}."
            )
        self._table(
            "Choosing on dev",
            dev.rename(columns=TITLES | {"threshold": "Best threshold"}).reset_index(names="Model"),
            f"The best hybrid by ROC AUC is {best}." if best else "",
        )
        self._folds(predictions[predictions["fold"] != files.NO_FOLD], best)
        test = final[(final["split"] == "test") & final["corpus"].isin(files.TRANSFER_CORPORA)]
        self._transfer(test, dev["threshold"], best)
        self._errors(test[test["variant"] == errors.VARIANT])

    def _folds(self, folded: pd.DataFrame, best: str | None) -> None:
        if folded.empty:
            self._left_out.append("cross-validation (groups.protocol.folds is 0)")
            return
        figures = comparison.fold_figures(folded)
        panels = {TITLES[metric]: part for metric, part in figures.groupby("metric", sort=False)}
        _draw_panels(panels, 3, best, self._folder / _FOLDS)
        title = "Cross-validation (the paper's Figure 3)"
        note = f"Mean and standard deviation over {folded['fold'].nunique()} folds."
        self._parts.append(Figure(title=title, note=note, file=_FOLDS))
        table = comparison.side_by_side(figures).reset_index()
        self._table("Cross-validation", table, f"{note} Published means are in round brackets.")

    def _transfer(self, test: pd.DataFrame, thresholds: pd.Series, best: str | None) -> None:
        panels, paired = {}, []
        for corpus in files.TRANSFER_CORPORA:
            part, name = test[test["corpus"] == corpus], TITLES[corpus]
            if part.empty:
                self._left_out.append(f"{name} (not in the data)")
                continue
            figures = comparison.transfer_figures(part, corpus, self._resamples)
            table = comparison.side_by_side(figures)
            table["F1 at dev's threshold"] = comparison.f1_at_thresholds(part, thresholds)
            self._table(
                f"Transfer to {name} (the paper's Table 3)",
                table.reset_index(),
                f"{part['id'].nunique():,} posts, "
                f"{(part['label'] >= FLAG_THRESHOLD).mean():.1%} positive. "
                "Square brackets hold 95% bootstrap intervals, round ones the published figures.",
            )
            for metric, rows in figures.groupby("metric", sort=False):
                panels[f"{name}: {TITLES[metric]}"] = rows
            for row in (
                figures[figures["variant"].isin([best, "roberta"])]
                .dropna(subset="value")
                .itertuples()
            ):
                if row.metric.endswith("auc"):
                    model = "best_hybrid" if row.variant == best else row.variant
                    self._metrics[f"{corpus}_{model}_{row.metric}"] = round(row.value, 4)
            paired += self._paired(part, corpus, best)
        if panels:
            _draw_panels(panels, len(TRANSFER_METRICS), best, self._folder / _TRANSFER)
            note = "Lines are 95% bootstrap intervals. The dark bar is the hybrid chosen on dev."
            self._parts.append(Figure(title="Transfer", note=note, file=_TRANSFER))
        if paired:
            note = "Ours minus theirs, on the same posts, with paired bootstrap intervals."
            self._table("Against the authors' own predictions", pd.DataFrame(paired), note)
        else:
            self._left_out.append("paired tests (no published predictions for these posts)")

    def _paired(self, test: pd.DataFrame, corpus: str, best: str | None) -> list[dict[str, object]]:
        file = files.PUBLISHED / f"{corpus}.csv"
        if not file.exists():
            return []
        theirs = pd.read_csv(file, dtype={"id": str})
        rows = comparison.paired_tests(test, theirs, best, self._resamples)
        return [{"Corpus": TITLES[corpus], **row} for row in rows]

    def _errors(self, test: pd.DataFrame) -> None:
        if test.empty:
            self._left_out.append(f"the error sample and audit (no {errors.VARIANT} or test set)")
            return
        analysis = errors.ErrorAudit(test.merge(self._posts[["id", "text"]]), self._seed)
        rows = ([*row, ""] for row in analysis.errors[_ERROR_COLUMNS].to_numpy().tolist())
        write_table(self._folder / _ERRORS, [*_ERROR_COLUMNS, "your_category"], rows)
        self._table(
            f"Errors of {errors.VARIANT} (the paper's Table 4)",
            analysis.categories(),
            "Sorted by rules, where the paper's were sorted by hand. A star marks a case to "
            "review, not a proven wrong label. "
            f"{(self._folder / _ERRORS).as_posix()} lists the posts.",
        )
        note = "The entities before the elbow of each sample's weights, unedited."
        self._table("Audit (the paper's Table 5)", analysis.audit(), note)

    def _seven_groups(self) -> None:
        stored = json.loads(files.GROUP_CANDIDATES.read_text())
        candidates, best = stored["candidates"], stored["best"]
        self._metrics["group_hybrid"] = best
        rows = [
            {"Model": name, "Loss": found["loss"], "Worse groups": found["worse_groups"]}
            | {group: figures.get("roc_auc") for group, figures in found["dev"].items()}
            for name, found in candidates.items()
        ]
        self._summary.append(
            f"For all seven groups, connote-full carries {best}. Its loss on dev is "
            f"{candidates[best]['loss']:.3f}, and the scorer's own is "
            f"{candidates[SCORER_CANDIDATE]['loss']:.3f}."
        )
        note = (
            "On dev: the loss, in how many groups the scorer does better, and each group's ROC "
            f"AUC. Those of {WITH_ENCODER} are cross-validated. connote-full carries {best}."
        )
        self._table("Candidates for all seven groups", pd.DataFrame(rows), note)
        tested = pd.DataFrame.from_dict(candidates[best]["test"], "index")
        if not tested.empty:
            names = TITLES | {"calibration_error": "Calibration error"}
            table = tested.rename(columns=names).reset_index(names="Group")
            note = "The labels mark who is targeted, and the model finds who is mentioned."
            self._table("The chosen candidate on test posts", table, note)

    def _evidence(self) -> None:
        recall = coverage.evidence_recall(self._posts)
        for row in recall[recall["Group"] == "all"].itertuples():
            self._metrics[f"{row.Corpus}_evidence_recall"] = round(row.Found, 4)
        if missing := sorted(coverage.RECALL_SETS.keys() - set(recall["Corpus"])):
            self._left_out.append(f"evidence recall on {' and '.join(missing)} (not in the data)")
        if len(recall):
            note = (
                "Hateful posts in which an entity of the attacked group is found. "
                "Under all, a post counts once for each group that it attacks."
            )
            self._table("Evidence recall", recall, note)
        if len(false := coverage.false_matches(self._posts)):
            note = (
                "Ordinary comments have no group labels and many do name one, so this is a bound."
            )
            if commonest := coverage.commonest_in_ordinary(self._posts):
                note += f" Commonest there, with ? for an ambiguous name: {commonest}."
            self._table("False matches", false, note)


def _draw_panels(
    panels: Mapping[str, pd.DataFrame], columns: int, best: str | None, file: Path
) -> None:
    """Each panel has rows of variant, value, low, high and published."""
    variants = list(dict.fromkeys(name for each in panels.values() for name in each["variant"]))
    rows = -(-len(panels) // columns)
    size = (1.6 + 2.7 * columns, 0.4 + rows * (0.7 + 0.22 * len(variants)))
    canvas = Canvas(figsize=size, layout="constrained")
    grid = canvas.subplots(rows, columns, sharey=True, squeeze=False)
    for axes, (title, figures) in zip(grid.flat, panels.items(), strict=False):
        places = figures["variant"].map(variants.index)
        colours = [_CHOSEN if variant == best else _OURS for variant in figures["variant"]]
        axes.barh(places, figures["value"], 0.7, color=colours, label="ours")
        axes.hlines(places, figures["low"], figures["high"], color="black", linewidth=1.2)
        axes.plot(figures["published"], places, "D", color=_PUBLISHED, ms=4.5, label="published")
        axes.set(title=title, xlim=(0, 1), ylim=(len(variants) - 0.4, -0.6))
        axes.set_yticks(range(len(variants)), variants)
        axes.grid(axis="x", alpha=0.3)
        axes.spines[["top", "right"]].set_visible(False)
    legend = grid[0, 0].get_legend_handles_labels()
    canvas.legend(*legend, loc="outside lower center", ncols=2, frameon=False)
    canvas.savefig(file, dpi=110)
