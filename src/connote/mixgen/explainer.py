"""A finished explainer: the gate, and the models that write, with their base models."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Literal

import torch
from pydantic import BaseModel

from connote.core.results import Explanation
from connote.mixgen import gpt
from connote.mixgen.drafts import Draft, readable, vote
from connote.mixgen.gate import Gate
from connote.mixgen.nearest import Nearest
from connote.mixgen.recipe import GATE, MODELS, NEAREST, RECIPE_FILE, Recipe, read_stored
from connote.mixgen.writer import Writer, load_writer

PLAN_FILE = "explainer.json"

Model = Writer | gpt.GptWriter | Nearest


class Plan(BaseModel):
    format: Literal[1] = 1
    gated: bool
    shares: dict[str, float]
    """The models that write, with their shares of the vote if there are several."""


class MixGenExplainer:
    def __init__(self, plan: Plan, gate: Gate | None, models: dict[str, Model]) -> None:
        self._plan = plan
        self._gate = gate
        self._models = models

    def explain(self, texts: Sequence[str]) -> list[Explanation | None]:
        posts = dict(enumerate(map(readable, texts)))
        chances = {}
        if self._gate:
            chances = dict(enumerate(self._gate.probabilities(list(posts.values())).tolist()))
            posts = {
                i: post for i, post in posts.items() if chances[i] >= self._gate.rule.threshold
            }
        explanations: list[Explanation | None] = [None] * len(texts)
        for index, draft in zip(posts, self._write(list(posts.values())), strict=True):
            if draft.statement:
                confidence = chances.get(index, draft.confidence)
                explanations[index] = Explanation(
                    target=draft.target, statement=draft.statement, confidence=confidence
                )
        return explanations

    def _write(self, texts: list[str]) -> list[Draft]:
        drafts: dict[str, list[Draft]] = {}
        for name, model in self._models.items():
            if isinstance(model, Writer) and model.recipe.bases:
                outputs = [[each.statement for each in drafts[b]] for b in model.recipe.bases]
                drafts[name] = model.write(texts, list(zip(*outputs, strict=True)))
            else:
                drafts[name] = model.write(texts)
        voters, shares = [drafts[name] for name in self._plan.shares], self._plan.shares.values()
        if len(voters) == 1:
            return voters[0]
        return [vote(each, list(shares)) for each in zip(*voters, strict=True)]


def load_explainer(folder: Path, device: torch.device) -> MixGenExplainer:
    plan = read_stored(folder / PLAN_FILE, Plan)
    names = dict.fromkeys(_bases_first(list(plan.shares), folder))
    models = {name: load_model(folder / MODELS / name, folder, device) for name in names}
    return MixGenExplainer(plan, Gate(folder / GATE, device) if plan.gated else None, models)


def load_model(folder: Path, root: Path, device: torch.device) -> Model:
    if folder.name == NEAREST:
        return Nearest(folder, device)
    if read_stored(folder / RECIPE_FILE, Recipe).kind in gpt.KINDS:
        return gpt.load_gpt(folder).to(device)
    return load_writer(folder, root).to(device)


def _bases_first(names: list[str], root: Path) -> Iterator[str]:
    for name in names:
        if name != NEAREST:
            yield from read_stored(root / MODELS / name / RECIPE_FILE, Recipe).bases
        yield name
