"""Keeping a tree among those that a legal formula can compute."""

from __future__ import annotations

import numpy as np

from rocheck.formula.tree import evaluate
from rocheck.learn.fit.export import formula_of
from rocheck.learn.fit.rows import View
from rocheck.learn.fit.scoring import fitted, outputs
from rocheck.learn.fit.tree import FORMS, FREE_FORM, LITERAL, OR_FORMS, SUM_FORM, Floats, S, T, Tree

_FORMS = np.arange(FORMS)
_KINDS = _FORMS % OR_FORMS
_REMEDIES = (
    _FORMS == SUM_FORM,
    (_FORMS != SUM_FORM) & (_KINDS != FREE_FORM),
    (_FORMS != SUM_FORM) & ((_KINDS < 3) | (_KINDS % 3 == 0)),
)
_HARMLESS = 0.005


def legalised(tree: Tree, view: View, prior: Floats) -> Tree:
    """The tree, with each gate that costs its formula likelihood held to a simpler form.

    Only a gate with two large leaks can, for the reason that the module `export` gives.
    """
    gates = np.flatnonzero(tree.nodes[:, LITERAL] < 0).tolist()
    allowed = np.ones((len(gates), FORMS), np.bool_)
    suspects = [place for place, gate in enumerate(gates[:-1]) if _floor(tree, gate) > _HARMLESS]
    if not suspects:
        return tree
    best = _legal_likelihood(tree, view)
    wanted = fitted(tree, view, prior).expansion.likelihood - 1
    for place in sorted(suspects, key=lambda place: -_floor(tree, gates[place])):
        for remedy in _REMEDIES:
            if best > wanted or view.budget.exhausted:
                return tree
            trial = allowed.copy()
            trial[place] = remedy
            other = fitted(tree, view, prior, allowed=trial).tree
            if (likelihood := _legal_likelihood(other, view)) > best:
                tree, best, allowed = other, likelihood, trial
    return tree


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


def _floor(tree: Tree, gate: int) -> float:
    """The product of a gate's two leaks: how far it stays from 0, or an OR from 1."""
    _, s, t, form = tree.nodes[gate].tolist()
    if form == SUM_FORM:
        return 0.0
    odds = s * t, (1 - s) * (1 - t)
    return float(min(odds) / max(*odds, 1e-9))


def _legal_likelihood(tree: Tree, view: View) -> float:
    formula = formula_of(tree, {test: str(test) for test in tree.tests}, 6)
    values = {name: view.of(int(name)) for name in formula.variables}
    yes = evaluate(formula, values, float) + np.zeros(view.weights.shape)
    chances = np.stack((1 - yes, yes), axis=1).clip(view.floor)
    return float((view.counts * np.log(chances)).sum())
