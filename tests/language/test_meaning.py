"""Text that is easy to misread: patterns, dropped terms, `defined`, and names that clash."""

import pytest

from rocheck.base.errors import InputError
from rocheck.language.parsing import Source
from rocheck.language.reader import read_sources
from rocheck.proof.api import prove
from rocheck.proof.verification import Verifier

ABOVE = """
    datatype Tree = Leaf | Fork(left, right in Tree)
    datatype Maybe = Nothing | Just(flag in bool)
    datatype Box = Box(held in real)
    def last(w(int) in real, n in int) in real = if n <= 1 then w(1) else last(w, n - 1)
    def is_safe(w(int) in real) = defined(w(0))
"""


def results(text):
    verifier = Verifier((Source("my.spec", text),), use_cache=False)
    return verifier.verify(verifier.select()).results


@pytest.mark.parametrize(
    ("statement", "verdict"),
    [
        (
            "match Fork(Fork(Leaf, Leaf), Leaf) case Fork(Leaf, b): true case _: false end",
            "refuted",
        ),
        (
            "match Fork(Leaf, Leaf) case Fork(Fork(a, b), c): false "
            "case Fork(a, b): a is b case Leaf: false end",
            "proved",
        ),
        ("match Just(false) case Just(true): true case _: false end", "refuted"),
        ("match Just(false) case Just(true): true case Nothing: true end", "refuted"),
        (
            "forall m in Maybe: match m case Just(true): 1 "
            "case Just(false): 2 case Nothing: 3 end > 0",
            "proved",
        ),
        ("match Box(-1) case Box(1): false case Box(-1): true case _: false end", "proved"),
        ("match 1 + 1 case 0: false case 2: true case _: false end", "proved"),
        ("match Box(1/0) case Box(v): true end", "refuted"),
        ("forall t in 1..floor(1/0): true", "refuted"),
        ("last(fun t in int: 1/t, 1) == 1", "proved"),
        ("defined(last(fun t in int: 1/t, 1))", "proved"),
        ("not defined(last(fun t in int: 1/t, 1))", "refuted"),
        ("not defined(last(fun t in int: 1/(t - 1), 1))", "proved"),
        ("is_safe(fun t in int: 1/t)", "refuted"),
        ("forall y in real: y == 2 implies defined((-2)^y)", "proved"),
        ("forall y in real: y == 1/2 implies not defined((-2)^y)", "proved"),
    ],
)
def test_patterns_and_terms_without_a_value(statement, verdict):
    assert results(f"{ABOVE} claim a show {statement}")["a"].verdict == verdict


@pytest.mark.parametrize(
    ("arms", "message"),
    [
        ("case Fork(a, a): a is Leaf case _: true", "a names two fields"),
        ("case Fork(a, b): true case Fork(Leaf, b): true case Leaf: true", "no open case"),
        ("case Fork(Nothing, b): true case _: true", "Nothing is no open case of Tree"),
        ("case Fork(true, b): true case _: true", "true is no open case of Tree"),
        ("case Fork(0, b): true case _: true", "a number is no case of Tree"),
        ("case Fork(Fork, b): true case _: true", "Fork takes 2 arguments, not 0"),
        ("case Fork(a, b): true case leaf: true", "leaf is no open case"),
    ],
)
def test_a_pattern_that_cannot_mean_what_it_seems_to_is_refused(arms, message):
    with pytest.raises(InputError, match=message):
        read_sources([Source("my.spec", f"{ABOVE} claim a show match Leaf {arms} end")])


@pytest.mark.parametrize(
    "text",
    [
        "datatype natural = One | Two claim a show exists u, v, w in natural: "
        "u is not v and v is not w and u is not w",
        "def true = false claim a show true",
        "def exp(y in real) = -1 claim a show exp(0) > 0",
        "import circuits datatype State = Free | Busy claim a show count(s in State: true) == 3",
    ],
)
def test_a_users_meaning_of_a_name_is_the_one_that_counts(text):
    assert results(text)["a"].verdict == "refuted"


def test_a_users_id_hides_a_bundled_one_from_the_user_but_not_from_the_prover():
    found = results(
        """claim sum.monotone show 1 > 2
        claim a for w(Finite) in real show sum(t in Finite: w(t)^2) >= 0 proof { pointwise }
        claim b show exp(0) == 7 proof { use sum.monotone }
        claim c parts sum.monotone, sum.equal"""
    )
    verdicts = [found[id_].verdict for id_ in ("sum.monotone", "a", "c", "sum.equal")]
    assert verdicts == ["refuted", "proved", "refuted", "proved"]
    assert found["a"].outcome.cited == found["sum.equal"].outcome.cited == ("library:sum.monotone",)
    assert [lemma.bundled for lemma in found["b"].claim.lemmas] == [False]


@pytest.mark.parametrize("word", ["sorry", "severity", "gap", "operations"])
def test_a_newer_keyword_is_still_a_name_an_id_and_a_label(word):
    text = f"""sort {word} def {word}(y in real) = y  context {word} end
        claim {word} in {word} for {word} in real given {word}: {word} > 0 show {word}({word}) > 0
          severity typo gap "none" proof {{ have {word}: {word} > 0 use {word} let {word} = 1 }}
        claim b show true proof {{ use {word} }}"""
    found = results(text)
    assert (found[word].verdict, found[word].claim.severity) == ("proved", "typo")


@pytest.mark.parametrize(
    ("claim", "clauses"),
    [
        ("y^2 >= 2*y - 1", {"for_": "y in real"}),
        ("for y in real given y > 1 show y^2 > y proof { by arithmetic }", {}),
        ("mu >= 0", {"for_": ["w(Omega) in real"], "let": "mu = sum(o in Omega: w(o)^2)"}),
        ("dtd(f) >= 0 proof { use dtd.constant(f) }", {"for_": "f in BooleanFunction"}),
        ("Up is not Down", {"define": "datatype Way = Up | Down"}),
        (
            "e(fun t in int: s(t)) == e(s)",
            {"define": "sort Draws(int) in bool", "for_": "e(Draws) in real, s in Draws"},
        ),
    ],
)
def test_a_claim_given_as_text_may_say_what_a_spec_can(claim, clauses):
    assert prove(claim, **clauses).verdict == "proved"


@pytest.mark.parametrize(
    ("claim", "clauses", "message"),
    [
        ("y > 0", {"for_": "y in Real"}, "<for 1>:1:6: unknown sort Real; did you mean real?"),
        ("y > 0", {"for_": "y in real given y > 0"}, "<for 1>:1:11: expected nothing more"),
        ("1 > 2", {"given": ["true", "\n1 >"]}, "<given 2>:2:4: expected an expression"),
        ("1 > 2 claim b show true", {}, "<claim>:1:7: expected nothing more"),
        ("1 > 2", {"define": 'assume b source "" show false'}, "<define 1>:1:1: expected a def"),
        ("exists a, b in ℕ: a != b", {}, "<claim>:1:16: unknown sort ℕ; write natural"),
        ("c(0) > 0", {"for_": "c(natural) in real"}, "a sort is needed: write int"),
        ("y > 0", {"for_": "y in Reals"}, "unknown sort Reals; write real"),
        ("Tail(f, 1) > 0", {}, "<claim>:1:6: expected a BooleanFunction"),
    ],
)
def test_a_mistake_in_one_of_the_texts_names_that_text(claim, clauses, message):
    with pytest.raises(InputError) as error:
        prove(claim, **clauses)
    assert message in str(error.value)


def test_a_result_says_which_sort_was_taken_to_be_finite():
    assert prove("o is o", for_="o in Omega").claim.note.startswith("Omega is read as any finite")


def test_a_recursion_that_matches_its_own_call_can_be_asked_about():
    text = """datatype Box = Box(held in real)
        def r(n in int) in Box = if n <= 0 then Box(0) else match r(n - 1) case Box(a): Box(a) end
        claim c for n in int show defined(r(n - 1))"""
    assert results(text)["c"].verdict == "proved"


@pytest.mark.parametrize(
    ("statement", "verdict"),
    [
        ("for n in natural show cost(n) == n*2^n", "proved"),
        ("for n in natural show sum(t in 1..2^n - 1: 1) == 2^n - 1", "proved"),
        ("for n in natural show sum(t in 1..2^n: 1) == 2*n + 1", "refuted"),
        ("for n in natural, w(int) in real show w(2^n) == w(floor(2^n))", "proved"),
        ("for n in int, w(int) in real show w(2^n) == w(floor(2^n))", "refuted"),
        ("for y in real show y <= ceil(y) < y + 1", "proved"),
    ],
)
def test_a_power_serves_as_an_integer_unless_its_exponent_is_negative(statement, verdict):
    cost = "def cost(n in int) in int = if n <= 0 then 0 else 2*cost(n - 1) + 2^n"
    assert results(f"{cost} claim c {statement}")["c"].verdict == verdict


@pytest.mark.parametrize("end", ["2^y", "y^n", "2^n/2", "2^-1"])
def test_a_power_that_need_not_be_whole_is_no_integer(end):
    with pytest.raises(InputError, match="expected an integer"):
        results(f"claim c for n in natural, y in real show sum(t in 1..{end}: 1) >= 0")


def test_a_stored_proof_still_finds_a_lemma_that_no_tactic_cites():
    text = """
        import restricted_spectrum
        claim c for p in real, i in Input
          show under(p, fun r in Restriction: [state(r, i) is Plus]) == (1 - p)/2
          proof { only restriction.one-state(p, i, Plus)  by logic }
    """
    assert results(text)["c"].verdict == "proved"
