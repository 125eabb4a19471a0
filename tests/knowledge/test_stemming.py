import random
import runpy
from pathlib import Path

from connote.knowledge.snapshot import Entity, Snapshot
from connote.knowledge.stemming import StemMatcher

BENCHMARK = runpy.run_path(str(Path(__file__).parents[2] / "benchmarks" / "matching.py"))
WORDS = "women woman the of a t gay Gays marry marriage married U.S. who it's café 2 non-binary"


def test_it_finds_what_whoosh_phrase_queries_find():
    draw = random.Random(1)

    def phrases(count, longest):
        lengths = (draw.randint(1, longest) for _ in range(count))
        return tuple(" ".join(draw.choices(WORDS.split(), k=length)) for length in lengths)

    snapshot = Snapshot(Entity(f"urn:test:{n}", str(n), names=phrases(2, 4)) for n in range(80))
    posts = phrases(200, 12)
    found = BENCHMARK["by_one_pass"](StemMatcher(snapshot), posts)
    assert found == BENCHMARK["by_phrase_queries"](snapshot, posts)
    assert sum(map(len, found)) > len(posts)


def test_overlapping_names_all_count_and_have_offsets():
    names = ["marriage", "marriage of equals", "the"]
    snapshot = Snapshot(Entity(name, name, names=(name,)) for name in names)
    text = "The Marriages of an equal"
    spans = [text[match.start : match.end] for match in StemMatcher(snapshot).find(text)]
    assert spans == ["Marriages", "Marriages of an equal"]
