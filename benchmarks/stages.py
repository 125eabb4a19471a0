"""The seconds of each pipeline stage on the embedded sample, and on ten times as many posts.

python benchmarks/stages.py
"""

import os
import re
import subprocess
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import pandas as pd
from ruamel.yaml import YAML
from servers import CONNOTE

from connote.core.paths import DATA, PARAMS

TIMES = 10
TEXT_OR_ID = ("text", "post", "id", "acl.id", "comment_id")
STAGE_STARTS = re.compile(r"Running stage '(.+)':")


def enlarge(workspace):
    """Each table of posts gets numbered copies of its rows, and `synthetic` a higher cap."""
    for file in (workspace / DATA).glob("*/*"):
        if file.suffix == ".parquet":
            _with_copies(pd.read_parquet(file)).to_parquet(file)
        elif file.suffix in (".csv", ".tsv"):
            separator = "," if file.suffix == ".csv" else "\t"
            rows = pd.read_csv(file, sep=separator, dtype=str, keep_default_na=False)
            if {"text", "post"} & set(rows):
                _with_copies(rows).to_csv(file, sep=separator, index=False)
    yaml = YAML()
    params = yaml.load(workspace / PARAMS)
    params["data"]["max_rows"]["synthetic"] *= TIMES
    yaml.dump(params, workspace / PARAMS)


def _with_copies(rows):
    columns = rows.columns.intersection(TEXT_OR_ID)
    return pd.concat(
        rows.assign(**{name: rows[name].astype(str) + f" {copy}" for name in columns})
        for copy in range(TIMES)
    )


def stage_seconds(workspace):
    """Each includes what DVC then does to store its outputs."""
    environment = os.environ | {"BENTOML_HOME": str(workspace.parent), "PYTHONUNBUFFERED": "1"}
    with subprocess.Popen(
        ["dvc", "repro"], cwd=workspace, env=environment, stdout=subprocess.PIPE, text=True
    ) as dvc:
        lines = map(STAGE_STARTS.match, dvc.stdout)
        starts = {found[1]: time.perf_counter() for found in lines if found}
    if dvc.returncode:
        raise SystemExit("dvc repro failed")
    return -pd.Series(starts | {"end": time.perf_counter()}).diff(-1).dropna()


def main():
    seconds = {}
    for size in ("usual", "enlarged"):
        with TemporaryDirectory() as scratch:
            workspace = Path(scratch, "workspace")
            subprocess.run([*CONNOTE, "init", workspace], check=True)
            if size == "enlarged":
                enlarge(workspace)
            seconds[size] = stage_seconds(workspace)
    table = pd.DataFrame(seconds).sort_values("enlarged", ascending=False)
    table.loc["all"] = table.sum()
    print(table.assign(ratio=table.enlarged / table.usual).to_markdown(floatfmt=".1f"))


if __name__ == "__main__":
    main()
