"""Climbing towards the tree of greatest posterior chance: add, swap, move and drop branches."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Sequence
from math import inf, lgamma, log

import numpy as np

from rocheck.learn.data.columns import Floats
from rocheck.learn.fit import proposals
from rocheck.learn.fit.legal import price_of_legality
from rocheck.learn.fit.limits import MOST_TESTS
from rocheck.learn.fit.prior import belief, indifferent, is_strict, learned
from rocheck.learn.fit.rows import Rows
from rocheck.learn.fit.scoring import Fit, fitted
from rocheck.learn.fit.tree import S, T, Tree, grafted, leaf, planted, pruned, relabelled

_MOST_ROUNDS = 30
_BATCH = 8  # new tests in one round
_GRAFTS = 3  # places at which a branch gets a full fit
_FEW_ROWS = 200

# Picking a leaf costs the log of its choices. Many choices give nearly the same function, so its
# signs and places count as only three, and the tests of its column as fewer than they are.
_PLACES = 3.0
_TEST_COST = 0.8

_DISCOUNT = 5.5  # off each leaf, while overgrowing
_WINDOW = 5.0  # how far behind an estimate may lie and still get a full fit
_MARGIN = 3.0  # how far behind a fit may lie and still be finished
_NOTICEABLE = 0.1
_DOUBT = 20.0  # a branch that earns less than this may be better left out


class Search:
    """One tree on its way up, with the prior learned from it. Scores are in nats."""

    def __init__(self, rows: Rows, tree: Tree, prior: Floats) -> None:
        self.rows = rows
        self.prior = prior
        self.view = rows.view(tree.tests)
        self.best = fitted(tree, self.view, self.prior)
        self._tried: set[frozenset[int]] = set()
        self._placed: set[tuple[int, int]] = set()
        """The branches, each with its sibling, that need not be tried elsewhere again."""
        columns = len(rows.tables)
        unused = np.maximum(columns - np.arange(MOST_TESTS + 3), max(columns / 3, 1))
        self._size_costs = np.append(0, np.log(_PLACES * unused).cumsum()).tolist()
        self._test_costs = (_TEST_COST * rows.costs).tolist()
        self._discount = 0.0
        self._unproven = 0
        self.price = 0.0
        """What the settled tree loses by becoming a legal formula."""

    @property
    def score(self) -> float:
        """The log-posterior of the settled tree as a formula, with its prior."""
        return self._value(self.best) + belief(self.prior) - self.price

    def _value(self, fit: Fit) -> float:
        return fit.evidence - self._cost(fit.tree)

    def beats_constant(self) -> bool:
        """Whether the tree is likelier than no rule at all, with its shape paid for in full."""
        no, yes = self.rows.counts.sum(axis=1).tolist()
        constant = lgamma(no + 1) + lgamma(yes + 1) - lgamma(no + yes + 2)
        size = len(self.best.tree.tests)
        return self.score - size * log(4 / _PLACES) + log(4) > constant

    def overgrow(self, pairs: Sequence[Floats], banned: Collection[int] = ()) -> None:
        """Add whatever might help, trying the branches `pairs` when no single test does.

        The first leaves of a weak branch do not pay for themselves, since all that is still
        missing beside them looks like heavy noise. So leaves are cheap here, and no noise is odd.
        """
        self.prior, self._discount = indifferent(strict=is_strict(self.prior)), _DISCOUNT
        for _ in range(_MOST_ROUNDS):
            gained = self._grow(banned)
            if gained < 1:
                gained += self._add_branches(pairs)
            if gained < 1 or self.rows.budget.exhausted:
                break
            self._rearrange()
        self._discount = 0.0
        self._placed.clear()
        self._unproven = self.best.tree.clades[-1]

    def settle(self) -> None:
        """Climb until no change helps, learning the prior on the way."""
        for _ in range(_MOST_ROUNDS):
            self.prior = learned(self.best.expansion, self.prior)
            self.best = fitted(self.best.tree, self.view, self.prior)
            if self._grow() + self._rearrange() < 1 or self.rows.budget.exhausted:
                break
        self.price = price_of_legality(self.best.tree, self.view)

    def _cost(self, tree: Tree) -> float:
        """Minus the log of the prior chance of a tree's leaves and shape."""
        size = len(tree.tests)
        tests = sum(map(self._test_costs.__getitem__, tree.tests))
        return float(self._size_costs[size] + tests - size * self._discount)

    def _look_at(self, tests: Iterable[int]) -> None:
        self.view = self.rows.view([*self.best.tree.tests, *tests])
        self.best = fitted(self.best.tree, self.view, self.prior)
        self._tried.clear()

    def _grow(self, banned: Collection[int] = ()) -> float:
        """Try the most promising tests as new leaves, and in the place of old ones."""
        tree = self.best.tree
        additions, swaps = proposals.prospects(tree, self.rows)
        additions = additions - self._test_costs
        taken = [*tree.tests, *banned]
        additions[taken] = swaps.reshape(len(additions), -1)[taken] = -inf
        size = len(tree.tests)
        least = self._size_costs[size + 1] - self._size_costs[size]
        if self._discount and self.view.total < _FEW_ROWS:
            least -= 2
        newcomers: dict[int, int] = {}
        for test in np.argsort(-additions, kind="stable").tolist():
            if additions[test] < least or len(newcomers) >= min(size + 1, _BATCH):
                break
            newcomers.setdefault(self.rows.homes[test], test)
        changes = [
            (test, int(literal))
            for test, literal, gain in zip(tree.tests, swaps.argmax(0), swaps.max(0), strict=True)
            if gain > -_WINDOW
        ]
        self._look_at([*newcomers.values(), *(literal >> 1 for _, literal in changes)])
        gained = 0.0
        for old, literal in changes:
            tree = self.best.tree
            if literal >> 1 not in tree.tests:
                node = [held >> 1 for held in tree.literals].index(old)
                gained += self._choose([relabelled(tree, node, literal)])
        for test in newcomers.values():
            # A test that has lost most of its promise to an earlier one waits for the next round.
            gained += self._add(leaf(2 * test), additions[test] / 3 if gained > 1 else 0.0)
        return gained

    def _add_branches(self, branches: Sequence[Floats]) -> float:
        fresh = [b for b in branches if not {*planted(b).tests} & {*self.best.tree.tests}]
        if fresh:
            self._look_at(test for branch in fresh for test in planted(branch).tests)
        return sum(self._add(branch, _MARGIN) for branch in fresh)

    def _add(self, branch: Floats, least: float) -> float:
        tree, tests = self.best.tree, planted(branch).tests
        if {*tests} & {*tree.tests} or len(tree.tests) + len(tests) > self.rows.bounds.tests:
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
            # Even with no work left, the leaves that overgrowing added have to earn their keep.
            hurried = self.rows.budget.exhausted
            if hurried and (self._discount or not clade & self._unproven or clade.bit_count() > 1):
                continue
            sibling = tree.clades[tree.sibling(node)]
            if (clade, sibling) in self._placed:
                continue
            branch = tree.branch(node)
            mean, values = proposals.centred(branch, self.view)
            rest = pruned(tree, node, mean)
            places = proposals.places(rest, values, self.view)
            home = rest.clades.index(sibling)
            trees = [] if hurried else list(_grafts(rest, branch, mean, places, home))
            if weak := places.gains[home] < self._cost(tree) - self._cost(rest) + _DOUBT:
                trees.append(rest)
            elif len(branch) <= 3 and not self._discount:
                # A test that repeats another looks strong until it is left out altogether.
                trees.append(
                    pruned(tree, node, tree.nodes[tree.parents[node], S : T + 1].sum() < 1)
                )
            if self._discount or not weak:
                self._placed.add((clade, sibling))
            gained += self._choose(trees)
        return gained

    def _choose(self, trees: Iterable[Tree]) -> float:
        """Move to the best of these trees if it is better, and say by how much."""
        start = top = self._value(self.best)
        self._tried.add(self.best.tree.shape)
        for tree in trees:
            if tree.shape not in self._tried:
                self._tried.add(tree.shape)
                cost = self._cost(tree)
                fit = fitted(tree, self.view, self.prior, top + cost - _MARGIN)
                if fit.evidence - cost > top + _NOTICEABLE:
                    self.best, top = fit, fit.evidence - cost
        return top - start


def _grafts(
    tree: Tree, branch: Floats, mean: float, places: proposals.Places, home: int = -1
) -> Iterator[Tree]:
    """The tree with the branch at each of its most promising places but `home`."""
    least = places.gains.max() * 0.97 - _WINDOW
    for node in np.argsort(-places.gains, kind="stable")[:_GRAFTS].tolist():
        if node != home and places.gains[node] > least:
            yield grafted(tree, node, branch, mean, places.on[node], places.off[node])
