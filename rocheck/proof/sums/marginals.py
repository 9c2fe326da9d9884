"""Split a function of two independent draws into its two marginal means and a rest."""

from __future__ import annotations

from collections.abc import Iterator

from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.simplify import is_sum
from rocheck.kernel.sorts import REAL
from rocheck.kernel.terms import Call, Function, Name, Term
from rocheck.kernel.theorems import Theorem
from rocheck.proof.sums.bench import Bench
from rocheck.proof.sums.domains import domain_of, term_at
from rocheck.proof.sums.exchange import exchanged
from rocheck.proof.tactics.ring import atom, poly
from rocheck.proof.tactics.steps import new_names


def by_marginals(bench: Bench) -> Theorem | None:
    sums = [s for s in bench.totals([bench.goal]) if is_sum(s) and domain_of(s).family == "sum"]
    for values in (values for total in sums for values in _squared_means(bench, total)):
        law = bench.instance("sum.two-draws", *values)
        for _ in ("signs", "totals"):
            if not (shown := bench.portfolio.briefly(t.parts_of(law.statement)[0], bench.facts)):
                return None
            law = kernel.modus_ponens(law, shown)
        for total in sums:
            for inner in filter(is_sum, bench.summand(total).atoms):
                exchanged(bench, total, domain_of(inner))
        bench.learn(law)
        return bench.close()
    return None


def _squared_means(bench: Bench, total: Term) -> Iterator[tuple[Term, Term, Term]]:
    """For a mean of the square of an inner mean: the two weights, and the function."""
    outer, summand = domain_of(total), bench.summand(total)
    index = bench.index(outer)
    for row in (part for part in summand.atoms if is_sum(part) and not domain_of(part).ends):
        weight, inner = (summand / atom(row) ** 2).term(), domain_of(row)
        if not isinstance(weight, Call) or weight.arguments != (index,):
            continue
        (second,) = new_names([Name("t", inner.sort)], bench.facts, bench.goal, index)
        for other in bench.weights(inner):
            each = poly(term_at(row, second, bench.facts))
            if (own := term_at(other, second, bench.facts)) in each.atoms:
                function = Function((index, second), (each / atom(own)).term(), REAL)
                yield weight.function, t.parts_of(other)[-1], function
