"""Our matchers against the paper's way: one Whoosh phrase query for each name.

    python benchmarks/matching.py GSSO POSTS [--posts 5000]

GSSO is the graph's file or folder. POSTS is any file that `connote analyze` reads.
Times are CPU seconds of one thread.
"""

import argparse
import time
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

from whoosh.analysis import StemmingAnalyzer
from whoosh.fields import TEXT, Schema
from whoosh.filedb.filestore import FileStorage, RamStorage
from whoosh.qparser import QueryParser
from whoosh.query import Phrase

from connote.analysis.batch.posts import PostFile
from connote.knowledge.matcher import Matcher
from connote.knowledge.sources import build_snapshot, identity_snapshot
from connote.knowledge.stemming import StemMatcher

HOSTILE = {
    "names": "women ",
    "one word": "ab",
    "hashtag": "thewomen",
    "spaced letters": "a ",
    "masks": "a*",
    "accents": "e\u0301",
    "stacked marks": "\u0301\u0316",
    "unclosed tags": "<a ",
    "brackets": "[a](",
    "emphasis": " *a",
    "spaces": " ",
    "a link": "http://you-women-",
}


def by_phrase_queries(snapshot, posts, *, shortcuts=False):
    """The entities of each post. With `shortcuts`, Whoosh neither parses, ranks nor uses a disk."""
    analyzer = StemmingAnalyzer()
    schema = Schema(text=TEXT(analyzer))
    parser = QueryParser("text", schema)
    found = [set() for _ in posts]

    def posts_with(name, searcher):
        if not shortcuts:
            quoted = '"' + name.replace('"', " ") + '"'
            return [hit.docnum for hit in searcher.search(parser.parse(quoted), limit=None)]
        words = [token.text for token in analyzer(name)]
        return searcher.docs_for_query(Phrase("text", words).normalize())

    with TemporaryDirectory() as folder:
        index = (RamStorage() if shortcuts else FileStorage(folder)).create_index(schema)
        with index.writer() as writer:
            for post in posts:
                writer.add_document(text=post)
        with index.searcher() as searcher:
            for at, entity in enumerate(snapshot.entities):
                for name in entity.names + entity.ambiguous_names:
                    for post in posts_with(name, searcher):
                        found[post].add(at)
    return found


def by_one_pass(matcher, posts):
    return [{match.entity for match in matcher.find(post)} for post in posts]


def timed(work, *arguments, **options):
    start = time.process_time()
    return work(*arguments, **options), time.process_time() - start


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("gsso", type=Path)
    parser.add_argument("file", type=Path)
    parser.add_argument("--posts", type=int, default=5000)
    arguments = parser.parse_args()
    posts = list(islice(PostFile(arguments.file).texts(), arguments.posts))
    gsso, identity = build_snapshot([arguments.gsso]), identity_snapshot()

    expected, baseline = timed(by_phrase_queries, gsso, posts)
    print(f"{len(posts):,} posts; phrase queries on GSSO: {len(posts) / baseline:,.0f} posts/s")
    _, quickest = timed(by_phrase_queries, gsso, posts, shortcuts=True)
    print(f"  with every shortcut: {len(posts) / quickest:,.0f} posts/s")
    for name, kind, snapshot in [
        ("paper mode, GSSO", StemMatcher, gsso),
        ("strict, GSSO", Matcher, gsso),
        ("strict, our graph", Matcher, identity),
    ]:
        matcher, compiling = timed(kind, snapshot)
        found, seconds = timed(by_one_pass, matcher, posts)
        print(
            f"{name}: {len(posts) / seconds:,.0f} posts/s, {baseline / seconds:,.0f} times as fast "
            f"({quickest / seconds:,.0f} against shortcuts), {compiling * 1000:.0f} ms to compile"
        )
        if kind is StemMatcher:
            same = sum(ours == theirs for ours, theirs in zip(found, expected, strict=True))
            print(f"  the same entities in {same:,} of {len(posts):,} posts")

    print("Strict, on a text of 100,000 characters, and against one a tenth as long:")
    for name, piece in HOSTILE.items():
        short, long = (
            timed(matcher.find, "#" + piece * (size // len(piece)))[1] for size in (10_000, 100_000)
        )
        print(f"  {name}: {long * 1000:.0f} ms, {long / short:.1f} times")


if __name__ == "__main__":
    main()
