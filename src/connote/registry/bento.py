"""Building a Bento that serves one bundle, with no workspace and no MLflow store."""

import shutil
import subprocess
import sys
from importlib.metadata import distribution, version
from pathlib import Path
from tempfile import TemporaryDirectory

import bentoml
from bentoml.exceptions import NotFound

from connote.core.bundle import PACKAGED, read_manifest
from connote.core.errors import InputError
from connote.core.hashing import hash_file, hash_path, hash_text
from connote.core.settings import read_settings
from connote.registry.bento_contents import SOURCE, requirements, service_files
from connote.registry.state import Receipt, current_mark

BENTOFILE = Path("bentofile.yaml")

_CONTENTS = "contents_hash"


def bento_fingerprint() -> str:
    """What `package` depends on, as `artifacts/fingerprints/bento`."""
    code = [(path.as_posix(), hash_file(SOURCE / path)) for path in service_files()]
    contents = hash_text(*code, _licences(), *requirements("connote-full"))
    return f"{current_mark(['bento'], _is_stored)}\n{contents}"


def build_bento(bundle: Path, bentofile: Path = BENTOFILE) -> str:
    """The tag of a Bento that holds the bundle and is the latest of its name."""
    if read_settings("name", str, bentofile).lower() == "connote":
        # BentoML tries a tag as a module first, and would serve the installed Connote's model.
        raise InputError(f"{bentofile}: a Bento cannot have the name of the package, 'connote'")
    manifest = read_manifest(bundle)
    with TemporaryDirectory() as scratch:
        context = Path(scratch)
        _lay_out(context, bundle, requirements(manifest.name))
        shutil.copyfile(bentofile, context / BENTOFILE)
        contents = hash_path(context)
        for stored in bentoml.list():
            is_same = stored.info.labels.get(_CONTENTS) == contents
            if is_same and bentoml.get(stored.tag.name).tag == stored.tag:
                return str(stored.tag)
        labels = {"model": manifest.name, "bundle_digest": manifest.digest, _CONTENTS: contents}
        return _build(context, labels)


def _lay_out(context: Path, bundle: Path, packages: list[str]) -> None:
    code = context / "connote"
    for path in service_files():
        (code / path).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(SOURCE / path, code / path)
    # As this copy's packaged model, the bundle is served however the Bento is started. The
    # variables of a bentofile reach a container, but not `bentoml serve`.
    shutil.copytree(bundle, code / PACKAGED.name, copy_function=shutil.copyfile)
    (context / "requirements.txt").write_text("".join(f"{each}\n" for each in packages))
    # For `importlib.metadata.version`.
    licences = context / "connote.dist-info" / "licenses"
    licences.mkdir(parents=True)
    (context / "connote.dist-info" / "METADATA").write_text(
        f"Metadata-Version: 2.1\nName: connote\nVersion: {version('connote')}\n"
    )
    for name, text in _licences().items():
        (licences / name).write_bytes(text.encode())


def _licences() -> dict[str, str]:
    installed = distribution("connote")
    names = installed.metadata.get_all("License-File", [])
    return {name: installed.read_text(f"licenses/{name}") or "" for name in names}


def _build(context: Path, labels: dict[str, str]) -> str:
    """In a process of its own, which imports the copied code and so shows that it is complete."""
    options = [f"--label={name}={value}" for name, value in labels.items()]
    built = subprocess.run(
        [sys.executable, "-B", "-m", "bentoml", "build", "--output=tag", *options],
        cwd=context,
        capture_output=True,
        text=True,
        check=False,
    )
    if built.returncode:
        cause = " ".join((built.stderr or built.stdout).splitlines()[-4:])
        raise InputError(f"BentoML cannot build from {BENTOFILE}: {cause}")
    return built.stdout.rpartition("__tag__:")[2].strip()


def _is_stored(_name: str, receipt: Receipt) -> bool:
    try:
        return bool(receipt.bento and bentoml.get(receipt.bento))
    except NotFound:
        return False
