"""The multi-task scorer: a part of connote-full, and the compact model's teacher."""

import pandas as pd

from connote.core.paths import GRAPH, SCORER_MODEL, SECOND_OPINION
from connote.core.settings import read_settings
from connote.corpora.posts import read_posts
from connote.knowledge.snapshot import Snapshot
from connote.models.multitask.storage import save_model
from connote.training.multitask.distillation import teach
from connote.training.multitask.fitting import new_model
from connote.training.multitask.labelling import lessons_from
from connote.training.multitask.runs import fit_and_track, note_run
from connote.training.multitask.settings import ScorerSettings
from connote.training.tuning import tuned


def run() -> None:
    settings = read_settings("scorer", ScorerSettings)
    settings = settings.model_copy(update={"training": tuned("scorer", settings.training)})
    snapshot, posts = Snapshot.load(GRAPH), read_posts()
    lessons = lessons_from(posts[posts.split == "train"], snapshot, pd.read_parquet(SECOND_OPINION))
    model = new_model(settings, snapshot, lessons)
    if settings.trained_start():
        # Its own answers stand in for missing labels, so that it keeps what it knows.
        lessons = teach(model, lessons, settings.max_tokens, label_share=1)
    run_id = fit_and_track("scorer", model, lessons, posts, settings)
    save_model(model, SCORER_MODEL)
    note_run(SCORER_MODEL, "scorer", run_id)
