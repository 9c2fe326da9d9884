"""Meeting the equations among a claim's hypotheses exactly, which tuning alone never would."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence

from flint import fmpq_mat

from rocheck.kernel.terms import Apply, Name, Term
from rocheck.search.functions import Arguments, Table
from rocheck.search.numbers import Ball, Real, divide
from rocheck.search.stops import CannotTell
from rocheck.search.world import Value

Changes = dict[Name, Value]
Evaluate = Callable[[Term, Changes], Value]
"""A term's value, where some names are given other values than the case's."""
Unknown = tuple[Name, Arguments | None]
"""A number, or one entry of a table."""


def gap(equation: Apply, evaluate: Evaluate, changes: Changes) -> Real:
    left, right = (evaluate(side, changes) for side in equation.arguments)
    if isinstance(difference := left - right, Ball):
        raise CannotTell
    return difference


def normalised(name: Name, table: Table, equation: Apply, evaluate: Evaluate, scale: bool) -> Table:
    """The table scaled, as weights are to add up to 1, or else shifted, as to a mean of 0."""
    if not (before := gap(equation, evaluate, {})):
        return table
    own, other = (evaluate(side, {}) for side in equation.arguments)
    if name not in equation.arguments[0].free:
        own, other = other, own
    if scale and own and other:
        return _mapped(table, divide(other, own), 0)
    after = gap(equation, evaluate, {name: _mapped(table, 1, 1)})
    return _mapped(table, 1, divide(before, before - after))


def solution(
    equations: Sequence[Apply],
    unknowns: Sequence[Unknown],
    values: Mapping[Name, Value],
    evaluate: Evaluate,
) -> Changes:
    """New values for as many unknowns as equations. They are right if the equations are linear."""

    def moved(steps: Sequence[Real]) -> Changes:
        changes: Changes = {}
        for (name, at), step in zip(unknowns, steps, strict=True):
            old = {**values, **changes}[name]
            changes[name] = old + step if at is None else old.changed({at: old(*at) + step})
        return changes

    def gaps(changes: Changes) -> list[Real]:
        return [gap(equation, evaluate, changes) for equation in equations]

    before, places = gaps({}), range(len(unknowns))
    after = (gaps(moved([int(other == place) for other in places])) for place in places)
    slopes = fmpq_mat([[a - b for a, b in zip(row, before, strict=True)] for row in after])
    if len(unknowns) != len(equations) or not slopes.det():
        raise CannotTell
    return moved(slopes.transpose().solve(fmpq_mat([[-one] for one in before])).entries())


def _mapped(table: Table, scale: Real, shift: Real) -> Table:
    """Equal entries stay one object, so that what is computed from them is remembered."""
    results: dict[int, Real] = {}

    def fill(*arguments: Value) -> Real:
        if (key := id(entry := table(*arguments))) not in results:
            results[key] = entry * scale + shift
        return results[key]

    return Table(table.sort, fill, {})
