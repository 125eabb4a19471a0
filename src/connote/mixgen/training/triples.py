"""Each post's ConceptNet triples."""

import pandas as pd

from connote.mixgen.conceptnet.graph import Graph
from connote.mixgen.conceptnet.ranking import Retriever, fit_ranking
from connote.mixgen.conceptnet.relations import Triple
from connote.mixgen.recipe import CONCEPTNET, RANKING
from connote.mixgen.settings import TripleSettings
from connote.mixgen.training.outputs import read_table, save_table
from connote.mixgen.training.paths import PARTS, TRIPLES
from connote.mixgen.training.posts import task_posts


def find_triples(settings: TripleSettings) -> None:
    """One column for each of the two explicit models, since one needs vectors."""
    posts, graph = task_posts(), Graph(PARTS / CONCEPTNET)
    ranking = fit_ranking(graph, posts["text"][posts["split"] == "train"], settings.per_word)
    (PARTS / RANKING).write_text(ranking.model_dump_json(), encoding="utf-8")
    table = {"id": posts.index}
    for kind, embedded in (("explicit-concat", False), ("explicit-attention", True)):
        retriever = Retriever(graph, ranking, embedded=embedded)
        table[kind] = [list(map(list, retriever.top(text, settings.k))) for text in posts["text"]]
    save_table(pd.DataFrame(table), TRIPLES)


def stored_triples(kind: str) -> dict[str, list[Triple]]:
    return {
        post: [Triple(*each) for each in row] for post, row in read_table(TRIPLES)[kind].items()
    }
