import numpy as np
import pytest

from connote.mixgen.training.readings import discount, ranks


@pytest.mark.parametrize("learnt_by_heart", [0, 1.5])
def test_the_discount_is_what_training_added_to_the_true_entries(learnt_by_heart):
    random = np.random.default_rng(0)
    true, learnt = random.random((6000, 30)) < 0.05, np.arange(6000) < 3000
    logits = random.normal(true * (1 + learnt_by_heart * learnt[:, None]))

    assert discount(logits, true, learnt, ~learnt) == pytest.approx(learnt_by_heart, abs=0.11)
    assert discount(logits, true, learnt, learnt & False) == 0


def test_a_rank_is_that_of_the_first_true_entry():
    true = np.array([[0, 1, 1], [0, 0, 0]], bool)

    np.testing.assert_equal(ranks(np.array([[3.0, 1, 2], [3, 2, 1]]), true), [2, np.nan])
