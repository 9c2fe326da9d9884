"""The spectrum of F = 1 - 2f for a read-once formula f, from its tree and at any size."""

from __future__ import annotations

from math import prod
from typing import Generic, NamedTuple

import numpy as np
from numpy.typing import NDArray

from rocheck.boolean.fourier.spectrum import check_count
from rocheck.formula.moments import Moments, Number
from rocheck.formula.tree import Const, Formula, Lin, Mul, Var
from rocheck.formula.walk import fold, post_order

_NEGLIGIBLE = 1e-40  # no gate amplifies a weight, so the degrees that hold less can be dropped


class Term(NamedTuple, Generic[Number]):
    """A set of variables and its coefficient."""

    names: tuple[str, ...]
    value: Number


def heavy_terms(moments: Moments[Number], threshold: Number) -> list[Term[Number]]:
    """The nonzero coefficients of size `threshold` or more, given moments at p = 1/2.

    A variable's coefficient is its slope. A set that spans a LIN gate has none, and one that spans
    a MUL gate has the product of its parts', over -2χ for each part but the first. No part's is
    larger than 2χ, so every part of a heavy set is heavy, and the work follows the output's size.

    >>> from rocheck.formula.moments import float_moments
    >>> from rocheck.formula.reader import parse
    >>> [tuple(term) for term in heavy_terms(float_moments(parse("a & b")), 0.5)]
    [((), 0.5), (('a',), 0.5), (('b',), 0.5), (('a', 'b'), -0.5)]
    """

    def if_heavy(term: Term[Number]) -> list[Term[Number]]:
        return [term] if term.value and abs(term.value) >= threshold else []

    def visit(node: Formula, inputs: list[list[Term[Number]]]) -> list[Term[Number]]:
        if isinstance(node, Var):
            return if_heavy(Term((node.name,), moments.influences[node.name]))
        parts = [terms for terms in inputs if terms]
        if len(parts) == 1:
            return parts[0]
        if parts and isinstance(node, Mul):
            return _products(parts, -2 * moments.chi(node), threshold)
        return [term for terms in parts for term in terms]

    return if_heavy(Term((), 1 - 2 * moments.mean)) + fold(moments.formula, visit)


def _products(parts: list[list[Term[Number]]], unit: Number, least: Number) -> list[Term[Number]]:
    """Every heavy choice of one term from each of one or more parts."""
    for terms in parts:
        terms.sort(key=lambda term: -abs(term.value))
    parts.sort(key=lambda terms: -abs(terms[0].value))
    chosen: list[Term[Number]] = []
    growing: list[Term[Number]] = []
    for terms in parts:
        # Later parts are no larger, so a term that cannot grow now never will.
        growing = [term for term in growing if abs(term.value * terms[0].value / unit) >= least]
        fresh = list(terms)
        for names, value in growing:
            for more, factor in terms:
                if abs(product := value * factor / unit) < least:
                    break
                fresh.append(Term(names + more, product))
            check_count(len(chosen) + len(fresh))
        chosen += fresh
        growing += fresh
    return chosen


def weights_and_influences(formula: Formula) -> tuple[list[float], dict[str, float]]:
    """F's weight at each degree from 0 to n, and the weight of the sets that hold each variable."""
    squares: dict[int, float] = {}

    def visit(node: Formula, inputs: list[_Weights]) -> _Weights:
        weights = _weights(node, inputs)
        squares[id(node)] = float(weights.by_degree.sum())
        return weights

    mean, by_degree = fold(formula, visit)
    weights = [(1 - 2 * mean) ** 2, *(4 * by_degree[1:]).tolist()]
    padding = [0.0] * (len(formula.variables) + 1 - len(weights))
    return weights + padding, _influences(formula, squares)


class _Weights(NamedTuple):
    mean: float
    by_degree: NDArray[np.float64]


def _weights(node: Formula, inputs: list[_Weights]) -> _Weights:
    match node:
        case Var():
            return _Weights(0.5, np.array([0.25, 0.25]))
        case Const(value):
            return _Weights(float(value), np.array([float(value) ** 2]))
        case Mul():
            total = np.ones(1)
            for each in inputs:
                total = np.convolve(total, each.by_degree)
                total = total[: np.flatnonzero(total > _NEGLIGIBLE).max(initial=0) + 1]
            return _Weights(prod(each.mean for each in inputs), total)
        case Lin(bias, slopes):
            mean, total = float(bias), np.zeros(max(len(each.by_degree) for each in inputs))
            for slope, each in zip(map(float, slopes), inputs, strict=True):
                mean += slope * each.mean
                total[: len(each.by_degree)] += slope**2 * each.by_degree
            total[0] = mean**2
            return _Weights(mean, total)


def _influences(formula: Formula, squares: dict[int, float]) -> dict[str, float]:
    """E[(∂f/∂x)²] for each variable, given E[g²] for each subformula."""
    outside = {id(formula): 1.0}
    nodes = post_order(formula)
    for node in reversed(nodes):
        if isinstance(node, Lin):
            factors = [float(slope) ** 2 for slope in node.weights]
        else:
            inner = [squares[id(child)] for child in node.inputs]
            whole = prod(inner)
            factors = [whole / square if square else 0.0 for square in inner]
        for child, factor in zip(node.inputs, factors, strict=True):
            outside[id(child)] = outside[id(node)] * factor
    return {node.name: outside[id(node)] for node in nodes if isinstance(node, Var)}
