"""`connote kg`: the knowledge graphs, with no neural model."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from connote.analysis.batch.posts import in_batches
from connote.cli import options
from connote.cli.printing import escaped, note, print_lines, readable_evidence
from connote.core.errors import InputError
from connote.core.paths import GRAPH
from connote.knowledge.stereotypes.graph import StereotypeEntry, stereotype_graph

if TYPE_CHECKING:
    from connote.knowledge.search import Found
    from connote.knowledge.snapshot import Snapshot

app = typer.Typer(help="Match, search and show the knowledge graphs.", no_args_is_help=True)

OnlyOption = Annotated[
    bool, typer.Option("--only", help="Use the --graph sources alone, without Connote's graphs.")
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON Lines, one for each result.")]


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
    """Find the identity graph's entities in posts."""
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
        return readable_evidence(text, evidence)

    posts = options.read_posts(texts, given, text_column, file_format, encoding, sheet)
    for batch in in_batches(posts):
        print_lines(map(result, batch))


@app.command()
def search(
    words: Annotated[list[str], typer.Argument(help="What to look for.")],
    limit: Annotated[int, typer.Option(min=1, help="The most results to list.")] = 10,
    as_json: JsonOption = False,
    graphs: options.GraphsOption = None,
    only: OnlyOption = False,
) -> None:
    """Search the names and definitions of entities and stereotypes."""
    from connote.knowledge.search import search as search_graph

    snapshot = _snapshot(graphs, only)
    results = search_graph(snapshot, _stereotypes(only), " ".join(words), limit)
    found = [_facts(snapshot, each) for each in results]
    if not found:
        note("No entity or stereotype has these words in its names or definition.")
    print_lines(json.dumps(facts) if as_json else _summary(facts) for facts in found)


@app.command()
def show(
    name: Annotated[list[str], typer.Argument(help="An IRI, a label or another name.")],
    as_json: JsonOption = False,
    graphs: options.GraphsOption = None,
    only: OnlyOption = False,
) -> None:
    """Show an entity or a stereotype: its definition and its place in the hierarchy."""
    from connote.knowledge.search import look_up

    snapshot = _snapshot(graphs, only)
    results = look_up(snapshot, _stereotypes(only), " ".join(name))
    found = [_facts(snapshot, each) for each in results]
    if not found:
        raise InputError("no entity or stereotype has that name or IRI: try `connote kg search`")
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


def _stereotypes(only: bool) -> list[StereotypeEntry]:
    return [] if only else stereotype_graph().entries


def _facts(snapshot: "Snapshot", found: "Found") -> dict[str, Any]:
    shared = {"entity": found.iri, "label": found.label, "definition": found.definition}
    if isinstance(found, StereotypeEntry):
        # With an entity's keys too, so that a script can read every line alike.
        return shared | {
            "graph": "stereotype",
            "phrasing": found.phrasing,
            "kind": None,
            "groups": (),
            "path": found.path,
            "names": (),
            "ambiguous_names": (),
            "not_in": (),
            "parents": found.path[1:2],
            "children": [each.label for each in stereotype_graph().children(found)],
        }
    parents = snapshot.parents(snapshot.index[found.iri])
    return shared | {
        "graph": "identity",
        "kind": found.kind,
        "groups": found.groups,
        "path": found.path,
        "names": found.names,
        "ambiguous_names": found.ambiguous_names,
        "not_in": found.not_in,
        "parents": [snapshot.entities[parent].label for parent in parents],
        "children": [each.label for each in snapshot.entities if found.iri in each.parents],
    }


def _summary(facts: dict[str, Any]) -> str:
    tags = ", ".join(filter(None, [*facts["groups"], facts["kind"]]))
    rest = f" ({facts['graph']}{': ' * bool(tags)}{tags})  {facts['definition'] or ''}"
    return typer.style(escaped(facts["label"]), bold=True) + escaped(rest).rstrip()


def _sheet(facts: dict[str, Any]) -> str:
    lines = [typer.style(escaped(facts["label"]), bold=True)]
    for key, value in facts.items():
        if value and key != "label":
            text = (
                value if isinstance(value, str) else (" > " if key == "path" else ", ").join(value)
            )
            lines.append(
                f"  {typer.style(key.replace('_', ' ').ljust(16), dim=True)}{escaped(text)}"
            )
    return "\n".join(lines)
