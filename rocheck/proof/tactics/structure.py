"""Take a goal apart, so that the other specialists see one comparison at a time."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.simplify import known_values
from rocheck.kernel.sorts import BOOL, is_numeric
from rocheck.kernel.terms import FALSE, Apply, Quantified, Term
from rocheck.kernel.theorems import Theorem
from rocheck.proof.tactics.facts import Facts
from rocheck.proof.tactics.steps import at_value, for_any, restated, with_witness, written_out

if TYPE_CHECKING:
    from rocheck.proof.tactics.portfolio import Portfolio


def attempt(goal: Term, facts: Facts, portfolio: Portfolio) -> Theorem | None:
    if equation := _naming(facts):
        return at_value(equation, goal, facts, portfolio.part)
    for fact in facts.active:
        if (opened := _opened(fact.statement, facts)) is not fact.statement:
            plainer = restated(fact, opened, facts)
            return plainer and portfolio.part(goal, facts.without(fact).plus(plainer))
        if isinstance(opened, Quantified) and opened.kind == "exists":
            return with_witness(fact, goal, facts.without(fact), portfolio.part)
    plain = _opened(goal, facts)
    return restated(_by_parts(plain, facts, portfolio), goal, facts)


def by_contradiction(goal: Term, facts: Facts, portfolio: Portfolio) -> Theorem | None:
    """For goals that can be met in several ways: suppose that none is, but perhaps the last."""
    match _opened(goal, facts):
        case Apply(t.OR, (*others, last)) if others:
            denied = Apply(t.NOT, Apply(t.OR, *others))
        case Quantified("exists") | Apply(t.NOT, _):
            denied, last = Apply(t.NOT, goal), FALSE
        case Apply(t.UNEQUAL, sides):
            either = (portfolio.part(Apply(r, *sides), facts) for r in (t.GREATER, t.LESS))
            numeric = is_numeric(sides[0].sort)
            return restated(next(filter(None, either), None), goal, facts) if numeric else None
        case _:
            return None
    shown = portfolio.part(last, facts.plus(kernel.assume(denied)))
    return shown and restated(kernel.discharge(denied, shown), goal, facts)


def _by_parts(goal: Term, facts: Facts, portfolio: Portfolio) -> Theorem | None:
    match goal:
        case Apply(t.AND, parts):
            shown: list[Theorem] = []
            for part in parts:
                # The earlier parts seldom help, and often lead the search astray.
                with portfolio.effort.share(2 if shown else 1):
                    theorem = portfolio.part(part, facts)
                if not (theorem := theorem or portfolio.part(part, facts.plus(*shown))):
                    return None
                shown.append(theorem)
            return kernel.join(*shown)
        case Apply(t.IMPLIES, (premise, rest)):
            theorem = portfolio.part(rest, facts.plus(kernel.assume(premise)))
            return theorem and kernel.discharge(premise, theorem)
        case Apply(t.EQUAL, (left, right)) if left.sort is BOOL:
            both = Apply(t.AND, Apply(t.IMPLIES, left, right), Apply(t.IMPLIES, right, left))
            return _by_parts(both, facts, portfolio)
        case Quantified("forall"):
            return for_any(goal, facts, portfolio.part)
    return None


def is_compound(goal: Term, facts: Facts) -> bool:
    """Whether `attempt` hands on the goal's parts, so that no one else need look at the whole."""
    match _opened(goal, facts):
        case Apply(t.AND | t.IMPLIES, _) | Quantified("forall"):
            return True
        case Apply(t.EQUAL, (left, _)) if left.sort is BOOL:
            return True
    return bool(_naming(facts)) or any(
        (opened := _opened(fact.statement, facts)) is not fact.statement
        or (isinstance(opened, Quantified) and opened.kind == "exists")
        for fact in facts.active
    )


def _naming(facts: Facts) -> Theorem | None:
    """A fact that gives a name to a function or a constructed value, as `let` does."""
    named = known_values([fact.statement for fact in facts.active]).values()
    return next((facts.active[place] for place, _ in named), None)


def _opened(statement: Term, facts: Facts) -> Term:
    """The statement with its first connective in view, and a negation moved inside that."""
    match plain := written_out(statement, facts):
        case Apply(t.NOT, (inner,)):
            match written_out(inner, facts):
                case Apply(t.NOT, (twice,)):
                    return _opened(twice, facts)
                case Apply(t.OR, parts) if parts:
                    return Apply(t.AND, *(Apply(t.NOT, part) for part in parts))
                case Apply(t.IMPLIES, (premise, rest)):
                    return Apply(t.AND, premise, Apply(t.NOT, rest))
                case Quantified("exists", names, Apply(t.AND, (*guards, last))) if guards:
                    body = t.implication(t.conjunction(*guards), Apply(t.NOT, last))
                    return Quantified("forall", names, body)
                case Quantified(kind, names, body):
                    denied = Apply(t.NOT, body)
                    return Quantified("exists" if kind == "forall" else "forall", names, denied)
        case Apply(t.AND, _) | Quantified():
            return plain
    return statement
