"""Writing the threshold of an evaluation as a policy."""

from collections.abc import Sequence
from pathlib import Path

import yaml

from connote.analysis.labelled.evaluate import Evaluation
from connote.analysis.policy import Policy, Rule
from connote.core.errors import InputError
from connote.core.labels import Labels

_MARK = "# From `connote evaluate`, which may overwrite this file while this line stands.\n"


def check_replaceable(path: Path) -> None:
    if path.exists() and not path.read_text("utf-8", "replace").startswith(_MARK):
        raise InputError(f"{path} exists, and its rules would be lost: choose another name")


def check_scores(names: Sequence[str], labels: Labels) -> None:
    for name in names:
        if name not in labels.scores:
            raise InputError(f"a policy has thresholds for scores, and {name!r} is a group")


def write_policy(path: Path, report: Evaluation, names: Sequence[str], used: Policy) -> None:
    """The harmless terms of the policy `used` are kept, since the threshold rests on them."""
    point = report.chosen
    rules = tuple(Rule(score=name, at_least=point.threshold, action="review") for name in names)
    policy = used.model_copy(update={"rules": rules})
    rates = (f"{name} {rate.counts}" for name, rate in point.rates.items() if rate.among)
    comments = [f"With {report.model}: {', '.join(rates)}.", *report.doubts]
    content = yaml.safe_dump(
        policy.model_dump(mode="json", exclude_none=True), sort_keys=False, allow_unicode=True
    )
    path.write_text("".join([_MARK, *(f"# {line}\n" for line in comments), content]), "utf-8")
