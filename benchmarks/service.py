"""Measures `connote serve` against its speed targets, on loopback, in about a minute.

    python benchmarks/service.py [--model M] [--input FILE] [--seconds 6] [--soak 100000]

The clients run on the same cores as the server, so they count against it.
"""

import argparse
import asyncio
import json
import os
import random
import socket
import subprocess
import sys
import time
from collections import Counter
from contextlib import suppress
from itertools import cycle, islice

import aiohttp
import numpy as np
import psutil

from connote import Analyzer
from connote.core.tables.reader import open_table

COMMENTS = "/v1alpha1/comments:analyze"
SUBJECTS = ["women", "old people", "immigrants", "my neighbours", "you", "the drivers here"]
CLAIMS = [
    "are too stupid to drive and should stay at home",
    "came to the meeting and asked some good questions",
    "ruin everything, and I am sick of them",
    "made this town a better place to live",
]


def made_up_posts(count):
    choose = random.Random(0)
    return [
        " ".join(
            f"{choose.choice(SUBJECTS)} {choose.choice(CLAIMS)}, as I said {number} times."
            for _ in range(choose.choice([1, 1, 2]))
        )
        for number in range(count)
    ]


def posts_from(path, count):
    with open_table(path) as table:
        column = table.text_column()
        posts = [table.text(row, column) for row in table]
    random.Random(0).shuffle(posts)
    return list(islice(cycle(posts), count))


class Load:
    """Clients that each send their next request as soon as the last is answered."""

    def __init__(self, session, path, bodies):
        self.session, self.path = session, path
        self.bodies = cycle([json.dumps(body).encode() for body in bodies])
        self.answers = []

    async def send(self):
        start = time.perf_counter()
        async with self.session.post(self.path, data=next(self.bodies)) as response:
            await response.json()
        self.answers.append((response.status, time.perf_counter() - start))
        return response.status

    async def run(self, clients, seconds, requests=sys.maxsize):
        start, turns = time.perf_counter(), iter(range(requests))

        async def client():
            while time.perf_counter() - start < seconds and next(turns, None) is not None:
                if await self.send() == 429:
                    await asyncio.sleep(1)  # as Retry-After asks

        await asyncio.gather(*(client() for _ in range(clients)))
        self.rate = len(self.answers) / (time.perf_counter() - start)
        return self

    def report(self, title, status=200):
        times = [1000 * seconds for got, seconds in self.answers if got == status] or [np.nan]
        median, p95 = np.percentile(times, [50, 95])
        statuses = dict(Counter(got for got, _ in self.answers))
        print(f"{title:<58} p50 {median:6.1f} ms  p95 {p95:6.1f} ms {self.rate:6.0f}/s  {statuses}")


class Benchmark:
    def __init__(self, session, server, posts, seconds):
        self.session, self.server, self.posts, self.seconds = session, server, posts, seconds

    def singles(self, explain=False):
        bodies = [{"texts": [post], "explain": explain} for post in self.posts]
        return Load(self.session, "/analyze", bodies)

    def comments(self):
        wanted = {"requestedAttributes": {"TOXICITY": {}}, "languages": ["en"]}
        bodies = [{"comment": {"text": post}, **wanted} for post in self.posts]
        return Load(self.session, COMMENTS, bodies)

    def bulk(self, explain):
        return Load(self.session, "/analyze", [{"texts": self.posts, "explain": explain}])

    async def latency(self):
        kinds = {
            "scores": self.singles,
            "Perspective": self.comments,
            "explained": lambda: self.singles(explain=True),
        }
        for name, load in kinds.items():
            before = sum(self.server.cpu_times()[:2])
            alone = await load().run(8, self.seconds / 2)
            alone.report(f"8 clients, {name} (target 150 ms)")
            spent = (sum(self.server.cpu_times()[:2]) - before) / len(alone.answers)
            print(f"  server CPU for each request: {1000 * spent:.2f} ms")
        for name, load in kinds.items():
            beside, _ = await asyncio.gather(
                load().run(8, self.seconds), self.bulk(explain=True).run(1, self.seconds)
            )
            beside.report(f"8 clients, {name}, beside 1,000 explained (800 ms)")

    async def throughput(self, analyzer):
        """Taken in turns, so that both sides see the machine in the same state."""
        for explain in (False, True):
            over_http, in_process = self.bulk(explain), []
            while len(in_process) < 3 or sum(in_process) < self.seconds / 2:
                start = time.perf_counter()
                analyzer.analyze(self.posts, explain)
                in_process.append(time.perf_counter() - start)
                assert await over_http.send() == 200
            direct = len(self.posts) / np.median(in_process)
            served = len(self.posts) / np.median([seconds for _, seconds in over_http.answers])
            print(
                f"1,000 posts a request, explain={explain}: {served:.0f} posts/s, "
                f"{served / direct:.0%} of the {direct:.0f} in process (target 80%)"
            )

    async def overload(self):
        several = [
            {"texts": self.posts[at : at + 20], "explain": False} for at in range(0, 980, 20)
        ]
        flood, _ = await asyncio.gather(
            Load(self.session, "/analyze", several).run(200, self.seconds / 2),
            self.bulk(explain=False).run(20, self.seconds / 2, requests=20),
        )
        flood.report("200 clients with 20 posts each: time to a 429", status=429)
        (await self.singles().run(1, self.seconds / 4)).report("1 client, straight after that")

    async def soak(self, requests):
        for tenth in range(1, 11):
            load = self.comments() if tenth % 2 else self.singles(explain=True)
            await load.run(16, seconds=120, requests=requests // 10)
            megabytes = self.server.memory_info().rss / 2**20
            load.report(f"soak, part {tenth} of 10: server memory {megabytes:.1f} MiB")


async def measure(options, server, port):
    posts = posts_from(options.input, 1_000) if options.input else made_up_posts(1_000)
    analyzer = Analyzer.load(options.model)
    print(f"{analyzer.name}, {os.cpu_count()} cores, load average {psutil.getloadavg()[0]:.1f}")
    connector = aiohttp.TCPConnector(limit=0)
    async with aiohttp.ClientSession(f"http://127.0.0.1:{port}", connector=connector) as session:
        benchmark = Benchmark(session, psutil.Process(server.pid), posts, options.seconds)
        while server.poll() is None:
            with suppress(aiohttp.ClientConnectorError):
                await benchmark.singles().run(8, seconds=60, requests=100)
                break
            await asyncio.sleep(0.2)
        await benchmark.latency()
        await benchmark.throughput(analyzer)
        await benchmark.overload()
        if options.soak:
            await benchmark.soak(options.soak)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--model", help="default: the packaged model")
    parser.add_argument("--input", help="a file of posts; default: made-up ones")
    parser.add_argument("--seconds", type=float, default=6, help="the length of one measurement")
    parser.add_argument("--soak", type=int, default=0, help="also send this many single posts")
    options = parser.parse_args()
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = [sys.executable, "-m", "connote", "serve", "--port", str(port)]
    command += ["--model", options.model] if options.model else []
    plain = {name: value for name, value in os.environ.items() if not name.startswith("CONNOTE_")}
    with subprocess.Popen(command, env=plain, stdout=subprocess.DEVNULL) as server:
        try:
            asyncio.run(measure(options, server, port))
        finally:
            server.terminate()


if __name__ == "__main__":
    main()
