"""Each tactic for sums over finite sorts, with a false twin of its claim."""

import pytest

from tests.proof.helpers import is_proved, is_proved_blindly, mine

PRELUDE = """
sort Omega
sort H
context space
  for w(Omega), X(Omega) in real
  given (forall o in Omega: w(o) >= 0) and sum(o in Omega: w(o)) == 1
  def mean_of(Y(Omega) in real) = sum(o in Omega: w(o)*Y(o))
  def chance_of(c(Omega) in bool) = sum(o in Omega where c(o): w(o))
  def moment(n in int) = sum(o in Omega: w(o)*X(o)^n)
  def spread(Y(Omega) in real) = sum(o in Omega: w(o)*Y(o)^2) - mean_of(Y)^2
end
claim mine in space
"""

# Each has a gap, what makes the claim true there, and what makes it false.
CLAIMS = {
    "vanishing terms": (
        "given spread(X) == {} show chance_of(fun o in Omega: X(o) == mean_of(X)) == 1",
        "0",
        "1",
    ),
    "fibres": (
        "for part(Omega) in H, a(H) in real "
        "given forall h in H: sum(o in Omega where part(o) is h: w(o)*X(o)) == 0 "
        "show mean_of(fun o in Omega: X(o)*a(part(o))) == {}",
        "0",
        "1",
    ),
    "permutation": (
        "for to(Omega), back(Omega) in Omega "
        "given forall o in Omega: back(to(o)) is o and to(back(o)) is o "
        "show sum(o in Omega: X(to(o))) == {}*sum(o in Omega: X(o))",
        "1",
        "2",
    ),
    "pairs": ("show spread(fun o in Omega: max(X(o), 0)) <= {}*spread(X)", "1", "0.9"),
    "determinant": (
        "given moment(1) == 0 and moment(2) == 1 show moment(4) >= moment(3)^2 + {}",
        "1",
        "2",
    ),
    "chain of squares": (
        "show moment(2)^3 <= {}*mean_of(fun o in Omega: abs(X(o)))^2*moment(4)",
        "1",
        "0.9",
    ),
    "real powers": (
        "for r in real given r >= {} and (forall o in Omega: X(o) > 0) "
        "show mean_of(X) <= mean_of(fun o in Omega: X(o)^r)^(1/r)",
        "1",
        "1/2",
    ),
    "scaled bounds": (
        "given forall o in Omega: 1 <= X(o) <= 4 "
        "show mean_of(X)*mean_of(fun o in Omega: 1/X(o)) <= {}",
        "25/16",
        "24/16",
    ),
    "triangle": (
        "show mean_of(fun o in Omega: abs(X(o) - mean_of(X))) "
        "<= {}*mean_of(fun o in Omega: abs(X(o)))",
        "2",
        "1.5",
    ),
    "extreme member": (
        "for a in real given a >= 0 "
        "show chance_of(fun o in Omega: chance_of(fun z in Omega: X(z) {} X(o)) <= a) <= a",
        ">=",
        ">",
    ),
    "choice in each term": (
        "for bad(H, Omega) in bool, pick(Omega) in H "
        "given forall h in H: chance_of(fun o in Omega: bad(h, o)) <= 0.1 "
        "show chance_of(fun o in Omega: bad(pick(o), o)) <= {}*count(h in H: true)",
        "0.1",
        "0.05",
    ),
    "tangent of a power": (
        "for m in natural given forall o in Omega: 0 <= X(o) <= 1 "
        "show mean_of(fun o in Omega: (1 - X(o))^m) >= {}*(1 - mean_of(X))^m",
        "1",
        "2",
    ),
}


def read(text):
    return mine(PRELUDE + text)


@pytest.mark.parametrize("name", CLAIMS)
def test_a_true_claim_is_proved(name):
    text, true, _ = CLAIMS[name]
    assert is_proved(*read(text.format(true)))


@pytest.mark.parametrize("name", CLAIMS)
def test_its_false_twin_is_not_proved_even_if_no_example_stops_the_search(name):
    text, _, false = CLAIMS[name]
    assert not is_proved_blindly(*read(text.format(false)))
