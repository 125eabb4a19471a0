import numpy as np
import pytest

from connote.metrics.classification import prepared, roc_auc
from connote.metrics.significance import bootstrap_interval, mcnemar, paired_bootstrap


def test_an_interval_is_as_wide_as_theory_says():
    values = np.random.default_rng(0).normal(size=400)
    interval = bootstrap_interval(values)
    assert interval.low < interval.value < interval.high
    assert interval.high - interval.low == pytest.approx(2 * 1.96 / 20, rel=0.15)


def test_pairing_finds_a_small_steady_gain_and_none_in_a_copy():
    values = np.random.default_rng(0).normal(size=100)
    gain = paired_bootstrap(values + 0.01, values)
    assert gain.difference.value == pytest.approx(0.01)
    assert gain.p_value < 0.01
    assert paired_bootstrap(values, values).p_value == 1


def test_mcnemar_counts_only_the_posts_that_differ():
    assert mcnemar([1] * 5 + [1] * 50, [0] * 5 + [1] * 50) == pytest.approx(2 / 32)
    assert mcnemar([1, 0], [1, 0]) == 1


@pytest.mark.filterwarnings("error")
def test_a_draw_with_one_class_is_dropped():
    truth, ranks = [True, False, False], prepared("roc_auc", [0.9, 0.2, 0.1])
    assert bootstrap_interval(truth, ranks, statistic=roc_auc, resamples=50) == (1, 1, 1)


def test_one_post_shows_no_difference():
    assert bootstrap_interval([0.3]) == (0.3, 0.3, 0.3)
    assert paired_bootstrap([0.3], [0.1]).p_value == 1
