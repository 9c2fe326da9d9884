"""Build and take apart the terms that lemmas about moments are made of."""

from __future__ import annotations

from collections.abc import Sequence

from rocheck.kernel import terms as t
from rocheck.kernel.polynomials import product_of
from rocheck.kernel.sorts import ASSIGNMENT, REAL, VARIABLE, is_numeric
from rocheck.kernel.substitution import body_at, fresh, unfold
from rocheck.kernel.terms import ONE, Apply, Call, Function, Kind, Name, Term
from rocheck.proof.tactics.ring import is_builtin

Names = frozenset[Name]


class Vocabulary:
    """The built-in functions that some terms rest on, and a name `y` for an assignment."""

    def __init__(self, terms: Sequence[Term]) -> None:
        used = (symbol for term in terms for symbol in t.symbols_of(term))
        self.builtins = {symbol.name: symbol for symbol in used if symbol.kind is Kind.BUILTIN}
        free = t.free_names(*terms)
        self.y = fresh(Name("y", ASSIGNMENT), free)
        self.names = frozenset([self.y, *free])

    def integrand(self, term: Term) -> Term | None:
        """What a term is the mean of, at `y`."""
        while isinstance(term, Apply) and term.symbol.body and not term.symbol.measure:
            term = unfold(term)
        if not is_builtin(term, "mean"):
            return None
        (inner,) = t.parts_of(term)
        return body_at(inner, self.y) if isinstance(inner, Function) else Call(inner, self.y)

    def mean(self, body: Term) -> Term:
        return Apply(self.builtins["mean"], Function((self.y,), body, REAL))

    def f(self) -> Term:
        return Apply(self.builtins["value"], Apply(self.builtins["f"]), self.y)

    def chances(self, names: Names) -> list[Apply]:
        return [Apply(self.builtins["p"], v) for v in sorted(names, key=lambda name: name.name)]

    def bits(self, names: Names) -> list[Term]:
        value, x = self.builtins["value"], self.builtins["x"]
        return [Apply(value, Apply(x, *p.arguments), self.y) for p in self.chances(names)]

    def character(self, names: Names) -> Term:
        """The product of x - p over these variables."""
        return product_of([*map(minus, self.bits(names), self.chances(names))])

    def variance(self, names: Names) -> Term:
        """The mean square of the `character`."""
        return product_of([part for p in self.chances(names) for part in (p, minus(ONE, p))])


def variables_of(*terms: Term) -> Names:
    return frozenset(name for term in terms for name in term.free if name.sort is VARIABLE)


def atoms_of(*terms: Term) -> list[Apply]:
    """The outermost numbers in these terms that come from the formula."""
    found: dict[Apply, None] = {}
    waiting, seen = list(reversed(terms)), set[Term]()
    while waiting:
        if isinstance(term := waiting.pop(), Apply) and term not in seen:
            seen.add(term)
            if term.symbol.kind is Kind.OPERATOR:
                waiting += reversed(term.arguments)
            elif is_numeric(term.sort) and is_about_values(term):
                found[term] = None
    return list(found)


def is_about_values(term: Term) -> bool:
    """Whether it speaks of values or chances, and not just of the shape of the tree."""
    builtins = (symbol for symbol in t.symbols_of(term) if symbol.kind is Kind.BUILTIN)
    return any(symbol.name in ("value", "slope", "p") for symbol in builtins)


def at_most(low: Term, high: Term) -> Term:
    return Apply(t.AT_MOST, low, high)


def minus(one: Term, other: Term) -> Term:
    return Apply(t.ADD, one, Apply(t.NEGATE, other))


def square(term: Term) -> Term:
    return Apply(t.TIMES, term, term)


def size(term: Term) -> Term:
    return Apply(t.ABS, term)


def applies(term: Term, *symbols: t.Symbol) -> bool:
    return isinstance(term, Apply) and term.symbol in symbols
