"""Counterexamples whose hypotheses only few or only large cases meet."""

from fractions import Fraction

import pytest

from rocheck.language.parsing import Source
from rocheck.language.reader import read_sources
from rocheck.search.confirm import Refuted
from rocheck.search.evolution.breeding import evolve
from rocheck.search.growth.boolean_functions import on_later_inputs
from rocheck.search.growth.census import take_census
from rocheck.search.growth.contrapositives import contrapositives
from rocheck.search.growth.plan import Plan
from rocheck.search.question import pose
from rocheck.search.tally import Tally
from rocheck.search.truth_tables import truth_table

PRELUDE = """
import circuits
sort Omega
def is_law(q(Omega) in real) = (forall o in Omega: q(o) >= 0) and sum(o in Omega: q(o)) == 1
def opposite(y in Subset) in Subset = subset(fun b in Input: not has(y, b))
def monotone(F in BooleanFunction) = forall y in Subset, a in Input:
  holds(F, y) implies holds(F, subset(fun b in Input: has(y, b) or b is a))
"""
BALANCED = (
    "for F in BooleanFunction, y in Subset "
    "given monotone(F) and average(fun z in Subset: output(F, z)) == 0 and inputs <= {} "
    "show holds(F, opposite(y)) != holds(F, y)"
)
SAME_LEVELS = (
    "for F, G in BooleanFunction, y in Subset "
    "given forall S in Subset: card(S) <= 2 implies coefficient(F, S) == coefficient(G, S) "
    "show holds(F, y) == holds(G, y)"
)
CLOSE = (
    "for P(Omega), Q(Omega) in real given is_law(P) and is_law(Q) "
    "given sum(o in Omega: (P(o) - Q(o))^2) <= 0.005 show sum(o in Omega: abs(P(o) - Q(o))) <= {}"
)


def posed(text):
    claim = read_sources([Source("mine.spec", f"{PRELUDE}\nclaim mine {text}")]).claims["mine"]
    return Tally(question := pose(claim)), Plan(question)


@pytest.mark.parametrize("text", [BALANCED.format(5), SAME_LEVELS])
def test_the_census_finds_a_rare_function(text):
    with pytest.raises(Refuted):
        take_census(*posed(text), 2_500_000)


def test_the_census_keeps_to_the_hypotheses_and_to_its_effort():
    assert take_census(*posed(BALANCED.format(3)), 100_000) <= 100_000


@pytest.mark.parametrize("seed", range(3))
def test_a_few_kinds_of_outcomes_stand_for_a_large_space(seed):
    with pytest.raises(Refuted):
        evolve(*posed(CLOSE.format("1/2")), 4_000_000, seed)


def test_kinds_of_outcomes_do_not_refute_a_true_claim():
    evolve(*posed(CLOSE.format(2)), 500_000, 0)


def test_only_a_hypothesis_that_sets_a_level_changes_places_with_the_conclusion():
    _, plan = posed(CLOSE.format(1))
    (turned,) = contrapositives(plan)
    (level,) = turned.conclusion.arguments
    assert level.arguments[1].value == Fraction(1, 200)
    assert turned.guards[-1].term.arguments == (plan.question.conclusion,)


def test_a_function_is_moved_to_later_inputs():
    moved = on_later_inputs(truth_table(2, 0b1000), 2)
    assert [y for y in range(16) if moved.holds(y)] == [12, 13, 14, 15]
