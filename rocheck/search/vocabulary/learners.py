"""rocheck's own query algorithms, so that a claim can be tested on them."""

from __future__ import annotations

from collections.abc import Callable
from fractions import Fraction
from typing import TYPE_CHECKING

from flint import fmpq

from rocheck.base.errors import LimitError
from rocheck.search.limits import QUERIED_INPUTS
from rocheck.search.numbers import Real, fraction, nearby, rational
from rocheck.search.registry import builtin
from rocheck.search.stops import CannotTell
from rocheck.search.vocabulary.boolean_functions import BooleanFunction
from rocheck.search.vocabulary.cube import admit, dimension
from rocheck.search.world import World

if TYPE_CHECKING:
    from rocheck.boolean.learning.heavy.oracle import Points

_FINEST = Fraction(1, 20)
"""The least threshold or error that is tried, since the work grows quickly below it."""
_SUREST = Fraction(1, 10**100)
_RUN_COST = 100_000
_CALL_COST = 1_000


def _oracle(world: World, function: BooleanFunction) -> tuple[Points, Callable[[Points], Points]]:
    """The function's table, and the answers to queries."""
    import numpy as np

    admit(world, function.arity)
    if (n := dimension(world)) > QUERIED_INPUTS:
        raise CannotTell
    world.spend(_RUN_COST + (16 << n))
    table = np.array([-1 if function.holds(y) else 1 for y in range(1 << n)], np.int8)

    def answers(points: Points) -> Points:
        world.spend(_CALL_COST + 2 * len(points))
        found: Points = table[(points < 0) @ (1 << np.arange(n))]
        return found

    return table, answers


def _setting(number: Real, least: Fraction) -> float:
    """As the algorithms take it. Asking for less than 1/2 only makes their task harder."""
    if (exact := fraction(nearby(number))) < least:
        raise CannotTell
    return float(min(exact, Fraction(1, 2)))


def _heavy_list(
    world: World, function: BooleanFunction, tau: Real, gamma: Real, delta: Real, seed: int
) -> dict[int, Real]:
    """Estimates within tau/4 and gamma, kept from 3*tau/4 up: so none is of a set below tau/2."""
    from threadpoolctl import threadpool_limits

    from rocheck.boolean.learning.goldreich_levin import goldreich_levin

    if (key := ("heavy", function, tau, gamma, delta, seed)) not in world.memo:
        threshold = min(_setting(tau, _FINEST) / 2, 2 * _setting(gamma, _FINEST))
        risk, (_, answers) = _setting(delta, _SUREST), _oracle(world, function)
        with threadpool_limits(1):  # the other cores are checking other claims
            found = goldreich_levin(answers, dimension(world), threshold, risk, abs(seed))
        exact = {sum(1 << i for i in one): rational(Fraction(e)) for one, e in found.items()}
        world.memo[key] = {one: e for one, e in exact.items() if 4 * abs(e) >= 3 * tau}
    listed: dict[int, Real] = world.memo[key]
    return listed


@builtin("heavy_estimate")
def _heavy_estimate(
    world: World, f: BooleanFunction, tau: Real, gamma: Real, delta: Real, seed: int, members: int
) -> Real:
    world.spend(10)
    return _heavy_list(world, f, tau, gamma, delta, seed).get(members, 0)


@builtin("learner_error", remember=True)
def _learner_error(
    world: World, function: BooleanFunction, epsilon: Real, delta: Real, seed: int
) -> Real:
    from threadpoolctl import threadpool_limits

    from rocheck.boolean.learning.approximation.learner import approximate, default_budget
    from rocheck.boolean.learning.querying import sign_table

    error, risk = _setting(epsilon, _FINEST), _setting(delta, _SUREST)
    table, answers = _oracle(world, function)
    names = [f"x{i}" for i in range(dimension(world))]
    budget = default_budget(len(names))
    try:
        with threadpool_limits(1):
            found = approximate(
                answers, names, "f", epsilon=error, delta=risk, budget=budget, seed=abs(seed)
            )
    except LimitError:
        return 1
    return fmpq(int((sign_table(found.circuit) != table).sum()), len(table))
