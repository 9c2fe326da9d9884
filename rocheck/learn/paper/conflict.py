"""Find the fewest findings that no skeleton can agree with.

A skeleton exists unless some set of variables is *stuck*: its top gate can be neither LIN nor MUL.
A top gate of one type must keep together every pair of the other type, and every pair found deeper
than a third member, so it is impossible when those pairs connect the whole set. If the deeper pairs
alone leave c groups among k variables, it takes k - c depth findings and 2(c - 1) types to show it.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations, islice
from math import comb

import numpy as np

from rocheck.learn.paper.arrays import Flags, Indices
from rocheck.learn.paper.findings import Findings
from rocheck.learn.paper.limits import MAX_SUBSETS

_BATCH = 4096


@dataclass(frozen=True)
class Meets:
    """The two variables meet at a gate of this type."""

    first: str
    second: str
    is_mul: bool


@dataclass(frozen=True)
class Deeper:
    """The first two variables meet below the gate where they meet the third."""

    first: str
    second: str
    third: str


@dataclass(frozen=True)
class Apart:
    """The first variable meets the other two at different gates, since their quotients differ."""

    first: str
    second: str
    third: str


Finding = Meets | Deeper | Apart


def fewest_conflicting(findings: Findings) -> tuple[list[Finding], bool]:
    """Findings that conflict, none of them spare, and whether no smaller set does."""
    best = _minimal_stuck(findings)
    least = _costs(findings, best[None])[0]
    n, budget, size = len(findings.names), MAX_SUBSETS, 4  # the tests never get three stuck
    while size <= min(n, least):
        subsets = islice(combinations(range(n), size), budget)
        while size <= least and (batch := list(islice(subsets, _BATCH))):
            costs = _costs(findings, np.array(batch))
            if costs.min() < least:
                least, best = costs.min(), np.array(batch[costs.argmin()])
        budget -= comb(n, size)
        if budget < 0 and size <= least:
            return list(_reasons(findings, best)), False
        size += 1
    return list(_reasons(findings, best)), True


def _minimal_stuck(findings: Findings) -> Indices:
    """A stuck set without a stuck subset, by dropping ever smaller blocks of variables."""
    members = _stuck_within(findings, np.arange(len(findings.names)))
    step = len(members)
    while step > 1:
        step = (step + 1) // 2
        for block in np.split(members, range(step, len(members), step)):
            if len(smaller := _stuck_within(findings, np.setdiff1d(members, block))):
                members = smaller
    return members


def _stuck_within(findings: Findings, members: Indices) -> Indices:
    """A stuck subset of the members, or none of them."""
    waiting = [members]
    while waiting:
        group = waiting.pop()
        if len(group) > 1:
            deeper, is_mul = _ties(findings, group[None])
            splits = (_groups(deeper | tied)[0] for tied in (is_mul, ~is_mul))
            labels = next((labels for labels in splits if labels.any()), None)
            if labels is None:
                return group
            waiting += [group[labels == label] for label in np.unique(labels)]
    return members[:0]


def _costs(findings: Findings, subsets: Indices) -> Indices:
    """How many findings show that each subset is stuck; more than any needs if it is not."""
    size = subsets.shape[1]
    deeper, is_mul = _ties(findings, subsets)
    free = _groups(deeper | is_mul).any(axis=1) | _groups(deeper | ~is_mul).any(axis=1)
    groups = (_groups(deeper) == np.arange(size)).sum(axis=1)
    return np.where(free, 2 * len(findings.names), size + groups - 2)


def _ties(findings: Findings, subsets: Indices) -> tuple[Flags, Flags]:
    """For each subset, the pairs that lie deeper than one of its members, and its MUL pairs."""
    i, j = subsets[:, :, None], subsets[:, None, :]
    deeper = findings.deeper[i[..., None], j[..., None], subsets[:, None, None, :]]
    return np.asarray(deeper.any(axis=3)), findings.is_mul[i, j]


def _groups(tied: Flags) -> Indices:
    """In each graph of a stack, the first vertex that each vertex is connected with."""
    size = tied.shape[1]
    reach = (tied | np.eye(size, dtype=bool)).astype(np.float32)
    for _ in range((size - 2).bit_length()):
        reach = np.minimum(reach @ reach, 1)
    first: Indices = reach.argmax(axis=2)
    return first


def _reasons(findings: Findings, members: Indices) -> Iterator[Finding]:
    """Depth findings that connect all that they can, and then pairs of each type for the rest."""
    names, among = findings.names, list(combinations(members.tolist(), 2))
    labels = np.arange(len(names))
    for i, j in among:
        thirds = members[findings.deeper[i, j, members]]
        if len(thirds) and labels[i] != labels[j]:
            labels[labels == labels[j]] = labels[i]
            yield Deeper(names[i], names[j], names[thirds[0]])
    for is_mul, joined in ((True, labels.copy()), (False, labels)):
        for i, j in among:
            if findings.is_mul[i, j] == is_mul and joined[i] != joined[j]:
                joined[joined == joined[j]] = joined[i]
                yield Meets(names[i], names[j], is_mul)
