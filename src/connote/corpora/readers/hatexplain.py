"""HateXplain: three annotators for each post."""

from __future__ import annotations

from collections import Counter
from pathlib import Path
from typing import Any

from connote.core.errors import DataError
from connote.corpora.lazy import pd
from connote.corpora.publishers import (
    GITHUB,
    Download,
    PublicCorpus,
    Publisher,
    describe_fault,
    read_json,
)
from connote.corpora.word_lists import attacked_groups

_GENDER_OR_SEXUALITY = {"Women", "Men", "Homosexual", "Heterosexual"}
_OFFENSIVE = {"normal": 0, "offensive": 1, "hatespeech": 1}


def read_hatexplain(files: list[Path]) -> pd.DataFrame:
    rows = []
    for row, (post_id, record) in enumerate(dict(read_json(files[0])).items(), start=1):
        try:
            rows.append({"id": post_id, "row": row, **_read_record(record)})
        except (KeyError, TypeError, ZeroDivisionError):
            check = "a post must have 'post_tokens', and 'annotators' with a label and a target"
            raise DataError(describe_fault(files[0], check, [row])) from None
    posts = pd.DataFrame(rows).assign(source=files[0].as_posix())
    return posts.assign(**attacked_groups(posts.pop("agreed"))) if rows else posts


def _read_record(record: dict[str, Any]) -> dict[str, Any]:
    votes = record["annotators"]
    offensive = sum(_OFFENSIVE[vote["label"]] for vote in votes) / len(votes)
    named = Counter(target for vote in votes for target in set(vote["target"]))
    agreed = {target for target, count in named.items() if count > len(votes) / 2}
    about = float(bool(agreed & _GENDER_OR_SEXUALITY))
    return {
        "text": " ".join(record["post_tokens"]),
        "offensive": offensive,
        "hateful": sum(vote["label"] == "hatespeech" for vote in votes) / len(votes),
        # The paper leaves out the posts that most annotators call normal.
        "gender_or_sexuality": about if offensive >= 1 / 2 else None,
        "annotators": len(votes),
        "agreed": ", ".join(sorted(agreed)),
    }


CORPUS = PublicCorpus(
    "hatexplain", ("dataset.json",), read_hatexplain, release_posts=20_148, test_only=True
)
PUBLISHER = Publisher(
    [
        Download(f"{GITHUB}/hate-alert/HateXplain/master/Data/{name}.json")
        for name in ("dataset", "post_id_divisions")
    ]
)
