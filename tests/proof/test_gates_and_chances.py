"""Gates written out, pairs of assignments and chances on f, each with a false twin."""

import pytest

from tests.proof.helpers import is_proved, is_proved_blindly, mine

PRELUDE = """
import definitions
def variance(a in node) = E[(a - E[a])^2]
def child(b, a in node) = b is not f and parent(b) is a
"""

# Each has a gap, what makes the claim true there, and what makes it false.
CLAIMS = {
    "bias": ("for a in node show 0 <= bias(a) {} 1", "<=", "<"),
    "shared out by weights": (
        "for a in node, c in real given is_lin(a) "
        "given forall b in node: child(b, a) implies variance(b) <= c show variance(a) <= {}",
        "c",
        "c/2",
    ),
    "no products": (
        "given height(f) <= {} show E[f] == bias(f) + sum(v in variable: weight(x(v))*p(v))",
        "1",
        "3",
    ),
    "factors": (
        "for a in node given is_mul(a) show a {} product(b in node where child(b, a): b^2)",
        ">=",
        "<=",
    ),
    "one change at a time": (
        "for y, z in assignment show abs(at(f, y) - at(f, z)) "
        "<= sum(v in variable where at(x(v), y) != at(x(v), z): {}(weight(x(v))))",
        "abs",
        "",
    ),
    "a variable averaged out": (
        "for s in real given C(i) {} 0 show Pr[f >= s and x(i) == 1] >= p(i)*Pr[f >= s]",
        ">",
        "<",
    ),
    "independence": (
        "for s in real show Pr[branch(i,j) > s and {0} > s] == Pr[branch(i,j) > s]*Pr[{0} > s]",
        "branch(j,i)",
        "g(i,j)",
    ),
    "mixed moment": ("for a, b in node show E[a*b] >= E[a] + E[b] - {}", "1", "0.9"),
    "one-sided deviation": (
        "for s in real given s > 0 show Pr[f <= E[f] - s]*(variance(f) + {}*s^2) <= variance(f)",
        "1",
        "2",
    ),
    "extremes": ("show exists y in assignment: at(f, y)*E[f] {} E[f^2]", ">=", ">"),
}


def read(text):
    return mine(f"{PRELUDE}\nclaim mine {text}")


@pytest.mark.parametrize("name", CLAIMS)
def test_a_true_claim_is_proved(name):
    text, true, _ = CLAIMS[name]
    assert is_proved(*read(text.format(true)))


@pytest.mark.parametrize("name", CLAIMS)
def test_its_false_twin_is_not_proved(name):
    text, _, false = CLAIMS[name]
    assert not is_proved_blindly(*read(text.format(false)))
