"""Follow a proof's hints, step by step, through the kernel. Needs no trust."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace

from rocheck.base.errors import LimitError, Position
from rocheck.kernel import claims as c
from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.definedness import defined, with_definedness
from rocheck.kernel.limits import FULL_WORK, OverBudget
from rocheck.kernel.sorts import INT, Arrow, Constructor, Datatype
from rocheck.kernel.substitution import all_fresh, body_at
from rocheck.kernel.terms import Apply, Name, Quantified, Term
from rocheck.kernel.theorems import Certificate, KernelError, Method, Theorem
from rocheck.language.hints import existential, outer_sums
from rocheck.proof.tactics.facts import Facts
from rocheck.proof.tactics.pointwise import compare_termwise
from rocheck.proof.tactics.portfolio import Portfolio, Stuck


@dataclass(frozen=True)
class Proof:
    certificate: Certificate
    unused: tuple[c.Hypothesis, ...]


def prove_claim(claim: c.Claim, claims: Mapping[str, c.Claim], *, work: int = FULL_WORK) -> Proof:
    """Run the engines on a claim, with no search for a counterexample. Raises `Stuck`."""
    prover = _Prover(claim, Portfolio(claim, claims, work))
    try:
        for symbol in t.symbols_of(claim.statement):
            if symbol.measure:  # a recursion that never ends has no value, even where none is used
                prover.portfolio.termination(symbol)
        certificate = kernel.certify(claim, prover.whole_claim())
    except KernelError as error:
        raise Stuck(f"the kernel refused a step: {error}") from None
    except (OverBudget, LimitError) as error:
        raise Stuck(str(error)) from None
    unused = (h for h in claim.hypotheses if h.origin == "claim" and h.term not in prover.needed)
    return Proof(certificate, tuple(unused))


@dataclass(frozen=True)
class _Goal:
    term: Term
    checked: bool = False
    """Whether it must also be shown to have a value."""
    method: str = ""
    subject: Term | None = None
    """A datatype's value whose remaining constructors are still to be gone through."""
    covered: frozenset[Constructor] = frozenset()


@dataclass(frozen=True)
class _Induction:
    names: tuple[Name, ...]
    measure: Term
    hypothesis: Theorem


@contextmanager
def _at(position: Position) -> Iterator[None]:
    try:
        yield
    except Stuck as stuck:
        stuck.position = stuck.position or position
        raise


class _Prover:
    def __init__(self, claim: c.Claim, portfolio: Portfolio) -> None:
        self.claim, self.portfolio = claim, portfolio
        self.needed: set[Term] = set()
        self._inductions: list[_Induction] = []

    def whole_claim(self) -> Theorem:
        claim = self.claim
        goal, pending = _Goal(claim.body, checked=True), [*claim.hypotheses]
        if claim.body is t.TRUE:
            return kernel.join()
        if claim.proof.induction is None:
            theorem = self._introduce(goal, claim.proof.steps, Facts(), pending)
        else:
            general = self._induct(claim.own, goal, claim.proof, Facts(), pending)
            theorem = kernel.specialize(general, claim.own)
        return kernel.generalize(claim.variables, theorem)

    def _prove(self, statement: Term, block: c.Block, facts: Facts) -> Theorem:
        facts = replace(facts, premises=())
        if block.induction is None:
            return self._introduce(_Goal(statement), block.steps, facts, [])
        assert isinstance(statement, Quantified)
        apart = facts.apart_from(statement.names)
        return self._induct(statement.names, _Goal(statement.body), block, apart, [])

    def _induct(
        self,
        names: tuple[Name, ...],
        goal: _Goal,
        block: c.Block,
        facts: Facts,
        pending: Sequence[c.Hypothesis],
    ) -> Theorem:
        measure = block.induction
        assert measure
        statement = with_definedness(goal.term) if goal.checked else goal.term
        hypothesis = kernel.assume(kernel.induction_hypothesis(names, measure, statement))
        self._inductions.append(induction := _Induction(names, measure, hypothesis))
        facts = facts.plus(hypothesis, label="ih")
        if isinstance(measure.sort, Datatype):
            goal = replace(goal, subject=measure)
        elif measure in names and measure.sort is INT:
            facts = facts.plus(_smaller(induction, Apply(t.ADD, measure, t.Number(-1)), facts))
        step = self._introduce(goal, block.steps, facts, pending)
        self._inductions.pop()
        return kernel.induction(names, measure, step)

    def _introduce(
        self, goal: _Goal, steps: Sequence[c.Step], facts: Facts, pending: Sequence[c.Hypothesis]
    ) -> Theorem:
        """Take the goal's leading names as arbitrary and its premises as facts."""
        pending = [hypothesis for hypothesis in pending if hypothesis.term is not t.TRUE]
        match goal.term:
            case Quantified("forall", names, body):
                inner = self._introduce(
                    replace(goal, term=body), steps, facts.apart_from(names), []
                )
                return kernel.generalize(names, inner)
            case Apply(t.IMPLIES, (premise, rest)):
                has_value = [self._premise_has_value(premise, facts)] if goal.checked else []
                extended = _supposing(premise, pending[0] if pending else None, facts)
                inner = self._introduce(replace(goal, term=rest), steps, extended, pending[1:])
                if pending and premise in inner.hypotheses:
                    self.needed.add(premise)
                theorem = kernel.discharge(premise, inner)
                return kernel.join(*has_value, theorem) if has_value else theorem
        return self._follow(goal, steps, facts)

    def _premise_has_value(self, premise: Term, facts: Facts) -> Theorem:
        condition = defined(premise)
        if condition is t.TRUE:
            return kernel.join()
        for step in self.claim.proof.steps:
            if isinstance(step, c.Use):
                lemmas = [reference for reference in step.references if not reference.local]
                facts = facts.plus(*(fact for r in lemmas for fact in self._refer(r, facts)))
            elif not isinstance(step, c.Unfold):
                break
        return self.portfolio.show_defined(condition, facts)

    def _follow(self, goal: _Goal, steps: Sequence[c.Step], facts: Facts) -> Theorem:
        for at, step in enumerate(steps):
            match step:
                case c.Use(references, only):
                    found = [
                        fact for reference in references for fact in self._refer(reference, facts)
                    ]
                    facts = (facts.set_aside() if only else facts).plus(*found)
                case c.Have(position, label, statement, proof):
                    with _at(position):
                        facts = facts.plus(self._prove(statement, proof, facts), label=label)
                case c.Unfold(symbols, calls):
                    facts = facts.plus(*map(self.portfolio.unfolding, calls))
                    facts = replace(facts, unfolded=facts.unfolded | {*symbols})
                case c.By(method):
                    goal = replace(goal, method=method)
                case c.Obtain():
                    return self._obtain(step, goal, steps[at + 1 :], facts)
                case c.Case():
                    return self._case(step, goal, steps[at + 1 :], facts)
                case c.Witness() | c.Pointwise():
                    has_value = self._has_value(goal, facts)
                    with _at(step.position):
                        theorem = self._reduce(step, goal, steps[at + 1 :], facts.plus(*has_value))
                    return kernel.join(*has_value, theorem) if has_value else theorem
        return self._finish(goal, facts)

    def _refer(self, reference: c.Reference, facts: Facts) -> list[Theorem]:
        if reference.local:
            theorems = facts.labelled.get(reference.name, ())
        else:
            theorems = (kernel.cite(self.portfolio.claims[reference.name]),)
        return [facts.instance(th, values) for th in theorems for values in reference.instances]

    def _obtain(self, step: c.Obtain, goal: _Goal, rest: Sequence[c.Step], facts: Facts) -> Theorem:
        statement = Quantified("exists", step.names, step.condition)
        with _at(step.position):
            if step.value is None:
                existence = self._prove(statement, step.proof, facts)
            else:
                same = _plainly(body_at(statement, step.value), [])
                existence = kernel.exhibit(statement, (step.value,), same)
        chosen = kernel.assume(step.condition)
        if step.value is not None and isinstance(step.value.sort, Arrow):
            facts = facts.with_premise(chosen, label=step.label, lasting=True)
        else:
            facts = facts.plus(chosen, label=step.label)
        return kernel.choose(existence, self._follow(goal, rest, facts))

    def _case(self, step: c.Case, goal: _Goal, rest: Sequence[c.Step], facts: Facts) -> Theorem:
        condition, inside, after = step.condition, goal, goal
        pattern = _pattern(condition, step.names)
        here = facts.with_premise(kernel.assume(condition), label=step.label, lasting=bool(pattern))
        if pattern:
            subject, constructor = pattern
            smaller = [name for name in step.names if name.sort is subject.sort]
            for induction in (each for each in self._inductions if each.measure is subject):
                here = here.plus(*(_smaller(induction, name, here) for name in smaller))
            if goal.subject in (None, subject):
                inside = replace(goal, subject=None, covered=frozenset())
                after = replace(goal, subject=subject, covered=goal.covered | {constructor})
        with _at(step.position):
            if_so = self._follow(inside, step.proof.steps, here)
        if pattern and step.names:
            general = kernel.generalize(step.names, kernel.discharge(condition, if_so))
            special = kernel.specialize(
                general, tuple(Apply(f, subject) for f in constructor.fields)
            )
            condition = t.parts_of(special.statement)[0]
            if_so = kernel.modus_ponens(special, kernel.assume(condition))
        otherwise = facts.with_premise(kernel.assume(Apply(t.NOT, condition)))
        return kernel.either_way(condition, if_so, self._follow(after, rest, otherwise))

    def _reduce(
        self, step: c.Witness | c.Pointwise, goal: _Goal, rest: Sequence[c.Step], facts: Facts
    ) -> Theorem:
        """A step that leaves another goal in the place of this one."""

        def prove(statement: Term) -> Theorem:
            return self._introduce(_Goal(statement, method=goal.method), rest, facts, [])

        if isinstance(step, c.Pointwise):
            return compare_termwise(goal.term, step.index, prove, self.portfolio.claims, facts)
        statement = existential(goal.term)
        assert statement
        shown = kernel.exhibit(statement, step.values, prove(body_at(statement, *step.values)))
        return _plainly(goal.term, [shown])

    def _has_value(self, goal: _Goal, facts: Facts) -> list[Theorem]:
        if not goal.checked or (condition := defined(goal.term)) is t.TRUE:
            return []
        return [self.portfolio.show_defined(condition, facts)]

    def _finish(self, goal: _Goal, facts: Facts) -> Theorem:
        if goal.subject is not None:
            return self._remaining_cases(goal, goal.subject, facts)
        has_value = self._has_value(goal, facts)
        facts = facts.plus(*has_value)
        try:
            theorem = self.portfolio.close(goal.term, facts, goal.method)
        except Stuck as stuck:
            theorem = self._last_resort(goal, facts, stuck)
        return kernel.join(*has_value, theorem) if has_value else theorem

    def _last_resort(self, goal: _Goal, facts: Facts, stuck: Stuck) -> Theorem:
        sums = [] if goal.method or self.claim.real_variables else outer_sums(goal.term)
        if (
            sums
            and sums[0].symbol.name != "mean"
            and isinstance(sort := sums[0].arguments[-1].sort, Arrow)
        ):
            (index,) = _unused([Name("t", sort.parameters[0])], goal, facts)
            with suppress(Stuck):
                return self._reduce(c.Pointwise(self.claim.position, index), goal, (), facts)
        raise stuck

    def _remaining_cases(self, goal: _Goal, subject: Term, facts: Facts) -> Theorem:
        assert isinstance(subject.sort, Datatype)
        for constructor in subject.sort.constructors:
            if constructor not in goal.covered:
                names = _unused(constructor.build.parameters, goal, facts)
                condition = Apply(t.EQUAL, subject, Apply(constructor.build, *names))
                try:
                    return self._case(
                        c.Case(self.claim.position, "", condition, names, c.Block()),
                        goal,
                        (),
                        facts,
                    )
                except Stuck as stuck:
                    if not stuck.reason.startswith("where "):
                        stuck.reason = f"where it is {constructor.build.name}, {stuck.reason}"
                    raise
        excluded = [fact for fact in facts.premises if subject.free <= fact.statement.free]
        absurd = self.portfolio.close(t.FALSE, Facts().plus(*excluded), "logic")
        return _plainly(with_definedness(goal.term) if goal.checked else goal.term, [absurd])


def _supposing(premise: Term, hypothesis: c.Hypothesis | None, facts: Facts) -> Facts:
    theorem = kernel.assume(premise)
    if hypothesis is None or hypothesis.origin == "domain":
        return facts.with_premise(theorem, lasting=hypothesis is not None)
    if hypothesis.origin == "claim":
        given = (*facts.labelled.get("given", ()), theorem)
        facts = replace(facts, labelled={**facts.labelled, "given": given})
    return facts.plus(theorem, label=hypothesis.label)


def _smaller(induction: _Induction, value: Term, facts: Facts) -> Theorem:
    """The induction hypothesis at a smaller value, with every other name as it is."""
    values = [value if name is induction.measure else name for name in induction.names]
    return facts.instance(induction.hypothesis, values)


def _pattern(condition: Term, names: tuple[Name, ...]) -> tuple[Term, Constructor] | None:
    match condition:
        case Apply(t.EQUAL, (subject, Apply(symbol, fields))) if fields == names:
            cases = subject.sort.constructors if isinstance(subject.sort, Datatype) else ()
            return next(((subject, case) for case in cases if case.build is symbol), None)
    return None


def _unused(names: Sequence[Name], goal: _Goal, facts: Facts) -> tuple[Name, ...]:
    supposed = [hypothesis for fact in facts.known.values() for hypothesis in fact.hypotheses]
    return all_fresh(
        names, goal.term.free.union(*(term.free for term in [*facts.known, *supposed]))
    )


def _plainly(goal: Term, premises: Sequence[Theorem]) -> Theorem:
    """A goal that differs from a premise, or from `true`, only in how it is written."""
    unfolded = frozenset(symbol for symbol in t.symbols_of(goal) if symbol.opaque)
    theorem = kernel.decide(goal, premises, Method("logic", unfolded=unfolded))
    if not isinstance(theorem, Theorem):
        raise Stuck("this step does not give the goal")
    return theorem
