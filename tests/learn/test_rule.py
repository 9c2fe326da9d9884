from fractions import Fraction
from itertools import count

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rocheck import parse
from rocheck.formula.tree import Const, Lin, Mul, Var, evaluate, is_legal, with_inputs
from rocheck.formula.walk import fold
from rocheck.learn.data.columns import Test
from rocheck.learn.rule import formula_of, rule_of
from rocheck.report.rules import rule_line, rule_outline
from tests.learn.planted import model_of

RATES = st.sampled_from([Fraction(n, 10) for n in (0, 0, 10, 10, 1, 3, 5, 8)])


def gates(below):
    unary = st.builds(lambda a, b, x: Lin(a, (b - a,), (x,)), RATES, RATES, below)
    mean = st.builds(lambda s, x, y: Lin(1 - s / 2, (s / 2, -s / 3), (x, y)), RATES, below, below)
    return unary | mean | st.lists(below, min_size=2, max_size=3).map(lambda xs: Mul(tuple(xs)))


def with_fresh_names(formula):
    numbers = count()

    def visit(node, inputs):
        return Var(f"x{next(numbers)}") if isinstance(node, Var) else with_inputs(node, inputs)

    return fold(formula, visit)


LEAVES = st.just(Var("x")) | st.just(Lin(Fraction(1), (Fraction(-1),), (Var("x"),)))
FORMULAS = st.recursive(LEAVES | st.builds(Const, RATES), gates, max_leaves=9).map(with_fresh_names)


@settings(max_examples=200)
@given(FORMULAS)
def test_a_rule_has_its_formulas_value(formula):
    points = {
        name: np.random.default_rng(at).random(8) for at, name in enumerate(formula.variables)
    }
    rule = rule_of(formula)
    again = formula_of(rule)
    assert is_legal(again)
    assert rule.low <= rule.high and all(0 <= rate <= 1 for rate in rule.rates)
    assert np.allclose(evaluate(again, points, float), evaluate(formula, points, float), atol=1e-5)


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("(a & ~b) | c", "(a AND NOT b) OR c"),
        ("~(a & (b | c))", "NOT a OR (NOT b AND NOT c)"),
        ("0.9 - 0.8*a*b", "NOT a OR NOT b"),
        ("a*(b*c)", "a AND b AND c"),
        ("a*(0.1 + 0.4*b)", "a AND b [80.0%]"),
        ("1 - (1 - 0.8*a*b)*(1 - c)", "(a AND b) [80.0%] OR c"),
        ("0.5 + 0.3*a - 0.1*b*c", "MIX(a [75.0%], (NOT b OR NOT c) [25.0%])"),
    ],
)
def test_a_rule_in_words(text, line):
    model = model_of(text)
    assert rule_line(rule_of(model.formula).clause, model.tests) == line


def test_tests_are_negated_as_people_would():
    tests = {
        "a": Test("age", "above", 40.0),
        "b": Test("odor", "equals", "none"),
        "c": Test("x\x1b[2J", "missing"),
        "d": Test("A AND B"),
    }
    assert rule_line(rule_of(parse("~(a | b | c | d)")).clause, tests) == (
        'age <= 40 AND odor != none AND "x\\x1b[2J" is present AND NOT "A AND B"'
    )


def test_noise_turns_the_line_into_an_outline():
    model = model_of("1 - (1 - 0.8*a*b)*(1 - c*(0.1 + 0.9*d))")
    assert rule_outline(rule_of(model.formula), model.tests) == [
        "OR",
        "├─ a AND b   strength 0.80",
        "└─ AND",
        "   ├─ c",
        "   └─ d      strength 0.90",
    ]


def test_a_mix_reads_as_a_scorecard():
    model = model_of("0.2 + 0.1*a + 0.35*(1 - b) + 0.05*c")
    assert rule_outline(rule_of(model.formula), model.tests) == [
        "MIX",
        "├─ NOT b   70 points",
        "├─ a       20 points",
        "└─ c       10 points",
    ]


@pytest.mark.parametrize("name", ["not", "a & b", "Or", "x > 2", "cut [1]", "a is missing"])
def test_a_name_that_looks_like_part_of_a_rule_is_quoted(name):
    assert rule_line(rule_of(parse("~a")).clause, {"a": Test(name)}) == f'NOT "{name}"'
