"""Strip a goal about sums, means or recursions down to the comparison at its core.

A user seldom states a bound bare. It comes as `error <= eps` given that some rate is at most `eps`,
or with a function around both sides. That wrapping is plain analysis, but it hides the shape by
which the other specialists know their goals.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from itertools import chain, islice
from typing import TYPE_CHECKING

from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.reals.intervals import MIRRORED, NEGATED, comparison
from rocheck.kernel.sorts import REAL
from rocheck.kernel.substitution import substitute
from rocheck.kernel.terms import ONE, Apply, Name, Number, Quantified, Term
from rocheck.kernel.theorems import Theorem
from rocheck.proof.analysis.shapes import (
    argument,
    exp,
    head,
    leaves,
    ln,
    minus,
    over,
    plus,
    replaced,
    specials,
    sqrt,
    times,
    variables,
)
from rocheck.proof.tactics.facts import Facts
from rocheck.proof.tactics.steps import at_value, restated, supposed, written_out

if TYPE_CHECKING:
    from rocheck.proof.tactics.portfolio import Portfolio

Core = tuple[Term, Facts]
Sides = tuple[Term, t.Symbol, Term]

_CORES = 3
_HALF = Number(Fraction(1, 2))
_MOST = Fraction(4, 3)
"""A core that no example refutes mostly says just what the goal says."""
_LOOSE = {t.LESS: t.AT_MOST, t.GREATER: t.AT_LEAST}
_NOT_FOR_WRAPPING = ("cores", "trees", "cube", "lemmas", "induction", "sums")
_RISING = ("exp", "ln", "log", "sqrt", "floor")


def attempt(goal: Term, facts: Facts, portfolio: Portfolio) -> Theorem | None:
    plain = written_out(goal, facts)
    if portfolio.depth or "cores" in portfolio.without or not (sides := comparison(plain)):
        return None
    if equation := _naming(plain, facts):
        with portfolio.effort.share(2):
            return at_value(equation, goal, _without(equation, facts), portfolio.part)
    cores = chain(_without_a_bound(sides, facts), ((one, facts) for one in _peeled(sides, facts)))
    for core, kept in islice((one for one in cores if _opaque(one[0])), _CORES):
        if portfolio.examples.refute(core, supposed(kept.active)):
            continue
        ground = tuple(fact for fact in facts.active if not isinstance(fact.statement, Quantified))
        given = replace(facts, active=ground).plus(kernel.assume(core))
        if wrapping := portfolio.guess(goal, given, _NOT_FOR_WRAPPING, share=6):
            if core not in wrapping.hypotheses:
                return wrapping
            with portfolio.effort.share(_MOST):
                shown = portfolio.part(core, kept)
            return shown and kernel.modus_ponens(kernel.discharge(core, wrapping), shown)
    return None


def by_contraposition(goal: Term, facts: Facts, portfolio: Portfolio) -> Theorem | None:
    """Where the sum stands in a hypothesis and the goal is about plain numbers, swap the two."""
    sides = comparison(plain := written_out(goal, facts))
    if portfolio.depth or not sides or sides[1] not in NEGATED or _opaque(plain):
        return None
    stated = {fact: comparison(written_out(fact.statement, facts)) for fact in facts.active}
    bounds = {fact: found for fact, found in stated.items() if found and found[1] in NEGATED}
    for fact in [fact for fact in bounds if _opaque(fact.statement)][-1:]:
        left, relation, right = bounds[fact]
        denied = Apply(NEGATED[sides[1]], sides[0], sides[2])
        others = Facts(unfolded=facts.unfolded).plus(*facts.without(fact).active)
        inner = Apply(NEGATED[relation], left, right), others.plus(kernel.assume(denied))
        if shown := portfolio.part(*inner):
            return portfolio.briefly(goal, Facts().plus(fact, kernel.discharge(denied, shown)))
    return None


def _opaque(term: Term) -> list[Term]:
    return [leaf for leaf in leaves(term) if not isinstance(leaf, Name)]


def _naming(goal: Term, facts: Facts) -> Theorem | None:
    """A fact that gives a name of the goal to a sum or a mean, turned so that the name is first."""
    for fact in facts.active:
        match fact.statement:
            case Apply(t.EQUAL, sides) if not fact.basis.cited:
                for name, value in (sides, sides[::-1]):
                    is_name = name in goal.free - value.free and name.sort in (REAL, value.sort)
                    if is_name and any(not isinstance(a, t.Call) for a in _opaque(value)):
                        return restated(fact, Apply(t.EQUAL, name, value), facts)
    return None


def _without(equation: Theorem, facts: Facts) -> Facts:
    stated = (equation.statement, Apply(t.EQUAL, *t.parts_of(equation.statement)[::-1]))
    return replace(facts, active=tuple(f for f in facts.active if f.statement not in stated))


def _without_a_bound(goal: Sides, facts: Facts) -> Iterator[Core]:
    """The goal at the extreme value that a hypothesis allows a name outside all sums."""
    stated = [fact.statement for fact in facts.active]
    left, relation, right = goal
    inside = {n for term in (left, right, *stated) for part in _buried(term) for n in part.free}

    def is_closed_form(edge: Term) -> bool:
        """A term of a sequence would lose its sign, which the name's other facts may give."""
        return bool(leaves(edge)) and not any(isinstance(leaf, t.Call) for leaf in leaves(edge))

    for name in (a for a in variables(minus(left, right)) if a.sort is REAL and a not in inside):
        kept = Facts(unfolded=facts.unfolded).plus(
            *(fact for fact in facts.active if name not in fact.statement.free)
        )
        for term in (term for term in stated if name in term.free):
            found = comparison(written_out(term, facts))
            edge = found and _solved(name, found[0], found[2])
            if found and edge and found[1] is not t.UNEQUAL and is_closed_form(edge):
                for weakest in dict.fromkeys([_LOOSE.get(relation, relation), relation]):
                    yield substitute(Apply(weakest, left, right), {name: edge}), kept


def _buried(statement: Term) -> list[Term]:
    """The parts of a statement that plain analysis cannot see into."""
    return [statement] if isinstance(statement, Quantified) else _opaque(statement)


def _solved(name: Name, left: Term, right: Term) -> Term | None:
    """A guess at the value that makes two sides equal, where the name occurs in them just once."""
    if name in right.free:
        left, right = right, left
    while left is not name:
        parts = t.parts_of(left)
        holding = [at for at, part in enumerate(parts) if name in part.free]
        if name in right.free or len(holding) != 1:
            return None
        (at,) = holding
        others = [*parts[:at], *parts[at + 1 :]]
        match head(left), at:
            case "+", _:
                right = minus(right, plus(*others))
            case "-", _:
                right = Apply(t.NEGATE, right)
            case "*", _:
                right = over(right, times(*others))
            case "/", 0:
                right = times(right, *others)
            case "/", _:
                right = over(others[0], right)
            case "^", 0:
                right = sqrt(right) if others == [Number(2)] else _power(right, over(ONE, *others))
            case "^", _:
                right = over(ln(right), ln(*others))
            case "sqrt", _:
                right = _power(right, Number(2))
            case "exp", _:
                right = ln(right)
            case "ln", _:
                right = exp(right)
            case "log", _:
                right = _power(Number(2), right)
            case _:
                return None
        left = parts[at]
    return right


def _power(base: Term, exponent: Term) -> Term:
    return Apply(t.POWER, base, exponent)


def _peeled(goal: Sides, facts: Facts) -> Iterator[Term]:
    """Comparisons of what stands inside a function that both sides share, or in a min or a max."""
    left, relation, right = written_out(goal[0], facts), goal[1], written_out(goal[2], facts)
    lefts, rights = [*t.parts_of(left)], [*t.parts_of(right)]
    if head(left) == head(right) and head(left) in (*_RISING, "*", "/", "^", "min", "max"):
        shared = [part for part in lefts if part in rights]
        rests = [[part for part in side if part not in shared] for side in (lefts, rights)]
        if all(rests) and (shared or head(left) in _RISING):
            for way in dict.fromkeys([relation, MIRRORED[relation]]):
                yield Apply(way, *(times(*rest) for rest in rests))
    whole = Apply(relation, left, right)
    if halves := [a for a in specials(whole) if head(a) == "^" and t.parts_of(a)[1] is _HALF]:
        yield replaced(whole, {atom: sqrt(argument(atom)) for atom in halves})
    if relation in (t.GREATER, t.AT_LEAST):
        left, relation, right = right, MIRRORED[relation], left
    if relation in (t.LESS, t.AT_MOST):
        if head(right) in ("min", "max"):
            each = [Apply(relation, left, part) for part in t.parts_of(right)]
            yield from [t.conjunction(*each)] if head(right) == "min" else each
        elif head(left) in ("min", "max"):
            each = [Apply(relation, part, right) for part in t.parts_of(left)]
            yield from [t.conjunction(*each)] if head(left) == "max" else each
