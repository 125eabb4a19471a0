"""The two pictures of MixGEN's report."""

from pathlib import Path

import numpy as np
import pandas as pd
from matplotlib.figure import Figure as Canvas

from connote.mixgen.report.errors import CORRECT, OUTCOMES


def draw_errors(counts: pd.DataFrame, file: Path) -> None:
    errors = counts.set_index("model")[[each for each in OUTCOMES if each != CORRECT]]
    canvas = Canvas(figsize=(8, 1.3 + 0.28 * len(errors)), layout="constrained")
    axes = canvas.subplots()
    starts = errors.cumsum(axis=1) - errors
    for kind, colour in zip(errors, ("#d6604d", "#f4a582", "#2166ac", "#8fb4d9"), strict=True):
        axes.barh(errors.index, errors[kind], left=starts[kind], label=kind, color=colour)
    axes.set(xlabel="dev posts", ylim=(len(errors) - 0.4, -0.6))
    canvas.legend(loc="outside lower center", ncols=4, frameon=False)
    canvas.savefig(file, dpi=110)


def draw_gate(posts: pd.DataFrame, file: Path) -> None:
    """Each post has its `split`, whether it is `stated`, and the gate's `chance` and `speaks`."""
    canvas = Canvas(figsize=(5, 4), layout="constrained")
    axes = canvas.subplots()
    for split, part in posts.groupby("split"):
        stated = part.sort_values("chance", ascending=False)["stated"].to_numpy()
        invented = np.cumsum([0, *~stated]) / max(np.sum(~stated), 1)
        missed = 1 - np.cumsum([0, *stated]) / max(np.sum(stated), 1)
        (line,) = axes.plot(invented, missed, label=split)
        spoken = int(part["speaks"].sum())
        axes.plot(invented[spoken], missed[spoken], "o", color=line.get_color())
    axes.set(xlabel="invented", ylabel="missed", xlim=(-0.01, 0.6), ylim=(-0.01, 0.6))
    axes.grid(alpha=0.3)
    axes.legend(frameon=False)
    canvas.savefig(file, dpi=110)
