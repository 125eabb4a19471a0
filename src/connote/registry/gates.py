"""Whether a candidate is worse than the champion."""

from collections.abc import Sequence
from typing import NamedTuple

from connote.registry.quality import Quality
from connote.registry.settings import GateSettings
from connote.registry.tables import format_figure, text_table

Figures = dict[str, float | None]
"""By the name of the gate's setting, followed for false alarms by a dot and the group."""


class Check(NamedTuple):
    figure: str
    champion: float | None
    candidate: float | None
    tolerance: float

    @property
    def passed(self) -> bool:
        if self.champion is None:
            return True
        if self.candidate is None:
            return False
        rise = self.candidate - self.champion
        worsening = -rise if self.figure == "overall" else rise
        return round(worsening, 9) <= self.tolerance  # NaN fails

    @property
    def verdict(self) -> str:
        if not self.passed:
            return "WORSE"
        return "not measured" if self.champion is None else "ok"


def figures_of(quality: Quality) -> Figures:
    return {
        "overall": quality.overall,
        "calibration_error": quality.calibration_error,
        "invented_rate": quality.invented_rate,
        **{f"false_alarms.{group}": rate for group, rate in quality.false_alarms.items()},
    }


def compare(candidate: Figures, champion: Figures, gates: GateSettings) -> list[Check]:
    return [
        Check(name, champion.get(name), candidate.get(name), getattr(gates, name.split(".")[0]))
        for name in champion | candidate
    ]


def checks_table(checks: Sequence[Check]) -> str:
    rows = [[check.figure, *map(format_figure, check[1:]), check.verdict] for check in checks]
    return text_table([*Check._fields, "verdict"], rows)
