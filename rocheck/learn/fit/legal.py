"""Where a tree and the formula that users get from it could part ways."""

from __future__ import annotations

import numpy as np

from rocheck.formula.tree import evaluate
from rocheck.learn.fit.export import formula_of
from rocheck.learn.fit.passes import Singles
from rocheck.learn.fit.rows import View
from rocheck.learn.fit.scoring import outputs
from rocheck.learn.fit.tree import FORM, S, T, Tree


def price_of_legality(tree: Tree, view: View) -> float:
    """The log-likelihood that a tree loses on export, which takes a gate with two leaks."""
    forms = tree.nodes[:-1, FORM]
    if not (forms % 3 * (forms // 3 % 3)).any():
        return 0.0
    formula = formula_of(tree, {test: str(test) for test in tree.tests}, 6)
    legal = evaluate(formula, {name: view.of(int(name)) for name in formula.variables}, float)
    own = outputs(tree.nodes, view)
    return max(0.0, _likelihood(own, view) - _likelihood(np.zeros_like(own) + legal, view))


def with_exceptions(tree: Tree, view: View) -> Tree:
    """The tree with no probability of 0 for a label that occurred.

    The likelihood has a floor, under which an exact output can hide a row or two against it.
    """
    nodes, values = tree.nodes.copy(), outputs(tree.nodes, view)
    for end, field in enumerate((S, T)):
        certain = np.abs(values - end) < view.floor
        if against := float(view.counts[:, 1 - end][certain].sum()):
            nodes[-1, field] = abs(end - max(against / view.weights[certain].sum(), view.floor))
    return Tree(nodes)


def _likelihood(yes: Singles, view: View) -> float:
    chances = np.stack((1 - yes, yes), axis=1).clip(view.floor)
    return float((view.counts * np.log(chances)).sum(dtype=np.float64))
