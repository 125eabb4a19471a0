import gzip
import math
import tracemalloc

import pytest
from tiny_mixgen import EDGES, POSTS, write_conceptnet

from connote.core.errors import DataError
from connote.mixgen.conceptnet.graph import ConceptNet, find_dumps, write_graph
from connote.mixgen.conceptnet.retrieval import QueryWords, TripleRetriever, fit_ranking


def graph_of(folder, edges=EDGES):
    write_conceptnet(folder, edges)
    write_graph(*find_dumps(folder), folder / "graph.sqlite")
    return ConceptNet(folder / "graph.sqlite")


def sentences(retriever, text, k):
    return [triple.sentence() for triple in retriever.top(text, k)]


def test_only_english_edges_with_a_phrase_are_kept_at_their_greatest_weight(tmp_path):
    lines = [
        ("/r/IsA", "/c/en/cat/n/wn/animal", "/c/en/small_animal", 1.0),
        ("/r/IsA", "/c/en/cat", "/c/en/small_animal/n", 3.0),
        ("/r/Synonym", "/c/en/cat", "/c/fr/chat", 9.0),
        ("/r/dbpedia/genus", "/c/en/cat", "/c/en/felis", 9.0),
        ("/r/Synonym", "/c/en/cat", "/c/en/cat/v", 9.0),
    ]
    dump = tmp_path / "conceptnet-assertions.csv"
    dump.write_text("".join(f'/a/\t{r}\t{s}\t{e}\t{{"weight": {w}}}\n' for r, s, e, w in lines))

    write_graph(*find_dumps(tmp_path), tmp_path / "graph.sqlite")

    graph = ConceptNet(tmp_path / "graph.sqlite")
    assert graph.edges("cat") == [(("cat", "IsA", "small_animal"), 3.0)]
    with pytest.raises(DataError, match="needs numberbatch"):
        graph.dimensions()


def test_memory_does_not_grow_with_the_dump(tmp_path):
    peaks = []
    for size in (2000, 10_000):
        edges = [(f"word{number}", "IsA", "thing", 1.0) for number in range(size)]
        assertions, _ = write_conceptnet(tmp_path, edges)
        tracemalloc.start()
        write_graph(assertions, None, tmp_path / "graph.sqlite")
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()

    assert peaks[1] < peaks[0] + 200_000


def test_a_missing_or_broken_dump_is_named(tmp_path):
    with pytest.raises(DataError, match=r"no conceptnet-assertions.*connote data fetch"):
        find_dumps(tmp_path / "absent")
    assertions, _ = write_conceptnet(tmp_path)
    whole = assertions.read_bytes()
    for content, fault in [
        (whole[:-20], "is damaged"),
        (gzip.compress(gzip.decompress(whole) + b"a,b\n"), "line 8 is not in"),
        (gzip.compress(b""), "holds no edge"),
    ]:
        assertions.write_bytes(content)
        with pytest.raises(DataError, match=fault):
            write_graph(assertions, None, tmp_path / "graph.sqlite")


def test_queries_are_lemmas_of_nouns_verbs_and_adjectives_in_any_case(tmp_path):
    words = ["woman", "walk", "run", "tall", "paris", "quickly", "the", "be", "were", "child"]
    edges = [(word, "IsA", "thing", 1.0) for word in words] + [("children", "FormOf", "child", 1.0)]

    found = QueryWords(graph_of(tmp_path, edges))(
        "The taller WOMEN walked quickly to Paris, and the children were running."
    )

    assert found == ["tall", "woman", "walk", "paris", "child", "run"]


def test_triples_are_ranked_by_frozen_idf_times_weight(tmp_path):
    graph = graph_of(tmp_path)
    ranking = fit_ranking(graph, ["a boat"] * 9, per_word=None)

    assert ranking.idf("boat") == 1
    assert ranking.idf("pirate") == pytest.approx(math.log(10) + 1)
    # 6.6, 4.0 and 3.3: the commonest word's heavy edge comes second.
    assert sentences(TripleRetriever(graph, ranking), POSTS[0], 3) == [
        "pirate is a sailor",
        "boat is used for sailing",
        "pirate desires gold",
    ]


def test_a_word_can_be_capped_and_near_duplicates_go(tmp_path):
    repeats = [("pirate", "RelatedTo", "sailor", 1.5), ("sailor", "RelatedTo", "pirate", 1.2)]
    graph = graph_of(tmp_path, EDGES + repeats)
    free, capped = (TripleRetriever(graph, fit_ranking(graph, [], cap)) for cap in (None, 1))

    assert sentences(free, "a pirate and a sailor", 5) == [
        "pirate is a sailor",
        "pirate desires gold",
    ]
    assert sentences(capped, "a pirate", 5) == ["pirate is a sailor"]


def test_the_attention_model_skips_triples_without_vectors(tmp_path):
    graph = graph_of(tmp_path)
    retriever = TripleRetriever(graph, fit_ranking(graph, [], None), embedded=True)

    assert sentences(retriever, "a wizard", 5) == ["wizard is capable of cast spell"]
