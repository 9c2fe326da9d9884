"""Prove a claim about every read-once formula through the cut-off. Needs no trust."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial, reduce

from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.cutoff.cases import Case, OutOfReach, cases
from rocheck.kernel.limits import FULL_WORK, OverBudget
from rocheck.kernel.substitution import constant_value, substitute
from rocheck.kernel.terms import TRUE, Apply, Name, Quantified, Term
from rocheck.kernel.theorems import Method, Theorem
from rocheck.proof.audit.cut_off_steps import note_step
from rocheck.proof.moments.bits import by_either_bit
from rocheck.proof.moments.bounds import MOST_ATOMS, ORDERS, Bounds, averaged
from rocheck.proof.moments.obligations import CaseProver, Unproved, is_exact, is_vague
from rocheck.proof.moments.vocabulary import atoms_of, variables_of
from rocheck.proof.moments.witness import realized, suspects
from rocheck.proof.moments.wording import case_in_words
from rocheck.proof.tactics.words import lemma
from rocheck.search.starts import Candidate

_LEAST_WORK = 300_000
_GUESS_WORK = 100_000
_HIGH_POWER = 16
_MANY_VARIABLES = 3
"""From here on, sums of moments are more easily bounded one by one than multiplied out."""
_ARITHMETIC = (
    Method(work=60_000, tactic="qfnra-nlsat"),
    Method(work=60_000, tactic="smt"),
    Method(work=200_000, tactic="qfnra-nlsat", options=(("variable_ordering_strategy", 1),)),
)

Prover = Callable[[Case], Theorem]


@dataclass(frozen=True)
class Stuck:
    reason: str
    suggest: Callable[[], Iterable[Candidate]] = tuple
    is_final: bool = False
    """Whether the goal is all but known to be false."""

    @cached_property
    def candidates(self) -> tuple[Candidate, ...]:
        """Concrete formulas on which the goal may fail. Finding them takes solver time."""
        with suppress(OutOfReach, OverBudget):
            return tuple(self.suggest())
        return ()


_TOO_LARGE = Stuck("the algebra grows too large")


class _Failed(Exception):
    def __init__(self, stuck: Stuck) -> None:
        self.stuck = stuck


def prove_for_all_formulas(
    goal: Term,
    *,
    real_variables: bool = False,
    work: int = FULL_WORK,
    monotone: Theorem | None = None,
) -> Theorem | Stuck:
    """`monotone` is the rule that a mean keeps an inequality which holds at every assignment."""
    try:
        return _Tactic(real_variables, work, None if real_variables else monotone).prove(goal, ())
    except _Failed as failed:
        return failed.stuck


def by_algebra(statement: Term) -> Theorem | None:
    """A statement that the cut-off proves with little or no help from the solver."""
    theorem = _guessed(statement, False)
    if not isinstance(theorem, Theorem):
        return None
    note_step(statement)
    return theorem


def by_short_cut_off(goal: Term, facts: Sequence[Theorem]) -> Theorem | None:
    """The same for a goal that a tactic has made, from what has been supposed of its names."""
    near = _supposed_near(goal, facts)
    theorem = by_algebra(_under(near, goal))
    return theorem and _detached(theorem, near)


def by_short_cut_off_from(
    goal: Term, facts: Sequence[Theorem], instances: Sequence[Theorem]
) -> Theorem | None:
    """The same with further facts, which may speak of all assignments."""
    monotone = lemma("mean.monotone")
    means = [mean for instance in instances for mean in averaged(instance, monotone)]
    near = _supposed_near(t.conjunction(goal, *(each.statement for each in instances)), facts)
    given = [*{fact.statement: fact for fact in (*near, *instances, *means)}.values()]
    theorem = by_algebra(_under(given, goal))
    return theorem and _detached(theorem, given)


def ranges_of_moments(goal: Term, facts: Sequence[Theorem], monotone: Theorem) -> list[Theorem]:
    """Bounds on each number in a goal that comes from f, for the tactics that know functions."""
    atoms = atoms_of(goal)[:MOST_ATOMS]
    attempt = partial(by_short_cut_off, facts=facts)
    return Bounds(goal, atoms, attempt, monotone).ranges() if atoms else []


def _supposed_near(goal: Term, facts: Sequence[Theorem]) -> list[Theorem]:
    def is_near(fact: Theorem) -> bool:
        statement = fact.statement
        if fact.basis.cited or isinstance(statement, Quantified):
            return False
        return not _has_a_total(statement) and variables_of(statement) <= variables_of(goal)

    return [*{fact.statement: fact for fact in facts if is_near(fact)}.values()]


class _Tactic:
    def __init__(self, real_variables: bool, work: int, monotone: Theorem | None) -> None:
        self.real_variables, self.monotone = real_variables, monotone
        self.prover = CaseProver(max(2 * work, _LEAST_WORK))
        self.is_thorough = work > _LEAST_WORK
        self.opened: dict[Term, list[Case]] = {}
        self.failed: set[tuple[Term, ...]] = set()

    def prove(self, goal: Term, given: tuple[Theorem, ...]) -> Theorem:
        """Take the goal apart, since each part may need fewer variables, or another method."""
        match goal:
            case Quantified("forall", names, body) if len({*names}) == len(names) and all(
                term.free.isdisjoint(names) for fact in given for term in fact.hypotheses
            ):
                return kernel.generalize(names, self.prove(body, given))
            case Apply(t.IMPLIES, (hypothesis, rest)):
                assumed = kernel.split(kernel.assume(hypothesis))
                if self.monotone:
                    assumed += [m for fact in assumed for m in averaged(fact, self.monotone)]
                return kernel.discharge(hypothesis, self.prove(rest, (*given, *assumed)))
            case Apply(t.AND, parts) if len(parts) > 1 and TRUE not in parts:
                return kernel.join(*(self.prove(part, given) for part in parts))
        return self._close(goal, given)

    def _close(self, goal: Term, given: tuple[Theorem, ...]) -> Theorem:
        statement = _under(given, goal)
        with suppress(OverBudget):
            if variables_of(goal) < variables_of(statement) and (found := self._guess(given, goal)):
                return found
        ordered = any(isinstance(p, Apply) and p.symbol in ORDERS for p in t.subterms(goal))
        many = len(variables_of(statement)) >= _MANY_VARIABLES and len(atoms_of(statement)) > 1
        if ordered and many and (found := self._by_bounds(goal, given, quickly=True)):
            return found
        result = self._by_cases(goal, given, self.prover)
        afresh = partial(self.prove, given=())
        if isinstance(result, Stuck) and (found := by_either_bit(statement, afresh)):
            return _detached(found, given)
        if isinstance(result, Stuck) and not result.is_final:
            if found := self._by_bounds(goal, given, quickly=not self.is_thorough):
                return found
            if self.is_thorough and (statement,) not in self.failed:
                result = self._by_descent(statement) or self._by_cases(goal, given, self._patiently)
        if isinstance(result, Stuck):
            raise _Failed(result)
        return result

    def _by_cases(self, goal: Term, given: Sequence[Theorem], prover: Prover) -> Theorem | Stuck:
        statement = _under(given, goal)
        try:
            theorem = kernel.by_cases(statement, prover, real_variables=self.real_variables)
        except (OutOfReach, OverBudget) as error:
            self.failed.add((statement,))
            return Stuck(f"the cut-off gave up: {error}")
        except Unproved as unproved:
            fails = unproved.model is not None
            suggest = partial(suspects, unproved, partial(self._open_cases, statement))
            is_final = fails and is_exact(unproved.case)
            if unproved.model == {}:
                self.failed.add((statement,))  # neither descent nor patience can add to that
                is_final = not is_vague(unproved.case)
            return Stuck(_why(unproved), suggest, is_final and not _has_a_total(statement))
        note_step(statement)
        return _detached(theorem, given)

    def _patiently(self, case: Case) -> Theorem:
        """Higher moments bring in too many names for more patience to pay."""
        return self.prover(case, patient=is_exact(case))

    def _open_cases(self, statement: Term) -> list[Case]:
        """As many of them as the budget allows."""
        if statement not in self.opened:
            self.opened[statement] = found = []
            with suppress(OutOfReach):
                for case in cases(statement, real_variables=self.real_variables):
                    if case.conclusion is not TRUE:
                        found.append(case)
        return self.opened[statement]

    def _by_descent(self, statement: Term) -> Stuck | None:
        from rocheck.proof.moments.descent import failing_models  # it needs numpy

        with suppress(OutOfReach):
            for case, model in failing_models(self._open_cases(statement)):
                if found := tuple(realized(case, model)):
                    return Stuck(
                        f"it may be false where {case_in_words(case)}", partial(tuple, found), True
                    )
        return None

    def _guess(self, given: Sequence[Theorem], goal: Term) -> Theorem | None:
        """A short try, with only those hypotheses that bring in no further variable."""
        near = [fact for fact in given if variables_of(fact.statement) <= variables_of(goal)]
        statement = _under(near, goal)
        names = t.free_names(statement)
        plain = tuple(Name(f"a{at}", name.sort) for at, name in enumerate(names))
        general = substitute(statement, dict(zip(names, plain, strict=True)))
        if (theorem := _guessed(general, self.real_variables)) is _TOO_LARGE:
            raise OverBudget("a lemma's algebra grows too large")
        if not isinstance(theorem, Theorem):
            return None
        note_step(general)
        if names:
            theorem = kernel.specialize(kernel.generalize(plain, theorem), names)
        # Substituting may have renamed a bound name.
        if theorem.statement is not statement:
            theorem = _guessed(statement, self.real_variables)
        return _detached(theorem, near) if isinstance(theorem, Theorem) else None

    def _by_bounds(
        self, goal: Term, given: Sequence[Theorem], quickly: bool = False
    ) -> Theorem | None:
        """With the moments as plain numbers, of which only some lemmas are known."""
        numeric = [f for f in given if atoms_of(f.statement) or not variables_of(f.statement)]
        atoms = atoms_of(goal, *(fact.statement for fact in numeric))
        if not 0 < len(atoms) <= MOST_ATOMS or _has_high_power(goal):
            return None
        bounds = Bounds(goal, atoms, partial(self._guess, given), self.monotone)
        with suppress(OverBudget):
            for lemmas in bounds.quick_rounds() if quickly else bounds.rounds():
                premises = [*lemmas, *numeric]
                if (key := (goal, *(premise.statement for premise in premises))) not in self.failed:
                    if found := _by_arithmetic(goal, premises):
                        return found
                    self.failed.add(key)
        return None


@lru_cache(maxsize=4096)
def _guessed(statement: Term, real_variables: bool) -> Theorem | Stuck | None:
    """With many variables there are too many cases for z3, so algebra alone must do."""
    prover = CaseProver(_GUESS_WORK if len(variables_of(statement)) < _MANY_VARIABLES else 0)
    try:
        return kernel.by_cases(statement, prover, real_variables=real_variables)
    except (OutOfReach, OverBudget):
        return _TOO_LARGE
    except Unproved:
        return None


def _why(unproved: Unproved) -> str:
    if is_vague(unproved.case):
        return "it has terms that the cut-off cannot work out"
    how = "z3 could not decide it" if unproved.model is None else "it may be false"
    return f"{how} where {case_in_words(unproved.case)}"


def _has_a_total(term: Term) -> bool:
    """The cut-off takes a sum for an unknown number, so its failure there says little."""
    return any(s.name in ("sum_over", "count_over", "sum_range") for s in t.symbols_of(term))


def _has_high_power(term: Term) -> bool:
    """z3 might not come back from such a power, whatever its budget."""
    powers = (p for p in t.subterms(term) if isinstance(p, Apply) and p.symbol is t.POWER)
    exponents = (constant_value(power.arguments[1]) for power in powers)
    return any(exponent and abs(exponent) > _HIGH_POWER for exponent in exponents)


def _under(given: Sequence[Theorem], goal: Term) -> Term:
    for fact in reversed(given):
        goal = Apply(t.IMPLIES, fact.statement, goal)
    return goal


def _detached(theorem: Theorem, given: Sequence[Theorem]) -> Theorem:
    return reduce(kernel.modus_ponens, given, theorem)


def _by_arithmetic(goal: Term, premises: Sequence[Theorem]) -> Theorem | None:
    """The premises go in as one hypothesis, which spares z3 the search for an unsat core."""
    known = kernel.join(*premises)
    for method in _ARITHMETIC:
        with suppress(OverBudget):
            found = kernel.decide(Apply(t.IMPLIES, known.statement, goal), [], method)
            if isinstance(found, Theorem):
                return kernel.modus_ponens(found, known)
            if found.answer.status == "sat":
                break
    return None
