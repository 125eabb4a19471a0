"""The stages of the target-group paper."""

import json
import shutil

import pandas as pd
from tqdm import tqdm

from connote.core.paths import DATA, GRAPH, REPORTS, TUNING
from connote.core.settings import read_settings
from connote.corpora.posts import read_posts
from connote.groups import hybrids
from connote.groups.baselines import STUDY, run_word_list, train_roberta
from connote.groups.design import Matching
from connote.groups.files import BASELINES, HYBRIDS, LABEL, PAPER_GRAPH, PUBLISHED, WORD_LIST
from connote.groups.matches import write_matches
from connote.groups.multilabel import train_groups, tune_groups
from connote.groups.predictions import save_predictions
from connote.groups.report.section import GroupsReport
from connote.groups.settings import (
    HybridSettings,
    MultilabelSettings,
    ProtocolSettings,
    RobertaSettings,
    Variant,
)
from connote.groups.tasks import paper_task
from connote.groups.toxic_debias import read_patterns
from connote.knowledge.matcher import Matcher
from connote.knowledge.settings import GraphSettings
from connote.knowledge.snapshot import Snapshot
from connote.knowledge.sources import build_snapshot
from connote.knowledge.stemming import StemMatcher

_GSSO = DATA / "gsso"
_TOXIC_DEBIAS = DATA / "toxic_debias" / "word_based_bias_list_pruned.csv"


def _read_paper_inputs() -> None:
    """The paper's graph, its word list and its authors' predictions."""
    settings = read_settings("graphs", GraphSettings)
    default = [_GSSO] if _GSSO.exists() else []
    paper = [DATA / path for path in settings.paper or ()] or default
    build_snapshot(paper, settings.name_properties).save(PAPER_GRAPH)

    # These are optional, and DVC cannot depend on a file that may be absent.
    PUBLISHED.mkdir(parents=True, exist_ok=True)
    (PUBLISHED / ".keep").touch()  # DVC warns of an empty folder
    WORD_LIST.write_text(json.dumps(read_patterns(_TOXIC_DEBIAS) if _TOXIC_DEBIAS.exists() else []))
    for file in (DATA / "published_predictions").glob("*.csv"):
        shutil.copyfile(file, PUBLISHED / file.name)


def match_posts() -> None:
    """The entities of each graph in each post."""
    _read_paper_inputs()
    posts = read_posts()
    labelled, paper = posts[posts[LABEL].notna()], Snapshot.load(PAPER_GRAPH)
    _match("identity", Matcher(Snapshot.load(GRAPH)), posts)
    _match("paper", StemMatcher(paper), labelled)
    _match("paper-strict", Matcher(paper), labelled)


def _match(name: Matching, matcher: Matcher | StemMatcher, posts: pd.DataFrame) -> None:
    texts = tqdm(posts["text"].tolist(), name, mininterval=2, leave=False)
    write_matches(name, posts["id"].tolist(), map(matcher.find, texts))


def tune_hybrids() -> None:
    """The learning rate of each hybrid, searched on dev."""
    posts = read_posts()
    (TUNING / hybrids.STUDIES).mkdir(parents=True, exist_ok=True)
    if task := paper_task(posts, read_settings("groups.protocol", ProtocolSettings)):
        hybrids.tune_hybrids(task, read_settings("groups.hybrids", HybridSettings))
    tune_groups(posts, read_settings("groups.multilabel", MultilabelSettings))


def train_hybrids() -> None:
    """The paper's six hybrids, the corrected ones and the controls."""
    protocol = read_settings("groups.protocol", ProtocolSettings)
    settings = read_settings("groups.hybrids", HybridSettings)
    task = paper_task(read_posts(), protocol)
    save_predictions(list(hybrids.train_hybrids(task, settings, protocol)) if task else [], HYBRIDS)


def train_group_hybrid() -> None:
    """The hybrid for all seven groups."""
    train_groups(read_posts(), read_settings("groups.multilabel", MultilabelSettings))


def train_baselines() -> None:
    """RoBERTa, with its search for a learning rate, and Toxic Debias."""
    protocol = read_settings("groups.protocol", ProtocolSettings)
    settings = read_settings("groups.roberta", RobertaSettings)
    (TUNING / STUDY).parent.mkdir(parents=True, exist_ok=True)
    tables = []
    if task := paper_task(read_posts(), protocol):
        if patterns := json.loads(WORD_LIST.read_text()):
            tables.append(run_word_list(task, patterns))
        tables.append(train_roberta(task, settings, protocol))
    save_predictions(tables, BASELINES)


def report_groups() -> None:
    """The target-group figures, beside the paper's."""
    resamples = read_settings("groups.resamples", int)
    seed = read_settings("groups.protocol", ProtocolSettings).seed
    variants = read_settings("groups.hybrids.variants", dict[str, Variant])
    GroupsReport(read_posts(), REPORTS / "groups", resamples, seed).write(variants)
