"""The models and controls that the tables compare, and their scores on one set of posts."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from scipy.stats import wilcoxon

from connote.metrics.overlap import consensus
from connote.metrics.significance import Interval, bootstrap_interval
from connote.metrics.statements import MEASURES, has_statement, post_scores, statement_metrics
from connote.mixgen.report.bertscore import BertScore
from connote.mixgen.training.claims import claims_of

CONTROL = "control"
BASELINES = ("gpt", "bart")

_COMMONEST = 100

PAPER_METRICS = {"bleu": "character BLEU", "rouge_l": "ROUGE-L", "bertscore": "BERTScore"}

_FURTHER = {
    "invented": "invented",
    "missed": "missed",
    "explain_f1": "F1 of explaining",
    "bleu_stated": "BLEU, stated",
    "rouge_l_stated": "ROUGE-L, stated",
    "word_bleu_stated": "word BLEU, stated",
    "bertscore_rescaled": "rescaled BERTScore, explained",
    "right_claim": "right claim",
    "distinct": "distinct",
}
_STATED_METRICS = PAPER_METRICS | {"right_claim": "right claim"}
_SIGNIFICANT = 0.05


class StatedGain(NamedTuple):
    against: str
    posts: int
    ours: float
    theirs: float
    interval: Interval
    p_value: float


class ComparedSystem(NamedTuple):
    name: str
    source: str
    """Of its knowledge. Or `CONTROL`, or one of `BASELINES`."""
    outputs: pd.DataFrame
    """By post id, with the columns `run`, `statement` and `target`."""
    detail: str = ""
    """What sets it apart from others with its source."""
    protocol: object = None
    """Equal for models that learnt from the same corpora and abstain by the same rule."""
    tag: str = ""
    saw_held_out: bool = False

    def covers(self, posts: pd.DataFrame) -> bool:
        return bool(posts.index.isin(self.outputs.index).all())

    def runs(self, posts: pd.DataFrame) -> list[pd.DataFrame]:
        return [rows.loc[posts.index] for _, rows in self.outputs.groupby("run")]


def controls(nearest: pd.DataFrame, posts: pd.DataFrame) -> list[ComparedSystem]:
    """The fixed sentence, one for each corpus, is given wherever the nearest posts explain."""
    training = posts[~posts["split"].isin(["dev", "test"])]
    sentences = {
        corpus: fixed_sentence(each for row in part["answers"] for each, _ in row)
        for corpus, part in training.groupby("corpus")
    }
    said = posts["corpus"].map(sentences).reindex(nearest.index).fillna("")
    fixed = nearest.assign(statement=said.where(nearest["statement"] != "", ""), target="")
    return [
        ComparedSystem("always empty", CONTROL, nearest.assign(statement="", target="")),
        ComparedSystem("fixed sentence", CONTROL, fixed),
        ComparedSystem("nearest posts", CONTROL, nearest),
    ]


def fixed_sentence(statements: Iterable[str]) -> str:
    """Of the commonest statements, the one that agrees most with them all."""
    counts = dict(Counter(filter(None, statements)).most_common(_COMMONEST))
    return list(counts)[consensus(list(counts), list(counts.values()))] if counts else ""


class SystemScores:
    """With several runs, each post's score is its mean over them."""

    def __init__(
        self, posts: pd.DataFrame, systems: Sequence[ComparedSystem], bert: BertScore
    ) -> None:
        self.posts = posts
        self.systems = [system for system in systems if system.covers(posts)]
        self.figures: dict[str, dict[str, float]] = {}
        self._by_post: dict[str, dict[str, NDArray[Any]]] = {}
        references = posts["statements"].tolist()
        self._stated = has_statement(references)
        chance = bert.chance_level(references) if self._stated.any() else 0.0
        for system in self.systems:
            outputs = (run["statement"].tolist() for run in system.runs(posts))
            runs = [_score_run(each, references, bert, chance) for each in outputs]
            figures = pd.DataFrame([figures for figures, _ in runs])
            self.figures[system.name] = figures.mean().to_dict()
            if len(runs) > 1:
                self.figures[system.name]["seeds"] = figures["rouge_l"].std()
            self._by_post[system.name] = {
                name: np.mean([by_post[name] for _, by_post in runs], 0) for name in runs[0][1]
            }
        self._intervals = {
            name: {t: bootstrap_interval(by_post[m]).text() for m, t in PAPER_METRICS.items()}
            for name, by_post in self._by_post.items()
        }

    def table(self, source: str | None = None) -> pd.DataFrame:
        """All systems, or one source's beside the baselines and the controls."""
        rows = []
        for system in self.systems:
            if source is None or system.source in (source, CONTROL, *BASELINES):
                figures = self.figures[system.name]
                row = {"model": system.name, **({"setting": system.detail} if source else {})}
                row |= self._intervals[system.name]
                titles = _FURTHER | {"seeds": "SD of ROUGE-L over seeds"}
                rows.append(
                    row | {t: figures[name] for name, t in titles.items() if name in figures}
                )
        table = pd.DataFrame(rows)
        order = [title for title in table if title not in _FURTHER.values()]
        return table[order + [title for title in _FURTHER.values() if title in table]]

    def wilcoxon_table(self) -> pd.DataFrame:
        baselines = [each for each in self.systems if each.source in BASELINES]
        return pd.DataFrame(
            {"model": system.name, "against": baseline.name}
            | {
                f"p, {title}": _p_text(self._p_value(system, baseline, metric))
                for metric, title in PAPER_METRICS.items()
            }
            for system in self._with_knowledge()
            for baseline in baselines
        )

    def gains_table(self) -> pd.DataFrame:
        """Each model against the BART that learnt and abstains as it does."""
        pairs = ((system, self._bart_for(system)) for system in self._with_knowledge())
        return pd.DataFrame(self._gain(system, bart) for system, bart in pairs if bart)

    def stated_table(self) -> pd.DataFrame:
        """On the posts that have a statement: a row for each model with a BART, and measure."""
        rows = []
        for system in self._with_knowledge():
            for metric, title in _STATED_METRICS.items():
                if gain := self.stated_gain(system, metric):
                    rows.append(
                        {"model": system.name, "against": gain.against, "measure": title}
                        | {"posts": gain.posts, "its score": gain.ours, "BART's": gain.theirs}
                        | {"gain": gain.interval.text(), "p": _p_text(gain.p_value)}
                    )
        return pd.DataFrame(rows)

    def stated_gain(self, system: ComparedSystem, metric: str) -> StatedGain | None:
        """None if it has no BART to be set against, or no post has a score for both."""
        if not (bart := self._bart_for(system)):
            return None
        ours, theirs = (self._by_post[each.name][metric] for each in (system, bart))
        paired = self._stated & ~np.isnan(ours - theirs)
        if not paired.any():
            return None
        ours, theirs = ours[paired], theirs[paired]
        interval, p_value = bootstrap_interval(ours - theirs), _p_value(ours - theirs)
        return StatedGain(bart.name, len(ours), ours.mean(), theirs.mean(), interval, p_value)

    def best_with_knowledge(self) -> ComparedSystem | None:
        """By the mean of BLEU and ROUGE-L, of those that have a BART to be set against."""
        return max(
            filter(self._bart_for, self._with_knowledge()),
            key=lambda each: self.figures[each.name]["bleu"] + self.figures[each.name]["rouge_l"],
            default=None,
        )

    def _bart_for(self, system: ComparedSystem) -> ComparedSystem | None:
        """If there is a choice, the one that learnt from the same posts too."""
        barts = (each for each in self.systems if each.source == "bart")
        return min(
            (each for each in barts if each.protocol == system.protocol),
            key=lambda each: each.saw_held_out != system.saw_held_out,
            default=None,
        )

    def _with_knowledge(self) -> Iterable[ComparedSystem]:
        return (each for each in self.systems if each.source not in (CONTROL, *BASELINES))

    def _gain(self, system: ComparedSystem, bart: ComparedSystem) -> dict[str, Any]:
        ours, theirs = self._by_post[system.name], self._by_post[bart.name]
        gains = {m: bootstrap_interval(ours[m] - theirs[m]) for m in PAPER_METRICS}
        differences, rouge = ours["rouge_l"] - theirs["rouge_l"], gains["rouge_l"]
        wording = float(np.mean(differences * np.minimum(ours["explains"], theirs["explains"])))
        helps = rouge.low > 0 and self._p_value(system, bart, "rouge_l") < _SIGNIFICANT
        return {
            "model": system.name,
            "against": bart.name,
            **{f"gain in {PAPER_METRICS[metric]}": gain.text() for metric, gain in gains.items()},
            "ROUGE-L from abstaining": round(rouge.value - wording, 4) + 0.0,
            "ROUGE-L from wording": wording,
            "verdict": "helps" if helps else "hurts" if rouge.high < 0 else "no clear effect",
        }

    def _p_value(self, system: ComparedSystem, baseline: ComparedSystem, metric: str) -> float:
        return _p_value(self._by_post[system.name][metric] - self._by_post[baseline.name][metric])


def _p_value(differences: NDArray[Any]) -> float:
    """The paper's one-sided Wilcoxon test."""
    if not differences.any():
        return 1.0
    return float(wilcoxon(differences[differences != 0], alternative="greater").pvalue)


def right_claims(outputs: Sequence[str], references: Sequence[Sequence[str]]) -> NDArray[Any]:
    """1 if the output maps to an entry of the stereotype graph that a reference maps to.

    NaN if there is no output, or no reference maps to any entry.
    """
    return np.array(
        [
            bool(true & claims_of([output])) if output and true else np.nan
            for output, true in zip(outputs, map(claims_of, references), strict=True)
        ],
        float,
    )


def _score_run(
    outputs: list[str], references: list[list[str]], bert: BertScore, chance: float
) -> tuple[dict[str, float], dict[str, NDArray[Any]]]:
    by_post = {m: post_scores(outputs, references, MEASURES[m]) for m in ("bleu", "rouge_l")}
    by_post["bertscore"] = bert.scores(outputs, references)
    by_post["explains"] = np.array([bool(output) for output in outputs])
    figures = statement_metrics(outputs, references)
    by_post["right_claim"] = right = right_claims(outputs, references)
    if not np.isnan(right).all():
        figures["right_claim"] = float(np.nanmean(right))
    figures["bertscore"] = float(by_post["bertscore"].mean())
    explained = by_post["bertscore"][by_post["explains"] & has_statement(references)]
    if len(explained) and chance < 1:
        figures["bertscore_rescaled"] = float((explained.mean() - chance) / (1 - chance))
    return figures, by_post


def _p_text(value: float) -> str:
    return "<0.001" if value < 0.001 else f"{value:.3f}"
