import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from connote.groups.report.statistics import STATISTICS, best_threshold, prepared
from connote.metrics.classification import classification_metrics
from connote.metrics.elbow import before_elbow
from connote.metrics.significance import bootstrap_interval, mcnemar, paired_bootstrap

POSTS = st.lists(st.tuples(st.booleans(), st.sampled_from([0, 0.2, 0.5, 0.7, 1])), max_size=30)


@settings(derandomize=True, deadline=None, max_examples=40)
@given(POSTS)
def test_the_quick_metrics_equal_scikit_learns(posts):
    truth, scores = map(np.array, zip(*posts, (True, 0.5), (False, 0.5), strict=True))
    expected = classification_metrics(truth, scores)
    for metric, statistic in STATISTICS.items():
        assert statistic(truth, prepared(metric, scores)) == pytest.approx(expected[metric])


def test_the_best_threshold_never_says_yes_to_everything():
    assert best_threshold([1, 1, 1, 0], [1.0, 0.0, 0.0, 0.0]) == 1
    assert best_threshold([1, 1, 0, 0], [0.9, 0.3, 0.2, 0.1]) == 0.3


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


def test_the_elbow_keeps_the_heavy_entities_and_breaks_ties_by_count():
    weights = {"rare": 5.001, "common": 5.0, "third": 3.0, "against": -4.0}
    weights |= {f"light {n}": 0.3 - n / 200 for n in range(40)}
    assert before_elbow(weights, {"common": 9}) == ["common", "rare", "third"]
    assert before_elbow({"only": 1.0}, {}) == ["only"]
