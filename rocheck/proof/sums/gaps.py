"""Other forms of the gap between a goal's two sides, in which its sums are easier to reach."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import product

from rocheck.kernel import terms as t
from rocheck.kernel.simplify import is_sum
from rocheck.kernel.terms import Apply, Number, Term
from rocheck.proof.sums.bench import Bench
from rocheck.proof.sums.domains import Domain, builtin, domain_of, is_count, totals_in
from rocheck.proof.sums.exchange import exchanged
from rocheck.proof.sums.plainer import plus
from rocheck.proof.sums.ranges import moved
from rocheck.proof.tactics.ring import (
    Poly,
    atom,
    constant,
    is_builtin,
    is_indicator,
    poly,
)

_CHOICES = (t.ABS, t.MIN, t.MAX)


def forms(bench: Bench, gap: Poly, *, exact: bool) -> Iterator[Poly]:
    """Each is likely to show the goal if it is not negative. The plainest come first."""
    gap = _cleared(bench, _settled(bench, gap))
    around = [part for part in gap.atoms if not is_sum(part) and _holds_a_sum(part)]
    choices = {
        part: [*map(bench.rewritten, branches(part))] for part in around if _head(part) in _CHOICES
    }
    if exact or not choices:
        yield gap
    if exact:
        return
    if not choices:  # as in a bound by the smaller of two numbers
        for part in [part for part in gap.atoms if _head(part) in _CHOICES][:1]:
            yield from (gap.replaced({part: bench.rewritten(side)}) for side in branches(part))
    yield from _without_logarithms(bench, gap)
    turned = (turned_round(bench, gap, part) for part in around[:2])
    yield from (form for form in turned if form is not None)
    lines = {part: [line] for part in around if (line := _tangent(bench, part)) is not None}
    for choice in product(*(options := choices | lines).values()) if choices or lines else ():
        chosen = gap.replaced(dict(zip(options, choice, strict=True)))
        yield next(_without_logarithms(bench, chosen), chosen)
    if choices:
        yield gap


def _head(term: Term) -> t.Symbol | None:
    return term.symbol if isinstance(term, Apply) else None


def _holds_a_sum(term: Term) -> bool:
    """The size of a whole set does not count, as it has no terms to compare."""
    totals = (total for total in totals_in([term]) if is_sum(total) or is_count(total))
    return not is_count(term) and any(t.parts_of(total)[-1].free for total in totals)


def branches(part: Term) -> list[Poly]:
    """The values that an abs, a min, a max or an indicator chooses from."""
    if _head(part) not in _CHOICES:
        return [constant(0), constant(1)] if is_indicator(part) else []
    inner = [poly(argument) for argument in t.parts_of(part)]
    return [inner[0], -inner[0]] if _head(part) is t.ABS else inner


def _tangent(bench: Bench, part: Term) -> Poly | None:
    """exp(y) is at least 1 + y, and ln(y) at most y - 1."""
    if not is_builtin(part, "exp", "ln"):
        return None
    return bench.read(t.parts_of(part)[0]) + constant(1 if is_builtin(part, "exp") else -1)


def turned_round(bench: Bench, gap: Poly, part: Term) -> Poly | None:
    """The comparison of ln(y) or sqrt(y) with b, as that of y with exp(b) or b^2."""
    bound = gap.solved_for(part) if is_builtin(part, "ln", "log", "sqrt") else None
    if bound is None:
        return None
    if is_builtin(part, "sqrt"):
        inverse = bound * bound
    elif is_builtin(part, "log"):
        inverse = atom(Apply(t.POWER, Number(2), bound.term()))
    else:
        inverse = atom(Apply(builtin("exp"), bound.term()))
    slope = gap.by(lambda factor: factor is part)[((part, 1),)]
    return (bench.read(t.parts_of(part)[0]) - inverse) * constant(
        1 if slope.terms[0][1] > 0 else -1
    )


def _without_logarithms(bench: Bench, gap: Poly) -> Iterator[Poly]:
    """The comparison of ln(a) - ln(b) with c, as that of a with exp(c)*b."""
    parts = gap.by(lambda part: is_builtin(part, "ln") and _holds_a_sum(part))
    rest = parts.pop((), Poly())
    if len(parts) != 2 or any(len(key) != 1 or key[0][1] != 1 for key in parts):
        return
    (one, up), (other, down) = sorted(parts.items(), key=lambda pair: -pair[1].terms[0][1])
    if not up + down and not any(map(_holds_a_sum, rest.atoms)):
        a, b = (bench.read(*t.parts_of(key[0][0])) for key in (one, other))
        yield a * atom(Apply(builtin("exp"), (rest / up).term())) - b if rest else a - b


def _settled(bench: Bench, gap: Poly) -> Poly:
    """With the known values of sums put in, where sums are multiplied as in a variance."""
    values = bench.values()
    gap = gap.replaced({part: _with_values(part, values) for part in gap.atoms})
    products = Poly.of(pair for pair in gap.terms if sum(n for f, n in pair[0] if is_sum(f)) > 1)
    return gap - products + products.replaced(values)


def _with_values(part: Term, values: dict[Term, Poly]) -> Poly:
    if not is_builtin(part, "ln", "log", "sqrt") or values.keys().isdisjoint(t.subterms(part)):
        return atom(part)
    return atom(t.with_parts(part, [poly(*t.parts_of(part)).replaced(values).term()]))


def _cleared(bench: Bench, gap: Poly) -> Poly:
    """Without sums in its divisors, which are most likely positive."""
    for divisor in gap.atoms:
        lowest = min(dict(monomial).get(divisor, 0) for monomial, _ in gap.terms)
        if lowest < 0 and any(map(is_sum, totals_in([divisor]))):
            gap = (gap * atom(divisor) ** -lowest).replaced({divisor: bench.read(divisor)})
    return gap


def over(bench: Bench, gap: Poly, domain: Domain) -> Poly:
    """The gap with as many of its sums as possible running over this domain."""
    others = [part for part in gap.atoms if is_sum(part) and domain_of(part) != domain]
    found = {total: exchanged(bench, total, domain) for total in others}
    return gap.replaced({old: new for old, new in found.items() if new is not None})


def views(bench: Bench, gap: Poly, domain: Domain) -> Iterator[Poly]:
    """That, and the same with one sum exchanged with its inner one, or read backwards."""
    sums = [part for part in gap.atoms if is_sum(part)]
    yield (gap := over(bench, gap, domain))
    own = [total for total in sums if domain_of(total) == domain]
    for total in own[:3]:
        if (new := exchanged(bench, total, domain)) is not None and new != atom(total):
            yield gap.replaced({total: new})
    if (
        domain.ends
        and len(own) == 2
        and not domain.ends[1].free.isdisjoint(bench.summand(own[0]).term().free)
    ) and (mirrored := moved(bench, own[0], "reverse", plus(*domain.ends))):
        bench.learn(mirrored)
        yield gap.replaced({own[0]: bench.read(t.parts_of(mirrored.statement)[1])})
