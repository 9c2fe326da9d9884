"""What a sum, a mean, a count or a product runs over, and finding these in a statement."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from rocheck.kernel import terms as t
from rocheck.kernel.simplify import is_sum, simplify
from rocheck.kernel.sorts import INT, REAL, Arrow, Sort
from rocheck.kernel.terms import Apply, Call, Function, Kind, Name, Number, Quantified, Symbol, Term
from rocheck.language.library import library_module
from rocheck.proof.tactics.facts import Facts
from rocheck.proof.tactics.instances import bound_names
from rocheck.proof.tactics.ring import is_builtin
from rocheck.proof.tactics.steps import written_out

_OPERATORS = {"sum": "sum_over", "range": "sum_range", "mean": "mean"}


@dataclass(frozen=True)
class Domain:
    family: str
    """How the ids of the lemmas about it begin: `sum`, `range` or `mean`."""
    sort: Sort
    ends: tuple[Term, ...] = ()

    def total(self, index: Name, summand: Term) -> Term:
        operator = builtin(_OPERATORS[self.family])
        return Apply(operator, *self.ends, Function((index,), summand, REAL))

    def product_lemma(self, name: str) -> str:
        return f"range.product-{name}" if self.ends else f"product.{name}"

    def holds(self, index: Term) -> Term:
        if not self.ends:
            return t.TRUE
        low, high = self.ends
        return Apply(t.AND, Apply(t.AT_MOST, low, index), Apply(t.AT_MOST, index, high))


def builtin(name: str) -> Symbol:
    return library_module("foundations").builtins[name]


def is_product(term: Term) -> bool:
    return is_builtin(term, "product_over", "product_range")


def is_count(term: Term) -> bool:
    return is_builtin(term, "count_over")


def is_total(term: Term) -> bool:
    return is_sum(term) or is_product(term) or is_count(term)


def domain_of(total: Term) -> Domain:
    *ends, function = t.parts_of(total)
    assert isinstance(function.sort, Arrow)
    family = "range" if ends else "mean" if is_builtin(total, "mean") else "sum"
    return Domain(family, function.sort.parameters[0], tuple(ends))


def term_at(total: Term, index: Term, facts: Facts) -> Term:
    """The summand or factor at an index."""
    return simplify(Call(t.parts_of(total)[-1], index), facts.unfolded)


def totals_in(terms: Iterable[Term]) -> list[Term]:
    """Those in simplified terms that depend on no bound name."""
    return [part for part in t.subterms(*terms) if is_total(part) and not bound_names(part)]


def as_written(terms: Iterable[Term], facts: Facts) -> list[Term]:
    """The sums in these terms as their author wrote them, before linearity splits them."""
    seen: set[Term] = set()

    def within(term: Term, bound: frozenset[Name]) -> Iterator[Term]:
        if (term := written_out(term, facts)) in seen:
            return
        seen.add(term)
        if is_sum(term) and term.free.isdisjoint(bound):
            yield term
        if isinstance(term, Quantified | Function):
            bound = bound.union(term.names)
        for part in t.parts_of(term):
            yield from within(part, bound)

    return [total for term in terms for total in within(term, frozenset())]


def is_algebraic(statement: Term) -> bool:
    """Whether arithmetic says all about it, once totals and unknown functions are numbers."""
    waiting = [statement]
    while waiting:
        match part := waiting.pop():
            case Apply(t.POWER, (_, exponent)) if not _is_small(exponent):
                return False
            case Apply(symbol, arguments) if not is_total(part):
                if symbol.kind is not Kind.OPERATOR:
                    return False
                waiting += arguments
    return True


def _is_small(exponent: Term) -> bool:
    return isinstance(exponent, Number) and exponent.sort is INT and abs(exponent.value) <= 8
