"""The paper's constants, and the sample that its guarantee asks for."""

from __future__ import annotations

import math
from dataclasses import dataclass
from fractions import Fraction

from rocheck.base.errors import InputError, LimitError
from rocheck.formula.numerals import rounded_text
from rocheck.learn.paper.limits import MAX_VARIABLES, MIN_EPSILON

DEFAULT_EPSILON = Fraction(1, 10)
DEFAULT_DELTA = Fraction(1, 20)


@dataclass(frozen=True)
class Constants:
    """β and τ for n variables and the accuracy ε."""

    n: int
    epsilon: Fraction
    beta: Fraction
    tau: Fraction

    def rows_demanded(self, delta: Fraction = DEFAULT_DELTA) -> int:
        """The rows that, by Hoeffding, put every estimate within τ with probability 1 - δ."""
        if not 0 < delta < 1:
            raise InputError("delta must lie strictly between 0 and 1")
        estimates = 1 + 2 * self.n + math.comb(self.n, 2)
        logarithm = math.log(2 * estimates * delta.denominator) - math.log(delta.numerator)
        return math.ceil(Fraction(logarithm) / (2 * self.tau**2))


def constants(n: int, epsilon: Fraction = DEFAULT_EPSILON) -> Constants:
    """The constants of Stage I. The paper's bounds fail for a large ε, so it is capped at 1.

    >>> constants(2, Fraction(1, 2)).tau
    Fraction(1, 1638400000)
    """
    if epsilon <= 0:
        raise InputError("epsilon must be greater than 0")
    if epsilon < MIN_EPSILON:
        raise LimitError(f"epsilon is below the limit of {rounded_text(MIN_EPSILON)}")
    if n > MAX_VARIABLES:
        raise LimitError(
            f"{n:,} variables are more than the paper's learner's limit of {MAX_VARIABLES}"
        )
    n, epsilon = max(n, 1), min(epsilon, Fraction(1))
    tau = min(epsilon, Fraction(1, n)) * epsilon**3 / (20 * n) ** 5
    return Constants(n, epsilon, epsilon / (5 * n), tau)
