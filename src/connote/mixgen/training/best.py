"""The variant that does best on dev, copied with all that it needs to explain new posts."""

import json
import shutil
from pathlib import Path

import pandas as pd

from connote.core.errors import SettingsError
from connote.core.paths import RUN_FILE
from connote.metrics.overlap import overlap
from connote.metrics.statements import post_scores
from connote.mixgen.config import (
    EXPLAINER_FILE,
    KNOWLEDGE,
    MODELS,
    START,
    ExplainerConfig,
    read_config,
)
from connote.mixgen.gpt import GPT_KINDS
from connote.mixgen.settings import read_variants
from connote.mixgen.sources import source_class
from connote.mixgen.training.outputs import (
    BEST,
    ROOT,
    model_folder,
    outputs_file,
    parts_folder,
    read_table,
    with_abstentions,
)
from connote.mixgen.training.posts import task_posts


def choose_best() -> None:
    """Choose the explainer of connote-full, by the mean of BLEU and ROUGE-L in each first run."""
    dev = task_posts().query("main and split == 'dev'")
    quality = {}
    for name, variant in read_variants().items():
        outputs = read_table(outputs_file(name, variant.role)).query("run == 0")
        if dev.index.isin(outputs.index).all():
            statements = with_abstentions(outputs, variant.abstention)["statement"]
            quality[name] = _quality(statements, dev)
    if not quality:
        raise SettingsError("no variant under mixgen trains on mixgen.posts.corpus")
    save_explainer(max(quality, key=lambda name: quality[name]), BEST)


def save_explainer(name: str, folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    config = read_config(model_folder(name))
    for each in (name, *config.bases):
        _copy_generator(each, folder)
    run = json.loads((model_folder(name) / RUN_FILE).read_text())
    (folder / RUN_FILE).write_text(json.dumps({"name": name, **run}))
    (folder / EXPLAINER_FILE).write_text(ExplainerConfig(generator=name).model_dump_json(indent=1))


def _quality(statements: pd.Series, dev: pd.DataFrame) -> float:
    outputs = statements[dev.index].tolist()
    return float(post_scores(outputs, dev["statements"].tolist(), overlap).mean())


def _copy_generator(name: str, folder: Path) -> None:
    _copy(model_folder(name), folder / MODELS / name)
    config = read_config(model_folder(name))
    if config.kind not in GPT_KINDS:
        _copy(ROOT / START, folder / START)
        knowledge = source_class(config.kind).knowledge
        for part in knowledge(parts_folder(knowledge.name)).parts(config):
            _copy(part, folder / KNOWLEDGE / knowledge.name / part.name)


def _copy(source: Path, target: Path) -> None:
    if not target.exists():
        target.parent.mkdir(parents=True, exist_ok=True)
        (shutil.copytree if source.is_dir() else shutil.copyfile)(source, target)
