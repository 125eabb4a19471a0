"""Moving the settings of a 0.2.0 `params.yaml` to their present keys. Comments move with them."""

import re
from collections.abc import Mapping
from typing import Any

from ruamel.yaml.comments import CommentedMap

from connote.core.settings import FORMAT_KEY, WORKSPACE_FORMAT
from connote.corpora.rated import SYNTHETIC

OLD_SYNTHETIC = "mentions"
_KNOWLEDGE = {"experts": "experts", "triples": "conceptnet", "completions": "completions"}
# Each block of variants, with what its variants must now state.
_VARIANT_BLOCKS = {
    "gpt": {"knowledge": "none"},
    "bart": {"knowledge": "none"},
    "expert": {"kind": "expert", "knowledge": "experts"},
    "explicit": {"knowledge": "conceptnet"},
    "implicit": {"kind": "implicit", "knowledge": "completions"},
    "mixers": {"role": "single", "knowledge": "bases"},
}
_OUTDATED_COMMENTS = re.compile(
    r"^ *# (A vote among these models'|The variants\. A mixer can|`gated: false`).*\n", re.MULTILINE
)


def upgraded_params(params: CommentedMap, notes: list[str]) -> CommentedMap:
    """`notes` gets a line for each change that is more than a new name."""
    params = _renamed(params, {"targets": "groups", "lessons": "distillation"})
    params["groups"] = _renamed(params["groups"], {"groups": "multilabel"})
    if any(own["name"] == SYNTHETIC for own in params["data"].get("own", ())):
        _rename_corpus(params, SYNTHETIC, f"own-{SYNTHETIC}")
        notes.append(f"Your corpus '{SYNTHETIC}' is now 'own-{SYNTHETIC}', as ours has that name.")
    _rename_corpus(params, OLD_SYNTHETIC, SYNTHETIC)
    params["mixgen"] = _upgraded_mixgen(params["mixgen"], notes)
    params["scorer"]["augmentation"] = {}
    for model in ("scorer", "compact"):
        params[model].pop("decoder", None)
    notes.append("scorer.decoder and compact.decoder are gone: a graph now words the statements.")
    params["multilingual"] = None
    notes.append("To train the further languages too, copy `multilingual` from a new workspace.")
    params.insert(len(params), FORMAT_KEY, WORKSPACE_FORMAT, "`connote upgrade` sets this")
    return params


def without_outdated_comments(text: str) -> str:
    return _OUTDATED_COMMENTS.sub("", text)


def _upgraded_mixgen(mixgen: CommentedMap, notes: list[str]) -> CommentedMap:
    if mixgen.pop("vote"):
        notes.append("mixgen.vote is gone, so the explainer is always a single variant.")
    del mixgen["gate"]
    notes.append("mixgen.gate is gone: the scorer now decides which posts are explained.")
    notes.append("To try the new variant explicit-stereotypes, copy it from a new workspace.")
    if not mixgen.pop("graphs"):
        del mixgen["triples"]
    mixgen["completions"] = _renamed(mixgen["completions"], {"gated": "stated_only"})
    knowledge = {new: mixgen[old] for old, new in _KNOWLEDGE.items() if old in mixgen}
    variants = {
        name: _upgraded_variant(variant, implied)
        for block, implied in _VARIANT_BLOCKS.items()
        for name, variant in mixgen[block].items()
    }
    names = {"writing": "generation", "experts": "knowledge"}
    mixgen = _renamed(mixgen, names | {"gpt": "variants"})
    mixgen.update(knowledge=knowledge, variants=variants)
    for block in (*_KNOWLEDGE, *_VARIANT_BLOCKS):
        mixgen.pop(block, None)
    return mixgen


def _upgraded_variant(variant: CommentedMap, implied: Mapping[str, str]) -> CommentedMap:
    variant = _renamed(variant, {"gated": "abstention"})
    if "abstention" in variant:
        variant["abstention"] = "scorer" if variant["abstention"] else "own"
    for key, value in implied.items():
        variant.insert(0, key, value)
    return variant


def _rename_corpus(params: CommentedMap, old: str, new: str) -> None:
    data, mixgen = params["data"], params["mixgen"]
    variants = [each for block in _VARIANT_BLOCKS for each in mixgen[block].values()]
    for block, key in [
        (data, "without"), (data, "max_rows"), (params["distillation"], "repeats"),
        (mixgen["posts"], "corpus"), (mixgen["posts"], "others"),
        *((each, "name") for each in data.get("own", ())),
        *((each, "corpora") for each in variants),
    ]:  # fmt: skip
        value = block.get(key)
        if value == old:
            block[key] = new
        elif isinstance(value, list) and old in value:
            value[value.index(old)] = new
        elif isinstance(value, CommentedMap):
            block[key] = _renamed(value, {old: new})


def _renamed(block: CommentedMap, names: Mapping[str, str]) -> Any:
    """A copy, so that other blocks that merge this one in with `<<` stay as they are."""
    copy = CommentedMap((names.get(key, key), value) for key, value in block.items())
    copy.ca.comment = block.ca.comment
    copy.ca.items.update({names.get(key, key): each for key, each in block.ca.items.items()})
    if block.fa.flow_style():
        copy.fa.set_flow_style()
    return copy
