"""The whole of `params.yaml`. A stage reads only its own block."""

from typing import Literal, Self

from pydantic import Field, model_validator

from connote.core.settings import Settings
from connote.corpora.settings import DataSettings
from connote.knowledge.settings import GraphSettings
from connote.registry.settings import RegistrySettings
from connote.training.mixgen.settings import MixGenSettings
from connote.training.multitask.settings import (
    CompactSettings,
    DetoxifySettings,
    LessonSettings,
    ScorerSettings,
)
from connote.training.targets.settings import TargetSettings


class Params(Settings):
    data: DataSettings
    graphs: GraphSettings
    targets: TargetSettings
    mixgen: MixGenSettings
    detoxify: DetoxifySettings
    scorer: ScorerSettings
    lessons: LessonSettings
    compact: CompactSettings
    registry: RegistrySettings
    bundles: list[Literal["full", "compact"]] = Field(min_length=1)

    @model_validator(mode="after")
    def _packages_a_bundle(self) -> Self:
        if self.registry.package.removeprefix("connote-") not in self.bundles:
            raise ValueError(f"registry.package is {self.registry.package}, which `bundles` omits")
        return self
