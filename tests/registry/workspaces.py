"""A workspace with just what the registry reads, and bundles to put in it."""

import shutil
import socket
import time
from contextlib import suppress
from itertools import product
from pathlib import Path

import httpx
import pandas as pd
from service.servers import wait_until

from connote import Analyzer
from connote.core.bundle import GRAPH_FILE, SCORER, write_bundle
from connote.core.labels import GROUPS, SCORES
from connote.core.paths import PARAMS, POSTS
from connote.corpora.posts import SCHEMA, write_posts
from connote.registry.catalogue import champion_of, number
from connote.registry.gates import FloorSettings, GateSettings, RegistrySettings

ROOT = Path(__file__).parents[2]
NAME = "connote-compact"
CHAMPION = f"models:/{NAME}@champion"
TEXTS = ["Women are bad drivers", "People are so bad", "  "]
SETTINGS = RegistrySettings(
    gates=GateSettings(overall=0.01, calibration_error=0.02, invented_rate=0.03, false_alarms=0.03),
    floors=FloorSettings(**dict.fromkeys(FloorSettings.model_fields, 0)),
    package=NAME,
)


def lay_out(folder, bundle):
    """The dev posts are labelled as `bundle` ranks them, so other weights do worse."""
    words = (["women", "men", "old people", "you"], ["good", "bad", "nice"], ["drivers", "people"])
    texts = [f"{who} are {how} {what}" for who, how, what in product(*words)]
    analyses = Analyzer.load(bundle).analyze(
        texts, explain=False, check_language=False, highlight=False
    )
    outputs = pd.DataFrame([each.scores | each.groups for each in analyses])[[*SCORES, *GROUPS]]
    posts = (outputs > outputs.median()).astype(float)
    posts = posts.assign(id=list(map(str, posts.index)), corpus="ours", split="dev", text=texts)
    posts = posts.assign(language="en")
    write_posts(
        posts.assign(**{name: None for name in SCHEMA.names if name not in posts}), folder / POSTS
    )
    (folder / PARAMS).write_text(
        f"workspace_format: 2\nbundles: [compact]\nregistry: {SETTINGS.model_dump_json()}\n"
    )


def twin(bundle, folder):
    """A bundle that gives the same results, under a digest of its own."""
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    (folder / "note.txt").write_text(str(time.time_ns()))
    origin = {"git_commit": "c0ffee", "data_hash": "da7a", "graph_hash": "6ea9"}
    write_bundle(folder, NAME, bundle / GRAPH_FILE, {SCORER: bundle / SCORER}, origin, ("en",))
    return folder


def champion():
    version = champion_of(NAME)
    return version and number(version)


def analyses(model, **options):
    return [each.model_dump(mode="json") for each in Analyzer.load(model).analyze(TEXTS, **options)]


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def wait_until_up(server, url):
    def answers():
        assert server.poll() is None, f"{server.args} has ended"
        with suppress(httpx.TransportError):
            return httpx.get(url, trust_env=False).is_success

    wait_until(answers)
