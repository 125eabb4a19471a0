"""XtremeSpeech: the English texts from Kenya."""

from pathlib import Path

import pandas as pd

from connote.corpora.readers.source import Source

_GENDER = r"\bwomen\b"
_SEXUALITY = r"\bsexual minorities\b"


def read_xtremespeech(files: list[Path]) -> pd.DataFrame:
    return pd.concat([_read_file(file) for file in files], ignore_index=True)


def _read_file(file: Path) -> pd.DataFrame:
    source = Source(file)
    targets = source.column("target (protected)", "target").fillna("").str.lower()
    gender, sexuality = targets.str.contains(_GENDER), targets.str.contains(_SEXUALITY)
    posts = source.posts(
        text=source.column("text"),
        offensive=1.0,  # the corpus holds extreme speech only
        gender=gender.map({True: 1.0}),
        sexuality=sexuality.map({True: 1.0}),
        gender_or_sexuality=(gender | sexuality).astype(float),
    )
    return posts[source.column("language").str.strip().str.lower() == "english"]
