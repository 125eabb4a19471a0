import json

import pandas as pd
import pytest

from connote.corpora.assembly import assemble, load_corpora
from connote.corpora.settings import DataSettings

SETTINGS = DataSettings(without=["synthetic"])


@pytest.fixture
def read(tmp_path):
    """Writes files, each as a header and rows, and gives the table of posts by text."""

    def read(files):
        for name, content in files.items():
            path = tmp_path / name
            path.parent.mkdir(parents=True, exist_ok=True)
            if path.suffix == ".json":
                path.write_text(json.dumps(content))
                continue
            if isinstance(content, str):
                path.write_text(content)
                continue
            frame = pd.DataFrame(content[1:], columns=content[0].split(","))
            if path.suffix == ".parquet":
                frame.to_parquet(path)
            else:
                frame.to_csv(path, index=False, sep="\t" if ".tsv" in path.suffixes else ",")
        return assemble(list(load_corpora(tmp_path, SETTINGS)), SETTINGS)[0].set_index("text")

    return read
