"""Facts about products: their signs, and their order factor by factor."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import permutations

from rocheck.kernel import terms as t
from rocheck.kernel.terms import Term
from rocheck.proof.sums.bench import Bench
from rocheck.proof.sums.domains import domain_of, is_product
from rocheck.proof.tactics.hunches import Hunch


def product_signs(bench: Bench) -> Iterator[list[Hunch]]:
    """For each product, that it is positive, or else that it is not negative."""
    for total in filter(is_product, bench.totals()):
        factor = t.parts_of(total)[-1]
        yield [
            _lemma(bench, total, "positive", factor),
            _lemma(bench, total, "order", factor, factor),
        ]


def product_orders(bench: Bench) -> Iterator[Hunch]:
    products = list(filter(is_product, bench.totals()))
    for one, other in permutations(products[:4], 2):
        if domain_of(one) == domain_of(other):
            yield _lemma(bench, one, "order", t.parts_of(one)[-1], t.parts_of(other)[-1])


def _lemma(bench: Bench, total: Term, name: str, *factors: Term) -> Hunch:
    domain = domain_of(total)
    return bench.lemma(
        domain, f"range.product-{name}" if domain.ends else f"product.{name}", *factors
    )
