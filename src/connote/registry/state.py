"""Telling DVC when the registry or the Bento store no longer holds what the stages left there.

Both lie outside DVC's cache, and the stages change them, so their contents cannot be a dependency:
every run would call for another. Instead each stage leaves a receipt, with the mark that it ran
under. While the receipts hold, the fingerprint repeats that mark; when one does not, it is new.
"""

import os
from collections.abc import Callable, Iterable
from datetime import UTC, datetime

from pydantic import BaseModel, ValidationError

from connote.core.paths import ARTIFACTS, FINGERPRINTS
from connote.core.settings import read_settings
from connote.registry.catalogue import DIGEST, champion_of, find_version

CHAMPIONS = ARTIFACTS / "champions"
RECEIPTS = ARTIFACTS / "receipts"

_FIRST_MARK = "0"


class Receipt(BaseModel):
    """An experiment leaves both stores alone, and so fills in nothing but the mark."""

    mark: str
    candidate: str | None = None
    champion: str | None = None
    bento: str | None = None


def in_experiment() -> bool:
    return "DVC_EXP_BASELINE_REV" in os.environ


def registry_fingerprint() -> str:
    """What `promote` depends on, as `artifacts/fingerprints/registry`."""
    names = [f"connote-{item}" for item in read_settings("bundles", list[str])]
    return current_mark(names, _registry_holds)


def leave_receipt(name: str, fingerprint: str, **left: str) -> None:
    path = FINGERPRINTS / fingerprint
    mark = path.read_text().split()[0] if path.exists() else _FIRST_MARK
    RECEIPTS.mkdir(parents=True, exist_ok=True)
    (RECEIPTS / f"{name}.json").write_text(Receipt(mark=mark, **left).model_dump_json(indent=2))


def current_mark(names: Iterable[str], holds: Callable[[str, Receipt], bool]) -> str:
    """A stage with no receipt needs no new mark: DVC runs it for its missing output."""
    receipts = {name: receipt for name in names if (receipt := _read_receipt(name))}
    if in_experiment() or all(holds(name, receipt) for name, receipt in receipts.items()):
        return max((receipt.mark for receipt in receipts.values()), default=_FIRST_MARK)
    return datetime.now(UTC).isoformat()


def _read_receipt(name: str) -> Receipt | None:
    try:
        return Receipt.model_validate_json((RECEIPTS / f"{name}.json").read_bytes())
    except (FileNotFoundError, ValidationError):
        return None


def _registry_holds(name: str, receipt: Receipt) -> bool:
    champion = champion_of(name)
    return bool(
        receipt.candidate
        and champion
        and champion.tags.get(DIGEST) == receipt.champion
        and find_version(name, receipt.candidate)
    )
