"""The evaluator's short cuts for large cases, each against the plain way."""

from random import Random

import pytest
from flint import ctx, fmpq

from rocheck.boolean.fourier.decision_tree import decision_tree_depth
from rocheck.formula.generate import random_distribution, random_formula
from rocheck.formula.moments import exact_moments
from rocheck.search.evaluator import evaluate
from rocheck.search.families import Blocks
from rocheck.search.functions import Constant, Table
from rocheck.search.gates import GATES, composed
from rocheck.search.numbers import Ball, fraction
from rocheck.search.stops import CannotTell, OutOfWork
from rocheck.search.truth_tables import truth_table
from rocheck.search.vocabulary import boolean_functions, cube, formulas
from tests.search.helpers import stated, world_of

CUBE = """import circuits
def toggled(y in Subset, a in Input) in Subset = subset(fun b in Input: has(y, b) != (b is a))
def power(n in int) in int = if n <= 0 then 1 else 2*power(n - 1)
"""


def left_side(body, preamble=""):
    return stated(f"{body} == 0", preamble).conclusion.arguments[0]


@pytest.mark.parametrize(
    "text",
    [
        "sum(a in Input: average(fun y in Subset: [holds(F, y) != holds(F, toggled(y, a))]))",
        "sum(S in Subset where card(S) > 0: coefficient(F, S)^2/card(S))",
        "sum(S in Subset, a in Input: coefficient(F, toggled(S, a))*power(card(S)))",
        "sum(S in Subset: card(S)*hat(fun y in Subset: output(F, y), S))",
        "count(y in Subset: exists a in Input: has(y, a) and not holds(F, put(y, a, false)))",
        "count(y in Subset: y is not (if holds(F, y) then y else subset(fun b in Input: true)))",
        "count(y in Subset: holds(F, y) or card(y) == 2 implies forall t in 1..3: card(y) != t)",
        "[forall y in Subset: holds(F, y) or card(y) < 5] + 2*[exists y in Subset: holds(F, y)]",
        "sum(a in Input: Tail(pin(F, a, true), 2))",
    ],
)
@pytest.mark.parametrize("arity", [4, 5])
def test_all_subsets_at_once_agree_with_one_by_one(text, arity, monkeypatch):
    term = left_side(f"for F in BooleanFunction show {text}", CUBE)
    function = truth_table(arity, Random(text).getrandbits(1 << arity))
    at_once, answered = cube.at_all_subsets, []

    def value(method):
        for module in (cube, boolean_functions):
            monkeypatch.setattr(module, "at_all_subsets", method)
        world = world_of()
        world.sizes["Input"] = 5
        return evaluate(term, world, dict.fromkeys(term.free, function))

    def noted(*arguments):
        answered.append(at_once(*arguments))
        return answered[-1]

    assert value(noted) == value(lambda *_: None)
    assert all(answered)
    assert answered


def test_the_total_influence_of_the_majority_of_fifteen():
    text = "sum(a in Input: average(fun y in Subset: [holds(F, y) != holds(F, toggled(y, a))]))"
    term, world = left_side(f"for F in BooleanFunction show {text}", CUBE), world_of()
    world.sizes["Input"] = 15
    majority = composed({"outer": "majority", "count": 15})
    assert evaluate(term, world, dict.fromkeys(term.free, majority)) == fmpq(15 * 3432, 2**14)


MEANINGS = {
    "majority": lambda y: sum(y) > 3,
    "or": any,
    "and": all,
    "parity": lambda y: sum(y) % 2,
    "unequal": lambda y: len(set(y)) == 2,
    "at least": lambda y: sum(y) >= 2,
    "exactly": lambda y: sum(y) == 2,
    "mod 3": lambda y: sum(y) in (0, 3, 6),
    "mod 4": lambda y: sum(y) in (2, 3, 6),
    "weighted": lambda y: sum(y) + 2 * y[0] > 4,
    "address": lambda y: y[2 + y[0] + 2 * y[1]],
    "alternating": lambda y: y[0] or (y[1] and (y[2] or (y[3] and (y[4] or y[5])))),
    "tree": lambda y: y[2] if y[0] else y[4] if y[1] else y[3],
    "sorted": lambda y: y in (sorted(y), sorted(y, reverse=True)),
}


@pytest.mark.parametrize("gate", GATES)
def test_a_named_function_is_what_its_name_says(gate):
    function = composed({"outer": gate, "count": 6, "k": 2})
    table = [bool(MEANINGS[gate]([y >> i & 1 for i in range(6)])) for y in range(64)]
    assert [function.holds(y) for y in range(64)] == table
    assert function.depth(lambda units: None) == decision_tree_depth([1 - 2 * y for y in table])


def test_a_table_equals_the_closed_form_of_the_same_function():
    blocks = Blocks("or", 2, 4)
    assert {blocks: 1}[composed(blocks.recipe)] == 1
    assert blocks != composed({"outer": "parity", "count": 8})


@pytest.mark.parametrize(
    "text",
    [
        "sum(v in variable: E[abs(d(f, x(v)))])",
        "sum(a in node: E[d(f, a)^2*a])",
        "sum(v in variable: T(v, i)*E[d(d(f, x(v)), x(i))*x(v)])",
        "Pr[f > E[f]] + E[abs(branch(i, i) - parent(x(i))*at(f, fix(point, i, false)))]",
        "count(y in assignment: at(f, y) > at(f, fix(y, i, true)))",
        "E[sum(y in assignment: [y is point]*at(f, y))]",
    ],
)
@pytest.mark.parametrize("seed", range(3))
def test_joint_distributions_agree_with_sums_over_assignments(text, seed, monkeypatch):
    formula, term = random_formula(5, seed=seed), left_side(f"show {text}")

    def value(few):
        monkeypatch.setattr(formulas, "LARGEST_FORMULA", few)
        world = world_of(formula, random_distribution(formula.variables, seed=seed))
        return evaluate(term, world, dict.fromkeys(term.free, seed))

    assert value(0) == value(10)


def test_a_mean_on_a_large_formula_with_any_weights():
    formula = random_formula(40, seed=1)
    p, term = random_distribution(formula.variables), left_side("show C(i)")
    value = evaluate(term, world_of(formula, p), dict.fromkeys(term.free, 0))
    assert fraction(value) == exact_moments(formula, p).covariances[formula.variables[0]]


@pytest.mark.parametrize(
    "text",
    [
        "sum(t in 1..3000: 1/t)",
        "sum(t in -1500..1501: t^3/(3 + abs(t)))",
        "sum(t in 1..3000 where t < 1000: 1/(3001 - t)^2)",
        "sum(t in 1..3000: (-1)^t/t)",
        "product(t in 1..3000: 1 + 1/t^2)",
    ],
)
def test_blocks_enclose_a_long_sum(text):
    term, rough = left_side(f"show {text}"), world_of()
    rough.precision = "rough"
    exact, ball = evaluate(term, world_of(), {}), evaluate(term, rough, {})
    with ctx.workprec(2_000):
        assert ball.interval.contains(exact) if isinstance(ball, Ball) else ball == exact


def test_a_recursion_may_be_thousands_deep():
    assert evaluate(left_side("show power(5000)", CUBE), world_of(), {}) == 2**5000


@pytest.mark.parametrize(
    ("text", "truth"),
    [
        ("forall t in int: a(t) <= 3", True),
        ("forall t in int: a(t) <= 2", False),
        ("forall t in int: a(t) != 1", False),
        ("forall t in int: a(t + 1) <= a(t) + 2", True),
        ("forall t in int: t > 1000 implies a(t - 1) == 1", False),
        ("forall t in int: t > 1001 implies a(t - 1) == 1", True),
        ("exists t in int: t < -50 and a(t) == 1", True),
        ("forall t in int: a(2*t) <= 3", None),
        ("forall t in int: a(t) <= t*t + 3", None),
    ],
)
def test_a_quantifier_over_all_terms_of_a_sequence(text, truth):
    term = stated(f"for a(int) in real show {text}").conclusion
    (name,) = term.free
    values = {name: Table(name.sort, Constant(1), {(5,): 0, (1000,): 3})}
    if truth is None:
        with pytest.raises(CannotTell):
            evaluate(term, world_of(), values)
    else:
        assert evaluate(term, world_of(), values) is truth


def on_four_inputs(text, preamble, **sizes):
    """What `at_all_subsets` makes of a function of y."""
    world = world_of()
    world.sizes.update(sizes, Input=4)
    world.budget.left = 10**6
    (function,) = left_side(f"show sum(y in Subset: {text})", CUBE + preamble).arguments
    return cube.at_all_subsets(world, 4, evaluate(function, world, {}))


@pytest.mark.parametrize("sort", ["Subset", "Finite"])
def test_an_unused_argument_must_have_a_value_at_all_subsets(sort):
    ignores = f"def ignores(a in {sort}, z in real) = 1"
    assert on_four_inputs("ignores(y, 1/(1 + card(y)))", ignores) == [(1, 2**16 - 1)]
    assert on_four_inputs("ignores(y, 1/card(y))", ignores) is None


def test_a_deep_recursion_is_left_to_the_plain_evaluator():
    assert on_four_inputs("power(2000 + card(y))", "") is None


def test_a_quantifier_over_a_vast_sort_uses_up_the_budget():
    always = "sort Vast def always(b in bool) = forall o in Vast: b"
    with pytest.raises(OutOfWork):
        on_four_inputs("[always(card(y) > 1)]", always, Vast=10**18)


PATHS = """
datatype Boxed = Box(inner in assignment)
def linked(a, b in Finite) = reaches(fun c, e in Finite: true, a, b)
def through(a, b in Finite) = linked(a, b)
def share(c(assignment) in bool) = Pr[c(point)]
"""


@pytest.mark.parametrize(
    "text",
    [
        "Pr[reaches(fun a, b in assignment: true, y, point)]",
        "Pr[reaches(fun a, b in assignment: true, point, y)]",
        "Pr[through(Box(y), Box(point))]",
        "share(fun z in assignment: through(y, z))",
        "[forall z in assignment: linked(y, z)]",
    ],
)
def test_a_path_between_assignments_is_found_on_a_large_formula(text, monkeypatch):
    monkeypatch.setattr(formulas, "LARGEST_FORMULA", 0)
    term = left_side(f"for y in assignment show {text}", PATHS)
    assert evaluate(term, world_of(), dict.fromkeys(term.free, 0)) == 1
