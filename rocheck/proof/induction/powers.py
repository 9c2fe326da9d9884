"""By what factor a power in an induction's goal has grown from that in its hypothesis."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from rocheck.kernel import terms as t
from rocheck.kernel.simplify import simplify
from rocheck.kernel.sorts import INT
from rocheck.kernel.terms import Apply, Number, Term
from rocheck.kernel.theorems import Theorem
from rocheck.proof.sums.domains import builtin, is_total
from rocheck.proof.tactics.facts import Facts
from rocheck.proof.tactics.grounding import about_integers
from rocheck.proof.tactics.instances import bound_names
from rocheck.proof.tactics.portfolio import Portfolio
from rocheck.proof.tactics.ring import Poly, constant, is_builtin, is_indicator, poly
from rocheck.proof.tactics.words import lemma


def growth_laws(goal: Term, facts: Facts, portfolio: Portfolio) -> Iterator[Theorem]:
    """With these, most steps about powers are plain arithmetic."""
    known = _powers([simplify(fact.statement, facts.unfolded) for fact in facts.active])
    for power in _powers([goal]):
        alike = [other for other in known if other is not power and _base(other) == _base(power)]
        if _base(power) == [constant(-1)] and power.arguments[1].sort is INT:
            either = Apply(t.EQUAL, Apply(t.ABS, power), t.ONE)
            known_sign = portfolio.guess(either, about_integers(facts), ["induction"], share=8)
            yield from filter(None, [known_sign])
        for earlier in alike:
            yield from _below(power, earlier)
        alike = [other for other in alike if not _has_choice(_rise(power, other))]
        for earlier in sorted(alike, key=lambda other: _rise(power, other).term().size)[:1]:
            if not any(map(is_total, _rise(power, earlier).atoms)):
                yield from _laws(power, earlier, facts, portfolio)


def _powers(terms: Sequence[Term]) -> list[Apply]:
    return [
        part
        for part in t.subterms(*terms)
        if isinstance(part, Apply)
        and (part.symbol is t.POWER or is_builtin(part, "exp"))
        and part.arguments[-1].free
        and not bound_names(part)
    ]


def _base(power: Apply) -> list[Poly]:
    return [poly(base) for base in power.arguments[:-1]]


def _rise(power: Apply, earlier: Apply) -> Poly:
    return poly(power.arguments[-1]) - poly(earlier.arguments[-1])


def _has_choice(exponent: Poly) -> bool:
    return any(isinstance(a, Apply) and a.symbol in (t.MIN, t.MAX) for a in exponent.atoms)


def _below(power: Apply, earlier: Apply) -> Iterator[Theorem]:
    """As 2^(1 + max(a, b)) compares to 2*2^a."""
    rise = _rise(power, earlier)
    if power.symbol is t.POWER and _has_choice(rise):
        (base, exponent), step = earlier.arguments, Number(dict(rise.terms).get((), 0))
        pair = Apply(t.ADD, exponent, step), power.arguments[1]
        yield from (lemma("exponent.order", base, *order) for order in (pair, pair[::-1]))
        yield lemma("exponent.sum", base, exponent, step)


def _laws(power: Apply, earlier: Apply, facts: Facts, portfolio: Portfolio) -> Iterator[Theorem]:
    *base, exponent = earlier.arguments
    match base, exponent, power.arguments[-1]:
        case [y], Apply(t.POWER, (Number() as root, n)), Apply(t.POWER, (other, m)) if (
            root is other and root.sort is n.sort is INT and (poly(m) - poly(n)).value == 1
        ):
            reasons = [lemma("power.whole", root, each) for each in (m, n)]
            reasons.append(lemma("power.iterated", y, Apply(builtin("floor"), exponent), root))
            raised = Apply(t.EQUAL, power, Apply(t.POWER, earlier, root))
            yield from filter(
                None, [portfolio.briefly(raised, about_integers(facts).plus(*reasons))]
            )
            return
    rise = _rise(power, earlier)
    if base and exponent.sort is INT and rise.value == 1:
        return  # the solver is told that anyway
    flags = list(filter(is_indicator, rise.atoms))[:1]
    cases = [rise.replaced(dict.fromkeys(flags, constant(value))) for value in (1, 0)]
    rises = [simplify(case.term()) for case in cases]
    factors = [Apply(power.symbol, *base, each) for each in rises]
    factor = Apply(t.IF, t.parts_of(flags[0])[0], *factors) if flags else factors[0]
    reasons = [lemma("exponent.sum" if base else "exp.sum", *base, exponent, one) for one in rises]
    known = Facts(unfolded=facts.unfolded).plus(*reasons)
    for sign in (Apply(t.GREATER, y, t.ZERO) for y in base):
        if not (positive := portfolio.briefly(sign, facts, "arithmetic")):
            return
        known = known.plus(positive)
    law = portfolio.briefly(Apply(t.EQUAL, power, Apply(t.TIMES, earlier, factor)), known)
    yield from filter(None, [law])
    if law and not base:
        yield from (lemma("exp.tangent", one) for one in (exponent, *rises))
        yield from (lemma("exp.positive", one) for one in (exponent, *rises))
        yield from [lemma("exp.zero")] if t.ZERO in rises else []
