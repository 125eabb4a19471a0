"""Carrying a user's edits of a 0.2.0 `dvc.yaml` over to the present one."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap

_ORIGINAL = Path(__file__).with_name("stages-0.2.0.yaml")
_ABSENT = object()
# Patterns for the stages, parameters and outputs that have only changed their names.
_RENAMED = {
    r"\btarget_baselines\b": "group_baselines",
    r"\bevaluate_targets\b": "groups_report",
    r"\bmixgen_gate\b": "mixgen_readings",
    r"\bsecond_opinion\b": "teacher_labels",
    r"(?<=artifacts/)peer_scores\b": "detoxify_scores",
    r"(?<=artifacts/)lessons(?=\.parquet)": "distillation",
    r"(^  |stage |fingerprints/)peer(?=:?$)": r"\1detoxify_baseline",
    r"(^  |stage |fingerprints/)lessons(?=:?$)": r"\1distil",
    r"(?<=[\[ ])lessons(?=[.,\]]|$)": "distillation",
    r"(?<=[\[ ])targets\.groups\b": "groups.multilabel",
    r"(?<=[\[ ])targets(?=\.(protocol|hybrids|roberta|resamples))": "groups",
    r"\b(artifacts|reports)/targets\b": r"\1/groups",
    r"mixgen/knowledge/gate\.parquet": "mixgen/readings.parquet",
    r"mixgen/parts/(start|models)\b": r"mixgen/\1",
    r"\bmixgen\.writing\b": "mixgen.generation",
}


def carry_edits_over(text: str, present: CommentedMap) -> Iterator[str]:
    """Edits `present`, and yields a line for each of the user's edits, whether kept or not."""
    original = _ORIGINAL.read_text(encoding="utf-8")
    yield from _merge(_parse(original), _parse(text), present, [])
    if _comments(text) - _comments(original):
        yield "Not kept: your comments in dvc.yaml."


def _parse(text: str) -> Any:
    for pattern, name in _RENAMED.items():
        text = re.sub(pattern, name, text, flags=re.MULTILINE)
    return YAML(typ="safe").load(text)


def _comments(text: str) -> set[str]:
    return set(re.findall(r"(?:^|\s)(#.*)", text))


def _merge(original: Any, edited: Any, present: Any, path: list[str]) -> Iterator[str]:
    for key in original | edited:
        versions = old, own, new = [each.get(key, _ABSENT) for each in (original, edited, present)]
        if own in (old, new):
            continue
        if all(isinstance(each, dict) for each in versions):
            yield from _merge(old, own, new, [*path, key])
            continue
        edit = f"your edit of {'.'.join([*path, key])} in dvc.yaml"
        if all(isinstance(each, list) for each in versions):
            kept = [item for item in new if item in own or item not in old]
            present[key] = kept + [item for item in own if item not in old and item not in new]
        elif new != old:
            yield f"Not kept, since that part has changed: {edit}."
            continue
        elif own is _ABSENT:
            del present[key]
        else:
            present[key] = own
        yield f"Kept: {edit}."
