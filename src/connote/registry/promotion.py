"""Choosing the champion. The pipeline and `connote registry` both do it through this module."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import pandas as pd

from connote.analysis.analyzer import Analyzer
from connote.analysis.locate import bundle_of
from connote.analysis.policy import Policy
from connote.core.bundle import PACKAGED, read_manifest
from connote.core.errors import DataError, InputError, ModelError
from connote.core.paths import POSTS
from connote.corpora.posts import read_posts
from connote.registry.catalogue import champion_of, find_version, number, require_model, versions_of
from connote.registry.gates import Check, Figures, RegistrySettings, checks_table, compare
from connote.registry.history import (
    Action,
    Move,
    line_of_champions,
    move_champion,
    moves_of,
    passed_over,
    record_outside_move,
)
from connote.registry.quality import dev_figures
from connote.registry.registering import register

LONGEST_REASON = 1000


class Outcome(NamedTuple):
    is_champion: bool
    message: str
    checks: Sequence[Check] = ()
    figures: Figures | None = None
    """The candidate's, if it was measured."""

    def __str__(self) -> str:
        return f"{checks_table(self.checks)}\n\n{self.message}" if self.checks else self.message


class _DevData:
    """Measures each bundle at most once, and reads the posts only if one is measured."""

    def __init__(self) -> None:
        self._figures: dict[Path, Figures] = {}

    @cached_property
    def posts(self) -> pd.DataFrame:
        if not POSTS.exists():
            raise DataError(f"the gates need the dev data in {POSTS}: run `dvc repro prepare`")
        return read_posts().query("split == 'dev'")

    def figures(self, bundle: Path) -> Figures:
        if bundle not in self._figures:
            self._figures[bundle] = dev_figures(Analyzer.load(bundle, policy=Policy()), self.posts)
        return self._figures[bundle]

    def corpora(self) -> dict[str, int]:
        return {str(name): count for name, count in self.posts.groupby("corpus").size().items()}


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
    manifest, dev = read_manifest(bundle), _DevData()
    name = manifest.name
    record_outside_move(name)
    if settings.start_from_packaged and not champion_of(name):
        _crown_packaged(name, dev)
    registered = find_version(name, manifest.digest) or register(
        bundle, dev.figures(bundle), dev.corpora(), sources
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

    candidate = dev.figures(bundle)
    checks: list[Check] = []
    faults: list[str] = []
    if champion:
        try:
            checks = compare(candidate, dev.figures(bundle_of(champion)), settings.gates)
        except ModelError as error:
            faults = [f"the champion does not load ({error})"]
        else:
            faults = _faults(checks)
    if faults and action != "override":
        return Outcome(
            False,
            f"{title} is refused: {'; '.join(faults)}. Version {before} stays the champion.\n"
            f'To override: {by_hand} --force --reason "..."',
            checks,
        )

    if faults:
        finding = f"overrode the gates: {'; '.join(faults)}"
    else:
        finding = "passed the gates" if champion else "there was no champion"
        action = "promote" if action == "override" else action
    read_manifest(bundle_of(registered))  # the stored copy is the one that will be served
    move_champion(name, before, version, action, f"{reason} ({finding})" if reason else finding)
    return Outcome(True, f"{title} is now the champion: {finding}.", checks, candidate)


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


def _faults(checks: list[Check]) -> list[str]:
    if all(check.champion is None for check in checks):
        return ["the dev data gives no figure to compare"]
    worse = [check.figure for check in checks if not check.passed]
    return [f"worse in {', '.join(worse)}"] if worse else []


def _crown_packaged(name: str, dev: _DevData) -> None:
    """A model trained from the packaged one has it to beat, and to roll back to."""
    if read_manifest(PACKAGED).name == name:
        version = register(PACKAGED, dev.figures(PACKAGED), dev.corpora())
        move_champion(name, None, number(version), "pipeline", "the packaged model, to start from")


def _checked(reason: str) -> str:
    if len(reason) > LONGEST_REASON:
        raise InputError(f"a reason can have at most {LONGEST_REASON} characters")
    return reason.strip()
