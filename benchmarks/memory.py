"""Peak memory: of `Analyzer` on 10,000 posts, and of `connote analyze` on files of two sizes.

python benchmarks/memory.py WORKSPACE [--suffix csv]
"""

import argparse
import json
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
from inputs import timing_posts
from servers import CONNOTE

from connote.tables.writer import write_table

ROWS_FOR_EACH_POST = 50  # the others are blank, which saves the model's time
ANALYZE = """
import json, sys
from connote import Analyzer
Analyzer.load().analyze(json.load(open(sys.argv[1])))
"""


def peak_mebibytes(command):
    process, peak = psutil.Popen(command, stderr=subprocess.DEVNULL), 0
    while process.poll() is None:
        peak = max(peak, process.memory_info().rss)
        time.sleep(0.05)
    if process.returncode:
        raise SystemExit(f"the command exited with {process.returncode}")
    return peak // 2**20


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("workspace", type=Path)
    parser.add_argument("--suffix", default="csv")
    options = parser.parse_args()
    with TemporaryDirectory() as folder:
        posts = Path(folder, "posts.json")
        posts.write_text(json.dumps(timing_posts(options.workspace, 10_000)["short"]))
        print(f"10,000 posts: {peak_mebibytes([sys.executable, '-c', ANALYZE, posts])} MiB")

        source, target = (Path(folder, f"{name}.{options.suffix}") for name in ("in", "out"))
        for rows in (100_000, 1_000_000):
            texts = ("" if row % ROWS_FOR_EACH_POST else f"ok {row}" for row in range(rows))
            write_table(source, ["id", "text"], enumerate(texts), [int, str])
            peak = peak_mebibytes([*CONNOTE, "analyze", "--input", source, "--output", target])
            print(f"{rows:,} rows of {options.suffix}: {peak} MiB")


if __name__ == "__main__":
    main()
