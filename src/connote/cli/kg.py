"""`connote kg`: the knowledge graph, with no neural model."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from connote.analysis.batch.posts import in_batches
from connote.cli import options
from connote.cli.printing import harmless, note, print_lines, readable
from connote.core.errors import InputError
from connote.core.paths import GRAPH
from connote.core.results import Analysis

if TYPE_CHECKING:
    from connote.knowledge.snapshot import Snapshot

app = typer.Typer(help="Match, search and show the knowledge graph.", no_args_is_help=True)

OnlyOption = Annotated[
    bool, typer.Option("--only", help="Use the --graph sources alone, without Connote's graph.")
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON Lines, one for each entity.")]


@app.command()
def match(
    texts: options.TextsArgument = None,
    given: options.InputOption = None,
    text_column: options.TextColumnOption = None,
    as_json: options.JsonOption = False,
    graphs: options.GraphsOption = None,
    only: OnlyOption = False,
    matching: Annotated[
        Literal["strict", "paper"],
        typer.Option(help="paper: Porter stems, no stop words, and all overlapping matches."),
    ] = "strict",
    file_format: options.FormatOption = None,
    encoding: options.EncodingOption = None,
    sheet: options.SheetOption = None,
) -> None:
    """Find the graph's entities in posts."""
    from connote.knowledge.matcher import Matcher, evidence_for

    snapshot = _snapshot(graphs, only)
    if matching == "paper":
        from connote.knowledge.stemming import StemMatcher

        find = StemMatcher(snapshot).find
    else:
        find = Matcher(snapshot).find

    def result(text: str) -> str:
        evidence = [evidence_for(text, each, snapshot) for each in find(text)]
        if as_json:
            return json.dumps({"evidence": [item.model_dump(mode="json") for item in evidence]})
        unscored = Analysis(
            model="", scores=None, groups=None, evidence=evidence, explanation=None, error=None
        )
        return readable(text, unscored)

    posts = options.read_posts(texts, given, text_column, file_format, encoding, sheet)
    for batch in in_batches(posts):
        print_lines(map(result, batch))


@app.command()
def search(
    words: Annotated[list[str], typer.Argument(help="What to look for.")],
    limit: Annotated[int, typer.Option(min=1, help="The most entities to list.")] = 10,
    as_json: JsonOption = False,
    graphs: options.GraphsOption = None,
    only: OnlyOption = False,
) -> None:
    """Search the entities' names and definitions."""
    from connote.knowledge.search import search as search_graph

    snapshot = _snapshot(graphs, only)
    found = [_facts(snapshot, at) for at in search_graph(snapshot, " ".join(words), limit)]
    if not found:
        note("No entity has these words in its names or definition.")
    print_lines(json.dumps(facts) if as_json else _summary(facts) for facts in found)


@app.command()
def show(
    name: Annotated[list[str], typer.Argument(help="An entity's IRI, label or other name.")],
    as_json: JsonOption = False,
    graphs: options.GraphsOption = None,
    only: OnlyOption = False,
) -> None:
    """Show an entity: its names, its definition and its place in the hierarchy."""
    from connote.knowledge.search import look_up

    snapshot = _snapshot(graphs, only)
    found = [_facts(snapshot, at) for at in look_up(snapshot, " ".join(name))]
    if not found:
        raise InputError("no entity has that name or IRI: try `connote kg search`")
    print_lines(json.dumps(facts) if as_json else _sheet(facts) for facts in found)


def _snapshot(graphs: list[Path] | None, only: bool) -> "Snapshot":
    """A workspace's graph, or else Connote's own."""
    from connote.knowledge.snapshot import Snapshot
    from connote.knowledge.sources import build_snapshot, extend_snapshot, identity_snapshot

    if only:
        if not graphs:
            raise InputError("--only needs --graph")
        return build_snapshot(graphs)
    base = Snapshot.load(GRAPH) if GRAPH.exists() else identity_snapshot()
    return extend_snapshot(base, graphs or ())


def _facts(snapshot: "Snapshot", index: int) -> dict[str, Any]:
    entity = snapshot.entities[index]
    return {
        "entity": entity.iri,
        "label": entity.label,
        "definition": entity.definition,
        "kind": entity.kind,
        "groups": entity.groups,
        "path": entity.path,
        "names": entity.names,
        "ambiguous_names": entity.ambiguous_names,
        "not_in": entity.not_in,
        "parents": [snapshot.entities[parent].label for parent in snapshot.parents(index)],
        "children": [each.label for each in snapshot.entities if entity.iri in each.parents],
    }


def _summary(facts: dict[str, Any]) -> str:
    tags = ", ".join(filter(None, [*facts["groups"], facts["kind"]]))
    rest = f" ({tags})" * bool(tags) + f"  {facts['definition'] or ''}"
    return typer.style(harmless(facts["label"]), bold=True) + harmless(rest).rstrip()


def _sheet(facts: dict[str, Any]) -> str:
    lines = [typer.style(harmless(facts["label"]), bold=True)]
    for key, value in facts.items():
        if value and key != "label":
            text = (
                value if isinstance(value, str) else (" > " if key == "path" else ", ").join(value)
            )
            lines.append(
                f"  {typer.style(key.replace('_', ' ').ljust(16), dim=True)}{harmless(text)}"
            )
    return "\n".join(lines)
