"""The group generator, and GPT's completions of prompts about the groups that it predicts."""

import random

import pandas as pd
import torch

from connote.mixgen.completions import PROMPTS, complete
from connote.mixgen.drafts import Answer
from connote.mixgen.recipe import Decoding, Recipe
from connote.mixgen.settings import CompletionSettings
from connote.mixgen.training.fitting import fit
from connote.mixgen.training.outputs import read_table, save_table
from connote.mixgen.training.paths import COMPLETIONS, GROUPS
from connote.mixgen.training.posts import drawn, spoken, task_posts
from connote.mixgen.training.start import start_writer
from connote.mixgen.writer import TARGET_TOKENS
from connote.networks.devices import mixed_precision, torch_device
from connote.training.tracking import log_losses, tracked_run


def gather_completions(settings: CompletionSettings, post_tokens: int) -> None:
    posts = task_posts().query("split == 'train'")
    groups = _predict_groups(spoken(posts) if settings.gated else posts, settings, post_tokens)
    save_table(groups.reset_index(), GROUPS)

    draw = random.Random(settings.groups.seed)
    # Each opening is completed once for its owner, which is the post unless they are shared.
    wanted = [
        [
            ("" if settings.shared else post, f"The {group} {prompt}")
            for prompt in (draw.sample(PROMPTS, settings.k) if group else [])
        ]
        for post, group in groups.items()
    ]
    distinct = list(dict.fromkeys(key for row in wanted for key in row))
    table, device = {"id": groups.index}, torch_device()
    for name, backbone in settings.models.items():
        torch.manual_seed(settings.groups.seed)
        with mixed_precision(device):
            sentences = complete(backbone, [each for _, each in distinct], settings.beams, device)
        found = dict(zip(distinct, sentences, strict=True))
        table[name] = [[found[key] for key in row] or [""] for row in wanted]
    save_table(pd.DataFrame(table), COMPLETIONS)


def stored_completions(model: str, k: int) -> dict[str, list[Answer]]:
    rows = read_table(COMPLETIONS)[model]
    return {post: [(sentence, "") for sentence in row[:k]] for post, row in rows.items()}


def _predict_groups(
    posts: pd.DataFrame, settings: CompletionSettings, post_tokens: int
) -> pd.Series:
    decoding = Decoding(beams=1, max_tokens=TARGET_TOKENS)
    recipe = Recipe(kind="bart", decoding=decoding, post_tokens=post_tokens, gated=settings.gated)
    writer = start_writer(recipe, settings.groups.seed)
    examples = [
        writer.example(row.text, None, [(name, "") for name in sorted(names) or [""]])
        for row in posts.itertuples()
        if (names := {target for _, target in row.answers if target}) or not row.stated
    ]
    with tracked_run("group-generator", settings.groups):
        log_losses(fit(writer, examples, settings.groups, "group generator"))
    posts = drawn(posts, settings.max_posts)
    with mixed_precision(torch_device()):
        drafts = writer.write(posts["text"].tolist())
    return pd.Series([draft.statement for draft in drafts], posts.index, name="group")
