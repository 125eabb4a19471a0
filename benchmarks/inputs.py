"""Posts to time with. They come from test splits, so nothing was tuned on them."""

from itertools import count, islice
from random import Random

from connote.core.paths import POSTS
from connote.corpora.posts import read_posts
from connote.text.disguises import MARKUP

COMMENTS_IN_A_LONG_POST = 3


def timing_posts(workspace, wanted):
    """Short posts are SBIC's, ordinary ones are news comments, and a long one is a few of those."""
    tests = read_posts(workspace / POSTS).query("split == 'test'").sample(frac=1, random_state=1)
    short, news = (tests.text[tests.corpus == name] for name in ("sbic", "civil_comments"))
    if short.empty or news.empty:
        raise SystemExit(f"{workspace} needs the corpora sbic and civil_comments")
    comments = _without_end(news)
    long = (" ".join(islice(comments, COMMENTS_IN_A_LONG_POST)) for _ in count())
    kinds = {"short": _without_end(short), "ordinary": _without_end(news), "long": long}
    kinds["marked-up"] = _marked_up(_without_end(news))
    if len(foreign := tests.text[(tests.language != "en") & tests.offensive.notna()]):
        kinds["foreign"] = _without_end(foreign)
    return {kind: list(islice(posts, wanted)) for kind, posts in kinds.items()}


def _marked_up(texts):
    random, ways = Random(1), list(MARKUP.values())
    return (random.choice(ways)(text, random) for text in texts)


def _without_end(texts):
    """A repeat is numbered, so that no cache can answer for it."""
    yield from texts
    yield from (f"{text} {number}" for number in count() for text in texts)
