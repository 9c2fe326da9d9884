"""Recognise a user's recursive factorial as the product that the library speaks of."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import partial

from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.simplify import is_sum, simplify
from rocheck.kernel.sorts import INT, REAL, is_numeric
from rocheck.kernel.terms import ZERO, Apply, Function, Name, Symbol, Term
from rocheck.kernel.theorems import Theorem
from rocheck.proof.induction.numbers import on_number
from rocheck.proof.induction.peeling import rewritten
from rocheck.proof.induction.principle import calls_in
from rocheck.proof.lemmas.quotients import factorial
from rocheck.proof.sums.bench import Bench
from rocheck.proof.sums.domains import domain_of, term_at, totals_in
from rocheck.proof.tactics.facts import Facts
from rocheck.proof.tactics.grounding import relieved
from rocheck.proof.tactics.hunches import confirmed
from rocheck.proof.tactics.portfolio import Portfolio
from rocheck.proof.tactics.steps import put_for, restated


def as_products(goal: Term, facts: Facts, portfolio: Portfolio) -> Theorem | None:
    plain = simplify(goal, facts.unfolded)
    recursive = (s for s in t.symbols_of(plain) if s.measure)
    laws = {symbol: law for symbol in recursive if (law := _law(symbol, portfolio))}
    if not laws:
        return None
    equations = list(_equations(plain, laws, facts, portfolio))
    bench = Bench(goal, facts.plus(*laws.values()), portfolio)
    for total in (total for total in totals_in([plain]) if is_sum(total)):
        domain = domain_of(total)
        before = after = term_at(total, bench.index(domain), facts)
        for equation in _equations(before, laws, bench.inside(domain), portfolio):
            after = put_for(after, *t.parts_of(equation.statement))
        if after is not before:
            sides = (Function((bench.index(domain),), side, REAL) for side in (before, after))
            equations += confirmed([bench.same(domain, *sides)])
    prove = partial(portfolio.subgoal, without=["induction"])
    return restated(rewritten(plain, equations, facts, prove), goal, facts) if equations else None


def _equations(
    term: Term, laws: Mapping[Symbol, Theorem], facts: Facts, portfolio: Portfolio
) -> Iterator[Theorem]:
    for call in calls_in([term], facts):
        if isinstance(call, Apply) and call.symbol in laws:
            law = relieved(kernel.specialize(laws[call.symbol], call.arguments), facts, portfolio)
            yield from [law] if t.parts_of(law.statement)[0] is call else []


def _law(symbol: Symbol, portfolio: Portfolio) -> Theorem | None:
    if [name.sort for name in symbol.parameters] != [INT] or not is_numeric(symbol.result):
        return None
    n = Name("any number", INT)
    natural, law = Apply(t.AT_MOST, ZERO, n), Apply(t.EQUAL, Apply(symbol, n), factorial(n))
    if portfolio.examples.refute(law, [natural]):
        return None
    shown = on_number(n, law, Facts().plus(kernel.assume(natural)), portfolio)
    return shown and kernel.generalize((n,), kernel.discharge(natural, shown))
