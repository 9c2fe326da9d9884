"""One member standing for all that are like it, against going through every member."""

from fractions import Fraction
from itertools import product
from random import Random

import pytest
from flint import fmpq

from rocheck.formula.gates import conjunction, disjunction, negation
from rocheck.formula.normal import normal_form
from rocheck.formula.tree import Lin, Var
from rocheck.search import symmetry
from rocheck.search.counterexample import Counterexample
from rocheck.search.counting import Symmetric, by_counts, named_function
from rocheck.search.evaluator import evaluate
from rocheck.search.families import Blocks
from rocheck.search.functions import Constant, Table
from rocheck.search.gates import SYMMETRIC_GATES, composed, values_by_count
from rocheck.search.replay import replay
from rocheck.search.stops import Undefined
from rocheck.search.truth_tables import listed_table
from rocheck.search.vocabulary import boolean_functions, cube
from tests.search.helpers import stated, world_of

PREAMBLE = """import probability
import influences
sort Omega
sort H
"""
SEEDS = range(25)


@pytest.fixture
def merged(monkeypatch):
    """Orbits are looked for in sorts of any size. The list gets each variable or class merged."""
    found, classes, roles = [], symmetry._classes, symmetry._roles

    def noted_classes(size, marks):
        result = classes(size, marks)
        found.extend(count for _, count in result if count > 1)
        return result

    def noted_roles(target, marked):
        result = roles(target, marked)
        found.extend(role for role in result if result.count(role) > 1)
        return result

    monkeypatch.setattr(symmetry, "PLAIN_MEMBERS", 0)
    monkeypatch.setattr(symmetry, "TABLE_INPUTS", 0)
    monkeypatch.setattr(cube, "at_all_subsets", lambda *_: None)
    monkeypatch.setattr(symmetry, "_classes", noted_classes)
    monkeypatch.setattr(symmetry, "_roles", noted_roles)
    return found


def term_of(names, text):
    return stated(f"{names} show {text} == 0", PREAMBLE).conclusion.arguments[0]


def value_of(term, world, precision, values):
    world.precision = precision
    world.sizes |= {"Omega": 6, "H": 4, "Input": 5}
    try:
        return evaluate(term, world, {name: values[name.name] for name in term.free})
    except Undefined:
        return "undefined"


def sparse_table(sort, random):
    def drawn(one):
        sizes = {"Omega": 6, "H": 4, "Input": 5, "Subset": 32}
        return random.randrange(sizes.get(one.name, 3))

    keys = [tuple(map(drawn, sort.parameters)) for _ in range(random.randint(0, 2))]
    return Table(sort, Constant(drawn(sort.result)), {key: drawn(sort.result) for key in keys})


def tables_of(term, random):
    names = sorted(term.free, key=lambda name: name.name)
    return {a.name: sparse_table(a.sort, random) for a in names if hasattr(a.sort, "result")}


@pytest.mark.parametrize(
    "text",
    [
        "sum(o in Omega: w(o)*X(o))",
        "sum(o in Omega: 1/w(o))",
        "product(o in Omega: w(o) - 2 + [o is top])",
        "covariance(w, X, fun o in Omega: [o is top])",
        "sum(o, z in Omega where o is not z: w(o)*P(z, o))",
        "count(o, y, z in Omega: o is not y and y is not z and z is not top)",
        "count(o in Omega: exists z in Omega: z is not o and w(z) == w(o) + 1)",
        "count(o in Omega: forall y, z in Omega: y is z or y is o or P(y, z) <= w(o))",
        "sum(o in Omega: w(next(next(o))) + [next(o) is o])",
        "sum(h in H, o in Omega: loss(h, o)*w(pick(h)) + [pick(h) is o])",
        "sum(t in 0..2, o in Omega: t*path(t, o))",
        "sum(o in Omega: [o is first_where(fun z in Omega: z is not top)])",
    ],
)
def test_orbits_of_a_generic_sort(text, merged):
    tables = "w(Omega), X(Omega), P(Omega, Omega), loss(H, Omega), path(int, Omega) in real"
    term = term_of(f"for {tables}, top, next(Omega), pick(H) in Omega", text)
    for seed in SEEDS:
        values = {"top": seed % 6, **tables_of(term, Random(seed))}
        rough, exact = (value_of(term, world_of(), one, values) for one in ("rough", "exact"))
        assert rough == exact
    assert bool(merged) == ("first_where" not in text)


@pytest.mark.parametrize(
    "text",
    [
        "total_influence(F) + 7*influence(G, a)",
        "sum(S in Subset: coefficient(F, S)*coefficient(G, flip(S, a))*card(S))",
        "sum(y in Subset: e(y)*sensitivity(F, y)*u(R, y))",
        "sum(y in Subset, b in Input where has(y, b): c(b)*output(F, shift(y, R)))",
        "count(y, z in Subset: holds(F, y) and holds(G, shift(y, z)))",
        "[is_monotone(F)] + 2*[exists y in Subset: sensitivity(F, y) > 3 and has(y, a)]",
        "count(b in Input: forall y in Subset: has(y, b) implies e(y) <= c(b))",
    ],
)
def test_orbits_of_inputs_and_subsets(text, merged):
    names = "for F, G in BooleanFunction, a in Input, R in Subset, e(Subset), c(Input) in real"
    term = term_of(names, text)
    for seed in SEEDS:
        random = Random(seed)
        counts = tuple(random.random() < 0.5 for _ in range(random.randint(4, 6)))
        other = listed_table([random.random() < 0.5 for _ in range(4)])
        values = {"G": other, "a": seed % 5, "R": random.randrange(32), **tables_of(term, random)}
        rough = value_of(term, world_of(), "rough", values | {"F": by_counts(counts)})
        assert rough == value_of(term, world_of(), "exact", values | {"F": table_of(counts)})
    assert merged


def repetitive_formula(random):
    """Gates with equal inputs, and with inputs that differ only in a weight or a negation."""
    names = iter(range(1, 100))

    def built(depth, seed):
        choice = Random(seed)
        if not depth:
            leaf = Var(f"x{next(names)}")
            return negation(leaf) if choice.random() < 0.3 else leaf
        seeds = [choice.randrange(3) for _ in range(choice.choice((2, 3)) if depth == 1 else 2)]
        inputs = [built(depth - 1, 10 * seed + one) for one in seeds]
        if gate := choice.choice((conjunction, conjunction, disjunction, None)):
            return gate(*inputs)
        weights = tuple(Fraction(1, choice.choice((3, 3, 4))) for _ in inputs)
        return Lin(Fraction(0), weights, tuple(inputs))

    return normal_form(built(2, random.randrange(10**6)))


@pytest.mark.parametrize(
    ("text", "is_symmetric"),
    [
        ("sum(v in variable: C(v)^3/p(v))", True),
        ("sum(v, w in variable where v is not w: T(v, w)^2)", True),
        ("product(v in variable: 1 + E[d(f, x(v))*x(i)])", True),
        ("count(v in variable: exists w in variable: w is not v and C(w) > C(v) + C(i)/9)", True),
        ("count(v in variable: forall y in assignment: at(f, fix(y, v, false)) == 0)", True),
        ("sum(v in variable: height(parent(x(v))))", False),
        ("sum(v in variable: count(a in node: E[d(a, x(v))] > 0))", False),
        ("count(v in variable: exists h(bool) in node: E[d(h(true), x(v))] == 1)", False),
    ],
)
def test_orbits_of_variables(text, is_symmetric, merged):
    term = term_of("", text)
    for seed in SEEDS if is_symmetric else SEEDS[:2]:
        formula = repetitive_formula(random := Random(seed))
        p = {name: Fraction(1, random.choice((2, 2, 2, 2, 3))) for name in formula.variables}
        worlds = ((world_of(formula, p), one) for one in ("rough", "exact"))
        rough, exact = (value_of(term, *one, {"i": seed % 4}) for one in worlds)
        assert rough == exact
    assert bool(merged) == is_symmetric


def table_of(counts):
    return listed_table([counts[y.bit_count()] for y in range(1 << len(counts) - 1)])


@pytest.mark.parametrize("n", range(1, 6))
def test_every_symmetric_function_agrees_with_its_table(n):
    def measures(function):
        free, p = (lambda units: None), fmpq(2, 7)
        points = [(function.holds(y), function.coefficient(y)) for y in range(2 << n)]
        levels = [(function.tail(k, free), function.l1(k, free)) for k in range(n + 2)]
        deep = [function.deep(p, k, free) for k in range(1, n + 2)]
        return function.arity, function.depth(free), points, levels, deep

    for counts in product((False, True), repeat=n + 1):
        assert measures(by_counts(counts)) == measures(table_of(counts))


@pytest.mark.parametrize("gate", SYMMETRIC_GATES)
@pytest.mark.parametrize("negated", [False, True])
def test_a_gate_by_counts_is_the_gate(gate, negated):
    recipe = {"outer": gate, "count": 6, "k": 2, "negated": negated}
    assert table_of(values_by_count(recipe)) == composed(recipe)


def test_a_wide_gate_equals_just_the_closed_form_of_the_same_function():
    forms = {
        "or": Blocks("or", 1, 30),
        "and": Blocks("or", 30, 1),
        "parity": Blocks("parity", 1, 30),
    }
    for gate in SYMMETRIC_GATES:
        function = named_function({"outer": gate, "count": 30, "k": 3})
        for name, form in (*forms.items(), ("", Blocks("or", 2, 15))):
            assert (form in {function}) == (function == form) == (name == gate)
        assert function != composed({"outer": gate, "count": 20, "k": 3})


def test_a_condition_on_counts_is_tabulated_by_counts(merged, monkeypatch):
    text = "tabulate(fun y in Subset: card(y) == 2 or card(y) > 3)"
    term = stated(f"for F in BooleanFunction show {text} is F", PREAMBLE).conclusion.arguments[0]
    table = value_of(term, world_of(), "exact", {})
    monkeypatch.setattr(boolean_functions, "TABLE_INPUTS", 0)
    function = value_of(term, world_of(), "rough", {})
    assert isinstance(function, Symmetric)
    assert table_of(function.values) == table


@pytest.mark.parametrize(("bound", "refutes"), [("7.959", True), ("7.958", False)])
def test_the_total_influence_of_the_majority_of_99(bound, refutes):
    # It is 99*binomial(98, 49)/2^98 = 7.9589...
    claim = stated(f"for F in BooleanFunction show total_influence(F) >= {bound}", PREAMBLE)
    case = Counterexample(values={"F": {"outer": "majority", "count": 99}}, sizes={"Input": 99})
    assert replay(claim, case).refutes is refutes


def test_a_huge_sort_that_has_to_be_listed_is_given_up():
    claim = stated("for c(Omega) in bool show c(first_where(c))", PREAMBLE)
    values = {"c": {"entries": [], "otherwise": False}}
    assert replay(claim, Counterexample(values=values, sizes={"Omega": 10**15})).refutes is None
