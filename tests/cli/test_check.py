from fractions import Fraction

import pytest
import sympy
from hypothesis import given
from hypothesis import strategies as st

from rocheck import parse
from rocheck.formula.condense import condensed
from rocheck.formula.generate import random_distribution, random_formula
from rocheck.formula.moments import distribution, exact_moments
from rocheck.report.check import examine
from tests.formula.brute import table, trees


def test_moments_and_polynomial(cli):
    result = cli("check", "a | b", "--p", "a=0.3", "--p", "1/4", "--json").json
    assert result["mean"] == "19/40"
    assert result["C"] == {"a": "63/400", "b": "21/160"}
    assert result["T"] == {"a": {"b": "-63/1600"}, "b": {"a": "-63/1600"}}
    assert result["E"] == {"a": {"b": "-21/40"}, "b": {"a": "-21/40"}}
    assert result["polynomial"] == "a + b - a*b"
    assert "a, b  MUL       -0.039375  -0.525" in cli("check", "a | b", "--p", "a=30%,b=.25").out


@given(trees())
def test_the_polynomial_is_the_same_function(formula):
    findings = examine(formula, distribution(formula.variables))
    assert table(findings.polynomial, formula.variables) == table(formula, formula.variables)


def test_a_name_may_hold_an_equals_sign(cli):
    assert cli("check", '"a == 1,b=2"', "--p", "a == 1,b=2=0.2", "--json").json["mean"] == "1/5"


def test_names_cannot_steer_the_terminal(cli):
    assert "\x1b" not in cli("check", '"\x1b[2J" & b').out


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["a", "--p", "1.5"], "--p: '1.5' is not a probability"),
        (["pump", "--p", "pmup=0.1"], "did you mean 'pump'"),
        (["missing.txt"], "missing.txt: there is no such file"),
        (["a*a"], "formula:1:3"),
    ],
)
def test_bad_input(cli, words, message):
    run = cli("check", *words, "--json")
    assert (run.status, run.out) == (2, "") and message in run.err


def test_a_large_formula_says_what_it_leaves_out(cli, tmp_path):
    formula = random_formula(700)
    (path := tmp_path / "f.txt").write_text(str(formula))
    result = cli("check", path, "--json").json
    assert not result["T_complete"] and result["polynomial"] is None and len(result["C"]) == 700
    first, second, *_ = result["T"]
    assert Fraction(result["T"][first][second]) == exact_moments(formula).trivariance(first, second)
    assert parse(result["formula"]).variables == formula.variables


def test_floats_and_chosen_variables(cli):
    result = cli("check", "a*b*c", "--float", "--variable", "c", "--variable", "a", "--json").json
    assert result["T"] == {"c": {"a": 1 / 32}, "a": {"c": 1 / 32}} and not result["exact"]


def test_the_proved_identities_are_evaluated(cli):
    found = cli("check", "a | b", "--p", "a=0.3", "--json").json
    holds = {row["id"]: row["holds"] for row in found["identities"]}
    assert holds["ro.eq5"] is holds["ro.lemma4"] is True
    assert "ro.lemma2.1" not in holds
    assert found["identities_sample"] is None


def test_on_a_large_formula_the_identities_say_that_they_are_sampled(cli):
    text = cli("check", " | ".join(f"(a{n} & b{n})" for n in range(30))).out
    assert "for a seeded sample of variables" in text
    assert "ro.eq9" in text
    assert "FAILS" not in text


def test_identities_are_named_and_stated_only_on_request(cli):
    brief, whole = (cli("check", "a*(b + c)/2", *more).out for more in ([], ["--all"]))
    assert "ro.eq5" in brief and "==" not in brief
    assert "C(i) == E[B(i)] * p(i) * (1 - p(i))" in whole
    assert "b, c  LIN       0        -" in brief


@given(st.integers(1, 30), st.integers(0, 99), st.integers(0, 40))
def test_a_condensed_formula_keeps_the_moments_of_its_variables(n, seed, nodes):
    formula = random_formula(n, seed=seed)
    p = random_distribution(formula.variables, seed=seed)
    small, means = condensed(formula, p, nodes)
    whole, part = exact_moments(formula, p), exact_moments(small, means)
    kept = [name for name in small.variables if name in p]
    assert len(kept) <= nodes and all(0 < mean < 1 for mean in means.values())
    assert part.mean == whole.mean
    assert all(part.covariances[name] == whole.covariances[name] for name in kept)
    assert (part.trivariances(kept) == whole.trivariances(kept)).all()


def test_identities_hold_on_the_upper_part_of_a_long_chain(cli, monkeypatch):
    monkeypatch.setattr("rocheck.proof.moments.identities.MAX_IDENTITY_VARIABLES", 30)
    chain = "".join(f"x{n} {'&|'[n % 2]} (" for n in range(200)) + "last" + ")" * 200
    found = cli("check", chain, "--float", "--json").json
    assert len(found["identities"]) > 10 and all(row["holds"] for row in found["identities"])
    assert not {f"x{n}" for n in range(15, 200)} & set(found["identities_sample"])


def test_symbolic_moments_agree_with_the_numbers(cli):
    answer = cli("check", "0.1 + 0.8*a*(1 - b)", "--p", "a=1/3", "--symbolic", "--json").json
    means, symbolic = {"p_a": sympy.Rational(1, 3), "p_b": sympy.Rational(1, 2)}, answer["symbolic"]
    found = symbolic["mean"], symbolic["C"]["b"], symbolic["T"]["b"]["a"]
    wanted = [answer["mean"], answer["C"]["b"], answer["T"]["b"]["a"]]
    assert [str(sympy.parse_expr(text).subs(means)) for text in found] == wanted
    assert "limit" in cli("check", " | ".join("abcdefg"), "--symbolic").err
