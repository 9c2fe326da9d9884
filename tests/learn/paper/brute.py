"""The paper's definitions, taken literally and slowly."""

from fractions import Fraction
from itertools import combinations, permutations, product
from math import prod

import networkx as nx

from rocheck import parse
from rocheck.formula.moments import exact_moments
from rocheck.formula.walk import post_order
from rocheck.learn.paper.expectations import true_expectations

HALF = Fraction(1, 2)


def truth(formula, p=HALF):
    formula = parse(formula) if isinstance(formula, str) else formula
    return true_expectations(exact_moments(formula, p))


def points(p):
    for bits in product((0, 1), repeat=len(p)):
        x = dict(zip(p, bits, strict=True))
        yield x, prod(p[name] if x[name] else 1 - p[name] for name in p)


def expectations(function, p):
    def mean(names, of=function):
        return sum(chance * of(x) for x, chance in points(p) if all(x[name] for name in names))

    singles = [[name] for name in p]
    bits = [mean(single, lambda x: 1) for single in singles]
    return [mean([]), *bits, *map(mean, singles), *map(mean, combinations(p, 2))]


def l1(first, second, p):
    return sum(chance * abs(first(x) - second(x)) for x, chance in points(p))


def meeting(skeleton, a, b):
    return next(gate for gate in post_order(skeleton) if {a, b} <= set(gate.variables))


def is_deeper(skeleton, a, b, c):
    return c not in meeting(skeleton, a, b).variables


def graphs(estimates, tau, gamma, *, repaired=True):
    """G0 and G1 over pairs of indices."""
    C, T, n = estimates.C, estimates.T, len(estimates.names)
    g0 = nx.DiGraph()
    g0.add_nodes_from(map(frozenset, combinations(range(n), 2)))
    triples = list(permutations(range(n), 3))
    for i, j, k in triples:
        sides = (i, j), (i, k), (j, k)
        ij, ik, jk = types = [abs(T[side]) > 8 * tau for side in sides]
        fires = ij != ik and ij != jk
        if all(types) or not repaired:
            ij, ik, jk = (C[a] * C[b] / T[a, b] for a, b in sides)
            fires |= abs(ik - jk) <= 2 * gamma < min(abs(ij - ik), abs(ij - jk))
        if fires:
            g0.add_edge(frozenset((i, j)), frozenset((i, k)))
    g1 = g0.copy()
    for i, j, k in triples:
        if not nx.has_path(g0, frozenset((i, k)), frozenset((i, j))):
            g1.add_edge(frozenset((i, j)), frozenset((i, k)))
    return g0, g1


def trapped(two, sigma):
    """The trapped LIN gates of σ, the normal-form skeleton over the correlated variables."""
    place = {name: index for index, name in enumerate(two.findings.names)}

    def component(gate):
        first, second = (place[child.variables[0]] for child in gate.inputs[:2])
        return two.g1.component[first, second]

    return [
        lin
        for upper in post_order(sigma)
        if upper.kind == "MUL"
        for lin in upper.inputs
        if any(g.kind == "MUL" and component(g) == component(upper) for g in lin.inputs)
    ]
