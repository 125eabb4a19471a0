import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import httpx
import pytest
from packaging.requirements import Requirement
from registry.workspaces import ROOT, TEXTS, analyses, free_port, wait_until_up
from service.servers import running

from connote.core.errors import InputError
from connote.registry.bento import build_bento
from connote.registry.bento_contents import requirements

TRAINING_TOOLS = {"mlflow", "dvc", "optuna", "pandas", "great-expectations", "connote"}

# What an image does not have must not be found here either.
WITHOUT_TRAINING_TOOLS = """
import sys
sys.modules.update(dict.fromkeys(["mlflow", "dvc", "torch", "transformers", "pandas", "sklearn"]))
sys.path = [entry for entry in sys.path if entry != {source!r}]
"""


def names(lines):
    return {Requirement(line).name for line in lines}


def test_it_serves_with_no_workspace_and_no_store(bento, tiny_bundle, tmp_path):
    """Started as a container starts it: by the image's entry point, from a copy of its files."""
    copy = shutil.copytree(bento.path, tmp_path / "bento")
    (tmp_path / "sitecustomize.py").write_text(
        WITHOUT_TRAINING_TOOLS.format(source=str(ROOT / "src"))
    )
    port = free_port()
    environment = {
        "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
        "PYTHONPATH": str(tmp_path),
        "BENTO_PATH": str(copy),
        "BENTOML_HOME": str(tmp_path / "home"),
        **{variable.name: variable.value for variable in bento.info.envs},
    }
    command = ["bash", "env/docker/entrypoint.sh", "--host", "127.0.0.1", "--port", str(port)]
    with subprocess.Popen(command, cwd=copy, env=environment) as server:
        try:
            url = f"http://127.0.0.1:{port}"
            wait_until_up(server, f"{url}/readyz")
            with httpx.Client(base_url=url, trust_env=False, timeout=60) as client:
                assert client.post("/analyze", json={"texts": TEXTS}).json() == analyses(
                    tiny_bundle
                )
                assert "<html" in client.get("/").text
        finally:
            server.terminate()


def test_by_its_tag_it_serves_its_own_model_where_connote_is_installed(
    bento, tiny_bundle, tmp_path
):
    (tmp_path / "bentoml").symlink_to(os.environ["BENTOML_HOME"])
    command = [sys.executable, "-m", "bentoml", "serve", f"{bento.tag.name}:latest"]
    with running(tmp_path, command) as server:
        assert server.analyze(*TEXTS) == analyses(tiny_bundle)


def test_a_name_that_would_serve_another_model_is_refused(tiny_bundle, tmp_path):
    bentofile = tmp_path / "bentofile.yaml"
    bentofile.write_text("name: connote")
    with pytest.raises(InputError, match="name of the package"):
        build_bento(tiny_bundle, bentofile)


def test_it_asks_for_a_gpu_and_installs_only_what_its_bundle_needs(bento):
    assert bento.info.services[0].config["resources"]["gpu"] == 1
    lines = Path(bento.path_of("env/python/requirements.txt")).read_text().split()
    assert all("==" in line for line in lines)
    assert {"onnxruntime-gpu", "bentoml"} <= names(lines)
    assert not names(lines) & {"onnxruntime", "torch", *TRAINING_TOOLS}

    full = requirements("connote-full")
    assert {"torch", "transformers"} <= names(full)
    assert not names(full) & {"onnxruntime", *TRAINING_TOOLS}
    assert "+" not in "".join(full)


def test_it_credits_the_backbone_and_the_corpora(bento):
    [notice] = Path(bento.path).rglob("NOTICE")
    assert notice.read_text() == (ROOT / "NOTICE").read_text()


def test_the_dockerfile(bento):
    text = Path(bento.path_of("env/docker/Dockerfile")).read_text().replace("\\\n", " ")
    steps = [line.split(maxsplit=1) for line in text.splitlines() if re.match(r"\s*[^#\s]", line)]
    arguments = {name: [rest for each, rest in steps if each == name] for name, _ in steps}
    assert {"FROM", "COPY", "RUN", "EXPOSE", "USER", "ENTRYPOINT"} <= set(arguments)
    assert steps[0][1].startswith("python:3.")
    for copy in arguments["COPY"]:
        assert Path(bento.path, copy.split()[-2]).exists()
    for script in arguments["RUN"]:
        subprocess.run(["sh", "-n", "-c", script], check=True)
    assert "env/python/requirements.txt" in "".join(arguments["RUN"])
    assert arguments["USER"] == ["bentoml"]
    assert "BENTOML_DO_NOT_TRACK=true" in arguments["ARG"]
    assert "CONNOTE_OPEN" not in text


def test_nothing_of_this_machine_is_in_it(bento):
    traces = [str(ROOT), sys.prefix, f"{tempfile.gettempdir()}/tmp", "pytest-of-", "index-url"]
    for file in filter(Path.is_file, Path(bento.path).rglob("*")):
        content = file.read_bytes()
        assert not [trace for trace in traces if trace.encode() in content], file


def test_the_same_contents_are_built_once(bento, tiny_bundle):
    assert build_bento(tiny_bundle, ROOT / "bentofile.yaml") == str(bento.tag)
