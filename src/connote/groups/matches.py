"""The entities found in each post (section 3.2.2), kept so that no later stage matches again.

The same stage reads what else the paper takes from `data/`.
"""

import json
import re
import shutil
from collections.abc import Sequence
from pathlib import Path

import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
from tqdm import tqdm

from connote.core.paths import DATA, GRAPH
from connote.core.settings import read_settings
from connote.corpora.posts import read_english_posts
from connote.groups.design import Matching
from connote.groups.files import GRAPHS, LABEL, MATCHES, PAPER_GRAPH, PUBLISHED, WORD_LIST
from connote.knowledge.matcher import Match, Matcher
from connote.knowledge.settings import GraphSettings
from connote.knowledge.snapshot import Snapshot
from connote.knowledge.sources import build_snapshot
from connote.knowledge.stemming import StemMatcher
from connote.tables.reader import open_table

_GSSO = DATA / "gsso"
_TOXIC_DEBIAS = DATA / "toxic_debias" / "word_based_bias_list_pruned.csv"

_TYPES = (pa.int32(), pa.int32(), pa.int32(), pa.bool_(), pa.string())
_MATCH = pa.struct(list(zip(Match._fields, _TYPES, strict=True)))


def match_posts() -> None:
    """The entities of each graph in each post."""
    _read_paper_inputs()
    posts = read_english_posts()
    labelled, paper = posts[posts[LABEL].notna()], Snapshot.load(PAPER_GRAPH)
    _match("identity", Matcher(Snapshot.load(GRAPH)), posts)
    _match("paper", StemMatcher(paper), labelled)
    _match("paper-strict", Matcher(paper), labelled)


def _match(name: Matching, matcher: Matcher | StemMatcher, posts: pd.DataFrame) -> None:
    texts = tqdm(posts["text"].tolist(), name, mininterval=2, leave=False)
    found = pa.array(map(matcher.find, texts), pa.list_(_MATCH))
    table = pa.table({"id": pa.array(posts["id"].tolist(), pa.string()), "matches": found})
    MATCHES.mkdir(parents=True, exist_ok=True)
    pq.write_table(table, MATCHES / f"{name}.parquet")


def read_matches(
    matchings: Sequence[Matching], ids: Sequence[str]
) -> tuple[Snapshot, list[list[Match]]]:
    """The matchings' graphs end to end, and each post's matches in all of them.

    The snapshot is empty if the workspace lacks one of the graphs.
    """
    snapshots = [Snapshot.load(GRAPHS[matching]) for matching in matchings]
    matches: list[list[Match]] = [[] for _ in ids]
    if not all(snapshot.entities for snapshot in snapshots):
        return Snapshot([]), matches
    offset = 0
    for matching, snapshot in zip(matchings, snapshots, strict=True):
        table = pq.read_table(MATCHES / f"{matching}.parquet")
        rows = {post: row for row, post in enumerate(table["id"].to_pylist())}
        stored = table["matches"].take(pa.array([rows[post] for post in ids], pa.int64()))
        for post, found in zip(matches, stored.to_pylist(), strict=True):
            post.extend(Match(**match | {"entity": match["entity"] + offset}) for match in found)
        offset += len(snapshot.entities)
    return Snapshot(entity for snapshot in snapshots for entity in snapshot.entities), matches


def _read_paper_inputs() -> None:
    """The paper's graph, its word list and its authors' predictions."""
    settings = read_settings("graphs", GraphSettings)
    default = [_GSSO] if _GSSO.exists() else []
    paper = [DATA / path for path in settings.paper or ()] or default
    build_snapshot(paper, settings.name_properties).save(PAPER_GRAPH)

    # These are optional, and DVC cannot depend on a file that may be absent.
    PUBLISHED.mkdir(parents=True, exist_ok=True)
    (PUBLISHED / ".keep").touch()  # DVC warns of an empty folder
    WORD_LIST.write_text(json.dumps(read_patterns(_TOXIC_DEBIAS) if _TOXIC_DEBIAS.exists() else []))
    for file in (DATA / "published_predictions").glob("*.csv"):
        shutil.copyfile(file, PUBLISHED / file.name)


def read_patterns(file: Path) -> list[str]:
    """The regular expressions that the paper marks as referring to gender or sexuality."""
    patterns = []
    with open_table(file, expect=["word"]) as table:
        columns = [
            table.column(n) for n in ("word", "categorization", "gender/sex/sex_orientation")
        ]
        for row in table:
            pattern, category, gender = (table.text(row, column).strip() for column in columns)
            if pattern and category != "offensive-not-minority" and gender != "0":
                try:
                    re.compile(pattern)
                except re.error as error:
                    raise table.error(row.number, f"not a regular expression: {error}") from None
                patterns.append(pattern)
    return patterns
