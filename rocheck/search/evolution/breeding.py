"""Differential evolution toward a failing case, from many starts and at several sizes."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from random import Random

import numpy as np

from rocheck.kernel.sorts import BOOL, Basic, Sort
from rocheck.kernel.terms import TRUE, Name, conjuncts
from rocheck.search.evolution.arrays import Array, Space, margin_code
from rocheck.search.evolution.genes import END, OWN_GENES, Genome, Style, arguments_of
from rocheck.search.evolution.rounding import rounded
from rocheck.search.growth.plan import Plan, entry_sort
from rocheck.search.replay import refutes
from rocheck.search.stops import CannotTell, OutOfWork
from rocheck.search.tally import Tally
from rocheck.search.world import Budget

_POPULATION = 96
_ELITE = _POPULATION // 6
_SIZES = (2, 3, 4, 10, 2, 3, 6, 16, 4, 3, 5, 8, 12)
_LENGTHS = (2, 8, 32, 4, 100, 3, 16, 5, 12, 50)
_SCALES = ("largest", "none", "smallest", "side", "side")
_KINDS, _COPIES = (2, 3, 2, 4, 3), (40, 400, 4_000)
"""A large sort has a few kinds of members, and up to so many of each."""
_LAYOUTS_SHARE = 3
_MOST_GENES = 100
_GENERATIONS, _PATIENCE = 250, 12
_PROGRESS = 0.97
"""A run goes on while its best score falls to this share within `_PATIENCE` generations."""
_GUARD_TOLERANCE, _CONCLUSION_TOLERANCE = 1e-13, 1e-10
_DIGITS = (1, 2, 3, 5, 8, 13)
_MOST_FALSE_ALARMS = 2
_RUNS_PER_NAME = 10
_UNMET = 1e30
"""The least score of a case that misses a hypothesis."""


def evolve(tally: Tally, plan: Plan, effort: int, seed: int) -> int:
    """Raises `Refuted` on a counterexample, and else returns the work that it took.

    Special layouts of a sort get a little more than `effort`, and come first since they are quick.
    """
    layouts = [*map(_Layout, _sorts_to_crowd(plan)), *_layouts_of_cells(plan)]
    spent = 0
    if layouts:
        spent = _runs(tally, plan, layouts, effort // _LAYOUTS_SHARE, Random(f"layouts {seed}"))
    return spent + _runs(tally, plan, [_Layout()], effort, Random(f"evolution {seed}"))


@dataclass(frozen=True)
class _Layout:
    crowded: Sort | None = None
    """A sort that has many members of a few kinds."""
    events: tuple[Name, ...] = ()
    """Tables of truth values, whose sort has one member for each cell of their Venn diagram."""


def _runs(tally: Tally, plan: Plan, layouts: list[_Layout], effort: int, random: Random) -> int:
    budget, question, failures = Budget(effort), plan.question, 0
    with suppress(CannotTell, OutOfWork), np.errstate(all="ignore"):
        for term in (question.conclusion, *(guard.term for guard in question.guards)):
            margin_code(term, True)
        for run in range(_RUNS_PER_NAME * len(question.names) ** 2):
            turn, place = divmod(run, len(layouts))
            try:
                _Run(tally, plan, budget, random, turn, layouts[-1 - place]).breed(effort // 4)
            except CannotTell:
                if (failures := failures + 1) > run // 2 + 2:
                    raise
    return effort - max(budget.left, 0)


def _layouts_of_cells(plan: Plan) -> list[_Layout]:
    events = [name for name in plan.question.names if entry_sort(name) is BOOL]
    events = [name for name in events if len(arguments_of(name)) == 1]
    sorts = {sort for name in events for sort in arguments_of(name)}
    fits = (
        len(sorts) == 1 and sorts <= {*_sorts_to_crowd(plan)} and 2 < 2 ** len(events) <= OWN_GENES
    )
    return [_Layout(events=tuple(events))] if fits else []


def _sorts_to_crowd(plan: Plan) -> list[Sort]:
    """The generic sorts that tables run over. None may do so twice, as it would get too large."""
    tables = [arguments_of(name) for name in plan.question.names]
    sorts = dict.fromkeys(s for one in tables for s in one if isinstance(s, Basic) and s.generic)
    return [sort for sort in sorts if all(one.count(sort) < 2 for one in tables)]


class _Run:
    def __init__(
        self,
        tally: Tally,
        plan: Plan,
        budget: Budget,
        random: Random,
        turn: int,
        layout: _Layout,
    ) -> None:
        self.tally, self.plan, self.question = tally, plan, plan.question
        size, length = _SIZES[turn % len(_SIZES)], _LENGTHS[turn % len(_LENGTHS)]
        crowded, events = layout.crowded, layout.events
        size = 2 ** len(events) if events else _KINDS[turn % len(_KINDS)] if crowded else size
        others = (2, 3) if size <= OWN_GENES and not events else ()
        size_of = cache(lambda name: random.choice((size, size, size, size, *others)))
        self.space = Space(_POPULATION, length + 2, size_of, budget, "largest", crowded=crowded)
        self.scale = random.choice(_SCALES)
        style = Style(
            is_coarse=(turn % 2 == 0 if events else turn % 4 == 2)
            and bool(plan.equations)
            and not crowded,
            stretch=random.choice((0.4, 0.7, 0.7, 2)),
            counts_are_largest=random.random() < 0.7,
            shifts_one_entry=random.random() < 0.5,
            pattern=random.choice(("smooth", "smooth", "smooth", "in turn", "in turn", "halves")),
            knot_spacing=random.choice((1, 3)),
            events=events,
            most_copies=_COPIES[turn % len(_COPIES)],
        )
        self.genome = Genome(plan, self.space, style, random)
        if not 0 < sum(self.genome.counts) <= _MOST_GENES:
            raise CannotTell
        self.aim = random.choice(conjuncts(self.question.conclusion) or [TRUE])
        self.luck = np.random.default_rng(random.getrandbits(64))

    def breed(self, work: int) -> None:
        budget, alarms = self.space.budget, 0
        floor = budget.left - work
        genes = self._first()
        scores = self._scores(genes)
        records, idle = np.full(2, np.inf), 0
        for _ in range(_GENERATIONS):
            if scores.min() < 0:
                self._report(genes, int(scores.argmin()))
                if (alarms := alarms + 1) > _MOST_FALSE_ALARMS:
                    return
                scores[scores < 0] = np.inf
            ranked = np.sort(scores)[[0, _ELITE]]
            is_progress = ranked < _PROGRESS * records
            records = np.where(is_progress, ranked, records)
            idle = 0 if is_progress.any() else idle + 1
            if idle > _PATIENCE or budget.left < floor or ranked[1] < 100 * _CONCLUSION_TOLERANCE:
                return
            children = self._children(genes, scores)
            found = self._scores(children)
            is_better = found <= scores
            genes, scores = np.where(is_better, children, genes), np.minimum(found, scores)

    def _first(self) -> Array:
        """The entries of one table vary around a level of its own, by more or by less."""
        counts, luck = self.genome.counts, self.luck
        levels = np.repeat(luck.uniform(-4, 4, (len(counts), _POPULATION)), counts, axis=0)
        spread = np.repeat(luck.choice((0.1, 2, 4, 8), (len(counts), _POPULATION)), counts, axis=0)
        return levels + spread * luck.uniform(-1, 1, levels.shape)

    def _children(self, genes: Array, scores: Array) -> Array:
        """Each moves toward one of the best, and along the difference of two others."""
        luck = self.luck
        first, second, leader = luck.integers(0, _POPULATION, (3, _POPULATION))
        leader = np.argsort(scores, kind="stable")[leader % _ELITE]
        pull, stride, crossing = luck.random((3, _POPULATION))
        moved = genes + (0.3 + 0.7 * pull) * (genes[:, leader] - genes)
        moved += (0.3 + 0.7 * stride) * (genes[:, first] - genes[:, second])
        is_taken = luck.random(genes.shape) < 0.2 + 2 * crossing
        self.space.paid(genes, 24)
        return np.clip(np.where(is_taken, moved, genes), -1.15 * END, 1.15 * END)

    def _scores(self, genes: Array) -> Array:
        """The conclusion's margin, or above `_UNMET` by as much as the hypotheses are missed."""
        space, values = self.space, self.genome.values(genes)
        space.scale, space.tolerance, space.shuns_ties = "largest", _GUARD_TOLERANCE, False
        missed = np.zeros(_POPULATION)
        for guard in self.question.guards:
            missed += np.maximum(-margin_code(guard.term, True)(space, values), 0).reshape(-1)
        space.scale, space.tolerance, space.shuns_ties = self.scale, _CONCLUSION_TOLERANCE, True
        margin = margin_code(self.aim, True)(space, values).reshape(-1)
        missed += margin == np.inf
        scores = np.where(missed == 0, margin, _UNMET * (1 + missed / _GUARD_TOLERANCE))
        # Processors differ in the last digits of exp and ln, which should not change the ranking.
        mantissas, exponents = np.frexp(np.where(np.isfinite(scores), scores, np.inf))
        return np.ldexp(mantissas.astype(np.float32).astype(float), exponents)

    def _report(self, genes: Array, member: int) -> None:
        floats = {name: array[..., member] for name, array in self.genome.values(genes).items()}
        copies = [*map(int, self.space.copies[:, member])] if self.space.crowded else []
        for digits in _DIGITS:
            for case in rounded(self.plan, self.space, floats, copies, digits):
                with suppress(CannotTell):
                    if refutes(self.question, case):
                        self.tally.fails(case)
                        return
