"""The `data` block of `params.yaml`."""

import re
from typing import Annotated, Self

from pydantic import AfterValidator, Field, PositiveInt, model_validator

from connote.core.labels import Labels
from connote.core.settings import DataPath, Settings
from connote.corpora.catalogue import PUBLIC_CORPORA
from connote.corpora.posts import TAKEN_NAMES

BUILT_IN = (*(corpus.name for corpus in PUBLIC_CORPORA), "synthetic")


def checked_label(name: str) -> str:
    """One of our scores or groups, or a name that a further score can have."""
    if name in Labels().names:
        return name
    if name.lower() in Labels().names:
        raise ValueError(f"write it as '{name.lower()}'")
    if name.lower() in TAKEN_NAMES:
        raise ValueError("Connote uses that name for something else, so choose another")
    if not re.fullmatch(r"[A-Za-z][\w-]{0,39}", name, re.ASCII):
        raise ValueError("a name is a letter, and then up to 39 ASCII letters, digits, _ or -")
    return name


class OwnCorpus(Settings):
    """A user's labelled file."""

    name: str = Field(pattern=r"^[\w-]+$")
    file: DataPath
    text_column: str | None = None
    labels: dict[Annotated[str, AfterValidator(checked_label)], str] | None = Field(
        None, min_length=1
    )
    """A label to the file's column. Left out, columns named like our labels are taken."""


class DataSettings(Settings):
    seed: int = Field(1, ge=0, lt=2**32)
    without: list[str] = Field(default_factory=list)
    max_rows: dict[str, PositiveInt | None] = Field(default_factory=dict)
    own: list[OwnCorpus] = Field(default_factory=list)

    @model_validator(mode="after")
    def _names_agree(self) -> Self:
        names = list(BUILT_IN)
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
