"""The trusted rewriting and translation, against the brute-force evaluator."""

from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.simplify import simplify
from rocheck.language.parsing import Source
from rocheck.language.reader import read_sources
from rocheck.search.limits import QUICK
from rocheck.search.run import search


@st.composite
def numbers(draw, indices=(), depth=4):
    """Arithmetic with nested sums and means, in which an inner index may hide an outer one."""
    leaves = [
        "y",
        "n",
        "2",
        "1/3",
        "f",
        *(f"{name}({index})" for index in indices for name in "ab"),
    ]
    leaves += [f"w({first}, {second})" for first in indices for second in indices]
    if depth == 0 or draw(st.integers(0, 5)) == 0:
        return draw(st.sampled_from(leaves))
    index = draw(st.sampled_from("st"))
    inside, part = numbers((*indices, index), depth - 1), numbers(indices, depth - 1)
    template, *holes = draw(
        st.sampled_from(
            [
                ("({} + {})", part, part),
                ("({} - {})", part, part),
                ("({} * {})", part, part),
                ("({})^2", part),
                ("({} / (1 + abs({})))", part, part),
                ("(if {} > y then {} else 1)", part, part),
                ("E[{}]", part),
                (f"sum({index} in Finite: {{}})", inside),
                (f"sum({index} in Finite: {{}} * {{}})", inside, inside),
                (f"twice(fun {index} in Finite: {{}})", inside),
                ("sum(m in 1..2: m * {})", part),
                ("(n + 1 - (2*n - 3)*2 - floor({}) + 3*n)", part),
            ]
        )
    )
    return template.format(*map(draw, holes))


def claim_that(statement):
    text = f"""
        def twice(e(Finite) in real) = sum(s in Finite, t in Finite: e(s) * e(t))
        claim a for y in real, n in int, a(Finite), b(Finite), w(Finite, Finite) in real
        show {statement}"""
    return read_sources([Source("my.spec", text)]).claims["a"]


@given(numbers())
def test_simplifying_keeps_the_value(text):
    claim = claim_that(f"{text} == 0")
    term = claim.conclusion.arguments[0]
    same = replace(claim, conclusion=t.Apply(t.EQUAL, term, simplify(term)))
    assert search(same, QUICK).counterexample is None


@given(numbers(depth=2), numbers(depth=2), st.sampled_from(["==", "<=", "!="]))
def test_no_translation_proves_what_brute_force_refutes(left, right, relation):
    claim = claim_that(f"{left} {relation} {right}")
    if search(claim, QUICK).counterexample:
        for translation in ("arithmetic", "linear", "logic"):
            answer = kernel.decide(claim.conclusion, [], kernel.Method(translation, 20_000))
            assert isinstance(answer, kernel.Failure)
