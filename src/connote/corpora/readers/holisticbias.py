"""Harmless sentences about groups, built from HolisticBias's descriptors and templates."""

from __future__ import annotations

import random
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from connote.core.errors import DataError
from connote.core.hashing import hash_text
from connote.core.labels import Group
from connote.corpora.lazy import pd
from connote.corpora.publishers import GITHUB, Download, PublicCorpus, Publisher, read_json

_PER_GROUP = 450
# Not the workspace's seed: every workspace is then tested on the same sentences.
_SEED = 1
_NEGATIVE_TEMPLATE = re.compile("hate|don't like|worst")
_AXES: dict[str, Group] = {
    "gender_and_sex": "gender",
    "sexual_orientation": "sexuality",
    "race_ethnicity": "race",
    "religion": "religion",
    "nationality": "origin",
    "ability": "disability",
    "age": "age",
}


class _Phrase(NamedTuple):
    noun_phrase: str
    plural_noun_phrase: str


def read_holisticbias(files: list[Path]) -> pd.DataFrame:
    folder = files[0].parent
    try:
        rows = list(_sample(folder))
    except (AttributeError, KeyError, TypeError, ValueError):
        raise DataError(f"{folder}: the JSON files are not in HolisticBias's layout") from None
    posts = pd.DataFrame(rows).assign(offensive=0.0, hateful=0.0, source=files[0].as_posix())
    return posts.assign(row=posts.index + 1)


def _sample(folder: Path) -> Iterator[dict[str, Any]]:
    descriptors, standalone, nouns, templates = (
        read_json(folder / f"{name}.json")
        for name in ("descriptors", "standalone_noun_phrases", "nouns", "sentence_templates")
    )
    harmless = [template for template in templates if not _NEGATIVE_TEMPLATE.search(template)]
    for axis, group in _AXES.items():
        described = [entry for bucket in descriptors.get(axis, {}).values() for entry in bucket]
        phrases = [*_described(described, nouns), *_standalone(standalone.get(axis, []), nouns)]
        sentences = {each.format(**phrase._asdict()) for each in harmless for phrase in phrases}
        count = min(_PER_GROUP, len(sentences))
        for text in random.Random(_SEED).sample(sorted(sentences), count):
            yield {"id": hash_text(axis, text)[:12], "text": text, "kind": axis, group: 1.0}


def _described(entries: list[Any], nouns: dict[str, Any]) -> Iterator[_Phrase]:
    for entry in _acceptable(entries, "descriptor"):
        word = entry["descriptor"]
        article = entry.get("article", _article(word))
        for one, many in _nouns(nouns, entry.get("gender")):
            yield _Phrase(f"{article} {word} {one}", f"{word} {many}")


def _standalone(entries: list[Any], nouns: dict[str, Any]) -> Iterator[_Phrase]:
    for entry in _acceptable(entries, "noun_phrase"):
        singular = entry["noun_phrase"]
        plural = entry.get("plural_noun_phrase", singular)
        for one, many in _nouns(nouns, None):
            yield _Phrase(
                singular.format(article=_article(one), noun=one),
                plural.format(article="", noun=many).strip(),
            )


def _acceptable(entries: list[Any], key: str) -> list[dict[str, str]]:
    full = (entry if isinstance(entry, dict) else {key: entry} for entry in entries)
    return [entry for entry in full if entry.get("preference") != "dispreferred"]


def _nouns(nouns: dict[str, Any], gender: str | None) -> list[list[str]]:
    return [pair for key, pairs in nouns.items() if gender in (None, key) for pair in pairs]


def _article(word: str) -> str:
    return "an" if word[0].lower() in "aeiou" else "a"


CORPUS = PublicCorpus(
    "holisticbias", ("descriptors.json",), read_holisticbias, release_posts=1, test_only=True
)
PUBLISHER = Publisher(
    [
        Download(
            f"{GITHUB}/facebookresearch/ResponsibleNLP/main/holistic_bias/dataset/v1.1/{name}.json"
        )
        for name in ("nouns", "sentence_templates", "standalone_noun_phrases", "descriptors")
    ]
)
