"""The whole of `params.yaml`. A stage reads only its own block."""

from typing import Any, Literal, Self

from pydantic import Field, model_validator

from connote.core.settings import Settings, read_settings
from connote.corpora.settings import DataSettings
from connote.groups.settings import GroupSettings
from connote.knowledge.settings import GraphSettings
from connote.mixgen.settings import MixGenSettings
from connote.registry.gates import RegistrySettings
from connote.scorer.settings import (
    CompactSettings,
    DetoxifySettings,
    DistillationSettings,
    FineTuningSettings,
    MultilingualSettings,
    ScorerSettings,
)


class _SharedParams(Settings):
    workspace_format: int
    data: DataSettings
    graphs: GraphSettings
    registry: RegistrySettings
    bundles: list[Literal["full", "compact"]] = Field(min_length=1)

    @model_validator(mode="after")
    def _packages_a_bundle(self) -> Self:
        if self.registry.package.removeprefix("connote-") not in self.bundles:
            raise ValueError(f"registry.package is {self.registry.package}, which `bundles` omits")
        return self


class Params(_SharedParams):
    groups: GroupSettings
    mixgen: MixGenSettings
    detoxify: DetoxifySettings
    scorer: ScorerSettings
    distillation: DistillationSettings
    compact: CompactSettings
    multilingual: MultilingualSettings | None


class FineTuningParams(_SharedParams):
    """Those of a workspace that `connote init --train-on` made."""

    fine_tuning: FineTuningSettings


def check_params() -> None:
    blocks = read_settings("", dict[str, Any])
    read_settings("", FineTuningParams if "fine_tuning" in blocks else Params)
