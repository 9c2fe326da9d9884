"""Compare two sums, or two means, by comparing their terms. Needs no trust."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.simplify import is_sum, simplify
from rocheck.kernel.sorts import REAL
from rocheck.kernel.substitution import body_at, unfold
from rocheck.kernel.terms import Apply, Call, Function, Name, Symbol, Term
from rocheck.kernel.theorems import Method, Theorem
from rocheck.language.claims import Claim
from rocheck.language.hints import POINTWISE_RULES, outer_sums
from rocheck.proof.tactics.facts import Facts
from rocheck.proof.tactics.portfolio import Stuck


def compare_termwise(
    goal: Term,
    index: Name,
    prove: Callable[[Term], Theorem],
    claims: Mapping[str, Claim],
    facts: Facts,
) -> Theorem:
    """The goal, from what `prove` makes of the same comparison at every `index`."""
    relation, sides = _comparison(goal)
    sums = outer_sums(goal)
    if not sums:
        raise Stuck("pointwise needs a goal that compares sums or means")
    if index in goal.free:
        raise Stuck(f"{index.name} already means something here; write `pointwise at NAME`")
    *ends, _ = sums[0].arguments
    opened: set[Symbol] = set()
    left, right = (_summand(side, sums[0], index, opened) for side in sides)
    within = [Apply(t.AT_MOST, ends[0], index), Apply(t.AT_MOST, index, ends[1])] if ends else []
    each = prove(
        t.for_all((index,), t.implication(t.conjunction(*within), Apply(relation, left, right)))
    )
    kind = "equal" if relation is t.EQUAL else "monotone"
    rule = kernel.cite(claims[f"{POINTWISE_RULES[sums[0].symbol.name]}.{kind}"])
    functions = [Function((index,), side, REAL) for side in (left, right)]
    instance = kernel.specialize(rule, (*ends, *functions))
    method = Method("linear", unfolded=facts.unfolded | opened)
    result = kernel.decide(t.parts_of(instance.statement)[0], [each], method)
    if isinstance(result, Theorem):
        result = kernel.decide(goal, [kernel.modus_ponens(instance, result)], method)
    if not isinstance(result, Theorem):
        raise Stuck("the terms compare as they should, but do not add up to the goal")
    return result


def _comparison(goal: Term) -> tuple[Symbol, tuple[Term, ...]]:
    match goal:
        case Apply(t.EQUAL | t.AT_MOST as relation, sides):
            return relation, sides
        case Apply(t.AT_LEAST, sides):
            return t.AT_MOST, sides[::-1]
    raise Stuck("pointwise needs a goal with <=, >= or ==")


def _summand(side: Term, model: Apply, index: Name, opened: set[Symbol]) -> Term:
    """What adds up to one side. In a product, it is the last sum that is taken apart."""

    def part(term: Term) -> Term | None:
        if not isinstance(term, Apply):
            return None
        if is_sum(term):
            *ends, function = term.arguments
            same = [*map(simplify, ends)] == [*map(simplify, model.arguments[:-1])]
            if (
                term.symbol is not model.symbol
                or function.sort != model.arguments[-1].sort
                or not same
            ):
                return None
            return (
                body_at(function, index)
                if isinstance(function, Function)
                else Call(function, index)
            )
        if term.symbol.body and not term.symbol.measure:
            if (inner := part(unfold(term))) is not None:
                opened.add(term.symbol)
            return inner
        if term.symbol in (t.ADD, t.NEGATE) and outer_sums(term):
            return Apply(term.symbol, *map(whole, term.arguments))
        scalable = {t.TIMES: len(term.arguments), t.DIVIDE: 1}.get(term.symbol, 0)
        for at in reversed(range(scalable)):
            if (inner := part(term.arguments[at])) is not None:
                return Apply(term.symbol, *term.arguments[:at], inner, *term.arguments[at + 1 :])
        return None

    def whole(term: Term) -> Term:
        if (inner := part(term)) is not None:
            return inner
        if model.symbol.name == "mean" or simplify(term) is t.ZERO:
            return term  # a constant is its own mean
        raise Stuck("pointwise needs every term of the goal to be a sum over one set")

    return whole(side)
