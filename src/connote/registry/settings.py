"""The `registry` block of `params.yaml`."""

from typing import Annotated, Literal

from pydantic import Field

from connote.core.settings import Settings

Tolerance = Annotated[float, Field(ge=0, le=1)]


class GateSettings(Settings):
    """How much worse than the champion a candidate may be, in each figure's own units."""

    overall: Tolerance
    calibration_error: Tolerance
    invented_rate: Tolerance
    false_alarms: Tolerance


class RegistrySettings(Settings):
    gates: GateSettings
    start_from_packaged: bool = False
    package: Literal["connote-full", "connote-compact"] = "connote-full"
