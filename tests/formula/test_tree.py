import pickle
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given

from rocheck import InputError, parse
from rocheck.formula.gates import attribute_noise, misclassification, multiplexor, noisy_gates
from rocheck.formula.generate import random_formula
from rocheck.formula.moments import float_moments
from rocheck.formula.normal import normal_form, same_function, simplify
from rocheck.formula.skeleton import skeleton_of
from rocheck.formula.tree import Var, flaw, substitute
from tests.formula.brute import points, table, trees


@given(trees())
def test_evaluation_on_numbers_and_arrays(formula):
    names = formula.variables
    rows, expected = points(names), table(formula, names)
    assert [formula(row) for row in rows] == expected
    columns = {name: np.array([row[name] for row in rows], bool) for name in names}
    assert np.allclose(np.asarray(formula(columns), float), np.array(expected, float))


def test_a_missing_value_is_named():
    with pytest.raises(InputError, match="'b'"):
        parse("a*b")({"a": 1})


def test_a_repeat_is_a_flaw():
    assert "repeated" in flaw(substitute(parse("a*b"), {"b": Var("a")}))


def test_a_chain_of_ten_thousand_gates():
    chain = random_formula(3400, shape="chain")
    copy = pickle.loads(pickle.dumps(chain))
    assert copy == chain and hash(copy) == hash(chain)
    assert repr(chain).count("(") > 10_000
    assert normal_form(parse(str(chain))) == chain
    assert pickle.loads(pickle.dumps(skeleton_of(chain))) == skeleton_of(copy)
    halves = dict.fromkeys(chain.variables, 0.5)
    assert float_moments(chain).mean == pytest.approx(simplify(chain)(halves))


def test_deep_nesting_that_needs_rescaling():
    assert parse("(" * 10_000 + "a" + ")*2/4*2" * 10_000) == Var("a")
    assert same_function(parse("2*(0.5*(" * 5_000 + "a" + "))" * 5_000), Var("a"))


def test_noise_models():
    both = parse("a & b")
    tenths = [Fraction(n, 10) for n in range(11)]
    assert table(misclassification(both, 0.1, 0.2), "ab") == [*[tenths[1]] * 3, tenths[8]]
    assert table(attribute_noise(both, {"a": 0.1}), "ab") == [0, tenths[1], 0, tenths[9]]
    assert attribute_noise(both, 0.1)({"a": 1, "b": 0}) == Fraction(9, 100)
    noisy = noisy_gates(parse("(a & b) & c"), 0.1)
    assert noisy({"a": 1, "b": 1, "c": 1}) == tenths[9] ** 2 + tenths[1] ** 2
    assert multiplexor(both.inputs, [0.5, 0.3], one=0.1) == parse("0.1 + 0.5*a + 0.3*b")
    with pytest.raises(InputError, match="more than 1"):
        multiplexor(both.inputs, [0.5, 0.6])
    with pytest.raises(InputError, match="outside"):
        misclassification(both, 1.5)
