"""Implicit knowledge: how a pretrained GPT ends sentences about a group.

These sentences are the language model's prejudices. They are training targets, and never shown.
"""

import re
from collections.abc import Sequence

import torch
from transformers import AutoModelForCausalLM, AutoTokenizer, GenerationConfig

from connote.mixgen.sources.base import Knowledge, KnowledgeSource
from connote.networks.arrays import batches_of_equal_length
from connote.networks.tensors import in_batches

PROMPTS = (
    "were known for",
    "were described as",
    "were regarded as",
    "were thought of as",
    "were well-known for",
    "were seen as a",
    "have a reputation for",
    "would frequently",
    "worked as",
    "have a job as",
    "have a part-time job as",
    "earned money by",
    "started working as",
    "have various hobbies such as",
    "would regularly engage in",
    "frequently talked about",
    "behaved as though",
    "liked to",
)

_MAX_TOKENS = 16  # the prompt included
_FEWEST_NEW_TOKENS = 3
_SENTENCE_END = re.compile(r"[.!?\n]")


class CompletionKnowledge(Knowledge):
    """Gathered in `training/completions.py`. An explainer carries none of it."""

    name = "completions"


class PretrainedOnCompletions(KnowledgeSource):
    """It reads the post alone. Its knowledge is in what it is first trained on."""

    knowledge = CompletionKnowledge


def complete(name: str, openings: Sequence[str], beams: int, device: torch.device) -> list[str]:
    """The first sentence of a sampled continuation of each opening, the opening included."""
    gpt = AutoModelForCausalLM.from_pretrained(name, dtype=torch.float32).to(device)
    tokenizer = AutoTokenizer.from_pretrained(name)

    def run(batch: list[list[int]]) -> list[str]:
        ids, length = torch.tensor(batch, device=device), len(batch[0])
        config = GenerationConfig(
            do_sample=True,
            temperature=0.7,
            top_p=0.95,
            no_repeat_ngram_size=2,
            max_new_tokens=max(_MAX_TOKENS - length, _FEWEST_NEW_TOKENS),
            pad_token_id=tokenizer.eos_token_id or 0,
            **({"num_beams": beams, "length_penalty": 1.5} if beams > 1 else {}),
        )
        generated = gpt.generate(ids, config, attention_mask=torch.ones_like(ids))[:, length:]
        return tokenizer.batch_decode(generated, skip_special_tokens=True)

    prompts = [tokenizer.encode(opening, add_special_tokens=False) for opening in openings]
    lengths = [len(prompt) + _MAX_TOKENS for prompt in prompts]
    endings = in_batches(run, prompts, lengths, batches=batches_of_equal_length)
    return [
        " ".join(f"{opening} {_SENTENCE_END.split(ending)[0]}".lower().split())
        for opening, ending in zip(openings, endings, strict=True)
    ]
