"""The one training loop, for every torch model."""

import math
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import count, islice
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
import torch
from accelerate import Accelerator, DistributedDataParallelKwargs
from accelerate.utils import send_to_device
from tqdm import tqdm

from connote.core.errors import DataError
from connote.core.hashing import hash_text
from connote.networks.devices import has_fast_bfloat16, torch_device
from connote.training.resuming import checkpoint_folder
from connote.training.settings import TrainingSettings

Example = TypeVar("Example")

CHECKPOINT_SECONDS = 60.0
_BATCHES_SORTED_TOGETHER = 50


def train(
    model: torch.nn.Module,
    examples: Sequence[Example],
    collate: Callable[[list[Example]], Mapping[str, Any]],
    settings: TrainingSettings,
    *,
    name: str,
    lengths: Sequence[int] | None = None,
    check: Callable[[int], bool | None] | None = None,
    checks: int = 1,
    watch: Callable[[int], bool | None] | None = None,
) -> list[float]:
    """Minimise `model(**collate(batch)).loss` in place, and return the loss of each step.

    `name` labels the progress bar and the checkpoint, so it must be unique within a stage.
    Examples of similar `lengths` share a batch. `check(step)` is called `checks` times at even
    intervals with the model in evaluation mode, and ends the training by returning True.
    `watch(step)` does the same, but saves any state of its own, so the fit can still be resumed.
    """
    if not len(examples):
        raise DataError(f"there are no examples to train {name} on")
    accelerator = _accelerator()
    steps = math.ceil(settings.epochs * math.ceil(len(examples) / settings.batch_size))
    steps = min(steps, settings.max_steps or steps)
    check_steps = {math.ceil(steps * (index + 1) / checks) for index in range(checks)}

    wrapped = accelerator.prepare(model.train())
    optimizer = _optimizer(model, settings)
    # A check's own state (best loss, pruning) is not saved, so such fits start over.
    checkpoint = None if check else _checkpoint_file(name, settings)
    losses = _resume(checkpoint, model, optimizer)
    optimizer = accelerator.prepare(optimizer)

    batches = islice(_batches(len(examples), lengths, settings), len(losses), steps)
    progress = tqdm(
        batches, name, steps, initial=len(losses), mininterval=2, leave=False,
        disable=not accelerator.is_main_process,
    )  # fmt: skip
    saved_at = time.monotonic()
    for step, indices in enumerate(progress, len(losses)):
        # Seeded by step, so a resumed run draws the same dropout as an unbroken one.
        torch.manual_seed(settings.seed * 1_000_003 + step)
        for group in optimizer.param_groups:
            group["lr"] = settings.learning_rate * _rate_factor(step, steps, settings)
        share = indices[accelerator.process_index :: accelerator.num_processes] or indices
        batch = send_to_device(collate([examples[index] for index in share]), accelerator.device)
        with accelerator.autocast():  # `prepare` skips this for a model that it has seen before
            loss = wrapped(**batch).loss
        accelerator.backward(loss)
        accelerator.clip_grad_norm_(model.parameters(), 1.0)
        optimizer.step()
        optimizer.zero_grad()
        losses.append(loss.item())
        progress.set_postfix(loss=f"{losses[-1]:.3f}", refresh=False)

        if (look := check or watch) and step + 1 in check_steps:
            model.eval()
            if look(step + 1):
                break
            model.train()
        if checkpoint and accelerator.is_main_process:
            # A long fit is also saved when it ends, for stages that make several.
            ends_long_fit = step + 1 == steps and checkpoint.exists()
            if ends_long_fit or time.monotonic() - saved_at > CHECKPOINT_SECONDS:
                _save(checkpoint, model, optimizer, losses)
                saved_at = time.monotonic()

    accelerator.unwrap_model(wrapped, keep_fp32_wrapper=False).eval()
    accelerator.free_memory()
    return losses


def _accelerator() -> Accelerator:
    device = torch_device()
    fallback = "fp16" if device.type == "cuda" else "no"
    return Accelerator(
        mixed_precision="bf16" if has_fast_bfloat16(device) else fallback,
        cpu=device.type == "cpu",
        kwargs_handlers=[DistributedDataParallelKwargs(find_unused_parameters=True)],
    )


def _optimizer(model: torch.nn.Module, settings: TrainingSettings) -> torch.optim.Optimizer:
    trained = [parameter for parameter in model.parameters() if parameter.requires_grad]
    groups = [
        {"params": [p for p in trained if p.ndim > 1], "weight_decay": settings.weight_decay},
        {"params": [p for p in trained if p.ndim <= 1], "weight_decay": 0.0},
    ]
    return torch.optim.AdamW(groups, settings.learning_rate, fused=True)


def _rate_factor(step: int, steps: int, settings: TrainingSettings) -> float:
    warmup = settings.warmup * steps
    if step < warmup:
        return min(1.0, (step + 1) / warmup)
    return (steps - step) / (steps - warmup) if settings.decay else 1.0


def _batches(
    size: int, lengths: Sequence[int] | None, settings: TrainingSettings
) -> Iterator[list[int]]:
    """Shuffled epochs without end."""
    sort_keys = np.zeros(size) if lengths is None else np.asarray(lengths)
    pool_size = settings.batch_size * _BATCHES_SORTED_TOGETHER
    for epoch in count():
        random = np.random.default_rng([settings.seed, epoch])
        pools = np.split(random.permutation(size), range(pool_size, size, pool_size))
        order = np.concatenate([pool[sort_keys[pool].argsort(kind="stable")] for pool in pools])
        for start in random.permutation(np.arange(0, size, settings.batch_size)):
            yield order[start : start + settings.batch_size].tolist()


def _checkpoint_file(name: str, settings: TrainingSettings) -> Path | None:
    folder = checkpoint_folder()
    return folder and folder / f"{hash_text(name, settings)[:16]}.pt"


def _resume(
    file: Path | None, model: torch.nn.Module, optimizer: torch.optim.Optimizer
) -> list[float]:
    if not (file and file.exists()):
        return []
    state = torch.load(file, map_location="cpu", weights_only=True)
    model.load_state_dict(state["model"])
    optimizer.load_state_dict(state["optimizer"])
    return list(state["losses"])


def _save(
    file: Path, model: torch.nn.Module, optimizer: torch.optim.Optimizer, losses: list[float]
) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    partial = file.with_suffix(".partial")
    state = {"model": model.state_dict(), "optimizer": optimizer.state_dict(), "losses": losses}
    torch.save(state, partial)
    partial.replace(file)
