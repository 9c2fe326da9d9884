"""The search for the tree of greatest posterior chance: add, swap, move and drop branches."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace
from math import inf, log

import numpy as np

from rocheck.learn.fit import proposals
from rocheck.learn.fit.knobs import K
from rocheck.learn.fit.prior import indifferent, learned
from rocheck.learn.fit.rows import Rows
from rocheck.learn.fit.scoring import Fit, fitted
from rocheck.learn.fit.tree import Floats, Tree, grafted, leaf, planted, pruned, relabelled

MOST_LEAVES = 100
_MOST_ROUNDS = 40
_BATCH = 8
_NOTICEABLE = 0.2


class Search:
    """The best tree so far on some rows, and the prior learned from it."""

    def __init__(self, rows: Rows, tree: Tree, prior: Floats | None = None) -> None:
        self.rows = rows
        self.prior = indifferent() if prior is None else prior
        self.view = rows.view(tree.tests)
        self.best = fitted(tree, self.view, self.prior)
        columns = len(rows.tables)
        left = np.maximum(columns - np.arange(MOST_LEAVES + 3), columns / 3)
        self._size_costs = np.append(0, np.log(K.c * np.maximum(left, 1)).cumsum())
        self._leaf_costs = (K.__dict__.get("lc", 0.8) * rows.costs).tolist()
        self.rivals = {}
        self.temperature = 0.0
        self.random = np.random.default_rng(rows.seed)

    @property
    def score(self) -> float:
        """The log-posterior of the best tree, but for a constant."""
        return self.best.evidence - self.cost(self.best.tree)

    def cost(self, tree: Tree) -> float:
        """Minus the log of the prior chance of a tree's leaves and shape."""
        leaves = sum(self._leaf_costs[test] for test in tree.tests)
        return float(self._size_costs[len(tree.tests)]) + leaves

    def run(self, pairs: Iterable[Floats] = ()) -> None:
        """Climb until no change helps. `pairs` are branches to try when no single test does."""
        pairs = list(pairs)
        for _ in range(_MOST_ROUNDS):
            self.rivals = {}
            size = len(self.best.tree.tests)
            gained = self._grow()
            if gained < 1:
                gained += self._add_branches(pairs)
            self._learn_prior()
            gained += self._rearrange()
            if gained < 1:
                break

    def _learn_prior(self) -> None:
        self.prior = learned(self.best.expansion, self.prior)
        self.best = fitted(self.best.tree, self.view, self.prior)

    def _look_at(self, tests: Iterable[int]) -> None:
        self.view = self.rows.view([*self.best.tree.tests, *tests])
        self.best = fitted(self.best.tree, self.view, self.prior)

    def _grow(self) -> float:
        tree = self.best.tree
        additions, swaps = proposals.prospects(tree, self.rows)
        additions = additions - self._leaf_costs
        additions[tree.tests] = -inf
        swaps.reshape(len(additions), -1)[tree.tests] = -inf
        size = len(tree.tests)
        least = self._size_costs[size + 1] - self._size_costs[size] - 1
        newcomers: dict[int, int] = {}
        for test in np.argsort(-additions, kind="stable").tolist():
            if additions[test] < least or len(newcomers) >= min(size + 1, _BATCH):
                break
            newcomers.setdefault(self.rows.homes[test], test)
        changes = [
            (test, int(literal))
            for test, literal, gain in zip(tree.tests, swaps.argmax(0), swaps.max(0), strict=True)
            if gain > -K.window
        ]
        self._look_at([*newcomers.values(), *(literal >> 1 for _, literal in changes)])
        gained = 0.0
        for old, literal in changes:
            tree = self.best.tree
            if literal >> 1 not in tree.tests:
                node = [held >> 1 for held in tree.literals].index(old)
                gained += self._choose([relabelled(tree, node, literal)])
        for test in newcomers.values():
            gained += self._add(leaf(2 * test), max(least, additions[test] / 3))
        return gained

    def _add_branches(self, branches: list[Floats]) -> float:
        fresh = [b for b in branches if not {*planted(b).tests} & {*self.best.tree.tests}]
        if not fresh:
            return 0.0
        self._look_at(test for branch in fresh for test in planted(branch).tests)
        return sum(self._add(branch, K.margin) for branch in fresh)

    def _add(self, branch: Floats, least: float) -> float:
        tree, tests = self.best.tree, planted(branch).tests
        if {*tests} & {*tree.tests} or len(tree.tests) >= MOST_LEAVES:
            return 0.0
        mean, values = proposals.centred(branch, self.view)
        places = proposals.places(tree, values, self.view)
        if places.gains.max() < least:
            return 0.0
        return self._choose(_grafts(tree, branch, mean, places))

    def _rearrange(self) -> float:
        """Try each branch in turn elsewhere, and the tree without it."""
        gained = 0.0
        for clade in self.best.tree.clades[:-1]:
            tree = self.best.tree
            if clade not in tree.clades[:-1]:
                continue
            node = tree.clades.index(clade)
            branch = tree.branch(node)
            mean, values = proposals.centred(branch, self.view)
            rest = pruned(tree, node, mean)
            places = proposals.places(rest, values, self.view)
            home = rest.clades.index(tree.clades[tree.sibling(node)])
            trees = list(_grafts(rest, branch, mean, places, home))
            if places.gains[home] < self.cost(tree) - self.cost(rest) + 4 * K.window:
                trees.append(rest)
            gained += self._choose(trees)
        return gained

    def _choose(self, trees: Iterable[Tree]) -> float:
        """Move to the best of these trees if it is better, and say by how much."""
        start = top = self.score
        base = self.best
        options = []
        for tree in trees:
            shape = frozenset(tree.clades)
            if shape in self.rivals:
                continue
            cost = self.cost(tree)
            fit = fitted(tree, self.view, self.prior, top + cost - K.margin)
            self.rivals[shape] = (base, fit, fit.evidence - cost - start)
            if fit.evidence - cost > top + _NOTICEABLE:
                self.best, top = fit, fit.evidence - cost
        return top - start


def _grafts(
    tree: Tree, branch: Floats, mean: float, places: proposals.Places, home: int = -1
) -> Iterator[Tree]:
    """The tree with the branch at each of its most promising places but `home`."""
    top = places.gains.max()
    for node in np.argsort(-places.gains, kind="stable")[: K.tries].tolist():
        if node != home and places.gains[node] > top - K.window - K.__dict__.get("rel", 0.03) * top:
            yield grafted(tree, node, branch, mean, places.on[node], places.off[node])
