"""What a first-order recurrence comes to between two places. These are guesses, to be proved."""

from __future__ import annotations

from collections.abc import Iterator

from rocheck.kernel import terms as t
from rocheck.kernel.simplify import simplify
from rocheck.kernel.sorts import INT, REAL
from rocheck.kernel.substitution import fresh, substitute
from rocheck.kernel.terms import Apply, Function, Name, Term
from rocheck.proof.induction.rules import Recurrence
from rocheck.proof.sums.domains import builtin, is_product
from rocheck.proof.sums.plainer import plus
from rocheck.proof.tactics.ring import (
    Poly,
    atom,
    constant,
    is_builtin,
    is_indicator,
    mentions,
    poly,
)

_WEAK = {t.GREATER: t.AT_LEAST, t.LESS: t.AT_MOST}


def closed_forms(rule: Recurrence, start: Term, *, with_exp: bool) -> Iterator[Apply]:
    """Comparisons of the members at `start` and at k. A goal `with_exp` wants no product."""
    k, relation = rule.k, _WEAK.get(rule.relation, rule.relation)
    source, target = (rule.member, rule.at(start))[:: 1 if rule.backward else -1]
    growth, low = _growth(rule, plus(start, 1), k), plus(start, 1)
    if with_exp and relation is not t.AT_LEAST and any(map(is_product, growth.atoms)):
        rates = _added_up(rule, rule.factor - constant(1), low, k)
        most = atom(Apply(builtin("exp"), rates.term()))
        whole = poly(source) + _added_up(rule, rule.gain, low, k)
        yield Apply(t.AT_MOST, target, (whole * most).term())
    if rule.factor == constant(1):
        value = poly(source) + _added_up(rule, rule.gain, low, k)
    elif not rule.gain:
        value = _whole(source) * growth
    elif k in rule.factor.term().free | rule.gain.term().free:
        value = _whole(source) * growth + _carried(rule, low)
    else:
        fixed = rule.gain / (constant(1) - rule.factor)
        value = fixed + growth * (_whole(source) - fixed)
    yield Apply(relation, target, value.term())


def _whole(member: Term) -> Poly:
    """A square, say, is not to be multiplied out."""
    return poly(member) if len(poly(member).terms) == 1 else atom(member)


def _carried(rule: Recurrence, low: Term) -> Poly:
    """Each gain, times the factors that act on it."""
    k = rule.k
    s = fresh(Name("s", INT), {k, *low.free, *rule.gain.term().free, *rule.factor.term().free})
    ends = (low, plus(s, -1)) if rule.backward else (plus(s, 1), k)
    term = Apply(t.TIMES, _growth(rule, *ends).term(), substitute(rule.gain.term(), {k: s}))
    return _total(rule, "sum_range", (low, k), s, term)


def _growth(rule: Recurrence, low: Term, high: Term) -> Poly:
    """The product of the factors over a range, as a power if it can be."""
    k, factor = rule.k, rule.factor
    varying = [part for part in factor.atoms if k in part.free]
    if not varying:
        return _power(factor, _added_up(rule, constant(1), low, high))
    if len(varying) == 1 and is_indicator(varying[0]):
        on, off = (factor.replaced({varying[0]: constant(value)}) for value in (1, 0))
        count, steps = (
            _added_up(rule, each, low, high) for each in (atom(varying[0]), constant(1))
        )
        if on and off:
            return _power(on, count) * _power(off, steps - count)
    part = factor.term()
    if isinstance(part, Apply) and (part.symbol is t.POWER or is_builtin(part, "exp")):
        *base, exponent = part.arguments
        if not any(k in term.free for term in base):
            return atom(
                Apply(part.symbol, *base, _added_up(rule, poly(exponent), low, high).term())
            )
    return _total(rule, "product_range", (low, high), k, part)


def _power(base: Poly, exponent: Poly) -> Poly:
    if base == constant(1):
        return base
    return atom(Apply(t.POWER, base.term(), simplify(exponent.term())))


def _added_up(rule: Recurrence, each: Poly, low: Term, high: Term) -> Poly:
    fixed = each.by(mentions(rule.k)).get((), Poly())
    total = fixed * (poly(high) - poly(low) + constant(1))
    if each == fixed:
        return total
    return total + _total(rule, "sum_range", (low, high), rule.k, (each - fixed).term())


def _total(rule: Recurrence, name: str, ends: tuple[Term, Term], index: Name, term: Term) -> Poly:
    """With the index as the fact has it, and so most likely the goal too."""
    function = Function((index,), substitute(term, {index: plus(index, rule.offset)}), REAL)
    return poly(
        simplify(Apply(builtin(name), *(plus(end, -rule.offset) for end in ends), function))
    )
