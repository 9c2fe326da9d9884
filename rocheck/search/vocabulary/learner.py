"""The paper's learner, as the code runs it on a claim's estimates."""

from __future__ import annotations

from itertools import combinations
from typing import TYPE_CHECKING

from rocheck.formula.skeleton import Skeleton
from rocheck.formula.tree import Formula, evaluate
from rocheck.search.functions import FunctionValue
from rocheck.search.numbers import Ball, Real, fraction, rational
from rocheck.search.registry import builtin
from rocheck.search.stops import CannotTell
from rocheck.search.world import Value, World

if TYPE_CHECKING:
    from rocheck.learn.paper.learner import Learned


def _run(world: World, *estimates: Value) -> Learned:
    """From eps, tau, Ef, phat, Efx and Efxx. Kept, since a claim asks about every triple."""
    if (key := (_run, estimates)) not in world.memo:
        world.memo[key] = _learned(world, *estimates)
    learned: Learned = world.memo[key]
    return learned


def _run_on_all(world: World, *estimates: Value) -> Learned:
    if (learned := _run(world, *estimates)).one.dropped:
        raise CannotTell  # Stages II and III then work on another formula than f
    return learned


def _learned(world: World, *estimates: Value) -> Learned:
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
    return learn(Expectations(names, np.array(means), "a claim", tau), eps)


@builtin("learned_G0")
def _g0(world: World, *arguments: Value) -> bool:
    return bool(_run_on_all(world, *arguments[:-3]).two.g0.edges[arguments[-3:]])


@builtin("learned_G1")
def _g1(world: World, *arguments: Value) -> bool:
    return bool(_run_on_all(world, *arguments[:-3]).two.g1.edges[arguments[-3:]])


@builtin("learned_skeleton_is")
def _skeleton_is(world: World, *arguments: Value) -> bool:
    described = _described(world, arguments[-1], world.target.root)
    return _run_on_all(world, *arguments[:-1]).two.skeleton == described


def _described(world: World, is_child: FunctionValue, top: int) -> Skeleton:
    target = world.target
    if top in target.variable_at:
        return Skeleton("VAR", name=target.names[target.variable_at[top]])
    children = [node for node in range(target.firsts[top], top) if is_child(node, top)]
    inputs = tuple(_described(world, is_child, node) for node in children)
    return Skeleton("LIN" if target.is_lin[top] else "MUL", inputs)


@builtin("learned_chi")
def _chi(world: World, *arguments: Value) -> Real:
    target, node = world.target, arguments[-1]
    kind = "LIN" if target.is_lin[node] else "MUL" if target.inputs[node] else "VAR"
    held = {*target.nodes[node].variables}
    world.spend(5 * len(target.nodes))
    for gate, chi in _run_on_all(world, *arguments[:-1]).three.chi:
        if gate.kind == kind and {*gate.variables} == held:
            return rational(chi)
    return 0


@builtin("learned_estimate")
def _estimate(world: World, *arguments: Value) -> Real:
    return _value(world, _run(world, *arguments[:-1]).three.estimate, arguments[-1])


@builtin("learned_formula")
def _formula(world: World, *arguments: Value) -> Real:
    return _value(world, _run(world, *arguments[:-1]).formula, arguments[-1])


def _value(world: World, formula: Formula, point: int) -> Real:
    target = world.target
    world.spend(20 * len(target.nodes))
    leaves = zip(target.names, target.leaves, strict=True)
    return evaluate(formula, {name: target.value(leaf, point) for name, leaf in leaves}, rational)
