"""Toxic Spans: toxic news comments, with the characters that make them so."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable
from pathlib import Path

from connote.core.errors import DataError
from connote.core.labels import FLAG_THRESHOLD
from connote.corpora.lazy import pd
from connote.corpora.publishers import (
    GITHUB,
    Download,
    PublicCorpus,
    PublishedTable,
    Publisher,
    read_splits,
)
from connote.corpora.word_lists import is_rude

_SPLIT_FILES = ("tsd_train.csv", "tsd_trial.csv", "tsd_test.csv")
_VOTE_FILES = ("comments.csv", "annotations.csv", "spans.csv")
_TYPES = {
    "insult": "Insult",
    "threat": "Threat",
    "hateful": "Identity based Attack",
    "profanity": "Profane/Obscene",
}


def read_toxic_spans(files: list[Path]) -> pd.DataFrame:
    named = {file.name.removesuffix(".gz"): file for file in files}
    # Without the trial and test files, nothing would keep their posts in `comments` from training.
    needed = _SPLIT_FILES + (_VOTE_FILES if named.keys() & _VOTE_FILES else ())
    if missing := [name for name in needed if name not in named]:
        raise DataError(f"{files[0].parent} lacks {', '.join(missing)}")
    posts = read_splits(files, _SPLIT_FILES, _published)
    if "comments.csv" in named:
        voted = _voted(*(PublishedTable(named[name]) for name in _VOTE_FILES))
        # A span has one type, so the shares run low. They train, and neither measure nor calibrate.
        types = voted.set_index("text")[list(_TYPES)]
        posts = posts.join(
            posts.loc[posts["split"] == "train", ["text"]].join(types, on="text")[list(_TYPES)]
        )
        posts = pd.concat([posts, voted[~voted["text"].isin(posts["text"])]], ignore_index=True)
    return posts.assign(offensive=1.0)  # most of Civil Comments' annotators found each one toxic


def _published(file: Path, split: str) -> pd.DataFrame:
    table = PublishedTable(file)
    offsets = table.lists("spans", int)
    return table.posts(
        text=table.column("text"), split=split, spans=offsets.map(_runs, na_action="ignore")
    )


def _voted(
    comments: PublishedTable, annotations: PublishedTable, spans: PublishedTable
) -> pd.DataFrame:
    """The comments in which most annotators marked something, with their votes."""
    texts = comments.column("comment_text").set_axis(comments.column("comment_id"))
    text_of = dict(
        zip(
            annotations.column("annotation"),
            annotations.column("comment_id").map(texts.to_dict()),
            strict=True,
        )
    )
    annotators = Counter(text_of.values())
    marks: dict[str, dict[str, set[int]]] = defaultdict(lambda: defaultdict(set))
    typed: dict[tuple[str, str], set[str]] = defaultdict(set)
    starts, ends = (spans.numbers(name).fillna(0).astype(int) for name in ("start", "end"))
    for annotation, kind, start, end in zip(
        spans.column("annotation"), spans.column("type"), starts, ends, strict=True
    ):
        if isinstance(text := text_of.get(annotation), str):
            marks[text][annotation].update(range(start, min(end, len(text))))
            typed[text, kind].add(annotation)

    posts = comments.posts(text=comments.column("comment_text"), split="train")
    posts = posts.dropna(subset="text").drop_duplicates("text")
    posts = posts[[len(marks[text]) > annotators[text] / 2 for text in posts["text"]]]
    shares = {
        score: [len(typed[text, kind]) / annotators[text] for text in posts["text"]]
        for score, kind in _TYPES.items()
    }
    agreed = [_agreed(marks[text].values(), annotators[text]) for text in posts["text"]]
    posts = posts.assign(spans=pd.Series(agreed, posts.index, dtype=object), **shares)
    # Annotators typed most swear words as insults, so a low share does not rule profanity out.
    doubtful = (posts["profanity"] < FLAG_THRESHOLD) & is_rude(posts["text"])
    return posts.assign(profanity=posts["profanity"].mask(doubtful))


def _agreed(marks: Iterable[set[int]], annotators: int) -> list[list[int]] | None:
    """Where the annotators marked different words, the spans are unknown."""
    votes = Counter(offset for offsets in marks for offset in offsets)
    return _runs([offset for offset, count in votes.items() if count > annotators / 2]) or None


def _runs(offsets: list[int]) -> list[list[int]]:
    runs: list[list[int]] = []
    for offset in sorted(set(offsets)):
        if runs and runs[-1][1] == offset:
            runs[-1][1] += 1
        else:
            runs.append([offset, offset + 1])
    return runs


CORPUS = PublicCorpus(
    "toxic_spans",
    _SPLIT_FILES + _VOTE_FILES,
    read_toxic_spans,
    release_posts=12_900,
    one_sided=True,
)
PUBLISHER = Publisher(
    [
        Download(f"{GITHUB}/ipavlopoulos/toxic_spans/master/{folder}/{name}")
        for folder, names in (("SemEval2021/data", _SPLIT_FILES), ("data", _VOTE_FILES))
        for name in names
    ]
)
