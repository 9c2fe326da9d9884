from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rocheck import InputError, parse
from rocheck.formula.distance import l1_distance
from rocheck.formula.generate import (
    random_boolean,
    random_distribution,
    random_formula,
    random_parameters,
)
from rocheck.formula.moments import exact_moments, float_moments
from rocheck.formula.normal import normal_form
from rocheck.formula.skeleton import Skeleton, merged_skeleton, skeleton_of, skeletons
from rocheck.formula.tree import Const, is_legal, substitute
from rocheck.formula.walk import fold
from rocheck.learn.paper.constants import constants
from rocheck.learn.paper.expectations import (
    Expectations,
    adversarial,
    moved,
    true_expectations,
)
from rocheck.learn.paper.learner import learn
from rocheck.learn.paper.simulation import simulated
from rocheck.learn.paper.stage1 import estimate
from rocheck.learn.paper.stage3 import stage_three
from tests.learn.paper import brute
from tests.learn.paper.brute import HALF, truth

FINE = Fraction(1, 10**20)
seeds = st.integers(0, 10**6)


@st.composite
def targets(draw, most=6):
    make, seed = draw(st.sampled_from([random_formula, random_boolean])), draw(seeds)
    formula = make(draw(st.integers(1, most)), seed=seed)
    return formula, random_distribution(formula.variables, seed=seed)


def edges_of(graph):
    return {(frozenset((i, j)), frozenset((i, k))) for i, j, k in np.argwhere(graph.edges).tolist()}


@pytest.mark.parametrize("n", range(1, 6))
def test_every_skeleton_is_learned_exactly(n):
    for seed, skeleton in enumerate(skeletons(n)):
        formula = random_parameters(skeleton, seed=seed)
        p = random_distribution(formula.variables, seed=seed)
        learned = learn(truth(formula, p), FINE)
        assert is_legal(learned.formula)
        assert learned.two.skeleton == merged_skeleton(formula)
        assert brute.l1(learned.formula, formula, p) == 0
        assert brute.l1(learned.three.estimate, formula, p) == 0


@pytest.mark.parametrize(
    ("text", "p"),
    [
        ("0", HALF),
        ("0.3", HALF),
        ("~a", HALF),
        ("a & b & c & d", HALF),
        ("c*(1e-25 + (1 - 1e-25)*a*b)", HALF),  # the paper's γ would trap this gate
        ("d*(1 - c*(0.5 + 0.5*a*b))", HALF),
        ("1 - 0.5*d*(0.25 + 0.75*c*(1 - 0.5*a*b))", HALF),
        ("a & ~b | c", Fraction(1, 10**6)),
        ("a & ~b | c", 1 - Fraction(1, 10**6)),
    ],
)
def test_awkward_targets_are_learned_exactly(text, p):
    formula = parse(text)
    learned = learn(truth(formula, p), FINE).formula
    assert is_legal(learned)
    assert brute.l1(learned, formula, dict.fromkeys(formula.variables, HALF)) == 0


@given(targets(), st.sampled_from([Fraction(1, 10), HALF, Fraction(1), Fraction(10**9)]))
def test_dropped_variables_are_replaced_by_their_means(target, epsilon):
    formula, p = target
    learned = learn(truth(formula, p), epsilon)
    reduced = substitute(formula, {name: Const(p[name]) for name in learned.one.dropped})
    assert brute.l1(learned.formula, reduced, p) == 0
    assert brute.l1(learned.formula, formula, p) <= min(epsilon, 1) / 2


def test_a_variable_that_never_varies_is_dropped():
    learned = learn(truth("a & b | c", {"a": Fraction(1), "c": Fraction(0)}))
    assert (learned.one.dropped, str(learned.formula)) == (("a", "c"), "b")


@given(targets(), seeds, st.sampled_from([Fraction(1, 100), Fraction(1)]))
def test_the_adversary_cannot_push_the_error_past_epsilon(target, seed, epsilon):
    formula, p = target
    learned = learn(
        adversarial(truth(formula, p), constants(len(p), epsilon).tau, seed=seed), epsilon
    )
    reduced = substitute(formula, {name: Const(p[name]) for name in learned.one.dropped})
    assert is_legal(learned.formula)
    assert brute.l1(learned.formula, reduced, p) <= epsilon / 2
    assert brute.l1(learned.three.estimate, reduced, p) <= epsilon / 2


@given(st.lists(st.integers(0, 12), min_size=3, max_size=3), seeds, st.booleans())
def test_stage_two_follows_the_text_where_gates_are_nearly_trapped(biases, seed, is_chain):
    epsilon = Fraction(1, 10)
    paper = constants(5, epsilon)
    gamma = 28 * paper.tau / paper.beta**2
    u, v, w = (f"{gamma * bias} + {1 - gamma * bias}" for bias in biases)
    chain, fork = f"e*({u}*d*({v}*c*({w}*a*b)))", f"({u}*d*e)*({v}*c*({w}*a*b))"
    formula = parse(chain if is_chain else fork)
    learned = learn(adversarial(truth(formula, Fraction(4, 5)), paper.tau, seed=seed), epsilon)
    g0, g1 = brute.graphs(learned.one.correlated, paper.tau, gamma)
    assert (edges_of(learned.two.g0), edges_of(learned.two.g1)) == (set(g0.edges), set(g1.edges))

    sigma = skeleton_of(normal_form(formula))
    trapped = {id(gate) for gate in brute.trapped(learned.two, sigma)}

    def without_trapped(node, inputs):
        parts = tuple(part for group in inputs for part in group)
        return parts[0].inputs if id(node) in trapped else (Skeleton(node.kind, parts, node.name),)

    assert (learned.two.skeleton,) == fold(sigma, without_trapped)
    assert is_legal(learned.formula)
    assert brute.l1(learned.formula, formula, dict.fromkeys("abcde", Fraction(4, 5))) < 50 * gamma


def test_the_printed_quotient_test_splits_a_lin_gate_and_the_repaired_one_does_not():
    paper = constants(3, HALF)
    noisy = moved(truth("(a + b + c)/3"), paper.tau, [0] * 7 + [-1, 1, 1])
    learned = learn(noisy, HALF)
    gamma = 28 * paper.tau / paper.beta**2
    assert brute.graphs(learned.one.correlated, paper.tau, gamma, repaired=False)[0].edges
    assert not learned.two.g0.edges.any()
    assert str(learned.two.skeleton) == "LIN(a, b, c)"


def test_the_printed_hypothesis_leaves_the_unit_interval_and_the_formula_does_not():
    tau = constants(1, Fraction(1)).tau
    learned = learn(moved(truth("a"), tau, [0, 0, 1]), 1)
    assert [learned.three.estimate({"a": bit}) for bit in (0, 1)] == [-2 * tau, 1 + 2 * tau]
    assert str(learned.formula) == "a"


def test_each_iteration_of_figure_one_is_kept():
    steps = learn(truth("0.5*a*b + 0.5*c")).two.figure.iterations
    assert [step.component for step in steps] == [(("a", "b"),), (("a", "c"), ("b", "c"))]
    assert [len(step.family) for step in steps] == [2, 1]
    assert str(steps[0].joined) == "MUL(LIN(a), LIN(b))"


@given(targets())
def test_floats_give_the_function_to_rounding(target):
    formula, p = target
    learned = learn(true_expectations(float_moments(formula, p)), Fraction(1, 10**6))
    reduced = substitute(formula, {name: Const(p[name]) for name in learned.one.dropped})
    assert is_legal(learned.formula)
    assert brute.l1(learned.formula, reduced, p) < 1e-10


@given(targets(), st.sampled_from([1, 2, 10, 10**2, 10**4, 10**8, 10**18, 10**60, 10**300]), seeds)
def test_the_error_falls_with_the_root_of_the_sample_size(target, rows, seed):
    formula, p = target
    moments = exact_moments(formula, p)
    learned = learn(simulated(moments, true_expectations(moments), rows, seed=seed), FINE).formula
    assert is_legal(learned)
    assert brute.l1(learned, formula, p) ** 2 * rows < 100**2


@given(st.integers(0, 6), seeds, st.sampled_from([None, 5, 10**6]))
def test_the_result_is_legal_on_expectations_of_nothing_at_all(n, seed, rows):
    values = np.random.default_rng(seed).integers(0, 9, 1 + 2 * n + n * (n - 1) // 2) / 8
    names = tuple(f"x{i}" for i in range(n))
    assert is_legal(learn(Expectations(names, values, "made up", rows=rows)).formula)


def test_floats_drop_the_variables_whose_types_rounding_would_hide():
    formula = random_boolean(100, seed=2)
    learned = learn(true_expectations(float_moments(formula)), FINE)
    assert l1_distance(learned.formula, formula).value < 1e-4


def test_pooled_tests_find_gates_that_single_pairs_miss():
    formula = parse("(a + b + c + d + e)*(f + g + h + i + j)/25")
    moments = exact_moments(formula)
    learned = learn(simulated(moments, true_expectations(moments), 20_000))
    assert learned.two.figure.skeleton != merged_skeleton(formula) == learned.two.skeleton


def test_a_mul_gate_that_noise_made_does_not_spoil_the_rest():
    formula = random_formula(30, seed=2)
    moments = exact_moments(formula)
    learned = learn(simulated(moments, true_expectations(moments), 10**9), FINE)
    assert l1_distance(learned.formula, formula).value < 5e-4


def test_a_mul_gate_over_pairs_without_a_product_becomes_lin():
    found = stage_three(merged_skeleton(parse("a & b")), estimate(truth("(a + b)/2")))
    assert str(found.formula) == "0.5*a + 0.5*b"


def test_the_sample_that_the_paper_demands():
    assert f"{constants(4, Fraction(1, 10)).rows_demanded():.1e}" == "3.4e+27"


@pytest.mark.parametrize("epsilon", [0, -1, 1e-40])
def test_a_bad_epsilon_is_refused(epsilon):
    with pytest.raises(InputError, match="epsilon"):
        learn(truth("a"), epsilon)
