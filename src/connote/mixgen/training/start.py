"""The checkpoint that every BART variant starts from."""

import torch

from connote.mixgen.backbone import cut_bart, load_backbone
from connote.mixgen.recipe import START, Decoding, Recipe
from connote.mixgen.settings import StartSettings
from connote.mixgen.training.fitting import fit
from connote.mixgen.training.paths import PARTS
from connote.mixgen.training.posts import phrases, spoken, task_posts
from connote.mixgen.writer import Writer
from connote.training.tracking import log_losses, tracked_run


def fit_start(settings: StartSettings) -> None:
    """Without `training`, it is the pretrained model, as in the paper."""
    posts = task_posts()
    cuts = settings.model_dump(exclude={"backbone", "post_tokens", "training"})
    backbone = cut_bart(settings.backbone, phrases(posts), **cuts)
    if settings.training:
        recipe = Recipe(kind="bart", decoding=Decoding(beams=1), post_tokens=settings.post_tokens)
        writer = Writer(recipe, backbone, PARTS)
        rows = spoken(posts[posts["split"] == "train"])
        examples = [writer.example(row.text, None, row.answers) for row in rows.itertuples()]
        with tracked_run("mixgen-start", settings):
            log_losses(fit(writer, examples, settings.training, "start"))
    backbone.save(PARTS / START)


def start_writer(recipe: Recipe, seed: int) -> Writer:
    backbone = load_backbone(PARTS / START)
    torch.manual_seed(seed)
    return Writer(recipe, backbone, PARTS)
