"""The target-group figures, beside the paper's."""

from connote.core.paths import REPORTS
from connote.core.settings import read_settings
from connote.corpora.posts import read_posts
from connote.evaluation.targets.report import TargetsReport
from connote.training.targets.settings import ProtocolSettings, Variant


def run() -> None:
    resamples = read_settings("targets.resamples", int)
    seed = read_settings("targets.protocol", ProtocolSettings).seed
    variants = read_settings("targets.hybrids.variants", dict[str, Variant])
    TargetsReport(read_posts(), REPORTS / "targets", resamples, seed).write(variants)
