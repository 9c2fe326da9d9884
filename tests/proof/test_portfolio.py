"""Goals on which the way of asking matters more than the subject."""

import pytest

from rocheck import prove


@pytest.mark.parametrize(("bound", "verdict"), [(4, "proved"), (3, "refuted")])
def test_a_recurrence_that_squares_its_terms_does_not_stall_the_solver(bound, verdict):
    result = prove(
        f"0 < q(n) <= {bound}/(n + 4)",
        given=["q(0) == 1", "forall t in natural: q(t + 1) == q(t) - q(t)^2/4"],
        for_="q(int) in real, n in natural",
    )
    assert result.verdict == verdict


@pytest.mark.parametrize(("slope", "verdict"), [(4, "proved"), (5, "refuted")])
def test_one_part_of_a_conjunction_does_not_spoil_the_next(slope, verdict):
    result = prove(
        f"ln(r/(1 - r)) == ln(q/(1 - q)) + s and abs(r - q) <= abs(s)/{slope}",
        given="0 < q < 1",
        for_="q, s in real",
        let="r = q*exp(s)/(q*exp(s) + 1 - q)",
    )
    assert result.verdict == verdict


HARMONIC = "sum(t in 1..n: 1/t)"
PRODUCT = "product(t in 1..n: 1 - a(t))"
CHANCES = "forall t in 1..n: 0 <= a(t) <= 1"


@pytest.mark.parametrize(
    ("claim", "given", "true", "false"),
    [
        ("1 - sum(t in 1..n: a(t)) <= c{}", [CHANCES, f"{PRODUCT} <= c"], "", "/2"),
        ("c{} >= 1 - sum(t in 1..n: a(t))", [CHANCES, f"{PRODUCT} == c"], "", "/2"),
        ("sum(t in 1..n: 1/sqrt(t))/n <= c", ["c > 0", "n >= {}/c^2"], "4", "2"),
        (f"exp({HARMONIC}) <= exp({{}} + ln(n))", ["n >= 1"], "1", "0.9"),
        (f"{HARMONIC} <= min(n, {{}} + ln(n))", ["n >= 1"], "1", "0.9"),
        ("c <= {}*n^(1/2)", ["sum(t in 1..n: 1/sqrt(t)) >= c"], "2", "1.5"),
        ("sqrt(E[f]^2) <= sqrt({}*E[f^2])", [], "1", "0.9"),
    ],
)
def test_a_bound_is_found_inside_its_wrapping(claim, given, true, false):
    for gap, verdict in ((true, "proved"), (false, "refuted")):
        stated = [one.format(gap) for one in given]
        result = prove(claim.format(gap), given=stated, for_="n in natural, c, a(int) in real")
        assert result.verdict == verdict
