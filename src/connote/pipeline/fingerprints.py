"""Fingerprints of the code that can change a stage's output.

A workspace has no `src/` for DVC to watch, so each stage depends on a fingerprint instead. It has
a line for each function, class and constant that the stage reaches by name, with a hash of its
syntax, and a line for the version of each library that they use.
"""

import ast
import sys
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from functools import cache
from importlib.metadata import packages_distributions, version
from pathlib import Path

from connote.core.hashing import hash_file, hash_text

# These keep records, show progress or check settings. They compute no output.
_BOOKKEEPING = (
    "connote.core.errors", "connote.core.store", "connote.training.tracking",
    "mlflow", "pydantic", "pydantic_core", "ruamel", "tqdm",
)  # fmt: skip
_ON_IMPORT = "<on import>"
_DATA_FILES = "__file__"


class Codebase:
    def __init__(self, package: Path = Path(__file__).parents[1]) -> None:
        self._package = package
        self._module = cache(_Module)

    def fingerprint(self, roots: Iterable[str], skipped: Collection[str] = ()) -> str:
        """Both are dotted names. A skipped one is not followed, nor is anything below it."""
        prefixes = tuple(f"{name}." for name in (*_BOOKKEEPING, *skipped))
        lines: dict[str, str] = {}
        waiting = list(roots)
        while waiting:
            owner, name = self._locate(waiting.pop())
            key = f"{owner}.{name}" if name else owner
            if key in lines or f"{key}.".startswith(prefixes):
                continue
            if not name:
                lines[key] = _library_version(owner)
                continue
            module = self._module(owner, self._file(owner))
            lines[key] = module.hash(name)
            waiting += [*module.references(name), f"{owner}.{_ON_IMPORT}"]
        return "".join(f"{key} {value}\n" for key, value in sorted(lines.items()) if value)

    def _locate(self, dotted: str) -> tuple[str, str]:
        """A module of ours and a name in it, or a library and no name."""
        owner, *rest = dotted.split(".")
        if owner != self._package.name:
            return owner, ""
        while rest and self._file(f"{owner}.{rest[0]}").exists():
            owner += f".{rest.pop(0)}"
        # A package is handed round only for the sake of its data files.
        return owner, rest[0] if rest else _DATA_FILES

    def _file(self, module: str) -> Path:
        path = self._package.parent.joinpath(*module.split("."))
        return path / "__init__.py" if path.is_dir() else path.with_suffix(".py")


class _Module:
    def __init__(self, name: str, file: Path) -> None:
        self._name, self._folder = name, file.parent
        tree = _WithoutProse().visit(ast.parse(file.read_bytes()))
        self._imported = dict(pair for node in ast.walk(tree) for pair in _imports(node))
        self._statements: defaultdict[str, list[ast.stmt]] = defaultdict(list)
        for statement in tree.body:
            for defined in _defined_by(statement):
                self._statements[defined].append(statement)

    def hash(self, name: str) -> str:
        if name == _DATA_FILES:
            parts = list(map(hash_file, _data_files(self._folder)))
        else:
            parts = list(map(ast.unparse, self._statements.get(name, ())))
        return hash_text(*parts)[:16] if parts else ""

    def references(self, name: str) -> Iterator[str]:
        if name in self._imported:
            yield self._imported[name]
        for statement in self._statements.get(name, ()):
            for first, *rest in _dotted_names(statement):
                if first in self._imported:
                    yield ".".join([self._imported[first], *rest])
                if first in self._statements or first == _DATA_FILES:
                    yield f"{self._name}.{first}"


def _data_files(folder: Path) -> Iterator[Path]:
    """Also those of its folders, unless a folder is a package with code of its own."""
    for path in sorted(folder.iterdir()):
        if path.is_dir() and not (path / "__init__.py").exists():
            yield from _data_files(path)
        elif path.is_file() and path.suffix not in (".py", ".pyc"):
            yield path


class _WithoutProse(ast.NodeTransformer):
    """Drops docstrings, the types in signatures and the wording of errors."""

    def visit_Expr(self, node: ast.Expr) -> ast.AST | None:
        return None if isinstance(node.value, ast.Constant) else self.generic_visit(node)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.returns = None
        return self.generic_visit(node)

    def visit_arg(self, node: ast.arg) -> ast.AST:
        return ast.arg(node.arg)

    def visit_Raise(self, node: ast.Raise) -> ast.AST:
        return ast.Raise(node.exc.func) if isinstance(node.exc, ast.Call) else node


def _imports(node: ast.AST) -> Iterator[tuple[str, str]]:
    if isinstance(node, ast.ImportFrom):
        yield from ((each.asname or each.name, f"{node.module}.{each.name}") for each in node.names)
    elif isinstance(node, ast.Import):
        for each in node.names:
            top = each.name.partition(".")[0]
            yield (each.asname, each.name) if each.asname else (top, top)


def _defined_by(statement: ast.stmt) -> list[str]:
    if isinstance(statement, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
        return [statement.name]
    if isinstance(statement, ast.Assign):
        return [names[0] for target in statement.targets for names in _dotted_names(target)]
    if isinstance(statement, ast.AnnAssign):
        return [ast.unparse(statement.target)]
    for_types = isinstance(statement, ast.If) and ast.unparse(statement.test) == "TYPE_CHECKING"
    return [] if for_types or isinstance(statement, ast.Import | ast.ImportFrom) else [_ON_IMPORT]


def _dotted_names(node: ast.AST) -> Iterator[list[str]]:
    """Each name that is used, with the attributes that follow it."""
    attributes: list[str] = []
    while isinstance(node, ast.Attribute):
        attributes.insert(0, node.attr)
        node = node.value
    if isinstance(node, ast.Name):
        yield [node.id, *attributes]
    for child in ast.iter_child_nodes(node):
        yield from _dotted_names(child)


def _library_version(module: str) -> str:
    """Without a suffix such as "+cpu", so that a result made on a GPU can be pulled to a laptop."""
    if module in sys.stdlib_module_names:
        return ""
    versions = {version(each).partition("+")[0] for each in _distributions().get(module, ())}
    return " ".join(sorted(versions))


_distributions = cache(packages_distributions)
