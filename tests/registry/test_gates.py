import math

import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from registry.workspaces import SETTINGS

from connote import Analyzer
from connote.core.labels import GROUPS, SCORES
from connote.registry.catalogue import text_table
from connote.registry.gates import checks_table, compare
from connote.registry.quality import dev_figures

CHAMPION = {
    "overall": 0.8,
    "calibration_error": 0.05,
    "invented_rate": 0.1,
    "false_alarms.gender": 0.1,
    "false_alarms.age": 0.1,
    "survival.markup": 0.9,
    "survival.company": 0.9,
    "community_errors": 0.15,
    "name_false_alarms": 0.005,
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
        ("survival.company", 0.87, 0.869),
        ("community_errors", 0.18, 0.181),
        ("name_false_alarms", 0.015, 0.016),
    ],
)
def test_each_gate_holds_at_its_tolerance(figure, at_the_limit, beyond):
    assert failures({figure: at_the_limit}) == []
    assert failures({figure: beyond}) == [figure]


def test_a_gain_passes_whichever_way_it_points():
    assert failures({"overall": 1, "survival.markup": 1, "community_errors": 0}) == []


def test_a_behaviour_is_measured_only_on_enough_posts(tiny_bundle):
    analyzer, text = Analyzer.load(tiny_bundle), "you are bad"
    [analysis] = analyzer.analyze([text], check_language=False)
    dev = pd.DataFrame({"kind": ["community"] * 700 + ["named"] * 999}).assign(
        corpus="synthetic", split="dev", text=text, statements=None, claims=None,
        **dict.fromkeys([*SCORES, *GROUPS], 0.0),
    )  # fmt: skip
    dev.loc[:174, "offensive"] = 1.0
    figures = dev_figures(analyzer, dev)
    assert figures["community_errors"] == (0.75 if analysis.is_flagged else 0.25)
    assert figures["name_false_alarms"] is figures["survival.markup"] is None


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
