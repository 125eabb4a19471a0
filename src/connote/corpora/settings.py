"""The `data` block of `params.yaml`."""

from typing import Self

from pydantic import Field, PositiveInt, model_validator

from connote.core.labels import LabelName
from connote.core.settings import DataPath, Settings
from connote.corpora.catalogue import PUBLIC_CORPORA

_BUILT_IN = (*(corpus.name for corpus in PUBLIC_CORPORA), "synthetic")


class OwnCorpus(Settings):
    """A user's labelled file."""

    name: str = Field(pattern=r"^[\w-]+$")
    file: DataPath
    text_column: str | None = None
    labels: dict[LabelName, str] | None = Field(None, min_length=1)
    """Our label to the file's column. Left out, columns named like our labels are taken."""


class DataSettings(Settings):
    seed: int = Field(1, ge=0, lt=2**32)
    without: list[str] = Field(default_factory=list)
    max_rows: dict[str, PositiveInt | None] = Field(default_factory=dict)
    own: list[OwnCorpus] = Field(default_factory=list)

    @model_validator(mode="after")
    def _names_agree(self) -> Self:
        names = list(_BUILT_IN)
        for name in self.without:
            if name not in names:
                raise ValueError(f"without: no corpus '{name}'; there are: {', '.join(names)}")
        for corpus in self.own:
            if corpus.name in names:
                raise ValueError(f"own: the name '{corpus.name}' is taken by another corpus")
            names.append(corpus.name)
        for name in self.max_rows:
            if name not in names:
                raise ValueError(f"max_rows: no corpus '{name}'; there are: {', '.join(names)}")
        return self
