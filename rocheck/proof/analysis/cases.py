"""Take a goal apart, and try the searches on each part."""

from __future__ import annotations

from contextlib import suppress
from functools import partial
from itertools import islice

from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.simplify import simplify
from rocheck.kernel.sorts import BOOL, INT, is_numeric
from rocheck.kernel.terms import Apply, Name, Term
from rocheck.kernel.theorems import Theorem
from rocheck.proof.analysis.loose import refine
from rocheck.proof.analysis.normal import NoForm, Ring
from rocheck.proof.analysis.region import Region
from rocheck.proof.analysis.shapes import equal, is_leaf, minus, replaced, specials
from rocheck.proof.analysis.steps import left_of, restated, rewritten, right_of, simplified

_FIRST_ROUNDS, _LATER_ROUNDS = 6, 14


def prove(goal: Term, region: Region) -> Theorem | None:
    if goal is t.TRUE:
        return kernel.join()
    if found := region.quickly(goal):
        return found
    for fact in region.premises:
        if solution := _solved(fact, region):
            others = [other for other in region.premises if other is not fact]
            return substituting(goal, solution, others, region)
    if region.refutes(goal):
        return None
    match goal:
        case Apply(t.AND, parts):
            shown = []
            for part in parts:
                if (found := prove(part, region)) is None:
                    return None
                shown.append(found)
            return restated(goal, kernel.join(*shown), frozenset())
        case Apply(t.IMPLIES, (premise, rest)):
            found = region.supposing(premise, partial(prove, rest))
            return found and kernel.discharge(premise, found)
        case Apply(t.EQUAL, (left, right)) if left.sort is BOOL:
            both = prove(
                t.conjunction(*(Apply(t.IMPLIES, *p) for p in ((left, right), (right, left)))),
                region,
            )
            return both and region.solver.prove(goal, [both])
    rounds = refine(goal, region)
    return next(filter(None, islice(rounds, _FIRST_ROUNDS)), None) or next(
        filter(None, islice(rounds, _LATER_ROUNDS)), None
    )


def substituting(
    goal: Term, equation: Theorem, facts: list[Theorem], region: Region
) -> Theorem | None:
    """Prove a goal with the left side of an equation replaced, in the facts too."""
    new_goal = replaced(goal, {left_of(equation): right_of(equation)})
    new_facts = [simplified(rewritten(fact, [equation])) for fact in facts]
    found = region.inside(new_facts, partial(prove, simplify(new_goal)))
    return found and kernel.replace_equals(goal, restated(new_goal, found, frozenset()), [equation])


def _solved(fact: Theorem, region: Region) -> Theorem | None:
    """An equation among the facts, solved for a leaf."""
    match fact.statement:
        case Apply(t.EQUAL, (left, right)) if is_numeric(left.sort):
            for leaf, value in ((left, right), (right, left)):
                if _can_replace(leaf, value):
                    return kernel.replace_equals(equal(leaf, value), fact, [fact])
            with suppress(NoForm):
                ring = Ring(region, left, right)
                top, _ = ring.fraction(minus(left, right))
                for leaf in reversed(ring.atoms_in(top)):
                    parts = ring.coefficients(top, leaf)
                    if max(parts) == 1 and (leaf.sort is not INT or not specials(fact.statement)):
                        value = ring.ratio(-parts.get(0, top * 0), parts[1])
                        if _can_replace(leaf, value) and region.show(
                            Apply(t.UNEQUAL, ring.term(parts[1]), t.ZERO)
                        ):
                            return region.solver.prove(equal(leaf, value), region.premises)
    return None


def _can_replace(leaf: Term, value: Term) -> bool:
    fits = leaf.sort is not INT or value.sort is INT
    is_apart = leaf not in (value.free if isinstance(leaf, Name) else t.subterms(value))
    return is_leaf(leaf) and fits and is_apart
