"""The whole search: one climb from the best single test, then more from its best tree, cut back."""

from __future__ import annotations

from functools import partial

import numpy as np

from rocheck.learn.fit import proposals
from rocheck.learn.fit.knobs import K
from rocheck.learn.fit.rows import Rows
from rocheck.learn.fit.search import Search
from rocheck.learn.fit.tree import Floats, Tree, leaf, planted, pruned

_MOST_WORK = 5.0


def searched(rows: Rows) -> Search:
    """The best climb."""
    gains, rates = proposals.single_gains(rows)
    pairs = proposals.strong_pairs(rows, gains)
    openings = np.argsort(rows.costs - gains, kind="stable").tolist()
    random = np.random.default_rng(rows.seed)

    work = 0.0

    def climbed(tree: Tree, banned: list[int]) -> Search:
        nonlocal work
        search = Search(rows, tree)
        for phase in (partial(search.overgrow, pairs, banned), search.settle):
            rows.budget.allow(_MOST_WORK)
            phase()
            work += _MOST_WORK - rows.budget.left
        return search

    climbs = [climbed(_stump(openings[0], rates), [])]
    failures = 0
    while failures < K.fails and len(openings) > 1 and work < K.work:
        best = climbs[0]
        if len(climbs) % 3 == 1 or len(best.best.tree.tests) < 3:
            # Where columns depend on each other, the best single test can be a poor start.
            turn = min(len(climbs) // 3 + 1, len(openings) - 1)
            search = climbed(_stump(openings[turn], rates), openings[:turn])
        else:
            search = climbed(*_cut_back(best, random))
        failures = 0 if search.score > best.score + 1 else failures + 1
        climbs = sorted([*climbs, search], key=lambda climb: -climb.score)
    return climbs[0]


def continued(rows: Rows, tree: Tree, prior: Floats) -> Search:
    """One more climb, on more rows or finer tests than those that the tree came from."""
    search = Search(rows, tree, prior)
    rows.budget.allow(_MOST_WORK)
    search.settle()
    return search


def _stump(test: int, rates: Floats) -> Tree:
    off, on = rates[test].tolist()
    return planted(leaf(2 * test + (off > on)), min(off, on), max(off, on))


def _cut_back(search: Search, random: np.random.Generator) -> tuple[Tree, list[int]]:
    """The tree without a random part of its leaves, and one of those to do without for a while."""
    tree = search.best.tree
    dropped = random.permutation(tree.tests)[: max(1, int(len(tree.tests) * K.cut))].tolist()
    for test in dropped:
        node = [literal >> 1 for literal in tree.literals].index(test)
        tree = pruned(tree, node, proposals.centred(tree.branch(node), search.view)[0])
    return tree, dropped[:1]
