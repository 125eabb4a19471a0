"""`connote analyze` on files: its rate against the Analyzer's own, and its memory at two sizes.

python benchmarks/files.py rate WORKSPACE/artifacts/posts.parquet
python benchmarks/files.py memory
"""

import argparse
import subprocess
import sys
import tempfile
import time
from itertools import cycle, islice
from pathlib import Path

import psutil

from connote import Analyzer
from connote.batch.posts import in_batches
from connote.core.tables.writer import write_table

SECONDS_EACH = 25


def run_command(folder, texts, arguments):
    """The seconds from start to exit, and the peak memory in MiB."""
    source, target = (folder / f"{name}.{arguments.suffix}" for name in ("posts", "results"))
    write_table(source, ["id", "text"], enumerate(texts), [int, str])
    command = [sys.executable, "-m", "connote", "analyze", "--input", source, "--output", target]
    command += ["--model", arguments.model] if arguments.model else []
    command += ["--threads", str(arguments.threads)] if arguments.threads else []
    start, peak = time.perf_counter(), 0
    process = psutil.Popen(command, stderr=subprocess.DEVNULL)
    while process.poll() is None:
        peak = max(peak, process.memory_info().rss)
        time.sleep(0.05)
    if process.returncode:
        raise SystemExit(f"connote analyze exited with {process.returncode}")
    return time.perf_counter() - start, peak / 2**20


def compare_rates(folder, arguments):
    from connote.corpora.posts import read_posts

    posts = read_posts(arguments.posts).query("corpus == 'sbic'").sample(frac=1, random_state=1)
    analyzer = Analyzer.load(arguments.model, threads=arguments.threads)
    texts, start = [], time.perf_counter()
    # The number keeps batches distinct: the command scores a repeated batch only once.
    numbered = (f"{text} {number}" for number, text in enumerate(cycle(posts.text)))
    for batch in in_batches(numbered):
        analyzer.analyze(batch)
        texts += batch
        if (alone := time.perf_counter() - start) > SECONDS_EACH:
            break
    seconds, _ = run_command(folder, texts, arguments)
    print(f"{len(texts):,} SBIC posts, {arguments.suffix}, {analyzer.name}")
    print(f"in process: {len(texts) / alone:.0f} posts/s")
    print(f"command, with its start: {len(texts) / seconds:.0f} posts/s, {alone / seconds:.0%}")


def compare_memory(folder, arguments):
    peaks = []
    for rows in (100_000, 1_000_000):
        pattern = ["ok"] + [None] * (arguments.one_in - 1)
        kinds = enumerate(islice(cycle(pattern), rows))
        texts = (f"{word} {number}" if word else "" for number, word in kinds)
        seconds, peak = run_command(folder, texts, arguments)
        peaks.append(peak)
        print(f"{rows:,} rows, {arguments.suffix}: peak {peak:.0f} MiB, {seconds:.0f} s")
    print(f"ratio: {peaks[1] / peaks[0]:.2f}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model")
    parser.add_argument("--threads", type=int)
    parser.add_argument("--suffix", default="csv")
    kinds = parser.add_subparsers(required=True)
    rate = kinds.add_parser("rate")
    rate.add_argument("posts", type=Path)
    rate.set_defaults(run=compare_rates)
    memory = kinds.add_parser("memory")
    memory.add_argument(
        "--one-in", type=int, default=50, help="rows for each post; blank ones save model time"
    )
    memory.set_defaults(run=compare_memory)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        arguments.run(Path(folder), arguments)


if __name__ == "__main__":
    main()
