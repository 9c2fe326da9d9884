"""The step for the closed form of a sum of binomial terms, by creative telescoping."""

from __future__ import annotations

from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.simplify import simplify
from rocheck.kernel.sorts import INT, REAL
from rocheck.kernel.substitution import substitute
from rocheck.kernel.terms import Apply, Function, Name, Term
from rocheck.kernel.theorems import Theorem
from rocheck.proof.lemmas.quotients import by_cancelling
from rocheck.proof.sums.domains import Domain, domain_of, term_at, totals_in
from rocheck.proof.sums.plainer import plus
from rocheck.proof.tactics.facts import Facts
from rocheck.proof.tactics.grounding import about_integers, relieved
from rocheck.proof.tactics.portfolio import Portfolio
from rocheck.proof.tactics.rewriting import replaced
from rocheck.proof.tactics.ring import comparison, is_builtin, poly
from rocheck.proof.tactics.steps import new_names, restated
from rocheck.proof.tactics.sum_rules import term_by_term
from rocheck.proof.tactics.words import lemma


def binomial_sum(equation: Term) -> Term | None:
    """The one sum in a simplified equation, if its terms have binomial coefficients."""
    sums = [total for total in totals_in([equation]) if is_builtin(total, "sum_range")]
    if len(sums) != 1 or not (isinstance(equation, Apply) and equation.symbol is t.EQUAL):
        return None
    return sums[0] if any(is_builtin(part, "binomial") for part in t.subterms(sums[0])) else None


def by_telescoping(goal: Term, facts: Facts, portfolio: Portfolio) -> Theorem | None:
    if not (total := binomial_sum(goal)):
        return None
    for fact in reversed(facts.active):
        known = simplify(fact.statement, facts.unfolded)
        if not (earlier := binomial_sum(known)) or t.parts_of(earlier)[2] is t.parts_of(total)[2]:
            continue
        value = (found := comparison(known)) and found.gap.solved_for(earlier)
        if value is None or not (step := _recurrence(total, earlier, facts, portfolio)):
            return None
        whole = replaced(t.parts_of(step.statement)[1], {earlier: value.term()})
        closed = simplify(replaced(goal, {total: whole}))
        if not (shown := by_cancelling(closed, facts, portfolio)):
            return None
        solved = portfolio.briefly(Apply(t.EQUAL, earlier, value.term()), facts)
        back = restated(shown, replaced(goal, {total: whole}), facts)
        if not solved or not back:
            return None
        halfway = replaced(goal, {total: t.parts_of(step.statement)[1]})
        return kernel.replace_equals(goal, kernel.replace_equals(halfway, back, [solved]), [step])
    return None


def _recurrence(total: Term, earlier: Term, facts: Facts, portfolio: Portfolio) -> Theorem | None:
    """The sum, as a multiple of the earlier one plus what is left at the ends."""
    from rocheck.proof.induction.certificates import certificate  # FLINT is slow to load

    (low, high), (first, last) = domain_of(total).ends, domain_of(earlier).ends
    (index,) = new_names([Name("t", INT)], facts, total, earlier)
    term, before = (term_at(each, index, facts) for each in (total, earlier))
    grown = (poly(high) - poly(last)).value
    if (
        low is not first
        or grown not in (0, 1, 2)
        or not (found := certificate(term, before, index))
    ):
        return None
    factor, curve = found
    # The curve holds the term itself, so it must not reach past the range.
    domain = Domain("range", INT, (low, last if grown else plus(last, -1)))
    end = domain.ends[1]

    def at(place: Term) -> Term:
        return simplify(substitute(curve, {index: place}))

    rest = Apply(t.ADD, term, Apply(t.NEGATE, Apply(t.TIMES, factor, before)))
    each = simplify(
        Apply(t.EQUAL, rest, Apply(t.ADD, at(plus(index, 1)), Apply(t.NEGATE, at(index))))
    )
    inside = facts.plus(kernel.assume(domain.holds(index)))
    if not (shown := by_cancelling(each, inside, portfolio)):
        return None
    functions = (Function((index,), body, REAL) for body in (rest, curve))
    rule = lemma("range.telescope", *domain.ends, *functions)
    if not (summed := term_by_term(rule, index, kernel.discharge(domain.holds(index), shown))):
        return None
    own = [plus(end, step + 1) for step in range(max(int(grown), 1))]
    steps = [lemma("range.sum", low, place, t.parts_of(total)[2]) for place in own]
    steps.append(lemma("range.sum", low, last, t.parts_of(earlier)[2]))
    shorter = (
        earlier if grown else Apply(t.ADD, earlier, Apply(t.NEGATE, term_at(earlier, last, facts)))
    )
    value = Apply(
        t.ADD,
        Apply(t.TIMES, factor, shorter),
        at(plus(end, 1)),
        Apply(t.NEGATE, at(low)),
        *(term_at(total, place, facts) for place in own),
    )
    known = about_integers(facts).plus(relieved(summed, facts, portfolio), *steps)
    return portfolio.briefly(Apply(t.EQUAL, total, value), known)
