"""Give the solver inequalities between whole sums, the cheap ones first."""

from __future__ import annotations

from collections.abc import Callable

from rocheck.kernel import terms as t
from rocheck.kernel.limits import FULL_WORK
from rocheck.kernel.simplify import is_sum
from rocheck.kernel.theorems import Theorem
from rocheck.proof.sums.bench import Bench
from rocheck.proof.sums.convexity import log_sums, tangents_and_chords
from rocheck.proof.sums.domains import domain_of, is_algebraic
from rocheck.proof.sums.events import cells
from rocheck.proof.sums.exchange import exchanged
from rocheck.proof.sums.holder import by_real_powers, chains
from rocheck.proof.sums.lifting import Lifting
from rocheck.proof.sums.plainer import make_plainer
from rocheck.proof.sums.products import product_orders
from rocheck.proof.sums.spelling import respell
from rocheck.proof.sums.squares import cauchy_schwarz, determinants
from rocheck.proof.sums.triangles import triangles
from rocheck.proof.sums.witnesses import counts_of_witnesses
from rocheck.proof.tactics.hunches import Hunch, confirmed

_DOMAINS = 3
_WORK = FULL_WORK // 5


def by_shape(bench: Bench) -> Theorem | None:
    """Inequalities that the summands plainly call for. Term by term, these cost much more."""
    if all(is_algebraic(bench.summand(total).term()) for total in bench.totals([bench.goal])):
        return None
    for lifting in (Lifting(bench, domain) for domain in bench.domains()[:_DOMAINS]):
        parts = log_sums(lifting)
        if theorem := (bench.close(parts) if parts else None) or by_real_powers(lifting):
            return theorem
    return None


def over_the_outcomes(bench: Bench) -> Theorem | None:
    """The second moment method, in which a sum of chances is the mean of a count."""
    products = bench.wanted.gap.by(is_sum) if bench.wanted else {}
    if all(sum(n for _, n in monomial) < 2 for monomial in products):
        return None
    for domain in filter(bench.weights, bench.domains()):
        others = [s for s in bench.totals([bench.goal]) if is_sum(s) and domain_of(s) != domain]
        other = bench.copy()
        turned = {total: exchanged(other, total, domain) for total in others}
        if others and None not in turned.values():
            other.rewrites |= {old: new for old, new in turned.items() if new is not None}
            respell(other)
            make_plainer(other)
            terms = [other.summand(total).term() for total in other.sums(domain)]
            other.learn_inside(domain, *counts_of_witnesses(terms, bench.portfolio))
            with bench.portfolio.effort.share(4):
                return all_at_once(other)
    return None


def all_at_once(bench: Bench) -> Theorem | None:
    liftings = [Lifting(bench, domain) for domain in bench.domains()[:_DOMAINS]]

    def of_each(source: Callable[[Lifting], list[Hunch]]) -> list[Hunch]:
        return [hunch for lifting in liftings for hunch in source(lifting)]

    def close(new: list[Hunch], *old: Hunch) -> Theorem | None:
        return bench.close([*signs, *old, *new], _WORK) if new else None

    strict = bench.wanted is None or bench.wanted.relation is t.GREATER
    signs = [*product_orders(bench), *of_each(Lifting.signs)]
    linear = of_each(lambda lifting: lifting.products(strictly=strict))
    if theorem := (
        bench.close([*signs, *linear])
        or close(of_each(lambda lifting: cells(bench, lifting.domain)))
        or close(of_each(triangles))
        or close(squares := of_each(cauchy_schwarz), *linear)
        or close(of_each(determinants), *linear, *squares)
        or close(steps := of_each(chains))
    ):
        return theorem
    lines = [choice for lifting in liftings for choice in tangents_and_chords(lifting)]
    if lines or not is_algebraic(bench.plain(bench.goal)):
        bench.learn(*confirmed([*linear[:8], *squares[:2], *steps]))
        if not lines and (theorem := bench.close_fully()):
            return theorem
        for choice in lines:
            if bench.learn_first([choice]) and (theorem := bench.close_fully(share=2)):
                return theorem
    sizes = [len(lifting.monomials) for lifting in liftings]
    for lifting in liftings:
        lifting.widen()
    if sizes == [len(lifting.monomials) for lifting in liftings]:
        return None
    wider = of_each(lambda lifting: [*lifting.products(strictly=True), *cauchy_schwarz(lifting)])
    return bench.close([*signs, *wider], FULL_WORK // 3)
