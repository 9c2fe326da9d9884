"""Making the values of a case exactly: on demand, within their bounds, and to meet equations."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress

from rocheck.kernel import terms as t
from rocheck.kernel.sorts import REAL, is_numeric
from rocheck.kernel.terms import Apply, Name, Term
from rocheck.search.evaluator import evaluate, listed_choices
from rocheck.search.functions import captured_names
from rocheck.search.growth.bounds import Bound, Relation, Subject
from rocheck.search.growth.equations import Equation, Unknown, solution
from rocheck.search.growth.plan import Plan
from rocheck.search.growth.profiles import Interval
from rocheck.search.limits import LISTED_VALUES
from rocheck.search.numbers import NEARBY_ERROR, Ball, Real, nearby, shortened
from rocheck.search.question import Case
from rocheck.search.stops import NO_VALUE, CannotTell
from rocheck.search.world import Value, World

_BOUND_COST = 30


class Maker(ABC):
    def __init__(self, plan: Plan, world: World) -> None:
        self.plan, self.world = plan, world
        world.real_variables = plan.question.claim.real_variables
        self.values: dict[Name, Value] = {}
        self.solved: dict[Name, Apply] = {}
        self._begun: set[object] = set()
        self._equations: list[Equation] = []

    @abstractmethod
    def _made(self, name: Name) -> Value:
        """The value of a name that no equation defines."""

    def case(self) -> Case:
        chosen = {name: self.value(name) for name in self.plan.question.names}
        return Case(self.world, chosen, solved=self.solved)

    def value(self, name: Name) -> Value:
        """CannotTell while the value is still being made, so a circular bound is passed over."""
        if name not in self.values:
            self._begin(name)
            defined = self._irrational(name)
            self.values[name] = self._made(name) if defined is None else defined
        return self.values[name]

    def open_names(self) -> list[Name]:
        """Those that could be changed to meet the equations that are still unmet, latest first."""
        self._equations = [one for stated in self.plan.equations for one in self._instances(stated)]
        unmet = [one.gap.free for one in self._equations if one.left_over(self._evaluate, {})]
        names = (name for name in reversed(self.plan.reals) if name not in self.solved)
        return [name for name in names if any(name in free for free in unmet)]

    def solve_for(self, first: Name) -> None:
        """Change one of the `open_names`: a table's largest entries, or a number and others."""
        unknowns: list[Unknown]
        if first.sort is REAL:
            names = (
                a for a in reversed(self.plan.reals) if a.sort is REAL and a not in self.solved
            )
            unknowns = [(name, None) for name in dict.fromkeys([first, *names])]
        else:
            seen = self.values[first].seen
            largest = sorted(seen, key=lambda at: -abs(nearby(seen[at])))
            unknowns = [(first, at) for at in largest]
        self.values |= solution(self._equations, unknowns, self.values, self._evaluate)

    def _instances(self, relation: Relation) -> Iterator[Equation]:
        names = relation.names
        rows: list[dict[Name, Value]] = [{}]
        for place, name in enumerate(names):
            body = t.implication(*relation.premises, relation.comparison)
            rest = t.Quantified("forall", names[place:], body)
            longer: list[dict[Name, Value]] = []
            for row in rows:
                choices = listed_choices(rest, self.world, self.values | row)
                if choices[LISTED_VALUES - len(longer) :]:  # it may be too long even for `len`
                    raise CannotTell
                self.world.spend(len(choices))
                longer += ({**row, name: one} for one in choices)
            rows = longer
        for row in rows:
            if all(self._evaluate(premise, row) for premise in relation.premises):
                yield Equation.of(relation.comparison, row)

    def _irrational(self, name: Name) -> Ball | None:
        """The value that a hypothesis `name == term` gives, if no fraction can stand for it."""
        for bound in self.plan.bounds.get(name, ()) if name.sort is REAL else ():
            if isinstance(bound.guard, Apply) and bound.guard.symbol is t.EQUAL:
                with suppress(*NO_VALUE):
                    if isinstance(exact := self._evaluate(bound.limit, {}), Ball):
                        self.solved[name] = bound.guard
                        return exact
        return None

    def _begin(self, what: object) -> None:
        if what in self._begun:
            raise CannotTell
        self._begun.add(what)

    def _evaluate(
        self, term: Term, given: Mapping[Name, Value], world: World | None = None
    ) -> Value:
        values = {a: given[a] if a in given else self.value(a) for a in captured_names(term)}
        return evaluate(term, world or self.world, values)

    def _interval(
        self,
        subject: Subject,
        arguments: Sequence[Value],
        world: World | None = None,
        *,
        fixed_only: bool = False,
    ) -> Interval:
        """`fixed_only` leaves out the bounds that depend on other entries."""
        bounds = self.plan.bounds.get(subject, [])
        if fixed_only:
            bounds = [one for one in bounds if all(is_numeric(a.sort) for a in one.limit.free)]
        lows: list[tuple[Real, bool]] = []
        highs: list[tuple[Real, bool]] = []
        for bound, exact in self._limits(bounds, arguments, world):
            spare = 0
            limit = exact if bound.side == "equal" else shortened(exact)
            if isinstance(limit, Ball):  # it is rounded inward
                limit = nearby(limit)
                spare = abs(limit) * NEARBY_ERROR
            if bound.side != "high":
                lows.append((limit + spare, bound.is_strict))
            if bound.side != "low":
                highs.append((limit - spare, not bound.is_strict))
        low, is_low_open = max(lows, default=(None, False))
        high, is_high_closed = min(highs, default=(None, True))
        return Interval(low, high, is_low_open, not is_high_closed)

    def _limits(
        self, bounds: Sequence[Bound], arguments: Sequence[Value], world: World | None
    ) -> Iterator[tuple[Bound, Real]]:
        for bound in bounds:
            self.world.spend(_BOUND_COST)
            with suppress(*NO_VALUE):
                given: dict[Name, Value] = {}
                for (start, offset), argument in zip(bound.arguments, arguments, strict=True):
                    wanted = argument - offset if offset else argument
                    if isinstance(start, Name) and start in bound.names and start not in given:
                        given[start] = wanted
                    elif self._evaluate(start, given, world) != wanted:
                        break
                else:
                    if all(self._evaluate(premise, given, world) for premise in bound.premises):
                        yield bound, self._evaluate(bound.limit, given, world)
