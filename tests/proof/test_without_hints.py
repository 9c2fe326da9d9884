"""Each tactic for sums, ranges, induction and the library, with a false twin of its claim."""

from dataclasses import replace

import pytest

from rocheck import prove
from rocheck.proof.judge import decide_claims
from rocheck.proof.tactics.examples import Examples
from tests.proof.helpers import is_proved, is_proved_blindly, mine

PRELUDE = """
import concentration
import products
sort Omega
sort H
context space
  for w(Omega), X(Omega) in real
  given (forall o in Omega: w(o) >= 0) and sum(o in Omega: w(o)) == 1
  def mean_of(Y(Omega) in real) = sum(o in Omega: w(o)*Y(o))
  def chance_of(c(Omega) in bool) = sum(o in Omega where c(o): w(o))
end
datatype Tree = Leaf | Fork(left, right in Tree)
def leaves(t in Tree) in int = match t case Leaf: 1 case Fork(a, b): leaves(a) + leaves(b) end
def forks(t in Tree) in int = match t case Leaf: 0 case Fork(a, b): 1 + forks(a) + forks(b) end
datatype List = Nil | Cons(head in real, tail in List)
def total(l in List) in real = match l case Nil: 0 case Cons(h, r): h + total(r) end
def join(l, m in List) in List = match l case Nil: m case Cons(h, r): Cons(h, join(r, m)) end
def rev(l in List) in List = match l case Nil: Nil case Cons(h, r): join(rev(r), Cons(h, Nil)) end
def fact(n in int) in int = if n <= 0 then 1 else n*fact(n - 1)
def avoids(m in int, w(Omega) in real, bad(Omega) in bool) in real =
  if m <= 0 then 1 else sum(o in Omega where not bad(o): w(o)*avoids(m - 1, w, bad))
def fib(n in int) in int decreasing(n) = if n <= 1 then 1 else fib(n - 1) + fib(n - 2)
"""

# Each has a gap, what makes the claim true there, and what makes it false.
CLAIMS = {
    "written out": ("show sum(t in 1..50: t^2) == {}", "42925", "42926"),
    "binomial value": ("show binomial(12, 4) == {}", "495", "496"),
    "induction": ("for n in natural show sum(t in 1..n: 3*t) == {}*n*(n + 1)", "3/2", "2"),
    "two base cases": ("for n in natural show fib(n) <= {}^n", "(7/4)", "(3/2)"),
    "datatype": ("for t in Tree show leaves(t) == forks(t) + {}", "1", "2"),
    "finite set": (
        "for q(H) in real given forall h in H: q(h) >= 0 "
        "show product(h in H: 1 + q(h)) >= 1 + {}*sum(h in H: q(h))",
        "1",
        "2",
    ),
    "log-likelihood": (
        "for n in natural, y(int) in bool, q in real given 0 < q < 1 "
        "show ln(product(t in 1..n: if y(t) then q else 1 - q)) "
        "<= count(t in 1..n: y(t))*ln({})",
        "q",
        "1 - q",
    ),
    "independent draws by recursion": (
        "in space for m in natural, bad(Omega) in bool "
        "show avoids(m, w, bad) <= exp(-{}*m*chance_of(bad))",
        "1",
        "2",
    ),
    "shift": (
        "for n in natural, a(int) in real "
        "show sum(t in 2..n + 1: a(t - 1)) == sum(t in {}..n: a(t))",
        "1",
        "0",
    ),
    "reverse": (
        "for n in natural, a(int), b(int) in real "
        "show sum(t in 0..n: a(t)*b(n - t)) == sum(t in 0..n: a({} - t)*b(t))",
        "n",
        "n + 1",
    ),
    "tail": ("for n in natural show sum(t in 1..n: 3/(t*(t + 1))) <= {}", "3", "2"),
    "geometric": ("for n in natural show sum(t in 0..n: (1/3)^t) < {}", "3/2", "4/3"),
    "recurrence": (
        "for n in natural, a(int) in real given a(0) == 0 and a(n) <= 10 "
        "given forall t in 1..n: a(t) >= a(t - 1) + 2 show n <= {}",
        "5",
        "4",
    ),
    "library": ("for n in natural show sum(t in 0..n: binomial(n, t)*3^t) == {}^n", "4", "3"),
    "multiplier": ("in space show mean_of(fun o in Omega: X(o)^2) >= {}*mean_of(X) - 1", "2", "3"),
    "strict": (
        "in space given forall o in Omega: X(o) {} 1 show mean_of(X) > 1",
        ">",
        ">=",
    ),
    "pigeonhole": ("in space show exists o in Omega: X(o) {} mean_of(X)", "<=", "<"),
    "exchange": (
        "in space for Y(H, Omega) in real "
        "show sum(h in H: mean_of(fun o in Omega: Y(h, o))) "
        "== {}*mean_of(fun o in Omega: sum(h in H: Y(h, o)))",
        "1",
        "2",
    ),
    "events": (
        "in space for A(Omega), B(Omega) in bool show chance_of(fun o in Omega: A(o) and B(o)) "
        "- chance_of(A)*chance_of(B) <= {}",
        "1/4",
        "1/5",
    ),
    "Cauchy-Schwarz": (
        "for n in natural, a(int) in real show sum(t in 1..n: a(t))^2 <= {}*sum(t in 1..n: a(t)^2)",
        "n",
        "(n - 1)",
    ),
    "Jensen": (
        "in space show exp({}*mean_of(X)) <= mean_of(fun o in Omega: exp(2*X(o)))",
        "2",
        "3",
    ),
    "few values": ("for n in 1..6 show binomial(6, n) <= {}", "20", "19"),
    "a product below an exponential": (
        "for n in natural, a(int) in real given forall t in 1..n: a(t) >= 0 "
        "show product(t in 1..n: 1 + 2*a(t)) <= exp({}*sum(t in 1..n: a(t)))",
        "2",
        "1",
    ),
    "Hoeffding's lemma": (
        "in space given forall o in Omega: 1 <= X(o) <= 5 "
        "show mean_of(fun o in Omega: exp(X(o))) <= exp(mean_of(X) + {})",
        "2",
        "1",
    ),
    "Chernoff's method": (
        "in space for a in real given a > 0 "
        "given forall r in real: mean_of(fun o in Omega: exp(r*X(o))) <= exp(r^2) "
        "show chance_of(fun o in Omega: X(o) >= a) <= exp(-a^2/{})",
        "4",
        "(1/4)",
    ),
    "union bound over a range": (
        "in space for n in natural, A(int, Omega) in bool "
        "given forall t in 1..n: chance_of(fun o in Omega: A(t, o)) <= 1/100 "
        "show chance_of(fun o in Omega: exists t in 1..n: A(t, o)) <= n/{}",
        "100",
        "101",
    ),
    "both sides of an absolute value": (
        "for n in natural, a(int) in real given forall t in 0..n: abs(a(t)) <= 1 "
        "show abs(sum(t in 0..n: (1/2)^t*a(t))) <= {}",
        "2",
        "1.9",
    ),
    "terms with two values": (
        "in space given forall o in Omega: X(o) == 1 or X(o) == -1 "
        "let q = chance_of(fun o in Omega: X(o) == 1) "
        "show mean_of(fun o in Omega: exp(X(o))) == q*exp(1) + (1 - q)*exp({})",
        "-1",
        "0",
    ),
    "a lemma whose range starts elsewhere": (
        "for n in natural, q in real given 0 <= q <= 1 "
        "show sum(t in 1..n: t*binomial(n, t)*q^t*(1 - q)^(n - t)) == {}*q",
        "n",
        "(n + 1)",
    ),
    "a row without its ends": (
        "for n in natural given n >= 1 show sum(t in 1..n - 1: binomial(n, t)) == 2^n - {}",
        "2",
        "1",
    ),
    "a strict event under a lemma's weak one": (
        "for n in natural, q, d in real given n >= 1 and 0 <= q <= 1 and d >= 0 "
        "show sum(t in 0..n where d < abs(t - n*q): binomial(n, t)*q^t*(1 - q)^(n - t)) "
        "<= {}*exp(-2*d^2/n)",
        "2",
        "1",
    ),
    "roots of sums": (
        "for a(H), b(H) in real show sqrt(sum(h in H: (a(h) - b(h))^2)) "
        "<= sqrt(sum(h in H: a(h)^2)) + {}*sqrt(sum(h in H: b(h)^2))",
        "1",
        "0.9",
    ),
    "a series in another spelling": (
        "for n in natural show sum(t in 1..n: exp(-2*ln(t))/5) <= {}",
        "0.33",
        "0.32",
    ),
    "a range that may be empty": (
        "for m, n in natural, c in real given 2^(-m) <= c show sum(t in m..n: 2^(-t)) <= {}*c",
        "2",
        "1.9",
    ),
    "a tangent of an unknown function": (
        "in space for g(real), slope(real) in real "
        "given forall y, z in real: g(z) <= g(y) + slope(y)*(z - y) "
        "show mean_of(fun o in Omega: g(X(o))) {} g(mean_of(X))",
        "<=",
        ">=",
    ),
    "a deviation of a bounded variable": (
        "in space given forall o in Omega: 0 <= X(o) <= 2 "
        "show chance_of(fun o in Omega: abs(X(o) - mean_of(X)) >= 3/2) <= {}",
        "4/9",
        "1/5",
    ),
    "one changed term": (
        "for a(H), b(H) in real, s in H given a(s) <= b(s) + 1 "
        "given forall h in H: not h is s implies a(h) == b(h) "
        "show sum(h in H: a(h)) <= sum(h in H: b(h)) + {}",
        "1",
        "1/2",
    ),
    "an event and its complement": (
        "in space for A(Omega) in bool, m in natural given chance_of(A) >= 1/2 "
        "show chance_of(fun o in Omega: not A(o))^m <= {}^m",
        "(1/2)",
        "(1/3)",
    ),
    "a recurrence with exponential factors": (
        "for n in natural, W(int), gain(int) in real given W(0) == 1 and W(n) >= 2 "
        "given forall t in 1..n: W(t) <= W(t - 1)*exp(gain(t) + 1) "
        "show sum(t in 1..n: gain(t)) + n >= ln({})",
        "2",
        "3",
    ),
    "a recurrence whose end the goal does not name": (
        "for n in natural, a(int) in real given forall t in 0..n: 0 <= a(t) <= 1 "
        "given forall t in 1..n: a(t) >= a(t - 1) + 1/10 show n <= {}",
        "10",
        "9",
    ),
    "some step is large": (
        "for n in natural, a(int) in real given n >= 1 and a(0) == 0 and a(n) == n "
        "show exists t in 1..n: abs(a(t) - a(t - 1)) {} 1",
        ">=",
        ">",
    ),
    "a tail as a range": (
        "for m, n in natural given 1 <= n and n <= 2*m and m <= n "
        "show sum(t in m..n: binomial(n, t)) <= 2^n*exp(-{}*(m - n/2)^2/n)",
        "2",
        "4",
    ),
    "events that exclude each other": (
        "in space for A(H, Omega) in bool "
        "given forall o in Omega, g, h in H: A(g, o) and A(h, o) implies g is h "
        "show sum(h in H: chance_of(fun o in Omega: A(h, o))) {} 1",
        "<=",
        "<",
    ),
    "a range cut at an unknown's value": (
        "for N(H) in int, s in H given forall h in H: 0 <= N(h) <= 3000 "
        "show sum(t in 1..3000: [t <= N(s)]) == N(s) + {}",
        "0",
        "1",
    ),
    "a recursive factorial": ("for n in natural show 3^n <= exp({})*fact(n)", "3", "1"),
    "the regret of gradient descent": (
        "for n in natural, c in real, z(int), u(int) in real given z(0) == 0 "
        "given forall t in 0..n - 1: z(t + 1) == z(t) - u(t)/4 and abs(u(t)) <= 1 "
        "show sum(t in 0..n - 1: u(t)*(z(t) - c)) <= 2*c^2 + n/{}",
        "8",
        "9",
    ),
    "differences with growing weights": (
        "for n in natural, a(int) in real given forall t in 0..n: 0 <= a(t) <= 3 "
        "show sum(t in 1..n: t^2*(a(t - 1) - a(t))) <= {}*n^2",
        "3",
        "2",
    ),
    "a given product": (
        "for n in natural, a(int) in real given forall t in 1..n: 0 <= a(t) <= 1 "
        "given product(t in 1..n: 1 - a(t)/2) >= 1/8 show sum(t in 1..n: a(t)) <= {}*ln(2)",
        "6",
        "4",
    ),
    "a product of equal factors": (
        "for n in natural given n >= 1 show product(t in 1..n: 1 - 1/(3*n)) >= {}",
        "2/3",
        "0.7",
    ),
    "a name that bounds the range": (
        "for n in natural, y in real given 4^n <= y show sum(t in 0..n: 2^t) <= {}*sqrt(y)",
        "2",
        "1.9",
    ),
    "a constant in a divisor": (
        "for n in natural, c in real given c > 0 show sum(t in 1..n: 1/(c*t^2)) <= {}/c",
        "2",
        "1.5",
    ),
    "one side of a min": (
        "for n in natural, c in real given c > 0 "
        "show sum(t in 1..n: min(1, c*t^(-1/4))) <= {}*c*n^(3/4)",
        "4/3",
        "1",
    ),
    "a variance below the mean square": (
        "in space for Y(Omega) in real given forall o in Omega: abs(X(o) - Y(o)) <= 2 "
        "let Z(o in Omega) = (X(o) - Y(o))^3 show mean_of(fun o in Omega: Z(o)^2) - mean_of(Z)^2 "
        "<= {}*mean_of(fun o in Omega: (X(o) - Y(o))^2)",
        "16",
        "15",
    ),
    "a sample size by Hoeffding": (
        "in space for m in natural, eps, delta in real given forall o in Omega: 0 <= X(o) <= 1 "
        "given eps > 0 and 0 < delta < 1 and m >= ln(2/delta)/({}*eps^2) show sample_chance(m, w, "
        "fun s(int) in Omega: abs(mean_of(X) - sum(t in 1..m: X(s(t)))/m) < eps) >= 1 - delta",
        "2",
        "200",
    ),
    "a strict lower tail by Chernoff": (
        "in space for m in natural given m >= 1 and forall o in Omega: 0 <= X(o) <= 1 "
        "show sample_chance(m, w, fun s(int) in Omega: m*mean_of(X) > 2*sum(t in 1..m: X(s(t)))) "
        "<= exp(-{}*m*mean_of(X))",
        "1/8",
        "8",
    ),
    "a sum over a triangle": (
        "for n in natural, a(int, int) in real show sum(t in 1..n, s in 1..t - 1: a(s, t)) "
        "== sum(s in 1..n, t in s + {}..n: a(s, t))",
        "1",
        "0",
    ),
    "a weighted equation between pairs": (
        "in space for P(Omega, Omega) in real, z in Omega "
        "given forall o in Omega: sum(r in Omega: P(o, r)) == 2 "
        "given forall o, r in Omega: w(o)*P(o, r) == w(r)*P(r, o) "
        "show mean_of(fun o in Omega: P(o, z)) == {}*w(z)",
        "2",
        "1",
    ),
    "a law of two recursions": ("for l in List show total(rev(l)) == {}*total(l)", "1", "2"),
}


def read(text):
    return mine(f"{PRELUDE}\nclaim mine {text}")


@pytest.mark.parametrize("name", CLAIMS)
def test_a_true_claim_is_proved(name):
    text, true, _ = CLAIMS[name]
    assert is_proved(*read(text.format(true)))


@pytest.mark.parametrize("name", CLAIMS)
def test_its_false_twin_is_not_proved_even_if_no_example_stops_the_search(name):
    text, _, false = CLAIMS[name]
    assert not is_proved_blindly(*read(text.format(false)))


def test_a_result_names_the_lemma_that_was_found():
    result = prove("sum(t in 0..n: binomial(n, t)*5^t) == 6^n", for_="n in natural")
    assert result.verdict == "proved"
    assert "binomial.theorem" in result.to_json()["uses"]


@pytest.mark.parametrize(
    ("claim", "verdict"),
    [
        ("slack(4*n + 4) == slack(n + 1)/2", "proved"),
        ("size == count(o in Omega: true)", "refuted"),
        ("ignoring(1/n) >= 1", "refuted"),
    ],
)
def test_a_definition_may_count_a_sort_that_no_parameter_names(claim, verdict):
    mine, claims = read(
        "for n in natural let size = count(h in H: true) let ignoring(y in real) = size "
        f"let slack(m in int) = sqrt(ln(2*size)/m) show {claim}"
    )
    assert decide_claims([mine.id], claims)[mine.id].verdict == verdict


def test_a_guess_is_dropped_only_if_it_fails_where_the_hypotheses_hold():
    claim, _ = read("for y in real given y > 5 show y > 4")
    hypotheses = [hypothesis.term for hypothesis in claim.hypotheses]
    examples = Examples(claim, lambda effort: None)
    assert not examples.refute(claim.conclusion, hypotheses)
    assert examples.refute(read("for y in real show y < 5")[0].conclusion, hypotheses)
    assert Examples(replace(claim, hypotheses=()), lambda effort: None).refute(claim.conclusion, [])
