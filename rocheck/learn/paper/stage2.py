"""Stage II: from the tests' findings to a skeleton, keeping every step for inspection."""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction

from rocheck.formula.skeleton import Skeleton
from rocheck.learn.paper.figure1 import FigureOne, figure_one
from rocheck.learn.paper.findings import Findings, PairTests, findings_of, measure_pairs
from rocheck.learn.paper.graphs import PairGraph, complete
from rocheck.learn.paper.pooling import misfit, pooled_skeleton
from rocheck.learn.paper.stage1 import Estimates


@dataclass(frozen=True, eq=False)
class StageTwo:
    tests: PairTests
    findings: Findings
    g0: PairGraph
    g1: PairGraph
    figure: FigureOne
    pooled: Skeleton | None
    """On a sample, the skeleton from pooled tests, if it fits better than that of Figure 1."""

    @property
    def skeleton(self) -> Skeleton:
        return self.pooled or self.figure.skeleton


def stage_two(estimates: Estimates, beta: Fraction) -> StageTwo:
    """The skeleton over the correlated variables."""
    tests = measure_pairs(estimates, beta)
    findings = findings_of(estimates.names, tests)
    g0 = PairGraph(findings.deeper)
    g1 = complete(g0)
    figure = figure_one(g1, findings)
    if estimates.rows is not None and len(estimates.names) > 1:
        pooled = pooled_skeleton(estimates)
        if misfit(pooled, estimates) < misfit(figure.skeleton, estimates) * (1 - 1e-9):
            return StageTwo(tests, findings, g0, g1, figure, pooled)
    return StageTwo(tests, findings, g0, g1, figure, None)
