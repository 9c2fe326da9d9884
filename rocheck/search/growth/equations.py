"""Meeting the equations among a claim's hypotheses exactly, which tuning alone never would."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, lru_cache

from flint import fmpq, fmpq_mat

from rocheck.kernel import terms as t
from rocheck.kernel.sorts import REAL
from rocheck.kernel.terms import Apply, Name, Term
from rocheck.search.functions import Arguments, Constant, Table
from rocheck.search.growth.bounds import Relation
from rocheck.search.growth.forms import degree_in, summands, written_out
from rocheck.search.numbers import NEARBY_ERROR, Ball, Real, divide, nearby, power
from rocheck.search.stops import NO_VALUE, CannotTell
from rocheck.search.world import Value

Changes = dict[Name, Value]
Evaluate = Callable[[Term, Changes], Value]
"""A term's value, where some names are given other values than the case's."""
Unknown = tuple[Name, Arguments | None]
"""A number, or one entry of a table."""

_SUMS = ("sum_over", "sum_range")
_ANCHORS = 3


@dataclass(frozen=True)
class Equation:
    """`gap` is to be 0, where its quantified names have the `given` values."""

    gap: Term
    given: Changes

    @staticmethod
    def of(comparison: Apply, given: Changes) -> Equation:
        left, right = comparison.arguments
        return Equation(Apply(t.ADD, left, Apply(t.NEGATE, right)), given)

    def left_over(self, evaluate: Evaluate, changes: Changes) -> Real:
        if isinstance(gap := evaluate(self.gap, changes | self.given), Ball):
            raise CannotTell
        return gap


def normalised(
    name: Name,
    table: Table,
    relation: Relation,
    rows: Sequence[int],
    evaluate: Evaluate,
    scale: bool,
) -> Table:
    """The table scaled, as weights are to add up to 1, or else shifted, as to a mean of 0.

    Where the relation has names, each row is treated by itself.
    """

    @cache
    def row(*values: Value) -> Table:
        given = dict(zip(relation.names, values, strict=True)) | {name: table}
        with suppress(*NO_VALUE):
            if all(evaluate(premise, given) for premise in relation.premises):
                return _balanced(name, relation.comparison, given, evaluate, scale)
        return table

    if not rows:
        return row()
    return Table(table.sort, lambda *at: row(*(at[place] for place in rows))(*at), {})


def _balanced(
    name: Name, comparison: Apply, given: Changes, evaluate: Evaluate, scale: bool
) -> Table:
    table: Table = given[name]
    sides = comparison.arguments[:: 1 if name in comparison.arguments[0].free else -1]
    own, other = (nearby(evaluate(side, given)) for side in sides)
    if own == other:
        return table
    if scale and own and other:
        factor = divide(other, own)
        if degree_in(sides[0], name) == 2:
            is_smaller = (comparison.symbol is t.AT_MOST) == (sides[0] is comparison.arguments[0])
            if isinstance(factor := power(factor, fmpq(1, 2)), Ball):
                factor = nearby(factor) * (1 - NEARBY_ERROR if is_smaller else 1 + NEARBY_ERROR)
        return _mapped(table, factor, 0)
    after = Equation.of(comparison, given | {name: _mapped(table, 1, 1)}).left_over(evaluate, {})
    before = Equation.of(comparison, given).left_over(evaluate, {})
    return _mapped(table, 1, divide(before, before - after))


def _mapped(table: Table, scale: Real, shift: Real) -> Table:
    """Equal entries stay one object, so that what is computed from them is remembered."""
    results: dict[int, Real] = {}

    def moved(entry: Real) -> Real:
        if (key := id(entry)) not in results:
            results[key] = entry * scale + shift
        return results[key]

    if isinstance(table.fill, Constant):
        entries = {at: moved(entry) for at, entry in table.entries.items()}
        return Table(table.sort, Constant(moved(table.fill.value)), entries)
    return Table(table.sort, lambda *arguments: moved(table(*arguments)), {})


def solution(
    equations: Sequence[Equation],
    unknowns: Sequence[Unknown],
    values: Mapping[Name, Value],
    evaluate: Evaluate,
) -> Changes:
    """New values, for choice for the first unknowns alone, at which all equations hold."""
    system = _System(unknowns, values, evaluate)
    for method in (system.linear, system.with_sums_held, system.on_quadric):
        with suppress(*NO_VALUE):
            changes = method(equations)
            if not any(system.gaps(equations, changes)):
                return changes
    raise CannotTell


@dataclass(frozen=True)
class _System:
    unknowns: Sequence[Unknown]
    values: Mapping[Name, Value]
    evaluate: Evaluate

    def gaps(self, equations: Sequence[Equation], changes: Changes) -> list[Real]:
        return [equation.left_over(self.evaluate, changes) for equation in equations]

    def linear(self, equations: Sequence[Equation]) -> Changes:
        """Unknowns are taken in one by one, until the system has a solution."""
        before = self.gaps(equations, {})
        slopes: list[list[Real]] = []
        for place in range(min(len(self.unknowns), len(equations) ** 2 + 1)):
            after = self.gaps(equations, self._moved({place: 1}))
            slopes.append([a - b for a, b in zip(after, before, strict=True)])
            reduced, rank = fmpq_mat([*slopes, [-gap for gap in before]]).transpose().rref()
            rows = reduced.tolist()[:rank]
            steps = {next(at for at, one in enumerate(row) if one): row[-1] for row in rows}
            if len(slopes) not in steps:
                return self._moved(steps)
        raise CannotTell

    def with_sums_held(self, equations: Sequence[Equation]) -> Changes:
        """A variance is linear in the weights, as long as the mean stays what it is."""
        names = frozenset(name for name, _ in self.unknowns)
        simpler, held = [], {}
        for equation in equations:
            gap, sums = _without_inner_sums(equation.gap, names, frozenset(self.values))
            given = {blank: self.evaluate(inner, {}) for inner, blank in sums.items()}
            simpler.append(Equation(gap, equation.given | given))
            for inner, blank in sums.items():
                held[inner] = Equation.of(Apply(t.EQUAL, inner, blank), given)
        if not held:
            raise CannotTell
        return self.linear([*simpler, *held.values()])

    def on_quadric(self, equations: Sequence[Equation]) -> Changes:
        """A line from one rational point of a quadric meets it again in a rational point."""
        here = [
            self.values[name] if at is None else self.values[name](*at)
            for name, at in self.unknowns
        ]

        def toward(anchor: Sequence[Real], share: Real) -> Changes:
            pairs = enumerate(zip(anchor, here, strict=True))
            return self._moved({place: (a - b) * (1 - share) for place, (a, b) in pairs})

        for anchor in _anchors(here):
            if not any(self.gaps(equations, toward(anchor, 0))):
                ahead, behind = (self.gaps(equations, toward(anchor, way)) for way in (1, -1))
                place = max(range(len(ahead)), key=lambda at: abs(ahead[at]))
                first, second = ahead[place], behind[place]
                return toward(anchor, divide(second - first, second + first))
        raise CannotTell

    def _moved(self, steps: Mapping[int, Real]) -> Changes:
        changes: Changes = {}
        entries: dict[Name, dict[Arguments, Real]] = {}
        for place, step in steps.items():
            name, at = self.unknowns[place]
            if at is None:
                changes[name] = self.values[name] + step
            else:
                entries.setdefault(name, {})[at] = self.values[name](*at) + step
        return changes | {name: self.values[name].changed(new) for name, new in entries.items()}


def _anchors(here: Sequence[Real]) -> Iterator[list[Real]]:
    """Plain points, on the far side of the origin from this one."""
    signs = [-1 if number > 0 else 1 for number in here]
    for place, sign in enumerate(signs[:_ANCHORS]):
        yield [sign * (at == place) for at in range(len(here))]
    yield signs
    yield [0] * len(here)


@lru_cache(maxsize=1024)
def _without_inner_sums(
    gap: Term, unknown: frozenset[Name], known: frozenset[Name]
) -> tuple[Term, dict[Term, Name]]:
    """The gap with a new name for each sum of unknowns that stands inside one of its terms."""
    blanks: dict[Term, Name] = {}

    def within(term: Term) -> Term:
        return t.with_parts(term, [*map(blanked, t.parts_of(term))])

    def blanked(term: Term) -> Term:
        is_sum = isinstance(term, Apply) and term.symbol.name in _SUMS
        if is_sum and term.free <= known and term.free & unknown:
            return blanks.setdefault(term, Name(f"sum {len(blanks)}", REAL))
        return within(term)

    parts = summands(written_out(gap))
    terms = (within(a) if sign > 0 else Apply(t.NEGATE, within(a)) for sign, a in parts)
    return Apply(t.ADD, *terms), blanks
