"""The paper's Figure 1: build the skeleton σ′ from the graph G1."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from rocheck.formula.skeleton import Skeleton
from rocheck.learn.paper.findings import Findings
from rocheck.learn.paper.graphs import PairGraph


@dataclass(frozen=True)
class Iteration:
    component: tuple[tuple[str, str], ...]
    """H, the pairs that leave the graph."""
    members: tuple[Skeleton, ...]
    """The members of F that hold a variable of H."""
    joined: Skeleton
    """s_0, which takes their place."""
    family: tuple[Skeleton, ...]
    """F afterwards."""


@dataclass(frozen=True)
class FigureOne:
    iterations: tuple[Iteration, ...]
    skeleton: Skeleton


def figure_one(g1: PairGraph, findings: Findings) -> FigureOne:
    """Join the variables from the bottom up, one component of G1 at a time."""
    names = findings.names
    if not names:
        return FigureOne((), Skeleton("CONST"))
    family = {place: Skeleton("VAR", name=name) for place, name in enumerate(names)}
    holder = np.arange(len(names))
    iterations = []
    for first, second in g1.components():
        chosen = np.union1d(holder[first], holder[second]).tolist()
        members = tuple(family.pop(place) for place in chosen)
        # The pairs of a component have one type, unless noise has made the findings conflict.
        is_mul = bool(findings.is_mul[first, second].mean() > 1 / 2)
        family[chosen[0]] = joined = join(members, is_mul=is_mul)
        holder[np.isin(holder, chosen)] = chosen[0]
        component = tuple((names[i], names[j]) for i, j in zip(first, second, strict=True))
        iterations.append(Iteration(component, members, joined, tuple(family.values())))
    (root,) = family.values()
    return FigureOne(tuple(iterations), cond_lin(root))


def join(members: Iterable[Skeleton], *, is_mul: bool) -> Skeleton:
    """One gate over the members. Conflicting findings can give it one member, or LIN under LIN."""
    first, *others = members
    if not others:
        return first
    if is_mul:
        return Skeleton("MUL", tuple(map(cond_lin, (first, *others))))
    terms = (term for member in (first, *others) for term in cond_lin(member).inputs)
    return Skeleton("LIN", tuple(terms))


def cond_lin(skeleton: Skeleton) -> Skeleton:
    """The skeleton with a LIN gate on top, if it has none."""
    return skeleton if skeleton.kind == "LIN" else Skeleton("LIN", (skeleton,))
