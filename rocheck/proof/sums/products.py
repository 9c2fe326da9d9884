"""Facts about products: their signs, and their order factor by factor."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import permutations

from rocheck.kernel import terms as t
from rocheck.kernel.terms import Apply, Term
from rocheck.kernel.theorems import Theorem
from rocheck.proof.sums.bench import Bench
from rocheck.proof.sums.domains import builtin, domain_of, is_product
from rocheck.proof.tactics.hunches import Hunch
from rocheck.proof.tactics.instances import bound_names
from rocheck.proof.tactics.rewriting import right_side
from rocheck.proof.tactics.ring import is_builtin
from rocheck.proof.tactics.steps import put_for


def product_signs(bench: Bench) -> Iterator[list[Hunch]]:
    """For each product, that it is positive or else not negative, and how small it is."""
    for total in filter(is_product, bench.totals()):
        factor = t.parts_of(total)[-1]
        yield [
            _lemma(bench, total, "positive", factor),
            _lemma(bench, total, "order", factor, factor),
        ]
        yield [_lemma(bench, total, "unit", factor)]
        domain = domain_of(total)
        for point in () if domain.ends else bench.points(domain):
            yield [_lemma(bench, total, "member", factor, point)]


def through_logarithms(bench: Bench) -> Theorem | None:
    """Compare a product of positive factors with a bound, by adding up their logarithms."""
    wanted = bench.wanted
    products = list(filter(is_product, wanted.gap.atoms)) if wanted else []
    if not wanted or len(products) != 1 or not (bound := wanted.gap.solved_for(products[0])):
        return None
    if not (
        theorem := _lemma(bench, products[0], "logarithm", t.parts_of(products[0])[-1]).theorem
    ):
        return None
    bench.learn(theorem)
    gap = Apply(
        t.ADD, t.parts_of(theorem.statement)[1], Apply(t.NEGATE, Apply(builtin("ln"), bound.term()))
    )
    rises = wanted.gap.by(is_product)[((products[0], 1),)].terms[0][1] > 0
    positive = bench.portfolio.guess(
        Apply(t.GREATER, bound.term(), t.ZERO), bench.facts, ["induction"]
    )
    if not positive:
        return None
    bench.learn(positive)
    goal = Apply(wanted.relation, gap if rises else Apply(t.NEGATE, gap), t.ZERO)
    if not (shown := bench.portfolio.guess(goal, bench.facts, ["induction"], share=2)):
        return None
    bench.learn(shown)
    return bench.close_fully()


def by_adding_logarithms(bench: Bench) -> Theorem | None:
    """Write the logarithm of each product as a sum, as in a log-likelihood."""
    goal = plain = bench.plain(bench.goal)
    laws = []
    for part in t.subterms(goal):
        total = t.parts_of(part)[0] if is_builtin(part, "ln") and not bound_names(part) else None
        if total and is_product(total):
            law = _lemma(bench, total, "logarithm", t.parts_of(total)[-1]).theorem
            laws += [law] if law else []
            plain = put_for(plain, part, right_side(law)) if law else plain
    shown = bench.portfolio.guess(plain, bench.facts, share=2) if laws else None
    return shown and bench.portfolio.briefly(bench.goal, bench.facts.plus(shown, *laws))


def product_orders(bench: Bench) -> Iterator[Hunch]:
    products = list(filter(is_product, bench.totals()))
    for one, other in permutations(products[:4], 2):
        if domain_of(one) == domain_of(other):
            yield _lemma(bench, one, "order", t.parts_of(one)[-1], t.parts_of(other)[-1])


def _lemma(bench: Bench, total: Term, name: str, *factors: Term) -> Hunch:
    domain = domain_of(total)
    return bench.lemma(domain, domain.product_lemma(name), *factors)
