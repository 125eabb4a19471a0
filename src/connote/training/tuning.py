"""Optuna searches on dev data, stored so that they resume and can be shared among workers."""

import json
from collections.abc import Callable
from typing import Any, NamedTuple

import mlflow
import optuna
from optuna.trial import TrialState

from connote.core.paths import TUNING
from connote.core.store import optuna_storage
from connote.training.resuming import checkpoint_folder
from connote.training.settings import TrainingSettings, TuningSettings
from connote.training.tracking import tracked_run

_FINISHED = (TrialState.COMPLETE, TrialState.PRUNED)


class Trial(NamedTuple):
    """What an objective gets. It should `report(step, dev_loss)` as it trains, to be pruned."""

    training: TrainingSettings
    k: int | None
    report: Callable[[int, float], None]


def tune(
    name: str,
    objective: Callable[[Trial], float],
    training: TrainingSettings,
    search: TuningSettings,
) -> dict[str, Any]:
    """Minimise a dev loss, and store the best values for `best_values(name)`."""
    best = _search(name, objective, training, search) if search.trials else {}
    TUNING.mkdir(parents=True, exist_ok=True)
    (TUNING / f"{name}.json").write_text(json.dumps(best, indent=2))
    return best


def best_values(name: str) -> dict[str, Any]:
    """`learning_rate`, and `k` if it was searched. Empty if there were no trials."""
    return dict(json.loads((TUNING / f"{name}.json").read_text()))


def tuned(name: str, training: TrainingSettings) -> TrainingSettings:
    rate = best_values(name).get("learning_rate", training.learning_rate)
    return training.model_copy(update={"learning_rate": rate})


def _search(
    name: str,
    objective: Callable[[Trial], float],
    training: TrainingSettings,
    search: TuningSettings,
) -> dict[str, Any]:
    optuna.logging.set_verbosity(optuna.logging.WARNING)
    inputs = checkpoint_folder()
    span = search.learning_rate
    with optuna_storage() as storage:
        study = optuna.create_study(
            # Trials made with other data, code or parameters must not count.
            study_name=f"{name}-{inputs.name}" if inputs else name,
            storage=storage,
            pruner=optuna.pruners.MedianPruner(n_startup_trials=2),
            load_if_exists=True,
        )
        # The configured rate comes first, so that a short search cannot lose it, and with each k,
        # so that they meet on equal terms. A k whose trial did not finish is queued again.
        if span.low <= training.learning_rate <= span.high:
            kept = study.get_trials(states=(*_FINISHED, TrialState.WAITING))
            for k in [{"k": each} for each in search.k or ()] or [{}]:
                first = {"learning_rate": training.learning_rate, **k}
                if all(each.user_attrs != first for each in kept):
                    study.enqueue_trial(first, user_attrs=first, skip_if_exists=not k)

    def run_trial(trial: optuna.Trial) -> float:
        # Seeded by trial, or a resumed study and a second worker would repeat the first draws.
        study.sampler = optuna.samplers.TPESampler(
            seed=search.seed * 10_007 + trial.number, n_startup_trials=4
        )
        rate = trial.suggest_float("learning_rate", span.low, span.high, log=True)
        k = trial.suggest_categorical("k", search.k) if search.k else None
        settings = training.model_copy(update={"learning_rate": rate, "max_steps": search.steps})

        def report(step: int, loss: float) -> None:
            mlflow.log_metric("dev_loss", loss, step=step)
            trial.report(loss, step)
            if trial.should_prune():
                raise optuna.TrialPruned

        with tracked_run(f"{name}-trial-{trial.number}", settings):
            mlflow.log_params(trial.params)
            try:
                loss = objective(Trial(settings, k, report))
            except optuna.TrialPruned:
                mlflow.set_tag("pruned", "true")
            else:
                mlflow.log_metric("objective", loss)
                return loss
        raise optuna.TrialPruned

    with tracked_run(f"tune-{name}", search):
        missing = search.trials - len(study.get_trials(states=_FINISHED))
        if missing > 0:
            enough = optuna.study.MaxTrialsCallback(search.trials, _FINISHED)
            study.optimize(run_trial, missing, callbacks=[enough])
        mlflow.log_params({f"best.{key}": value for key, value in study.best_params.items()})
        mlflow.log_metric("objective", study.best_value)
    return study.best_params
