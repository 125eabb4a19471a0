"""Search for the scorer's learning rate."""

import pandas as pd

from connote.core.paths import GRAPH, SECOND_OPINION
from connote.core.settings import read_settings
from connote.corpora.posts import read_posts
from connote.knowledge.snapshot import Snapshot
from connote.training.multitask.fitting import dev_loss, fit_encoder, new_model
from connote.training.multitask.labelling import lessons_from
from connote.training.multitask.settings import ScorerSettings
from connote.training.tuning import Trial, tune

_DEV_POSTS = 2000


def run() -> None:
    settings = read_settings("scorer", ScorerSettings)
    snapshot, posts = Snapshot.load(GRAPH), read_posts().sample(frac=1, random_state=1)
    usable = settings.tuning.steps * settings.training.batch_size
    train = posts[posts.split == "train"].head(usable)
    lessons = lessons_from(train, snapshot, pd.read_parquet(SECOND_OPINION))
    dev = lessons_from(posts[posts.split == "dev"].head(_DEV_POSTS), snapshot)

    def objective(trial: Trial) -> float:
        model, losses = new_model(settings, snapshot, lessons), []

        def check(step: int) -> None:
            losses.append(dev_loss(model, dev, settings.max_tokens))
            trial.report(step, losses[-1])

        fit_encoder(model, lessons, trial.training, settings.max_tokens, check)
        return losses[-1]

    tune("scorer", objective, settings.training, settings.tuning)
