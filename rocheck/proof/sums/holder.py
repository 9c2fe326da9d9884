"""Hölder's inequality, wherever one summand is a weighted geometric mean of two others."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations, islice

from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.simplify import is_sum
from rocheck.kernel.terms import ZERO, Apply, Term
from rocheck.kernel.theorems import Theorem
from rocheck.proof.sums.domains import builtin, totals_in
from rocheck.proof.sums.lifting import Lifting
from rocheck.proof.tactics.hunches import Hunch, confirmed
from rocheck.proof.tactics.ring import Poly, atom, constant, is_builtin, mentions, poly, single
from rocheck.proof.tactics.steps import in_both_cases

_LONGEST_CHAIN = 6
_MEANS = 2
_ONE = constant(1)
_NO_SUMS = ("sums", "induction", "lemmas")

Exponents = dict[Term, Poly]


@dataclass(frozen=True)
class _Mean:
    """`middle` is `first` to the power `share`, times `last` to the power 1 - `share`."""

    first: Poly
    middle: Poly
    last: Poly
    share: Poly


def chains(lifting: Lifting) -> list[Hunch]:
    """For a rational share: the Cauchy-Schwarz inequality at each of the equal steps between."""
    bench, domain, hunches = lifting.bench, lifting.domain, []
    for steps in islice(filter(None, (_steps(lifting, m) for m in _means(lifting))), _MEANS):
        hunches += [bench.unsigned(domain, step) for step in steps]
        triples = zip(steps, steps[1:], steps[2:], strict=False)
        hunches += [bench.lemma(domain, f"{domain.family}.cauchy", *each) for each in triples]
    return hunches


def by_real_powers(lifting: Lifting) -> Theorem | None:
    """For any other share: in logarithms, unless the middle sum is not positive."""
    wanted = lifting.bench.wanted
    if wanted is None or all(is_sum(part) or not totals_in([part]) for part in wanted.gap.atoms):
        return None  # no sum stands in a power or a logarithm
    means = (m for m in _means(lifting) if m.share.value != Fraction(1, 2))
    for mean in islice((m for m in means if not _steps(lifting, m)), _MEANS):
        if lifting.domain.family != "mean" and (theorem := _with_logarithms(lifting, mean)):
            return theorem
    return None


def _with_logarithms(lifting: Lifting, mean: _Mean) -> Theorem | None:
    bench, domain, portfolio = lifting.bench, lifting.domain, lifting.bench.portfolio
    parts = mean.first, mean.middle, mean.last
    some = Apply(t.LESS, ZERO, mean.middle.term())
    for part in parts:
        bench.learn_inside(domain, *_logarithm_of(lifting, part, some))
    law = bench.lemma(domain, f"{domain.family}.holder", *parts, mean.share.term()).theorem
    if not law or not (between := _between(lifting, mean.share)):
        return None
    signs = confirmed(bench.unsigned(domain, part) for part in parts)
    positive = Apply(t.LESS, ZERO, bench.total(domain, mean.middle))
    whole = bench.plain(t.parts_of(law.statement)[1])
    reasons = bench.facts.plus(law, between, kernel.assume(positive))
    if not (bound := portfolio.briefly(whole, reasons, "linear")):
        return None

    def closed(*theorems: Theorem) -> Theorem | None:
        case = bench.copy()
        case.learn(*signs, *theorems)
        return case.close() or case.close_fully(share=2)

    return in_both_cases(
        positive,
        bench.goal,
        bench.facts,
        lambda *_: closed(kernel.assume(positive), bound),
        lambda _, facts: closed(facts.active[-1]),
    )


def _logarithm_of(lifting: Lifting, part: Poly, condition: Term) -> Iterator[Theorem]:
    """The sign of a summand, and under the condition, its logarithm by those of its bases."""
    bench, domain, whole = lifting.bench, lifting.domain, Poly()
    for base, power in _exponents(lifting, part).items():
        if is_builtin(base, "exp"):
            whole += power * poly(t.parts_of(base)[0])
        else:
            whole += power * atom(Apply(builtin("ln"), _root(lifting, base, 1).term()))
    yield from filter(None, [bench.everywhere(domain, Apply(t.AT_MOST, ZERO, part.term()))])
    known = bench.inside(domain).plus(kernel.assume(condition))
    bases = (base for base in _exponents(lifting, part) if not is_builtin(base, "exp"))
    signs = (Apply(t.LESS, ZERO, _root(lifting, base, 1).term()) for base in bases)
    known = known.plus(*filter(None, (bench.portfolio.briefly(sign, known) for sign in signs)))
    same = Apply(t.EQUAL, Apply(builtin("ln"), part.term()), whole.term())
    for statement in (Apply(t.LESS, ZERO, part.term()), same):
        if shown := bench.portfolio.guess(statement, known, _NO_SUMS, share=8):
            yield kernel.discharge(condition, shown)


def _means(lifting: Lifting) -> Iterator[_Mean]:
    parts = {part: _exponents(lifting, part) for part in map(single, lifting.monomials)}
    for (first, a), (last, c) in combinations(parts.items(), 2):
        for middle, b in parts.items():
            if middle not in (first, last) and (share := _share(lifting, a, b, c)):
                yield _Mean(first, middle, last, share)


def _share(lifting: Lifting, a: Exponents, b: Exponents, c: Exponents) -> Poly | None:
    """A hypothesis such as 1/p + 1/q == 1 may be why the bases agree on it."""
    shares = []
    for base in {**a, **b, **c}:
        span, way = (each.get(base, Poly()) - c.get(base, Poly()) for each in (a, b))
        if span:
            shares.append(way / span)
        elif way:
            return None
    numbers = {share.value for share in shares} - {None}
    if not shares or len(numbers) > 1 or any(not 0 < (n or 0) < 1 for n in numbers):
        return None
    share = min(shares, key=lambda each: each.term().size)
    agree = (Apply(t.EQUAL, share.term(), other.term()) for other in shares if other != share)
    if share.value is None and not _between(lifting, share):
        return None
    bench = lifting.bench
    return share if all(bench.portfolio.briefly(same, bench.facts) for same in agree) else None


def _between(lifting: Lifting, share: Poly) -> Theorem | None:
    ends = (Apply(t.AT_MOST, *pair) for pair in ((ZERO, share.term()), (share.term(), t.ONE)))
    return lifting.bench.portfolio.briefly(Apply(t.AND, *ends), lifting.bench.facts, "arithmetic")


def _exponents(lifting: Lifting, part: Poly) -> Exponents:
    """By bases, of which the size is meant. exp(r*X) has the base exp(X)."""
    found: Exponents = {}

    def add(product: Poly, power: Poly) -> None:
        pairs = product.terms[0][0] if len(product.terms) == 1 else ((product.term(), 1),)
        for factor, n in pairs:
            here = power * constant(n)
            if is_builtin(factor, "sqrt"):
                add(poly(t.parts_of(factor)[0]), here * constant(Fraction(1, 2)))
            elif is_builtin(factor, "exp"):
                for key, rate in poly(t.parts_of(factor)[0]).by(mentions(lifting.index)).items():
                    note(Apply(builtin("exp"), single(key).term()), here * rate)
            elif isinstance(factor, Apply) and factor.symbol is t.ABS:
                add(poly(factor.arguments[0]), here)
            elif isinstance(factor, Apply) and factor.symbol is t.POWER:
                add(poly(factor.arguments[0]), here * poly(factor.arguments[1]))
            else:
                note(factor, here)

    def note(base: Term, power: Poly) -> None:
        found[base] = found.get(base, Poly()) + power

    add(part, _ONE)
    return found


def _steps(lifting: Lifting, mean: _Mean) -> list[Poly]:
    """The summands from the last to the first, if they need no roots but square roots."""
    share = mean.share.value
    if share is None or not 2 < share.denominator <= _LONGEST_CHAIN:
        return []
    a, c = _exponents(lifting, mean.first), _exponents(lifting, mean.last)
    steps = [mean.last]
    for at in range(1, share.denominator):
        step = _ONE
        for base in {**a, **c}:
            low, high = (each.get(base, Poly()) for each in (c, a))
            power = (low + (high - low) * constant(Fraction(at, share.denominator))).value
            if power is None or power.denominator > 2 or is_builtin(base, "exp"):
                return []
            step *= _root(lifting, base, power.denominator) ** power.numerator
        steps.append(mean.middle if at == share.numerator else step)
    return [*steps, mean.first]


def _root(lifting: Lifting, base: Term, degree: int) -> Poly:
    is_unsigned = lifting.bench.everywhere(lifting.domain, Apply(t.AT_MOST, ZERO, base))
    size = base if is_unsigned else Apply(t.ABS, base)
    return poly(size) if degree == 1 else atom(Apply(builtin("sqrt"), size))
