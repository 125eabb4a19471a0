"""The `registry` block of `params.yaml`, and whether a candidate's figures are good enough."""

import math
from collections.abc import Sequence
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from connote.core.settings import Settings
from connote.metrics.significance import Interval, paired_bootstrap
from connote.registry.catalogue import format_figure, text_table
from connote.registry.figures import ON_REFERENCE, Figure, Figures, gate_of

Share = Annotated[float, Field(ge=0, le=1)]
Verdict = Literal["ok", "too few posts to tell", "WORSE", "UNDER THE FLOOR"]

HIGHER_IS_BETTER = ("overall", "roc_auc", "balanced_accuracy", "survival", "claims_named")
"""The other gates measure errors."""

_RESAMPLES = 400


class GateSettings(Settings):
    """How much worse than the champion a candidate may be, in each figure's own units."""

    overall: Share
    roc_auc: Share = 0.02
    balanced_accuracy: Share = 0.1
    calibration_error: Share
    invented_rate: Share
    false_alarms: Share
    survival: Share = 0.03
    community_errors: Share = 0.03
    name_false_alarms: Share = 0.01
    claims_named: Share = 0.05
    wrong_statements: Share = 0.04
    harmless_explained: Share = 0.02


class FloorSettings(Settings):
    """What every candidate must reach, whether or not there is a champion."""

    dev_roc_auc: Share = 0.6
    roc_auc: Share = 0.75
    language_roc_auc: Share = 0.65
    balanced_accuracy: Share = 0.55
    claims_named: Share = 0.05

    def of(self, figure: str) -> float | None:
        gate, *parts = figure.removeprefix(ON_REFERENCE).split(".")
        if not figure.startswith(ON_REFERENCE):
            return self.dev_roc_auc if gate == "roc_auc" else None
        if len(parts) > 1:
            return self.language_roc_auc
        # A calibrated `severe` seldom reaches the threshold.
        is_exempt = (gate, *parts) == ("balanced_accuracy", "severe")
        return None if is_exempt else self.model_dump().get(gate)


class RegistrySettings(Settings):
    gates: GateSettings
    floors: FloorSettings = FloorSettings()
    start_from_packaged: bool = False
    package: Literal["connote-full", "connote-compact"] = "connote-full"


class Check(NamedTuple):
    figure: str
    candidate: float
    floor: float | None
    change: Interval | None
    """The candidate's figure less the champion's, on the posts that both judged."""
    tolerance: float

    @property
    def verdict(self) -> Verdict:
        if self.floor and not self.candidate >= self.floor:  # NaN fails
            return "UNDER THE FLOOR"
        if self.change is None:
            return "ok"
        sign = -1 if gate_of(self.figure) in HIGHER_IS_BETTER else 1
        within = [round(sign * end, 9) <= self.tolerance for end in self.change[1:]]
        return "ok" if all(within) else "too few posts to tell" if any(within) else "WORSE"

    def cells(self) -> list[str]:
        """Under `CHECK_COLUMNS`."""
        change = self.change
        return [
            self.figure,
            format_figure(change and self.candidate - change.value),
            format_figure(self.candidate),
            change.text() if change else "-",
            f"{self.tolerance:g}" if change else "-",
            f"{self.floor:g}" if self.floor else "-",
            self.verdict,
        ]


CHECK_COLUMNS = (
    "figure", "champion", "candidate", "change [95% interval]", "tolerance", "floor", "verdict",
)  # fmt: skip


def check_figures(candidate: Figures, champion: Figures, settings: RegistrySettings) -> list[Check]:
    checks = []
    for name, figure in candidate.items():
        change = None
        if name in champion:
            figure, change = _paired(figure, champion[name])
        tolerance = getattr(settings.gates, gate_of(name))
        checks.append(Check(name, figure.value, settings.floors.of(name), change, tolerance))
    return checks


def figures_with(verdict: Verdict, checks: Sequence[Check]) -> list[str]:
    return [check.figure for check in checks if check.verdict == verdict]


def checks_table(checks: Sequence[Check]) -> str:
    return text_table(CHECK_COLUMNS, [check.cells() for check in checks])


def _paired(candidate: Figure, champion: Figure) -> tuple[Figure, Interval | None]:
    """On the posts that both judged. One of them may read more languages."""
    both = candidate.rows.index.intersection(champion.rows.index)
    if both.empty or list(candidate.rows) != list(champion.rows):
        return candidate, None
    ours, theirs = (each.rows.loc[both] for each in (candidate, champion))
    arrays = ours.to_numpy(float), theirs.to_numpy(float)
    resamples = 2 if ours.equals(theirs) else _RESAMPLES  # then every draw gives 0
    change = paired_bootstrap(*arrays, statistic=candidate.statistic, resamples=resamples)
    if math.isnan(change.difference.value):  # the posts that they share are of one class
        return candidate, None
    return candidate._replace(rows=ours), change.difference
