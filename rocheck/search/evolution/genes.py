"""From genes to values: within the bounds that hypotheses give, and moved onto their equations."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from math import prod
from random import Random

import numpy as np

from rocheck.kernel import terms as t
from rocheck.kernel.sorts import INT, Arrow, Sort, is_numeric
from rocheck.kernel.terms import Name
from rocheck.search.evolution.arrays import Array, Space, along, trimmed, value_code
from rocheck.search.evolution.patterns import by_classes, through_knots
from rocheck.search.growth.bounds import Bound, Relation
from rocheck.search.growth.forms import degree_in
from rocheck.search.growth.plan import Plan, entry_sort

END = 9.0
"""A gene beyond this stands for the end of its range."""
OWN_GENES = 9
"""Each entry has its own gene, in a table whose arguments take no more values than this."""
_STEEP_FROM = 6.0
_SECANT_STEPS = 9


@dataclass(frozen=True)
class Style:
    """How the genes of one population are read."""

    is_coarse: bool
    """Whether values are small whole numbers and halves, which often meet equations by luck."""
    stretch: float
    """A small gene g stands for the size exp(stretch*g). Large ones reach much further."""
    counts_are_largest: bool
    """Whether each whole number is as large as the sequences are long."""
    shifts_one_entry: bool
    """Whether a table meets an equation by one entry, which leaves the others at their bounds."""
    pattern: str
    """Of large tables: "smooth" for sequences through knots, or one of `by_classes`."""
    knot_spacing: float
    events: tuple[Name, ...]
    """Each is true at the members whose number has a 1 at its own binary place."""
    most_copies: int
    """Of one member of the crowded sort."""


def arguments_of(name: Name) -> tuple[Sort, ...]:
    return name.sort.parameters if isinstance(name.sort, Arrow) else ()


class Genome:
    def __init__(self, plan: Plan, space: Space, style: Style, random: Random) -> None:
        self.plan, self.space, self.style = plan, space, style
        # Whole numbers come first, since they say how far the bounds on a sequence reach.
        self.names = sorted(plan.question.names, key=lambda name: name.sort is not INT)
        self.places = {a: [*map(space.members, arguments_of(a))] for a in self.names}
        self._spreads = {name: self._spread(name) for name in self.names}
        self._shapes = {
            name: (len(spread.T),) if spread is not None else tuple(map(len, self.places[name]))
            for name, spread in self._spreads.items()
        }
        self.counts = [prod(shape) for shape in self._shapes.values()]
        """The number of genes of each name, and last that of the crowded sort's members."""
        self.counts += [len(space.members(space.crowded))] if space.crowded else []
        self._moves = [(one, self._movable(one, random)) for one in plan.equations]
        if style.is_coarse:  # a second move would spoil the first, so luck must do
            first = {moved: one for one, moved in reversed(self._moves)}
            self._moves = [(one, moved) for one, moved in self._moves if first[moved] is one]

    def values(self, genes: Array) -> dict[Name, Array]:
        """`genes` has a column for each case."""
        values: dict[Name, Array] = {}
        if self.space.crowded:
            shares = np.clip(genes[-self.counts[-1] :] / END + 1 / 2, 0, 1)
            self.space.copies = np.round(self.style.most_copies**shares)
        start = 0
        for name, count in zip(self.names, self.counts, strict=False):
            own, start = genes[start : start + count], start + count
            if (spread := self._spreads[name]) is not None:
                own = np.einsum("pk,kc->pc", spread, own)
            own = own.reshape(*map(len, self.places[name]), -1)
            values[name] = self._read(name, own, values)
            is_recurrence = any(name in bound.limit.free for bound in self._bounds(name, values))
            for _ in range(len(own) if is_recurrence else 0):  # each round settles one more entry
                values[name] = self._read(name, own, values)
            for equation, moved in self._moves:
                free = equation.comparison.free
                if moved and name in free and free <= {*values, *equation.names}:
                    values[moved] = self._moved(moved, equation, values)
        return values

    def _spread(self, name: Name) -> Array:
        """The matrix from a large table's genes to its entries. None if each entry has a gene."""
        axes, style = self.places[name], self.style
        if not axes or max(map(len, axes)) <= OWN_GENES:
            return None
        if arguments_of(name) == (INT,) and style.pattern == "smooth":
            return through_knots(axes[0], style.knot_spacing)
        return by_classes(axes, style.pattern)

    def _bounds(self, name: Name, values: dict[Name, Array]) -> list[Bound]:
        """Those that speak only of values which are already there."""
        return [
            bound
            for bound in self.plan.bounds.get(name, ())
            if all(a in values or a in bound.names for a in bound.free)
        ]

    def _read(self, name: Name, genes: Array, values: dict[Name, Array]) -> Array:
        sort, style, space = entry_sort(name), self.style, self.space
        space.paid(genes, 8)
        if name in style.events:
            return (np.arange(len(genes)) >> style.events.index(name) & 1)[:, None] + 0 * genes
        if not is_numeric(sort):
            count = len(space.members(sort))
            return np.floor(np.clip((genes / END + 1) / 2 * count, 0, count - 1))
        low, high = self._interval(name, values)
        if sort is INT:
            low = np.where(np.isfinite(low), np.ceil(low), np.minimum(-space.length, high))
            high = np.minimum(np.floor(high), np.maximum(space.length - 2, low))
            if style.counts_are_largest and name.sort is INT:
                return high + 0 * genes
            return np.round(low + (high - low) * np.clip((genes / END + 1) / 2, 0, 1))
        if style.is_coarse:
            free = np.round(genes / 3)
            size = np.floor(np.abs(genes) / 6) + (genes > -END / 2)
            share = np.clip(np.round(genes / 6) + 1, 0, 2) / 2
        else:
            squares = (genes / _STEEP_FROM) ** 2
            grown = np.exp(style.stretch * genes * (1 + squares * squares))
            free, size = np.sinh(style.stretch * genes / 2), np.where(genes < -END, 0, grown)
            share = np.where(genes > END, 1, size / (1 + size))
        has_low, has_high = np.isfinite(low), np.isfinite(high)
        above = np.where(has_high, low + (high - low) * share, low + size)
        return np.where(has_low, above, np.where(has_high, high - size, free))

    def _interval(self, name: Name, values: dict[Name, Array]) -> tuple[Array, Array]:
        space, places = self.space, self.places[name]
        depth = len(places)
        grid = [along(members, depth - 1 - place) for place, members in enumerate(places)]
        low: Array = -np.inf
        high: Array = np.inf
        for bound in self._bounds(name, values):
            given, applies = dict(values), True
            for (start, offset), index in zip(bound.arguments, grid, strict=True):
                if isinstance(start, Name) and start in bound.names:
                    given[start] = index - offset
                else:
                    applies = applies & (value_code(start, depth)(space, given) + offset == index)
            for premise in bound.premises:
                applies = applies & (value_code(premise, depth)(space, given) != 0)
            limit = value_code(bound.limit, depth)(space, given)
            limit, applies = trimmed(limit, depth), trimmed(applies, depth)
            spare = 0.5 * bound.is_strict if entry_sort(name) is INT else 0
            if bound.side != "high":
                low = np.maximum(low, np.where(applies, limit + spare, -np.inf))
            if bound.side != "low":
                high = np.minimum(high, np.where(applies, limit - spare, np.inf))
            space.paid(low, 3)
        return low, high

    def _movable(self, equation: Relation, random: Random) -> Name | None:
        """The table or the number that is moved to meet an equation."""
        names = [name for name in self.plan.reals if name in equation.comparison.free]
        tables = [name for name in names if arguments_of(name)]
        if tables:
            return None if equation.row_places(tables[-1]) is None else tables[-1]
        return random.choice(names) if names and not equation.names else None

    def _moved(self, name: Name, equation: Relation, values: dict[Name, Array]) -> Array:
        space, depth, old = self.space, len(self.places[name]), values[name]
        given = dict(values)
        for index, place in zip(equation.names, equation.row_places(name) or (), strict=False):
            given[index] = along(self.places[name][place], depth - 1 - place)
        terms: Sequence[t.Term] = equation.comparison.arguments
        terms = terms if name in terms[0].free else terms[::-1]

        def sides(value: Array) -> list[Array]:
            tried = given | {name: value}
            return [trimmed(value_code(side, depth)(space, tried), depth) for side in terms]

        own, other = sides(old)
        if depth and np.all(other) and name not in terms[1].free:
            factor = (other / own) ** (1 / max(degree_in(terms[0], name), 1))
            return np.where(np.isfinite(factor), old * factor, old)
        way = np.ones((*old.shape[:-1], 1))
        if self.style.shifts_one_entry and not equation.names:
            way.flat[1:] = 0
        shift, gap, step = 0.0, own - other, 1.0
        for _ in range(1 if degree_in(equation.comparison, name) == 1 else _SECANT_STEPS):
            after = np.subtract(*sides(old + way * (shift + step)))
            shift, gap, step = shift + step, after, step * after / (gap - after)
            step = np.where(np.isfinite(step), step, -shift * (np.abs(gap) > 1e-9))
        return old + way * (shift + step)
