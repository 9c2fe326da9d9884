"""Read a term as a product with one factor for each variable or input."""

from __future__ import annotations

from dataclasses import dataclass

from rocheck.kernel import terms as t
from rocheck.kernel.sorts import BOOL, REAL, Sort
from rocheck.kernel.terms import Apply, Function, Name, Quantified, Term
from rocheck.kernel.theorems import Theorem
from rocheck.language.printing import indicated
from rocheck.proof.tactics.rewriting import opened
from rocheck.proof.tactics.sum_rules import indicator, term_by_term
from rocheck.proof.tactics.words import Words, lemma

ground = Words("foundations")


@dataclass(frozen=True)
class Product:
    index: Name
    factor: Term
    facts: tuple[Theorem, ...] = ()
    """What shows that the term is this product."""
    is_complement: bool = False
    """Whether the term is 1 less the product, as it is where some member meets a condition."""

    def signed(self, value: Term) -> Term:
        return Apply(t.ADD, t.ONE, Apply(t.NEGATE, value)) if self.is_complement else value

    @property
    def term(self) -> Term:
        return self.signed(ground("product_over", Function((self.index,), self.factor, REAL)))


def as_product(term: Term, sort: Sort) -> Product | None:
    """A product over a sort, or the indicator that all or some of its members meet a condition."""
    match indicated(term):
        case Quantified(kind, (name,) as names, inner) if name.sort == sort:
            index, condition = opened(Function(names, inner, BOOL))
            if is_some := kind == "exists":
                condition = Apply(t.NOT, condition)
            factor = indicator(condition)
            functions = Function((index,), condition, BOOL), Function((index,), factor, REAL)
            same = term_by_term(lemma("product.all", *functions), index)
            return Product(index, factor, (same,), is_some) if same else None
    for index, factor in map(opened, ground.arguments(term, "product_over")):
        if index.sort == sort:
            return Product(index, factor)
    return None
