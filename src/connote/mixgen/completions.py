"""Implicit knowledge: how a pretrained GPT ends sentences about a group.

These sentences are the language model's prejudices. They are training targets, and never shown.
"""

import re
from collections import defaultdict
from collections.abc import Sequence

import torch
from transformers import AutoModelForCausalLM, AutoTokenizer, GenerationConfig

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
_BATCH_SIZE = 64
_SENTENCE_END = re.compile(r"[.!?\n]")


@torch.no_grad()
def complete(name: str, openings: Sequence[str], beams: int, device: torch.device) -> list[str]:
    """The first sentence of a sampled continuation of each opening, the opening included."""
    gpt = AutoModelForCausalLM.from_pretrained(name, dtype=torch.float32).to(device)
    tokenizer = AutoTokenizer.from_pretrained(name)
    by_length = defaultdict(list)
    for index, opening in enumerate(openings):
        ids = tokenizer.encode(opening, add_special_tokens=False)
        by_length[len(ids)].append((index, ids))

    sentences = list(openings)
    for length, rows in by_length.items():
        config = GenerationConfig(
            do_sample=True,
            temperature=0.7,
            top_p=0.95,
            no_repeat_ngram_size=2,
            max_new_tokens=max(_MAX_TOKENS - length, _FEWEST_NEW_TOKENS),
            pad_token_id=tokenizer.eos_token_id or 0,
            **({"num_beams": beams, "length_penalty": 1.5} if beams > 1 else {}),
        )
        for start in range(0, len(rows), _BATCH_SIZE):
            indices, prompts = zip(*rows[start : start + _BATCH_SIZE], strict=True)
            ids = torch.tensor(prompts, device=device)
            written = gpt.generate(ids, config, attention_mask=torch.ones_like(ids))[:, length:]
            endings = tokenizer.batch_decode(written, skip_special_tokens=True)
            for index, ending in zip(indices, endings, strict=True):
                sentences[index] += " " + _SENTENCE_END.split(ending)[0]
    return [" ".join(sentence.lower().split()) for sentence in sentences]
