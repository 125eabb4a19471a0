"""Gathering one kind of knowledge for every post, so that all variants can share it."""

from collections.abc import Callable
from typing import Any

from connote.core.errors import SettingsError
from connote.core.paths import DATA
from connote.core.settings import read_settings
from connote.mixgen.settings import knowledge_settings
from connote.mixgen.sources import knowledge_classes
from connote.mixgen.sources.base import SETTINGS_FILE, Knowledge, KnowledgeQuery, KnowledgeSettings
from connote.mixgen.training.completions import gather_completions
from connote.mixgen.training.experts import fit_experts
from connote.mixgen.training.outputs import parts_folder, save_lookups
from connote.mixgen.training.posts import task_posts
from connote.networks.devices import torch_device

# Knowledge that trains a network, and stores its results in a way of its own.
FITTERS: dict[str, Callable[[Any], None]] = {
    "experts": fit_experts,
    "completions": gather_completions,
}


def gather_knowledge(name: str) -> None:
    """Prepare one kind of knowledge, and store what it says about each post."""
    known = knowledge_classes()
    if name not in known:
        raise SettingsError(f"there is no knowledge '{name}'; there are: {', '.join(known)}")
    settings: Any = read_settings(f"mixgen.knowledge.{name}", knowledge_settings(name))
    if name in FITTERS:
        FITTERS[name](settings)
    else:
        _store_lookups(known[name](parts_folder(name)), settings)


def knowledge_code(name: str) -> list[Any]:
    """The classes and functions that the tables select for one kind of knowledge."""
    code = [knowledge_classes()[name], knowledge_settings(name)]
    return [*code, FITTERS[name]] if name in FITTERS else code


def _store_lookups(knowledge: Knowledge, settings: KnowledgeSettings) -> None:
    posts = task_posts()
    knowledge.folder.mkdir(parents=True, exist_ok=True)
    (knowledge.folder / SETTINGS_FILE).write_text(settings.model_dump_json(), encoding="utf-8")
    training = posts["text"][posts["split"] == "train"].tolist()
    knowledge.prepare(DATA / (knowledge.data_folder or ""), training)
    texts, device = posts["text"].tolist(), torch_device()
    columns = {
        column: knowledge.look_up(texts, KnowledgeQuery(settings.k, column, device))
        for column in knowledge.columns
    }
    save_lookups(knowledge.name, posts.index, columns)
