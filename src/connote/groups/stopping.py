"""What early stopping must remember, kept beside the checkpoint so that a killed fit can go on."""

from copy import deepcopy

import torch

from connote.core.hashing import hash_text
from connote.training.resuming import checkpoint_folder


class DevHistory:
    """One fit's dev losses by step, and its weights at the lowest."""

    def __init__(self, name: str) -> None:
        folder = checkpoint_folder()
        self._file = folder and folder / f"{hash_text(name)[:16]}.best.pt"
        self.losses: dict[int, float] = {}
        self.best_weights: dict[str, torch.Tensor] = {}
        if self._file and self._file.exists():
            self.losses, self.best_weights = torch.load(self._file, "cpu", weights_only=True)

    @property
    def best_step(self) -> int:
        return min(self.losses, key=self.losses.__getitem__)

    def add(self, step: int, loss: float, model: torch.nn.Module) -> None:
        self.losses[step] = loss
        if step == self.best_step:
            self.best_weights = deepcopy(model.state_dict())
        if self._file:
            self._file.parent.mkdir(parents=True, exist_ok=True)
            partial = self._file.with_suffix(".partial")
            torch.save((self.losses, self.best_weights), partial)
            partial.replace(self._file)

    def checks_since_the_best(self, step: int) -> int:
        return since_the_best([loss for at, loss in self.losses.items() if at <= step])


def since_the_best(losses: list[float]) -> int:
    return len(losses) - 1 - losses.index(min(losses))
