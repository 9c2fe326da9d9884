"""Prove a statement about one term of a sum: without its weight, and by a tangent if one does."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import islice, permutations, product

from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.simplify import simplify
from rocheck.kernel.sorts import INT, is_numeric
from rocheck.kernel.terms import ZERO, Apply, Call, Name, Quantified, Term
from rocheck.kernel.theorems import Theorem
from rocheck.proof.limits import FIRST_WORK
from rocheck.proof.sums.domains import is_algebraic
from rocheck.proof.tactics.facts import Facts
from rocheck.proof.tactics.grounding import relieved
from rocheck.proof.tactics.instances import bound_names
from rocheck.proof.tactics.portfolio import Portfolio
from rocheck.proof.tactics.ring import (
    Poly,
    comparison,
    constant,
    is_builtin,
    is_indicator,
    poly,
    single,
)
from rocheck.proof.tactics.steps import Prove, discharged, in_both_cases

_NO_SUMS = ("induction", "sums")
_TANGENTS = 6


def one_term(
    statement: Term, index: Name, facts: Facts, portfolio: Portfolio, *, nested: bool
) -> Theorem | None:
    """Only if it is `nested` are the sums in it looked into."""
    is_plain = not nested and _is_plain(statement)
    if theorem := portfolio.briefly(statement, facts, "arithmetic"):
        return theorem
    without = ("induction",) if nested else _NO_SUMS

    def prove(goal: Term, known: Facts) -> Theorem | None:
        if is_plain:
            return portfolio.briefly(goal, known, "arithmetic", 2 * FIRST_WORK)
        is_equation = isinstance(goal, Apply) and goal.symbol is t.EQUAL
        share = 8 if is_equation and not nested else 3
        return by_tangents(goal, known, portfolio) or portfolio.guess(goal, known, without, share)

    factors = _factored(statement, index)
    if factors and (not is_algebraic(statement) or _is_long(factors[1])):
        weight, rest = factors
        sign = simplify(Apply(t.AT_MOST, ZERO, weight.term()), facts.unfolded)
        shown = portfolio.briefly(sign, facts, "arithmetic")
        if not shown and not is_algebraic(sign):
            shown = portfolio.guess(sign, facts, without, share=8)
        if shown and (theorem := _where_positive(weight, rest, facts, prove)):
            known = Facts(unfolded=facts.unfolded).plus(shown, theorem, *_nonzero(facts))
            return portfolio.subgoal(statement, known, without) or prove(statement, facts)
        if shown and not nested:
            return None
    if is_plain:
        return None
    for unknown in _in_logarithms(statement):
        if not portfolio.briefly(positive := Apply(t.LESS, ZERO, unknown), facts, "arithmetic"):
            return in_both_cases(positive, statement, facts, prove, prove)
    return prove(statement, facts)


def _where_positive(weight: Poly, rest: Poly, facts: Facts, prove: Prove) -> Theorem | None:
    """That the rest is not negative, if the weight's events happen and its other part is not 0."""
    flags = list(filter(is_indicator, weight.atoms))
    size = weight.replaced(dict.fromkeys(flags, constant(1))).term()
    conditions = [*(t.parts_of(flag)[0] for flag in flags), Apply(t.LESS, ZERO, size)]
    known = facts.plus(*(kernel.assume(c) for c in conditions if c not in facts.known))
    shown = prove(simplify(Apply(t.AT_MOST, ZERO, rest.term()), facts.unfolded), known)
    return shown and discharged(conditions, shown)


def _in_logarithms(statement: Term) -> list[Term]:
    """The unknowns w in terms such as w*ln(w), which have a value where w is 0."""
    wanted = comparison(statement)
    atoms = wanted.gap.atoms if wanted else []
    inner = t.subterms(*(part for part in atoms if is_builtin(part, "ln", "log")))
    return [part for part in atoms if isinstance(part, Call) and part in inner]


def _is_long(rest: Poly) -> bool:
    """Whether its degree is so high that one more factor may be too much for the solver."""
    return any(sum(abs(n) for _, n in monomial) >= 4 for monomial, _ in rest.terms)


def by_tangents(goal: Term, facts: Facts, portfolio: Portfolio) -> Theorem | None:
    """Most terms with ln or exp need no more than this, and analysis costs ten times as much."""
    wanted = comparison(goal)
    if wanted is None or wanted.relation is t.EQUAL:
        return None
    laws = [
        relieved(facts.instance(portfolio.lemma(id_), values), facts, portfolio)
        for id_, values in islice(_tangents(wanted.gap.atoms), _TANGENTS)
    ]
    return portfolio.briefly(goal, facts.plus(*laws), "arithmetic") if laws else None


def _tangents(atoms: Sequence[Term]) -> Iterator[tuple[str, tuple[Term, ...]]]:
    def inner(*names: str) -> list[Term]:
        return [t.parts_of(part)[0] for part in atoms if is_builtin(part, *names) and part.free]

    for name, points in (("ln", inner("ln", "log")), ("exp", inner("exp"))):
        if len(points) == 1:
            yield f"{name}.tangent", (*points,)
            yield from [("ln.lower", (*points,))] if name == "ln" else []
        elif len(points) == 2:
            yield from ((f"{name}.tangent-at", pair) for pair in permutations(points))
    if inner("log"):
        yield from [("ln.two", ()), *(("log.definition", (point,)) for point in inner("log"))]
    powers = [t.parts_of(a) for a in atoms if isinstance(a, Apply) and a.symbol is t.POWER]
    for (base, exponent), (other, lower) in product(powers, repeat=2):
        if exponent.sort is INT and poly(exponent) - poly(lower) == constant(1):
            yield "power.tangent", (t.ONE if base is other else base, other, exponent)


def _is_plain(statement: Term) -> bool:
    """Whether nothing is lost if each call of an unknown function is just a number."""
    parts = [part for part in t.subterms(statement) if not bound_names(part)]
    functions = [part.function for part in parts if isinstance(part, Call)]
    tests = (part for part in parts if isinstance(part, Apply) and part.symbol is t.EQUAL)
    return (
        is_algebraic(statement)
        and len(set(functions)) == len(functions)
        and all(is_numeric(test.arguments[0].sort) for test in tests)
        and not any(isinstance(part, Quantified) for part in parts)
    )


def _factored(statement: Term, index: Name) -> tuple[Poly, Poly] | None:
    """For `0 <= e`: a factor such as a weight that all of e's terms share, and the rest."""
    found = comparison(statement)
    if found is None or found.relation is not t.AT_LEAST or len(found.gap.terms) < 2:
        return None
    first, *others = (dict(monomial) for monomial, _ in found.gap.terms)
    shared = [f for f, n in first.items() if n > 0 and all(m.get(f, 0) > 0 for m in others)]
    shared = [f for f in shared if index in f.free or isinstance(f, Call)]
    common = single(tuple((f, min(m[f] for m in (first, *others))) for f in shared))
    return None if common.value else (common, found.gap / common)


def _nonzero(facts: Facts) -> list[Theorem]:
    """The facts from which a divisor may be seen not to be 0."""
    relations = (t.UNEQUAL, t.LESS, t.GREATER)
    return [
        f
        for f in facts.active
        if isinstance(f.statement, Apply) and f.statement.symbol in relations
    ]
