from fractions import Fraction
from math import prod

from hypothesis import assume, given
from hypothesis import strategies as st

from rocheck.kernel import terms as t
from rocheck.kernel.sorts import REAL
from rocheck.kernel.terms import Apply, Name, Number
from rocheck.proof.tactics.ring import poly

Y, Z = Name("y", REAL), Name("z", REAL)
TERMS = st.recursive(
    st.sampled_from([Y, Z]) | st.integers(-3, 3).map(Number),
    lambda parts: (
        st.builds(Apply, st.sampled_from([t.ADD, t.TIMES, t.DIVIDE]), parts, parts)
        | st.builds(Apply, st.sampled_from([t.NEGATE, t.ABS]), parts)
        | st.builds(Apply, st.just(t.POWER), parts, st.integers(-2, 3).map(Number))
        | st.builds(Apply, st.just(t.IF), st.just(Apply(t.LESS, Y, Z)), parts, parts)
    ),
    max_leaves=6,
)
NUMBERS = st.fractions(-3, 3, max_denominator=4)
OPERATIONS = {
    t.ADD: lambda *parts: sum(parts),
    t.TIMES: lambda *parts: prod(parts),
    t.DIVIDE: lambda top, bottom: top / bottom,
    t.NEGATE: lambda part: -part,
    t.ABS: abs,
    t.POWER: lambda base, exponent: base**exponent,
    t.LESS: lambda left, right: left < right,
    t.IF: lambda condition, then, otherwise: then if condition else otherwise,
}


def value(term, point):
    if isinstance(term, Apply):
        return OPERATIONS[term.symbol](*(value(part, point) for part in term.arguments))
    return term.value if isinstance(term, Number) else point[term]


@given(TERMS, NUMBERS, NUMBERS)
def test_multiplying_out_keeps_the_value(term, y, z):
    point = {Y: y, Z: z}
    try:
        expected, found = value(term, point), value(poly(term).term(), point)
    except ZeroDivisionError:
        assume(False)
    assert found == expected


@given(NUMBERS.filter(bool), NUMBERS, NUMBERS)
def test_a_linear_term_is_zero_at_its_solution(slope, level, z):
    term = Apply(t.ADD, Apply(t.TIMES, Number(slope), Y), Apply(t.TIMES, Number(level), Z, Z))
    y = value(poly(term).solved_for(Y).term(), {Z: z})
    assert value(term, {Y: Fraction(y), Z: z}) == 0
    assert poly(Apply(t.TIMES, term, Y)).solved_for(Y) is None
