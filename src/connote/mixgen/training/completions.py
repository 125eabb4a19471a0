"""The group generator, and GPT's completions of prompts about the groups that it predicts."""

import random

import pandas as pd
import torch

from connote.core.settings import read_settings
from connote.mixgen.config import TARGET_TOKENS, Answer, Decoding, GeneratorConfig
from connote.mixgen.settings import CompletionSettings
from connote.mixgen.sources.implicit import PROMPTS, CompletionKnowledge, complete
from connote.mixgen.training.fitting import fit, start_generator
from connote.mixgen.training.outputs import knowledge_folder, read_table, save_table
from connote.mixgen.training.posts import drawn, task_posts, with_statements
from connote.networks.devices import mixed_precision, torch_device
from connote.training.tracking import log_losses, tracked_run

GROUPS = knowledge_folder(CompletionKnowledge.name) / "groups.parquet"
COMPLETIONS = knowledge_folder(CompletionKnowledge.name) / "completions.parquet"


def gather_completions(settings: CompletionSettings) -> None:
    posts = task_posts().query("split == 'train'")
    groups = _predict_groups(with_statements(posts) if settings.stated_only else posts, settings)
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


def _predict_groups(posts: pd.DataFrame, settings: CompletionSettings) -> pd.Series:
    config = GeneratorConfig(
        kind="bart",
        decoding=Decoding(beams=1, max_tokens=TARGET_TOKENS),
        post_tokens=read_settings("mixgen.start.post_tokens", int),
        abstention="scorer" if settings.stated_only else "own",
    )
    generator = start_generator(config, settings.groups.seed)
    examples = [
        generator.example(row.text, None, [(name, "") for name in sorted(names) or [""]])
        for row in posts.itertuples()
        if (names := {target for _, target in row.answers if target}) or not row.stated
    ]
    with tracked_run("group-generator", settings.groups):
        log_losses(fit(generator, examples, settings.groups, "group generator"))
    posts = drawn(posts, settings.max_posts)
    with mixed_precision(torch_device()):
        generated = generator.generate(posts["text"].tolist())
    return pd.Series([each.statement for each in generated], posts.index, name="group")
