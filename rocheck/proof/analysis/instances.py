"""Instances of quantified facts about unknown functions, at the arguments that are in play."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import islice, product

from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.sorts import Basic, Sort, accepts
from rocheck.kernel.terms import Apply, Call, Name, Quantified, Term
from rocheck.kernel.theorems import Theorem
from rocheck.proof.analysis.shapes import head

_INSTANCES = 36


def calls_in(*terms: Term) -> list[Term]:
    """The values of unknown functions in these terms, but for those under a binder."""
    found: dict[Term, None] = {}
    waiting = list(reversed(terms))
    while waiting:
        if isinstance(term := waiting.pop(), Apply | Call) and term not in found:
            found[term] = None
            waiting += reversed(term.arguments)
    return [term for term in found if not head(term)]


def instances(fact: Theorem, calls: Sequence[Term]) -> Iterator[Theorem]:
    statement = fact.statement
    if not isinstance(statement, Quantified) or statement.kind != "forall":
        return
    candidates: dict[Name, dict[Term, None]] = {name: {} for name in statement.names}
    inner = statement.body
    while isinstance(inner, Quantified):
        inner = inner.body
    for pattern, call in product(calls_in(inner), calls):
        if _function(pattern) is _function(call):
            _collect(pattern, call, candidates)
    for values in islice(product(*candidates.values()), _INSTANCES):
        found = kernel.specialize(fact, values)
        yield from instances(found, calls) if isinstance(found.statement, Quantified) else [found]


def _function(term: Term) -> object:
    return term.function if isinstance(term, Call) else getattr(term, "symbol", None)


def _collect(pattern: Term, term: Term, candidates: dict[Name, dict[Term, None]]) -> None:
    if isinstance(pattern, Name) and pattern in candidates:
        choice: dict[Basic, Sort] = {}
        if accepts(pattern.sort, term.sort, choice) and all(a == b for a, b in choice.items()):
            candidates[pattern][term] = None
    elif isinstance(pattern, Apply | Call) and _function(pattern) is _function(term):
        for inner, part in zip(t.parts_of(pattern), t.parts_of(term), strict=False):
            _collect(inner, part, candidates)
