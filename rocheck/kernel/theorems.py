"""The one file that can make a theorem, and the one that can say `proved`. Trusted.

A theorem says that its statement follows from its hypotheses, whatever its free names stand for
and whatever the formula and the distribution are, provided that the claims it cites are true.
The logic is total: a/0 is 0. `certify` demands that a claim never reaches such a value.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import InitVar, dataclass, field, replace
from functools import cache, lru_cache
from graphlib import CycleError, TopologicalSorter
from typing import Literal, TypeVar

from rocheck.base.errors import InputError
from rocheck.kernel import terms as t
from rocheck.kernel.claims import Assertion, Hypothesis
from rocheck.kernel.cutoff.cases import Case, cases
from rocheck.kernel.definedness import below, defined, termination, with_definedness
from rocheck.kernel.digests import digest_of
from rocheck.kernel.limits import FULL_WORK
from rocheck.kernel.reals import derivatives, intervals
from rocheck.kernel.simplify import is_sum, known_values, simplify
from rocheck.kernel.smt import Translation, translate
from rocheck.kernel.solver import Answer, Query, solve
from rocheck.kernel.sorts import ASSIGNMENT, BOOL, accepts, sorts_within
from rocheck.kernel.substitution import all_fresh, body_at, substitute, unfold
from rocheck.kernel.targets import ANY_TARGET, POSSIBLE, at_any_target, speaks_of_f
from rocheck.kernel.terms import FALSE, TRUE, Apply, Name, Quantified, Symbol, Term

CUT_OFF = "the cut-off to one generic formula for each way that the variables meet"
REAL_CUT_OFF = "the cut-off for variables with any distribution on [0, 1]"
CUT_OFF_GROUNDS = "the bundled claims cutoff.*, which `rocheck verify` proves"
CUT_OFF_LEMMAS = (
    "cutoff.affine",
    "cutoff.averaged",
    "cutoff.extreme",
    "cutoff.free",
    "cutoff.independent",
    "cutoff.inner",
    "cutoff.legal",
    "cutoff.mean",
    "cutoff.replace",
    "cutoff.scaled",
    "cutoff.sign",
    "cutoff.slope",
)
"""The facts about formulas that the cut-off builds on, as the bundled spec states them."""
LINEARITY = "linearity of sums and expectations"
INDUCTION = "well-founded induction"
ENCLOSURES = "interval arithmetic"
MEAN_VALUE = "the mean value theorem, with the rules for derivatives"

Claim = TypeVar("Claim", bound=Assertion)
_SEAL = object()


class KernelError(AssertionError):
    """A rule was applied to theorems that it does not fit."""


@dataclass(frozen=True, order=True)
class Obligation:
    """SMT-LIB assertions that z3 found to have no model."""

    logic: str
    text: str


@dataclass(frozen=True, order=True)
class Citation:
    """A claim that a proof uses. The digest says what it states; the id, where to look."""

    id: str
    digest: bytes
    bundled: bool


@dataclass(frozen=True)
class Basis:
    """What a theorem rests on."""

    citations: frozenset[Citation] = frozenset()
    principles: frozenset[str] = frozenset()
    obligations: frozenset[Obligation] = frozenset()
    variables: frozenset[Literal["Boolean", "real"]] = frozenset()
    """What it takes the variables of f to be, if that matters: 0 or 1, or anything in between."""

    @property
    def cited(self) -> frozenset[str]:
        return frozenset(citation.id for citation in self.citations)

    def __or__(self, other: Basis) -> Basis:
        if self is NO_BASIS or other is NO_BASIS:
            return other if self is NO_BASIS else self
        return Basis(
            self.citations | other.citations,
            self.principles | other.principles,
            self.obligations | other.obligations,
            self.variables | other.variables,
        )


NO_BASIS = Basis()


@dataclass(frozen=True, eq=False)
class Theorem:
    statement: Term
    hypotheses: frozenset[Term]
    basis: Basis
    seal: InitVar[object]

    def __post_init__(self, seal: object) -> None:
        _require(seal is _SEAL and self.statement.sort is BOOL, "only the kernel makes theorems")


def _require(condition: object, rule: str) -> None:
    if not condition:
        raise KernelError(rule)


def _derive(
    statement: Term, *premises: Theorem, without: Term | None = None, basis: Basis | None = None
) -> Theorem:
    basis = basis or NO_BASIS
    for premise in premises:
        basis |= premise.basis
    hypotheses = frozenset().union(*[premise.hypotheses for premise in premises])
    return Theorem(statement, hypotheses - {without}, basis, _SEAL)


def _arbitrary(names: Iterable[Name], terms: Iterable[Term]) -> None:
    named = frozenset(names)
    _require(all(named.isdisjoint(term.free) for term in terms), "a name is not arbitrary")


# Propositions


def assume(statement: Term) -> Theorem:
    return Theorem(statement, frozenset([statement]), NO_BASIS, _SEAL)


def discharge(hypothesis: Term, theorem: Theorem) -> Theorem:
    return _derive(Apply(t.IMPLIES, hypothesis, theorem.statement), theorem, without=hypothesis)


def modus_ponens(implication: Theorem, premise: Theorem) -> Theorem:
    match implication.statement:
        case Apply(t.IMPLIES, (left, right)) if left is premise.statement:
            return _derive(right, implication, premise)
    raise KernelError("modus ponens")


def join(*parts: Theorem) -> Theorem:
    return _derive(t.conjunction(*(part.statement for part in parts)), *parts)


def split(theorem: Theorem) -> list[Theorem]:
    match theorem.statement:
        case Apply(t.AND, parts):
            return [_derive(part, theorem) for part in parts]
    return [theorem]


def either_way(condition: Term, if_so: Theorem, if_not: Theorem) -> Theorem:
    _require(if_so.statement is if_not.statement, "the two cases differ")
    halves = discharge(condition, if_so), discharge(Apply(t.NOT, condition), if_not)
    return _derive(if_so.statement, *halves)


def replace_equals(goal: Term, theorem: Theorem, equations: Sequence[Theorem]) -> Theorem:
    """A goal that differs from a theorem only by these equations, and under no binder."""
    sides = [one.statement for one in equations]
    equal = {s.arguments for s in sides if isinstance(s, Apply) and s.symbol is t.EQUAL}

    @cache
    def same(a: Term, b: Term) -> bool:
        if a is b or (a, b) in equal or (b, a) in equal:
            return True
        applied = isinstance(a, Apply) and isinstance(b, Apply) and a.symbol is b.symbol
        called = isinstance(a, t.Call) and isinstance(b, t.Call)
        left, right = t.parts_of(a), t.parts_of(b)
        return (applied or called) and len(left) == len(right) and all(map(same, left, right))

    _require(same(goal, theorem.statement), "not the same but for these equations")
    return _derive(goal, theorem, *equations)


# Quantifiers


def generalize(names: tuple[Name, ...], theorem: Theorem) -> Theorem:
    _arbitrary(names, theorem.hypotheses)
    _require(len(set(names)) == len(names), "a name is repeated")
    return _derive(Quantified("forall", names, theorem.statement), theorem) if names else theorem


def specialize(theorem: Theorem, values: tuple[Term, ...]) -> Theorem:
    """A universal statement at `values`. In a closed theorem they may choose the generic sorts."""
    statement = theorem.statement
    if not isinstance(statement, Quantified) or statement.kind != "forall":
        raise KernelError("not a universal statement")
    choice = t.sort_choice(statement.names, values)
    closed = not theorem.hypotheses and not statement.free
    _require(closed or all(old == new for old, new in choice.items()), "a sort is not arbitrary")
    pairs = dict(zip(statement.names, values, strict=True))
    # A generic sort is finite, and only Boolean variables have finitely many assignments.
    is_boolean = any(ASSIGNMENT in sorts_within(new) for new in choice.values())
    basis = Basis(variables=frozenset(["Boolean"])) if is_boolean else None
    return _derive(substitute(statement.body, pairs, choice), theorem, basis=basis)


def exhibit(statement: Quantified, values: tuple[Term, ...], theorem: Theorem) -> Theorem:
    """An existential statement, from its body at `values`."""
    choice = t.sort_choice(statement.names, values)
    _require(all(old == new for old, new in choice.items()), "a witness has another sort")
    shown = statement.kind == "exists" and theorem.statement is body_at(statement, *values)
    _require(shown, "not a witness")
    return _derive(statement, theorem)


def choose(existence: Theorem, theorem: Theorem) -> Theorem:
    """Drop the hypothesis that certain names are such as are known to exist."""
    statement = existence.statement
    if not isinstance(statement, Quantified) or statement.kind != "exists":
        raise KernelError("not an existential statement")
    implication = discharge(statement.body, theorem)
    _arbitrary(statement.names, [theorem.statement, *implication.hypotheses])
    return _derive(theorem.statement, existence, implication)


# Recursion


def definition(call: Apply, ends: Theorem | None = None) -> Theorem:
    """A call equals its definition's body. A recursive one must be shown to end."""
    premises = []
    if call.symbol.measure:
        shown = ends and not ends.hypotheses and ends.statement is termination(call.symbol)
        _require(shown, "the recursion may not end")
        premises = [ends] if ends else []
    return _derive(Apply(t.EQUAL, call, unfold(call)), *premises)


def induction_hypothesis(names: tuple[Name, ...], measure: Term, statement: Term) -> Term:
    """That the statement holds for all values of `names` that make the measure smaller."""
    others = all_fresh(names, {*names, *statement.free, *measure.free})
    swap = dict(zip(names, others, strict=True))
    smaller = below(substitute(measure, swap), measure)
    return Quantified("forall", others, Apply(t.IMPLIES, smaller, substitute(statement, swap)))


def induction(names: tuple[Name, ...], measure: Term, step: Theorem) -> Theorem:
    hypothesis = induction_hypothesis(names, measure, step.statement)
    basis = Basis(principles=frozenset([INDUCTION]))
    return generalize(names, _derive(step.statement, step, without=hypothesis, basis=basis))


# Real numbers


def by_intervals(goal: Term, bounds: Sequence[Theorem]) -> Theorem | None:
    """A comparison, if it follows by interval arithmetic from bounds on some of its parts."""
    if not intervals.holds(goal, intervals.bounds_in(bound.statement for bound in bounds)):
        return None
    return _derive(goal, *bounds, basis=Basis(principles=frozenset([ENCLOSURES])))


def identity(left: Term, right: Term) -> Theorem:
    """That two ways to write one quotient of polynomials are equal, where no divisor is 0."""
    from rocheck.kernel.reals import quotients  # FLINT is slow to load

    statement = quotients.identity(left, right)
    if statement is None:
        raise KernelError("not an identity")
    return _derive(statement)


def mean_value(term: Term, name: Name, low: Term, high: Term) -> Theorem:
    """The mean value theorem for a term, as a function of one of its names."""
    statement = derivatives.mean_value(term, name, low, high)
    return _derive(statement, basis=Basis(principles=frozenset([MEAN_VALUE])))


# Engines


@dataclass(frozen=True)
class Method:
    """How to ask the solver. No choice here can make a false statement pass."""

    translation: Translation = "arithmetic"
    work: int = FULL_WORK
    unfolded: frozenset[Symbol] = frozenset()
    tactic: str = ""
    options: tuple[tuple[str, bool | int], ...] = ()


@dataclass(frozen=True)
class Failure:
    """The solver's answer, with its values for the terms that it treated as constants."""

    answer: Answer
    values: Mapping[Term, object] = field(default_factory=dict)


def decide(goal: Term, premises: Sequence[Theorem], method: Method) -> Theorem | Failure:
    """The goal, if z3 finds that it cannot fail where the premises hold.

    Where a premise equates a name with a function or a constructed value, that value is put in
    for the name. The theorem rests on those premises, and on the ones that z3 needed.
    """
    statements = [premise.statement for premise in premises]
    known = known_values(statements)
    values = {name: value for name, (_, value) in known.items()}
    equations = {position for position, _ in known.values()}
    terms = [
        simplify(term if at in equations else substitute(term, values), method.unfolded)
        for at, term in enumerate([*statements, Apply(t.NOT, goal)])
    ]
    obligations = []
    if FALSE in terms:
        core: Sequence[int] = [terms.index(FALSE)]
    elif (wanted := simplify(substitute(goal, values), method.unfolded)) in terms:
        core = [terms.index(wanted), len(premises)]
    else:
        script = translate(terms, method.translation)
        answer = solve(
            Query(
                script.text(),
                script.logic,
                method.work,
                tactic=method.tactic,
                options=dict(method.options),
                wants_model=True,
                wants_core=bool(premises),
            )
        )
        if answer.status != "unsat":
            named = script.constants.items()
            return Failure(
                answer, {term: answer.model[n] for n, term in named if n in answer.model}
            )
        core = answer.core if premises else range(len(script.assertions))
        obligations = [Obligation(script.logic, script.text(core))]
    used = [premise for at, premise in enumerate(premises) if at in core or at in equations]
    summed = any(map(is_sum, t.subterms(*(term for at, term in enumerate(terms) if at in core))))
    basis = Basis(frozenset(), frozenset([LINEARITY] if summed else []), frozenset(obligations))
    return _derive(goal, *used, basis=basis)


def by_cases(
    goal: Term, prove: Callable[[Case], Theorem], *, real_variables: bool = False
) -> Theorem:
    """A goal about every formula, from a theorem of arithmetic for each of its cut-off cases."""
    theorems = []
    for case in cases(goal, real_variables=real_variables):
        if case.obligation is not TRUE:
            theorems.append(theorem := prove(case))
            _require(
                theorem.statement is case.obligation and not theorem.hypotheses, "not the case"
            )
    basis = Basis(
        principles=frozenset([REAL_CUT_OFF] if real_variables else [CUT_OFF, CUT_OFF_GROUNDS]),
        variables=frozenset(["real" if real_variables else "Boolean"]),
    )
    return _derive(goal, *theorems, basis=basis)


def cite(claim: Assertion) -> Theorem:
    """A claim's statement, unchecked. `settle` makes a verdict as weak as the claims it cites."""
    _require(not claim.parts, "a claim with parts states nothing itself")
    citation = Citation(claim.id, digest_of(claim), claim.bundled)
    return _derive(claim.statement, basis=Basis(frozenset([citation]), variables=_variables(claim)))


@lru_cache(maxsize=4096)
def _variables(claim: Assertion) -> frozenset[Literal["Boolean", "real"]]:
    """What a proof must take the variables of f to be, if it uses this claim."""
    if not claim.real_variables:
        return frozenset(["Boolean"] if speaks_of_f(claim.statement) else [])
    # What holds at every real assignment holds at every Boolean one. What holds at some need not.
    bodies = [symbol.body for symbol in t.symbols_of(claim.body) if symbol.body]
    quantified = [p for p in t.subterms(claim.body, *bodies) if isinstance(p, Quantified)]
    over_assignments = any(ASSIGNMENT in sorts_within(n.sort) for p in quantified for n in p.names)
    return frozenset(["real"] if over_assignments else [])


def for_any_target(lemma: Theorem, possible: Assertion) -> Theorem | None:
    """A closed lemma that supposes `is_f`, with `can_be_f` in its place: see `targets`."""
    _require(possible.id == POSSIBLE and possible.kind == "rule", "not the rule for targets")
    statement = at_any_target(lemma.statement, possible.statement)
    if statement is None or lemma.hypotheses or lemma.statement.free:
        return None
    return _derive(
        statement, lemma, cite(possible), basis=Basis(principles=frozenset([ANY_TARGET]))
    )


# Verdicts


@dataclass(frozen=True)
class Certificate:
    """That a claim follows from what its basis cites, or if it `denies`, that its negation does."""

    claim: bytes
    """The digest of its statement, with every definition in that."""
    basis: Basis
    seal: InitVar[object]
    denies: bool = False

    def __post_init__(self, seal: object) -> None:
        _require(seal is _SEAL, "only the kernel makes certificates")


def certify(claim: Assertion, theorem: Theorem, ends: Sequence[Theorem] = ()) -> Certificate:
    """`ends` shows that each recursion in the claim ends. One that does not has no value at all."""
    _require(claim.kind == "claim" and not claim.parts, "only a stated claim has a proof")
    _require(theorem.statement is with_definedness(claim.statement), "not this claim")
    needed = {termination(symbol) for symbol in t.symbols_of(claim.statement) if symbol.measure}
    _require(needed <= {one.statement for one in ends}, "a recursion may not end")
    whole = join(theorem, *ends)
    _require(not whole.hypotheses, "the proof supposes something")
    other = "Boolean" if claim.real_variables else "real"
    _require(other not in whole.basis.variables, f"the proof needs {other} variables")
    return Certificate(digest_of(claim), whole.basis, _SEAL)


def deny(
    claim: Claim, case: Mapping[Name, t.Number | t.Function], prove: Callable[[Claim], Certificate]
) -> Certificate:
    """That a claim is false, from a proof that it fails wherever some names have these values."""
    functions = {name: value for name, value in case.items() if isinstance(value, t.Function)}
    numbers = {name: value for name, value in case.items() if isinstance(value, t.Number)}
    _require(all(name.sort == value.sort for name, value in functions.items()), "no case")
    _require(all(accepts(name.sort, value.sort, {}) for name, value in numbers.items()), "no case")
    given = tuple(Hypothesis(Apply(t.EQUAL, *at), "", origin="domain") for at in numbers.items())
    fails = Apply(t.NOT, substitute(claim.body, functions))
    conclusion = t.conjunction(*map(defined, functions.values()), fails)
    denial = replace(claim, id=f"not {claim.id}", hypotheses=given, conclusion=conclusion)
    certificate = prove(denial)
    _require(certificate.claim == digest_of(denial) and not certificate.denies, "not the denial")
    return Certificate(digest_of(claim), certificate.basis, _SEAL, denies=True)


def with_grounds(certificate: Certificate, library: Mapping[str, Assertion]) -> Certificate:
    """The same certificate, which now cites the cut-off's lemmas if it took them as given."""
    basis = certificate.basis
    if CUT_OFF_GROUNDS not in basis.principles:
        return certificate
    lemmas = [library[id_] for id_ in CUT_OFF_LEMMAS]
    _require(all(lemma.bundled for lemma in lemmas), "not the bundled lemmas")
    rest = replace(basis, principles=basis.principles - {CUT_OFF_GROUNDS})
    return replace(certificate, basis=rest | join(*map(cite, lemmas)).basis, seal=_SEAL)


def relabel(certificate: Certificate, label: Callable[[str, bool], str]) -> Certificate:
    """The same certificate, with other ids in its citations. What they state stays."""
    basis = certificate.basis
    citations = frozenset(replace(one, id=label(one.id, one.bundled)) for one in basis.citations)
    return replace(certificate, basis=replace(basis, citations=citations), seal=_SEAL)


def fits(certificate: Certificate, claim: Assertion, claims: Mapping[str, Assertion]) -> bool:
    """Whether it is for this statement, and `claims` state just what it cites."""
    return certificate.claim == digest_of(claim) and all(
        citation.digest == digest_of(claims[citation.id])
        for citation in certificate.basis.citations
    )


@dataclass(frozen=True)
class Verdict:
    name: str
    rests_on: frozenset[str] = frozenset()
    """Every claim and rule beneath this one."""
    principles: frozenset[str] = frozenset()
    weak_links: frozenset[str] = frozenset()
    """Those claims beneath it, or itself, that have no proof of their own."""


_WEAKEST_FIRST = ("refuted", "vacuous", "unknown", "tested", "bounded", "assumed", "proved")


def settle(
    claims: Mapping[str, Assertion], found: Mapping[str, Certificate | str]
) -> dict[str, Verdict]:
    """Each claim's verdict, from its certificate or from the weaker name that it has earned.

    `found` must hold every claim that is cited in it, or is a part of one in it, but for rules.
    """

    def beneath(id_: str) -> Iterable[str]:
        finding = found.get(id_)
        return finding.basis.cited if isinstance(finding, Certificate) else claims[id_].parts

    try:
        order = list(TopologicalSorter({id_: beneath(id_) for id_ in found}).static_order())
    except CycleError as error:
        cause = f"these claims rest on each other: {' -> '.join(reversed(error.args[1]))}"
        raise InputError(cause, claims[error.args[1][0]].position) from None
    verdicts: dict[str, Verdict] = {}
    for id_ in order:
        claim, finding = claims[id_], found.get(id_)
        lower = [verdicts[other] for other in beneath(id_)]
        name = min((v.name for v in lower), key=_WEAKEST_FIRST.index, default="proved")
        principles = frozenset[str]().union(*(verdict.principles for verdict in lower))
        weak = frozenset[str]().union(*(verdict.weak_links for verdict in lower))
        if isinstance(finding, Certificate):
            _require(fits(finding, claim, claims), "the certificate is for other statements")
            if name in ("refuted", "vacuous"):  # a proof from a false lemma shows nothing
                name = "unknown"
            principles |= finding.basis.principles
            if finding.denies:
                name = "refuted" if name == "proved" else "unknown"
                weak |= {id_}
        elif claim.parts:
            judged = all(part in found or claims[part].kind == "rule" for part in claim.parts)
            _require(judged, "a part has not been judged")
        elif claim.kind != "rule" or finding == "refuted":
            _require(finding in _WEAKEST_FIRST and finding != "proved", "no certificate")
            name, weak = str(finding), frozenset([id_])
        rests_on = frozenset(beneath(id_)).union(*(verdict.rests_on for verdict in lower))
        verdicts[id_] = Verdict(name, rests_on, principles, weak)
    return verdicts
