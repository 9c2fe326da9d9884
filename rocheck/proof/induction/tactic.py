"""Try induction on whatever the goal recurs on."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial

from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.simplify import simplify
from rocheck.kernel.sorts import INT, Datatype, is_numeric
from rocheck.kernel.terms import ONE, ZERO, Apply, Name, Symbol, Term
from rocheck.kernel.theorems import Theorem
from rocheck.proof.induction import datatypes, numbers
from rocheck.proof.induction.companions import with_companion
from rocheck.proof.induction.factorials import as_products
from rocheck.proof.induction.geometric import as_powers
from rocheck.proof.induction.homomorphisms import homomorphisms
from rocheck.proof.induction.hypergeometric import binomial_sum
from rocheck.proof.induction.integrals import by_integral
from rocheck.proof.induction.orders import lasting_signs, orders
from rocheck.proof.induction.potentials import with_potential
from rocheck.proof.induction.recurrences import (
    has_recurrence,
    solved_recurrences,
    without_recurrences,
)
from rocheck.proof.induction.sets import on_set
from rocheck.proof.induction.tails import with_tail
from rocheck.proof.lemmas.binomials import by_entropy
from rocheck.proof.lemmas.quotients import by_factorials, is_factorial
from rocheck.proof.sums.bench import Bench
from rocheck.proof.sums.domains import domain_of, is_total
from rocheck.proof.sums.gaps import turned_round
from rocheck.proof.tactics.facts import Facts
from rocheck.proof.tactics.grounding import grounded
from rocheck.proof.tactics.instances import bound_names
from rocheck.proof.tactics.portfolio import Portfolio
from rocheck.proof.tactics.ring import comparison, is_builtin
from rocheck.proof.tactics.steps import supposed

_SUBJECTS = 2

Induct = Callable[[Name, Term, Facts, Portfolio], Theorem | None]


def attempt_first(goal: Term, facts: Facts, portfolio: Portfolio) -> Theorem | None:
    """Goals that call for induction, as those about a recurrence do, and sums with known bounds."""
    with portfolio.effort.share(2):
        if theorem := by_integral(goal, facts, portfolio) or by_entropy(goal, facts, portfolio):
            return theorem
    if portfolio.depth > 1:
        return None
    with portfolio.effort.share(2):
        if theorem := as_powers(goal, facts, portfolio):
            return theorem
    if signs := list(lasting_signs(goal, facts, portfolio)):
        return portfolio.part(goal, facts.plus(*signs))
    with portfolio.effort.share(4):
        if theorem := with_potential(goal, facts, portfolio):
            return theorem
    if not (has_recurrence(goal, facts) or _has_running_total(goal, facts)):
        with portfolio.effort.share(2):
            return _in_one_step(goal, facts, portfolio) if _is_closed_form(goal, facts) else None
    for way in (_in_one_step, _by_recurrences):
        with portfolio.effort.share(2):
            if theorem := way(goal, facts, portfolio):
                return theorem
    with portfolio.effort.share(3):
        return _by_induction(goal, facts, portfolio)


def attempt(goal: Term, facts: Facts, portfolio: Portfolio) -> Theorem | None:
    if _needs_signs(simplify(goal, facts.unfolded)):
        facts = facts.plus(*_lower_bounds(goal, portfolio))
    ways = [
        by_factorials,
        _without_logarithm,
        with_tail,
        _by_induction,
        on_set,
        _with_room,
        with_companion,
    ]
    # Stirling's bounds go better by the library's product, and most other goals by the recursion.
    has_exp = any(symbol.name == "exp" for symbol in t.symbols_of(goal))
    for way in [as_products, *ways] if has_exp else [*ways, as_products]:
        with portfolio.effort.share(2):
            if theorem := way(goal, facts, portfolio):
                return theorem
    stated = t.conjunction(goal, *(fact.statement for fact in facts.active))
    if bounds := [
        *_lower_bounds(stated, portfolio),
        *homomorphisms(goal, portfolio, _by_induction),
    ]:
        facts = facts.plus(*bounds)
        if theorem := portfolio.briefly(goal, facts) or _by_induction(goal, facts, portfolio):
            return theorem
        return _with_room(goal, facts, portfolio)
    return _by_recurrences(goal, facts, portfolio)


def _in_one_step(goal: Term, facts: Facts, portfolio: Portfolio) -> Theorem | None:
    """Most inductions need no more than this, which costs little where it fails."""
    for n in numbers.subjects(goal, facts)[:1]:
        downward = numbers.runs_downward(n, goal, facts, portfolio)
        return numbers.on_number(n, goal, facts, portfolio, downward=downward, directly=True)
    return None


def _by_recurrences(goal: Term, facts: Facts, portfolio: Portfolio) -> Theorem | None:
    solved = solved_recurrences(goal, facts, portfolio)
    solved += orders(goal, facts.plus(*solved), portfolio)
    if not solved:
        return None
    ends = [theorem.statement for theorem in solved]
    known = without_recurrences(grounded(facts, [goal], portfolio))
    known = grounded(known, ends, portfolio).plus(*solved)
    # A bound on every member may turn a sum into one that needs an induction of its own.
    is_for_all = any(isinstance(end, t.Quantified) for end in ends) and portfolio.depth == 0
    return portfolio.subgoal(goal, known, [] if is_for_all else ["induction"])


def _is_closed_form(goal: Term, facts: Facts) -> bool:
    """Of a product or a sum with binomial coefficients, which no comparison of terms will give."""
    plain = simplify(goal, facts.unfolded)
    is_equation = isinstance(plain, Apply) and plain.symbol is t.EQUAL
    has_product = any(is_builtin(part, "product_range") for part in t.subterms(plain))
    has_binomial = any(is_builtin(part, "binomial") for part in t.subterms(plain))
    return is_equation and has_binomial and (has_product or bool(binomial_sum(plain)))


def _has_running_total(goal: Term, facts: Facts) -> bool:
    totals = [part for part in t.subterms(simplify(goal, facts.unfolded)) if is_total(part)]
    totals = [total for total in totals if not is_factorial(total)]
    return any(bound_names(end) for total in totals for end in domain_of(total).ends)


def _without_logarithm(goal: Term, facts: Facts, portfolio: Portfolio) -> Theorem | None:
    """The sizes of subtrees add up, which is plainer in size <= 2^depth than under a logarithm."""
    bench = Bench(goal, facts, portfolio)
    if not (wanted := bench.wanted) or not datatypes.subjects(goal, facts):
        return None
    for part in wanted.gap.atoms:
        if is_builtin(part, "log") and (gap := turned_round(bench, wanted.gap, part)):
            turned = Apply(wanted.relation, gap.term(), ZERO)
            sizes = Facts(unfolded=facts.unfolded).plus(*_lower_bounds(goal, portfolio))
            shown = _by_induction(turned, sizes, portfolio)
            return shown and portfolio.subgoal(goal, facts.plus(shown), ["induction"])
    return None


def _with_room(goal: Term, facts: Facts, portfolio: Portfolio) -> Theorem | None:
    """A count that is below a power is often below it by 1, which the induction may need."""
    wanted = comparison(simplify(goal, facts.unfolded))
    if not wanted or wanted.relation is t.EQUAL or not any(map(_is_a_size, t.symbols_of(goal))):
        return None
    stronger = Apply(t.AT_LEAST, wanted.gap.term(), ONE)
    if portfolio.examples.refute(stronger, supposed(facts.active)):
        return None
    shown = _by_induction(stronger, facts, portfolio)
    return shown and portfolio.briefly(goal, facts.plus(shown))


def _by_induction(goal: Term, facts: Facts, portfolio: Portfolio) -> Theorem | None:
    for subject in [*datatypes.subjects(goal, facts), *numbers.subjects(goal, facts)][:_SUBJECTS]:
        induct: Induct = datatypes.on_datatype
        if subject.sort is INT:
            downward = numbers.runs_downward(subject, goal, facts, portfolio)
            induct = partial(numbers.on_number, downward=downward)
        if theorem := induct(subject, goal, facts, portfolio):
            return theorem
    return None


def _lower_bounds(goal: Term, portfolio: Portfolio) -> Iterator[Theorem]:
    """Sizes and depths are not negative, which an induction about them tends to need."""
    for symbol in filter(_is_a_size, t.symbols_of(goal)):
        call = Apply(symbol, *symbol.parameters)
        for bound in (ONE, ZERO):
            if shown := _by_induction(Apply(t.AT_LEAST, call, bound), Facts(), portfolio):
                yield kernel.generalize(symbol.parameters, shown)
                break


def _needs_signs(goal: Term) -> bool:
    """Whether a size stands in a divisor, a logarithm or a root."""
    inner = (
        part.arguments[-1]
        for part in t.subterms(goal)
        if isinstance(part, Apply)
        and (part.symbol is t.DIVIDE or is_builtin(part, "ln", "log", "sqrt"))
    )
    return any(_is_a_size(symbol) for term in inner for symbol in t.symbols_of(term))


def _is_a_size(symbol: Symbol) -> bool:
    measure = symbol.measure
    plain = isinstance(measure, Name) and (
        measure.sort is INT or isinstance(measure.sort, Datatype)
    )
    return plain and is_numeric(symbol.result)
