"""Each method for Boolean functions and for the tree of f, with a false twin of its claim."""

from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rocheck.kernel import terms as t
from rocheck.language.parsing import Source
from rocheck.language.reader import read_sources
from rocheck.proof.cube.views import spectral_view
from rocheck.proof.tactics.facts import Facts
from rocheck.proof.tactics.portfolio import Stuck
from rocheck.proof.tactics.prover import prove_claim
from rocheck.proof.tactics.specialists import Effort
from rocheck.search.run import search

CUBE = """
import circuits
def flip(y in Subset, a in Input) in Subset = put(y, a, not has(y, a))
def xor(y, z in Subset) in Subset = subset(fun b in Input: not (has(y, b) iff has(z, b)))
def Inf(h in BooleanFunction, a in Input) =
  count(y in Subset: holds(h, y) != holds(h, flip(y, a)))/2^inputs
def Total(h in BooleanFunction) = sum(a in Input: Inf(h, a))
def Mean(h in BooleanFunction) = average(fun y in Subset: output(h, y))
def rises(h in BooleanFunction) =
  forall y in Subset, b in Input: holds(h, y) implies holds(h, put(y, b, true))
context functions
  for F, G in BooleanFunction, S, z in Subset, a in Input
end
"""
TREES = """
import definitions
def n = count(v in variable: true)
def leaves(a in node) in real =
  if not is_mul(a) and not is_lin(a) then 1 else sum(b in node where is_input(b, a): leaves(b))
"""

# Each has a gap, what makes the claim true there, and what makes it false.
ON_THE_CUBE = {
    "influence": ("show Total(F) == sum(R in Subset: card(R)*coefficient(F, R)^{})", "2", "4"),
    "poincare": ("show Total(F) >= {}*(1 - Mean(F)^2)", "1", "2"),
    "convolution": (
        "show hat(fun y in Subset: average(fun w in Subset: output(F, w)*output(G, xor(y, w))), S)"
        " == coefficient(F, S)*coefficient({}, S)",
        "G",
        "F",
    ),
    "own parity": (
        "show product(b in Input where has(S, b): 1 - 2*[has(z, b)]) == {}u(S, z)",
        "",
        "-",
    ),
    "noise": (
        "show sum(w in Subset: product(b in Input: if has(w, b) == has(z, b) then 3/4 else 1/4)"
        "*u(S, w)) == ({})^card(S)*u(S, z)",
        "1/2",
        "1/4",
    ),
    "hypothesis": (
        "given forall y in Subset: output(G, y) == -output(F, y) "
        "show coefficient(G, S) == {}coefficient(F, S)",
        "-",
        "",
    ),
    "points": (
        "show abs(Mean(F) - Mean(G)) <= {}*average(fun y in Subset: [holds(F, y) != holds(G, y)])",
        "2",
        "1",
    ),
    "inputs": ("show card(xor(S, z)) {} card(S) + card(z)", "<=", ">="),
    "depth": ("show dtd(tabulate(fun y in Subset: not holds(F, y))) == dtd(F) + {}", "0", "1"),
    "restriction": (
        "show under(1/3, fun r in Restriction: Inf(restrict(F, r), a)) == Inf(F, a)/{}",
        "3",
        "2",
    ),
    "weights of each set": ("show Total(F) <= {} + inputs*Tail(F, 2)", "2", "1"),
    "support": ("given Tail(F, 2) == 0 and card(S) > {} show coefficient(F, S) == 0", "2", "1"),
    "threshold": ("show count(R in Subset: abs(coefficient(F, R)) > 1/2) <= {}", "3", "0"),
    "monotone": (
        "given rises(F) and rises(G) "
        "show average(fun y in Subset: output(F, y)*output(G, y)) {} Mean(F)*Mean(G)",
        ">=",
        "<=",
    ),
    "input by input": (
        "show Total(tabulate(fun y in Subset: holds(F, y) or holds(G, y))) <= Total(F) + {}",
        "Total(G)",
        "0",
    ),
    "independent inputs": (
        "show count(y in Subset: forall b in Input: has(y, b) implies has(S, b)) == {}^card(S)",
        "2",
        "3",
    ),
    "relevant inputs": ("show count(b in Input: Inf(F, b) > 0) <= {}", "2^dtd(F)", "dtd(F)"),
    "order": (
        "given forall y, w in Subset: (forall b in Input: has(y, b) implies has(w, b)) "
        "implies output(F, w) <= output(F, y) show sum(b in Input: Inf(F, b)^2) <= {}",
        "1",
        "1/2",
    ),
    "multiple": ("show exists m in int: 2^(inputs - {})*coefficient(F, S) == m", "1", "9"),
    "smallest coefficient": (
        "given coefficient(F, S) > 0 show coefficient(F, S) >= {}/2^inputs",
        "2",
        "3",
    ),
    "one point": ("given holds(F, z) show 1 - Mean(F) >= {}/2^dtd(F)", "2", "3"),
    "lowest levels": ("show L1(F, 1) <= {} + sqrt(inputs)", "1", "-1/2"),
    "noisy value": (
        "show sum(R in Subset: ({})^card(R)*coefficient(F, R)*u(R, z)) <= 1",
        "1/3",
        "3",
    ),
    "sign of a size": ("show (-1)^(card(S) + {}) == -u(S, subset(fun b in Input: true))", "1", "2"),
    "union bound": (
        "show average(fun y in Subset: [holds(F, y) != holds(F, xor(y, z))])"
        " <= sum(b in Input where has(z, b): Inf(F, b))/{}",
        "1",
        "2",
    ),
    "nonzero term": (
        "given (forall R in Subset: card(R) > 1 implies coefficient(F, R) == 0) "
        "given coefficient(tabulate(fun y in Subset: holds(F, y) != holds(G, y)), S) != 0 "
        "given forall R in Subset: card(R) > 1 implies coefficient(G, R) == 0 show card(S) <= {}",
        "2",
        "1",
    ),
    "named inputs": (
        "for b in Input show dtd(tabulate(fun y in Subset: has(y, a) or has(y, b))) <= {}",
        "2",
        "1",
    ),
    "choice": (
        "show dtd(tabulate(fun y in Subset: if has(y, a) then holds(F, y) else holds(G, y)))"
        " <= {} + max(dtd(F), dtd(G))",
        "1",
        "0",
    ),
    "fixed input": ("show Total(pin(F, a, false)) <= {}*Total(F)", "2", "1"),
    "known input": (
        "for m in real given forall b in Input: Inf(F, b) <= m show 1 - Mean(F)^2 <= dtd(F)*m/{}",
        "1",
        "2",
    ),
    "distinct members": (
        "for b in Input given a {} b show Inf(F, a) + Inf(F, b) <= Total(F)",
        "is not",
        "is",
    ),
    "few influential": ("show count(b in Input: Inf(F, b) >= 1/2) <= {}*dtd(F)", "2", "1/2"),
    "low weight": (
        "show sum(R in Subset where card(R) <= {}*Total(F): coefficient(F, R)^2) >= 2/3",
        "3",
        "1/2",
    ),
    "built function": (
        "show Total(tabulate(fun y in Subset: holds(F, y) and holds(G, y))) <= dtd(F) + {}",
        "dtd(G)",
        "0",
    ),
    "sensitive points": (
        "show average(fun y in Subset: "
        "[count(b in Input: holds(F, y) != holds(F, flip(y, b))) > 0])"
        " <= Total(F)/{}",
        "1",
        "2",
    ),
    "degree one": ("given Tail(F, {}) == 0 show dtd(F) <= 1", "1", "2"),
    "mean size": (
        "show average(fun y in Subset: abs(inputs - 2*card(y)))^2 <= inputs/{}",
        "1",
        "2",
    ),
    "opposite signs": (
        "given forall y in Subset: output(F, y) == -output(G, xor(y, z)) show dtd(F) {} dtd(G)",
        "<=",
        "<",
    ),
    "states of a set": (
        "show under(1/3, fun r in Restriction:"
        " count(b in Input: has(S, b) and state(r, b) is Plus)) == card(S)/{}",
        "3",
        "2",
    ),
    "close weights": (
        "given count(y in Subset: holds(F, y) != holds(G, y)) <= 2^inputs/8 and Inf(G, a) == 0"
        " show Inf(F, a) <= {}",
        "1/2",
        "1/16",
    ),
    "own cofactors": (
        "show Total(tabulate(fun y in Subset: holds(F, put(y, a, false))))"
        " <= {}*(Total(F) - Inf(F, a))",
        "2",
        "1",
    ),
    "norms of halves": (
        "show sum(R in Subset: abs(coefficient(F, R))) <= {}*sum(R in Subset:"
        " abs(coefficient(pin(F, a, true), R)) + abs(coefficient(pin(F, a, false), R)))",
        "1",
        "1/2",
    ),
    "estimates": (
        "for guess(Subset) in real given forall R in Subset:"
        " if card(R) <= 1 then abs(guess(R) - coefficient(F, R)) <= 1/4 else guess(R) == 0"
        " show sum(R in Subset: (guess(R) - coefficient(F, R))^2) <= count(R in Subset:"
        " card(R) <= 1)/16 + {}*sum(R in Subset where card(R) > 1: coefficient(F, R)^2)",
        "1",
        "0",
    ),
    "restricted twice": (
        "for r, s in Restriction"
        " show restrict(restrict(restrict(F, r), s), r) is restrict(F, after({}))",
        "r, s",
        "s, r",
    ),
    "independent states": (
        "show under(1/3, fun r in Restriction:"
        " [exists b in Input: has(S, b) and state(r, b) is Free]) == 1 - ({})^card(S)",
        "2/3",
        "1/3",
    ),
    "some input": (
        "show count(y in Subset: exists b in Input: has(y, b)) == 2^inputs - {}",
        "1",
        "2",
    ),
    "markov under restrictions": ("show stays_deep(F, 1/3, 1) <= inputs/{}", "3", "4"),
    "norm on some sets": (
        "show L1(F, 2)^2 <= count(R in Subset: card(R) <= 2)*(1 - Tail(F, {}))",
        "2",
        "1",
    ),
    "bounded mean weight": (
        "for m in real given Mean(F) == 0 and Total(F) <= m show Tail(F, 1) <= m - {}",
        "1",
        "2",
    ),
    "choice by a function": (
        "for H in BooleanFunction"
        " show dtd(tabulate(fun y in Subset: if holds(F, y) then holds(G, y) else holds(H, y)))"
        " <= dtd(F) + {}(dtd(G), dtd(H))",
        "max",
        "min",
    ),
    "influence by degree": (
        "given Tail(F, 2) == 0 and Inf(F, a) > 0 show Inf(F, a) >= {}",
        "1/2",
        "1",
    ),
    "support by degree": (
        "for h(Subset) in real given h(z) != 0 and forall R in Subset: card(R) > 1 implies"
        " hat(h, R) == 0 show count(y in Subset: h(y) != 0) >= 2^inputs/{}",
        "2",
        "1",
    ),
    "uncertainty": (
        "for h(Subset) in real given h(z) > 0 show count(y in Subset: h(y) != 0)"
        "*count(R in Subset: hat(h, R) != 0) >= {}*2^inputs",
        "1",
        "2",
    ),
}
ON_THE_TREE = {
    "counts": ("show count(a in node: true) <= 4*n - {}", "2", "3"),
    "height": ("show height(f) <= 2*count(a in node: is_mul(a)) + {}", "1", "0"),
    "induction": ("show count(a in node: height(a) == {}) == n", "0", "1"),
    "recursion": ("show leaves(f) == n + {}", "0", "1"),
    "bessel": ("show sum(v in variable: (E[f*x(v)] - E[f]*p(v))^2) <= 1/{}", "16", "20"),
    "poincare": ("show E[f^2] - E[f]^2 {} sum(v in variable: abs(C(v)))", "<=", ">="),
    "sum in a mean": (
        "show E[sum(v in variable: x(v) - p(v))^2] == sum(v in variable: p(v)*({} - p(v)))",
        "1",
        "2",
    ),
    "averaged hypothesis": (
        "given forall y in assignment: at(B(i), y) >= 0 show C(i) {} 0",
        ">",
        "<",
    ),
    "two covariances": ("show abs(C(i)) + abs(C(j)) <= {}", "8/27", "1/4"),
    "function of a mean": ("show ln(E[f]) < {}", "0", "-1"),
    "members": (
        "for a in node given a is not f "
        "show count(b in node: feeds(a, b)) == count(b in node: feeds(parent(a), b)) + {}",
        "1",
        "0",
    ),
    "shape": (
        "for a in node given {}(a) show exists v, w in variable: g(v, w) is a",
        "is_mul",
        "is_lin",
    ),
    "instances": ("given forall a in node: not is_mul(a) show {} == 0", "T(i, j)", "C(i)"),
    "special values": ("show exists y in assignment: at(f, y) > {}", "E[f]", "1/2"),
    "subformula": (
        "for a in node show sum(v in variable: (E[a*x(v)] - E[a]*p(v))^2) <= (E[a^2] - E[a]^2)/{}",
        "4",
        "5",
    ),
    "independent variables": (
        "show Pr[forall v in variable: x(v) == {}] == product(v in variable: p(v))",
        "1",
        "0",
    ),
    "standard deviation": (
        "show sum(v in variable: (C(v)/sqrt(p(v)*(1 - p(v))))^2) <= 1/{}",
        "4",
        "5",
    ),
    "variable by variable": ("show E[f^2] - E[f]^2 <= sum(v in variable: 1 - p(v))/{}", "1", "3"),
    "bounded differences": (
        "given forall v in variable, y in assignment: abs(at(B(v), y)) <= 1/2 "
        "show E[f^2] - E[f]^2 <= n/{}",
        "16",
        "100",
    ),
    "same variable": (
        "for v, w in variable show E[(x(v) - p(v))*(x(w) - p(w))]"
        "/sqrt(p(v)*(1 - p(v)))/sqrt(p(w)*(1 - p(w))) == [v {} w]",
        "is",
        "is not",
    ),
    "two events": ("show Pr[x(i) == 0 or f > 1/3] <= 1 - p(i) + {}*E[f]", "3", "1"),
    "fan-in": (
        "for a in node given is_lin(a) show count(b in node: is_input(b, a)) >= {}",
        "1",
        "2",
    ),
    "apart": ("show count(a in node: height(a) {} 2) <= n", "==", "<="),
    "holding input": (
        "for a in node show count(b in node: is_input(b, a) and inside(x(i), b)) <= {}",
        "1",
        "0",
    ),
    "every height": ("show exists a in node: height(a) == height(f) {} 1", "-", "+"),
    "weights": ("given forall a in node: weight(a) >= 0 show C(i) {} 0", ">", "<"),
    "exponential": (
        "show E[exp(sum(v in variable: x(v)))] == product(v in variable: 1 - p(v) + p(v)*exp({}))",
        "1",
        "2",
    ),
    "heavy inputs": (
        "for a in node given is_lin(a)"
        " show count(b in node: is_input(b, a) and weight(b)^2 >= 1/4) <= {}",
        "4",
        "1",
    ),
    "changes": (
        "show Pr[f != at(f, fix(fix(fix(point, i, true), j, false), k, false))]"
        " <= 1 - p(i) + p(j) + {}*p(k)",
        "1",
        "0",
    ),
    "branches": (
        "given is_mul(g(i, j)) show E[g(i, j)^2] - E[g(i, j)]^2"
        " >= E[branch(j, i)]^{} * (E[branch(i, j)^2] - E[branch(i, j)]^2)",
        "2",
        "0",
    ),
    "share of a subformula": (
        "for a in node show E[f]*(1 - E[f]) >= {}*E[d(f, a)^2]*(E[a^2] - E[a]^2)",
        "1",
        "2",
    ),
    "slopes at a point": (
        "for y in assignment given forall a in node: not is_mul(a)"
        " show sum(v in variable: abs(at(f, fix(y, v, true)) - at(f, fix(y, v, false)))) <= {}",
        "1",
        "1/2",
    ),
    "unknown bit": (
        "for y in assignment, b in bool"
        " show at(f, fix(y, i, b)) - at(f, y) == ([{}] - at(x(i), y))*at(B(i), y)",
        "b",
        "not b",
    ),
    "flipped bit": (
        "show E[(f - at(f, fix(point, i, x(i) == {})))^2] == E[B(i)^2]",
        "0",
        "1",
    ),
    "inputs of all gates": (
        "show sum(a in node: count(b in node: feeds(b, a) and parent(b) is a))"
        " == count(a in node: true) - {}",
        "1",
        "0",
    ),
    "one assignment": (
        "for y in assignment given Pr[f > 1/2] == 0 show at(f, y) <= {}",
        "1/2",
        "1/100",
    ),
    "hoeffding": ("for s in real show ln(E[exp(s*(f - E[f]))]) <= s^2/{}", "8", "80"),
}
CASES = {name: (CUBE + "claim it in functions ", *case) for name, case in ON_THE_CUBE.items()}
CASES |= {f"{name} of f": (TREES + "claim it ", *case) for name, case in ON_THE_TREE.items()}


def read(text):
    claims = read_sources([Source("it.spec", text)]).claims
    return claims["it"], claims


@pytest.mark.parametrize("name", CASES)
def test_a_true_claim_is_proved_and_its_twin_is_false(name):
    prelude, text, true, false = CASES[name]
    claim, claims = read(prelude + text.format(true))
    assert prove_claim(claim, claims).certificate
    twin, _ = read(prelude + text.format(false))
    assert search(twin, 200_000).counterexample


@pytest.mark.parametrize("name", ["influence", "hypothesis", "counts of f", "recursion of f"])
def test_a_false_twin_is_not_proved(name):
    prelude, text, _, false = CASES[name]
    with pytest.raises(Stuck):
        prove_claim(*read(prelude + text.format(false)), work=300_000)


def test_rewriting_is_paid_for_from_the_effort():
    claim, _ = read(f"{CUBE} claim it in functions show Total(F) <= inputs")
    effort = Effort()
    spectral_view(claim.conclusion, Facts(), effort)
    assert 0 < effort.left < Effort().left


def xor_in_words(table):
    """A set by its truth table over has(S, b) and has(z, b), as an OR of ANDs."""
    rows = [bits for bits, value in zip(product((0, 1), repeat=2), table, strict=True) if value]
    words = [
        f"{'not ' * (1 - first)}has(S, b) and {'not ' * (1 - second)}has(z, b)"
        for first, second in rows
    ]
    return f"subset(fun b in Input: {' or '.join(words) or 'false'})"


@pytest.mark.parametrize(
    ("table", "normal"),
    [
        ((0, 1, 1, 0), "xor(z, S)"),
        ((0, 0, 1, 1), "S"),
        ((0, 0, 0, 0), "xor(S, S)"),
        ((1, 0, 0, 1), "subset(fun b in Input: not has(xor(S, z), b))"),
    ],
)
def test_sets_are_recognised_by_their_members(table, normal):
    text = f"show coefficient(F, {xor_in_words(table)}) == coefficient(F, {normal})"
    claim, _ = read(f"{CUBE} claim it in functions {text}")
    assert spectral_view(claim.conclusion, Facts(), Effort()).goal is t.TRUE


FACTORS = [
    "output(F, y)",
    "output(G, xor(y, z))",
    "output(F, flip(y, a))",
    "[holds(G, put(y, a, true))]",
    "u(S, y)",
    "[has(y, a)]",
    "card(y)",
]


@settings(max_examples=8, derandomize=True, deadline=None, database=None)
@given(st.lists(st.sampled_from(FACTORS), min_size=1, max_size=3))
def test_a_mean_equals_its_spectral_form_by_brute_force(factors):
    claim, _ = read(
        f"{CUBE} claim it in functions show average(fun y in Subset: {'*'.join(factors)}) == 7"
    )
    view = spectral_view(claim.conclusion, Facts(), Effort())
    claim.conclusion = view.rewriter.normal(claim.conclusion.arguments[0]).statement
    findings = search(claim, 20_000)
    assert findings.held
    assert not findings.counterexample
