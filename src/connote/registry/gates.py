"""The `registry` block of `params.yaml`, and whether a candidate is worse than the champion."""

from collections.abc import Sequence
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from connote.core.settings import Settings
from connote.registry.catalogue import format_figure, text_table

Tolerance = Annotated[float, Field(ge=0, le=1)]


class GateSettings(Settings):
    """How much worse than the champion a candidate may be, in each figure's own units."""

    overall: Tolerance
    calibration_error: Tolerance
    invented_rate: Tolerance
    false_alarms: Tolerance
    survival: Tolerance = 0.03
    community_errors: Tolerance = 0.03
    name_false_alarms: Tolerance = 0.01
    claims_named: Tolerance = 0.05
    wrong_statements: Tolerance = 0.04
    harmless_explained: Tolerance = 0.02


HIGHER_IS_BETTER = ("overall", "survival", "claims_named")
"""The other gates measure errors."""


class RegistrySettings(Settings):
    gates: GateSettings
    start_from_packaged: bool = False
    package: Literal["connote-full", "connote-compact"] = "connote-full"


Figures = dict[str, float | None]
"""By the name of the gate's setting, and then a dot and the group or family, if it has several."""


def _gate_of(figure: str) -> str:
    return figure.partition(".")[0]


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
        worsening = -rise if _gate_of(self.figure) in HIGHER_IS_BETTER else rise
        return round(worsening, 9) <= self.tolerance  # NaN fails

    @property
    def verdict(self) -> str:
        if not self.passed:
            return "WORSE"
        return "not measured" if self.champion is None else "ok"


def compare(candidate: Figures, champion: Figures, gates: GateSettings) -> list[Check]:
    return [
        Check(name, champion.get(name), candidate.get(name), getattr(gates, _gate_of(name)))
        for name in champion | candidate
    ]


def checks_table(checks: Sequence[Check]) -> str:
    rows = [[check.figure, *map(format_figure, check[1:]), check.verdict] for check in checks]
    return text_table([*Check._fields, "verdict"], rows)
