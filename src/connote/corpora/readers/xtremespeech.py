"""XtremeSpeech: the English texts from Kenya."""

from __future__ import annotations

from pathlib import Path

from connote.corpora.lazy import pd
from connote.corpora.publishers import PublicCorpus, PublishedTable, Publisher

_GENDER = r"\bwomen\b"
_SEXUALITY = r"\bsexual minorities\b"


def read_xtremespeech(files: list[Path]) -> pd.DataFrame:
    return pd.concat([_read_file(file) for file in files], ignore_index=True)


def _read_file(file: Path) -> pd.DataFrame:
    table = PublishedTable(file)
    targets = table.column("target (protected)", "target").fillna("").str.lower()
    gender, sexuality = targets.str.contains(_GENDER), targets.str.contains(_SEXUALITY)
    posts = table.posts(
        text=table.column("text"),
        offensive=1.0,  # the corpus holds extreme speech only
        gender=gender.map({True: 1.0}),
        sexuality=sexuality.map({True: 1.0}),
        gender_or_sexuality=(gender | sexuality).astype(float),
    )
    return posts[table.column("language").str.strip().str.lower() == "english"]


CORPUS = PublicCorpus(
    "xtremespeech", ("*[Kk]enya*.csv",), read_xtremespeech, release_posts=2_639, test_only=True
)
PUBLISHER = Publisher(
    by_hand="the CSV files for Kenya. They are not public, so ask the corpus's authors"
)
