"""Hashes of the code that each stage imports.

A workspace has no `src/` for DVC to watch, so each stage depends on its fingerprint instead.
"""

from pathlib import Path

import grimp

import connote
from connote.core.hashing import hash_file, hash_text

_SOURCE = Path(connote.__file__).parent


def code_fingerprints(modules: dict[str, str]) -> dict[str, str]:
    """For each name, one line for every file that its module imports, directly or not."""
    graph = grimp.build_graph("connote", exclude_type_checking_imports=True, cache_dir=None)
    fingerprints = {}
    for name, module in modules.items():
        imported = sorted({module} | graph.find_upstream_modules(module))
        fingerprints[name] = "".join(f"{each} {_hash_module(each)}\n" for each in imported)
    return fingerprints


def _hash_module(module: str) -> str:
    """A package counts with its data files, so import the package whose files you read."""
    path = _SOURCE.joinpath(*module.split(".")[1:])
    if not path.is_dir():
        return hash_file(path.with_suffix(".py"))
    files = [file for file in sorted(path.iterdir()) if file.is_file() and file.suffix != ".py"]
    return hash_text(*map(hash_file, [path / "__init__.py", *files]))
