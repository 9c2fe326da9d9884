"""Random small cases, each repaired until it meets the hypotheses, and those that a spec gives."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from itertools import islice
from math import ceil
from random import Random

from rocheck.kernel.definedness import defined
from rocheck.kernel.terms import TRUE, Term
from rocheck.language.limits import TERM_SIZE
from rocheck.language.printing import show
from rocheck.language.scope import INDICES
from rocheck.search.climb import climb
from rocheck.search.limits import GIVEN_CASE, LARGEST_FORMULA, USUAL
from rocheck.search.question import Case, Question
from rocheck.search.repair import repairs
from rocheck.search.sampling import sample_target
from rocheck.search.starts import Candidate, Start, from_candidate, from_trial
from rocheck.search.stops import NO_VALUE, CannotTell, OutOfWork, Undefined
from rocheck.search.tally import Tally
from rocheck.search.target import Target
from rocheck.search.world import Budget, World

# How many variables to add to the fewest that a claim needs, as the budget is used up.
_GROWTH = (0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 5, 5, 6, 6, 7, 8, 9)
_TRIES_PER_START = 6
_CHEAP = 3_000
_MOST_REPAIRS = 60
_MOST_REPEATS = 60
_TOO_MUCH = "it takes too much work"

Cases = Callable[[], Case]


class SmallCases:
    def __init__(self, tally: Tally, seed: int) -> None:
        self.tally, self.question, self.seed = tally, tally.question, seed
        self.random = Random(f"search {seed}")
        self.trials = [from_trial(trial) for trial in self.question.claim.trials]
        self.recipes = [trial for trial in self.trials if not trial.fixed]
        self.fewest = max(sum(name in INDICES for name in self.question.names), 1)
        self.turns: Counter[int] = Counter()
        self.cases = self.repeats = self.evaluated = 0
        self._obstacle = ""
        """Why the latest case was not evaluated to the end."""
        self._obstacles: dict[int, str] = {}

    @cached_property
    def aims(self) -> list[Term]:
        """What to break: the conclusion, or the condition that it has a value."""
        conclusion = self.question.conclusion
        has_value = defined(conclusion)
        is_worth_it = has_value is not TRUE and has_value.size <= TERM_SIZE
        return [conclusion, has_value] if is_worth_it else [conclusion]

    def given(self, candidates: Iterable[Candidate] = (), work: int = GIVEN_CASE) -> None:
        """Each of these is tried at least once, however little effort is asked for."""
        for place, start in enumerate(self.trials):
            evaluated = self.evaluated
            self._insist(start, Budget(work))
            if self.evaluated == evaluated and self._obstacle == _TOO_MUCH:
                self._insist(replace(start, precision="fine"), Budget(work))
            if self.evaluated == evaluated:
                self._obstacles[place] = self._obstacle
        outside = Budget(work)
        for candidate in candidates:
            if (suggested := from_candidate(candidate)) and outside.left > 0:
                self._insist(suggested, outside)

    def remarks(self) -> Iterator[str]:
        for place, obstacle in self._obstacles.items():
            position = self.question.claim.trials[place].position
            yield f"the `try` at {position} could not be evaluated: {obstacle}"

    def explore(self, effort: int) -> None:
        spent = climbed = 0
        most = _GROWTH[-1]
        # One costly world may overdraw a small budget, but cannot use up a large one.
        allowed = max(effort // 6, min(effort, 60_000))
        while spent < effort and self.repeats < _MOST_REPEATS * max(effort // USUAL, 1):
            growth = min(_GROWTH[len(_GROWTH) * spent // effort], most)
            if not self.tally.met and self.cases > 8 and self.random.random() < 0.3:
                growth = self.random.randint(0, min(growth + 2, most))
            is_climb = effort > USUAL and 3 * climbed < spent
            use_trial = bool(self.trials) and self.random.random() < 0.8
            start = self.random.choice(self.trials) if use_trial else Start()
            budget, held = Budget(allowed), len(self.tally.held)
            try:
                if is_climb:
                    self._climb(self._cases(start, budget, growth % 3, blend=use_trial))
                else:
                    self._visit(self._cases(start, budget, growth, blend=use_trial), budget, 3)
            except OutOfWork:
                if len(self.tally.held) == held and not (start.fixed or is_climb):
                    most = max(growth - 1, 0)
            cost = min(allowed - budget.left, allowed) + 50
            spent, climbed = spent + cost, climbed + cost * is_climb

    def _insist(self, start: Start, budget: Budget) -> None:
        began = budget.left
        try:
            for turn in range(_TRIES_PER_START):
                self._visit(self._cases(start, budget, turn // 2, blend=turn != 1), budget, 1)
                if began - budget.left > USUAL // 16:
                    break
        except OutOfWork:
            self._obstacle = _TOO_MUCH

    def _cases(self, start: Start, budget: Budget, growth: int, *, blend: bool) -> Cases:
        """A source of cases in one new world, which share what has been computed in it."""
        random, real = self.random, self.question.claim.real_variables
        room = (LARGEST_FORMULA // 2 + 1 if real else LARGEST_FORMULA) - self.fewest
        n = self.fewest + ceil(growth * room / _GROWTH[-1])

        def drawn() -> Target:
            self.turns[n] += 1
            budget.spend(120 * n)
            return sample_target(n, self.turns[n] - 1, self.seed, real)

        def size(name: str) -> int:
            return random.randint(1, 2 + (growth + 1) // 2)

        def case() -> Case:
            budget.spend(60)
            self.cases += 1
            return start.case(self.question, world, random)

        for recipe in random.sample(self.recipes, len(self.recipes)) if blend else ():
            start = start.completed_by(recipe)
        world = World(budget, lambda: start.target(drawn, random, real), start.sizes, size)
        world.real_variables, world.precision = real, start.precision
        world.luck = random
        return case

    def _visit(self, cases: Cases, budget: Budget, rounds: int) -> None:
        began, met = budget.left, len(self.tally.met)
        for turn in range(4 * rounds):
            # Guards on the tree alone are cheap, and other variables may meet them.
            if turn >= rounds and (len(self.tally.met) > met or began - budget.left > _CHEAP):
                return
            try:
                case = self._attempt(cases(), _MOST_REPAIRS)
                if case and self.random.random() < 0.25:
                    aim = self.random.choice(self.aims)
                    if worse := self._repaired(case, aim, False, len(self.question.guards)):
                        self._attempt(worse, 3)
            except CannotTell as stop:
                self._obstacle = stop.cause

    def _climb(self, cases: Cases) -> None:
        with suppress(*NO_VALUE):
            first = cases()
            for case in climb(self.question, self._attempt(first, 6) or first, self.random):
                self._attempt(case, 0)

    def _attempt(self, case: Case, patience: int) -> Case | None:
        """Bring a case within the guards by so many repairs, and return it if the claim holds."""
        question, guards = self.question, self.question.guards
        try:
            stuck: Counter[int] = Counter()
            while (unmet := case.first_unmet(guards)) is not None:
                if guards[unmet].hypothesis is None:
                    self.tally.meets(_fingerprint(question, case))
                if not stuck and self.trials:
                    self._obstacle = f"it does not meet {show(guards[unmet].term)}"
                stuck[unmet] += 1
                if stuck.total() > patience or stuck[unmet] > patience // 2:
                    return None
                if not (better := self._repaired(case, guards[unmet].term, True, unmet)):
                    return None
                case = better
            self.tally.meets(mark := _fingerprint(question, case))
            holds = case.holds(question.conclusion)
        except Undefined:
            holds = False
        self.evaluated += 1
        if not holds:
            self.tally.fails(case)
            return None
        self.repeats = self.repeats + 1 if mark in self.tally.held else 0
        self.tally.holds(mark, case)
        return case

    def _repaired(self, case: Case, term: Term, wanted: bool, after: int) -> Case | None:
        """A mended case, for choice one that still meets the guards before `after`."""
        formula, fallback = self.random.random() < 0.25, None
        # Breaking an earlier guard pays only where numbers can then be turned to mend it.
        is_numerical = any(not name.sort.finite for name in term.free)
        for other in islice(repairs(case, term, wanted, self.random, formula=formula), 6):
            fallback = fallback or (other if is_numerical else None)
            with suppress(*NO_VALUE):
                if other.first_unmet(self.question.guards[:after]) is None:
                    return other
        return fallback


def _fingerprint(question: Question, case: Case) -> object:
    """Tells cases apart, so that none counts twice. Tables count by what they were asked."""
    values = [case.values[name] for name in question.names]
    target = case.world.target if case.world.has_target else None
    try:
        shown = str([getattr(value, "seen", value) for value in values])
    except ValueError:
        shown = "an integer too long to print"
    return shown, *case.world.sizes.values(), target and target.fingerprint
