"""How far a condition is from coming out the other way, as a number that tuning can push down."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice

from flint import arb

from rocheck.kernel import terms as t
from rocheck.kernel.sorts import INT, is_numeric
from rocheck.kernel.substitution import unfold
from rocheck.kernel.terms import Apply, Name, Quantified, Term
from rocheck.search.evaluator import choices, evaluate, inside
from rocheck.search.growth.forms import gap_terms, is_short_definition, summands
from rocheck.search.numbers import Ball, Real
from rocheck.search.stops import CannotTell
from rocheck.search.world import Value, World

Score = tuple[int, arb]
"""The guards that are still to be met and by how much, or 0 and the conclusion's margin."""

FLAT = arb.pos_inf()
"""The margin of a condition that holds with equality, or has no numbers. It shows no direction."""
SCALES = ("none", "largest", "smallest", "side")
"""What a gap is divided by: nothing, the largest or smallest term of all, or the smaller side."""

_ONE_SHORT = arb(2) ** -100
"""The margin of equal integers, which are one step from failing."""
_MOST_CHOICES = 100
_DIRECTIONS = {t.LESS: -1, t.AT_MOST: -1, t.GREATER: 1, t.AT_LEAST: 1, t.EQUAL: 0, t.UNEQUAL: 0}
_unfold = lru_cache(maxsize=2048)(unfold)


@dataclass(frozen=True)
class Margins:
    """A margin is positive where the condition is as wanted. It only guides the search."""

    world: World
    scale: str

    def of(self, term: Term, wanted: bool, values: Mapping[Name, Value]) -> arb:
        if not _compares_numbers(term):
            return self._plainly(term, wanted, values)
        match term:
            case Apply(t.NOT, (inner,)):
                return self.of(inner, not wanted, values)
            case Apply(t.AND | t.OR, parts) if parts:
                needs_all = wanted == (term.symbol is t.AND)
                return self._joined(needs_all, (self.of(one, wanted, values) for one in parts))
            case Apply(t.IMPLIES, (premise, conclusion)):
                if evaluate(premise, self.world, values):
                    return self.of(conclusion, wanted, values)
                return FLAT if wanted else -FLAT
            case Apply(t.IF, (condition, then, otherwise)):
                branch = then if evaluate(condition, self.world, values) else otherwise
                return self.of(branch, wanted, values)
            case Apply(symbol, (left, _)) if symbol in _DIRECTIONS and is_numeric(left.sort):
                return self._comparison(term, wanted, values)
            case Apply() if is_short_definition(term):
                return self.of(_unfold(term), wanted, values)
            case Quantified(kind, (name, *_)):
                tried = [*islice(choices(term, self.world, values), _MOST_CHOICES + 1)]
                if 0 < len(tried) <= _MOST_CHOICES:
                    margins = (self.of(inside(term), wanted, {**values, name: a}) for a in tried)
                    return self._joined(wanted == (kind == "forall"), margins)
        return self._plainly(term, wanted, values)

    def _plainly(self, term: Term, wanted: bool, values: Mapping[Name, Value]) -> arb:
        return FLAT if evaluate(term, self.world, values) == wanted else -FLAT

    def _joined(self, needs_all: bool, margins: Iterable[arb]) -> arb:
        """It stops where evaluation would, since a later part may then have no value."""
        found = []
        for margin in margins:
            found.append(margin)
            if margin < 0 if needs_all else margin == FLAT:
                break
        return min(found) if needs_all else max(found)

    def _comparison(self, term: Apply, wanted: bool, values: Mapping[Name, Value]) -> arb:
        numbers = [sign * evaluate(part, self.world, values) for sign, part in gap_terms(term)]
        self.world.spend(10 * len(numbers))
        gap, direction = _ball(sum(numbers)), _DIRECTIONS[term.symbol]
        if gap.contains(0):
            with suppress(CannotTell):
                margin = self._plainly(term, wanted, values)
                is_count = direction and all(side.sort is INT for side in term.arguments)
                return _ONE_SHORT if is_count and margin > 0 else margin
            if _is_narrow(gap, numbers):
                return FLAT
            if gap.mid() == 0:
                raise CannotTell
        if not direction:
            gap, direction = abs(gap), 1 if term.symbol is t.UNEQUAL else -1
        if self.scale == "side":
            cut = len(summands(term.arguments[0]))
            numbers = [sum(numbers[:cut]), sum(numbers[cut:])]
        sizes = [size for number in numbers if (size := abs(_ball(number)).mid()) > 0]
        margin = gap.mid() * (direction if wanted else -direction)
        if self.scale == "none":
            return margin
        if len(sizes) < 2:
            # A side that happens to vanish is infinitely far from the other, by their ratio.
            has_ratio = all(side is not t.ZERO for side in term.arguments)
            return FLAT if has_ratio and margin > 0 else margin
        return (margin / (max(sizes) if self.scale == "largest" else min(sizes))).mid()


@lru_cache(maxsize=4096)
def _compares_numbers(term: Term) -> bool:
    bodies = (symbol.body for symbol in t.symbols_of(term) if symbol.body)
    return any(
        isinstance(part, Apply)
        and part.symbol in _DIRECTIONS
        and is_numeric(part.arguments[0].sort)
        for part in t.subterms(term, *bodies)
    )


def _ball(number: Real) -> arb:
    return number.interval if isinstance(number, Ball) else arb(number)


def _is_narrow(gap: arb, numbers: list[Real]) -> bool:
    """Whether its width comes from rounding alone, and not from the blocks of a long sum."""
    return bool(gap.rad() * 2**64 <= max(abs(_ball(number)).mid() for number in numbers))
