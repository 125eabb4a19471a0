"""The target-group figures, beside the paper's."""

from connote.core.paths import REPORTS
from connote.core.settings import read_settings
from connote.corpora.posts import read_posts
from connote.evaluation.targets.report import TargetsReport
from connote.training.targets.settings import Variant


def run() -> None:
    resamples = read_settings("targets.resamples", int)
    seed = read_settings("targets.protocol.seed", int)
    variants = read_settings("targets.hybrids.variants", dict[str, Variant])
    TargetsReport(read_posts(), REPORTS / "targets", resamples, seed).write(variants)
