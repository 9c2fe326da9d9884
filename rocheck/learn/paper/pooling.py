"""Stage II's tests on whole groups of pairs, for samples too small to test single pairs.

The ratio T_ij / (C_i C_j) is the same for all pairs that meet at one gate: 0 at a LIN gate, and
1/χ at a MUL gate. So noise falls as pairs are pooled, and a skeleton can be scored by how well
each of its gates holds one ratio.
"""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from rocheck.formula.skeleton import Skeleton
from rocheck.formula.walk import fold, post_order
from rocheck.learn.paper.arrays import Floats, Indices
from rocheck.learn.paper.figure1 import cond_lin, join
from rocheck.learn.paper.stage1 import Estimates

_FLOAT_NOISE = 1e-13
_CLEARLY_APART = 1e6  # a cap on squared scores, so that running sums of them do not cancel


def meetings(skeleton: Skeleton, names: tuple[str, ...]) -> Iterator[tuple[Skeleton, Indices]]:
    """Each gate of two or more inputs, with the first and second members of the pairs there."""
    place = {name: index for index, name in enumerate(names)}
    for gate in post_order(skeleton):
        if len(gate.inputs) > 1:
            below = np.array([place[name] for name in gate.variables])
            side = np.repeat(range(len(gate.inputs)), [len(g.variables) for g in gate.inputs])
            yield gate, below[np.array(np.nonzero(side[:, None] < side))]


def pair_ratios(estimates: Estimates) -> tuple[Floats, Floats]:
    """Each pair's ratio, and its weight: one over its variance."""
    C, T = estimates.C.astype(float), estimates.T.astype(float)
    relative = (estimates.covariance_error / C) ** 2 + _FLOAT_NOISE**2
    products = np.outer(C, C)
    variance = estimates.trivariance_error**2 + T**2 * (relative[:, None] + relative)
    weights = products**2 / (variance + (_FLOAT_NOISE * products) ** 2)
    np.fill_diagonal(weights, 0)
    return T / products, weights


def misfit(skeleton: Skeleton, estimates: Estimates) -> float:
    """The ratios' squared distance from one value for each gate, plus a price for each MUL gate."""
    ratios, weights = pair_ratios(estimates)
    total = 0.0
    for gate, (i, j) in meetings(skeleton, estimates.names):
        ratio, weight = ratios[i, j], weights[i, j]
        if gate.kind == "MUL":
            ratio, total = ratio - np.average(ratio, weights=weight), total + _price(estimates)
        total += float(weight @ ratio**2)
    return total


def pooled_skeleton(estimates: Estimates) -> Skeleton:
    """Join the variables into a binary tree, then keep only the gates that the sample supports."""
    root, price = _cluster(estimates), _price(estimates)
    while cheap := [change for change in _changes(root) if change[0] < price]:
        _, gate, child = min(cheap, key=lambda change: change[0])
        if child is None:
            gate.is_mul = False
        else:
            gate.absorb(child)

    def visit(group: _Group, inputs: list[Skeleton]) -> Skeleton:
        return join(inputs, is_mul=group.is_mul) if inputs else Skeleton("VAR", name=group.name)

    return cond_lin(fold(root, visit))


@dataclass(eq=False)
class _Group:
    """A variable, or a gate with the pooled ratio of its pairs."""

    inputs: list[_Group]
    ratio: float = 0
    weight: float = 0
    is_mul: bool = False
    name: str = ""

    def absorb(self, child: _Group) -> None:
        self.weight += child.weight
        self.ratio += (child.ratio - self.ratio) * child.weight / self.weight
        place = self.inputs.index(child)
        self.inputs[place : place + 1] = child.inputs


def _price(estimates: Estimates) -> float:
    """What a MUL gate must explain. It grows, so that a large sample gets no needless gate."""
    return 1.5 + math.log(estimates.rows or 1) / 4


def _changes(root: _Group) -> Iterator[tuple[float, _Group, _Group | None]]:
    """Each way to do without one MUL gate, and its cost: make it LIN, or merge it upward."""
    for gate in post_order(root):
        if gate.is_mul:
            yield gate.weight * gate.ratio**2, gate, None
            for child in gate.inputs:
                if child.is_mul:
                    shared = 1 / (1 / gate.weight + 1 / child.weight)
                    yield shared * (gate.ratio - child.ratio) ** 2, gate, child


def _cluster(estimates: Estimates) -> _Group:
    """Keep joining the two groups whose ratios with each other group agree best."""
    ratios, weights = pair_ratios(estimates)
    groups = {place: _Group([], name=name) for place, name in enumerate(estimates.names)}
    apart = sum((_disagreement(ratios[c], weights[c]) for c in groups), np.zeros_like(ratios))
    while len(groups) > 1:
        a, b = divmod(int(np.where(weights > 0, apart, np.inf).argmin()), len(apart))
        groups[a] = _Group([groups[a], groups.pop(b)], ratios[a, b], weights[a, b], is_mul=True)
        apart -= _disagreement(ratios[a], weights[a]) + _disagreement(ratios[b], weights[b])
        weight = weights[a] + weights[b]
        weight[[a, b]] = 0
        total = ratios[a] * weights[a] + ratios[b] * weights[b]
        ratios[a] = ratios[:, a] = np.divide(total, weight, np.zeros_like(total), where=weight > 0)
        weights[a] = weights[:, a] = weight
        weights[b] = weights[:, b] = 0
        apart += _disagreement(ratios[a], weights[a])
        apart[a] = apart[:, a] = _scores(ratios[a], weights[a], ratios, weights).sum(axis=1)
    (root,) = groups.values()
    return root


def _disagreement(ratios: Floats, weights: Floats) -> Floats:
    """How much each two groups differ, as seen from a third whose ratios these are."""
    return _scores(ratios[:, None], weights[:, None], ratios, weights)


def _scores(first: Floats, first_weight: Floats, second: Floats, second_weight: Floats) -> Floats:
    with np.errstate(divide="ignore"):
        shared = 1 / (1 / first_weight + 1 / second_weight)
    scores: Floats = np.minimum(shared * (first - second) ** 2, _CLEARLY_APART)
    return scores
