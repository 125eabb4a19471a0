from types import SimpleNamespace

import pytest
import torch

from connote.core.errors import DataError
from connote.training import loop
from connote.training.loop import train
from connote.training.resuming import resumable
from connote.training.settings import TrainingSettings

SETTINGS = TrainingSettings(epochs=20, batch_size=8, learning_rate=0.1)
POINTS = [(x / 10, 3 * x / 10 - 1) for x in range(-15, 15)]


class Line(torch.nn.Module):
    def __init__(self):
        super().__init__()
        torch.manual_seed(0)
        self.layers = torch.nn.Sequential(torch.nn.Dropout(0.01), torch.nn.Linear(1, 1))

    def forward(self, x, y):
        return SimpleNamespace(loss=(self.layers(x).float() - y).square().mean())


def collate(points):
    x, y = torch.tensor(points).T[..., None]
    return {"x": x, "y": y}


def test_it_learns_and_repeats_itself():
    losses = train(Line(), POINTS, collate, SETTINGS, name="line")
    assert len(losses) == 20 * 4
    assert min(losses[-8:]) < 0.02 * losses[0]
    assert train(Line(), POINTS, collate, SETTINGS, name="line") == losses


def test_an_epoch_shows_each_example_once():
    seen = []
    once = SETTINGS.model_copy(update={"epochs": 1})
    train(
        Line(), POINTS, lambda b: seen.extend(b) or collate(b), once, name="line", lengths=range(30)
    )
    assert sorted(seen) == POINTS


def test_a_killed_run_resumes_to_the_same_weights(tmp_path, monkeypatch):
    monkeypatch.setattr(loop, "CHECKPOINT_SECONDS", 0)
    unbroken, resumed, batches, watched = Line(), Line(), [], []
    train(unbroken, POINTS, collate, SETTINGS, name="line")

    def dying(points):
        batches.append(points)
        if len(batches) == 31:
            raise KeyboardInterrupt
        return collate(points)

    with pytest.raises(KeyboardInterrupt), resumable(tmp_path / "stage", "inputs"):
        train(Line(), POINTS, dying, SETTINGS, name="line", watch=watched.append, checks=4)
    with resumable(tmp_path / "stage", "inputs"):
        train(resumed, POINTS, dying, SETTINGS, name="line", watch=watched.append, checks=4)

    assert (len(batches), watched) == (80 + 1, [20, 40, 60, 80])
    torch.testing.assert_close(resumed.state_dict(), unbroken.state_dict(), rtol=0, atol=0)
    assert not (tmp_path / "stage").exists()


def test_a_check_can_end_the_training():
    checked = []

    def check(step):
        checked.append(step)
        return len(checked) == 2

    losses = train(Line(), POINTS, collate, SETTINGS, name="line", check=check, checks=4)
    assert checked == [20, 40]
    assert len(losses) == 40


def test_no_examples_is_an_error_that_names_the_model():
    with pytest.raises(DataError, match="no examples to train line"):
        train(Line(), [], collate, SETTINGS, name="line")
