import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn import metrics

from connote.core.errors import ModelError
from connote.metrics.classification import (
    STATISTICS,
    best_threshold,
    calibration_error,
    classification_metrics,
    prepared,
)

SCORE = st.sampled_from([0, 0.2, 0.5, 0.7, 1]) | st.floats(0, 1)  # with many ties
POSTS = st.lists(st.tuples(st.booleans(), SCORE), min_size=1, max_size=30)


def scikit_learns(truth, scores):
    flagged = scores >= 0.5
    rates = metrics.precision_recall_fscore_support(
        truth, flagged, average="binary", zero_division=0
    )
    found = dict(zip(("precision", "recall", "f1"), rates, strict=False))
    found["accuracy"] = metrics.accuracy_score(truth, flagged)
    if len(set(truth)) == 2:
        found["roc_auc"] = metrics.roc_auc_score(truth, scores)
        found["pr_auc"] = metrics.average_precision_score(truth, scores)
    return found


@settings(derandomize=True, deadline=None, max_examples=60)
@given(POSTS)
def test_the_metrics_equal_scikit_learns_on_the_posts_and_on_a_resample(posts):
    truth, scores = map(np.array, zip(*posts, strict=True))
    found = classification_metrics(truth, scores)
    del found["calibration_error"]
    assert found == pytest.approx(scikit_learns(truth, scores))

    rows = np.random.default_rng(0).integers(len(posts), size=len(posts))
    expected = scikit_learns(truth[rows], scores[rows])
    for name in STATISTICS.keys() & expected.keys():
        drawn = STATISTICS[name](truth[rows], prepared(name, scores)[rows])
        assert drawn == pytest.approx(expected[name])


def test_calibration_error_weighs_each_bin_by_its_posts():
    gaps = 3 * (1 / 3 - 0.12) + 2 * (0.95 - 1 / 2)
    assert calibration_error([0, 0, 1, 1, 0], [0.1, 0.12, 0.14, 0.9, 1]) == pytest.approx(gaps / 5)


@pytest.mark.parametrize("measure", [classification_metrics, calibration_error, best_threshold])
@pytest.mark.parametrize("broken", [np.nan, np.inf, None])
def test_a_labelled_post_needs_a_finite_score(measure, broken):
    with pytest.raises(ModelError, match=r"^2 of 4 scores"):
        measure([1, 0, 1, 0, np.nan], [0.9, 0.1, broken, broken, broken])


def test_a_post_with_no_label_is_skipped_whatever_its_score():
    found = classification_metrics([0.6, 0.4, np.nan, np.nan], [0.9, 0.1, np.nan, 1])
    assert found == classification_metrics([1, 0], [0.9, 0.1])
    assert classification_metrics([np.nan], [np.nan]) == {}


def test_the_best_threshold_never_says_yes_to_everything():
    assert best_threshold([1, 1, 1, 0], [1.0, 0.0, 0.0, 0.0]) == 1
    assert best_threshold([1, 1, 0, 0], [0.9, 0.3, 0.2, 0.1]) == 0.3
