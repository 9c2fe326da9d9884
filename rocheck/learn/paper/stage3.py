"""Stage III: fill in the skeleton's LIN parameters."""

from __future__ import annotations

import math
from collections.abc import Container, Mapping
from dataclasses import dataclass
from fractions import Fraction

import numpy as np

from rocheck.formula.skeleton import Skeleton
from rocheck.formula.tree import ONE, Const, Formula, Lin, Mul, Var
from rocheck.formula.walk import fold, post_order
from rocheck.learn.paper.arrays import Indices, like
from rocheck.learn.paper.figure1 import cond_lin, join
from rocheck.learn.paper.legal import make_legal
from rocheck.learn.paper.pooling import meetings, pair_ratios
from rocheck.learn.paper.projection import Ratio, nearest_legal
from rocheck.learn.paper.stage1 import Estimates

# A skeleton's nodes as keys: hashing one sorts all that lies below it, so its identity is used.
_ById = Mapping[int, Fraction]

_MANY_VARIABLES = 60


@dataclass(frozen=True, eq=False)
class StageThree:
    chi: tuple[tuple[Skeleton, Fraction], ...]
    """Each node with its estimate of χ, from the bottom up."""
    estimate: Formula
    """The paper's hypothesis. Its gates are seldom legal, and noise can take it outside [0, 1]."""
    formula: Formula
    """A legal formula near it, and the same function if the expectations are exact."""


def stage_three(skeleton: Skeleton, estimates: Estimates) -> StageThree:
    """The hypothesis with this skeleton, as the paper has it and as a legal formula."""
    ratios = _gate_ratios(skeleton, estimates)
    # Conflicting findings can put a MUL gate over pairs that show no product at all.
    while idle := {gate for gate, ratio in ratios.items() if not ratio.value}:
        skeleton = _with_lin_at(skeleton, idle)
        ratios = _gate_ratios(skeleton, estimates)
    chi = _chi(skeleton, estimates, ratios)
    p = dict(zip(estimates.names, map(Fraction, estimates.p), strict=True))
    formula = make_legal(_nearly_legal(skeleton, estimates, ratios), p, places=_places(estimates))
    listed = tuple((node, chi[id(node)]) for node in post_order(skeleton))
    return StageThree(listed, _hypothesis(skeleton, estimates, chi), formula)


def _nearly_legal(skeleton: Skeleton, estimates: Estimates, ratios: dict[int, Ratio]) -> Formula:
    """The hypothesis from the nearest legal estimates.

    A MUL gate whose ratio is nearer to 0 than to a legal value is taken for a LIN gate.
    """
    while nearest := nearest_legal(skeleton, estimates, ratios):
        growth = {gate: nearest[1][gate].value / ratio.value for gate, ratio in ratios.items()}
        if max(growth.values(), default=0) <= 2:
            estimates, ratios = nearest
            break
        doubtful = sorted((gate for gate in growth if growth[gate] > 2), key=growth.__getitem__)
        # One gate at a time is best, but each round on a large skeleton takes seconds.
        is_large = len(estimates.names) > _MANY_VARIABLES
        skeleton = _with_lin_at(skeleton, doubtful if is_large else doubtful[-1:])
        ratios = _gate_ratios(skeleton, estimates)
    return _hypothesis(skeleton, estimates, _chi(skeleton, estimates, ratios))


def _with_lin_at(skeleton: Skeleton, gates: Container[int]) -> Skeleton:
    def visit(node: Skeleton, inputs: list[Skeleton]) -> Skeleton:
        return join(inputs, is_mul=node.kind == "MUL" and id(node) not in gates) if inputs else node

    return cond_lin(fold(skeleton, visit))


def _gate_ratios(skeleton: Skeleton, estimates: Estimates) -> dict[int, Ratio]:
    """1/χ at each MUL gate: from the pair with the clearest T_ij, or on a sample from all pairs."""
    weights = None if estimates.rows is None else pair_ratios(estimates)[1]
    C, T = estimates.C, estimates.T

    def ratio(i: Indices, j: Indices) -> Ratio:
        if weights is None:
            best = np.abs(T[i, j].astype(float)).argmax()
            return Ratio(Fraction(T[i[best], j[best]] / (C[i[best]] * C[j[best]])), 0)
        # Least squares, which keeps the denominators of fractions from multiplying up.
        products, total = C[i] * C[j], weights[i, j].sum()
        scaled = like(weights[i, j] / total / products.astype(float) ** 2, C) * products
        return Ratio(Fraction(scaled @ T[i, j] / (scaled @ products)), 1 / math.sqrt(total))

    return {
        id(gate): ratio(i, j)
        for gate, (i, j) in meetings(skeleton, estimates.names)
        if gate.kind == "MUL"
    }


def _chi(skeleton: Skeleton, estimates: Estimates, ratios: Mapping[int, Ratio]) -> _ById:
    """Lemma 11."""
    of_variable = dict(zip(estimates.names, estimates.C / (1 - estimates.p), strict=True))
    chi = {id(skeleton): Fraction(estimates.mean)}
    for node in post_order(skeleton):
        if node.kind == "VAR":
            chi[id(node)] = Fraction(of_variable[node.name])
        elif node.kind == "MUL":
            chi |= dict.fromkeys(map(id, (node, *node.inputs)), 1 / ratios[id(node)].value)
    return chi


def _hypothesis(skeleton: Skeleton, estimates: Estimates, chi: _ById) -> Formula:
    """The root's canonical form. That of each node is a number times a formula."""
    p = dict(zip(estimates.names, estimates.p, strict=True))

    def visit(node: Skeleton, inputs: list[tuple[Fraction, Formula]]) -> tuple[Fraction, Formula]:
        own = chi[id(node)]
        factors, formulas = tuple(f for f, _ in inputs), tuple(g for _, g in inputs)
        match node.kind:
            case "CONST":
                return ONE, Const(own)
            case "VAR":
                return own / Fraction(p[node.name]), Var(node.name)
            case "MUL":
                return own ** (1 - len(inputs)), Mul(formulas)
            case "LIN":
                bias = own - sum(chi[id(child)] for child in node.inputs)
                return ONE, Lin(bias, factors, formulas)

    return fold(skeleton, visit)[1]


def _places(estimates: Estimates) -> int | None:
    """Enough decimal places that rounding adds little to the error."""
    if estimates.rows is not None:
        return len(str(estimates.rows)) // 2 + 2
    return len(str(math.ceil(1 / estimates.tau))) if estimates.tau else None
