"""The paper's learner: its three stages, one after the other."""

from __future__ import annotations

import math
from dataclasses import dataclass
from fractions import Fraction

from rocheck.formula.numerals import exact
from rocheck.formula.tree import Formula
from rocheck.learn.paper.constants import DEFAULT_EPSILON, constants
from rocheck.learn.paper.expectations import Expectations
from rocheck.learn.paper.stage1 import StageOne, stage_one
from rocheck.learn.paper.stage2 import StageTwo, stage_two
from rocheck.learn.paper.stage3 import StageThree, stage_three


@dataclass(frozen=True, eq=False)
class Learned:
    """What each stage decided."""

    one: StageOne
    two: StageTwo
    three: StageThree

    @property
    def formula(self) -> Formula:
        return self.three.formula


def learn(expected: Expectations, epsilon: Fraction | float = DEFAULT_EPSILON) -> Learned:
    """Learn a legal formula from expectations.

    >>> from rocheck import parse
    >>> from rocheck.formula.moments import exact_moments
    >>> from rocheck.learn.paper.expectations import true_expectations
    >>> print(learn(true_expectations(exact_moments(parse("0.1 + 0.8*a*(1 - b)")))).formula)
    0.1 + 0.8*a*(1 - b)
    """
    beta = constants(len(expected.names), exact(epsilon)).beta
    # Types are certain only while β² > 16τ. The paper's τ ensures that, but rounding may not.
    beta = max(beta, Fraction(5 * math.sqrt(expected.tau)))
    one = stage_one(expected, beta)
    two = stage_two(one.correlated, beta)
    return Learned(one, two, stage_three(two.skeleton, one.correlated))
