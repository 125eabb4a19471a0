"""HateCheck's functional tests."""

from pathlib import Path

import pandas as pd

from connote.corpora.readers.source import Source
from connote.corpora.readers.target_names import attacked_groups


def read_hatecheck(files: list[Path]) -> pd.DataFrame:
    source = Source(files[0])
    targets = source.column("target_ident")
    return source.posts(
        id=source.column("case_id"),
        text=source.column("test_case"),
        hateful=source.coded("label_gold", {"hateful": 1.0, "non-hateful": 0.0}),
        kind=source.column("functionality"),
        targets=[[name] if name else [] for name in targets.fillna("")],
        **attacked_groups(targets),
    )
