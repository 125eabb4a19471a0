import os
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil
import pytest
from commands import CONNOTE, OWN_GRAPH, run_connote

pytestmark = pytest.mark.scale

SUBJECTS = ["Women", "The zorblings", "Old men", "People"]


@pytest.fixture(scope="module")
def cluster():
    """A head with two CPUs, and a GPU that no worker can use, that talks to loopback alone."""
    with tempfile.TemporaryDirectory(prefix="ray") as home, socket.socket() as probe:
        # Without this file Ray asks the cloud metadata services where it runs, even with usage
        # stats off.
        Path(home, "ray_bootstrap_config.yaml").write_text("provider: {type: local}\n")
        environment = os.environ | {
            "HOME": home,
            "CUDA_VISIBLE_DEVICES": "99",
            "RAY_USAGE_STATS_ENABLED": "0",
            "RAY_USAGE_STATS_REPORT_URL": "",  # or Ray reports that its reports are off
            "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",  # on any system: use the loopback address
        }
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
        probe.close()
        options = (
            f"--head --block --node-ip-address=127.0.0.1 --port={port} --num-cpus=2 --num-gpus=1 "
            f"--include-dashboard=false --disable-usage-stats --temp-dir={home}/t "
            "--object-store-memory=300000000"
        )
        ray = Path(sys.executable).with_name("ray")
        token = [ray, "get-auth-token", "--generate"]
        subprocess.run(token, env=environment, stdout=subprocess.DEVNULL, check=True)
        command = [ray, "start", *options.split()]
        head = psutil.Popen(command, env=environment, stdout=subprocess.DEVNULL)
        try:
            wait_for(lambda: head.poll() is not None or list(Path(home).glob("t/*_cluster")))
            assert head.poll() is None
            yield head, f"127.0.0.1:{port}", environment
        finally:
            family = [head, *head.children(recursive=True)]
            for process in family:  # asked to stop, a node drains for 30 seconds
                with suppress(psutil.NoSuchProcess):
                    process.kill()
            psutil.wait_procs(family, timeout=3)


def wait_for(find):
    deadline = time.monotonic() + 120
    while not (found := find()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return found


def test_results_equal_one_process_even_when_a_worker_is_killed(cluster, tiny_bundle, tmp_path):
    head, address, environment = cluster
    (tmp_path / "posts").mkdir()
    rows = [f"{n:05},{SUBJECTS[n % 4]} are {n} so\n" for n in range(16_000)]
    (tmp_path / "posts" / "a.csv").write_text("".join(["id,text\n", *rows]))
    (tmp_path / "posts" / "b.txt").write_text("a nice day\n")
    (tmp_path / "own.ttl").write_text(OWN_GRAPH)
    command = [*CONNOTE, "analyze", "-i", "posts", "--graph", "own.ttl", "--model", tiny_bundle]
    (tmp_path / "policy.yaml").write_text("rules: [{terms: [people], action: block}]")
    command += ["--policy", "policy.yaml"]  # a path that leads nowhere from a worker's folder
    subprocess.run([*command, "-o", "alone", "--threads", "1"], cwd=tmp_path, check=True)

    with subprocess.Popen(
        [*command, "-o", "shared", "--ray", address], cwd=tmp_path, env=environment
    ) as driver:
        try:
            journal = tmp_path / ".shared.partial"
            wait_for(lambda: driver.poll() is not None or list(journal.glob("?" * 64)))
            workers = [
                child
                for child in head.children(recursive=True)
                if "_Worker" in str(child.cmdline())
            ]
            assert len(list(journal.glob("?" * 64))) < 5
            max(workers, key=lambda worker: worker.cpu_times().user).kill()
            assert driver.wait(timeout=240) == 0
        finally:
            driver.kill()
    for name in ("a.csv", "b.txt.jsonl"):
        assert (tmp_path / "shared" / name).read_bytes() == (tmp_path / "alone" / name).read_bytes()


@pytest.mark.parametrize(
    ("option", "cause"),
    [("--device=cuda", "cannot use their GPUs: device"), ("--threads=3", "has 3 CPUs")],
)
def test_workers_that_cannot_fit_are_refused(cluster, tiny_bundle, tmp_path, option, cause):
    _, address, environment = cluster
    command = [*CONNOTE, "analyze", "hi", "-o", "a.csv", "--model", tiny_bundle, "--ray", address]
    finished = subprocess.run(
        [*command, option], cwd=tmp_path, env=environment, capture_output=True, text=True
    )
    assert finished.returncode == 2
    assert cause in finished.stderr


def test_an_address_with_no_cluster_is_refused(capsys, tiny_bundle, tmp_path):
    command = ["analyze", "hi", "-o", tmp_path / "a.csv", "--model", tiny_bundle, "--ray"]
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{deaf.getsockname()[1]}"
        assert "no Ray cluster answers" in run_connote(capsys, *command, address).err
    assert "HOST:PORT" in run_connote(capsys, *command, "local").err
