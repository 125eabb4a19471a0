"""Each way to call a bundle, as a function that takes posts and waits for all the results."""

import asyncio
import subprocess
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import aiohttp
import mlflow
from servers import COMMENTS, CONNOTE, comment_body, serving

from connote import Analyzer
from connote.registry.pyfunc import save_pyfunc
from connote.service.routing import MAX_TEXTS
from connote.tables.writer import write_table

PERSPECTIVE_CLIENTS = 32


@contextmanager
def interfaces(bundle):
    analyzer = Analyzer.load(bundle)
    with TemporaryDirectory() as scratch, serving(bundle) as (address, _):
        folder = Path(scratch)
        save_pyfunc(bundle, folder / "pyfunc")
        yield {
            "Python, scores": partial(analyzer.analyze, explain=False),
            "Python": analyzer.analyze,
            "command line": partial(_command, bundle, folder),
            "pyfunc": mlflow.pyfunc.load_model(folder / "pyfunc").predict,
            "HTTP": partial(_http, address),
            "Perspective route": partial(_perspective, address),
        }


def _command(bundle, folder, posts):
    """From its start to its exit. Several posts go from one CSV file to another."""
    arguments = ["--", *posts]
    if len(posts) > 1:
        write_table(folder / "posts.csv", ["text"], zip(posts))
        arguments = ["--input", folder / "posts.csv", "--output", folder / "scored.csv"]
    command = [*CONNOTE, "analyze", "--model", bundle, *arguments]
    subprocess.run(command, check=True, capture_output=True)


def _http(address, posts):
    bodies = ({"texts": posts[at : at + MAX_TEXTS]} for at in range(0, len(posts), MAX_TEXTS))
    asyncio.run(_send(f"{address}/analyze", bodies, clients=1))


def _perspective(address, posts):
    asyncio.run(_send(address + COMMENTS, map(comment_body, posts), PERSPECTIVE_CLIENTS))


async def _send(url, bodies, clients):
    async def client(session):
        for body in bodies:
            async with session.post(url, json=body) as response:
                await response.read()

    async with aiohttp.ClientSession(raise_for_status=True) as session:
        await asyncio.gather(*(client(session) for _ in range(clients)))
