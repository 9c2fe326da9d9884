"""Follow a proof's hints, step by step, through the kernel. Needs no trust."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from itertools import takewhile

from rocheck.base.errors import LimitError, Position
from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.definedness import defined, with_definedness
from rocheck.kernel.limits import FULL_WORK, OverBudget
from rocheck.kernel.sorts import INT, Arrow, Constructor, Datatype
from rocheck.kernel.substitution import all_fresh, body_at
from rocheck.kernel.targets import POSSIBLE
from rocheck.kernel.terms import Apply, Name, Quantified, Term
from rocheck.kernel.theorems import Certificate, KernelError, Method, Theorem
from rocheck.language import claims as c
from rocheck.language.hints import existential, outer_sums
from rocheck.language.library import library_claim
from rocheck.language.printing import show
from rocheck.proof.tactics.facts import Facts
from rocheck.proof.tactics.failures import FailedStep, Unfinished, admitted, asking_for, conditions
from rocheck.proof.tactics.pointwise import compare_termwise
from rocheck.proof.tactics.portfolio import Portfolio, Stuck
from rocheck.proof.tactics.steps import supposed
from rocheck.search.starts import Candidate


@dataclass(frozen=True)
class Proof:
    certificate: Certificate
    unused: tuple[c.Hypothesis, ...]


def prove_claim(
    claim: c.Claim,
    claims: Mapping[str, c.Claim],
    *,
    work: int = FULL_WORK,
    every_step: bool = False,
    on_hard_goal: Callable[[Sequence[Candidate]], None] | None = None,
    on_failed_query: Callable[[int], None] = lambda work: None,
) -> Proof:
    """Run the engines on a claim, with no search for a counterexample. Raises `Stuck`.

    With `every_step`, the proof goes on past a step that fails, and `Unfinished` lists them all.
    """
    portfolio = Portfolio(
        claim, claims, work, on_hard_goal=on_hard_goal, on_failed_query=on_failed_query
    )
    prover = _Prover(claim, portfolio, every_step)
    try:
        recursions = [symbol for symbol in t.symbols_of(claim.statement) if symbol.measure]
        ends = [prover.portfolio.termination(symbol) for symbol in recursions]
        theorem = prover.whole_claim()
        certificate = None if prover.failed else kernel.certify(claim, theorem, ends)
    except (_Stop, Stuck, KernelError, OverBudget, LimitError) as error:
        cause = f"the kernel refused a step: {error}" if isinstance(error, KernelError) else error
        given = Facts().plus(*(kernel.assume(h.term) for h in claim.hypotheses))
        whole = FailedStep(claim.position, claim.conclusion, given, str(cause))
        raise Unfinished(prover.failed or [whole]) from None
    if certificate is None:
        raise Unfinished(prover.failed)
    unused = (h for h in claim.hypotheses if h.origin == "claim" and h.term not in prover.needed)
    return Proof(certificate, tuple(unused))


@dataclass(frozen=True)
class _Goal:
    term: Term
    position: Position
    """The step that asks for it."""
    checked: bool = False
    """Whether it must also be shown to have a value."""
    method: str = ""
    subject: Term | None = None
    """A datatype's value whose remaining constructors are still to be gone through."""
    covered: frozenset[Constructor] = frozenset()
    where: str = ""
    """The case that it is asked in, if no hint spells that out."""


@dataclass(frozen=True)
class _Induction:
    names: tuple[Name, ...]
    measure: Term
    hypothesis: Theorem


class _Stop(Exception):
    """Ends a proof at its first failed step."""


class _Prover:
    def __init__(self, claim: c.Claim, portfolio: Portfolio, every_step: bool) -> None:
        self.claim, self.portfolio = claim, portfolio
        self.needed: set[Term] = set()
        self.failed: list[FailedStep] = []
        self._every_step, self._attempting = every_step, False
        self._inductions: list[_Induction] = []

    def whole_claim(self) -> Theorem:
        claim = self.claim
        position = claim.proof.span.start if claim.proof.span else claim.position
        goal, pending = _Goal(claim.body, position, checked=True), [*claim.hypotheses]
        if claim.body is t.TRUE and not claim.proof.steps:
            return kernel.join()
        if claim.proof.induction is None:
            theorem = self._introduce(goal, claim.proof.steps, Facts(), pending)
        else:
            general = self._induct(claim.own, goal, claim.proof, Facts(), pending)
            theorem = kernel.specialize(general, claim.own)
        return kernel.generalize(claim.variables, theorem)

    def _prove(self, goal: _Goal, block: c.Block, facts: Facts) -> Theorem:
        facts = replace(facts, premises=())
        if block.induction is None:
            return self._introduce(goal, block.steps, facts, [])
        assert isinstance(goal.term, Quantified)
        names, inner = goal.term.names, replace(goal, term=goal.term.body)
        return self._induct(names, inner, block, facts.apart_from(names), [])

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
        try:
            step = self._introduce(goal, block.steps, facts, pending)
        finally:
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
                has_value = []
                if goal.checked:
                    has_value.append(self._premise_has_value(premise, steps, facts))
                extended = _supposing(premise, pending[0] if pending else None, facts)
                inner = self._introduce(replace(goal, term=rest), steps, extended, pending[1:])
                if pending and premise in inner.hypotheses:
                    self.needed.add(premise)
                theorem = kernel.discharge(premise, inner)
                return kernel.join(*has_value, theorem) if has_value else theorem
        return self._follow(goal, steps, facts)

    def _premise_has_value(self, premise: Term, steps: Sequence[c.Step], facts: Facts) -> Theorem:
        """The hints are written for the conclusion, but a premise may need them too."""
        if defined(premise) is t.TRUE:
            return kernel.join()
        goal = _Goal(premise, self.claim.position, checked=True)
        opening = takewhile(lambda step: isinstance(step, c.Use | c.Unfold), steps)
        named = (r for step in opening if isinstance(step, c.Use) for r in step.references)
        lemmas = facts.plus(*(f for r in named if not r.local for f in self._refer(r, facts)))
        if any(isinstance(step, c.Have | c.Obtain | c.Use) for step in steps):
            with suppress(Stuck), self._as_an_attempt():
                return self._has_value(goal, lemmas)[0]
            return self._has_value_after(goal, steps, facts)
        return self._has_value(goal, lemmas)[0]

    def _has_value_after(self, goal: _Goal, steps: Sequence[c.Step], facts: Facts) -> Theorem:
        """With what the steps establish. One that needs a later premise is left out."""
        existences = []
        for step in steps:
            with suppress(Stuck), self._as_an_attempt():
                if isinstance(step, c.Obtain):
                    existences.append(self._existence(step, facts))
                    facts = _with_chosen(step, facts)
                elif isinstance(step, c.Use | c.Have | c.Unfold):
                    facts = self._learn(step, facts)
        (theorem,) = self._has_value(goal, facts)
        for existence in reversed(existences):
            theorem = kernel.choose(existence, theorem)
        return theorem

    def _follow(self, goal: _Goal, steps: Sequence[c.Step], facts: Facts) -> Theorem:
        for at, step in enumerate(steps):
            rest = steps[at + 1 :]
            match step:
                case c.Use() | c.Have() | c.Unfold():
                    facts = self._learn(step, facts)
                case c.By(method):
                    goal = replace(goal, method=method)
                case c.Obtain():
                    existence = self._existence(step, facts)
                    inner = self._follow(goal, rest, _with_chosen(step, facts))
                    return kernel.choose(existence, inner)
                case c.Case():
                    return self._case(step, goal, rest, facts)
                case c.Sorry(position):
                    reason = "`sorry` passes over this goal"
                    self._note(FailedStep(position, goal.term, facts, reason, is_sorry=True))
                    whole = with_definedness(goal.term) if goal.checked else goal.term
                    return admitted(whole, facts)
                case c.Witness() | c.Pointwise():
                    has_value = self._has_value(goal, facts)
                    goal = replace(goal, position=step.position)
                    try:
                        theorem = self._reduce(step, goal, rest, facts.plus(*has_value))
                    except Stuck as stuck:
                        theorem = self._give_up(goal, facts, stuck)
                    return kernel.join(*has_value, theorem) if has_value else theorem
        return self._finish(goal, facts)

    def _learn(self, step: c.Use | c.Have | c.Unfold, facts: Facts) -> Facts:
        match step:
            case c.Use(references, only):
                found = [fact for reference in references for fact in self._refer(reference, facts)]
                return (facts.set_aside() if only else facts).plus(*found)
            case c.Unfold(symbols, calls):
                facts = facts.plus(*map(self.portfolio.unfolding, calls))
                return replace(facts, unfolded=facts.unfolded | {*symbols})
        before = len(self.failed)
        theorem = self._prove(_Goal(step.statement, step.position), step.proof, facts)
        learnt = facts.plus(theorem, label=step.label)
        if any(not failed.is_sorry for failed in self.failed[before:]):
            # From a contradiction every later step would follow, and its faults would be hidden.
            with suppress(OverBudget):
                return facts if self.portfolio.briefly(t.FALSE, learnt) else learnt
        return learnt

    def _give_up(
        self, goal: _Goal, facts: Facts, stuck: Stuck, needed_by: Term | None = None
    ) -> Theorem:
        """Note that a goal is open, and go on as if it were shown."""
        reason = goal.where + stuck.reason
        self._note(FailedStep(goal.position, goal.term, facts, reason, stuck.suspects, needed_by))
        return admitted(goal.term, facts)

    def _note(self, failed: FailedStep) -> None:
        if self._attempting:
            raise Stuck(failed.reason, failed.suspects)
        self.failed.append(self._placed(failed))
        if not self._every_step:
            raise _Stop
        self._hurry()

    def _hurry(self) -> None:
        """Once a goal has used up a whole budget, a user who gave no hints should not wait long."""
        if not (self.claim.bundled or self.claim.proof.steps):
            self.portfolio.full_work //= 4

    def _placed(self, failed: FailedStep) -> FailedStep:
        inductive = tuple(each.hypothesis.statement for each in self._inductions)
        return replace(failed, inductive=inductive)

    @contextmanager
    def _as_an_attempt(self) -> Iterator[None]:
        """Within this, a step that fails raises `Stuck`, and is no open goal."""
        before, self._attempting = self._attempting, True
        try:
            yield
        finally:
            self._attempting = before

    def _refer(self, reference: c.Reference, facts: Facts) -> list[Theorem]:
        if reference.claim is None:
            theorems = facts.labelled.get(reference.name, ())
        else:
            lemma = kernel.cite(reference.claim)
            theorems = (lemma, *_at_any_target(lemma))
        return [facts.instance(th, values) for th in theorems for values in reference.instances]

    def _existence(self, step: c.Obtain, facts: Facts) -> Theorem:
        statement = Quantified("exists", step.names, step.condition)
        if step.value is None:
            return self._prove(_Goal(statement, step.position), step.proof, facts)
        same = _plainly(body_at(statement, step.value), [])
        return kernel.exhibit(statement, (step.value,), same)

    def _case(self, step: c.Case, goal: _Goal, rest: Sequence[c.Step], facts: Facts) -> Theorem:
        condition, after = step.condition, goal
        where = goal.where if step.span else f"where {show(condition)}, "
        inside = replace(goal, position=step.position, where=where)
        pattern = _pattern(condition, step.names)
        here = facts.with_premise(kernel.assume(condition), label=step.label, lasting=bool(pattern))
        if pattern:
            subject, constructor = pattern
            smaller = [name for name in step.names if name.sort is subject.sort]
            for induction in (each for each in self._inductions if each.measure is subject):
                here = here.plus(*(_smaller(induction, name, here) for name in smaller))
            if goal.subject in (None, subject):
                inside = replace(inside, subject=None, covered=frozenset())
                after = replace(goal, subject=subject, covered=goal.covered | {constructor})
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
            inner = _Goal(statement, goal.position, method=goal.method, where=goal.where)
            return self._introduce(inner, rest, facts, [])

        if isinstance(step, c.Pointwise):
            return compare_termwise(goal.term, step.index, prove, self.portfolio.claims, facts)
        statement = existential(goal.term)
        assert statement
        shown = kernel.exhibit(statement, step.values, prove(body_at(statement, *step.values)))
        return _plainly(goal.term, [shown])

    def _has_value(self, goal: _Goal, facts: Facts) -> list[Theorem]:
        if not goal.checked or (condition := defined(goal.term)) is t.TRUE:
            return []
        return [self._show_defined(condition, goal, facts)]

    def _show_defined(self, condition: Term, goal: _Goal, facts: Facts) -> Theorem:
        if len(parts := conditions(condition)) > 1:
            shown: list[Theorem] = []
            for part in parts:
                shown.append(self._show_defined(part, goal, facts.plus(*shown)))
            return kernel.join(*shown)
        try:
            return self.portfolio.show_defined(condition, facts)
        except Stuck as stuck:
            needed_by = asking_for(condition, goal.term)
            return self._give_up(replace(goal, term=condition), facts.in_full(), stuck, needed_by)

    def _finish(self, goal: _Goal, facts: Facts) -> Theorem:
        if goal.subject is not None:
            return self._remaining_cases(goal, goal.subject, facts)
        has_value = self._has_value(goal, facts)
        extended = facts.plus(*has_value)
        try:
            theorem = self._close(goal, extended)
        except Stuck as stuck:
            self._hurry()
            theorem = self._term_by_term(goal, extended) or self._give_up(goal, facts, stuck)
        return kernel.join(*has_value, theorem) if has_value else theorem

    def _close(self, goal: _Goal, facts: Facts) -> Theorem:
        """A user's step may well be false. A short search then saves the long tries."""
        is_guess = self._attempting and not (self.claim.bundled or self.claim.proof.steps)
        if is_guess and self.portfolio.examples.refute(goal.term, supposed(facts.active)):
            raise Stuck("a small case refutes it")
        if self.claim.bundled or not (self._every_step and self.claim.proof.steps):
            return self.portfolio.close(goal.term, facts, goal.method)

        def stop_if_false(suspects: Sequence[Candidate]) -> None:
            from rocheck.proof.diagnosis import is_plainly_false

            step = self._placed(FailedStep(goal.position, goal.term, facts, "", (*suspects,)))
            if is_plainly_false(self.claim, step, [failed.goal for failed in self.failed]):
                raise Stuck("this step is false", suspects)

        before, self.portfolio.on_hard_goal = self.portfolio.on_hard_goal, stop_if_false
        try:
            return self.portfolio.close(goal.term, facts, goal.method)
        finally:
            self.portfolio.on_hard_goal = before

    def _term_by_term(self, goal: _Goal, facts: Facts) -> Theorem | None:
        sums = [] if goal.method or self.claim.real_variables else outer_sums(goal.term)
        if (
            sums
            and sums[0].symbol.name != "mean"
            and isinstance(sort := sums[0].arguments[-1].sort, Arrow)
        ):
            (index,) = _unused([Name("t", sort.parameters[0])], goal, facts)
            with suppress(Stuck), self._as_an_attempt():
                return self._reduce(c.Pointwise(goal.position, index), goal, (), facts)
        return None

    def _remaining_cases(self, goal: _Goal, subject: Term, facts: Facts) -> Theorem:
        assert isinstance(subject.sort, Datatype)
        for constructor in subject.sort.constructors:
            if constructor not in goal.covered:
                names = _unused(constructor.build.parameters, goal, facts)
                condition = Apply(t.EQUAL, subject, Apply(constructor.build, *names))
                unwritten = c.Case(goal.position, "", condition, names, c.Block())
                return self._case(unwritten, goal, (), facts)
        excluded = [fact for fact in facts.premises if subject.free <= fact.statement.free]
        absurd = self.portfolio.close(t.FALSE, Facts().plus(*excluded), "logic")
        return _plainly(with_definedness(goal.term) if goal.checked else goal.term, [absurd])


def _with_chosen(step: c.Obtain, facts: Facts) -> Facts:
    chosen = kernel.assume(step.condition)
    if step.value is not None and isinstance(step.value.sort, Arrow):
        return facts.with_premise(chosen, label=step.label, lasting=True)
    return facts.plus(chosen, label=step.label)


def _at_any_target(lemma: Theorem) -> tuple[Theorem, ...]:
    """A lemma that first supposes `is_f` holds of other formulas than f too."""
    match lemma.statement:
        case Quantified(body=Apply(t.IMPLIES, (Apply(t.Symbol(name="is_f")), _))):
            moved = kernel.for_any_target(lemma, library_claim(POSSIBLE))
            return (moved,) if moved else ()
    return ()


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
