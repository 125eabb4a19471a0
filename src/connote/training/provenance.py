"""What a model leads back to."""

import subprocess
from importlib.metadata import version
from pathlib import Path

from connote.core.hashing import hash_path
from connote.core.paths import GRAPH, POSTS


def provenance(graph: Path = GRAPH) -> dict[str, str]:
    commit = subprocess.run(
        ["git", "rev-parse", "HEAD"], capture_output=True, text=True, check=False
    )
    inputs = {"data_hash": POSTS, "graph_hash": graph}
    return {
        "git_commit": commit.stdout.strip() if commit.returncode == 0 else "none",
        "connote_version": version("connote"),
        **{tag: hash_path(path) for tag, path in inputs.items() if path.exists()},
    }
