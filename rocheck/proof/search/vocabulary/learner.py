"""Stage II of the paper's learner, as the code runs it on a claim's estimates."""

from __future__ import annotations

from itertools import combinations
from typing import TYPE_CHECKING

from rocheck.formula.skeleton import Skeleton
from rocheck.proof.search.functions import FunctionValue
from rocheck.proof.search.numbers import Ball, fraction
from rocheck.proof.search.registry import builtin
from rocheck.proof.search.stops import CannotTell
from rocheck.proof.search.world import Value, World

if TYPE_CHECKING:
    from rocheck.learn.paper.stage2 import StageTwo


def _stage_two(world: World, *estimates: Value) -> StageTwo:
    """From eps, tau, Ef, phat, Efx and Efxx. Kept, since a claim asks about every triple."""
    if (key := (_stage_two, estimates)) not in world.memo:
        world.memo[key] = _learned(world, *estimates)
    two: StageTwo = world.memo[key]
    return two


def _learned(world: World, *estimates: Value) -> StageTwo:
    import numpy as np

    from rocheck.learn.paper.expectations import Expectations
    from rocheck.learn.paper.learner import learn
    from rocheck.learn.paper.limits import MIN_EPSILON

    eps, tau, mean, p, fx, fxx = estimates
    names = world.target.names
    places = range(len(names))
    world.spend(10_000 + 500 * len(names) ** 2)
    joint = (fxx(i, j) for i, j in combinations(places, 2))
    numbers = [eps, tau, mean, *map(p, places), *map(fx, places), *joint]
    if any(isinstance(number, Ball) or not 0 <= number <= 1 for number in numbers):
        raise CannotTell
    eps, tau, *means = map(fraction, numbers)
    if eps < MIN_EPSILON:
        raise CannotTell
    learned = learn(Expectations(names, np.array(means), "a claim", tau), eps)
    if learned.one.dropped:
        raise CannotTell  # Stage II then works on another formula than f
    return learned.two


@builtin("learned_G0")
def _g0(world: World, *arguments: Value) -> bool:
    return bool(_stage_two(world, *arguments[:-3]).g0.edges[arguments[-3:]])


@builtin("learned_G1")
def _g1(world: World, *arguments: Value) -> bool:
    return bool(_stage_two(world, *arguments[:-3]).g1.edges[arguments[-3:]])


@builtin("learned_skeleton_is")
def _skeleton_is(world: World, *arguments: Value) -> bool:
    described = _described(world, arguments[-1], world.target.root)
    return _stage_two(world, *arguments[:-1]).skeleton == described


def _described(world: World, is_child: FunctionValue, top: int) -> Skeleton:
    target = world.target
    if top in target.variable_at:
        return Skeleton("VAR", name=target.names[target.variable_at[top]])
    children = [node for node in range(target.firsts[top], top) if is_child(node, top)]
    inputs = tuple(_described(world, is_child, node) for node in children)
    return Skeleton("LIN" if target.is_lin[top] else "MUL", inputs)
