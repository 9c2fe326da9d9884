"""`operations` against a machine that runs the term and counts its steps."""

from fractions import Fraction
from itertools import product
from math import prod
from random import Random

import pytest

from rocheck.base.errors import InputError
from rocheck.kernel import terms as t
from rocheck.kernel.sorts import BOOL, Arrow
from rocheck.search.evaluator import evaluate
from rocheck.search.world import Budget, World
from tests.search.helpers import LISTS, stated

PRELUDE = f"""
import algorithm
import circuits
{LISTS}
def walks(edge(Index, Index) in bool, k in int, a, b in Index) in real decreasing(k) =
  if k <= 0 then [a is b]
  else sum(c in Index where edge(c, b): walks(edge, k - 1, a, c))
def shorter(edge(Index, Index) in bool, k in int, a in Index) in real decreasing(k) =
  if k <= 0 then 0 else shorter(edge, k - 1, a) + walks(edge, k - 1, a, a)
def scaled(w in real, s in List) in real =
  match s case Nil: 0 case Cons(h, rest): w*h + scaled(w, rest) end
def hits(w(Index) in real, a in Index, most, k, z in int) in real decreasing(k) =
  if k <= 0 then z*w(a)
  else hits(w, a, most, k - 1, max(-most, min(z + k, most)))
    + hits(w, a, most, k - 1, max(-most, min(z - 1, most)))
def parked(w(Index) in real, k, z in int) in real decreasing(k) =
  if k <= 0 then sum(b in Index: z*w(b)) else parked(w, k - 1, max(0, min(z, 0)))
def drifts(k, z in int) in int decreasing(k) =
  if k <= 0 then z else drifts(k - 1, max(0, min(z + 1, 2*z)))
def leaps(k in int) in int decreasing(k) = if k <= 0 then 0 else leaps(k - 2)
def doubles(k in int, y in real) in real decreasing(k) = if k <= 0 then y else doubles(k - 1, 2*y)
def endless(k in int) in int decreasing(k) = endless(k - 1)
"""
NAMES = (
    "for k in int, s in List, a in Index, w(Index) in real, edge(Index, Index) in bool,"
    " former(Vertex) in Index, G(Vertex, Vertex), left(Vertex) in bool"
)
OPERATORS = {
    t.ADD: lambda *parts: sum(parts),
    t.TIMES: lambda *parts: prod(parts),
    t.MAX: max,
    t.MIN: min,
    t.NEGATE: lambda y: -y,
    t.AND: lambda *parts: all(parts),
    t.NOT: lambda c: not c,
    t.IMPLIES: lambda c, d: d or not c,
    t.EQUAL: lambda y, z: y == z,
    t.AT_MOST: lambda y, z: y <= z,
}


class Machine:
    """Computes each part once for each value of its names, and counts the operands it reads."""

    def __init__(self, size):
        self.size, self.steps, self.known = size, 0, {}

    def run(self, term, values):
        key = term, frozenset((name, values[name]) for name in term.free)
        if key not in self.known:
            self.known[key] = self.compute(term, values)
        return self.known[key]

    def compute(self, term, values):
        match term:
            case t.Number(value):
                return value
            case t.Name():
                return values[term]
            case t.Function(names, body, _):
                return lambda *given: self.run(body, values | dict(zip(names, given, strict=True)))
            case t.Quantified(kind, names, body):
                cases = product(range(self.size), repeat=len(names))
                truths = [self.run(body, values | dict(zip(names, c, strict=True))) for c in cases]
                self.steps += len(truths)
                return (all if kind == "forall" else any)(truths)
            case t.Apply(t.IF, (condition, then, otherwise)):
                self.steps += 2
                return self.run(then if self.run(condition, values) else otherwise, values)
        parts = [self.run(part, values) for part in t.parts_of(term)]
        if isinstance(term, t.Call):
            self.steps += 1
            return parts[0](*parts[1:])
        if body := term.symbol.body:
            return self.run(body, dict(zip(term.symbol.parameters, parts, strict=True)))
        self.steps += len(parts)
        return OPERATORS.get(term.symbol, getattr(self, term.symbol.name.replace(".", "_"), None))(
            *parts
        )

    def sum_over(self, function):
        self.steps += self.size
        return sum(map(function, range(self.size)))

    def first_where(self, condition):
        self.steps += self.size
        return next(filter(condition, range(self.size)), 0)

    def reaches(self, edge, start, end):
        found = [start]
        for vertex in found:
            self.steps += self.size
            found += [v for v in range(self.size) if edge(vertex, v) and v not in found]
        return end in found

    def is_Nil(self, items):
        return not items

    def is_Cons(self, items):
        return bool(items)

    def Cons_head(self, items):
        return items[0]

    def Cons_tail(self, items):
        return items[1:]


def steps_and_bound(text, size):
    claim = stated(f"{NAMES} let term = {text} show operations(term) >= 0", PRELUDE)
    random, items = Random(size), tuple(map(Fraction, range(3 * size)))

    def table(sort):
        cases = product(range(size), repeat=len(sort.parameters))
        drawn = {
            case: random.random() < 0.7 if sort.result is BOOL else random.randrange(size)
            for case in cases
        }
        return lambda *case: drawn[case]

    plain = {"k": 2 * size, "s": items, "a": 0}
    values = {n: table(n.sort) if isinstance(n.sort, Arrow) else plain[n.name] for n in claim.own}
    machine = Machine(size)
    machine.run(claim.abbreviations[0].body, values)
    listed = ("Nil",)
    for _ in items:
        listed = ("Cons", 0, listed)
    world = World(Budget(10**7), None, {"Index": size, "Vertex": size})
    inputs = {n: listed if n.name == "s" else value for n, value in values.items()}
    return machine.steps, evaluate(claim.conclusion.arguments[0], world, inputs)


TIGHT = [
    "sum(b, c in Index: w(b)*w(c))",
    "forall b, c, e in Index: edge(b, c) implies edge(c, e)",
    "sum(b, c in Index: walks(edge, k, b, c))",
    "sum(b in Index: shorter(edge, k, b))",
    "sum(b in Index: scaled(w(b), s))",
    "sum(b in Index: hits(w, b, k, k, 0))",
    "sum(b, c in Index: [reaches(edge, b, c)])",
]
OTHERS = [
    "sum(b in Index: walks(fun c, e in Index: edge(c, e) and edge(b, e), k, a, b))",
    "sum(b in Index: [member(former, G, left, k, b) is b])",
]


@pytest.mark.parametrize("text", TIGHT + OTHERS)
def test_the_machine_never_takes_more_steps(text):
    for size in (1, 3, 7):
        steps, bound = steps_and_bound(text, size)
        assert 0 < steps <= bound
    assert text in OTHERS or bound < 40 * steps


def test_each_start_outside_the_ends_is_counted():
    steps, bound = steps_and_bound(" + ".join(f"parked(w, 0, {z})" for z in range(1, 30)), 20)
    assert steps <= bound


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("f + 1", "no operation"),
        ("E[x(i)]", "no operation"),
        ("p(i)", "no operation"),
        ("is_lin(g(i, j))", "no operation"),
        ("count(b in node: true)", "every node"),
        ("exists y in real: y > 0", "every real"),
        ("s is Nil", "comparing two values"),
        ("leaps(k)", "must call itself at k - 1"),
        ("drifts(k, 1)", "with fixed ends"),
        ("subset(fun b in Input: true) is subset(fun b in Input: false)", "comparing two values"),
        ("dtd(tabulate(fun y in Subset: true))", "no operation"),
        ("endless(k)", "must start with"),
        ("doubles(k, 1)", "every real"),
        ("sum(r in 1..k: walks(edge, r*r, a, a))", "may start only"),
        ("sum(r in 1..k, u in 1..r: u)", "ends of a range"),
    ],
)
def test_what_the_rule_does_not_cover_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        stated(f"{NAMES} show operations({text}) >= 0", PRELUDE)
