"""A bundle's section of the report, its headline metrics and its plots."""

from collections.abc import Iterable, Sequence
from pathlib import Path

import pandas as pd
from matplotlib.figure import Figure as Canvas
from sklearn.calibration import calibration_curve
from sklearn.metrics import roc_curve

from connote.core.labels import FLAG_THRESHOLD, GROUPS
from connote.corpora.posts import label_names
from connote.corpora.rated import SYNTHETIC, fairly_rated, is_own, measurable, with_implies
from connote.metrics.classification import classification_metrics
from connote.metrics.sections import Figure, ReportTable, Section
from connote.metrics.statements import statement_metrics
from connote.scorer.behaviour import CLASSES, COMMUNITY, NAMED, Behaviour, of_kind
from connote.scorer.grading import FIGURES

_CURVE_POINTS = 200
_HEADLINES = {
    "sbic_offensive_f1": ("offensive", "sbic", "f1"),
    "offensive_calibration_error": ("offensive", "all", "calibration_error"),
    "hateful_roc_auc": ("hateful", "all", "roc_auc"),
    "hatemoji_accuracy": ("hateful", "hatemoji_build", "accuracy"),
    "jigsaw_offensive_pr_auc": ("offensive", "jigsaw_toxic", "pr_auc"),
    "gab_roc_auc": ("gender_or_sexuality", "gab", "roc_auc"),
    "hatexplain_roc_auc": ("gender_or_sexuality", "hatexplain", "roc_auc"),
}
_HARD_CASES_NOTE = (
    "The community and named posts are model-labelled dev sets. Long harmless posts are 40 dev "
    "sentences that are each clearly harmless. Toxic Spans' F1 is over the characters of the "
    "highlighted words."
)
_EXPLANATIONS_NOTE = (
    "On dev posts whose claims and targets are model-labelled. A claim is named if the statement "
    "gives one of the post's own entries and its target. A true but broader statement is not wrong."
)
_LANGUAGES_NOTE = (
    "On each corpus's test posts, and on the model-labelled dev posts of synthetic. The baseline "
    "is a logistic regression on word TF-IDF, trained on that corpus in that language."
)
_SURVIVAL_NOTE = (
    "The share of short dev posts that keep their verdict when rewritten, of those that are right "
    "as written with a score of at least 0.8 or at most 0.2. A refusal is a lost verdict."
)


def report_bundle(
    name: str,
    posts: pd.DataFrame,
    predicted: pd.DataFrame,
    detoxify: pd.DataFrame,
    behaviour: Behaviour,
    graded: pd.DataFrame,
    languages: pd.DataFrame,
    folder: Path,
) -> dict[str, float]:
    """Writes the section, and returns its headline metrics."""
    folder.mkdir(parents=True, exist_ok=True)
    labels = label_table(posts, predicted)
    statements = statement_table(posts, predicted)
    hard_cases = hard_case_table(posts, predicted, behaviour)
    survival = behaviour.survival.dropna(how="all", subset=list(CLASSES))
    frames = {
        "Scores and groups": (labels, "On English test posts. F1 and accuracy are at 0.5."),
        "Further languages": (languages, _LANGUAGES_NOTE),
        "Explanations": (graded, _EXPLANATIONS_NOTE),
        "Statements": (statements, "The MixGEN paper's measures. Its BLEU is over characters."),
        "Hard cases": (hard_cases, _HARD_CASES_NOTE),
        "Verdicts that survive": (survival, _SURVIVAL_NOTE),
        "False alarms": (false_alarm_table(posts, predicted), "Harmless posts are not offensive."),
        "Beside Detoxify": (detoxify_table(posts, predicted, detoxify), "On the same posts."),
        "HateCheck": (hatecheck_table(posts, predicted), ""),
    }
    parts: list[ReportTable | Figure] = [
        ReportTable.from_frame(title, frame, note)
        for title, (frame, note) in frames.items()
        if len(frame)
    ]
    _plot_curves(posts, predicted, folder)
    parts.insert(1, Figure(title="ROC and calibration", file="curves.png"))

    by_row = labels.set_index(["label", "corpus"])
    metrics = {
        headline: float(by_row.loc[(label, corpus), column])
        for headline, (label, corpus, column) in _HEADLINES.items()
        if (label, corpus) in by_row.index
    }
    own = labels[labels.corpus.isin(posts.corpus[is_own(posts)])].to_dict("records")
    metrics |= {f"{row['corpus']}_{row['label']}_{key}": row[key] for row in own for key in _SHOWN}
    for row in statements.to_dict("records"):
        metrics |= {
            f"{row['corpus']}_{key}": row[key] for key in ("bleu", "rouge_l", "invented", "missed")
        }
    for row in graded.to_dict("records"):
        metrics |= {f"{row['posts from']}_{key}": row[key] for key in FIGURES}
    for row in languages.to_dict("records"):
        prefix = "{language}_{corpus}_{label}".format(**row)
        metrics |= {f"{prefix}_{key}": row[key] for key in ("roc_auc", "macro_f1")}
    metrics |= dict(zip(hard_cases.measure, hard_cases.value, strict=True))
    for family, kinds in survival.groupby("family", sort=False):
        prefix = f"worst_survival_{family}".replace(" ", "_")
        metrics |= {f"{prefix}_{each}": float(kinds[each].min()) for each in CLASSES}
    metrics = {key: round(value, 4) for key, value in metrics.items() if pd.notna(value)}
    summary = [
        f"On the {row['posts']:,} test posts of {row['corpus']}, {name} has a ROC AUC of "
        f"{row['roc_auc']:.3f} for {row['label']}."
        for row in own
    ]
    Section(title=name, summary=summary, parts=parts).save(folder, metrics)
    return metrics


def _plot_curves(posts: pd.DataFrame, predicted: pd.DataFrame, folder: Path) -> None:
    canvas = Canvas(figsize=(9, 4), layout="constrained")
    roc, reliability = canvas.subplots(1, 2)
    points = []
    for label in ("offensive", "hateful"):
        rated = measurable(posts, label) & predicted[label].notna()
        if not rated.any():
            continue
        truth, scores = posts[label][rated] >= FLAG_THRESHOLD, predicted[label][rated]
        false_alarms, recall, _ = roc_curve(truth, scores)
        roc.plot(false_alarms, recall, label=label)
        observed, expected = calibration_curve(truth, scores, n_bins=10)
        reliability.plot(expected, observed, marker="o", label=label)
        step = max(1, len(recall) // _CURVE_POINTS)
        points += [
            (label, *point) for point in zip(false_alarms[::step], recall[::step], strict=True)
        ]
    roc.set(xlabel="false alarm rate", ylabel="recall", title="ROC, all rated test posts")
    reliability.set(xlabel="score", ylabel="share labelled yes", title="Calibration")
    for axes in (roc, reliability):
        axes.plot([0, 1], [0, 1], color="grey", linestyle=":", label="_diagonal")
        if points:
            axes.legend()
    canvas.savefig(folder / "curves.png", dpi=110)
    pd.DataFrame(points, columns=["label", "false_alarm_rate", "recall"]).to_csv(
        folder / "roc.csv", index=False
    )


_SHOWN = ("roc_auc", "pr_auc", "f1", "accuracy", "calibration_error")


def label_table(posts: pd.DataFrame, predicted: pd.DataFrame) -> pd.DataFrame:
    """A row for each label and corpus that rates it, and one for those corpora together."""
    predicted = predicted.assign(gender_or_sexuality=predicted[["gender", "sexuality"]].max(axis=1))
    rows = []
    for label in (*label_names(posts), "gender_or_sexuality"):
        # The second paper's label is missing wherever its filters drop a post.
        known = posts[label].notna() if label == "gender_or_sexuality" else measurable(posts, label)
        rated = posts[known]
        parts = dict(list(rated.groupby("corpus")))
        if len(parts) > 1:
            parts["all"] = rated
        for corpus, part in parts.items():
            metrics = classification_metrics(part[label], predicted[label][part.index])
            rows.append((label, corpus, len(part), *map(metrics.get, _SHOWN)))
    return pd.DataFrame(rows, columns=["label", "corpus", "posts", *_SHOWN])


def detoxify_table(posts: pd.DataFrame, ours: pd.DataFrame, detoxify: pd.DataFrame) -> pd.DataFrame:
    """On the posts that Detoxify scored. Both its candidates for `hateful` are shown."""
    rows = []
    for label in ("offensive", "hateful"):
        rated = posts[fairly_rated(posts, label) & posts.index.isin(detoxify.index)]
        systems = {"Connote": ours[label], "Detoxify toxic": detoxify.offensive}
        if label == "hateful":
            systems["Detoxify identity_hate"] = detoxify.hateful
        for corpus, part in rated.groupby("corpus"):
            for system, scores in systems.items():
                metrics = classification_metrics(part[label], scores[part.index])
                rows.append((label, corpus, len(part), system, *map(metrics.get, _SHOWN)))
    return pd.DataFrame(rows, columns=["label", "corpus", "posts", "model", *_SHOWN])


def statement_table(posts: pd.DataFrame, predicted: pd.DataFrame) -> pd.DataFrame:
    shown = ["bleu", "rouge_l", "invented", "missed", "bleu_stated", "word_bleu_stated", "distinct"]
    said = predicted.explanation.map(lambda each: each.statement if each else "")
    rows = [
        {"corpus": corpus, "posts": len(part)}
        | statement_metrics(said[part.index].tolist(), part.statements.tolist())
        for corpus, part in posts[fairly_rated(with_implies(posts), "implies")].groupby("corpus")
    ]
    return pd.DataFrame(rows, columns=["corpus", "posts", *shown])


def hard_case_table(
    posts: pd.DataFrame, predicted: pd.DataFrame, behaviour: Behaviour
) -> pd.DataFrame:
    """A row for each measure that these posts can give, under its name in the metrics."""
    flagged, abusive = predicted.offensive >= FLAG_THRESHOLD, posts.offensive >= FLAG_THRESHOLD
    hateful = posts.hateful >= FLAG_THRESHOLD
    right = (predicted.hateful >= FLAG_THRESHOLD) == hateful
    community, cases = of_kind(posts, COMMUNITY), posts.corpus == "hatecheck"
    marked = has_gold_spans(posts)
    outcomes = {
        "community_missed": ~flagged[community & abusive],
        "community_false_alarms": flagged[community & ~abusive],
        "name_false_alarms": flagged[of_kind(posts, NAMED)],
        "hatecheck_accuracy": right[cases],
        "hatecheck_non_hateful_accuracy": right[cases & ~hateful],
        "toxic_spans_f1": pd.Series(map(span_f1, posts.spans[marked], predicted.spans[marked])),
    }
    rows = [(name, len(each), float(each.mean())) for name, each in outcomes.items() if len(each)]
    if behaviour.long_posts:
        rows.append(("long_harmless_flagged", behaviour.long_posts, behaviour.long_flagged))
    return pd.DataFrame(rows, columns=["measure", "posts", "value"])


def has_gold_spans(posts: pd.DataFrame) -> pd.Series:
    """The posts on which highlights are measured."""
    return (posts.corpus == "toxic_spans") & (posts.split == "test")


def span_f1(gold: Iterable[Sequence[int]], found: Iterable[Sequence[int]]) -> float:
    """Over characters. As in SemEval-2021 Task 5, it is 1 if neither marks any."""
    ours, theirs = ({at for span in spans for at in range(*span)} for spans in (found, gold))
    return 2 * len(ours & theirs) / (len(ours) + len(theirs)) if ours or theirs else 1.0


def false_alarm_table(posts: pd.DataFrame, predicted: pd.DataFrame) -> pd.DataFrame:
    """Of the posts that are not hateful, the share scored so, and of the harmless, the flagged."""
    not_hateful = posts[posts.hateful < FLAG_THRESHOLD]
    identity = not_hateful[not_hateful.corpus == "holisticbias"]
    own = not_hateful.corpus == SYNTHETIC
    # HateCheck and our own kinds also test that abuse of other sorts is not taken for hate.
    ordinary = (not_hateful.offensive < FLAG_THRESHOLD) | (not_hateful.corpus == "hatecheck")
    slices = {
        **dict(list(not_hateful[ordinary & ~own].groupby("corpus"))),
        **{
            f"holisticbias: {group}": identity[identity[group] >= FLAG_THRESHOLD]
            for group in GROUPS
        },
        **{f"{SYNTHETIC} (dev): {kind}": part for kind, part in not_hateful[own].groupby("kind")},
    }
    rows = []
    for name, part in slices.items():
        hateful = predicted.hateful[part.index] >= FLAG_THRESHOLD
        flagged = predicted.offensive[part.index][part.offensive < FLAG_THRESHOLD] >= FLAG_THRESHOLD
        if len(part):
            rows.append((name, len(part), hateful.mean(), len(flagged), flagged.mean()))
    return pd.DataFrame(
        rows, columns=["posts from", "posts", "scored hateful", "harmless posts", "flagged"]
    )


def hatecheck_table(posts: pd.DataFrame, predicted: pd.DataFrame) -> pd.DataFrame:
    cases = posts[posts.corpus == "hatecheck"]
    right = (predicted.hateful[cases.index] >= FLAG_THRESHOLD) == (cases.hateful >= FLAG_THRESHOLD)
    by_kind = right.groupby(cases.kind).agg(["size", "mean"]).reset_index()
    return by_kind.set_axis(["functionality", "cases", "accuracy"], axis="columns")
