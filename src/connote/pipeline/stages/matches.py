"""The entities of each graph in each post."""

import pandas as pd
from tqdm import tqdm

from connote.core.paths import GRAPH
from connote.corpora.posts import read_posts
from connote.knowledge.matcher import Matcher
from connote.knowledge.snapshot import Snapshot
from connote.knowledge.stemming import StemMatcher
from connote.models.targets.files import LABEL, PAPER_GRAPH
from connote.models.targets.matches import write_matches
from connote.models.targets.settings import Matching


def run() -> None:
    posts = read_posts()
    labelled, paper = posts[posts[LABEL].notna()], Snapshot.load(PAPER_GRAPH)
    _match("identity", Matcher(Snapshot.load(GRAPH)), posts)
    _match("paper", StemMatcher(paper), labelled)
    _match("paper-strict", Matcher(paper), labelled)


def _match(name: Matching, matcher: Matcher | StemMatcher, posts: pd.DataFrame) -> None:
    texts = tqdm(posts["text"].tolist(), name, mininterval=2, leave=False)
    write_matches(name, posts["id"].tolist(), map(matcher.find, texts))
