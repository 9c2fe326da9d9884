"""Induction on a finite set: all totals are cut down to a subset, which grows by one member."""

from __future__ import annotations

from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.simplify import simplify
from rocheck.kernel.sorts import BOOL, REAL, Arrow
from rocheck.kernel.substitution import substitute
from rocheck.kernel.terms import ONE, TRUE, ZERO, Apply, Call, Function, Name, Quantified, Term
from rocheck.kernel.theorems import Theorem
from rocheck.proof.induction.principle import Hypothesis, inductively
from rocheck.proof.sums.domains import builtin, domain_of, is_count, is_product, term_at, totals_in
from rocheck.proof.tactics.facts import Facts
from rocheck.proof.tactics.grounding import grounded
from rocheck.proof.tactics.portfolio import Portfolio
from rocheck.proof.tactics.steps import in_both_cases, new_names, put_for, restated, with_witness


def on_set(goal: Term, facts: Facts, portfolio: Portfolio) -> Theorem | None:
    """For a goal with a product over a finite set, which no comparison of terms can take apart."""
    plain = simplify(goal, facts.unfolded)
    totals = [total for total in totals_in([plain]) if domain_of(total).family == "sum"]
    sort = next((domain_of(total).sort for total in totals if is_product(total)), None)
    if sort is None:
        return None
    chosen, index = new_names(
        [Name("chosen", Arrow((sort,), BOOL)), Name("member", sort)], facts, goal
    )
    totals = [total for total in totals if domain_of(total).sort == sort]
    size = Apply(builtin("count_over"), Function((index,), TRUE, BOOL))

    def cut(total: Term) -> Apply:
        assert isinstance(total, Apply)
        inside, each = Call(chosen, index), term_at(total, index, facts)
        if is_count(total):
            return Apply(total.symbol, Function((index,), Apply(t.AND, inside, each), BOOL))
        each = Apply(t.IF, inside, each, ONE if is_product(total) else ZERO)
        return Apply(total.symbol, Function((index,), each, REAL))

    general = plain
    for total in totals:
        general = put_for(general, total, cut(total))
    parts = [cut(total) for total in dict.fromkeys([size, *totals])]
    one = Name("s", sort)
    some = Quantified("exists", (one,), Call(chosen, one))

    def by_lemma(id_: str, facts: Facts, *values: Term) -> list[Theorem]:
        instance = kernel.specialize(portfolio.lemma(id_), values)
        premise = portfolio.briefly(t.parts_of(instance.statement)[0], facts, "logic")
        return [kernel.modus_ponens(instance, premise)] if premise else []

    def finish(facts: Facts, found: list[Theorem], *terms: Term) -> Theorem | None:
        known = grounded(facts.plus(*found), terms, portfolio)
        return portfolio.subgoal(general, known, ["induction"])

    def empty(_: Term, here: Facts) -> Theorem | None:
        none = Facts().plus(here.active[-1])
        found = [by_lemma(f"{_family(p)}.nothing", none, *p.arguments) for p in parts]
        return finish(facts, [theorem for each in found for theorem in each])

    def grown(hypothesis: Hypothesis, here: Facts) -> Theorem | None:
        member = here.active[-1]
        point = t.parts_of(member.statement)[1]
        fewer = Apply(t.AND, Call(chosen, index), Apply(t.UNEQUAL, index, point))
        smaller = {chosen: Function((index,), fewer, BOOL)}
        found = [member]
        for part in parts:
            functions = part.arguments[0], substitute(part.arguments[0], smaller)
            found += by_lemma(f"{_family(part)}.without", Facts(), point, *functions)
        left = substitute(parts[0].arguments[0], smaller)
        found += kernel.split(kernel.specialize(portfolio.lemma("count.none"), (left,)))[:1]
        return finish(
            facts, [*found, *hypothesis.at(smaller, Facts().plus(*found), portfolio)], point
        )

    def step(hypothesis: Hypothesis, facts: Facts) -> Theorem | None:
        def not_empty(_: Term, here: Facts) -> Theorem | None:
            return with_witness(here.active[-1], general, here, lambda _, f: grown(hypothesis, f))

        return in_both_cases(some, general, facts, not_empty, empty)

    shown = inductively((chosen,), parts[0], general, facts, portfolio, step)
    if shown is None:
        return None
    everything = Function((index,), TRUE, BOOL)
    return restated(
        kernel.specialize(kernel.generalize((chosen,), shown), (everything,)), goal, facts
    )


def _family(total: Term) -> str:
    return "count" if is_count(total) else "product" if is_product(total) else "sum"
