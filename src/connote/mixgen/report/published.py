"""The figures of Sridhar and Yang (2022), Tables 3 and 4, beside ours."""

from collections.abc import Iterator, Mapping, Sequence

import pandas as pd

from connote.metrics.sections import ReportTable
from connote.mixgen.report.scoring import PAPER_METRICS, ComparedSystem, SystemScores

# By a variant's tag, in the order of PAPER_METRICS.
_PUBLISHED = {
    "sbic test": {
        "gpt": (0.591, 0.574, 0.713),
        "gpt2": (0.620, 0.605, 0.741),
        "bart": (0.505, 0.476, 0.638),
        "expert-group": (0.637, 0.608, 0.776),
        "explicit-concat": (0.645, 0.617, 0.773),
        "implicit-gpt2": (0.689, 0.662, 0.811),
        "mixgen-concat": (0.696, 0.669, 0.817),
        "mixgen-multiview": (0.694, 0.666, 0.816),
    },
    "implicit_hate test": {
        "bart": (0.460, 0.323, 0.909),
        "expert-group": (0.404, 0.234, 0.894),
        "explicit-concat": (0.463, 0.327, 0.909),
        "implicit-gpt2": (0.463, 0.331, 0.910),
        "mixgen-concat": (0.467, 0.340, 0.912),
        "mixgen-multiview": (0.459, 0.325, 0.910),
    },
}
_NOTE = (
    "The paper's models are larger and learnt from the whole corpus. Its explicit model has k = 20 "
    "and its implicit model k = 15, and it has a split of Implicit Hate of its own."
)


def beside_published(
    scores: Mapping[str, SystemScores], systems: Sequence[ComparedSystem]
) -> Iterator[ReportTable]:
    for posts in (each for each in _PUBLISHED if each in scores):
        ours, rows = scores[posts].figures, []
        for tag, figures in _PUBLISHED[posts].items():
            for name in [each.name for each in systems if each.tag == tag] or [tag]:
                row: dict[str, object] = {"model": name}
                for (metric, title), theirs in zip(PAPER_METRICS.items(), figures, strict=True):
                    row |= {title: ours.get(name, {}).get(metric), f"{title}, paper": theirs}
                rows.append(row)
        yield ReportTable.from_frame(f"{posts}: beside the paper", pd.DataFrame(rows), _NOTE)
