"""A claim about every formula, as finitely many claims of plain arithmetic."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

from rocheck.kernel.connectives import every
from rocheck.kernel.cutoff import limits
from rocheck.kernel.cutoff.algebra import Algebra, Budget, OutOfReach, RingFull
from rocheck.kernel.cutoff.evaluation import Evaluator, Scope
from rocheck.kernel.cutoff.facts import mean_facts, point_facts, spread_facts
from rocheck.kernel.cutoff.generic import GenericFormula
from rocheck.kernel.cutoff.shapes import Node, Shape, Split
from rocheck.kernel.terms import TRUE, Term, free_names, implication

__all__ = ["Case", "OutOfReach", "cases", "in_a_ring"]

Result = TypeVar("Result")
_FIRST_RING = 48


@dataclass(frozen=True, eq=False)
class Case:
    """The goal on all formulas of one shape: for all numbers, the `facts` give the `conclusion`."""

    formula: GenericFormula
    conclusion: Term

    @cached_property
    def facts(self) -> Term:
        formula = self.formula
        return every([*mean_facts(formula), *point_facts(formula), *spread_facts(formula)])

    @property
    def label(self) -> str:
        return str(self.formula.shape)

    @property
    def obligation(self) -> Term:
        return TRUE if self.conclusion is TRUE else implication(self.facts, self.conclusion)


def cases(goal: Term, *, real_variables: bool = False) -> Iterator[Case]:
    """If every obligation is valid, the goal holds for all formulas and all its free names.

    Each case is worked out when it is asked for, so a false goal costs little.
    """
    scope, budget = Scope(free_names(goal)), Budget()
    if any("[" in name.name for name in scope.names):
        raise OutOfReach("a name with a bracket is the cut-off's own")

    def case(algebra: Algebra) -> Case:
        formula = GenericFormula(shape, algebra, real_variables=real_variables)
        conclusion = Evaluator(formula, scope).truth(goal, 1)
        # `Case.facts` mentions the variances. Their symbols must be made here, since only here
        # can the work start again in a larger ring if this one is full.
        formula.add_variances()
        return Case(formula, conclusion)

    waiting = [Shape(Node("VAR"))]
    for _ in range(limits.SHAPES):
        shape = waiting.pop()
        try:
            yield in_a_ring(case, budget)
        except Split as split:
            waiting += reversed(split.shapes)
        if not waiting:
            return
    raise OutOfReach("its variables and nodes can meet in too many ways")


def in_a_ring(work: Callable[[Algebra], Result], budget: Budget) -> Result:
    """Do some algebra in the smallest ring that has enough symbols for it."""
    size = _FIRST_RING
    while True:
        try:
            return work(Algebra(size, budget))
        except RingFull:
            size *= 2
