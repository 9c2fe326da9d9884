"""Each rule of the kernel by itself: what it gives, and the misuses that it refuses."""

from dataclasses import replace

import pytest

from rocheck.base.errors import InputError
from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.definedness import termination, with_definedness
from rocheck.kernel.reals.derivatives import NoDerivative
from rocheck.kernel.sorts import ASSIGNMENT, BOOL, INT, REAL, Arrow
from rocheck.kernel.terms import Apply, Call, Function, Name, Quantified
from rocheck.kernel.theorems import Failure, KernelError, Method, assume
from rocheck.language.library import LIBRARY
from rocheck.language.parsing import Source
from rocheck.language.reader import read_sources

Y, Z, N = Name("y", REAL), Name("z", REAL), Name("n", INT)
P, Q = Name("P", BOOL), Name("Q", BOOL)


def refused():
    return pytest.raises((KernelError, TypeError))


def claims(text):
    return read_sources([Source("my.spec", text)]).claims


def said(text, above=""):
    """A statement about the numbers y, z and n."""
    return claims(f"{above} claim a for y, z in real, n in int show {text}")["a"].conclusion


def shown(goal, *premises):
    theorem = kernel.decide(goal, premises, Method("logic"))
    assert isinstance(theorem, kernel.Theorem)
    return theorem


def certified(claim, *lemmas):
    return kernel.certify(
        claim, shown(with_definedness(claim.statement), *map(kernel.cite, lemmas))
    )


@pytest.mark.parametrize(
    "build",
    [
        lambda: Apply(t.ADD, Y, P),
        lambda: Apply(t.AND, P, Y),
        lambda: Apply(t.EQUAL, P, Y),
        lambda: Apply(t.IF, Y, Y, Y),
        lambda: Apply(t.IF, P, Q, Y),
        lambda: Call(Name("w", Arrow((INT,), REAL)), Y),
        lambda: Function((Y,), Y, INT),
        lambda: Quantified("forall", (Y,), Y),
        lambda: Quantified("exists", (Y, Y), P),
    ],
)
def test_no_term_is_ill_sorted(build):
    with pytest.raises(TypeError):
        build()


def test_only_the_kernel_makes_theorems_and_certificates():
    with refused():
        kernel.Theorem(t.FALSE, frozenset(), kernel.Basis(), None)
    with refused():
        kernel.Certificate(b"", kernel.Basis(), None)
    with pytest.raises(ValueError, match="seal"):
        replace(assume(P), hypotheses=frozenset())


def test_assume_and_discharge():
    assert assume(P).hypotheses == {P}
    assert not kernel.discharge(P, assume(P)).hypotheses
    assert kernel.discharge(Q, assume(P)).hypotheses == {P}
    with refused():
        assume(Y)


def test_modus_ponens():
    implication = assume(Apply(t.IMPLIES, P, Q))
    theorem = kernel.modus_ponens(implication, assume(P))
    assert (theorem.statement, theorem.hypotheses) == (Q, {P, implication.statement})
    for major, minor in [(implication, assume(Q)), (assume(Apply(t.OR, P, Q)), assume(P))]:
        with refused():
            kernel.modus_ponens(major, minor)


def test_join_and_split():
    parts = kernel.split(kernel.join(assume(P), assume(Q)))
    assert [(part.statement, part.hypotheses) for part in parts] == [(P, {P, Q}), (Q, {P, Q})]
    either = assume(Apply(t.OR, P, Q))
    assert kernel.split(either) == [either]


def test_either_way():
    goal, denied = Apply(t.OR, P, Apply(t.NOT, P)), Apply(t.NOT, P)
    assert not kernel.either_way(P, shown(goal, assume(P)), shown(goal, assume(denied))).hypotheses
    assert kernel.either_way(P, assume(P), assume(P)).hypotheses == {P}
    with refused():
        kernel.either_way(P, assume(P), assume(denied))


def test_replace_equals():
    same = assume(said("y == z"))
    theorem = kernel.replace_equals(said("exp(z) > 1"), assume(said("exp(y) > 1")), [same])
    assert same.statement in theorem.hypotheses
    bound = [Quantified("forall", (Y,), Apply(t.EQUAL, Y, side)) for side in (Z, Y)]
    for goal, known, equation in [
        (said("z > 0"), said("y > 0"), said("y <= z")),
        (said("z >= 0"), said("y > 0"), said("y == z")),
        (said("z + z + 1 > 0"), said("y + y > 0"), said("y == z")),
        (*bound, said("y == z")),
    ]:
        with refused():
            kernel.replace_equals(goal, assume(known), [assume(equation)])


def test_generalize():
    square = shown(said("y*y >= 0"))
    assert kernel.generalize((Y,), square).statement is Quantified("forall", (Y,), square.statement)
    for names, theorem in [((Y,), assume(said("y > 0"))), ((Y, Y), square)]:
        with refused():
            kernel.generalize(names, theorem)


def test_specialize():
    larger = assume(Quantified("forall", (Y,), Quantified("exists", (Z,), said("z > y"))))
    instance = kernel.specialize(larger, (Z,)).statement
    assert instance.free == {Z}  # the bound z has made way
    whole = assume(Quantified("forall", (N,), said("2*n != 1")))
    for theorem, values in [(whole, (Y,)), (assume(instance), (Y,))]:
        with refused():
            kernel.specialize(theorem, values)


def test_a_sort_is_arbitrary_only_in_a_closed_theorem_and_only_among_finite_ones():
    alone = claims("claim a for s, r in Finite show s is r")["a"]
    assert kernel.specialize(kernel.cite(alone), (P, Q)).statement is Apply(t.EQUAL, P, Q)
    for theorem, values in [(assume(alone.statement), (P, Q)), (kernel.cite(alone), (N, N))]:
        with refused():
            kernel.specialize(theorem, values)


def test_exhibit():
    some = Quantified("exists", (Y,), said("y > 0"))
    positive = shown(said("1 > 0"))
    assert kernel.exhibit(some, (t.ONE,), positive).statement is some
    for statement, value, theorem in [
        (some, t.ZERO, positive),
        (Quantified("forall", (Y,), some.body), t.ONE, positive),
        (Quantified("exists", (N,), said("2*n == 1")), Y, assume(said("2*y == 1"))),
    ]:
        with refused():
            kernel.exhibit(statement, (value,), theorem)


def test_choose():
    between = said("0 < y < z")
    some = assume(Quantified("exists", (Y,), between))
    assert kernel.choose(some, shown(said("z > 0"), assume(between))).hypotheses == some.hypotheses
    for existence, theorem in [
        (some, assume(between)),
        (some, shown(said("z > 1"), assume(between), assume(said("y == 1")))),
        (assume(Quantified("forall", (Y,), between)), kernel.join()),
    ]:
        with refused():
            kernel.choose(existence, theorem)


RECURSIONS = """def down(m in int) in int = if m <= 0 then 0 else down(m - 1)
    def up(m in int) in int = up(m + 1) + 1"""


def test_definition():
    down, up = said("down(n) == up(n)", RECURSIONS).arguments
    ends = shown(termination(down.symbol))
    assert kernel.definition(down, ends).statement.arguments[0] is down
    for proof in (None, ends, assume(termination(up.symbol))):
        with refused():
            kernel.definition(up, proof)


def test_induction():
    statement = said("n >= 0 implies n*n >= n")
    hypothesis = assume(kernel.induction_hypothesis((N,), N, statement))
    assert not kernel.induction((N,), N, shown(statement, hypothesis)).hypotheses
    unsigned = said("n >= 0")
    smaller = assume(kernel.induction_hypothesis((N,), N, unsigned))
    assert isinstance(kernel.decide(unsigned, [smaller], Method("logic")), Failure)
    for names, measure, step in [((N,), N, assume(unsigned)), ((Y,), Y, shown(said("y*y >= 0")))]:
        with refused():
            kernel.induction(names, measure, step)


def test_by_intervals():
    bounds = [assume(said("y >= 0")), assume(said("y <= 1"))]
    assert kernel.by_intervals(said("exp(y) < 2.72"), bounds).hypotheses == {
        b.statement for b in bounds
    }
    for goal in ("exp(y) < 2.71", "exp(y) > 1", "ln(y) <= 0", "exp(z) < 3"):
        assert kernel.by_intervals(said(goal), bounds) is None
    own = said("exp(y) > 0", "opaque def exp(v in real) = -1")
    assert kernel.by_intervals(own, bounds) is None


def test_identity():
    assert kernel.identity(*said("y/y == 1").arguments).statement is said("y != 0 implies y/y == 1")
    with refused():
        kernel.identity(*said("(y + z)^2 == y^2 + z^2").arguments)


def test_mean_value():
    term = said("1/y > 0").arguments[0]
    theorem = kernel.mean_value(term, Y, t.Number(-1), t.ONE)
    assert said("y != 0") in t.subterms(theorem.statement)
    for term, name, high in [(Apply(t.ABS, Y), Y, t.ONE), (N, N, t.ONE), (Y, Y, Y)]:
        with pytest.raises(NoDerivative):
            kernel.mean_value(term, name, t.ZERO, high)


@pytest.mark.parametrize("translation", ["arithmetic", "linear", "logic"])
def test_decide(translation):
    needed, idle = assume(said("y > 1")), assume(said("z > 1"))
    theorem = kernel.decide(said("y > 0"), [idle, needed], Method(translation))
    assert theorem.hypotheses == needed.hypotheses
    assert isinstance(kernel.decide(said("y > 2"), [idle, needed], Method(translation)), Failure)


def test_by_cases():
    goal = claims("claim a show E[f] < 1")["a"].conclusion
    assert kernel.by_cases(goal, lambda case: shown(case.obligation)).statement is goal
    false = claims("claim a show E[f] < 1/2")["a"].conclusion
    for prove in (lambda case: assume(case.obligation), lambda case: kernel.join()):
        with refused():
            kernel.by_cases(false, prove)


def test_cite():
    read = claims("claim a show 1 > 2 claim b parts a")
    assert kernel.cite(read["a"]).basis.cited == {"a"}
    with refused():
        kernel.cite(read["b"])


def test_for_any_target():
    read = claims(
        """def is_f(m in real, y in assignment) = at(f, y) == m
        def can_be_f(m in real) = 0 <= m <= 1
        claim target.possible for m in real, y in assignment given is_f(m, y) show can_be_f(m)
        claim plain for m in real, y in assignment given is_f(m, y) show m^2 <= m
        claim about.f for m in real, y in assignment given is_f(m, y) show at(f, y) == m
        claim special for m in real, y in assignment given is_f(m*m, y) show m < 2"""
    )
    possible, plain = replace(read["target.possible"], kind="rule"), kernel.cite(read["plain"])
    general = kernel.for_any_target(plain, possible).statement
    assert general.body.arguments[0] is possible.conclusion
    for lemma in (assume(plain.statement), *(kernel.cite(read[n]) for n in ("about.f", "special"))):
        assert kernel.for_any_target(lemma, possible) is None
    with refused():
        kernel.for_any_target(plain, read["target.possible"])


def test_certify():
    read = claims(
        f"""{RECURSIONS}
        claim true.one show 1 < 2
        claim false.one show 1 == 2
        claim divides for y in real show 1/y == 1/y
        claim endless show up(0) == up(0)
        assume outside source "A book" show 1 < 2"""
    )
    truth = shown(read["true.one"].statement)
    assert not kernel.certify(read["true.one"], truth).denies
    endless = read["endless"].statement
    for id_, theorem, ends in [
        ("false.one", truth, []),
        ("false.one", assume(read["false.one"].statement), []),
        ("divides", shown(read["divides"].statement), []),
        ("endless", shown(endless), []),
        ("endless", shown(endless), [assume(termination(endless.arguments[0].symbol))]),
        ("outside", truth, []),
    ]:
        with refused():
            kernel.certify(read[id_], theorem, ends)


def test_a_proof_cites_only_what_holds_for_its_kind_of_variables():
    read = claims(
        """claim bit show x(i)^2 == x(i)
        claim bit.real with real variables show x(i)^2 == x(i)
        claim inner show exists y in assignment, u in variable: 0 < at(x(u), y) < 1
        claim inner.real with real variables
          show exists y in assignment, u in variable: 0 < at(x(u), y) < 1
        claim number show exp(1) > 2
        claim number.real with real variables show exp(1) > 2
        claim generic for s in Finite show s is s"""
    )
    assert certified(read["bit"], read["bit.real"])
    assert certified(read["number.real"], read["number"])
    for id_, lemma in [("bit.real", "bit"), ("inner", "inner.real")]:
        with refused():
            certified(read[id_], read[lemma])
    finite = kernel.specialize(kernel.cite(read["generic"]), (Name("y", ASSIGNMENT),))
    assert finite.basis.variables == {"Boolean"}


def test_deny():
    read = claims("claim a for y in real, n in int show y > 0  claim b show 1 < 2")
    certificate = kernel.deny(read["a"], {Y: t.ZERO}, certified)
    assert kernel.settle(read, {"a": certificate})["a"].name == "refuted"
    with refused():
        kernel.deny(read["a"], {Y: t.ONE}, lambda denial: certified(read["b"]))
    with refused():
        kernel.deny(read["a"], {N: t.Number(0.5)}, certified)


def test_deny_at_a_function():
    read = claims("claim a for h(real) in real show h(1) == h(0) + 1 implies h(2) >= 2")
    (h,) = read["a"].variables

    def at(body, result=REAL, name=Y):
        return kernel.deny(read["a"], {h: t.Function((name,), body, result)}, certified)

    assert at(Apply(t.MIN, Y, t.ONE)).denies
    with pytest.raises(AssertionError):
        at(Y)  # the claim holds of it
    with pytest.raises(AssertionError):
        at(Apply(t.MIN, Y, Apply(t.DIVIDE, t.Number(-4), Apply(t.ADD, Y, t.Number(-5)))))
    with refused():
        at(Apply(t.MIN, N, t.ONE), name=N)


def test_a_certificate_settles_only_its_own_statement():
    false = claims("claim a show 1 == 2")
    forged = kernel.certify(replace(false["a"], conclusion=t.TRUE), kernel.join())
    small = certified(claims("def rate = 1/2 claim a show rate < 1")["a"])
    for read, finding in [
        (false, forged),
        (false, "proved"),
        (claims("def rate = 2 claim a show rate < 1"), small),
    ]:
        with refused():
            kernel.settle(read, {"a": finding})
    moved = claims("\n\ndef rate = 1/2\nclaim a show rate < 1")
    assert kernel.settle(moved, {"a": small})["a"].name == "proved"


def test_a_citation_is_settled_only_by_the_statement_that_was_cited():
    read = claims("claim lemma show 1 < 2 claim a show exp(0) == 2 claim b show exp(0) == 2")
    forged = certified(read["a"], replace(read["lemma"], conclusion=read["a"].conclusion))
    relabelled = kernel.relabel(certified(read["a"], read["b"]), lambda id_, bundled: "lemma")
    for finding in (forged, relabelled):
        with refused():
            kernel.settle(read, {"lemma": certified(read["lemma"]), "a": finding})


def test_settle_refuses_a_circle_and_a_lemma_that_was_not_judged():
    read = claims("claim a show exp(0) == 2 claim b show exp(0) == 2 claim both parts a, b")
    a, b = certified(read["a"], read["b"]), certified(read["b"], read["a"])
    with pytest.raises(InputError, match="rest on each other"):
        kernel.settle(read, {"a": a, "b": b})
    for found in ({"a": a}, {"both": "parts"}):
        with refused():
            kernel.settle(read, found)
    assert kernel.settle(read, {"a": a, "b": "tested"})["a"].name == "tested"


def test_the_cut_off_cites_every_bundled_claim_about_it():
    read = claims("claim a show E[f] < 1")
    theorem = kernel.by_cases(read["a"].statement, lambda case: shown(case.obligation))
    certificate = kernel.with_grounds(kernel.certify(read["a"], theorem), LIBRARY)
    assert certificate.basis.cited == {id_ for id_ in LIBRARY if id_.startswith("cutoff.")}
    found = dict.fromkeys(certificate.basis.cited, "tested")
    assert kernel.settle(read, {**found, "a": certificate})["a"].name == "tested"
    with refused():
        kernel.with_grounds(kernel.certify(read["a"], theorem), dict.fromkeys(found, read["a"]))
