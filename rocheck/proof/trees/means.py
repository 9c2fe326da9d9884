"""Compare means that the cut-off cannot work out, such as chances, at each assignment."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.simplify import simplify
from rocheck.kernel.sorts import ASSIGNMENT, REAL, VARIABLE
from rocheck.kernel.substitution import substitute
from rocheck.kernel.terms import FALSE, TRUE, ZERO, Apply, Call, Function, Name, Term
from rocheck.kernel.theorems import Theorem
from rocheck.proof.moments.tactic import by_algebra
from rocheck.proof.tactics.facts import Facts
from rocheck.proof.tactics.portfolio import Portfolio
from rocheck.proof.tactics.rewriting import shown
from rocheck.proof.tactics.ring import Comparison, Poly, atom, poly, single
from rocheck.proof.tactics.steps import new_names
from rocheck.proof.tactics.sum_rules import summand_of, term_by_term
from rocheck.proof.tactics.words import Words, lemma
from rocheck.proof.trees.shapes import named
from rocheck.proof.trees.slopes import moments
from rocheck.proof.trees.termwise import at_any_member, on_each_side

ground = Words("foundations")

_CHOICES = (t.IF, t.ABS, t.MIN, t.MAX)
_MOST_VARIABLES = 2


def as_one_mean(goal: Term, facts: Facts, portfolio: Portfolio) -> Theorem | None:
    """For a goal in normal form."""
    parts = t.subterms(goal)
    if not any(map(_has_a_choice, parts)) or any(map(summand_of, parts)):
        return None
    step = _OneMean(facts, portfolio)
    return on_each_side(goal, step.prove, lambda part: not _as_mean(part))


def _has_a_choice(part: Term) -> bool:
    inner = t.subterms(*ground.arguments(part, "mean"))
    return any(isinstance(one, Apply) and one.symbol in _CHOICES for one in inner)


def _as_mean(part: Term) -> Theorem | None:
    """One of the normal form's quantities, as the mean that it stands for."""
    if moments.calls(part, "mean_slope", "square_slope"):
        assert isinstance(part, Apply)
        return kernel.definition(part)
    if isinstance(part, Apply) and part.symbol is t.ABS:
        if derived := moments.arguments(part.arguments[0], "mean_slope"):
            point = Name("%point", ASSIGNMENT)
            on, off = (
                ground("value", derived[0], ground("fix", point, derived[1], bit))
                for bit in (TRUE, FALSE)
            )
            size = Function((point,), Apply(t.ABS, (atom(on) - atom(off)).term()), REAL)
            return by_algebra(Apply(t.EQUAL, part, ground("mean", size)))
    return None


@dataclass
class _OneMean:
    facts: Facts
    portfolio: Portfolio

    def prove(self, wanted: Comparison) -> Theorem | None:
        if wanted.relation is t.GREATER:
            return None
        same = {part: found for part in wanted.gap.atoms if (found := _as_mean(part))}
        means = {part: poly(simplify(t.parts_of(one.statement)[1])) for part, one in same.items()}
        gap = wanted.gap.replaced(means)
        (point,) = new_names([Name("anywhere", ASSIGNMENT)], self.facts, gap.term())
        body = _integrand(gap, point)
        variables = named(VARIABLE, t.subterms(gap.term()))[:_MOST_VARIABLES]
        for term, steps in _averaged_out(body, point, variables):
            goal = Apply(wanted.relation, term, ZERO)
            if each := at_any_member(goal, self.facts, self.portfolio):
                id_ = "mean.equal" if wanted.relation is t.EQUAL else "mean.monotone"
                rule = lemma(id_, *(Function((point,), side, REAL) for side in (ZERO, term)))
                whole = term_by_term(rule, point, each)
                return whole and shown(wanted.term(), whole, *steps, *same.values())
        return None


def _integrand(gap: Poly, point: Name) -> Term:
    """Of a product of means, one that has a choice is opened, and the others stay numbers."""
    total = Poly()
    for monomial, factor in gap.by(lambda part: ground.calls(part, "mean")).items():
        factor *= single(monomial)
        if means := [mean for mean, power in monomial if power > 0]:
            mean = max(means, key=_has_a_choice)
            factor *= poly(simplify(Call(*t.parts_of(mean), point))) / atom(mean)
        total += factor
    return total.term()


def _averaged_out(
    body: Term, point: Name, variables: Sequence[Term]
) -> Iterator[tuple[Term, list[Theorem]]]:
    """The term, and then its means over ever more of the variables, which have the same mean."""
    steps: list[Theorem] = []
    yield body, steps
    for variable in variables:
        steps = [*steps, lemma("mean.condition", Function((point,), body, REAL), variable)]
        on, off = (
            poly(simplify(substitute(body, {point: ground("fix", point, variable, bit)})))
            for bit in (TRUE, FALSE)
        )
        body = (off + atom(ground("p", variable)) * (on - off)).term()
        yield body, steps
