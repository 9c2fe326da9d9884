"""Prove one comparison about sums, means, counts or products: the cheap ways first."""

from __future__ import annotations

from functools import partial

from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.simplify import is_sum, simplify
from rocheck.kernel.sorts import INT
from rocheck.kernel.terms import FALSE, TRUE, Apply, Call, Quantified, Term
from rocheck.kernel.theorems import Theorem
from rocheck.proof.sums.bench import Bench, signs_of
from rocheck.proof.sums.bounds import through_bounds
from rocheck.proof.sums.domains import domain_of, is_algebraic, totals_in
from rocheck.proof.sums.exponentials import chernoff_bounds, hoeffding_bounds, product_bounds
from rocheck.proof.sums.extremes import by_extreme_member
from rocheck.proof.sums.fibres import by_regrouping
from rocheck.proof.sums.lifting import Lifting
from rocheck.proof.sums.marginals import by_marginals
from rocheck.proof.sums.pairs import in_pairs
from rocheck.proof.sums.permutations import by_permuting
from rocheck.proof.sums.plainer import at_most, make_plainer, name_totals, plus
from rocheck.proof.sums.products import by_adding_logarithms, product_signs, through_logarithms
from rocheck.proof.sums.ranges import align, reindex
from rocheck.proof.sums.reductions import by_bound_on_given_product, by_stronger_goal
from rocheck.proof.sums.relaxing import contraction_bounds, plainer_terms, union_bounds
from rocheck.proof.sums.series import telescoped
from rocheck.proof.sums.spelling import respell
from rocheck.proof.sums.squaring import by_squaring
from rocheck.proof.sums.summed import (
    bound_the_means,
    bound_the_terms,
    exchange_the_sums,
    state_the_instances,
    sum_the_facts,
)
from rocheck.proof.sums.termwise import strictly, term_by_term
from rocheck.proof.sums.together import all_at_once, by_shape, over_the_outcomes
from rocheck.proof.sums.vanishing import by_vanishing_terms
from rocheck.proof.sums.witnesses import union_bound
from rocheck.proof.tactics.facts import Facts
from rocheck.proof.tactics.grounding import grounded, relieved
from rocheck.proof.tactics.hunches import Hunch, confirmed
from rocheck.proof.tactics.instances import bound_names
from rocheck.proof.tactics.portfolio import Portfolio
from rocheck.proof.tactics.ring import comparison, is_builtin, poly
from rocheck.proof.tactics.steps import in_both_cases, put_for

_DOMAINS = 3
_DENIALS = 3
_FIRST_BOUNDS = (
    union_bounds,
    contraction_bounds,
    product_bounds,
    hoeffding_bounds,
    chernoff_bounds,
)


def attempt(goal: Term, facts: Facts, portfolio: Portfolio) -> Theorem | None:
    """By plainer forms, and term by term."""
    if not _is_about_totals(goal, facts):
        return None
    for part in t.subterms(simplify(goal, facts.unfolded)):
        if isinstance(part, Quantified) and not bound_names(part):
            return _by_condition(part, goal, facts, portfolio)
    if theorem := _by_signs(goal, facts, portfolio):
        return theorem
    if theorem := by_adding_logarithms(bench := Bench(goal, facts, portfolio)):
        return theorem
    if (question := _prepare(bench)) is not None:
        return in_both_cases(question, goal, facts, portfolio.subgoal, portfolio.subgoal)
    is_own = "induction" not in portfolio.without  # no step of an induction, and no single term
    return (
        (by_squaring(bench, facts) if is_own else None)
        or (through_bounds(bench, facts, *_FIRST_BOUNDS) if is_own else None)
        or (by_bound_on_given_product(bench, facts) if is_own else None)
        or (bench.close_fully(share=6) if bench.facts.active != facts.active else None)
        or (_on_both_sides(bench, facts) if is_own and _has_roots(bench) else None)
        or _in_closed_form(bench.copy(), facts)
        or by_shape(bench)
        or (None if totals_in([bench.plain(goal)]) else by_vanishing_terms(goal, facts, portfolio))
        or by_marginals(bench.copy())
        or (over_the_outcomes(bench) if is_own else None)
        or by_permuting(bench)
        or by_regrouping(bench)
        or term_by_term(bench)
        or _reindexed(bench)
        or (by_stronger_goal(bench, facts) if is_own else None)
        or (_on_both_sides(bench, facts) if is_own else None)
        or (through_bounds(bench, facts, plainer_terms) if is_own else None)
        or (_respelt(bench, facts) if is_own else None)
    )


def attempt_harder(goal: Term, facts: Facts, portfolio: Portfolio) -> Theorem | None:
    """By inequalities between whole sums. This costs more than the library or an induction."""
    bench = Bench(goal, facts, portfolio)
    if isinstance(bench.plain(goal), Call):  # an event at one member
        return by_vanishing_terms(goal, facts, portfolio)
    if not _is_about_totals(goal, facts) or _prepare(bench) is not None:
        return None
    return (
        by_extreme_member(bench, facts)
        or by_vanishing_terms(goal, facts, portfolio)
        or in_pairs(bench.copy())
        or all_at_once(bench)
        or through_logarithms(bench)
        or _by_denial(bench, facts)
    )


def _by_signs(goal: Term, facts: Facts, portfolio: Portfolio) -> Theorem | None:
    """A goal that asks for little more than the signs of its totals, as of a divisor."""
    wanted = comparison(simplify(goal, facts.unfolded))
    if not wanted or wanted.relation is t.EQUAL or any(n < 0 for _, n in wanted.gap.terms):
        return None
    signs = list(signs_of(totals_in(wanted.gap.atoms), facts, portfolio))
    return portfolio.briefly(goal, facts.plus(*signs), "arithmetic") if signs else None


def _is_about_totals(goal: Term, facts: Facts) -> bool:
    plain = simplify(goal, facts.unfolded)
    if plain is not FALSE and comparison(plain) is None:
        return False
    return bool(totals_in([plain, *(simplify(f.statement, facts.unfolded) for f in facts.active)]))


def _prepare(bench: Bench) -> Term | None:
    """Learn the plain things about the totals, unless a question on their ranges comes first."""
    parts = t.subterms(bench.plain(bench.goal))
    whole_numbers = [
        p for p in parts if isinstance(p, Call) and p.sort is INT and not bound_names(p)
    ]
    if whole_numbers:  # ranges may be cut there
        bench.facts = grounded(bench.facts, whole_numbers, bench.portfolio)
    state_the_instances(bench)
    make_plainer(bench)
    if (question := align(bench)) is not None:
        return question
    name_totals(bench)
    sum_the_facts(bench)
    make_plainer(bench)
    respell(bench)
    make_plainer(bench)
    exchange_the_sums(bench)
    bound_the_terms(bench)
    outside = [bench.goal, *(value.term() for value in bench.rewrites.values())]
    bench.facts = grounded(bench.facts, outside, bench.portfolio)
    bound_the_means(bench)
    _learn_signs(bench)
    return None


def _respelt(bench: Bench, facts: Facts) -> Theorem | None:
    """The library may know a series in its new spelling, such as 1/t^2 for 3/(5*t^2)."""
    plainest = bench.plainest_goal()
    old = [bench.summand(total) for total in totals_in([bench.plain(bench.goal)])]
    new = [total for total in totals_in([plainest]) if bench.summand(total) not in old]
    if not any(domain_of(total).ends and not t.parts_of(total)[-1].free for total in new):
        return None
    with bench.portfolio.effort.share(2):
        shown = bench.portfolio.part(plainest, facts)
    return shown and bench.close([Hunch.of(shown)])


def _on_both_sides(bench: Bench, facts: Facts) -> Theorem | None:
    """A bound on the size of a sum, as one from above and one from below."""
    goal, wanted = bench.plain(bench.goal), bench.wanted
    for size, factor in wanted.gap.by(_is_size_of_a_total).items() if wanted else ():
        if len(size) == 1 and size[0][1] == 1 and (factor.value or 0) < 0:
            (inner,) = t.parts_of(size[0][0])
            sides = [put_for(goal, size[0][0], side) for side in (inner, Apply(t.NEGATE, inner))]
            both = bench.portfolio.guess(Apply(t.AND, *sides), facts, share=2)
            return both and bench.close([Hunch.of(both)])
    return None


def _has_roots(bench: Bench) -> bool:
    """In the size of a total. They can be squared away only one side at a time."""
    sizes = filter(_is_size_of_a_total, bench.wanted.gap.atoms if bench.wanted else ())
    return any(is_builtin(part, "sqrt") for size in sizes for part in poly(*t.parts_of(size)).atoms)


def _is_size_of_a_total(term: Term) -> bool:
    return isinstance(term, Apply) and term.symbol is t.ABS and bool(totals_in([term]))


def _by_denial(bench: Bench, facts: Facts) -> Theorem | None:
    """For a contradiction: show the opposite of a fact about sums."""
    bounds = [fact for fact in bench.given if fact.relation is not t.EQUAL]
    for fact in bounds[::-1][:_DENIALS] if bench.wanted is None else ():
        opposite = t.AT_MOST if fact.relation is t.GREATER else t.LESS
        denial = bench.portfolio.guess(Apply(opposite, fact.gap.term(), t.ZERO), facts, share=2)
        if theorem := denial and bench.close([Hunch.of(denial)]):
            return theorem
    return None


def _by_condition(
    condition: Term, goal: Term, facts: Facts, portfolio: Portfolio
) -> Theorem | None:
    """Where the goal counts whether something exists: in either case, with the answer put in."""
    if found := union_bound(condition, facts, portfolio, [goal]):
        count, bound = found
        is_some = isinstance(condition, Quantified) and condition.kind == "exists"
        flag = Apply(t.IF, condition, *((t.ONE, t.ZERO) if is_some else (t.ZERO, t.ONE)))
        plain = portfolio.briefly(Apply(t.AT_LEAST, count, flag), Facts().plus(bound))
        if theorem := plain and portfolio.briefly(goal, facts.plus(plain), "arithmetic"):
            return theorem

    def with_answer(answer: Term) -> Theorem | None:
        known = facts.plus(kernel.assume(condition if answer is TRUE else Apply(t.NOT, condition)))
        decided = portfolio.part(put_for(simplify(goal, facts.unfolded), condition, answer), known)
        return decided and portfolio.briefly(goal, known.plus(decided))

    return in_both_cases(
        condition, goal, facts, lambda *_: with_answer(TRUE), lambda *_: with_answer(FALSE)
    )


def _learn_signs(bench: Bench) -> None:
    """Where totals are multiplied, divided or put into functions, all else needs their signs."""
    bench.learn_first(product_signs(bench))
    wanted = bench.wanted
    if wanted is None:
        return
    plain = {m[0][0] for m in wanted.gap.by(is_sum) if len(m) == 1 and m[0][1] == 1}
    curved = [part for part in wanted.gap.atoms if part not in plain]
    curved += [part for m in wanted.gap.by(is_sum) if len(m) > 1 for part, _ in m]
    if not any(map(is_sum, bench.totals(curved) if curved else ())):
        return
    for domain in bench.domains()[:_DOMAINS]:
        for summand in Lifting(bench, domain).written:
            if theorem := bench.unsigned(domain, summand).theorem:
                bench.learn(theorem)
                if _must_be_positive(bench, bench.total(domain, summand)):
                    bench.learn(
                        *confirmed(
                            [*strictly(bench, domain, summand), *bench.members(domain, summand)]
                        )
                    )


def _must_be_positive(bench: Bench, total: Term) -> bool:
    """Whether the total stands in a logarithm, a divisor or the base of an open power."""
    goal = bench.plain(bench.goal)
    inner = [
        part.arguments[1 if part.symbol is t.DIVIDE else 0]
        for part in t.subterms(goal)
        if isinstance(part, Apply)
        and (part.symbol in (t.DIVIDE, t.POWER) or is_builtin(part, "ln", "log"))
    ]
    return not is_algebraic(goal) and not set(totals_in(inner)).isdisjoint(totals_in([total]))


def _reindexed(bench: Bench) -> Theorem | None:
    other = bench.copy()
    if not reindex(other):
        return None
    if (question := align(other)) is not None:
        guess = partial(bench.portfolio.guess, share=2)
        return in_both_cases(question, bench.goal, bench.facts, guess, guess)
    other.facts = grounded(
        other.facts, [v.term() for v in other.rewrites.values()], other.portfolio
    )
    return other.close_fully() or term_by_term(other)


def _in_closed_form(bench: Bench, facts: Facts) -> Theorem | None:
    """A range that may be empty is taken apart first, as a closed form is wrong for it."""
    found = confirmed(telescoped(bench))
    for low, high in (domain.ends for domain in bench.domains() if found and domain.ends):
        if not at_most(bench, plus(low, -1), high) and not at_most(bench, high, low):
            guess = partial(bench.portfolio.guess, without=["induction"], share=2)
            return in_both_cases(Apply(t.AT_MOST, low, high), bench.goal, facts, guess, guess)
    bench.learn(*(relieved(theorem, bench.facts, bench.portfolio) for theorem in found))
    return bench.close_fully() if found else None
