"""The triangle inequality in each term: part by part, and through a distance that is at hand."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice

from rocheck.kernel import terms as t
from rocheck.kernel.terms import ZERO, Apply, Term
from rocheck.proof.sums.lifting import Lifting
from rocheck.proof.tactics.hunches import Hunch
from rocheck.proof.tactics.ring import Poly, atom, mentions, poly, single

_DISTANCES = 4
_BOUNDS = 12


def triangles(lifting: Lifting) -> list[Hunch]:
    found = dict.fromkeys(filter(None, _slacks(lifting)))
    return [lifting.bench.unsigned(lifting.domain, slack) for slack in islice(found, _BOUNDS)]


def _slacks(lifting: Lifting) -> Iterator[Poly]:
    sizes = [
        (single(monomial) / atom(factor), factor)
        for monomial in lifting.monomials
        for factor, n in monomial
        if n == 1 and _is_size(factor)
    ][:_DISTANCES]
    varies = mentions(lifting.index)
    for weight, size in sizes:
        inner = poly(t.parts_of(size)[0])
        yield from (weight * (atom(size) + side) for side in (inner, -inner))
        parts = inner.by(varies)
        bounds = [_part_by_part(lifting, inner)]
        for other in (other for _, other in sizes if other is not size):
            known = poly(t.parts_of(other)[0])
            for monomial, factor in known.by(varies).items():
                if monomial in parts:
                    scale = parts[monomial] / factor
                    rest = _part_by_part(lifting, inner - scale * known)
                    bounds.append(_size(scale) * atom(other) + rest)
        yield from filter(lifting.fits, (weight * (bound - atom(size)) for bound in bounds))


def _part_by_part(lifting: Lifting, inner: Poly) -> Poly:
    bound = Poly()
    for monomial, factor in inner.by(mentions(lifting.index)).items():
        part = single(monomial)
        sign = Apply(t.AT_MOST, ZERO, part.term())
        is_unsigned = not monomial or lifting.bench.everywhere(lifting.domain, sign)
        bound += _size(factor) * (part if is_unsigned else _size(part))
    return bound


def _size(number: Poly) -> Poly:
    if number.value is not None:
        return number if number.value >= 0 else -number
    return atom(Apply(t.ABS, number.term()))


def _is_size(term: Term) -> bool:
    return isinstance(term, Apply) and term.symbol is t.ABS
