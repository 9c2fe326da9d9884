"""One run of the search: it tunes a case toward failing, and may make it ever larger."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from math import inf, isqrt, log
from random import Random

from flint import arb

from rocheck.kernel.terms import TRUE, conjuncts
from rocheck.search.growth.building import CHEAP_TABLE, build
from rocheck.search.growth.forecast import is_about_to_fail, work_to_failure
from rocheck.search.growth.margins import FLAT, SCALES, Margins, Score
from rocheck.search.growth.plan import Plan
from rocheck.search.growth.settings import FAMILY, Key, Settings
from rocheck.search.limits import GIVEN_CASE, TABLE_INPUTS
from rocheck.search.question import Case, Guard, Question
from rocheck.search.replay import refutes
from rocheck.search.stops import NO_VALUE, CannotTell, OutOfWork, Undefined
from rocheck.search.tally import Tally
from rocheck.search.world import Budget

_NO_SCORE: Score = (10**6, FLAT)
_CASE_COST = 200
_GROWING_REACHES = (2.2, 3.0, 3.0, 4.0)
FIRST_RUN = 120_000
_FIRST_SIZES = (2, 3, 4, 5, 7, 8, 14, 24)
_SHARES = 4
_STARTS = 8
_STEEPEST_COST, _LAST_STEP = 4, 16
"""A larger case is expected to cost up to so many times as much, and may in the end."""
FAMILIES = 12
"""A choice with so many options picks a family. Of other choices, a sweep tries only a few."""
_FEW_OPTIONS = 4
_FORESIGHT = 1_000
_BISECTIONS = 5
_LEAST_STALLED = 32
_FINEST_STEP = 1e-9
_MOST_CONFIRMATIONS = 6
_SIMPLIFYING = 250_000


@dataclass
class Shared:
    """What the runs on one claim have in common."""

    tally: Tally
    random: Random
    work_to_refine: int
    can_grow: bool = False
    has_settings: bool = False
    has_scored: bool = False
    ran_out: bool = False
    """Whether a case of the latest run needed more work than it was allowed."""
    confirmations: int = 0


@dataclass(frozen=True)
class _Trial:
    settings: Settings
    score: Score
    cost: int
    case: Case | None = None
    """None where no case could be built and scored."""

    @property
    def seems_false(self) -> bool:
        return self.score[0] == 0 and bool(self.score[1] < 0)


class Run:
    """From one random start."""

    def __init__(
        self, shared: Shared, plan: Plan, work: int, pinned: Mapping[Key, float] = {}
    ) -> None:
        self.shared, self.question, self.random = shared, shared.tally.question, shared.random
        self.plan, self.is_turned = plan, plan.question is not self.question
        """A contrapositive's plan only steers. Cases are still judged by the claim itself."""
        self.work, self.spent, self.pinned = work, 0, pinned
        self.scale = SCALES[0] if pinned else self.random.choice(SCALES)
        self.path: list[_Trial] = []
        """The best case at each size."""
        self.aim = self.random.choice(conjuncts(plan.question.conclusion) or [TRUE])
        self.steps: dict[Key, float] = {}
        self.option_scores: dict[Key, dict[int, Score]] = {}
        self.latest = _NO_SCORE
        self.safe_size = 0
        """The claim held at this size, with the settings of the time."""

    def family(self) -> tuple[Key, int]:
        """The setting that picks the family of f or of a Boolean function, with its options."""
        read = self._scored(Settings(self.random, _GROWING_REACHES[0], 2), self.work).settings.read
        return next((pair for pair in read.items() if pair[0][-1] == FAMILY), ((), 0))

    def polish(self, reach: float) -> None:
        self.best = self._start(reach, self.random.randint(1, 6))
        self._tune(self.work, sweeps=60)
        self._count()

    def enlarge(self, spare: int, most: int) -> None:
        """Tune at each size while that is cheap.

        A run that nears failure may use `spare` work, and up to `most` for one last step.
        """
        random, has_inputs = self.random, self.plan.has_inputs
        first = random.choice([one for one in _FIRST_SIZES if one < 10 or not has_inputs])
        first = _FIRST_SIZES[1] if self.pinned else first
        settings = self._start(random.choice(_GROWING_REACHES), first).settings.changed()
        tenths = random.choice((13, 14, 15) if has_inputs else (15, 20, 20))
        limit, rests, path = self.work, False, self.path
        while self.spent < limit:
            self.best = untuned = self._tried(settings, limit - self.spent)
            self.steps.clear()
            if len(path) > 1:
                self._improves(path[-1].settings.continued(path[-2].settings, settings.size))
            is_setback = len(path) > 1 and self.best.score > path[-1].score < path[-2].score
            if is_setback:
                self._look_between(path[-1], limit)
            share = (limit - self.spent if is_setback else self.work - self.spent) // _SHARES
            if (is_setback or not rests) and share > 2 * untuned.cost:
                self._tune(self.spent + min(share, self.work), sweeps=3)
            # Where size alone helped and tuning did not, the next size goes without.
            rests = not rests and bool(path) and path[-1].score > untuned.score == self.best.score
            self._count()
            settings, size = self.best.settings, self.best.settings.size
            if not settings.can_grow:
                self._tune(min(self.work, self.spent + FIRST_RUN + 30 * untuned.cost), sweeps=20)
                return
            path.append(self.best)
            needed = work_to_failure([(one.score, one.cost) for one in path[-3:]])
            if is_about_to_fail([one.score for one in path]):
                limit = max(limit, min(self.spent + _LAST_STEP * self.best.cost, most))
            elif needed <= spare:
                limit = max(limit, min(self.spent + 4 * int(needed), spare))
            elif _is_stalled(path):
                return
            # Where a larger case costs little more, sizes can leap.
            is_free = len(path) > 1 and size > 64 and self.best.cost < 1.15 * path[-2].cost
            larger = size * max(4, size // 2**20) if is_free else max(size * tenths // 10, size + 1)
            larger = _affordable(path, larger)
            if self._is_out_of_reach(path, larger, limit):
                return
            self.safe_size = size
            settings = settings.changed(size=larger)

    @property
    def outlook(self) -> float:
        """The size at which the margin would vanish, if it went on falling as it did."""
        built = [one for one in self.path if one.case]
        scored = [one for one in built if one.score[0] == 0 and one.score[1].is_finite()]
        if len(scored) < 2 or scored[-1] is not built[-1] or scored[0].score <= scored[-1].score:
            return inf
        first, last = scored[0], scored[-1]
        rest = float(last.score[1] / (first.score[1] - last.score[1]))
        return last.settings.size + rest * (last.settings.size - first.settings.size)

    def pursue(self, most: int) -> int:
        """Go on growing, with no tuning, while the margin falls. Returns the work that it took."""
        path, before = [one for one in self.path if one.case], self.spent
        work = most // 3
        if self.plan.has_inputs:  # a symmetric function needs no table there, and is cheap
            self._tried(path[-1].settings.changed(size=TABLE_INPUTS + 1), work // _SHARES**2)
        while path[-1].settings.can_grow and (len(path) < 3 or path[-1].score < path[-3].score):
            self.safe_size = size = path[-1].settings.size
            larger = _affordable(path, max(3 * size // 2, size + 1))
            if is_about_to_fail([one.score for one in path]):
                work = 3 * most // 4
            if self._is_out_of_reach(path, larger, before + work):
                break
            allowed = before + work - self.spent
            path.append(self._tried(path[-1].settings.changed(size=larger), allowed))
        return self.spent - before

    def _is_out_of_reach(self, path: Sequence[_Trial], size: int, limit: int) -> bool:
        """Whether the next case would only use up the work that is left."""
        if len(path) < 2 or (self.plan.has_inputs and size > CHEAP_TABLE):
            return False  # it may cost less, once it needs no table
        before, last = path[-2].cost, path[-1].cost
        return last * min(last / before, _STEEPEST_COST) > limit - self.spent

    def _start(self, reach: float, size: int) -> _Trial:
        """The best of some random cases. After one that is too costly, the next is smaller."""
        trials: list[_Trial] = []
        allowed = self.work // _SHARES
        if self.pinned:  # a family is best judged by its plainest member
            plain = Settings(self.random, reach, size, is_plain=True)
            trials.append(self._tried(plain.changed(self.pinned), allowed))
            if trials[0].score < (0, FLAT):
                return trials[0]
            size = size if trials[0].case else isqrt(size)
        while not trials or (self.spent < allowed and len(trials) < _STARTS):
            settings = Settings(self.random, reach, size)
            trials.append(self._tried(settings.changed(self.pinned), allowed // 3))
            if trials[-1].cost > allowed // 3:
                size = isqrt(size)
        return min(trials, key=lambda trial: (trial.score, trial.cost))

    def _look_between(self, before: _Trial, until: int) -> None:
        """Growing has stopped helping, so the best size may have been passed over."""
        low, high = before.settings.size, self.best.settings.size
        for _ in range(_BISECTIONS):
            if high - low < 2 or self.spent >= until:
                return
            middle = (low + high + 1) // 2
            trial = self._tried(before.settings.changed(size=middle), 2 * self.best.cost)
            if trial.score < before.score:
                before, low = trial, middle
            else:
                high = middle

    def _count(self) -> None:
        """Evaluate the whole conclusion, of which the margin may have seen only a part."""
        case, (unmet, margin) = self.best.case, self.best.score
        if not case or unmet or self.is_turned:
            return
        before = case.world.budget.left = max(self.work // 4, 2 * self.best.cost)
        try:
            holds = case.holds(self.question.conclusion)
            may_fail = not holds
        except Undefined:
            holds, may_fail = False, True
        except CannotTell:  # finer blocks may decide it, unless its sides are all but equal
            holds, may_fail = False, margin != FLAT
        except OutOfWork:
            holds = may_fail = False
        self.spent += before - case.world.budget.left
        if holds:
            self.shared.tally.holds(self.best.settings.mark, case)
        elif may_fail:
            self._report(self.best)

    def _tune(self, until: int, sweeps: int) -> None:
        """Change one setting at a time, for as long as that brings the claim nearer to failing."""
        for sweep in range(sweeps):
            start = self.best
            for key, options in self._shuffled(start.settings.read):
                if self.spent >= until:
                    return
                if not options:
                    self._turn(key, until)
                elif sweep < 2 or sweep % 6 == 0:
                    self._choose(key, options, until)
            self._go_on(start.settings.values, until)
            dials = [key for key, options in self.best.settings.read.items() if not options]
            if self.best is start and all(self.steps.get(key, 1) < _FINEST_STEP for key in dials):
                return

    def _shuffled(self, read: Mapping[Key, int]) -> list[tuple[Key, int]]:
        """The choices with the most options come first, since they pick the family."""
        free = [pair for pair in read.items() if pair[0] not in self.pinned]
        keys = self.random.sample(free, len(free))
        return sorted(keys, key=lambda pair: pair[1] < FAMILIES)

    def _choose(self, key: Key, options: int, until: int) -> None:
        """The options that did best before come first, since there may be no time for all."""
        scores = self.option_scores.setdefault(key, {})
        current = int(self.best.settings.values[key])
        scores[current] = self.best.score
        untried: Score = (0, -FLAT)
        shuffled = self.random.sample(range(options), options)
        ranked = sorted(shuffled, key=lambda option: scores.get(option, untried))
        for option in ranked[: _FEW_OPTIONS if options < FAMILIES else None]:
            if option != current and self.spent < until:
                self._improves({key: option})
                scores[option] = self.latest

    def _turn(self, key: Key, until: int) -> None:
        step, settings = self.steps.get(key, 0.7), self.best.settings
        if step < _FINEST_STEP:
            return
        jumps = self.best.score[1] == FLAT or self.random.random() < 0.15
        if jumps and self._improves({key: settings.any_position()}):
            return
        for signed in self.random.sample((step, -step), 2):
            moved = False
            while self.spent < until and self._improves(
                {key: self.best.settings.values[key] + signed}
            ):
                signed, moved = 2 * signed, True
            if moved:
                self.steps[key] = abs(signed) / 2
                return
        self.steps[key] = step / 4

    def _go_on(self, start: Mapping[Key, float], until: int) -> None:
        """Further in the direction of a whole sweep, which follows a valley that runs aslant."""
        settings = self.best.settings
        dials = [key for key, options in settings.read.items() if not options and key in start]
        if len(dials) < 2:
            return
        swept = {key: settings.values[key] - start[key] for key in dials}
        size = max(self.steps.get(key, 0.7) for key in dials)
        signs = {key: size * self.random.choice((1, 1, -1, 0)) for key in dials}
        for way in (swept, signs, {key: -step for key, step in signs.items()}):
            factor = 1
            while self.spent < until and self._improves(
                {key: self.best.settings.values[key] + factor * step for key, step in way.items()}
            ):
                factor *= 2

    def _improves(self, changes: Mapping[Key, float]) -> bool:
        settings = self.best.settings
        changes = {
            k: v if settings.read.get(k) else settings.clipped(v) for k, v in changes.items()
        }
        if all(settings.values[key] == value for key, value in changes.items()):
            return False
        trial = self._tried(settings.changed(changes), 4 * self.best.cost + self.work // 20)
        self.latest = trial.score
        if is_better := trial.score < self.best.score:
            self.best = trial
        return is_better

    def _tried(self, settings: Settings, allowed: int) -> _Trial:
        trial = self._scored(settings, allowed)
        if trial.seems_false:
            self._report(trial)
            return _Trial(settings, _NO_SCORE, trial.cost)
        return trial

    def _scored(self, settings: Settings, allowed: int) -> _Trial:
        budget, case, score = Budget(allowed), None, _NO_SCORE
        with suppress(CannotTell, OutOfWork, Undefined):
            built = build(self.plan, settings, budget)
            case, score = built, self._score(built)
        self.shared.has_settings |= bool(settings.read) or settings.can_grow
        self.shared.can_grow |= settings.can_grow
        self.shared.has_scored |= case is not None
        self.shared.ran_out |= budget.left < 0
        cost = min(allowed - budget.left, allowed) + _CASE_COST
        self.spent += cost
        return _Trial(settings, score, cost, case)

    def _score(self, case: Case) -> Score:
        guards, margins = self.plan.question.guards, Margins(case.world, self.scale)
        no_value = _NO_SCORE if self.is_turned else (0, -FLAT)
        try:
            unmet = case.first_unmet(guards)
        except Undefined:
            return no_value
        if not self.is_turned and (unmet is None or guards[unmet].hypothesis is None):
            self.shared.tally.meets("a built case")
        if unmet is not None:
            return _shortfall(case, guards[unmet:], margins)
        try:
            return 0, margins.of(self.aim, True, case.values)
        except Undefined:
            try:
                return 0, FLAT if case.holds(self.plan.question.conclusion) else -FLAT
            except Undefined:
                return no_value

    def _report(self, trial: _Trial) -> None:
        """Have it confirmed: first at its least size and with its fewest digits, then as it is."""
        shared = self.shared
        if shared.confirmations >= _MOST_CONFIRMATIONS:
            return
        if _surely_fails(self.question, trial.case):
            plain = self._simplified(trial)
            cases = [trial.case] if plain is trial else [plain.case, trial.case]
        else:
            cases = [self._refined(trial)]
        for case in filter(None, cases):
            shared.confirmations += 1
            shared.tally.fails(case, surely=case is cases[-1])

    def _refined(self, trial: _Trial) -> Case | None:
        """The case in finer blocks, if those show that it fails. Rough ones left that open."""
        budget = Budget(before := self.shared.work_to_refine)
        try:
            case = build(self.plan, trial.settings.changed(), budget, "fine")
            if refutes(self.question, case):
                return case
            if case.first_unmet(self.question.guards) is None:
                self.shared.tally.holds(trial.settings.mark, case)
            return None
        except (CannotTell, OutOfWork, Undefined):
            return None
        finally:
            self.shared.work_to_refine = max(budget.left, 0)
            self.spent += before - self.shared.work_to_refine

    def _simplified(self, trial: _Trial) -> _Trial:
        until = self.spent + _SIMPLIFYING + 2 * trial.cost

        def failing(settings: Settings) -> _Trial | None:
            if self.spent + trial.cost > until:
                return None
            other = self._scored(settings, 3 * trial.cost)
            return other if other.seems_false and _surely_fails(self.question, other.case) else None

        safe = self.safe_size
        while (size := trial.settings.size) - safe > max(1, size // 1000):
            middle = max(isqrt(max(safe, 1) * size), safe + 1)
            smaller = failing(trial.settings.changed(size=middle))
            trial, safe = (smaller, safe) if smaller else (trial, middle)
        for key, options in list(trial.settings.read.items()):
            plain = (
                failing(trial.settings.changed({key: value}))
                for value in _plainer(trial.settings, key, options)
            )
            trial = next(filter(None, plain), trial)
        rounded = (failing(trial.settings.changed(digits=digits)) for digits in (1, 2, 3, 5))
        return next(filter(None, rounded), trial)


def _shortfall(case: Case, guards: Sequence[Guard], margins: Margins) -> Score:
    """A guard that shows no direction counts twice, since tuning is less likely to mend it."""
    count, total = 0, arb(0)
    for guard in guards:
        margin = FLAT if guard.term in case.solved.values() else -FLAT
        if margin < 0:
            with suppress(*NO_VALUE):
                margin = margins.of(guard.term, True, case.values)
        if margin == -FLAT:
            count += 2
        elif margin < 0:
            count, total = count + 1, (total - margin).mid()
    return max(count, 1), total


def _affordable(path: Sequence[_Trial], size: int) -> int:
    """The next size, or a nearer one where the cost has been rising exponentially."""
    if len(path) < 2 or size > _LEAST_STALLED:
        return size
    before, last = path[-2:]
    rise, step = last.cost / before.cost, last.settings.size - before.settings.size
    if rise <= _STEEPEST_COST - 1:
        return size
    return min(size, last.settings.size + max(int(step * log(_STEEPEST_COST + 1, rise)), 1))


def _is_stalled(path: Sequence[_Trial]) -> bool:
    """Whether the latest steps in size cost ever more, and brought next to nothing."""
    if len(path) < 3 or path[-1].settings.size < _LEAST_STALLED:
        return False
    (unmet, old), (left, new) = path[-3].score, path[-1].score
    has_gained = left < unmet or (left == unmet and old - new > abs(old) / _FORESIGHT)
    is_flat = new == FLAT and path[-1].case is not None
    return not (has_gained or is_flat) and path[-1].cost > max(2 * path[-3].cost, FIRST_RUN // 20)


def _plainer(settings: Settings, key: Key, options: int) -> Iterator[float]:
    """The first option of a choice, and for a dial the middle or a place nearer to it."""
    value = settings.values[key]
    if value:
        yield 0
    if not options and 2 < abs(value) <= settings.reach:
        yield from (value / 2, 3 * value / 4, 7 * value / 8)


def _surely_fails(question: Question, case: Case | None) -> bool:
    with suppress(CannotTell, OutOfWork):
        if case:
            case.world.budget.left += GIVEN_CASE
            return refutes(question, case)
    return False
