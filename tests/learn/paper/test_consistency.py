from fractions import Fraction
from functools import cache
from itertools import combinations, permutations, product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rocheck.formula.generate import random_formula
from rocheck.formula.skeleton import Skeleton, merged_skeleton, skeletons
from rocheck.formula.walk import fold
from rocheck.learn.paper import conflict
from rocheck.learn.paper.arrays import symmetric
from rocheck.learn.paper.conflict import Deeper, Meets
from rocheck.learn.paper.consistency import check_consistency
from rocheck.learn.paper.expectations import Expectations
from rocheck.learn.paper.findings import Findings
from rocheck.learn.paper.learner import learn
from tests.learn.paper import brute

NAMES = tuple("abcde")


def holds(finding, skeleton):
    if isinstance(finding, Deeper):
        return brute.is_deeper(skeleton, finding.first, finding.second, finding.third)
    return (brute.meeting(skeleton, finding.first, finding.second).kind == "MUL") == finding.is_mul


def listed(findings):
    names, indices = findings.names, range(len(findings.names))
    types = [Meets(names[i], names[j], findings.is_mul[i, j]) for i, j in combinations(indices, 2)]
    triples = np.argwhere(findings.deeper)
    return types + [Deeper(names[i], names[j], names[k]) for i, j, k in triples if i < j]


@cache
def every_skeleton():
    def renamed(skeleton, order):
        def visit(node, inputs):
            return Skeleton(node.kind, tuple(inputs), node.name and order[int(node.name[1:]) - 1])

        return fold(skeleton, visit)

    return list({renamed(s, order) for s, order in product(skeletons(5), permutations(NAMES))})


@cache
def agreeing(finding):
    return sum(int(holds(finding, s)) << place for place, s in enumerate(every_skeleton()))


def can_hold(findings):
    skeletons_left = -1
    for finding in findings:
        skeletons_left &= agreeing(finding)
    return skeletons_left != 0


def random_findings(seed):
    random = np.random.default_rng(seed)
    is_mul = symmetric(random.random(10) < random.choice([0.5, 0.9, 1, 1]), 5)
    deeper, rate = np.zeros((5, 5, 5), bool), random.choice([0.3, 0.4, 0.6])
    for triple in combinations(range(5), 3):
        i, j, k = random.permutation(triple)
        if is_mul[i, j] and is_mul[i, k] and is_mul[j, k] and random.random() < rate:
            deeper[i, j, k] = deeper[j, i, k] = True
    return Findings(NAMES, is_mul, deeper)


def test_verdicts_and_conflicts_agree_with_a_search_of_all_skeletons():
    sizes = set()
    for findings in map(random_findings, range(120)):
        found, everything = check_consistency(findings), listed(findings)
        assert found.status == ("consistent" if can_hold(everything) else "conflict")
        if found.status == "consistent":
            assert all(holds(finding, found.skeleton) for finding in everything)
        else:
            assert found.is_smallest
            assert set(found.conflict) <= set(everything)
            assert not can_hold(found.conflict)
            assert all(map(can_hold, combinations(everything, len(found.conflict) - 1)))
        sizes.add(len(found.conflict))
    assert sizes >= {0, 3, 4}


def test_a_search_that_is_cut_short_gives_a_minimal_conflict_and_says_so(monkeypatch):
    monkeypatch.setattr(conflict, "MAX_SUBSETS", 1)
    results = [check_consistency(random_findings(seed)) for seed in range(120)]
    unsure = [found.conflict for found in results if found.conflict and not found.is_smallest]
    assert unsure
    for found in unsure:
        assert not can_hold(found)
        assert all(map(can_hold, combinations(found, len(found) - 1)))


@given(st.integers(1, 12), st.integers(0, 10**6))
def test_exact_findings_have_the_target_skeleton(n, seed):
    formula = random_formula(n, seed=seed)
    findings = learn(brute.truth(formula), Fraction(1, 10**20)).two.findings
    assert check_consistency(findings).skeleton == merged_skeleton(formula)


def test_a_function_that_is_not_read_once_has_no_skeleton():
    def path(x):
        return Fraction(x["a"] * x["b"] + x["b"] * x["c"] + x["c"] * x["d"], 3)

    values = np.array(brute.expectations(path, dict.fromkeys("abcd", brute.HALF)))
    found = check_consistency(learn(Expectations(tuple("abcd"), values, "exact")).two.findings)
    assert (found.status, len(found.conflict), found.is_smallest) == ("conflict", 3, True)


@pytest.mark.parametrize("text", ["0.5", "a"])
def test_fewer_than_two_variables_cannot_conflict(text):
    assert check_consistency(learn(brute.truth(text)).two.findings).status == "consistent"
