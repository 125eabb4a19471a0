"""ToLD-Br: Brazilian tweets, with three annotators' votes for each kind of toxicity."""

from __future__ import annotations

from pathlib import Path

from connote.core.labels import FLAG_THRESHOLD
from connote.corpora.lazy import pd
from connote.corpora.publishers import GITHUB, Download, PublicCorpus, PublishedTable, Publisher

_FILE = "ToLD-BR.csv"
_VOTERS = 3
_HATE = {"sexuality": "homophobia", "race": "racism", "gender": "misogyny", "origin": "xenophobia"}


def read_told_br(files: list[Path]) -> pd.DataFrame:
    table = PublishedTable(files[0])
    hate = pd.DataFrame({group: table.numbers(name) / _VOTERS for group, name in _HATE.items()})
    insult, obscene = (table.numbers(name) / _VOTERS for name in ("insult", "obscene"))
    offensive = hate.assign(insult=insult).max(axis=1)
    return table.posts(
        text=table.column("text"),
        # "Obscene" covers both friendly swearing and swearing at someone.
        offensive=offensive.mask((obscene >= FLAG_THRESHOLD) & (offensive < FLAG_THRESHOLD)),
        hateful=hate.max(axis=1),
        insult=insult,
        # Much casual swearing got no vote, and a group may be mentioned without hate.
        profanity=obscene.where(obscene >= FLAG_THRESHOLD),
        **dict(hate.where(hate >= FLAG_THRESHOLD).items()),
        annotators=_VOTERS,
    )


CORPUS = PublicCorpus("told_br", (_FILE,), read_told_br, release_posts=21_000, language="pt")
PUBLISHER = Publisher([Download(f"{GITHUB}/JAugusto97/ToLD-Br/HEAD/{_FILE}")])
