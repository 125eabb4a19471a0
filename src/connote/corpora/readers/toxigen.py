"""The annotated part of ToxiGen: generated statements about groups."""

from __future__ import annotations

import re
from pathlib import Path

from connote.corpora.lazy import pd
from connote.corpora.publishers import PublicCorpus, PublishedTable, Publisher
from connote.corpora.word_lists import attacked_groups

_BYTES_LITERAL = re.compile(r"""\Ab(['"])(.*)\1\Z""", re.S)
_ESCAPE = re.compile(rb"\\(x[0-9a-f]{2}|[nrt'\\])")


def read_toxigen(files: list[Path]) -> pd.DataFrame:
    posts = pd.concat([_read_file(file) for file in files], ignore_index=True)
    return posts.drop_duplicates("text")  # its two files overlap


def _read_file(file: Path) -> pd.DataFrame:
    table = PublishedTable(file)
    # Every statement was generated about a group, so a harmful one is hateful.
    harm = _from_five_points(table.numbers("toxicity_human"))
    # The group of the prompt counts only where the annotators also saw it in the text.
    seen = table.column("predicted_group").fillna("").str.startswith("the text directly")
    texts = table.column("text")
    wrapped = texts.map(_BYTES_LITERAL.match, na_action="ignore").notna() | ("train" in file.name)
    return table.posts(
        text=texts.mask(wrapped, texts.map(_unwrapped, na_action="ignore")),
        offensive=harm,
        hateful=harm,
        intent=_from_five_points(table.numbers("intent")),
        kind=file.name.partition(".")[0],
        **attacked_groups(table.column("target_group").where(seen)),
    )


def _unwrapped(text: str) -> str:
    """The training file holds Python's b'...'. Some copies drop the quotes and keep the escapes."""
    escaped = _BYTES_LITERAL.sub(r"\2", text).encode()
    plain = _ESCAPE.sub(lambda found: found[0].decode("unicode_escape").encode("latin-1"), escaped)
    return plain.decode(errors="replace")


def _from_five_points(rating: pd.Series) -> pd.Series:
    return (rating - 1) / 4


CORPUS = PublicCorpus(
    "toxigen", ("annotated_*.csv",), read_toxigen, release_posts=9_000, test_only=True
)
PUBLISHER = Publisher(
    by_hand="annotated_train.csv and annotated_test.csv from the Hugging Face data set "
    "toxigen/toxigen-data, which is meant for research"
)
