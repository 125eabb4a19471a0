"""What goes into a Bento beside the bundle: Connote's own code, and what to install for it."""

from importlib.metadata import requires, version
from pathlib import Path

import grimp
from packaging.requirements import Requirement

SOURCE = Path(__file__).parents[1]

_SERVICE = "connote.service"


def service_files() -> list[Path]:
    """The modules that the service imports, with their packages' data, relative to `SOURCE`."""
    graph = grimp.build_graph("connote", exclude_type_checking_imports=True, cache_dir=None)
    modules: set[str] = set()
    found = {_SERVICE, *graph.find_descendants(_SERVICE)}
    while found:
        modules |= found
        imported = {
            each for module in found for each in graph.find_modules_directly_imported_by(module)
        }
        packages = {module.rpartition(".")[0] for module in found if "." in module}
        found = (imported | packages) - modules
    files: list[Path] = []
    for path in (Path(*module.split(".")[1:]) for module in modules):
        is_package = (SOURCE / path).is_dir()
        files += (
            [path / "__init__.py", *_data_files(path)] if is_package else [path.with_suffix(".py")]
        )
    return sorted(files)


def requirements(model_name: str) -> list[str]:
    """Pinned to the versions that are installed, with which the model passed the gates."""
    extras = ["", "serve", *(["full"] if model_name == "connote-full" else [])]
    declared = map(Requirement, requires("connote") or [])
    needed = [
        each
        for each in declared
        if not each.marker or any(each.marker.evaluate({"extra": extra}) for extra in extras)
    ]
    return sorted({_pinned(each) for each in needed})


def _data_files(folder: Path) -> list[Path]:
    files: list[Path] = []
    for entry in (SOURCE / folder).iterdir():
        path = folder / entry.name
        if entry.is_file() and entry.suffix != ".py":
            files.append(path)
        elif entry.is_dir() and not _is_left_out(entry):
            files += _data_files(path)
    return files


def _is_left_out(folder: Path) -> bool:
    return folder.name in ("__pycache__", "packaged") or (folder / "__init__.py").exists()


def _pinned(requirement: Requirement) -> str:
    if requirement.name == "onnxruntime":
        import onnxruntime

        # The GPU build also runs on a CPU, and the two cannot share an environment.
        return f"onnxruntime-gpu[cuda,cudnn]=={onnxruntime.__version__}"
    extras = f"[{','.join(sorted(requirement.extras))}]" if requirement.extras else ""
    # Without a suffix such as torch's "+cpu", the image gets the CUDA build.
    return f"{requirement.name}{extras}=={version(requirement.name).partition('+')[0]}"
