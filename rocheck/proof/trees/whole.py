"""Restate a goal about all variables or nodes in plain quantities, and hand it on with their laws."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.simplify import simplify
from rocheck.kernel.sorts import NODE, VARIABLE, Arrow
from rocheck.kernel.terms import Apply, Name, Quantified, Term
from rocheck.kernel.theorems import Theorem
from rocheck.proof.moments.tactic import by_short_cut_off
from rocheck.proof.tactics import sum_rules
from rocheck.proof.tactics.abstraction import abstractly
from rocheck.proof.tactics.facts import Facts
from rocheck.proof.tactics.portfolio import Portfolio
from rocheck.proof.tactics.rewriting import Rewriter, Rule, left_side, right_side, shown, unfolding
from rocheck.proof.tactics.words import Words, lemma
from rocheck.proof.trees import counts, slopes
from rocheck.proof.trees.knowledge import Knowledge

ground = Words("foundations")

_MOMENTS = ("mean_slope", "square_slope", "cross_slope", "bit_variance")
_RULES: tuple[Rule, ...] = (
    unfolding,
    counts.node_condition,
    slopes.covariance_form,
    slopes.mean_form,
    sum_rules.count_as_sum,
    sum_rules.plain_indicator,
    sum_rules.in_pairs(lambda *pair: slopes.square_of_chance(*pair) or counts.both_kinds(*pair)),
    slopes.plain_argument,
    sum_rules.single_term,
    sum_rules.shorter_sides,
)


def prove_of_the_tree(goal: Term, facts: Facts, portfolio: Portfolio) -> Theorem | None:
    if not is_about_the_whole(goal):
        if portfolio.nested and (theorem := by_short_cut_off(goal, facts.active)):
            return theorem
        if not any(is_about_the_whole(f.statement) for f in facts.active if not f.basis.cited):
            return None
    rewriter = Rewriter((*_RULES, *filter(None, map(_equal_chances, facts.active))))
    known = [*map(rewriter.restated, (*facts.active, *_without_products(facts)))]
    wanted = right_side(rewriter.normal(goal))
    knowledge = Knowledge([wanted, *(fact.statement for fact in known)], rewriter)
    plain_means = (slopes.mean_of_f(), slopes.mean_of_f(2))
    opaque = (
        p
        for p in knowledge.parts
        if isinstance(p, Apply) and not slopes.moments.calls(p, *_MOMENTS)
    )
    is_plain = not any(
        part.symbol.opaque or (ground.calls(part, "mean") and part not in plain_means)
        for part in opaque
    )

    def is_hidden(call: Apply) -> bool:
        """Only where the facts say all that is known, since the cut-off cannot see what is hidden."""
        return is_plain and (
            slopes.moments.calls(call, *_MOMENTS) or ground.calls(call, "p", "mean")
        )

    prove = partial(portfolio.subgoal, without=["cube", "trees"] if is_plain else ["cube"])
    theorem = abstractly(wanted, [*known, *knowledge.everything()], is_hidden, prove)
    return theorem and rewriter.goal_from(goal, theorem)


def is_about_the_whole(term: Term) -> bool:
    """Whether it has a height, or a sum or a count over all variables or nodes."""
    bodies = [symbol.body for symbol in t.symbols_of(term) if symbol.body]
    for part in t.subterms(term, *bodies):
        if ground.calls(part, "height"):
            return True
        for function in (
            *ground.arguments(part, "sum_over"),
            *ground.arguments(part, "count_over"),
        ):
            if isinstance(function.sort, Arrow) and function.sort.parameters[0] in (NODE, VARIABLE):
                return True
    return False


def _equal_chances(fact: Theorem) -> Rule | None:
    """Where all variables have one chance, the rule that puts it in."""
    match simplify(fact.statement):
        case Quantified("forall", (name,), Apply(t.EQUAL, (left, value))) if name.sort is VARIABLE:
            if left is not ground("p", name) or name in value.free:
                return None
        case _:
            return None
    general = shown(simplify(fact.statement), fact)

    def rule(term: Term, _: Rewriter) -> Theorem | None:
        if slopes.moments.calls(term, "bit_variance"):
            assert isinstance(term, Apply)
            return kernel.definition(term)
        arguments = ground.arguments(term, "p")
        return kernel.specialize(general, arguments) if general and arguments else None

    return rule


def _without_products(facts: Facts) -> Iterator[Theorem]:
    """Where f is supposed to have no MUL gate, what that means for its derivatives and counts."""
    if not any(
        ground.calls(part, "is_mul")
        for f in facts.active
        for part in t.subterms(simplify(f.statement))
    ):
        return
    variable = Name("%variable", VARIABLE)
    rule = lemma("slope.additive", variable)
    if none := shown(left_side(rule), *facts.active, by=("linear",)):
        yield kernel.generalize((variable,), kernel.modus_ponens(rule, none))
        yield kernel.modus_ponens(lemma("size.additive"), none)
