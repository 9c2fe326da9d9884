"""What the steps share that compare sums or means term by term."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction

from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.simplify import simplify
from rocheck.kernel.sorts import ASSIGNMENT, NODE, VARIABLE
from rocheck.kernel.terms import Apply, Quantified, Term
from rocheck.kernel.theorems import Theorem
from rocheck.proof.moments.tactic import by_short_cut_off_from
from rocheck.proof.tactics.facts import Facts
from rocheck.proof.tactics.instances import bound_names
from rocheck.proof.tactics.portfolio import Portfolio
from rocheck.proof.tactics.rewriting import shown
from rocheck.proof.tactics.ring import Comparison, comparison, poly, single
from rocheck.proof.tactics.steps import supposed, written_out
from rocheck.proof.tactics.words import Words, lemma
from rocheck.proof.trees.hypotheses import instances_of, is_about_all
from rocheck.proof.trees.shapes import about_parameters, named
from rocheck.proof.trees.slopes import moments, node_of

ground = Words("foundations")

_MOST_SPLITS = 2


def on_each_side(
    goal: Term,
    facts: Facts,
    prove: Callable[[Comparison], Theorem | None],
    is_worth_it: Callable[[Term], bool],
    splits: int = _MOST_SPLITS,
) -> Theorem | None:
    """A simplified comparison, from one for each value of an `abs`, `min` or `max` that hurts."""
    if (found := comparison(goal)) is None:
        return None
    for monomial, share in found.gap.terms if splits and found.relation is not t.EQUAL else ():
        part = single(monomial).term()
        if (values := _worst_values(part, share)) and is_worth_it(part):
            sides = []
            for value in values:
                side = Comparison(found.gap.replaced({part: poly(value)}), found.relation)
                if not (
                    one := on_each_side(
                        simplify(side.term()), facts, prove, is_worth_it, splits - 1
                    )
                ):
                    return None
                sides.append(one)
            return _from_multiplied_out(goal, facts, *sides)
    theorem = prove(found)
    return theorem and _from_multiplied_out(goal, facts, theorem)


def _from_multiplied_out(goal: Term, facts: Facts, *forms: Theorem) -> Theorem | None:
    """Divisors may have been cancelled, so it can take their signs."""
    return shown(goal, *forms) or shown(
        goal, *forms, *_plain(facts), *ranges(t.subterms(goal)), by=("arithmetic",)
    )


def _plain(facts: Facts) -> list[Theorem]:
    return [fact for fact in facts.active if not isinstance(fact.statement, Quantified)]


def _worst_values(part: Term, share: Fraction) -> Sequence[Term]:
    match part:
        case Apply(t.ABS, (inner,)) if share < 0:
            return inner, Apply(t.NEGATE, inner)
        case Apply(t.MAX, values) if share < 0:
            return values
        case Apply(t.MIN, values) if share > 0:
            return values
    return ()


def at_any_member(
    goal: Term, facts: Facts, portfolio: Portfolio, further: Sequence[Theorem] = ()
) -> Theorem | None:
    """A goal with no sum, from the hypotheses and the ranges at the parts of f that it names."""
    if portfolio.examples.refute(goal, supposed(facts.active)):
        return None
    parts = t.subterms(simplify(goal))
    instances = [*at_named(parts, facts), *further]
    known = Facts().plus(*_plain(facts), *instances, *ranges(parts))
    return portfolio.briefly(goal, known, "arithmetic") or by_short_cut_off_from(
        goal, facts.active, instances
    )


def at_named(parts: Sequence[Term], facts: Facts) -> Iterator[Theorem]:
    """The hypotheses on all nodes, variables or assignments, at those among these parts."""
    nodes, variables, points = (named(sort, parts) for sort in (NODE, VARIABLE, ASSIGNMENT))
    for fact in facts.active:
        if fact.hypotheses and is_about_all(plain := written_out(fact.statement, facts)):
            general = fact if plain is fact.statement else shown(plain, fact)
            yield from instances_of(general, nodes, variables, points) if general else ()


def ranges(parts: Sequence[Term]) -> Iterator[Theorem]:
    """Of the values, moments, weights and biases among these parts."""
    yield from about_parameters(parts)
    for part in (part for part in parts if not bound_names(part)):
        if read := ground.arguments(part, "value"):
            yield lemma("node.range", *read)
            for variable in ground.arguments(read[0], "x"):
                yield kernel.split(lemma("value.variable", variable, read[1]))[0]
        elif node := node_of(part):
            yield lemma("node.moments", node)
        elif moments.calls(part, "bit_variance"):
            yield lemma("variance.bit", *t.parts_of(part))
        elif ground.calls(part, "p"):
            yield lemma("value.chance", *t.parts_of(part))
