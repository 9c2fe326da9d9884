"""Build and recognise terms in the words of a bundled file, and cite its lemmas."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache, lru_cache

from rocheck.kernel import theorems as kernel
from rocheck.kernel.sorts import Sort
from rocheck.kernel.terms import Apply, Symbol, Term
from rocheck.kernel.theorems import Theorem
from rocheck.language.library import library_claim, library_module


@dataclass(frozen=True)
class Words:
    """The names that a bundled file knows. The file is read when one is first needed."""

    file: str

    def symbol(self, name: str) -> Symbol:
        return library_module(self.file).symbols[name]

    def sort(self, name: str) -> Sort:
        return library_module(self.file).sorts[name]

    def __call__(self, name: str, *arguments: Term) -> Apply:
        return Apply(self.symbol(name), *arguments)

    def arguments(self, term: Term, name: str) -> tuple[Term, ...]:
        """The term's arguments if it calls this function, and else none."""
        return term.arguments if isinstance(term, Apply) and self.calls(term, name) else ()

    def calls(self, term: Term, *names: str) -> bool:
        if not isinstance(term, Apply) or term.symbol.name not in names:
            return False
        return term.symbol is self.symbol(term.symbol.name)


@lru_cache(maxsize=8192)
def lemma(id_: str, *values: Term) -> Theorem:
    """A bundled claim or rule, at these values for all its names if any are given."""
    return kernel.specialize(_cited(id_), values) if values else _cited(id_)


@cache
def _cited(id_: str) -> Theorem:
    return kernel.cite(library_claim(id_))
