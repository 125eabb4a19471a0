"""Choosing the champion. The pipeline and `connote registry` both do it through this module."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from connote.analysis.locate import bundle_of, open_registry
from connote.core.bundle import PACKAGED, read_manifest
from connote.core.errors import InputError, ModelError
from connote.registry.catalogue import (
    REFUSED,
    champion_of,
    find_version,
    number,
    require_model,
    versions_of,
)
from connote.registry.figures import values_of
from connote.registry.gates import Check, RegistrySettings, checks_table
from connote.registry.history import (
    Action,
    Move,
    line_of_champions,
    move_champion,
    moves_of,
    passed_over,
    record_outside_move,
)
from connote.registry.registering import register
from connote.registry.trial import Trial

LONGEST_REASON = 1000
_LONGEST_FAULTS = 3000  # with a reason, it must fit in a tag


class Outcome(NamedTuple):
    is_champion: bool
    message: str
    checks: Sequence[Check] = ()

    def __str__(self) -> str:
        return f"{checks_table(self.checks)}\n\n{self.message}" if self.checks else self.message


def promote(
    bundle: Path,
    settings: RegistrySettings,
    *,
    action: Action = "promote",
    reason: str = "",
    sources: Sequence[Path] = (),
) -> Outcome:
    """Register a bundle, and make it champion if it passes the gates or `action` is "override"."""
    reason = _checked(reason)
    if action == "override" and not reason:
        raise InputError("overriding the gates needs a written reason: add --reason")
    manifest, trial = read_manifest(bundle), Trial(settings)
    name = manifest.name
    record_outside_move(name)
    if settings.start_from_packaged and not champion_of(name):
        _crown_packaged(name, trial)
    registered = find_version(name, manifest.digest) or register(
        bundle, values_of(trial.figures(bundle)), trial.corpora(), sources
    )
    version = number(registered)
    title = f"{name} version {version}"
    champion = champion_of(name)
    before = number(champion) if champion else None
    if before == version:
        return Outcome(True, f"{title} is the champion already.")
    by_hand = f"connote registry promote {name} {version}"
    if champion and action == "pipeline" and passed_over(version, moves_of(name)):
        return Outcome(
            False, f"{title} is left out, since a person chose another. To try it: {by_hand}"
        )

    trial.figures(bundle)  # a fault of the candidate's must not pass for the champion's
    try:
        checks, faults, caveat = trial.judge(bundle, bundle_of(champion) if champion else None)
    except ModelError as error:
        checks, faults, caveat = trial.judge(bundle, None)
        faults = [f"the champion does not load ({error})", *faults]
    why = "; ".join(faults)[:_LONGEST_FAULTS]
    if faults and action != "override":
        with open_registry() as client:
            client.set_model_version_tag(name, str(version), REFUSED, why)
        standing = f"Version {before} stays the champion." if champion else "There is no champion."
        refusal = f"{title} is refused: {why}. {standing} {caveat}".strip()
        return Outcome(False, f'{refusal}\nTo override: {by_hand} --force --reason "..."', checks)

    if faults:
        finding = f"overrode the gates: {why}"
    else:
        finding = "passed the gates" if champion else "passed the floors, and there was no champion"
        action = "promote" if action == "override" else action
    read_manifest(bundle_of(registered))  # the stored copy is the one that will be served
    move_champion(name, before, version, action, f"{reason} ({finding})" if reason else finding)
    if REFUSED in registered.tags:
        with open_registry() as client:
            client.delete_model_version_tag(name, str(version), REFUSED)
    return Outcome(True, f"{title} is now the champion: {finding}. {caveat}".strip(), checks)


def rollback(name: str, reason: str = "") -> Move:
    """Return to the champion before. A second rollback goes further back, not forward again."""
    reason = _checked(reason)
    require_model(name)
    champion = champion_of(name)
    before = number(champion) if champion else None
    versions = {number(each): each for each in versions_of(name)}
    earlier = [each for each in line_of_champions(moves_of(name)) if each in versions]
    earlier = [each for each in earlier if each != before]
    if not earlier:
        raise InputError(f"{name} has no earlier champion to return to")
    read_manifest(bundle_of(versions[earlier[-1]]))  # never crown a damaged bundle
    return move_champion(name, before, earlier[-1], "rollback", reason or "no reason given")


def _crown_packaged(name: str, trial: Trial) -> None:
    """A model trained from the packaged one has it to beat, and to roll back to."""
    if read_manifest(PACKAGED).name == name:
        version = register(PACKAGED, values_of(trial.figures(PACKAGED)), trial.corpora())
        move_champion(name, None, number(version), "pipeline", "the packaged model, to start from")


def _checked(reason: str) -> str:
    if len(reason) > LONGEST_REASON:
        raise InputError(f"a reason can have at most {LONGEST_REASON} characters")
    return reason.strip()
