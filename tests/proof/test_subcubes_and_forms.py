"""Subcubes, supports, linear forms and hypotheses on all points, each with a false twin."""

from itertools import product

import pytest

from rocheck.proof.cube.cells import blocks
from rocheck.search.run import search
from tests.proof.helpers import is_proved, is_proved_blindly, mine

PRELUDE = """
import circuits
def flip(y in Subset, a in Input) in Subset = put(y, a, not has(y, a))
def within(S, J in Subset) = not exists a in Input: has(S, a) and not has(J, a)
def Inf(F in BooleanFunction, a in Input) =
  average(fun y in Subset: [holds(F, y) != holds(F, flip(y, a))])
def Mean(F in BooleanFunction) = average(fun y in Subset: output(F, y))
def form(w(Input) in real, y in Subset) = sum(a in Input: w(a)*(1 - 2*[has(y, a)]))
"""

# Each has a gap, what makes the claim true there, and what makes it false.
CLAIMS = {
    "sum over a subcube": (
        "for J in Subset show sum(S in Subset where within(S, J): 3^card(S)) == {}^card(J)",
        "4",
        "3",
    ),
    "spliced point": (
        "for F in BooleanFunction, J in Subset show average(fun y in Subset: "
        "output(F, subset(fun a in Input: has(y, a) and not has(J, a)))) "
        "== sum(S in Subset where {}: coefficient(F, S))",
        "within(S, J)",
        "within(J, S)",
    ),
    "powers of two": (
        "for F in BooleanFunction, y in Subset given holds(F, y) "
        "show count(z in Subset: holds(F, z)) >= 2^(inputs - dtd(F) + {})",
        "0",
        "1",
    ),
    "junta": (
        "for F in BooleanFunction, J in Subset "
        "given forall a in Input: has(J, a) or Inf(F, a) == 0 "
        "show count(S in Subset: coefficient(F, S) != 0) <= 2^card(J) - {}",
        "0",
        "1",
    ),
    "support": (
        "for F in BooleanFunction, h(Subset) in real given forall y in Subset: -1 <= h(y) <= 1 "
        "given average(h) == 0 "
        "show average(fun y in Subset: h(y)*output(F, y))^2 <= Tail(F, {})",
        "0",
        "1",
    ),
    "peak": (
        "for w(Input) in real given forall y in Subset: form(w, y) <= 2 "
        "show sum(a in Input: abs(w(a))) <= {}",
        "2",
        "1",
    ),
    "tail of a form": (
        "for s in real given s > 0 "
        "show average(fun y in Subset: [card(y) >= inputs/2 + s]) <= exp(-{}*s^2/inputs)",
        "2",
        "4",
    ),
    "defined function": (
        "for F, G in BooleanFunction, a in Input "
        "given forall y in Subset: output(G, y) == output(F, y)*(1 - 2*[has(y, a)]) "
        "show Inf(G, a) == {}",
        "1 - Inf(F, a)",
        "Inf(F, a)",
    ),
    "opposite points": (
        "for F in BooleanFunction given forall y, z in Subset: "
        "holds(F, y) or holds(F, z) or exists a in Input: has(y, a) == has(z, a) "
        "show Mean(F) {} 0",
        "<=",
        "<",
    ),
    "relevant inputs": (
        "for F in BooleanFunction show dtd(F) {} count(a in Input: "
        "exists y in Subset: holds(F, y) != holds(F, flip(y, a)))",
        "<=",
        "==",
    ),
    "symmetric": (
        "for F in BooleanFunction, a, b in Input given forall y, z in Subset: "
        "card(y) == card(z) implies output(F, y) == output(F, z) show Inf(F, a) == {}Inf(F, b)",
        "",
        "1 - ",
    ),
    "threshold": (
        "for k in natural, a in Input show 2^inputs*Inf(tabulate(fun y in Subset: card(y) > k), a) "
        "== 2*binomial(inputs - 1, {})",
        "k",
        "k + 1",
    ),
    "rounding": (
        "for F in BooleanFunction, h(Subset) in real show average(fun y in Subset: "
        "[output(F, y)*h(y) <= 0]) <= {}*sum(S in Subset: (coefficient(F, S) - hat(h, S))^2)",
        "1",
        "0.9",
    ),
    "two states": (
        "for a, b in Input, q in real given a is not b and 0 <= q <= 1 "
        "show under(q, fun r in Restriction: [state(r, a) is Free or state(r, b) is Plus]) "
        "== q + (1 - q)^2/{}",
        "2",
        "1",
    ),
    "restricted weight": (
        "for F in BooleanFunction, q in real given 0 < q < 1 "
        "show under(q, fun r in Restriction: Mean(restrict(F, r))^2) "
        "== sum(S in Subset: ({})^card(S)*coefficient(F, S)^2)",
        "1 - q",
        "q",
    ),
    "first question": (
        "for a, b, c in Input "
        "show dtd(tabulate(fun y in Subset: if has(y, b) then has(y, a) else not has(y, c))) <= {}",
        "2",
        "1",
    ),
}


def read(text):
    return mine(f"{PRELUDE} claim mine {text}")


@pytest.mark.parametrize("name", CLAIMS)
def test_a_true_claim_is_proved_and_its_twin_is_false(name):
    text, true, false = CLAIMS[name]
    assert is_proved(*read(text.format(true)))
    twin, _ = read(text.format(false))
    assert search(twin, 200_000).counterexample


@pytest.mark.parametrize("name", ["sum over a subcube", "junta", "peak", "defined function"])
def test_a_false_twin_is_not_proved_even_if_no_example_stops_the_search(name):
    text, _, false = CLAIMS[name]
    assert not is_proved_blindly(*read(text.format(false)), work=300_000)


def test_the_blocks_of_any_cells_cover_just_those():
    every = list(product((False, True), repeat=3))
    for chosen in product((False, True), repeat=len(every)):
        cells = {cell for cell, is_in in zip(every, chosen, strict=True) if is_in}
        choices = ([(False, True) if bit is None else (bit,) for bit in b] for b in blocks(cells))
        assert {cell for bits in choices for cell in product(*bits)} == cells
