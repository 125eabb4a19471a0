"""A lock on a registered model, which holds for everyone who shares the store.

MLflow cannot set an alias on a condition. But every store refuses a second registered model of
the same name, so the lock is an empty one.
"""

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from mlflow import MlflowClient, MlflowException

from connote.analysis.locate import open_registry

_ABANDONED_SECONDS = 30  # it is held for a few queries
_POLL_SECONDS = 0.1


@contextmanager
def locked(name: str) -> Iterator[MlflowClient]:
    lock = f"lock-{name}"
    with open_registry() as client:
        _acquire(client, lock)
        try:
            yield client
        finally:
            client.delete_registered_model(lock)


def _acquire(client: MlflowClient, lock: str) -> None:
    first_seen: dict[int, float] = {}  # by our own clock, since the holder's may differ
    while True:
        try:
            client.create_registered_model(lock, description="Connote is changing this model.")
            return
        except MlflowException as error:
            if error.error_code != "RESOURCE_ALREADY_EXISTS":
                raise
        time.sleep(_POLL_SECONDS)
        for held in client.search_registered_models(f"name = '{lock}'"):
            since = first_seen.setdefault(held.creation_timestamp, time.monotonic())
            if time.monotonic() - since > _ABANDONED_SECONDS:  # its holder was killed
                with suppress(MlflowException):  # another waiter was first
                    client.delete_registered_model(lock)
