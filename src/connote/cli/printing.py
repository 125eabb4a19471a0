"""Analyses and progress as people read them in a terminal."""

import re
import sys
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

import typer

from connote.core.labels import FLAG_THRESHOLD
from connote.core.results import Analysis, Evidence, Highlight

# Controls, line separators, marks that reorder text, and halves of characters.
_UNSAFE = re.compile(
    "[\x00-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069\ud800-\udfff]"
)
_SHOWN_CHARACTERS = 400


def escaped(text: str) -> str:
    """The text on one line, with whatever a terminal would act on spelt out."""
    return _UNSAFE.sub(lambda character: ascii(character[0])[1:-1], text)


def shortened(text: str) -> str:
    return text if len(text) <= _SHOWN_CHARACTERS else f"{text[:_SHOWN_CHARACTERS]}..."


def readable(text: str, analysis: Analysis) -> str:
    facts: list[tuple[str, str]] = []
    if analysis.error:
        facts.append(("not judged", f"{analysis.error.code}: {analysis.error.message}"))
    elif analysis.language not in (None, "en"):
        facts.append(("language", f"{analysis.language}"))
    if analysis.scores and analysis.groups:
        likely = {name: value for name, value in analysis.groups.items() if value >= FLAG_THRESHOLD}
        facts.append(("scores", _figures(analysis.scores, warn=True)))
        facts.append(("mentions", _figures(likely, warn=False) or "no group"))
    facts += _evidence_facts(analysis.evidence)
    facts += _highlights(text, analysis.highlights or [])
    if implied := analysis.explanation:
        reading = f'"{implied.statement}" (target: {implied.target}, {implied.confidence:.2f})'
        facts.append(("implies", escaped(reading)))
        if implied.stereotype:
            facts.append(("stereotype", escaped(" > ".join(implied.stereotype.path))))
    facts.append(("decision", escaped(f"{analysis.decision.action}: {analysis.decision.reason}")))
    return _block(text, facts)


def readable_evidence(text: str, evidence: list[Evidence]) -> str:
    return _block(text, _evidence_facts(evidence))


def _evidence_facts(evidence: list[Evidence]) -> list[tuple[str, str]]:
    return [("evidence", line) for line in dict.fromkeys(map(_evidence, evidence))]


def _block(text: str, facts: list[tuple[str, str]]) -> str:
    lines = (f"  {typer.style(name.ljust(10), dim=True)} {fact}" for name, fact in facts)
    return "\n".join([typer.style(f"> {escaped(shortened(text))}", bold=True), *lines, ""])


def print_lines(lines: Iterable[str]) -> None:
    text = "".join(f"{line}\n" for line in lines)
    encoding = sys.stdout.encoding or "utf-8"
    typer.echo(text.encode(encoding, "backslashreplace").decode(encoding), nl=False)


def note(message: str) -> None:
    typer.echo(escaped(message), err=True)


def progress_bar(total: int | None = None, shown: bool = True) -> Any:
    from tqdm import tqdm

    # In a log, every refresh stays.
    interval = 0.2 if sys.stderr.isatty() else 30
    return tqdm(total=total, unit=" posts", disable=not shown, mininterval=interval, miniters=1)


def _figures(values: Mapping[Any, float], warn: bool) -> str:
    return "  ".join(
        typer.style(f"{name} {value:.2f}", fg="red" if warn and value >= FLAG_THRESHOLD else None)
        for name, value in values.items()
    )


def _evidence(item: Evidence) -> str:
    weight = "" if item.contribution is None else f" {item.contribution:+.2f}"
    group = f" ({item.group}{weight})" if item.group else ""
    return escaped(f'"{item.text}": {" > ".join(item.path)}{group}')


def _highlights(text: str, highlights: list[Highlight]) -> Iterator[tuple[str, str]]:
    """The worst sentence, unless the post says no more than that, and then the words."""
    from connote.text.cleaning import clean, without_surrogates

    for span in highlights:
        if span.unit == "sentence" and clean(span.text) != clean(without_surrogates(text)):
            yield "sentence", f'"{escaped(shortened(span.text))}"'
    words = dict.fromkeys(span.text for span in highlights if span.unit == "word")
    if words:
        yield "highlights", ", ".join(f'"{escaped(shortened(word))}"' for word in words)
