"""Putting a candidate through the gates: measuring it and the champion, and naming its faults."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import pandas as pd

from connote.analysis.analyzer import Analyzer
from connote.analysis.policy import Policy
from connote.core.bundle import PACKAGED, Manifest, model_folders, read_manifest
from connote.core.errors import DataError
from connote.core.paths import POSTS
from connote.corpora.catalogue import PUBLIC_CORPORA
from connote.corpora.posts import read_posts
from connote.corpora.rated import SYNTHETIC
from connote.metrics.significance import bootstrap_interval
from connote.registry.figures import (
    ON_REFERENCE,
    Figure,
    Figures,
    dev_figures,
    gate_of,
    reference_figures,
    roc_auc_figure,
)
from connote.registry.gates import Check, RegistrySettings, check_figures, figures_with
from connote.registry.quality import predict_posts
from connote.scorer.learnt import is_new

_CHANCE = 0.5
_POSTS_TO_TELL_INVERSION = 300
_MOST_NAMED = 8


class Findings(NamedTuple):
    checks: Sequence[Check]
    faults: Sequence[str]
    caveat: str
    """What the dev posts were too few to tell, if anything."""


class Trial:
    """Measures each bundle at most once, and reads the posts only if one is measured."""

    def __init__(self, settings: RegistrySettings) -> None:
        self._settings = settings
        self._figures: dict[str, Figures] = {}

    @cached_property
    def _dev(self) -> pd.DataFrame:
        if not POSTS.exists():
            raise DataError(f"the gates need the dev data in {POSTS}: run `dvc repro prepare`")
        return read_posts().query("split == 'dev'")

    def corpora(self) -> dict[str, int]:
        sizes = self._dev[self._dev.corpus != SYNTHETIC].groupby("corpus").size()
        return {str(name): count for name, count in sizes.items()}

    def figures(self, bundle: Path) -> Figures:
        digest = read_manifest(bundle).digest
        if digest not in self._figures:
            analyzer = Analyzer.load(bundle, policy=Policy())
            dev = self._dev[is_new(self._dev.text, *model_folders(bundle))]
            self._figures[digest] = dev_figures(analyzer, dev) | reference_figures(analyzer)
        return self._figures[digest]

    def judge(self, candidate: Path, champion: Path | None) -> Findings:
        figures = self.figures(candidate)
        checks = check_figures(figures, self.figures(champion) if champion else {}, self._settings)
        under, worse = figures_with("UNDER THE FLOOR", checks), figures_with("WORSE", checks)
        low_aucs = [name for name in under if gate_of(name) == "roc_auc"]
        backwards = [name for name in low_aucs if _is_backwards(figures[name])]
        lost = _lost(read_manifest(candidate), read_manifest(champion)) if champion else []
        faults = [
            *(self._inverted_labels() if self._settings.floors.dev_roc_auc else ()),
            *_fault("worse than chance in {}, so the labels look inverted", backwards),
            *_fault("under the floor in {}", [name for name in under if name not in backwards]),
            *_fault("worse in {}", worse),
            *_fault("it lacks the champion's {}", lost),
        ]
        return Findings(checks, faults, self._caveat(checks))

    def _inverted_labels(self) -> Iterator[str]:
        """A model can learn inverted labels well, so the packaged one is asked about them."""
        own = self._dev[~self._dev.corpus.isin([SYNTHETIC, *(c.name for c in PUBLIC_CORPORA)])]
        if own.empty:
            return
        analyzer = Analyzer.load(PACKAGED, policy=Policy())
        own = own[own.language.isin(analyzer.languages)].sample(frac=1, random_state=1)
        for corpus, posts in own.groupby("corpus"):
            predicted = predict_posts(analyzer, posts.head(_POSTS_TO_TELL_INVERSION))
            for label in analyzer.labels.names:
                figure = roc_auc_figure(posts[label].loc[predicted.index], predicted[label])
                if figure and _is_backwards(figure):
                    yield (
                        f"the labels for '{label}' in '{corpus}' look inverted, as the packaged "
                        f"model has a ROC AUC of {figure.value:.2f} on them (1 must mean yes)"
                    )

    def _caveat(self, checks: Sequence[Check]) -> str:
        on_dev = [check for check in checks if not check.figure.startswith(ON_REFERENCE)]
        too_few = f"The {sum(self.corpora().values()):,} dev posts are too few to"
        if not any(gate_of(check.figure) == "roc_auc" for check in on_dev):
            return f"{too_few} measure any score, so the reference set decided alone."
        unsure = figures_with("too few posts to tell", on_dev)
        return f"{too_few} tell whether it is worse in {_listed(unsure)}." if unsure else ""


def _is_backwards(figure: Figure) -> bool:
    if not figure.value < _CHANCE:
        return False
    interval = bootstrap_interval(figure.rows.to_numpy(float), statistic=figure.statistic)
    return interval.high < _CHANCE


def _lost(candidate: Manifest, champion: Manifest) -> list[str]:
    return [
        *(f"output {name}" for name in champion.labels.names if name not in candidate.labels.names),
        *(f"language {code}" for code in champion.languages if code not in candidate.languages),
    ]


def _fault(wording: str, names: Sequence[str]) -> list[str]:
    return [wording.format(_listed(names))] if names else []


def _listed(names: Sequence[str]) -> str:
    more = len(names) - _MOST_NAMED
    return ", ".join(names[:_MOST_NAMED]) + (f" and {more} more" if more > 0 else "")
