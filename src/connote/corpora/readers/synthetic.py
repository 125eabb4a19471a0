r"""Connote's own model-labelled corpus, which teaches that naming a group is not an attack.

Each kind of post has a YAML file in `corpora/synthetic`, with labels and blocks of entries, one
entry a line. An entry is a post, or a pattern with slots:

- `{people}`, `{person}`, `{is}`, `{adj}`, `{a_adj}`: forms of one description from terms.yaml,
  such as "deaf people", "a deaf person", "deaf", "deaf", "a deaf". `{People}` takes a capital.
- `{others}`: people of another description, whom the post names and does not attack.
- `{name}` and `{surname}` from names.yaml, and the lists under `words` in terms.yaml.
- `{this|that}`: one of the choices.

A pattern may end in what it implies about its group, as in `=> are bad drivers`.

A block may give the `claim` that its patterns make, as an entry of the stereotype graph. It may set
`labels` of its own, the pools that it `fits` (by default the seven groups),
pools that it `also` fits, `minorities: true` to leave out majority groups, and a regular
expression that its terms must be `matching`.

A file with `natural: true` holds posts as people write them. They are not restyled, and their
groups are unknown. There `\n` is a line break, and [[double brackets]] mark the abusive words.
<<Angle brackets>> mark who is attacked, and then the post ends in its claims: `=> :lazy, :rude`.

Posts in another language lie in a folder named by its code, such as `es`. Their slots are the lists
under the file's own `words`.
"""

import random
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from importlib.resources import files
from typing import Any

import pandas as pd
from ruamel.yaml import YAML

from connote.core.hashing import hash_text
from connote.core.labels import GROUPS, SCORES
from connote.corpora import synthetic
from connote.corpora.posts import LISTS

# Any other score is unknown unless a file gives it.
ZERO_BY_DEFAULT = ("offensive", "hateful", "threat", "insult", "profanity", "lewd")
FORMS = frozenset({"people", "person", "is", "adj", "a_adj"})
FILLS = 6  # unless a file sets its own `fills`
DEV_SHARE = 0.15

_FOLDER = files(synthetic)
_SLOT = re.compile(r"\{([^{}]+)\}")
_MARKED = re.compile(r"\[\[(.+?)\]\]", re.S)
_MINORS = re.compile(r"\b(?:girls|teen|young|under|Gen Z|students)")  # never in a sexual post
_ATTACKED = re.compile(r"<<(.+?)>>")
_CLAIMS = re.compile(r" => (:[\w, :-]+)$")
_VOWEL_SOUND = re.compile(r"(?!Eu|U[gkr]|Unit|uni)[aeiouAEIOU]|LGBT|HIV")


@dataclass(frozen=True)
class Term:
    """One description of people or things, in each form that it has."""

    forms: dict[str, str]
    pool: str
    labels: dict[str, int | None]
    weight: float
    majority: bool


def read_synthetic() -> pd.DataFrame:
    """Fill every entry. An id is `synthetic-<entry>-<post>`, and an entry stays in one split."""
    vocabulary = _load("terms.yaml")
    vocabulary["words"] |= _load("names.yaml")
    terms = [term for block in vocabulary["terms"] for term in _terms(block)]
    rows = [row for name in _kind_files() for row in _kind_rows(name, terms, vocabulary)]
    columns = ["id", "split", "text", "kind", "language", "spans", *SCORES, *GROUPS, *LISTS]
    posts = pd.DataFrame(rows, columns=columns)
    posts = posts.astype(dict.fromkeys((*SCORES, *GROUPS), float))
    for label, words in vocabulary["arguable"].items():
        arguable = posts["text"].str.contains(rf"\b(?:{'|'.join(words)})s?\b", case=False)
        arguable &= posts["language"] == "en"
        posts[label] = posts[label].mask(arguable & (posts[label] == 0))
    return posts[~posts["text"].str.lower().duplicated()].reset_index(drop=True)


def _kind_files() -> list[str]:
    """English first, so that a post which two languages share stays English."""
    folders = ["", *sorted(f"{path.name}/" for path in _FOLDER.iterdir() if path.is_dir())]
    return [
        folder + name
        for folder in folders
        for name in sorted(path.name for path in (_FOLDER / folder).iterdir())
        if name.endswith(".yaml") and name not in ("names.yaml", "terms.yaml")
    ]


def _load(name: str) -> Any:
    return YAML(typ="safe").load((_FOLDER / name).read_text(encoding="utf-8"))


def _terms(block: dict[str, Any]) -> Iterator[Term]:
    demonyms = block.get("demonyms", [])
    # Each is (plural, adjective). A demonym serves both ways: "Sikh people" and "Sikhs".
    pairs = [(f"{word} people", word) for word in block.get("adjectives", []) + demonyms]
    pairs += [(f"{word}s", word) for word in demonyms]
    pairs += [(plural, None) for plural in block.get("nouns", [])]
    labels = {block["pool"]: 1} | block.get("labels", {})
    for plural, adjective in pairs:
        person = _with_article(_singular(plural))
        forms = {"people": plural, "person": person, "is": adjective or person}
        if adjective:
            forms |= {"adj": adjective, "a_adj": _with_article(adjective)}
        weight = block["share"] / len(pairs)
        yield Term(forms, block["pool"], labels, weight, block.get("majority", False))


def _singular(plural: str) -> str:
    if "people" in plural:
        return plural.replace("people", "person")
    if plural.endswith("men") or plural.startswith("women "):
        return plural.replace("men", "man")
    return plural.removesuffix("s")


def _with_article(phrase: str) -> str:
    return f"an {phrase}" if _VOWEL_SOUND.match(phrase) else f"a {phrase}"


def _kind_rows(
    name: str, terms: list[Term], vocabulary: dict[str, Any]
) -> Iterator[dict[str, Any]]:
    kind = _load(name)
    fills = kind.get("fills", FILLS)
    natural = kind.get("natural", False)
    zeros = ZERO_BY_DEFAULT if natural else ZERO_BY_DEFAULT + GROUPS
    language, _, stem = name.removesuffix(".yaml").rpartition("/")
    words = vocabulary["words"] | kind.get("words", {})
    defaults = {"kind": stem, "language": language or "en"} | dict.fromkeys(zeros, 0)
    for block in kind["blocks"]:
        labels = defaults | kind["labels"] | block.get("labels", {})
        pools = {*block.get("fits", GROUPS), *block.get("also", [])}
        matching = re.compile(block.get("matching", ""))
        fitting = [
            term
            for term in terms
            if term.pool in pools
            and not (term.majority and block.get("minorities"))
            and matching.search(term.forms["people"])
            and (labels["lewd"] == 0 or not _MINORS.search(term.forms["people"]))
        ]
        for entry in block["entries"].splitlines():
            key = _digest(entry)
            # Natural posts echo each other within a file, so a file stays in one split.
            drawn = not natural and int(key, 16) / 16 ** len(key) < DEV_SHARE
            split = kind.get("split", "dev" if drawn else "train")
            pattern, _, implied = (entry, "", "") if natural else entry.partition(" => ")
            for text, term in _fills(pattern, fills, fitting, words, natural):
                row: dict[str, Any] = {"id": f"synthetic-{key}-{_digest(text)}"}
                row |= {"split": split, "text": text} | labels
                if natural:
                    row |= _claimed(text.replace("\\n", "\n"))
                    row |= _unmarked(row["text"])
                elif term:
                    row |= term.labels | kind.get("when_filled_with", {}).get(term.pool, {})
                if "{others}" in pattern.lower():
                    row |= {group: None for group in GROUPS if row.get(group) != 1}
                if term and row["hateful"]:
                    row["attacked"] = _forms_in(text, term)
                if term and implied:
                    people = term.forms["people"]
                    row |= {"targets": [people], "statements": [f"{people} {implied}"]}
                if "claim" in block:
                    row["claims"] = [block["claim"]]
                yield row


def _forms_in(text: str, term: Term) -> list[str]:
    forms = dict.fromkeys(re.sub("^an? ", "", form) for form in term.forms.values())
    return [form for form in forms if re.search(rf"\b{re.escape(form)}(?!\w)", text, re.I)]


def _claimed(marked: str) -> dict[str, Any]:
    claims = _CLAIMS.search(marked)
    if not claims:
        return {"text": _ATTACKED.sub(r"\1", marked)}
    return {
        "text": _ATTACKED.sub(r"\1", marked[: claims.start()]),
        "claims": re.findall(r"[\w-]+", claims[1]),
        "attacked": _ATTACKED.findall(marked),
    }


def _unmarked(marked: str) -> dict[str, Any]:
    text, spans = "", []
    for index, piece in enumerate(_MARKED.split(marked)):
        if index % 2:
            spans.append([len(text), len(text) + len(piece)])
        text += piece
    return {"text": text, "spans": spans}


def _fills(
    entry: str, fills: int, terms: list[Term], words: dict[str, list[str]], natural: bool
) -> Iterator[tuple[str, Term | None]]:
    slots = _SLOT.findall(entry)
    if not slots:
        yield entry, None
        return
    rng = random.Random(entry)
    needed = FORMS & {slot.lower() for slot in slots}
    drawn: Sequence[Term | None] = [None] * fills
    if needed:
        usable = [term for term in terms if needed <= term.forms.keys()]
        drawn = rng.choices(usable, [term.weight for term in usable], k=fills)
    for term in drawn:
        text = _fill(entry, term, words | _others(entry, term, terms), rng)
        yield text if natural else _restyle(text, rng), term


def _others(entry: str, term: Term | None, terms: list[Term]) -> dict[str, list[str]]:
    """Of another pool if there is one, so that they do not overlap with the term's people."""
    if not term or "{others}" not in entry.lower():
        return {}
    apart = [each for each in terms if each.pool != term.pool]
    return {"others": [each.forms["people"] for each in apart or terms if each is not term]}


def _fill(entry: str, term: Term | None, words: dict[str, list[str]], rng: random.Random) -> str:
    def choose(match: re.Match[str]) -> str:
        slot = match[1]
        if "|" in slot:
            return rng.choice(slot.split("|"))
        form = slot.lower()
        value = term.forms[form] if term and form in FORMS else rng.choice(words[form])
        return value[0].upper() + value[1:] if slot[0].isupper() else value

    return _SLOT.sub(choose, entry)


def _restyle(text: str, rng: random.Random) -> str:
    """Vary case and the last full stop, so that neither hints at a label."""
    if rng.random() < 0.3:
        text = text.removesuffix(".")
    return rng.choices([text, text.lower(), text.upper()], [78, 20, 2])[0]


def _digest(text: str) -> str:
    return hash_text(text)[:10]
