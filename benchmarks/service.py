"""`connote serve` under load: latency beside large requests, overload, and a long run.

    python benchmarks/service.py WORKSPACE [--model M] [--seconds 6] [--soak 100000]

The clients run on the same cores as the server, so they count against it.
"""

import argparse
import asyncio
import json
import sys
import time
from collections import Counter
from itertools import cycle
from pathlib import Path

import aiohttp
import numpy as np
import psutil
from inputs import timing_posts
from servers import COMMENTS, comment_body, serving

from connote.core.bundle import PACKAGED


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
        return Load(self.session, COMMENTS, map(comment_body, self.posts))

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
            alone.report(f"8 clients, {name}")
            spent = (sum(self.server.cpu_times()[:2]) - before) / len(alone.answers)
            print(f"  server CPU for each request: {1000 * spent:.2f} ms")
        for name, load in kinds.items():
            beside, _ = await asyncio.gather(
                load().run(8, self.seconds), self.bulk(explain=True).run(1, self.seconds)
            )
            beside.report(f"8 clients, {name}, beside 1,000 explained")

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


async def measure(options, address, server):
    posts = timing_posts(options.workspace, 1_000)["short"]
    connector = aiohttp.TCPConnector(limit=0)
    async with aiohttp.ClientSession(address, connector=connector) as session:
        benchmark = Benchmark(session, psutil.Process(server.pid), posts, options.seconds)
        await benchmark.singles().run(8, seconds=60, requests=100)  # to warm up
        await benchmark.latency()
        await benchmark.overload()
        if options.soak:
            await benchmark.soak(options.soak)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("workspace", type=Path)
    parser.add_argument("--model", default=PACKAGED)
    parser.add_argument("--seconds", type=float, default=6, help="the length of one measurement")
    parser.add_argument("--soak", type=int, default=0, help="also send this many single posts")
    options = parser.parse_args()
    with serving(options.model) as (address, server):
        asyncio.run(measure(options, address, server))


if __name__ == "__main__":
    main()
