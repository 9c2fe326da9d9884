"""Each step for sequences, recurrences, series and binomials, with a false twin of its claim."""

import pytest

from tests.proof.helpers import is_proved, is_proved_blindly, mine

PRELUDE = """
import products
def fact(n in int) in int = if n <= 0 then 1 else n*fact(n - 1)
def fib(n in int) in int = if n <= 0 then 0 else if n == 1 then 1 else fib(n - 1) + fib(n - 2)
datatype List = Nil | Cons(head in real, tail in List)
def total(l in List) in real = match l case Nil: 0 case Cons(h, r): h + total(r) end
def tally(l in List, c in real) in real = match l case Nil: c case Cons(h, r): tally(r, c + h) end
"""
SEQUENCES = "for m, n in natural, r in real, a(int), b(int) in real, c(int) in bool "

# Each has a gap, what makes the claim true there, and what makes it false.
CLAIMS = {
    "a product within a sum": (
        "show sum(t in 1..n: a(t)*product(s in t + 1..n: 1 - a(s))) "
        "== {} - product(t in 1..n: 1 - a(t))",
        "1",
        "2",
    ),
    "an induction within the base case": (
        "for s in natural given s <= m <= n "
        "show abs(a(m) - a(s)) <= {}*sum(t in 1..n: abs(a(t) - a(t - 1)))",
        "1",
        "1/2",
    ),
    "a recurrence with two cases": (
        "given a(n) >= 1 and forall t in 1..n: 0 <= a(t) <= a(t - 1) "
        "and (c(t) implies a(t) <= a(t - 1)/2) show {}*sum(t in 1..n: [c(t)]) <= log(a(0))",
        "1",
        "2",
    ),
    "a recurrence that runs backward": (
        "given a(n) == 0 and forall t in 0..n - 1: a(t) == b(t) + r*a(t + 1) "
        "show a(0) == sum(t in 0..n - 1: r^{}*b(t))",
        "t",
        "(t + 1)",
    ),
    "a recurrence of two sequences together": (
        "given r >= 0 and b(n) >= 0 and forall t in 1..n: a(t) + b(t) <= r*(a(t - 1) + b(t - 1)) "
        "show a(n) <= r^n*(a(0) + {}*b(0))",
        "1",
        "0",
    ),
    "a monotone sequence": (
        "given 1 <= m <= n and a(n) >= 0 and forall t in 2..n: a(t) <= a(t - 1) "
        "show {}*a(m) <= sum(t in 1..n: a(t))",
        "m",
        "n",
    ),
    "a member below the sum of those before": (
        "given r >= 0 and forall t in 0..n: a(t) <= 1 + r*sum(s in 0..t - 1: a(s)) "
        "show a(n) <= {}^n",
        "(1 + r)",
        "r",
    ),
    "repeated squaring": (
        "given a(0) >= 0 and forall t in 1..n: 0 <= a(t) <= a(t - 1)^2 show a(n) <= a(0)^({}^n)",
        "2",
        "3",
    ),
    "a first crossing": (
        "given a(0) < r <= a(n) show exists t in 1..n: a(t - 1) < r {} a(t)",
        "<=",
        "<",
    ),
    "an integral": ("given n >= 1 show sum(t in n + 1..2*n: 1/t) <= ln({})", "2", "1.9"),
    "factorials cancel": (
        "for s in natural given s <= m <= n "
        "show binomial(n, m)*binomial(m, s) == binomial(n, s)*binomial({}, m - s)",
        "n - s",
        "n",
    ),
    "creative telescoping": ("show sum(t in 0..n: binomial(n + t, t)/2^t) == {}^n", "2", "3"),
    "partial fractions": ("show sum(t in 1..n: 1/(t*(t + 2))) <= {}", "3/4", "0.74"),
    "a recurrence of differences": (
        "given forall t in 1..n - 1: a(t + 1) + a(t - 1) >= 2*a(t) "
        "show a(n) >= a(0) + {}*(a(1) - a(0))",
        "n",
        "n^2",
    ),
    "products of recursive calls": (
        "show fib(m + n + 1) == fib(m + 1)*fib(n + 1) + {}*fib(m)*fib(n)",
        "1",
        "2",
    ),
    "a count below a threshold": (
        "show sum(t in 1..n: [c(t) and sum(s in 1..t - 1: [c(s)]) {} m]) <= m",
        "<",
        "<=",
    ),
    "alternating terms": (
        "given forall t in natural: 0 <= a(t + 1) <= a(t) "
        "show sum(t in 0..n: (-1)^t*a(t)) <= a({})",
        "0",
        "1",
    ),
    "a minimum of two indices": (
        "show sum(s in 1..n, t in 1..n: {}(s, t)) == n*(n + 1)*(2*n + 1)/6",
        "min",
        "max",
    ),
    "remainders": ("show sum(t in 1..n: floor(t/2)) == floor(n^2/{})", "4", "3"),
    "an accumulator": ("for l in List show tally(l, 0) == {}*total(l)", "1", "2"),
    "a term left out": (
        "given 1 <= m <= n and forall t in 1..n: 0 <= a(t) <= 1 "
        "show sum(t in 1..n where t != m: a(t)) <= n - {}",
        "1",
        "2",
    ),
    "half of a row": ("show sum(t in n..2*n: binomial(2*n, t)) >= 4^n/{}", "2", "1.9"),
    "the series of exp": ("given r >= 0 show sum(t in 0..n: r^t/fact(t)) <= exp({})", "r", "r/2"),
}


def read(text):
    return mine(f"{PRELUDE}\nclaim mine {SEQUENCES}{text}")


@pytest.mark.parametrize("name", CLAIMS)
def test_a_true_claim_is_proved(name):
    text, true, _ = CLAIMS[name]
    assert is_proved(*read(text.format(true)))


@pytest.mark.parametrize("name", CLAIMS)
def test_its_false_twin_is_not_proved_even_if_no_example_stops_the_search(name):
    text, _, false = CLAIMS[name]
    assert not is_proved_blindly(*read(text.format(false)))
