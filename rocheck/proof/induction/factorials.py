"""Recognise a user's recursive factorial as the product that the library speaks of."""

from __future__ import annotations

from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.simplify import simplify
from rocheck.kernel.sorts import INT, REAL, is_numeric
from rocheck.kernel.terms import ONE, ZERO, Apply, Function, Name, Symbol, Term
from rocheck.kernel.theorems import Theorem
from rocheck.proof.induction.numbers import on_number
from rocheck.proof.induction.principle import calls_in
from rocheck.proof.sums.domains import builtin
from rocheck.proof.tactics.facts import Facts
from rocheck.proof.tactics.grounding import relieved
from rocheck.proof.tactics.portfolio import Portfolio
from rocheck.proof.tactics.ring import is_builtin
from rocheck.proof.tactics.steps import put_for


def as_products(goal: Term, facts: Facts, portfolio: Portfolio) -> Theorem | None:
    """For goals that speak of exp, as Stirling's bounds do. Others go better by the recursion."""
    plain = simplify(goal, facts.unfolded)
    if not any(is_builtin(part, "exp") for part in t.subterms(plain)):
        return None
    equations = []
    for call in calls_in([plain], facts):
        if isinstance(call, Apply) and (law := _law(call.symbol, portfolio)):
            equations.append(relieved(kernel.specialize(law, call.arguments), facts, portfolio))
            plain = put_for(plain, call, _factorial(*call.arguments))
    shown = portfolio.subgoal(plain, facts, ["induction"]) if equations else None
    return shown and portfolio.briefly(goal, facts.plus(shown, *equations))


def _law(symbol: Symbol, portfolio: Portfolio) -> Theorem | None:
    if [name.sort for name in symbol.parameters] != [INT] or not is_numeric(symbol.result):
        return None
    n = Name("any number", INT)
    natural, law = Apply(t.AT_MOST, ZERO, n), Apply(t.EQUAL, Apply(symbol, n), _factorial(n))
    if portfolio.examples.refute(law, [natural]):
        return None
    shown = on_number(n, law, Facts().plus(kernel.assume(natural)), portfolio)
    return shown and kernel.generalize((n,), kernel.discharge(natural, shown))


def _factorial(n: Term) -> Term:
    index = Name("t", INT)
    return Apply(builtin("product_range"), ONE, n, Function((index,), index, REAL))
