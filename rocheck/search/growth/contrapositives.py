"""The same question with the conclusion and one hypothesis in each other's place.

A hypothesis such as `sum(o: P(o)^2) <= 0.01` may leave no room at all in a small case, so that
tuning learns nothing there. A case in which the conclusion fails can still be tuned to come nearer
to that hypothesis, and does so ever more as it grows.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from rocheck.kernel import terms as t
from rocheck.kernel.sorts import is_numeric
from rocheck.kernel.terms import Apply, Quantified, Term
from rocheck.search.growth.forms import written_out
from rocheck.search.growth.plan import Plan
from rocheck.search.question import Guard, Question

_ORDERS = (t.LESS, t.AT_MOST, t.GREATER, t.AT_LEAST)
_PLAIN_ENDS = (t.ZERO, t.ONE, t.Number(-1))


def contrapositives(plan: Plan) -> Iterator[Question]:
    question = plan.question
    failure = Guard(Apply(t.NOT, question.conclusion), None)
    # A table is simply scaled to meet the only relation that it stands in.
    met = [found[0][0].comparison for found in plan.normalising.values() if len(found) == 1]
    for guard in question.guards:
        if guard.term not in met and _sets_a_level(written_out(guard.term)):
            others = (other for other in question.guards if other is not guard)
            yield replace(question, guards=(*others, failure), conclusion=Apply(t.NOT, guard.term))


def _sets_a_level(term: Term, *, is_for_all: bool = False) -> bool:
    """Whether it bounds a total, or all entries of a table, by more than a sign or a range."""
    match term:
        case Quantified("forall", _, body) | Apply(t.IMPLIES, (_, body)):
            return _sets_a_level(body, is_for_all=True)
        case Apply(t.AND, parts):
            return any(_sets_a_level(part, is_for_all=is_for_all) for part in parts)
        case Apply(relation, sides) if relation in _ORDERS and is_numeric(sides[0].sort):
            levels = [side for side in sides if not side.free and not _has_total(side)]
            if not levels or t.ZERO in levels:
                return False
            return _has_total(term) or (is_for_all and levels[0] not in _PLAIN_ENDS)
    return False


def _has_total(term: Term) -> bool:
    return any(isinstance(part, t.Function) for part in t.subterms(term))
