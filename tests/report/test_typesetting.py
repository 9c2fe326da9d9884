import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rocheck.kernel.terms import Kind, symbols_of
from rocheck.language.parsing import Source
from rocheck.language.reader import read_sources, read_specs
from rocheck.report.claims.notation import is_usable, mathml, name_latex
from rocheck.report.claims.printing import pieces, tex
from rocheck.report.claims.statements import claim_lines, context_lines, definition_lines

PRELUDE = r"""
import definitions
def join(a, b in real) = a + b latex "#1 \oplus #2"
def star(a in real) = a latex "#1^*"
def G(a, b in int) = a latex "G_{#1#2}"
claim it for a, b, c, y' in real, n in int, u in node, z in assignment, P, Q, R in bool show
"""


def typeset(statement):
    claim = read_sources([Source("test", PRELUDE + statement)]).claims["it"]
    found = pieces(tex(claim.conclusion))
    for piece in found:
        mathml(piece)
    return re.sub(r"\\[ ,]|\\left|\\right|\\(text|mathrm)|[{} ]", "", "".join(found))


@pytest.mark.parametrize(
    ("statement", "expected"),
    [
        ("0 < a <= b == c", r"0<a\leb=c"),
        ("a < b and b > c", "a<bandb>c"),
        ("a != b != c", r"a\nebandb\nec"),
        ("a - (b - c) > a*(b + c)", "a-(b-c)>a(b+c)"),
        ("(-a)^2 > -a^2 + -b", "(-a)^2>-a^2-b"),
        ("(a^b)^c > (a*b)^2", "(a^b)^c>(ab)^2"),
        ("a*(-b) > 2*3*(1/2)", r"a(-b)>2\cdot3\cdot\frac12"),
        ("(a/b)^2 > y'^2", r"(\fracab)^2>(y')^2"),
        ("(P or Q) and not (Q and R)", r"(PorQ)and\neg(QandR)"),
        ("(P implies Q) implies R", r"(P\RightarrowQ)\RightarrowR"),
        ("P implies (Q iff R)", r"P\Rightarrow(Q\LeftrightarrowR)"),
        ("(forall t in int: t > n) or P", r"(\forallt\in\mathbbZ:t>n)orP"),
        ("sum(t in 1..n: t + 1)*a > 0", r"(\sum_t=1^n(t+1))a>0"),
        ("a*sum(t in 1..n: t) + 1 > 0", r"a\sum_t=1^nt+1>0"),
        ("Pr[x(i) > 0] == E[f]", r"Pr[x_i>0]=\mathbbE[f]"),
        ("u is g(i, j) or u - f == 0", r"u\equivg_ijoru-f=0"),
        ("at(f + 1, z) > d(f, x(i))", r"(f+1)\vert_z>\frac\partialf\partialx_i"),
        ("join(a + b, c)*2 > star(a)^2", r"((a+b)\oplusc)\cdot2>(a^*)^2"),
        ("G(1, 23) > G(n, n)", "G_1,23>G_nn"),
    ],
)
def test_a_formula_reads_as_it_is_meant(statement, expected):
    assert typeset(statement) == expected


NUMBERS = st.recursive(
    st.sampled_from(["a", "y'", "n", "0.25", "1e30", "1e-9", "C(i)", "g(i, j)", "d(f, u)"]),
    lambda inner: st.builds(
        str.format,
        st.sampled_from(
            [
                *("({} + {})", "({} - {})", "{}*{}", "({})/({})", "({})^(a*{})", "abs(-{})"),
                *("E[{}]", "at({}, z)", "d({}, x(i))", "[{} < {}]", "min({}, {})", "star({})"),
                *("(if {} < 1 then {} else 2)", "sum(v in node where {} > 0: {})", "join({}, {})"),
                *("count(v in variable: {} > {})", "product(t in 1..n: {})", "sqrt({})"),
            ]
        ),
        inner,
        inner,
    ),
    max_leaves=25,
)


@settings(max_examples=150)
@given(NUMBERS)
def test_any_term_typesets_with_its_brackets_paired(number):
    latex = typeset(f"{number} > 0")
    assert all(latex.count(a) == latex.count(b) for a, b in ("()", "[]", ("lvert", "rvert")))


def test_deep_and_long_terms_typeset():
    assert typeset("1/(1 + " * 30 + "a" + ")" * 30 + " > 0").count("1+") == 30
    assert typeset("(if " * 31 + "a" + " > 0 then 1 else 2)" * 31 + " > 0").count("then") > 25
    long = read_sources([Source("test", PRELUDE + " + ".join(["a*b"] * 2000) + " > 0")])
    assert len(pieces(tex(long.claims["it"].conclusion))) > 100


@pytest.mark.parametrize(
    ("name", "expected"),
    [("eps0", r"\varepsilon_{0}"), ("χ", r"\chi"), ("chihat", r"\hat{\chi}"), ("x_1", "x_{1}")],
)
def test_names(name, expected):
    assert name_latex(name) == expected


@given(st.from_regex(r"[^\W\d]\w{0,6}'{0,2}", fullmatch=True))
def test_any_name_typesets(name):
    assert "merror" not in mathml(name_latex(name))


@pytest.mark.parametrize(
    "template",
    [
        r"\input{a}",
        r"\def\a{b}",
        "^^5cinput",
        "a%",
        "a$b",
        "{a",
        "a}{",
        "#2",
        "a&b",
        "a\\",
        "a_b_c",
    ],
)
def test_notation_that_could_do_harm_is_not_used(template):
    assert is_usable(r"\hat C_{#1}", 1) and not is_usable(template, 1)


def test_all_of_the_bundled_spec_typesets_in_its_own_notation():
    claims = read_specs().claims.values()
    symbols = {symbol for claim in claims for symbol in symbols_of(claim.body)}
    assert [s for s in symbols if s.latex and not is_usable(s.latex, len(s.parameters))] == []
    statements = [
        *map(claim_lines, claims),
        *map(context_lines, {context for claim in claims for context in claim.within}),
        *(definition_lines(symbol) for symbol in symbols if symbol.kind is Kind.DEFINITION),
    ]
    for piece in {piece for lines in statements for line in lines for piece in line.pieces}:
        assert "merror" not in mathml(piece)
