"""The search's trees, their compiled passes and their export, against plain evaluation."""

from itertools import product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rocheck.formula.tree import is_legal
from rocheck.learn.data.columns import Numbers, Test
from rocheck.learn.fit import proposals
from rocheck.learn.fit.binning import binned
from rocheck.learn.fit.export import tree_rule
from rocheck.learn.fit.finish import model_of
from rocheck.learn.fit.limits import Bounds
from rocheck.learn.fit.rows import merged_rows
from rocheck.learn.fit.scoring import expanded
from rocheck.learn.fit.tree import S, Tree, grafted, joined, leaf, negated, planted, pruned
from rocheck.learn.rule import rule_of

WIDTH = 6
POINTS = np.array(list(product((0.0, 1.0), repeat=WIDTH)))
NAMES = {test: f"x{test}" for test in range(WIDTH)}
randoms = st.integers(0, 10**6).map(np.random.default_rng)


def values(tree, points=POINTS):
    stack = []
    for literal, s, t, _ in tree.nodes[:-1]:
        if literal >= 0:
            stack.append(abs(literal % 2 - points[:, int(literal) // 2]))
        else:
            b, a = stack.pop(), stack.pop()
            stack.append(s * a * (1 - b) + t * (1 - a) * b + a * b)
    _, low, high, _ = tree.nodes[-1]
    return low + (high - low) * stack[0]


def any_rates(random):
    return random.random(2)


def legal_rates(random):
    rate = random.uniform(0.1, 0.9)
    return [(0, 0), (1, 1), (rate, 0), (0, rate), (1, rate), (rate, 1 - rate)][random.integers(6)]


def branch(random, tests=range(WIDTH), rates=any_rates):
    if len(tests) == 1:
        return leaf(2 * tests[0] + random.integers(2))
    cut = random.integers(1, len(tests))
    sides = (branch(random, side, rates) for side in (tests[:cut], tests[cut:]))
    return joined(*sides, *rates(random))


def rows_with(counts):
    ones = np.ones(len(POINTS))
    columns = [binned(name, Numbers(POINTS[:, test]), ones, ones) for test, name in NAMES.items()]
    return merged_rows(columns, counts, 0, Bounds())


def formula_of(tree, digits, mix=True):
    tests = {str(test): Test(name) for test, name in NAMES.items()}
    return model_of(tree_rule(tree, mix=mix), tests, list(NAMES.values()), digits).formula


@given(randoms)
def test_negation(random):
    nodes = branch(random)
    assert values(planted(negated(nodes))) == pytest.approx(1 - values(planted(nodes)))


@given(randoms, st.integers(0, WIDTH - 1))
def test_pruning_holds_a_leaf_at_its_mean(random, test):
    tree, held = planted(branch(random), 0.1, 0.8), POINTS.copy()
    node = [literal >> 1 for literal in tree.literals].index(test)
    held[:, test] = abs(tree.literals[node] % 2 - 0.3)
    assert values(pruned(tree, node, 0.3)) == pytest.approx(values(tree, held))


@given(randoms, st.sampled_from([1, -1]))
def test_a_graft_at_its_mean_changes_nothing(random, sign):
    tree = planted(branch(random, range(1, WIDTH), lambda r: r.uniform(0.2, 0.8, 2)), 0.2, 0.8)
    grown = grafted(tree, random.integers(tree.root + 1), leaf(0), 0.3, sign * 0.05, sign * 0.02)
    held = POINTS.copy()
    held[:, 0] = 0.3
    assert values(grown, held) == pytest.approx(values(tree))
    assert (sign * (values(grown)[32:] - values(grown)[:32]) > 0).all()


@given(randoms)
def test_the_expansion_matches_differences(random):
    tree, counts = planted(branch(random), 0.1, 0.8), random.integers(1, 9, (2, len(POINTS))) * 1.0
    here, yes = expanded(tree.nodes, rows_with(counts).view(NAMES)), values(tree)
    assert here.likelihood == pytest.approx((counts * np.log([1 - yes, yes])).sum(), rel=1e-5)
    slopes = []
    for node, side in product(np.flatnonzero(tree.nodes[:, 0] < 0), (0, 1)):
        moved = tree.nodes.copy()
        moved[node, S + side] += 1  # the value is linear in each rate
        slopes.append(values(Tree(moved)) - yes)
    slopes = np.array(slopes)
    gradient = slopes @ (counts[1] / yes - counts[0] / (1 - yes))
    fisher = slopes * counts.sum(axis=0) / (yes * (1 - yes)) @ slopes.T
    assert here.slopes[0] == pytest.approx(gradient, abs=1e-2)
    assert np.tril(here.fisher) == pytest.approx(np.tril(fisher), abs=1e-2)


@given(randoms)
def test_a_missing_leaf_has_the_best_prospect(random):
    tree = planted(branch(random, range(1, WIDTH - 1), legal_rates), 0.1, 0.8)
    yes = values(tree) * (0.5 + 0.5 * POINTS[:, 0])
    rest = Tree(tree.nodes * np.where(tree.nodes[:, :1] == -2, [1, 0.75, 0.75, 1], 1))
    additions, _ = proposals.prospects(rest, rows_with(100 * np.array([1 - yes, yes])))
    assert additions[0] > 10
    assert additions[1:] == pytest.approx(0, abs=0.01)


@given(randoms)
def test_export_keeps_the_function(random):
    tree = planted(branch(random, rates=legal_rates), 0.1, 0.8)
    formula = formula_of(tree, 6)
    exported = formula(dict(zip(NAMES.values(), POINTS.T, strict=True)))
    assert exported == pytest.approx(values(tree), abs=1e-4)


@given(randoms, st.sampled_from([any_rates, lambda random: random.integers(0, 3, 2) / 2]))
def test_export_is_always_legal(random, rates):
    tree = planted(branch(random, rates=rates), *random.integers(0, 4, 2) / 3)
    assert is_legal(formula_of(tree, 2))
    assert not rule_of(formula_of(tree, 2, mix=False)).has_mix
