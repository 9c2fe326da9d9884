"""The log-likelihood that a tree loses when it is turned into a legal formula."""

from __future__ import annotations

import numpy as np

from rocheck.learn.fit.export import tree_rule
from rocheck.learn.fit.passes import Singles
from rocheck.learn.fit.rows import View
from rocheck.learn.fit.scoring import outputs
from rocheck.learn.fit.tree import EXACT, FORM, Tree, leak_kinds
from rocheck.learn.rule import values_of

_BLOCKS_AT_ONCE = 64  # every clause's values are held, which on all rows would fill the memory


def price_of_legality(tree: Tree, view: View) -> float:
    """It is 0 unless some gate leaks on both its inputs."""
    if not (leak_kinds(tree.nodes[:-1, FORM]) != EXACT).all(axis=0).any():
        return 0.0
    rule = tree_rule(tree, mix=view.mix)
    legal = np.empty_like(view.weights)
    for start in range(0, len(legal), _BLOCKS_AT_ONCE):
        blocks = slice(start, start + _BLOCKS_AT_ONCE)
        inputs = {str(test): view.of(test, blocks).astype(np.float64) for test in tree.tests}
        legal[blocks] = rule.low + (rule.high - rule.low) * values_of(rule, inputs)[-1]
    return max(0.0, _likelihood(outputs(tree.nodes, view), view) - _likelihood(legal, view))


def _likelihood(yes: Singles, view: View) -> float:
    chances = np.stack((1 - yes, yes), axis=1).clip(view.floor)
    return float((view.counts * np.log(chances)).sum(dtype=np.float64))
