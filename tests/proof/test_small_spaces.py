"""The solver's cases on finite sets of a few members."""

import pytest

from rocheck.language.reader import read_claim
from rocheck.proof.denial.small_spaces import solved_cases
from rocheck.search.run import search

DISTRIBUTION = ["forall o in Omega: w(o) >= 0", "sum(o in Omega: w(o)) == 1"]
STANDARD = ["sum(o in Omega: w(o)*X(o)) == 0", "sum(o in Omega: w(o)*X(o)^2) <= 1"]


def cases(text):
    spec = read_claim(text, [*DISTRIBUTION, *STANDARD], for_="w(Omega), X(Omega) in real")
    claim = spec.claims[spec.selected[0]]
    return claim, list(solved_cases(claim))


def test_they_find_the_distribution_at_which_a_tail_bound_is_tight():
    claim, found = cases("sum(o in Omega where abs(X(o)) >= 3: w(o)) <= 0.11")
    assert search(claim, 0, candidates=found).counterexample.sizes["Omega"] >= 3


@pytest.mark.parametrize(
    "text",
    ["sum(o in Omega where abs(X(o)) >= 3: w(o)) <= 1/9", "sum(o in Omega: w(o)*exp(X(o))) <= 1"],
)
def test_there_are_none_for_a_true_claim_or_one_that_is_no_polynomial(text):
    assert cases(text)[1] == []
