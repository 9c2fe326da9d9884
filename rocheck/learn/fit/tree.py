"""The trees that the search edits: binary, monotone above the leaves, and held in one array.

Any read-once formula can be written so that only its leaves are negated and each gate runs from
g(0, 0) = 0 to g(1, 1) = 1. A gate is then the two rates s = g(1, 0) and t = g(0, 1): AND is
(0, 0), OR is (1, 1), a weighted sum has s + t = 1, and all between is AND or OR with noise.
A last node maps the root's 0 and 1 to two probabilities.
"""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from rocheck.learn.data.columns import Floats

# The fields of a node. A leaf's literal is twice its test's number, plus 1 if it is negated.
LITERAL, S, T, FORM = range(4)
GATE, OUTPUT = -1, -2

# A gate's form says how it is explained: as AND or OR with one kind of leak on each input, where
# AND is 3 * (kind of s) + (kind of t) and OR is 9 more than that, or else as a sum.
EXACT, TYPICAL, FREE = range(3)
OR_FORMS, SUM_FORM, FORMS = 9, 18, 19
FREE_FORM = 3 * FREE + FREE

_LEAST_RANGE = 1e-6


@dataclass(frozen=True, eq=False)
class Tree:
    nodes: Floats
    """One row for each node, with each gate just after its two subtrees, and the output last."""

    @property
    def root(self) -> int:
        return len(self.nodes) - 2

    @cached_property
    def literals(self) -> list[int]:
        literals: list[int] = self.nodes[:, LITERAL].astype(np.int64).tolist()
        return literals

    @cached_property
    def tests(self) -> list[int]:
        return [literal >> 1 for literal in self.literals if literal >= 0]

    @cached_property
    def starts(self) -> list[int]:
        """Where the subtree of each node begins."""
        starts: list[int] = []
        for node, literal in enumerate(self.literals[:-1]):
            starts.append(node if literal >= 0 else starts[starts[node - 1] - 1])
        return starts

    @cached_property
    def parents(self) -> list[int]:
        parents = [self.root + 1] * (self.root + 1)
        for node, literal in enumerate(self.literals):
            if literal == GATE:
                left, right = self.inputs(node)
                parents[left] = parents[right] = node
        return parents

    @cached_property
    def clades(self) -> list[int]:
        """The literals under each node as bits, which name it whatever happens elsewhere."""
        clades: list[int] = []
        waiting: list[int] = []
        for literal in self.literals[:-1]:
            waiting.append(1 << literal if literal >= 0 else waiting.pop() | waiting.pop())
            clades.append(waiting[-1])
        return clades

    @cached_property
    def shape(self) -> frozenset[int]:
        return frozenset(self.clades)

    def inputs(self, gate: int) -> tuple[int, int]:
        return self.starts[gate - 1] - 1, gate - 1

    def sibling(self, node: int) -> int:
        return sum(self.inputs(self.parents[node])) - node

    def branch(self, node: int) -> Floats:
        return self.nodes[self.starts[node] : node + 1]


def leak_kinds(forms: Floats) -> Floats:
    """The kind of the leak s and of the leak t, in two rows, for each of these forms."""
    return np.array(np.divmod(forms % OR_FORMS, 3))


def leaf(literal: int) -> Floats:
    return np.array([[literal, 0.0, 0.0, 0.0]])


def joined(left: Floats, right: Floats, s: float, t: float) -> Floats:
    return np.concatenate((left, right, [[GATE, s, t, _free_form(s, t)]]))


def planted(branch: Floats, low: float = 0.0, high: float = 1.0) -> Tree:
    return Tree(np.concatenate((branch, [[OUTPUT, low, high, FREE_FORM]])))


def negated(branch: Floats) -> Floats:
    """The branch whose value is 1 less this one's, by De Morgan's law."""
    return np.array(
        [
            (int(literal) ^ 1, 0, 0, 0)
            if literal >= 0
            else (GATE, 1 - t, 1 - s, _free_form(1 - t, 1 - s))
            for literal, s, t, _ in branch.tolist()
        ],
        np.float64,
    )


def pruned(tree: Tree, node: int, mean: float) -> Tree:
    """The tree with a branch held at the value `mean`."""
    parent, start = tree.parents[node], tree.starts[node]
    _, s, t, _ = tree.nodes[parent].tolist()
    own, other = (t, s) if node == parent - 1 else (s, t)
    nodes = _stretched(tree, parent, own * mean, other + (1 - other) * mean)
    return Tree(np.concatenate((nodes[:start], nodes[node + 1 : parent], nodes[parent + 1 :])))


def grafted(tree: Tree, node: int, branch: Floats, mean: float, on: float, off: float) -> Tree:
    """The tree with a branch beside `node`, and the same values where the branch is at its mean.

    The branch moves the node with the slope `on` where the node is 1, and `off` where it is 0.
    """
    if on + off < 0:
        branch, mean, on, off = negated(branch), 1 - mean, -on, -off
    low, high = -off * mean, 1 + on * (1 - mean)
    s, t = _unit(1 - on / (high - low)), _unit(off / (high - low))
    nodes = _stretched(tree, node, low, high)
    gate = [[GATE, s, t, _free_form(s, t)]]
    return Tree(np.concatenate((nodes[: node + 1], branch, gate, nodes[node + 1 :])))


def relabelled(tree: Tree, node: int, literal: int) -> Tree:
    """The tree with another literal at one leaf."""
    nodes = tree.nodes.copy()
    nodes[node, LITERAL] = literal
    return Tree(nodes)


def _stretched(tree: Tree, node: int, low: float, high: float) -> Floats:
    """The nodes, with the gates above `node` taking its 0 and 1 for `low` and `high`."""
    nodes = tree.nodes.copy()
    while (parent := tree.parents[node]) <= tree.root:
        mine, theirs = (T, S) if node == parent - 1 else (S, T)
        own, other = nodes.item(parent, mine), nodes.item(parent, theirs)
        neither, both = own * low, other + (1 - other) * high
        span = max(both - neither, _LEAST_RANGE)
        nodes[parent, mine] = _unit((own * high - neither) / span)
        nodes[parent, theirs] = _unit((other + (1 - other) * low - neither) / span)
        node, low, high = parent, neither, both
    _, bottom, top, _ = nodes[-1].tolist()
    nodes[-1, S] = _unit(bottom + (top - bottom) * low)
    nodes[-1, T] = _unit(bottom + (top - bottom) * high)
    return nodes


def _free_form(s: float, t: float) -> int:
    return FREE_FORM + OR_FORMS * (s + t > 1)


def _unit(rate: float) -> float:
    return 0.0 if rate < 0 else 1.0 if rate > 1 else rate
