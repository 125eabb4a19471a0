import math

import mlflow
import pytest
from isolation import working_in

from connote.training.resuming import resumable
from connote.training.settings import TrainingSettings, TuningSettings
from connote.training.tuning import best_values, tune, tuned

TRAINING = TrainingSettings(epochs=1, batch_size=1, learning_rate=1e-3)


def search(trials):
    return TuningSettings(trials=trials, steps=5, learning_rate={"low": 1e-5, "high": 1}, k=[3, 5])


@pytest.fixture(autouse=True)
def workspace(tmp_path):
    with working_in(tmp_path):
        yield


def test_a_study_resumes_prunes_and_feeds_the_training(tmp_path):
    rates, ks = [], []

    def objective(trial):
        ks.append(trial.k)
        rates.append(trial.training.learning_rate)
        if len(rates) == 4:
            raise KeyboardInterrupt
        loss = abs(math.log10(rates[-1]) + 2.5)
        trial.report(1, loss)
        return loss

    with pytest.raises(KeyboardInterrupt), resumable(tmp_path / "stage", "inputs"):
        tune("model", objective, TRAINING, search(8))
    with resumable(tmp_path / "stage", "inputs"):
        tune("model", objective, TRAINING, search(8))

    assert (rates[:2], ks[:2]) == ([TRAINING.learning_rate] * 2, [3, 5])
    assert len(set(rates)) + 1 == len(rates) == 8 + 1
    del rates[3]
    best = min(rates, key=lambda rate: abs(math.log10(rate) + 2.5))
    assert tuned("model", TRAINING).learning_rate == best
    assert best_values("model")["k"] in (3, 5)
    trials = mlflow.search_runs(filter_string="run_name LIKE 'model-trial-%'")
    assert trials["tags.mlflow.parentRunId"].notna().all()
    assert (trials["tags.pruned"] == "true").any()


def test_each_k_is_tried_although_its_trial_was_killed():
    rates, ks = {"low": TRAINING.learning_rate, "high": TRAINING.learning_rate}, []
    each_once = TuningSettings(trials=3, steps=5, learning_rate=rates, k=[1, 3, 5])

    def objective(trial):
        ks.append(trial.k)
        if len(ks) == 2:
            raise KeyboardInterrupt
        return abs(trial.k - 3)

    with pytest.raises(KeyboardInterrupt):
        tune("model", objective, TRAINING, each_once)

    assert tune("model", objective, TRAINING, each_once)["k"] == 3
    assert ks == [1, 3, 5, 3]


def test_with_no_trials_the_configured_rate_is_used():
    tune("model", lambda trial: 1 / 0, TRAINING, search(0))
    assert tuned("model", TRAINING) == TRAINING
