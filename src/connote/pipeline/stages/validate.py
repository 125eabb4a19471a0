"""Check the table of posts. A failure stops the pipeline before anything trains."""

import sys

from connote.core.errors import DataError
from connote.core.paths import ARTIFACTS
from connote.corpora.posts import read_posts
from connote.corpora.validation import validate_posts

VALIDATION = ARTIFACTS / "validation.json"


def run() -> None:
    validation = validate_posts(read_posts())
    if validation.failures:
        raise DataError(f"the data failed validation. {'. '.join(map(str, validation.failures))}")
    for warning in validation.warnings:
        print(f"warning: {warning}", file=sys.stderr)
    print(f"{len(validation.checks)} checks passed", file=sys.stderr)
    VALIDATION.write_text(validation.model_dump_json(indent=1))
