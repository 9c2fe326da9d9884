import re

from rocheck.language.reader import read_claim
from rocheck.proof.moments.explain import explain


def explained(text, *given):
    return str(explain(read_claim(text, given).claims["claim"].statement))


def test_an_identity_shows_each_moment_factored():
    text = explained("E(i,j) == chi(g(i,j))", "is_mul(g(i,j))")
    assert "f = u[i,j↑] + v[i,j]*(u[i↑] + v[i]*x[i])*(u[j↑] + v[j]*x[j])" in text
    assert "E(i, j) = m[i↑]*m[j↑]*w[i,j]" in text
    assert "The hypothesis is_mul(g(i, j)) fails here." in text
    assert text.endswith("2 cases: 1 closed by algebra; 1 excluded by the hypotheses.")


def test_an_inequality_shows_what_was_left_to_z3():
    text = explained("abs(C(i)) <= E[f]*(1 - E[f])")
    assert "abs(C(i)) = abs(w[i])*p[i]*(1 - p[i])" in text
    assert "z3 proves it" in text


def test_a_zero_divisor_is_named():
    assert "A divisor is zero here" in explained("E(i,j) == chi(g(i,j))")


def test_of_many_cases_the_false_ones_are_shown():
    text = explained("T(i,j)*T(k,l) == 0")
    assert "141 cases" in text
    assert text.count("Case ") == text.count("false for every formula") == 13


def test_a_claim_about_numbers_has_no_cases():
    assert "no cases" in explained("1 + 1 == 2")


def test_a_case_is_named_in_words_and_no_name_is_a_bare_number():
    text = explained("exp(T(i,j)) <= 3 + E[abs(f - 1/2)] + height(g(i,j))")
    assert "Case 2: x(i) and x(j) meet at a MUL gate" in text
    assert "exp(T(i, j))" in text
    assert not re.search(r"\[\d+\]|·", text + explained("E[f] <= 1"))
