import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from registry.workspaces import SETTINGS

from connote.registry.catalogue import text_table
from connote.registry.gates import checks_table, compare

CHAMPION = {
    "overall": 0.8,
    "calibration_error": 0.05,
    "invented_rate": 0.1,
    "false_alarms.gender": 0.1,
    "false_alarms.age": 0.1,
}


def failures(changes, champion=CHAMPION):
    checks = compare(champion | changes, champion, SETTINGS.gates)
    return [check.figure for check in checks if not check.passed]


@pytest.mark.parametrize(
    ("figure", "at_the_limit", "beyond"),
    [
        ("overall", 0.79, 0.789),
        ("calibration_error", 0.07, 0.071),
        ("invented_rate", 0.13, 0.131),
        ("false_alarms.age", 0.13, 0.131),
    ],
)
def test_each_gate_holds_at_its_tolerance(figure, at_the_limit, beyond):
    assert failures({figure: at_the_limit}) == []
    assert failures({figure: beyond}) == [figure]


def test_gains_do_not_pay_for_one_groups_loss():
    changes = {"overall": 0.99, "false_alarms.gender": 0.0, "false_alarms.age": 0.2}
    assert failures(changes) == ["false_alarms.age"]


@pytest.mark.parametrize("lost", [None, math.nan])
def test_a_candidate_cannot_pass_by_losing_a_figure(lost):
    assert failures({"overall": lost}) == ["overall"]


def test_a_figure_that_the_data_cannot_give_is_shown_as_not_measured():
    figures = CHAMPION | {"invented_rate": None}
    assert failures({}, figures) == []
    assert checks_table(compare(figures, figures, SETTINGS.gates)).count("not measured") == 1


@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.text())
def test_any_reason_stays_on_one_row(reason):
    lines = text_table(["who", "why"], [["someone", reason]]).splitlines()
    assert len(lines) == 3
    assert all(line.isprintable() for line in lines)
