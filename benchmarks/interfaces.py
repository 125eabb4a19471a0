"""The packaged model's rate against Detoxify on ONNX int8, its cold start and its memory.

python benchmarks/model.py WORKSPACE/artifacts/posts.parquet
"""

import argparse
import os
import subprocess
import sys
import time
from pathlib import Path

from peers import detoxify_on_onnx

from connote import Analyzer
from connote.corpora.posts import read_posts

PEAK_MEMORY = """
import json, re, sys
from connote import Analyzer
Analyzer.load(sys.argv[1] or None).analyze(json.load(sys.stdin))
print(int(re.search(r"VmHWM:\\s+(\\d+)", open("/proc/self/status").read())[1]) // 1024)
"""


def rate(work, posts):
    work(posts[:50])
    start = time.perf_counter()
    work(posts)
    return len(posts) / (time.perf_counter() - start)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("posts", type=Path)
    parser.add_argument("--model", default="")
    arguments = parser.parse_args()
    tests = read_posts(arguments.posts).query("split == 'test'").sample(frac=1, random_state=1)
    sbic, civil = (tests[tests.corpus == name].text.tolist() for name in ("sbic", "civil_comments"))
    inputs = {
        "SBIC test": sbic,
        "news comments": civil[:600],
        "short posts": [post for post in sbic if len(post) < 60],
    }
    threads = len(os.sched_getaffinity(0))
    analyzer, detoxify = Analyzer.load(arguments.model or None), detoxify_on_onnx(threads)

    print(f"{threads} cores\ninput | Detoxify, posts/s | scores and evidence | with explanations")
    for name, posts in inputs.items():
        peer = rate(detoxify, posts)
        scores = rate(lambda batch: analyzer.analyze(batch, explain=False), posts)
        full = rate(analyzer.analyze, posts)
        print(f"{name} | {peer:.0f} | {scores / peer:.1f}x | {full / peer:.1f}x", flush=True)

    model = ["--model", arguments.model] if arguments.model else []
    start = time.perf_counter()
    command = [sys.executable, "-m", "connote", "analyze", *model, "Women are such bad drivers."]
    subprocess.run(command, check=True, capture_output=True)
    print(f"one post from a cold start: {time.perf_counter() - start:.2f} s")
    peak = subprocess.check_output(
        [sys.executable, "-c", PEAK_MEMORY, arguments.model],
        input=tests.text.head(10_000).to_json(orient="values"),
        text=True,
    )
    print(f"peak memory for 10,000 posts: {peak.strip()} MB")


if __name__ == "__main__":
    main()
