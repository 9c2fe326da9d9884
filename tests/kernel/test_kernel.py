"""The engines and the hints prove what is true and nothing else."""

from pathlib import Path

import pytest

from rocheck.kernel import theorems as kernel
from rocheck.language.parsing import Source
from rocheck.language.reader import read_sources, read_specs
from rocheck.proof.judge import decide_claims
from rocheck.proof.tactics.portfolio import Stuck
from rocheck.proof.tactics.prover import prove_claim


def spec(text):
    return read_sources([Source("my.spec", text)])


def verdicts(text):
    read = spec(text)
    results = decide_claims(read.selected, read.claims)
    return {id_: results[id_].verdict for id_ in read.selected}


FALSE_CLAIMS = {
    "a zero divisor": "for y in real show y/y*0 == 0",
    "a zero divisor in a hypothesis": "for y in real given 1/y > 0 show y > 0",
    "a zero divisor in a sum": "for n in natural show sum(t in 0..n: 0/t) == 0",
    "a zero divisor in a recursion": "for n in natural show 0*inverse(n) == 0",
    "a zero divisor behind a function": "show 0*apply(fun y in real: 1/y) == 0",
    "integer division": "for n in int show n/2 == floor(n/2)",
    "integers taken for all reals": "for y in real show y <= 0 or y >= 1",
    "a recursion that never ends": "for n in int show loop(n) == loop(n) + 1 proof { use nothing }",
    "a recursion that never ends, unused": "show 0*hidden_loop(1) == 0",
    "a recursion that never ends, matched": "show match floor(loop(0)) case _: true end",
    "a recursion that never ends, as defined": "show defined(loop(0))",
    "a zero divisor before a plain truth": "for y in real given 1/y > 0 show true",
    "induction below zero": "for n in int show n >= 0 proof { induction on n }",
    "induction at the same size": "for n in natural show n < 0 proof { induction on n use ih(n) }",
    "a mean of a product": "for a(assignment) in real show E[a(point)^2] == E[a(point)]^2",
    "a sum of a constant": "show sum(t in Finite: 1) == 1",
    "sums over two sets": "show sum(t in Finite: 1) == sum(t in Other: 1)",
    "sums over two ranges": "for n in natural show sum(t in 0..n: 1) == sum(t in 1..n: 1)",
    "swapped indices": "for a(Finite, Finite) in real, s in Finite "
    "show sum(t in Finite: a(s, t)) == sum(t in Finite: a(t, s))",
    "swapped quantifiers": "show exists s in Finite: forall t in Finite: s is t",
    "a captured name": "for y in real show forall z in real: apply(fun w in real: y) == z",
    "the point taken for all points": "given f == 0 show E[f] <= 0 proof { pointwise }",
    "a witness that is none": "for y in real show exists z in real: z*z == y proof { witness y }",
    "a forgotten case": "for y in real show y >= 0 proof { case y >= 0 { } }",
    "a chosen name as any": "for y in real show y > 0 proof { obtain z in real where z > 0 }",
    "a root of a negative number": "for y in real show sqrt(y)^2 >= 0",
    "a Boolean lemma for real variables": "with real variables show x(i)^2 == x(i) "
    "proof { use value.variable(i) }",
}
DEFINITIONS = """
    def inverse(n in int) in real = if n < 0 then 0 else inverse(n - 1) + 1/n
    def loop(n in int) in real = loop(n + 1) + 1
    opaque def hidden_loop(n in int) in real = hidden_loop(n + 1) + 1
    def apply(e(real) in real) = e(0)
"""


@pytest.mark.parametrize("fault", FALSE_CLAIMS)
def test_the_engines_alone_prove_no_false_claim(fault):
    read = spec(f"{DEFINITIONS} claim a {FALSE_CLAIMS[fault]}")
    with pytest.raises(Stuck):
        prove_claim(read.claims["a"], read.claims, work=50_000)


def test_the_hints_of_a_false_twin_do_not_prove_it():
    read = read_specs([Path(__file__).with_name("hints.spec")])
    twins = [claim for claim in read.claims.values() if claim.expect == "refuted"]
    assert twins
    for claim in twins:
        with pytest.raises(Stuck):
            prove_claim(claim, read.claims, work=50_000)


def test_a_claim_is_as_weak_as_what_it_uses():
    found = verdicts(
        """
        claim wrong for y in real show exp(y) < 2^200
          try y = 200
        claim from.wrong for y in real given y < 1 show exp(y) < 2^201
          proof { use wrong  by arithmetic }
        assume outside source "A book" for y in real show exp(y) >= 1 + y - 1/10
        claim from.outside for y in real show exp(y) > y proof { use outside  by arithmetic }
        claim sampled for y in real show exp(y) > -1 proof { sorry }
        claim from.sampled for y in real show exp(y) > -2 proof { use sampled  by arithmetic }
        claim plain show 1 < 2
        claim unneeded show 1 < 3 proof { use wrong  by arithmetic }
        claim row parts plain, from.outside
        claim false.row parts plain, wrong
        claim empty for y in real given y > 1 given y < 0 show y == 7
        """
    )
    assert found == {
        "wrong": "refuted",
        "from.wrong": "unknown",
        "outside": "assumed",
        "from.outside": "assumed",
        "sampled": "tested",
        "from.sampled": "tested",
        "plain": "proved",
        "unneeded": "proved",
        "row": "assumed",
        "false.row": "refuted",
        "empty": "vacuous",
    }


@pytest.mark.parametrize(
    ("statement", "unused"),
    [
        ("for a, b in real given a > 1 given b > 1 show a^2 > a", ("b > 1",)),
        ("given p(i) < 1/2 given is_lin(g(i,j)) show T(i,j) == 0", ("p(i) < 1/2",)),
        ("for a in real given a != 0 show a/a == 1", ()),
    ],
)
def test_a_proof_names_the_hypotheses_that_it_does_without(statement, unused):
    read = spec(f"import definitions claim a {statement}")
    result = decide_claims(["a"], read.claims)["a"]
    assert (result.verdict, result.outcome.unused) == ("proved", unused)


def test_a_recursion_may_test_its_own_first_value():
    text = """
        def r(n in int) in int = if n <= 0 then 1 else if r(0) > 0 then r(n - 1) else 0
        claim a show r(2) == 1
        """
    assert verdicts(text) == {"a": "proved"}


def test_hypotheses_whose_contradiction_takes_work_give_no_proof():
    assert verdicts("claim a given E[abs(f - E[f])] > 1/2 show f >= 0") == {"a": "vacuous"}


def doubling(first, join="+"):
    steps = (f"def h{n + 1}(y in real) = h{n}(y + 1) {join} h{n}(2*y)" for n in range(40))
    return f"def h0(y in real) = {first} {' '.join(steps)}"


HUGE_CLAIMS = {
    "nested powers": "claim a show E[((f^1000)^1000)^1000] <= 1",
    "a nested constant": "claim a show ((2^1000)^1000)^1000 > f",
    "an exponent as an argument": "def raised(y in real, n in int) = y^n "
    "claim a show E[raised(f, 10^100)] >= 0",
    "a long quotient": f"claim a for y in real show y*y + 1{'/1e1000' * 20} > 0",
    "doubling definitions": f"{doubling('1/(y*y + 1)')} claim a for y in real show h40(y) > 0",
    "doubling conditions": f"{doubling('y*y >= 0', 'and')} claim a for y in real show h40(y)",
    "doubling hypotheses": f"{doubling('y*y >= 0', 'and')} "
    "claim a for y in real given h40(y) show h40(y + 1)",
}


@pytest.mark.parametrize("kind", HUGE_CLAIMS)
def test_a_true_claim_that_is_huge_when_written_out_gets_a_verdict(kind):
    assert verdicts(HUGE_CLAIMS[kind])["a"] in ("proved", "bounded", "tested", "unknown")


def test_the_kernel_stays_small():
    assert len(Path(kernel.__file__).read_text("utf-8").splitlines()) < 700
