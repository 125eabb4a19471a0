"""Every interface of both bundles, and the baselines, in one run.

    python benchmarks/interfaces.py WORKSPACE [--seconds 240]

A cell is the time for one post, or posts a second, and then how many times as fast that is as
Detoxify on ONNX int8. A star marks a rate over 100 posts, where 1,000 would take a minute or
more. The compact bundle is the packaged one.
"""

import argparse
import os
import time
from pathlib import Path
from statistics import median

from baselines import bart_on_ctranslate2, detoxify_on_onnx, detoxify_on_transformers
from callers import interfaces
from inputs import timing_posts
from limit import machine_operations, post_operations

from connote.core.bundle import PACKAGED
from connote.core.paths import BUNDLES

MEDIUM, LARGE = 1_000, 100_000
FEW = 100
ENOUGH_SECONDS = 3


def seconds_for(call, posts):
    start = time.perf_counter()
    call(posts)
    return time.perf_counter() - start


def rate(call, posts, size):
    """The median over fresh batches, for as many as fit in a few seconds."""
    times = []
    while sum(times) < ENOUGH_SECONDS and (batch := posts[len(times) * size :][:size]):
        times.append(seconds_for(call, batch))
    return size / median(times)


def rates(call, posts, most_seconds, medium):
    call(posts[-1:])
    one, many = rate(call, posts[:200], 1), rate(call, posts, medium)
    return one, many, rate(call, posts, LARGE) if LARGE / many <= most_seconds else None


def cells(measured, baseline, few):
    one, *several = measured
    yield f"{1000 / one:,.1f} ms, {one / baseline[0]:.2f}x"
    for each in several:
        yield f"{each:,.1f}/s{'*' * few}, {each / baseline[1]:.2f}x" if each else ""


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("workspace", type=Path, help="one with its posts, and perhaps connote-full")
    parser.add_argument(
        "--seconds", type=float, default=240, help="skip 100,000 posts where they would take longer"
    )
    options = parser.parse_args()
    inputs, cores = timing_posts(options.workspace, LARGE), len(os.sched_getaffinity(0))
    table = {}

    def measure(name, call, most_seconds=0, few=()):
        table[name] = {
            kind: rates(call, posts, most_seconds, FEW if kind in few else MEDIUM)
            for kind, posts in inputs.items()
        }
        baseline = next(iter(table.values()))
        row = (
            cell
            for kind in inputs
            for cell in cells(table[name][kind], baseline[kind], kind in few)
        )
        print(name, *row, sep=" | ", flush=True)

    columns = (f"{size:,} {kind}" for kind in inputs for size in (1, MEDIUM, LARGE))
    print(f"{cores} cores", *columns, sep=" | ")
    measure("Detoxify, ONNX int8", detoxify_on_onnx(cores))
    bundles = {"compact": PACKAGED}
    if (full := options.workspace / BUNDLES / "full").exists():
        measure("Detoxify, transformers", detoxify_on_transformers(), few=inputs)
        measure("bart-base, CTranslate2 int8", bart_on_ctranslate2(cores), few=inputs)
        bundles["full"] = full
    for name, bundle in bundles.items():
        with interfaces(bundle) as calls:
            for interface, call in calls.items():
                few = ["long"] if name == "full" else []
                measure(f"{name}: {interface}", call, options.seconds, few)

    limit = machine_operations(cores)
    print(f"\nThe machine multiplies int8 matrices at {limit / 1e9:,.0f} GOP/s.")
    for kind in ("short", "ordinary", "long"):
        operations = post_operations(PACKAGED, inputs[kind][:MEDIUM])
        used = table["compact: Python, scores"][kind][1] * operations
        print(f"The compact model reaches {used / limit:.0%} of that on {kind} posts.")


if __name__ == "__main__":
    main()
