"""The single runs of a comparison. Each is a job that any worker can do from its task alone."""

from __future__ import annotations

import math
from bisect import bisect_left
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, cached_property
from itertools import count, islice, takewhile
from random import Random
from typing import Any, Literal, Protocol

import numpy as np
from numpy.typing import NDArray

from rocheck.formula.distance import Distance, l1_distance
from rocheck.formula.moments import distribution, exact_moments, float_moments
from rocheck.formula.normal import simplify
from rocheck.formula.sampling import Bits, draw_rows
from rocheck.formula.skeleton import Skeleton, merged_skeleton
from rocheck.formula.summed import SummedMoments
from rocheck.formula.tree import Formula, is_read_once
from rocheck.formula.walk import post_order
from rocheck.learn.paper.arrays import Floats, Numbers
from rocheck.learn.paper.consistency import Consistency, check_consistency
from rocheck.learn.paper.constants import DEFAULT_DELTA, DEFAULT_EPSILON, Constants, constants
from rocheck.learn.paper.expectations import AnyMoments, Expectations, counted, true_expectations
from rocheck.learn.paper.learner import Learned, learn
from rocheck.learn.paper.limits import MAX_DRAWN_CELLS, MAX_DRAWN_ROWS
from rocheck.learn.paper.simulation import LISTED_VARIABLES, assignments, simulated, values_at
from rocheck.learn.paper.stage1 import Estimates, estimate


class Predictor(Protocol):
    @property
    def degree(self) -> int: ...

    def __call__(self, rows: NDArray[Any]) -> Floats: ...


LowDegreeLearner = Callable[[NDArray[Any], NDArray[Any], Sequence[float]], Predictor]
LiteralLearner = Callable[[Expectations, Fraction], Formula]

_TRIALS = 20
_VARIABLES_IN_TRIALS = 400  # a large formula gets fewer trials
_ROWS_IN_FLOATS = 10**20
_VARIABLES_FOR_BISECTION = 60
_ROWS_BEFORE_NORMAL = 100_000  # below this a trial does not rely on the normal limit


@dataclass(frozen=True)
class Task:
    """A target, its distribution, and the accuracy asked of the paper's learner."""

    formula: Formula
    p: Mapping[str, Fraction]
    epsilon: Fraction = DEFAULT_EPSILON
    delta: Fraction = DEFAULT_DELTA
    seed: int = 0
    traced: bool = False
    """Whether each run of the paper's learner keeps all its steps."""

    @property
    def constants(self) -> Constants:
        return constants(len(self.formula.variables), self.epsilon)

    @cached_property
    def compact(self) -> Formula:
        """The target with its runs of LIN gates merged, since every trial evaluates it."""
        merged = simplify(self.formula) if is_read_once(self.formula) else self.formula
        return merged if merged.variables == self.formula.variables else self.formula

    @property
    def moments(self) -> AnyMoments:
        if is_read_once(self.formula):
            return exact_moments(self.compact, self.p)
        return SummedMoments(self.formula, distribution(self.formula.variables, self.p))

    def truth(self, rows: int | None) -> Expectations:
        """The true expectations, in floats if they are many and these rows would hide rounding."""
        is_large = len(self.formula.variables) > LISTED_VARIABLES
        return self._rounded if is_large and rows and rows <= _ROWS_IN_FLOATS else self._unrounded

    @cached_property
    def _unrounded(self) -> Expectations:
        return true_expectations(self.moments)

    @cached_property
    def _rounded(self) -> Expectations:
        return true_expectations(float_moments(self.compact, self.p))

    def sample(self, rows: int | None, trial: int = 0) -> Expectations:
        """The means of a sample, which is drawn if it can be and otherwise simulated."""
        if rows is None:
            return self.truth(rows)
        if self.can_draw(rows):
            return _drawn(self, rows, trial)
        return simulated(self.moments, self.truth(rows), rows, seed=self.seed_of(rows, trial))

    def can_draw(self, rows: int) -> bool:
        cells = rows * len(self.formula.variables)
        return 0 < cells <= MAX_DRAWN_CELLS and rows <= MAX_DRAWN_ROWS

    def draw(self, rows: int, trial: int = 0) -> tuple[Bits, Bits]:
        """The rows and labels that every learner sees at this size."""
        p = distribution(self.formula.variables, self.p)
        return draw_rows(self.formula, p, rows, seed=self.seed_of(rows, trial))

    def seed_of(self, rows: int, trial: int = 0) -> int:
        return Random(f"{self.seed} {rows} {trial}").getrandbits(63)


@dataclass(frozen=True, eq=False)
class Decisions:
    """How far off the paper's learner's estimates were, and what its stages made of them."""

    mean_error: float
    C_error: Floats
    T_error: Floats
    dropped: tuple[str, ...]
    mul_pairs: int
    by_type: int
    by_quotient: int
    components: int
    skeleton: Skeleton
    overruled: Skeleton | None
    """Figure 1's skeleton, if pooled tests put another in its place."""
    consistency: Consistency


@dataclass(frozen=True, eq=False)
class Run:
    learner: Literal["paper", "literal", "fit"]
    rows: int | None
    """None for exact expectations."""
    source: str
    formula: Formula
    l1: Distance
    skeleton_recovered: bool
    decisions: Decisions | None = None
    trace: Learned | None = None


@dataclass(frozen=True)
class LowDegreeRun:
    rows: int
    degree: int
    l1: float


@dataclass(frozen=True)
class Sufficed:
    rows: int | None
    successes: int
    trials: int


def paper_run(task: Task, rows: int | None) -> Run:
    """The paper's learner on exact expectations, or on a sample that is drawn if it can be."""
    expected = task.sample(rows)
    learned = learn(expected, task.epsilon)
    true = learned.one.estimates if rows is None else estimate(task.truth(rows))
    decisions, trace = _decisions(learned, true), learned if task.traced else None
    scores = _scores(task, learned.formula)
    return Run("paper", rows, expected.source, learned.formula, *scores, decisions, trace)


def paper_error(task: Task, rows: int, trial: int) -> float:
    """The error alone, on a further sample."""
    formula = learn(task.sample(rows, trial), task.epsilon).formula
    return float(l1_distance(formula, task.compact, task.p, seed=task.seed).value)


def literal_run(learner: LiteralLearner, task: Task, rows: int | None, trial: int = 0) -> Run:
    """The algorithm as the spec defines it, on the same expectations."""
    expected = task.sample(rows, trial)
    formula = learner(expected, task.constants.epsilon)
    return Run("literal", rows, expected.source, formula, *_scores(task, formula))


def literal_error(learner: LiteralLearner, task: Task, rows: int, trial: int) -> float:
    return float(literal_run(learner, task, rows, trial).l1.value)


def fit_run(task: Task, rows: int, trial: int = 0) -> Run:
    """The practical learner, on the rows that the paper's learner counted."""
    from rocheck.learn.fit.api import fit_formula

    formula = fit_formula(*task.draw(rows, trial), task.formula.variables, seed=task.seed)
    return Run("fit", rows, "drawn", formula, *_scores(task, formula))


def fit_error(task: Task, rows: int, trial: int) -> float:
    return float(fit_run(task, rows, trial).l1.value)


def low_degree_run(
    learner: LowDegreeLearner, task: Task, rows: int, trial: int = 0
) -> LowDegreeRun:
    """The low-degree learner, on the same rows."""
    moments = task.moments
    predictor = learner(*task.draw(rows, trial), list(map(float, moments.p.values())))
    points, chances = assignments(moments, np.random.default_rng(task.seed))
    gaps = np.abs(predictor(points) - values_at(moments, points))
    return LowDegreeRun(rows, predictor.degree, math.fsum(chances * gaps))


def low_degree_error(learner: LowDegreeLearner, task: Task, rows: int, trial: int) -> float:
    return low_degree_run(learner, task, rows, trial).l1


def sufficient_rows(task: Task) -> Sufficed:
    """The first of 10, 30, 100, ... rows at which all but δ of some fresh samples come within ε.

    For a large formula the sizes are bisected, as if more rows never did harm.
    """
    moments, paper = task.moments, task.constants
    trials = max(1, min(_TRIALS, _VARIABLES_IN_TRIALS // paper.n))
    allowed = int(task.delta * trials)

    def fails(rows: int, trial: int) -> bool:
        if paper.n > LISTED_VARIABLES and rows <= _ROWS_BEFORE_NORMAL:
            sample = _drawn(task, rows, trial)
        else:
            sample = simulated(moments, task.truth(rows), rows, seed=task.seed_of(rows, trial))
        formula = learn(sample, task.epsilon).formula
        return l1_distance(formula, task.compact, task.p, seed=task.seed).value > paper.epsilon

    @cache
    def failures(rows: int) -> int:
        failed = (trial for trial in range(1, trials + 1) if fails(rows, trial))
        return len(list(islice(failed, allowed + 1)))

    def suffices(rows: int) -> bool:
        return failures(rows) <= allowed

    demanded = paper.rows_demanded(task.delta)
    endless = (lead * 10**power for power in count(1) for lead in (1, 3))
    ladder = list(takewhile(lambda rows: rows < demanded, endless))
    if paper.n > _VARIABLES_FOR_BISECTION:
        end = 1
        while end < len(ladder) and not suffices(ladder[end - 1]):
            end *= 3
        ladder = ladder[bisect_left(ladder[:end], True, lo=end // 3, key=suffices) :]
    if (enough := next(filter(suffices, ladder), None)) is None:
        return Sufficed(None, 0, trials)
    return Sufficed(enough, trials - failures(enough), trials)


def has_skeleton_of(formula: Formula, target: Formula) -> bool:
    """Whether the formula has the target's gates, where a wide MUL may be split in any way.

    The normal form splits a wide MUL arbitrarily, and noise can leave a small bias in between.
    """
    found, wanted = _gates(formula), _gates(target)

    def is_part_of_wide_mul(below: frozenset[str]) -> bool:
        around = min((gate for gate in wanted if below < gate), key=len, default=below)
        return found[below] == "MUL" and wanted.get(around) == "MUL"

    extra = found.keys() - wanted.keys()
    return wanted.items() <= found.items() and all(map(is_part_of_wide_mul, extra))


def _gates(formula: Formula) -> dict[frozenset[str], str]:
    nodes = post_order(merged_skeleton(formula))
    return {frozenset(node.variables): node.kind for node in nodes if len(node.inputs) != 1}


def _scores(task: Task, formula: Formula) -> tuple[Distance, bool]:
    distance = l1_distance(formula, task.compact, task.p, seed=task.seed)
    return distance, is_read_once(task.formula) and has_skeleton_of(formula, task.compact)


def _drawn(task: Task, rows: int, trial: int = 0) -> Expectations:
    from rocheck.learn.data import counting

    return counted(counting.count(*task.draw(rows, trial)), task.formula.variables, "drawn")


def _errors(found: Numbers, true: Numbers) -> Floats:
    return np.zeros(true.shape) if found is true else (found - true).astype(float)


def _decisions(learned: Learned, true: Estimates) -> Decisions:
    found, two = learned.one.estimates, learned.two
    # Every finding is held twice, once for each order of its pair.
    findings = two.findings.is_mul, two.findings.by_type, two.findings.by_quotient
    mul_pairs, by_type, by_quotient = (int(flags.sum()) // 2 for flags in findings)
    return Decisions(
        float(found.mean - true.mean),
        _errors(found.C, true.C),
        _errors(found.T, true.T),
        learned.one.dropped,
        mul_pairs,
        by_type,
        by_quotient,
        len(two.g1.order),
        two.skeleton,
        two.figure.skeleton if two.pooled else None,
        check_consistency(two.findings),
    )
