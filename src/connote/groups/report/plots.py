"""Our figures with their spread, and the published ones marked beside them."""

from collections.abc import Mapping
from pathlib import Path

import pandas as pd
from matplotlib.figure import Figure as Canvas

_OURS, _CHOSEN, _PUBLISHED = "#8fb4d9", "#2166ac", "#d6604d"


def draw_panels(
    panels: Mapping[str, pd.DataFrame], columns: int, best: str | None, file: Path
) -> None:
    """Each panel has rows of variant, value, low, high and published."""
    variants = list(dict.fromkeys(name for each in panels.values() for name in each["variant"]))
    rows = -(-len(panels) // columns)
    size = (1.6 + 2.7 * columns, 0.4 + rows * (0.7 + 0.22 * len(variants)))
    canvas = Canvas(figsize=size, layout="constrained")
    grid = canvas.subplots(rows, columns, sharey=True, squeeze=False)
    for axes, (title, figures) in zip(grid.flat, panels.items(), strict=False):
        places = figures["variant"].map(variants.index)
        colours = [_CHOSEN if variant == best else _OURS for variant in figures["variant"]]
        axes.barh(places, figures["value"], 0.7, color=colours, label="ours")
        axes.hlines(places, figures["low"], figures["high"], color="black", linewidth=1.2)
        axes.plot(figures["published"], places, "D", color=_PUBLISHED, ms=4.5, label="published")
        axes.set(title=title, xlim=(0, 1), ylim=(len(variants) - 0.4, -0.6))
        axes.set_yticks(range(len(variants)), variants)
        axes.grid(axis="x", alpha=0.3)
        axes.spines[["top", "right"]].set_visible(False)
    legend = grid[0, 0].get_legend_handles_labels()
    canvas.legend(*legend, loc="outside lower center", ncols=2, frameon=False)
    canvas.savefig(file, dpi=110)
