"""Gathering one kind of knowledge for every post, so that all variants can share it."""

import json
from collections.abc import Callable
from typing import Any

import pandas as pd

from connote.core.errors import SettingsError
from connote.core.paths import DATA
from connote.core.settings import read_settings
from connote.mixgen.settings import knowledge_settings
from connote.mixgen.sources import knowledge_classes
from connote.mixgen.sources.base import SETTINGS_FILE, Knowledge, KnowledgeQuery, KnowledgeSettings
from connote.mixgen.training.completions import gather_completions
from connote.mixgen.training.experts import fit_experts
from connote.mixgen.training.outputs import knowledge_folder, parts_folder, read_table, save_table
from connote.mixgen.training.posts import task_posts
from connote.networks.devices import torch_device

_LOOKUPS_FILE = "lookups.parquet"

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


def stored_lookups(name: str, column: str) -> dict[str, Any]:
    rows = read_table(knowledge_folder(name) / _LOOKUPS_FILE)[column]
    return {post: json.loads(row) for post, row in rows.items()}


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
    table = {"id": posts.index}
    for column in knowledge.columns:
        query = KnowledgeQuery(settings.k, column, torch_device())
        table[column] = list(map(json.dumps, knowledge.look_up(posts["text"].tolist(), query)))
    save_table(pd.DataFrame(table), knowledge_folder(knowledge.name) / _LOOKUPS_FILE)
