from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rocheck import parse
from rocheck.formula.generate import random_formula, random_parameters
from rocheck.formula.normal import (
    NotRealError,
    normal_form,
    rescale,
    same_function,
    simplify,
    value_range,
)
from rocheck.formula.skeleton import merged_skeleton, skeleton_of, skeletons
from rocheck.formula.tree import ZERO, Const, Lin, Mul, Var, is_legal, with_inputs
from rocheck.formula.walk import fold, post_order
from tests.formula.brute import table, trees


@settings(max_examples=150)
@given(trees())
def test_normal_form_and_simplify(formula):
    names, normal, simple = formula.variables, normal_form(formula), simplify(formula)
    assert table(normal, names) == table(simple, names) == table(formula, names)
    assert is_legal(normal) and is_legal(simple)
    assert normal_form(normal) == normal
    assert same_function(normal, formula)
    assert isinstance(normal, Const) == (len(set(table(formula, names))) == 1)
    assert isinstance(normal, Const | Lin)
    for node in post_order(normal):
        if isinstance(node, Lin):
            assert all(node.weights) and all(isinstance(g, Var | Mul) for g in node.inputs)
        elif isinstance(node, Mul):
            assert [type(child) for child in node.inputs] == [Lin, Lin]


@settings(max_examples=200)
@given(trees(legal=False))
def test_rescaling_never_changes_the_function(tree):
    values = table(tree, tree.variables)
    assert value_range(tree) == (min(values), max(values))
    try:
        legal = rescale(tree)
    except NotRealError as error:
        assert error.node is not None
    else:
        assert is_legal(legal) and table(legal, tree.variables) == values


@settings(max_examples=150)
@given(trees(), st.data())
def test_every_disguised_real_formula_is_recovered(formula, data):
    def disguise(node, inputs):
        if not isinstance(node, Mul):
            return with_inputs(node, inputs)
        scale = Fraction(data.draw(st.sampled_from([-3, -1, 2, 5])), 3)
        first = Lin(ZERO, (scale,), (inputs[0],))
        return Lin(ZERO, (1 / scale,), (Mul((*inputs[1:], first)),))

    legal = rescale(fold(formula, disguise))
    assert is_legal(legal) and same_function(legal, formula)
    assert table(legal, formula.variables) == table(formula, formula.variables)


def test_a_factor_of_zero_makes_any_scale_legal():
    assert table(parse("-3*(0*a)*(2 - b)"), "ab") == [0, 0, 0, 0]


@given(trees(), trees())
def test_same_function_agrees_with_the_tables(first, second):
    names = sorted({*first.variables, *second.variables})
    assert same_function(first, second) == (table(first, names) == table(second, names))


def test_skeletons_are_counted_and_distinct():
    assert [len(set(skeletons(n))) for n in range(1, 8)] == [1, 2, 4, 12, 34, 113, 378]
    for skeleton in skeletons(5):
        formula = random_parameters(skeleton)
        assert is_legal(formula) and skeleton_of(normal_form(formula)) == skeleton


def test_the_merged_skeleton_depends_on_the_function_alone():
    merged = merged_skeleton(parse("(0.5*a*b)*c"))
    assert str(merged) == "LIN(MUL(LIN(a), LIN(b), LIN(c)))"
    assert merged == merged_skeleton(parse("(c*b)*a")) != merged_skeleton(parse("a*(b | c)"))


@pytest.mark.parametrize("shape", ["random", "balanced", "chain"])
def test_random_formulas_are_seeded_and_normal(shape):
    formula = random_formula(30, seed=1, shape=shape)
    assert is_legal(formula) and normal_form(formula) == formula and len(formula.variables) == 30
    assert formula == random_formula(30, seed=1, shape=shape) != random_formula(30, shape=shape)
