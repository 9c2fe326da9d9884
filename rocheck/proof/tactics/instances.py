"""The instances of triggered lemmas, and the recursive calls, that bear on some terms."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache

from rocheck.kernel import terms as t
from rocheck.kernel.simplify import known_values, simplify
from rocheck.kernel.sorts import INT, Basic, Datatype, Sort, accepts
from rocheck.kernel.substitution import bind, substitute
from rocheck.kernel.terms import Apply, Kind, Name, Number, Symbol, Term
from rocheck.language.claims import Claim


def as_the_solver_sees(
    terms: Sequence[Term], facts: Sequence[Term], unfolded: frozenset[Symbol]
) -> list[Term]:
    values = {name: value for name, (_, value) in known_values(facts).items()}
    return t.subterms(*(simplify(substitute(term, values), unfolded) for term in terms))


@lru_cache(maxsize=16384)
def bound_names(term: Term) -> tuple[Name, ...]:
    """The names in a part of a simplified term that something around that part binds."""
    return tuple(sorted((n for n in term.free if n.name.startswith("%")), key=lambda n: n.name))


def triggered(
    lemmas: Sequence[Claim], seen: Sequence[Term]
) -> Iterator[tuple[Claim, tuple[Term | None, ...]]]:
    """Each lemma with values for its variables, for each term that matches one of its triggers."""
    by_symbol: dict[Symbol, list[Term]] = {}
    for term in seen:
        if isinstance(term, Apply) and not bound_names(term) and not _is_whole_power(term):
            by_symbol.setdefault(term.symbol, []).append(term)
    for lemma, pattern in _patterns(tuple(lemmas)):
        for term in by_symbol.get(pattern.symbol, ()):
            values: dict[Name, Term] = {name: name for name in lemma.shared}
            if _matches(pattern, term, lemma, values, {}):
                yield lemma, tuple(values.get(name) for name in lemma.variables)


@lru_cache(maxsize=64)
def _patterns(lemmas: tuple[Claim, ...]) -> list[tuple[Claim, Apply]]:
    patterns = ((lemma, simplify(trigger)) for lemma in lemmas for trigger in lemma.triggers)
    return [(lemma, pattern) for lemma, pattern in patterns if isinstance(pattern, Apply)]


def _is_whole_power(term: Apply) -> bool:
    return term.symbol is t.POWER and isinstance(n := term.arguments[1], Number) and n.sort is INT


def _matches(
    pattern: Term, term: Term, lemma: Claim, values: dict[Name, Term], choice: dict[Basic, Sort]
) -> bool:
    if isinstance(pattern, Name) and pattern in lemma.variables:
        fits = not bound_names(term) and accepts(pattern.sort, term.sort, choice)
        return fits and values.setdefault(pattern, term) is term
    inner, parts = t.parts_of(pattern), t.parts_of(term)
    if not inner or type(pattern) is not type(term) or len(inner) != len(parts):
        return pattern is term
    if isinstance(pattern, Apply) and isinstance(term, Apply) and pattern.symbol is not term.symbol:
        return False
    return all(_matches(a, b, lemma, values, choice) for a, b in zip(inner, parts, strict=True))


def recursive_calls(
    seen: Sequence[Term], asked: frozenset[Symbol], *, first: bool
) -> Iterator[Apply]:
    """The calls worth unfolding: any whose case is plain, and at `first` those that may help."""
    for call in seen:
        if not isinstance(call, Apply) or not (measure := call.symbol.measure):
            continue
        symbol = call.symbol
        if first and symbol in asked:
            yield call
        elif not bound_names(call) and (symbol in asked or not symbol.opaque):
            size = simplify(bind(symbol.parameters, call.arguments, measure))
            built = isinstance(size, Apply) and size.symbol.kind is Kind.CONSTRUCTOR
            small = isinstance(size, Number) and size.value >= 0
            if built or small or (first and not isinstance(size.sort, Datatype)):
                yield call
