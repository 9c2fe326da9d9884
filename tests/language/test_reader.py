import pytest
from hypothesis import given
from hypothesis import strategies as st
from lark import Lark

from rocheck.base.errors import InputError, LimitError
from rocheck.kernel.definedness import defined
from rocheck.language.parsing import GRAMMAR, Source
from rocheck.language.printing import show
from rocheck.language.reader import bundled_sources, read_claim, read_sources, read_specs


def claim(text, *given):
    return read_claim(text, given).claims["claim"]


def spec(text):
    return read_sources([Source("my.spec", text)])


def test_the_grammar_has_no_conflict(caplog):
    from lark import logger

    level = logger.level
    logger.setLevel("DEBUG")
    try:
        Lark(GRAMMAR.read_text("utf-8"), parser="lalr", start=["spec", "block"], debug=True)
    finally:
        logger.setLevel(level)
    assert "conflict" not in caplog.text


@pytest.mark.parametrize(
    ("written", "plain"),
    [
        ("1 - 2 - 3 == 0", "(1 - 2 - 3) == 0"),
        ("8/4/2 == 1", "(8/4)/2 == 1"),
        ("8/4*2 == 4", "(8/4)*2 == 4"),
        ("-f^2 < 0", "-(f^2) < 0"),
        ("2^3^2 == 512", "2^9 == 512"),
        ("not f > 0 and f > 1", "(not (f > 0)) and (f > 1)"),
        ("f > 0 or f > 1 and f > 2", "f > 0 or (f > 1 and f > 2)"),
        ("f > 0 implies f > 1 implies f > 2", "f > 0 implies (f > 1 implies f > 2)"),
        ("0 <= f <= 1", "0 <= f and f <= 1"),
        ("|C(i)·C(j)|² ≤ 1 − p(i)", "abs(C(i)*C(j))^2 <= 1 - p(i)"),
        ("¬ χ(x(i)) ≠ 0 ∧ f ≥ 0 ⇒ f = 0", "not chi(x(i)) != 0 and f >= 0 implies f == 0"),
        ("f**2\u00a0>= 1e-1", "f^2 >= 0.10"),
    ],
)
def test_spellings_and_precedence(written, plain):
    assert claim(written).statement is claim(plain).statement


@pytest.mark.parametrize(
    ("text", "condition"),
    [
        ("C(i)/2 == 0", "true"),
        ("E(i,j) == 0", "T(i, j) != 0"),
        ("f == 0 or 1/f > 0", "not f == 0 implies f != 0"),
        ("f > 0 and 1/f > 0", "f > 0 implies f != 0"),
        ("E[1/f] > 0", "forall point in assignment: f != 0"),
        ("0*(1/f) == 0", "f != 0"),
        ("f^-2 > 0", "f != 0"),
        ("sqrt(f) >= 0", "f >= 0"),
    ],
)
def test_a_divisor_matters_only_where_it_is_reached(text, condition):
    assert show(defined(claim(text).conclusion)) == condition


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("C(i) <", "<claim>:1:7: expected an expression"),
        ("(C(i) < 1", "<claim>:1:10: expected"),
        ("C(i, j) < 1", "<claim>:1:1: C takes 1 argument, not 2"),
        ("1 < c(i)", "<claim>:1:5: unknown name c; did you mean C?"),
        ("C(m) < 1", "<claim>:1:3: unknown name m"),
        ("i < 1", "write x(i)"),
        ("C(i)", "expected a statement"),
        ("E(f) < 1", "E[...]"),
        ("is_mul(1)", "expected a subformula"),
        ("f > 0 android", "found 'android'"),
        ("f $ 1", "<claim>:1:3: unexpected '$'"),
        ("", "expected an expression"),
    ],
)
def test_a_mistake_in_a_claim_has_its_place_and_cause(text, message):
    with pytest.raises(InputError) as error:
        claim(text)
    assert message in str(error.value)


@pytest.mark.parametrize(
    "text",
    [
        "(" * 5000 + "1" + ")" * 5000 + " > 0",
        "-" * 5000 + "1 > 0",
        "1" + "/2" * 5000 + " > 0",
        "f^100000 > 0",
        "f^(10^10^10) > 0",
        "1e99999999 > 0",
        "9" * 5000 + " > 0",
        "f + " * 10_000 + "f > 0",
        "[0 <= " * 30 + "f" + " <= 1]" * 30 + " == 1",
    ],
    ids=range(9),
)
def test_past_a_limit_comes_a_refusal(text):
    with pytest.raises(LimitError):
        claim(text)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("claim a show 1 > 0\nclaim a show 2 > 0", "my.spec:2:7: a is declared twice"),
        ("claim a show 1 > 0 proof { use b }\nclaim b show 1 > 0 proof { use a }", "each other"),
        ("claim a show 1 > 0 proof { use a }", "each other"),
        ("claim a parts a", "each other"),
        ("claim a show 1 > 0 proof { use nobody }", "my.spec:1:32: no claim or step"),
        ("rule cheat show 1 > 2", "only the bundled spec"),
        ("builtin def cheat in real", "only the bundled spec"),
        ("assume cheat show 1 > 2", "cite what is assumed"),
        ("import elsewhere", "no bundled spec"),
        ('import "/etc/passwd"', "expected an id"),
        ("rocheck 2", "format 1, not 2"),
        ("claim a show 1 > 0 expect great", "a verdict is one of"),
        ("claim a for y in real", "needs either a statement"),
        ("def loop(y in real) in real = loop(y) + 1", "what gets smaller"),
        ("sort S\ndef total(a(int) in real) = sum(t in S: a(1))", "parameter that mentions S"),
        ("datatype Loop = More(rest in Loop)", "needs a case"),
        ("datatype D = A | B\ndef e(v in D) = match v case A: 1 end", "no case for B"),
        ("claim a show sum(t in int: 1) > 0", "finite set or a range"),
    ],
)
def test_a_mistake_in_a_spec_has_its_place_and_cause(text, message):
    with pytest.raises(InputError) as error:
        spec(text)
    assert message in str(error.value)


def test_an_inner_name_does_not_capture_what_a_definition_mentions():
    text = """context c for y in real def twice = 2*y end
        claim a in c show forall y in real: twice == 2*y"""
    assert show(spec(text).claims["a"].conclusion) == "forall y' in real: twice == 2*y'"


def test_a_spec_imports_only_files_that_were_named(tmp_path):
    (tmp_path / "first.spec").write_text("def two = 2 claim a show two > 1")
    (tmp_path / "second.spec").write_text("import first claim b show two > 0")
    assert read_specs([tmp_path]).selected == ("a", "b")
    with pytest.raises(InputError, match=r"no first\.spec was named"):
        read_specs([tmp_path / "second.spec"])


def test_a_spec_as_windows_saves_it_means_the_same(tmp_path):
    text = 'claim a "Größe"\n  for größe in real # why\n  show größe^2 ≥ 0\n'
    path = tmp_path / "a.spec"
    path.write_bytes(text.replace("\n", "\r\n").encode("utf-8-sig"))
    assert read_specs([path]).claims["a"].statement is spec(text).claims["a"].statement


WORDS = """claim assume context end for given show def opaque sort datatype import try proof parts
    in use only have let obtain where witness unfold induction on pointwise case by forall exists
    fun if then else match and or not implies is true sum count { } ( ) [ ] | , : .. = == < + - * /
    ^ 1 0.5 a b S f x i j g d E at point real int node variable "t" trigger definitions
    ih _""".split()  # noqa: SIM905
SAMPLE = """import definitions sort S datatype D = A | B ( a in D , b in int )
    def h ( v in D ) in int = match v case A : 0 case B ( a , b ) : h ( a ) + 1 end
    context c for y in real , w ( S ) in real given pos : y > 0 try y = 1 end
    claim a in c for v in D let z = 2 * y show exists t in 1 .. 3 : h ( v ) + t >= C ( i ) / z
    trigger h ( v ) proof { induction on v use pos , ih ( A ) unfold h case v is B ( a , b ) { }
    have q : sum ( s in S : w ( s ) ^ 2 ) >= 0 { pointwise }
    let r = y witness 1 by logic }""".split()  # noqa: SIM905


@given(
    st.lists(st.tuples(st.integers(0, len(SAMPLE) - 1), st.sampled_from(["", *WORDS])), max_size=3)
)
def test_a_damaged_spec_is_read_or_refused_with_a_place(edits):
    words = list(SAMPLE)
    for at, word in edits:
        words[at] = word
    try:
        assert spec(" ".join(words)).claims
    except InputError as error:
        assert edits
        assert error.position.line == 1


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("claim a show random(0, 1) == random(0, 1)", "for `try` alone"),
        ("def draw = random(0, 1) claim a given draw > 0 show true", "for `try` alone"),
        ("def r(y in real, n in int) in bool = defined(r(1/y, n - 1))", "itself defined"),
        ("def r(n in int) in int = operations(r(n - 1))", "its own operations"),
        ("def r(n in int) in int decreasing(r(n)) = r(n - 1)", "unknown name r"),
        (f"claim a {'given f > 0 ' * 501} show true", "at most 500 hypotheses"),
        (f"claim a show true proof {{ {'let q = 1 ' * 501} }}", "at most 500 steps"),
    ],
    ids=range(7),
)
def test_a_statement_without_a_fixed_meaning_or_past_a_limit_is_refused(text, message):
    with pytest.raises(InputError, match=message):
        spec(text)


def test_a_namesake_of_a_bundled_file_does_not_change_the_other_bundled_files():
    mine = Source("definitions.spec", "import moments claim mine show C(i) != 0")
    read = read_sources([mine])
    assert read.selected == ("mine",)
    assert read.claims["moment.covariance"].position.source == "spec/lib/moments.spec"


def test_a_bundled_rule_about_a_users_definitions_is_only_assumed():
    rules = Source("circuit_rules.spec", bundled_sources()["circuit_rules"].text)
    assert read_sources([rules]).claims["cube.same"].kind == "rule"
    changed = Source("products.spec", bundled_sources()["products"].text + "\ndef more = 3")
    assert read_sources([rules, changed]).claims["cube.same"].kind == "assume"


def test_a_brace_in_a_comment_or_a_title_does_not_end_a_block():
    text = 'claim a "}{" show 1 > 0 # {\nproof { # }\n  have 2 > 0 { sorry } } claim b show true'
    read = spec(text)
    (step,) = read.claims["a"].proof.steps
    assert (read.selected, step.span.text) == (("a", "b"), "have 2 > 0")
    assert str(step.position) == "my.spec:3:3"
