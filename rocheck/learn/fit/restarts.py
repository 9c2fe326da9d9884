"""The whole search: one climb from the best single test, then more from its best tree, cut back."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from operator import attrgetter

import numpy as np

from rocheck.learn.data.columns import Floats
from rocheck.learn.data.patterns import are_dependent
from rocheck.learn.fit import proposals
from rocheck.learn.fit.prior import indifferent, is_strict
from rocheck.learn.fit.rows import Rows
from rocheck.learn.fit.search import Search
from rocheck.learn.fit.tree import FORM, FREE, Tree, leaf, leak_kinds, planted, pruned

_SCORE = attrgetter("score")
_OVERGROWING_WORK, _SETTLING_WORK = 2.0, 3.5
_TOLERABLE_PRICE = 3.0


def searched(rows: Rows, most_work: Callable[[Tree], float]) -> Search:
    """The best of several climbs. `most_work` says what the first one's tree makes them worth."""
    gains, rates = proposals.single_gains(rows)
    pairs = proposals.strong_pairs(rows, gains)
    openings = np.argsort(rows.costs - gains, kind="stable").tolist()
    random = np.random.default_rng(rows.seed)
    start = rows.budget.spent
    best = climbed(rows, _stump(openings[0], rates), indifferent(), pairs)
    most = most_work(best.best.tree)
    climbs, failures = 1, 0
    while len(openings) > 1:
        patience, allowance = _effort(best)
        if failures >= patience or rows.budget.spent - start >= min(allowance, most):
            break
        if climbs % 3 == 2 or len(best.best.tree.tests) < 3:
            turn = min(climbs // 3 + 1, len(openings) - 1)
            tree, banned = _stump(openings[turn], rates), openings[:turn]
        else:
            tree, banned = _cut_back(best, random)
        search = climbed(rows, tree, indifferent(strict=is_strict(best.prior)), pairs, banned)
        climbs, failures = climbs + 1, 0 if search.score > best.score + 1 else failures + 1
        best = max(best, search, key=_SCORE)
    return best


def climbed(
    rows: Rows,
    tree: Tree,
    prior: Floats,
    pairs: Sequence[Floats] | None,
    banned: Collection[int] = (),
) -> Search:
    """One climb, which begins by overgrowing unless `pairs` is None."""
    search = Search(rows, tree, prior)
    if pairs is not None:
        rows.budget.allow(_OVERGROWING_WORK)
        search.overgrow(pairs, banned)
    rows.budget.allow(_SETTLING_WORK)
    search.settle()
    if search.price < _TOLERABLE_PRICE or is_strict(prior):
        return search
    strict = climbed(rows, search.best.tree, indifferent(strict=True), None)
    return max(search, strict, key=_SCORE)


def _effort(search: Search) -> tuple[int, float]:
    """How many climbs in a row may find nothing, and the work after which none is begun.

    Over independent columns a read-once formula keeps its tree when variables are averaged out, so
    one leaf at a time seldom goes wrong. Dependent columns and large leaks are signs that it may.
    """
    tree, view = search.best.tree, search.view
    values = np.array([view.of(test).ravel() for test in tree.tests], np.float64)
    if are_dependent(values, view.weights.ravel().astype(np.float64)):
        return 4, 3.5
    forms = tree.nodes[:-1, FORM]
    return 2, 1.1 if FREE in leak_kinds(forms) else 0.12


def _stump(test: int, rates: Floats) -> Tree:
    off, on = rates[test].tolist()
    return planted(leaf(2 * test + (off > on)), min(off, on), max(off, on))


def _cut_back(search: Search, random: np.random.Generator) -> tuple[Tree, list[int]]:
    """The tree without a random part of its leaves, and one of those to do without for a while."""
    tree = search.best.tree
    dropped = random.permutation(tree.tests)[: max(1, len(tree.tests) * 2 // 5)].tolist()
    for test in dropped:
        node = [literal >> 1 for literal in tree.literals].index(test)
        tree = pruned(tree, node, proposals.centred(tree.branch(node), search.view)[0])
    return tree, dropped[:1]
