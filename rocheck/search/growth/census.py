"""All small cases of a claim about Boolean functions, whose hypotheses few functions may meet.

The names get their values one after another, and a hypothesis is tested as soon as it can be.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import chain

from flint import fmpq

from rocheck.kernel.sorts import BOOL, INT, REAL, Basic
from rocheck.kernel.terms import Name, Term
from rocheck.search.carriers import members
from rocheck.search.evaluator import evaluate
from rocheck.search.growth.classes import first_functions, further_functions, relatives
from rocheck.search.growth.plan import Plan
from rocheck.search.limits import SMALL_INPUTS
from rocheck.search.question import Case, Question
from rocheck.search.replay import refutes
from rocheck.search.stops import NO_VALUE, OutOfWork
from rocheck.search.symmetry import SUBSET
from rocheck.search.tally import Tally
from rocheck.search.truth_tables import truth_table, widened
from rocheck.search.vocabulary.cube import SIZE
from rocheck.search.world import Budget, Value, World, no_formula

_FUNCTION = Basic("BooleanFunction")
_SORTS = (_FUNCTION, Basic(SIZE), SUBSET, BOOL, INT, REAL)
_REALS = (fmpq(1, 2), fmpq(1, 10), fmpq(9, 10), 1, 0, 2, fmpq(-1, 2))
_VALUE_COST = 15


def take_census(tally: Tally, plan: Plan, effort: int) -> int:
    """Raises `Refuted` on a counterexample, and else returns the work that it took."""
    question, spent = plan.question, 0
    sorts = [name.sort for name in question.names]
    # With no hypothesis on them, random functions do as well.
    is_choosy = any(a.sort == _FUNCTION for guard in question.guards for a in guard.term.free)
    if not is_choosy or any(sort not in _SORTS for sort in sorts):
        return 0
    for n in range(2, SMALL_INPUTS + 1):
        allowed = (effort - spent) // (SMALL_INPUTS + 1 - n)
        world = World(budget := Budget(allowed), no_formula, {SIZE: n})
        with suppress(OutOfWork):
            census = _Census(question, world, n)
            for case in chain(census.related_cases(), census.cases({})):
                with suppress(*NO_VALUE):
                    if refutes(question, case):
                        tally.fails(case)
                        return spent + allowed
        spent += allowed - max(budget.left, 0)
    return spent


@dataclass
class _Census:
    question: Question
    world: World
    n: int
    _options: dict[Name, list[Value]] = field(default_factory=dict)
    """Of a name that has run through its values once: those that meet its own hypotheses."""

    def __post_init__(self) -> None:
        self.names = sorted(self.question.names, key=lambda name: _SORTS.index(name.sort))
        self.guards = [guard.term for guard in self.question.guards]

    def cases(self, values: dict[Name, Value]) -> Iterator[Case]:
        if len(values) == len(self.names):
            yield Case(self.world, values)
            return
        name = self.names[len(values)]
        known = {*values, name}
        shared = [g for g in self.guards if name in g.free and {name} < g.free <= known]
        for value in self._suitable(name):
            if self._meets(shared, chosen := {**values, name: value}):
                yield from self.cases(chosen)

    def related_cases(self) -> Iterator[Case]:
        """Those in which a second function is the first one, changed a little."""
        if [name.sort for name in self.names[:2]] != [_FUNCTION] * 2:
            return
        first, second = self.names[:2]
        guards = [g for g in self.guards if second in g.free and g.free <= {first, second}]
        for function in self._suitable(first):
            for bits in relatives(widened(function.bits, function.arity, self.n), self.n):
                if self._meets(
                    guards, values := {first: function, second: truth_table(self.n, bits)}
                ):
                    yield from self.cases(values)

    def _suitable(self, name: Name) -> Iterator[Value]:
        if name in self._options:
            yield from self._options[name]
            return
        own, kept = [guard for guard in self.guards if guard.free == {name}], []
        for value in self._values(name):
            if self._meets(own, {name: value}):
                kept.append(value)
                yield value
        self._options[name] = kept

    def _meets(self, guards: Sequence[Term], values: dict[Name, Value]) -> bool:
        self.world.spend(_VALUE_COST)
        with suppress(*NO_VALUE):
            return all(evaluate(guard, self.world, values) for guard in guards)
        return False

    def _values(self, name: Name) -> Iterator[Value]:
        if name.sort == _FUNCTION:
            tables = first_functions if name is self.names[0] else further_functions
            return (truth_table(self.n, bits) for bits in tables(self.n))
        if name.sort is INT:
            return iter(range(self.n + 1))
        return iter(_REALS if name.sort is REAL else members(self.world, name.sort))
