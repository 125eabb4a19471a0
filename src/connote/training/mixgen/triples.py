"""Each post's ConceptNet triples."""

import pandas as pd

from connote.knowledge.conceptnet.graph import Graph
from connote.knowledge.conceptnet.ranking import Retriever, fit_ranking
from connote.knowledge.conceptnet.relations import Triple
from connote.models.mixgen.recipe import CONCEPTNET, RANKING
from connote.training.mixgen.outputs import read_table, save_table
from connote.training.mixgen.paths import PARTS, TRIPLES
from connote.training.mixgen.posts import task_posts
from connote.training.mixgen.settings import TripleSettings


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
