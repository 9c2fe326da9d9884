"""Describe the steps at which a proof failed, and tell the false ones from the hard ones."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from rocheck.base.errors import RocheckError
from rocheck.kernel import terms as t
from rocheck.kernel.definedness import defined
from rocheck.kernel.limits import OverBudget
from rocheck.kernel.substitution import substitute
from rocheck.kernel.terms import Apply, Name, Term
from rocheck.language.claims import Block, Case, Claim, Hypothesis, Obtain
from rocheck.language.printing import show
from rocheck.proof.find.shapes import shape_of
from rocheck.proof.goals import OpenGoal, hints_of, places, steps_within
from rocheck.proof.tactics.failures import FailedStep, Unfinished, suppositions
from rocheck.proof.tactics.portfolio import Stuck
from rocheck.search.counterexample import Counterexample
from rocheck.search.limits import QUICK, USUAL
from rocheck.search.run import search

_LARGEST_SHOWN = 2_000


def open_goals(claim: Claim, stuck: Stuck) -> tuple[OpenGoal, ...]:
    """One for each step that failed, in the order in which the proof met them."""
    steps = stuck.steps if isinstance(stuck, Unfinished) else ()
    unproved = [step.goal for step in steps]
    return tuple(_described(claim, step, unproved) for step in steps)


def is_plainly_false(claim: Claim, step: FailedStep, unproved: Sequence[Term]) -> bool:
    """Whether a short search refutes it by two numbers, so that no engine could prove it."""
    earlier = [term for term in unproved if term in step.facts.known]
    with suppress(RocheckError, OverBudget):
        found = search(_as_a_claim(claim, step, earlier), QUICK, candidates=step.suspects)
        return bool(found.counterexample and found.counterexample.comparison)
    return False


def _described(claim: Claim, step: FailedStep, unproved: Sequence[Term]) -> OpenGoal:
    known = places(claim)
    facts = (fact.statement for fact in step.facts.active if fact.statement is not t.TRUE)
    return OpenGoal(
        known.index(step.position) if step.position in known else 0,
        _text(step.goal),
        tuple(map(_text, dict.fromkeys(facts))),
        step.reason,
        _text(step.needed_by) if step.needed_by else "",
        # With no hints the goal is the claim itself, which has been searched already.
        _counterexample(claim, step, unproved) if hints_of(claim).steps else None,
        step.is_sorry,
        tuple(dict.fromkeys(shape_of(step.goal, unfolding) for unfolding in (0, 2))),
    )


def _text(term: Term) -> str:
    return show(term) if term.size <= _LARGEST_SHOWN else f"(a statement of {term.size:,} terms)"


def _counterexample(
    claim: Claim, step: FailedStep, unproved: Sequence[Term]
) -> Counterexample | None:
    """A case that meets all that the step supposes, and in which its goal fails.

    For choice, it also meets the earlier steps that failed, since they are shown as facts.
    """
    earlier = tuple(term for term in unproved if term in step.facts.known)
    for also in dict.fromkeys([earlier, ()]):
        with suppress(RocheckError, OverBudget):
            findings = search(_as_a_claim(claim, step, also), USUAL, candidates=step.suspects)
            if findings.counterexample or findings.met:
                return findings.counterexample
    return None


def _as_a_claim(claim: Claim, step: FailedStep, also: Sequence[Term]) -> Claim:
    """The names that `let` and `case ... is` bring in are replaced by what they stand for."""
    naming = {
        hint.condition
        for hint in steps_within(hints_of(claim))
        if (isinstance(hint, Obtain) and hint.value) or (isinstance(hint, Case) and hint.names)
    }
    # An induction hypothesis holds wherever the claim does, and no search could test it.
    supposed = [term for term in suppositions(step.facts) if term not in step.inductive]
    values: dict[Name, Term] = {}
    stated = []
    for term in supposed:
        match term:
            case Apply(t.EQUAL, (Name() as name, value)) if term in naming and name not in values:
                values[name] = value
            case _:
                stated.append(term)
    terms = [step.goal, *stated, *also]
    for _ in values:  # one value may mention the name of another
        terms = [substitute(term, values) for term in terms]
    # A supposition that has no value is not met, in whichever order they stand.
    goal, hypotheses = terms[0], [t.conjunction(defined(term), term) for term in terms[1:]]
    names = t.free_names(*hypotheses, goal)
    return replace(
        claim,
        conclusion=goal,
        hypotheses=tuple(Hypothesis(term, "") for term in hypotheses),
        own=tuple(name for name in names if name not in claim.shared),
        proof=Block(),
        disproof=None,
    )
