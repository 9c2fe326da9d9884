from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rocheck import InputError, parse
from rocheck.base.errors import LimitError
from rocheck.formula.gates import disjunction
from rocheck.formula.generate import random_boolean
from rocheck.formula.normal import normal_form
from rocheck.formula.printing import boolean_text, gate_text, latex, name_text
from rocheck.formula.reader import read_formula
from rocheck.formula.tree import Const, Var, is_legal, is_read_once
from tests.formula.brute import points, table, trees

PAPER = "LIN[0.4; 0.3, 0.2](MUL(LIN[0.5; 0.1, -0.4](x1, x2), LIN[1; -1](x3)), x4)"


@pytest.mark.parametrize(
    "text",
    [
        "0.4 + 0.3*(0.5 + 0.1*x1 - 0.4*x2)*(1 - x3) + 1/5*x4",
        ".4 + .3 · (.5 + .1x1 − .4x2) × (1 − x3) + 2e−1 x4",
        "\ufeff# the paper's example\n0.4 + 0.3(0.5 + x1/10 - 0.4*x2)(¬x3)\n  + x4÷5  # end",
    ],
)
def test_spellings_give_one_tree(text):
    assert parse(text) == parse(PAPER)
    assert gate_text(parse(text)) == PAPER


@pytest.mark.parametrize(
    "text", ["(a & ~b) | c", "a and not b or c", "a ∧ ¬b ∨ c", "a && !b || c", "a AND NOT b OR c"]
)
def test_boolean_spellings(text):
    assert table(parse(text), "abc") == [(x["a"] and not x["b"]) or x["c"] for x in points("abc")]


def test_any_identifier_is_a_variable():
    names = ("E", "I", "beta", "lambda", "LIN", "MUL", "OR", "Not", "température", "x₁", "年齢")
    assert parse(" * ".join(names)).variables == names


@given(st.text())
def test_any_text_is_a_name_in_quotes(name):
    assert parse(name_text(name)) == Var(name)


@pytest.mark.parametrize(
    ("text", "place", "cause"),
    [
        ("", "1:1", "empty"),
        ("a *\n (b + a)/2", "2:7", "'a' is repeated (first at line 1, column 1)"),
        ("0.5 + 0.5*(x1 - x2)*x3", "1:11", "from -1 to 1"),
        ("a + b", "1:1", "from 0 to 2"),
        ("(a + b + a2*b2)/3 - 0.1", "1:1", "from -0.1 to 0.9"),
        ("((1 + a)*(1 + b) - 1)/3", "1:1", "however it is rescaled"),
        ("0.5*((a + b) & c)", "1:6", "from 0 to 2"),
        ("0.5*MUL(2, a)", "1:9", "not within [0, 1]"),
        ("0.5*LIN[0; 2](a)", "1:5", "range [0, 2]"),
        ("LIN[0; 0.5](a, b)", "1:1", "one weight for each input"),
        ("LIN[0, 1](a)", "1:6", "';' after the bias"),
        ("LIN[0; w](a)", "1:8", "must be numbers"),
        ("MUL(a)", "1:1", "two or more"),
        ("a/b", "1:3", "only by a number"),
        ("a/(1 - 1)", "1:3", "zero"),
        ("a*(b", "1:3", "never closed"),
        ("a)", "1:2", "closes nothing"),
        ('a*"b', "1:3", "never closed"),
        ("a**2", "1:2", "no powers"),
        ("a²", "1:2", "no powers"),
        ("a≤b", "1:2", "double quotes"),
        ("0,5*a", "1:2", "with a point"),
        ("0.000_1*a", "1:6", "expected an operator"),
        ("(a)\n(b)", "2:1", "one formula"),
        ("sin(a)", "1:4", "a product needs *"),
        ("__import__('os')", "1:12", "double quotes"),
        ("a & ", "1:4", "the formula ends"),
    ],
)
def test_errors_name_the_place_and_cause(text, place, cause):
    with pytest.raises(InputError) as caught:
        parse(text, source="f.txt")
    assert str(caught.value).startswith(f"f.txt:{place}: ")
    assert cause in caught.value.cause


@pytest.mark.parametrize("text", ["1e999999999999*a", "0." + "1" * 200_000, "1e-999*" * 200 + "a"])
def test_huge_numbers_are_refused(text):
    with pytest.raises(LimitError, match=r"formula:1:\d+"):
        parse(text)


def test_endless_nesting_is_refused():
    with pytest.raises(LimitError, match="formula:1:100001: brackets nest"):
        parse("(" * 1_000_000)


def test_long_numbers_read_back():
    number = Const(Fraction(1, 3**20_000))
    assert parse(str(number)) == number


def test_only_a_boolean_expression_may_repeat():
    xor = parse("a & ~b | ~a & b", allow_repeats=True)
    assert table(xor, "ab") == [0, 1, 1, 0]
    assert not is_read_once(xor)
    with pytest.raises(InputError, match="only a Boolean expression"):
        parse("0.5*a + 0.5*a*b", allow_repeats=True)


def test_a_file_as_windows_saves_it(tmp_path):
    path = tmp_path / "f.txt"
    path.write_bytes('\ufeff# title\r\n\r\n"cafe\u0301 noir" |\r\n b\r\n'.encode())
    assert read_formula(path) == disjunction(Var("café noir"), Var("b"))


@given(trees())
def test_printed_formulas_read_back(formula):
    assert parse(gate_text(formula)) == formula
    again = parse(str(formula))
    assert again.variables == formula.variables
    assert normal_form(again) == normal_form(formula)


@given(st.integers(1, 6), st.integers(0, 99), st.booleans())
def test_boolean_text_reads_back(n, seed, words):
    formula = random_boolean(n, seed=seed)
    names = formula.variables
    assert table(parse(boolean_text(formula, words=words)), names) == table(formula, names)
    assert boolean_text(parse("0.5*a")) is None


def test_latex_keeps_names_as_text():
    assert latex(parse('x12*"$a_b%"/3')) == r"\frac{1}{3} \cdot x_{12} \cdot \text{\$a\_b\%}"


WORDS = [*'abc01()[],;+-*/~&|"#\n. ', "0.5", "LIN[", "MUL(", "](", "not ", " or ", "1e9", "é"]


@settings(max_examples=600)
@given(st.lists(st.sampled_from(WORDS), max_size=9).map("".join) | st.text(max_size=9))
def test_any_text_gives_a_legal_formula_or_a_placed_error(text):
    try:
        assert is_legal(parse(text))
    except InputError as error:
        assert error.position.line and error.position.column


def test_too_many_tokens_are_refused_at_the_first_spare_one(monkeypatch):
    monkeypatch.setattr("rocheck.formula.tokens.MAX_TOKENS", 3)
    assert parse("a & b  # three").variables == ("a", "b")
    with pytest.raises(InputError, match=r":1:7: .* limit of 3 tokens"):
        parse("a & b & c")
