"""A few small cases that meet a claim's hypotheses. A guess that fails on one is not attempted.

Most of what a tactic guesses is false, and evaluating it costs far less than asking the solver.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from random import Random

from rocheck.kernel import terms as t
from rocheck.kernel.sorts import INT, REAL, is_numeric
from rocheck.kernel.terms import Name, Term
from rocheck.language.claims import Claim
from rocheck.search.carriers import draw
from rocheck.search.evaluator import evaluate
from rocheck.search.limits import QUICK
from rocheck.search.numbers import rational
from rocheck.search.question import Case, pose
from rocheck.search.small_cases import SmallCases
from rocheck.search.stops import NO_VALUE, OutOfWork
from rocheck.search.tally import Tally
from rocheck.search.world import Value, World

_CASES, _VARIANTS = 8, 4
_SEARCH = QUICK // 2
_WORK = 4_000
"""For one statement in one case, in the search's units."""
_UNITS_PER_EFFORT = 6
_LARGEST_INDEX = 4
_DRAWS = 8


@dataclass
class _Collector(Tally):
    cases: dict[object, Case] = field(default_factory=dict)

    def holds(self, mark: object, case: Case) -> None:
        self.cases[mark] = case

    def fails(self, case: Case, *, surely: bool = True) -> None:
        """A hypothesis has no value there, which is for the judge to find."""


@dataclass
class _Example:
    world: World
    values: dict[Name, Value]
    random: Random
    spend: Callable[[int], None]
    truths: dict[Term, bool | None] = field(default_factory=dict)

    def truth(self, statement: Term) -> bool | None:
        """Names that the claim's hypotheses leave open get random values, once and for all."""
        if statement.size > _WORK:
            return None  # even compiling it would cost more than the solver's try
        if statement not in self.truths:
            self.world.budget.left = _WORK
            try:
                for name in t.free_names(statement):
                    if name not in self.values:
                        self.values[name] = self._drawn(name)
                self.truths[statement] = bool(evaluate(statement, self.world, self.values))
            except (*NO_VALUE, OutOfWork):
                self.truths[statement] = None
            self.spend((_WORK - max(self.world.budget.left, 0)) // _UNITS_PER_EFFORT)
        return self.truths[statement]

    def meets(self, condition: Term) -> bool:
        """A new index is drawn again until it lies in its range."""
        new = [name for name in condition.free if name not in self.values]
        for _ in range(_DRAWS if new else 0):
            if self.truth(condition):
                break
            self.truths.pop(condition, None)
            self.values = {name: v for name, v in self.values.items() if name not in new}
        return bool(self.truth(condition))

    def _drawn(self, name: Name) -> Value:
        if name.sort is INT:
            return self.random.randint(0, _LARGEST_INDEX)
        if name.sort is REAL:
            return rational(Fraction(self.random.randint(1, 9), self.random.choice((3, 10, 30))))
        return draw(self.world, name.sort, self.random)


@dataclass
class Examples:
    claim: Claim
    spend: Callable[[int], None]
    """It is told the effort that each evaluation took."""
    granted: set[Term] = field(default_factory=set)
    """Hypotheses that are true if the claim is, such as that of an induction."""

    def refute(self, goal: Term, hypotheses: Iterable[Term]) -> bool:
        supposed = [term for term in hypotheses if term not in self.granted]
        ranges = [term for term in supposed if all(name.sort is INT for name in term.free)]
        return any(
            all(map(example.meets, ranges))
            and example.truth(goal) is False
            and all(map(example.truth, supposed))
            for example in self._examples
        )

    @cached_property
    def _examples(self) -> list[_Example]:
        collector = _Collector(pose(self.claim, hypotheses_only=True))
        SmallCases(collector, 0).explore(_SEARCH)
        # Cases grow as a search goes on, and the smallest ones refute little.
        cases = list(collector.cases.values())[::-1]
        cases = cases[:: max(len(cases) // (2 * _CASES), 1)][:_CASES]
        random = Random(0)
        examples = [_Example(case.world, dict(case.values), random, self.spend) for case in cases]
        for case in cases * (_VARIANTS - 1):
            # The search favours extreme numbers, at which most guesses hold or cannot be computed.
            kept = {
                n: v
                for n, v in case.values.items()
                if not is_numeric(n.sort) or random.random() < 0.3
            }
            examples.append(_Example(case.world, kept, random, self.spend))
        return examples
