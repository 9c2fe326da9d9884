"""The principles about real numbers agree with ball arithmetic, and refuse to be misused."""

import pytest
from flint import arb, arb_series, ctx, fmpq
from hypothesis import given, settings
from hypothesis import strategies as st

from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.reals.derivatives import NoDerivative, derivative
from rocheck.kernel.reals.intervals import bounds_in, enclose
from rocheck.kernel.reals.quotients import Field, atoms_of
from rocheck.kernel.simplify import simplify
from rocheck.kernel.sorts import INT, REAL
from rocheck.kernel.terms import Apply, Name, Number, Quantified
from rocheck.kernel.theorems import KernelError
from rocheck.language.library import library_module
from rocheck.language.reader import read_claim

BUILTINS = library_module("numbers").builtins
Y, Z = Name("y", REAL), Name("z", REAL)
NUMBERS = st.fractions(-4, 4, max_denominator=6)


def read(text, define=()):
    spec = read_claim(text, for_=["y, z in real", "n in int"], define=define)
    return spec.claims[spec.selected[0]].conclusion


def number(text):
    return read(f"{text} == 0").arguments[0]


def terms(functions, operators, real_powers):
    def larger(inner):
        exponents = st.integers(-3, 4).map(Number)
        return st.one_of(
            st.builds(Apply, st.sampled_from(functions), inner),
            st.builds(Apply, st.sampled_from([t.ADD, t.TIMES, t.DIVIDE, *operators]), inner, inner),
            st.builds(
                Apply, st.just(t.POWER), inner, inner | exponents if real_powers else exponents
            ),
        )

    return st.recursive(st.sampled_from([Y, Z, Y]) | NUMBERS.map(Number), larger, max_leaves=6)


RATIONAL = terms([t.NEGATE], [], False)
SMOOTH = terms([t.NEGATE, BUILTINS["exp"], BUILTINS["ln"]], [], False)
ANY = terms(
    [t.NEGATE, t.ABS, *(BUILTINS[name] for name in ("exp", "ln", "log", "sqrt", "floor"))],
    [t.MIN, t.MAX],
    True,
)


def ball(fraction):
    return arb(fmpq(fraction.numerator, fraction.denominator))


def value(term, at):
    """A ball or a power series. A ball is not finite where the term has no value."""
    if isinstance(term, Number):
        return ball(term.value) + 0 * at[Y]
    if isinstance(term, Name):
        return at[term]
    a, *others = (value(part, at) for part in term.arguments)
    b = others[0] if others else None
    exponent = term.arguments[-1]
    is_whole = isinstance(exponent, Number) and exponent.sort is INT
    return {
        "+": lambda: sum(others, a),
        "*": lambda: a * value(Apply(t.TIMES, *term.arguments[1:]), at) if others else a,
        "-": lambda: -a,
        "/": lambda: a / b,
        "^": lambda: a ** (int(exponent.value) if is_whole else b),
        "abs": lambda: abs(a),
        "min": lambda: a.min(b),
        "max": lambda: a.max(b),
        "exp": lambda: a.exp(),
        "ln": lambda: a.log(),
        "log": lambda: a.log() / arb(2).log(),
        "sqrt": lambda: a.sqrt(),
        "floor": lambda: a.floor(),
    }[term.symbol.name]()


@pytest.fixture(autouse=True, scope="module")
def _many_bits():
    with ctx.workprec(300):
        yield


@settings(max_examples=300)
@given(ANY, st.lists(NUMBERS, min_size=6, max_size=6), st.sets(st.integers(0, 3), max_size=2))
def test_an_enclosure_holds_the_value(term, numbers, open_ends):
    (y_low, y, y_high), (z_low, z, z_high) = sorted(numbers[:3]), sorted(numbers[3:])
    ends = [(Y, y, y_low), (Y, y, y_high), (Z, z, z_low), (Z, z, z_high)]
    facts = [
        Apply(t.LESS if point < end else t.GREATER if point > end else t.AT_MOST, name, Number(end))
        for at, (name, point, end) in enumerate(ends)
        if at not in open_ends
    ]
    interval = enclose(term, bounds_in(facts))
    actual = value(term, {Y: ball(y), Z: ball(z)})
    assert not (interval.low.is_finite() and actual < arb(str(interval.low)))
    assert not (interval.high.is_finite() and actual > arb(str(interval.high)))
    assert not (interval.nonzero and actual.is_zero())


@pytest.mark.parametrize(
    ("goal", "facts", "follows"),
    [
        ("exp(1) > 2.718281828459045235360287471352", [], True),
        ("exp(1) > 2.718281828459045235360287471353", [], False),
        ("exp(1) < 2.718281828459045235360287471352", [], False),
        ("exp(-10^30) > 0", [], True),
        ("exp(-10^30) <= 0", [], False),
        ("exp(10^30) <= exp(10^29)", [], False),
        ("1/3*3 < 1", [], False),
        ("exp(y)*z^2 >= 0", [], True),
        ("exp(y)*z^2 > 0", [], False),
        ("y^1000 <= 1", ["-1 <= y", "not y > 1"], True),
        ("y^999 >= 0", ["-1 <= y"], False),
        ("y^0 == 1", [], True),
        ("1/y > 0", ["y > 0"], True),
        ("1/y > 0", ["y >= 0"], False),
        ("1/y != 0", [], False),
        ("y + z != 0", ["y != 0", "z != 0"], False),
        ("ln(y) <= 0", ["0 < y", "y <= 1"], True),
        ("ln(y) <= 0", ["0 <= y", "y <= 1"], False),
        ("sqrt(y) >= 0", ["y >= 0"], True),
        ("sqrt(y) > 0", ["y >= 0"], False),
        ("sqrt(y) >= 0", [], False),
        ("y^z <= 1/2", ["0 <= y", "y <= 0", "z >= 0"], False),
        ("y^n > 0", ["y < 0"], False),
        ("floor(y) != 0", ["y > 0"], False),
        ("[y > 0] > 0", [], False),
        ("y > 0", ["y > 1 or z > 1"], False),
    ],
)
def test_what_intervals_show(goal, facts, follows):
    theorem = kernel.by_intervals(read(goal), [kernel.assume(plain(fact)) for fact in facts])
    assert (theorem is not None) == follows
    assert theorem is None or len(theorem.hypotheses) == len(facts)


def plain(text):
    return simplify(read(text))


def test_a_function_that_is_only_called_exp_gets_no_laws():
    goal = read("exp(y) > 0", define="def exp(a in real) in real = a")
    assert kernel.by_intervals(goal, []) is None
    with pytest.raises(NoDerivative):
        derivative(goal.arguments[0], Y)


@settings(max_examples=200)
@given(SMOOTH, NUMBERS, NUMBERS)
def test_a_derivative_is_that_of_the_power_series(term, y, z):
    slope, conditions = derivative(term, Y)
    at = {Y: ball(y), Z: ball(z)}
    for condition in conditions:
        side = value(condition.arguments[0], at)
        if not (side > 0 or (condition.symbol is t.UNEQUAL and side < 0)):
            return
    constants = [part for part in t.subterms(term) if Y not in part.free]
    if all(value(part, at).is_finite() for part in constants):
        series = value(term, {Y: arb_series([at[Y], 1], prec=2), Z: arb_series([at[Z]], prec=2)})
        assert series[1].overlaps(value(slope, at))


@pytest.mark.parametrize(
    ("text", "needed"),
    [("1/y", "y != 0"), ("y^(-2)", "y != 0"), ("0*ln(y)", "y > 0"), ("exp(y/z)", "z != 0")],
)
def test_the_mean_value_theorem_asks_for_the_domain(text, needed):
    theorem = kernel.mean_value(number(text), Y, Number(-1), Number(1))
    smooth = theorem.statement.arguments[1].arguments[0]
    assert smooth.body.arguments[1] is read(needed)
    assert smooth.body.arguments[0] is plain("-1 <= y <= 1")
    assert kernel.MEAN_VALUE in theorem.basis.principles


@pytest.mark.parametrize("text", ["abs(y)", "floor(y)", "sqrt(y)", "2^y", "[y > 0]", "y^(1/2)"])
def test_no_derivative_is_made_up(text):
    with pytest.raises(NoDerivative):
        kernel.mean_value(number(text), Y, t.ZERO, t.ONE)


def test_the_mean_value_theorem_needs_a_real_name_and_fixed_ends():
    with pytest.raises(NoDerivative):
        kernel.mean_value(number("n^2"), Name("n", INT), t.ZERO, t.ONE)
    with pytest.raises(NoDerivative):
        kernel.mean_value(number("y^2"), Y, t.ZERO, Y)


@settings(max_examples=200)
@given(RATIONAL, NUMBERS, NUMBERS)
def test_a_term_has_the_value_of_its_quotient(term, y, z):
    field, point = Field([Y, Z]), [fmpq(v.numerator, v.denominator) for v in (y, z)]
    assert set(atoms_of(term)) <= {Y, Z}
    try:
        top, bottom = field.quotient(term)
    except ZeroDivisionError:
        return
    at = {Y: ball(y), Z: ball(z)}
    if all(not value(divisor, at).contains(0) for divisor in field.divisors):
        assert value(term, at).overlaps(arb(top(*point) / bottom(*point)))


def test_an_identity_holds_only_where_no_divisor_is_zero():
    theorem = kernel.identity(number("y/y"), t.ONE)
    assert theorem.statement is read("y != 0 implies y/y == 1")
    for left, right in [("(y + z)^2", "y^2 + z^2"), ("exp(y)", "exp(z)"), ("y^(1/2)", "1")]:
        with pytest.raises(KernelError):
            kernel.identity(number(left), number(right))
    with pytest.raises(ZeroDivisionError):
        kernel.identity(number("0/(y - y)"), t.ZERO)


def test_equals_are_not_replaced_under_a_binder():
    equation = kernel.assume(read("y == z"))
    moved = kernel.replace_equals(read("exp(z) > 1"), kernel.assume(read("exp(y) > 1")), [equation])
    assert equation.statement in moved.hypotheses
    for goal, known in [
        (Quantified("forall", (Y,), read("y == z")), Quantified("forall", (Y,), read("z == z"))),
        (read("exp(z) > 2"), read("exp(y) > 1")),
    ]:
        with pytest.raises(KernelError):
            kernel.replace_equals(goal, kernel.assume(known), [equation])
    with pytest.raises(KernelError):
        kernel.replace_equals(
            read("z > 1"), kernel.assume(read("y > 1")), [kernel.assume(read("y <= z"))]
        )
