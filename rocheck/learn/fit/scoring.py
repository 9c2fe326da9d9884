"""Fitting the rates of one tree, and its evidence: the log-chance of the labels, given the tree."""

from __future__ import annotations

from dataclasses import dataclass
from math import inf, isfinite

import numpy as np
from numpy.typing import NDArray

from rocheck.learn.data.columns import Floats
from rocheck.learn.fit import passes, posterior
from rocheck.learn.fit.passes import BLOCK, Integers, Shorts, Singles
from rocheck.learn.fit.rows import View
from rocheck.learn.fit.tree import FORM, FORMS, LITERAL, SUM_FORM, S, T, Tree

Mask = NDArray[np.bool_]

_MOST_STEPS = 12
_CONVERGED = 0.7
_FISHER_BLOCKS = 6
_NO_SUMS = np.zeros((0, 5))


@dataclass(frozen=True, eq=False)
class Expansion:
    """The log-likelihood to second order, about the rates of `nodes`."""

    nodes: Floats
    lefts: Integers
    likelihood: float
    slopes: Floats
    fisher: Floats
    mix: bool
    """Whether a gate may be a weighted sum."""


@dataclass(frozen=True, eq=False)
class Step:
    """Where an expansion leads under a prior."""

    nodes: Floats
    prior_term: float
    """The log-evidence less the log-likelihood of `nodes`."""
    evidence: float
    distance: float
    chances: Floats
    """The posterior chance of each form of each gate."""


@dataclass(frozen=True, eq=False)
class Fit:
    tree: Tree
    evidence: float
    expansion: Expansion


def fitted(tree: Tree, view: View, prior: Floats, bar: float = -inf) -> Fit:
    """Fisher scoring, which gives up once the evidence is unlikely to reach `bar`."""
    here = expanded(tree.nodes, view)
    step, held = explained(here, prior), None
    best = Fit(tree, -inf, here)
    for _ in range(_MOST_STEPS):
        if step.distance < _CONVERGED and not _may_rule_out(here.nodes, step.nodes):
            return Fit(Tree(step.nodes), step.evidence, here)
        # Where a probability heads for 0, the true rise is up to twice the expected one.
        slack = 1.2 if step.nodes[-1, S] == 0 or step.nodes[-1, T] == 1 else 0.3
        if step.evidence + slack * step.distance < bar and held is None:
            return Fit(Tree(step.nodes), step.evidence - step.distance, here)
        before, here = here, expanded(step.nodes, view, here.lefts)
        reached = here.likelihood + step.prior_term
        if reached > best.evidence:
            best = Fit(Tree(step.nodes), reached, here)
        worse = reached < best.evidence
        if worse and held is not None:
            break
        if worse or reached < step.evidence - 1.5 * step.distance - 1:
            # The quadratic misled: go back halfway, and stop the forms from swinging to and fro.
            halfway = (before.nodes + step.nodes) / 2
            halfway[:, FORM] = (best.tree.nodes if worse else before.nodes)[:, FORM]
            held = _own_forms(halfway) if worse else held
            here = expanded(halfway, view, here.lefts)
        step = explained(here, prior, held)
    return best


def expanded(nodes: Floats, view: View, lefts: Integers | None = None) -> Expansion:
    lefts = lefts_of(nodes) if lefts is None else lefts
    size, blocks = len(nodes), len(view.values)
    slopes, fisher = np.zeros((2, size)), np.zeros((size, size))
    sampled = max(_FISHER_BLOCKS, blocks // 8)
    view.budget.spent += size**2 * (min(sampled, blocks) * 5e-9 + size * 6e-10)
    likelihood = passes.expand(*arguments(nodes, lefts, view), sampled, slopes, fisher)
    return Expansion(nodes, lefts, likelihood, slopes, fisher, view.mix)


def explained(here: Expansion, prior: Floats, allowed: Mask | None = None) -> Step:
    """The likeliest forms and rates, of the forms `allowed` to each gate or else of all."""
    nodes, size = here.nodes.copy(), len(here.nodes)
    forms, odds = np.empty((size // 2, FORMS, 6)), np.zeros((2, size // 2, FORMS))
    if allowed is not None:
        odds[0] = -1e15 * ~allowed
    if not here.mix:
        odds[0, :, SUM_FORM] = -1e15
    posterior.describe_forms(nodes, here.lefts, prior, forms, np.zeros((size, 3)))
    places = (nodes[:, LITERAL] < 0).nonzero()[0]
    scratch = np.empty((7, size)), np.empty((size, size)), np.empty((size, size))
    term, rise, distance = posterior.explain(
        nodes, places, here.slopes, here.fisher, forms, odds, *scratch
    )
    if not isfinite(term + rise):  # rounding has overwhelmed the algebra, so give this tree up
        return Step(here.nodes, -inf, -inf, 0.0, np.zeros_like(odds[1]))
    return Step(nodes, term, here.likelihood + rise + term, distance, odds[1])


def outputs(nodes: Floats, view: View) -> Singles:
    """The tree's value on each row."""
    result = np.empty((len(view.values), BLOCK), np.float32)
    passes.probe(*arguments(nodes, lefts_of(nodes), view), result, _NO_SUMS, result)
    return result


def lefts_of(nodes: Floats) -> Integers:
    lefts = np.zeros(len(nodes), np.int64)
    passes.find_lefts(nodes, lefts)
    return lefts


def arguments(
    nodes: Floats, lefts: Integers, view: View
) -> tuple[Floats, Integers, Integers, Shorts, Singles, float, Singles]:
    """What every pass over the rows begins with."""
    view.budget.spent += 1e-4 + len(nodes) * (len(view.values) + 40) * 1.2e-7
    work = view.scratch[: 3 * (len(nodes) + 1) * BLOCK].reshape(3, -1, BLOCK)
    return nodes, lefts, view.slots, view.values, view.counts, view.floor, work


def _may_rule_out(before: Floats, after: Floats) -> bool:
    """Whether a step may take the chance of a label to 0, which no quadratic can judge."""
    if after[-1, S] > 0 and after[-1, T] < 1:
        return False
    rates = after[:, S : T + 1]
    return bool(((rates != before[:, S : T + 1]) & ((rates == 0) | (rates == 1))).any())


def _own_forms(nodes: Floats) -> Mask:
    own: Mask = nodes[nodes[:, LITERAL] < 0, FORM, None] == np.arange(FORMS)
    return own
