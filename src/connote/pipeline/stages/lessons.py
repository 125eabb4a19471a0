"""The training posts and their variants, labelled by the scorer."""

from connote.core.paths import GRAPH, LESSONS, SCORER_MODEL
from connote.core.settings import read_settings
from connote.corpora.posts import read_posts
from connote.knowledge.snapshot import Snapshot
from connote.models.devices import torch_device
from connote.models.multitask.storage import load_model
from connote.training.multitask.augmentation import make_variants, repeat_corpora
from connote.training.multitask.distillation import distil
from connote.training.multitask.labelling import lessons_from
from connote.training.multitask.settings import LessonSettings


def run() -> None:
    settings = read_settings("lessons", LessonSettings)
    snapshot, posts = Snapshot.load(GRAPH), read_posts().query("split == 'train'")
    lessons = lessons_from(repeat_corpora(posts, settings.repeats, settings.seed), snapshot)
    teacher = load_model(SCORER_MODEL, snapshot).to(torch_device())
    variants = make_variants(lessons, snapshot, settings)
    max_tokens = read_settings("scorer.max_tokens", int)
    distil(teacher, lessons, variants, max_tokens, settings).save(LESSONS)
