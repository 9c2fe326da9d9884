from dataclasses import replace

import numpy as np
import pytest

from rocheck.learn.data.columns import Numbers, Test
from rocheck.learn.study.diagnosis import find_misfit, reread_columns
from tests.learn.planted import draw, model_of


@pytest.mark.parametrize("text", ["0.1 + 0.8*a*(1 - b*c)", "0.002 + 0.3*a*b*c*d*e", "(a & b) | c"])
def test_no_false_alarm_on_a_true_formula(text):
    model, random = model_of(text), np.random.default_rng(0)
    for rows in (30, 300, 3000) * 8:
        assert find_misfit(model, draw(model.formula, "abcdefg", rows, random), random) is None


@pytest.mark.parametrize(
    ("best", "chance", "culprits"),
    [
        ("0.5", lambda x: x["b"] ^ x["e"], {"b", "e"}),
        ("0.5", lambda x: 0.1 + 0.8 * (x["a"] ^ x["c"] ^ x["f"]), {"a", "c", "f"}),
        ("0.2 + 0.8*a*(1 - (1 - b)*(1 - c))", lambda x: x["a"] + x["b"] + x["c"] > 1, {*"abc"}),
    ],
)
def test_what_no_read_once_formula_says_is_found(best, chance, culprits):
    random = np.random.default_rng(0)
    misfit = find_misfit(model_of(best), draw(chance, "abcdef", 1000, random), random)
    assert {condition.test.column for condition in misfit.conditions} <= culprits
    assert abs(misfit.observed - misfit.expected) > 0.15


@pytest.mark.parametrize(
    ("text", "reread"), [("(old & a) | (~adult & b)", ["age"]), ("(adult & ~old & a) | b", [])]
)
def test_a_range_reads_a_column_once_but_two_branches_do_not(text, reread):
    model, random = model_of(text), np.random.default_rng(0)
    tests = {"old": Test("age", "above", 60.0), "adult": Test("age", "above", 18.0)}
    rows = draw(lambda _: 0.5, "ab", 200, random)
    rows = replace(rows, columns={**rows.columns, "age": Numbers(random.uniform(0, 90, 200))})
    assert reread_columns(replace(model, tests=model.tests | tests), rows, random) == reread
