"""Unfold a call that builds a datatype's value where it stands, in another call. Needs no trust.

In size(mirror(Fork(a, b))), the case of `size` is plain only once `mirror` is written out.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache

from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.sorts import BOOL, Datatype
from rocheck.kernel.substitution import all_fresh
from rocheck.kernel.terms import Apply, Kind, Name, Symbol, Term
from rocheck.kernel.theorems import Method, Theorem
from rocheck.proof.tactics.instances import bound_names, recursive_calls


def with_argument_unfolded(
    call: Term, asked: frozenset[Symbol], unfolding: Callable[[Apply], Theorem]
) -> Theorem | None:
    """That a call which waits for an argument's case stays the same when that is unfolded."""

    def is_plain(term: Term) -> bool:
        return any(recursive_calls([term], asked, first=False))

    if not isinstance(call, Apply) or not (call.symbol.measure or call.symbol.kind is Kind.TEST):
        return None
    if bound_names(call) or is_plain(call):
        return None
    for place, inner in enumerate(call.arguments):
        if not isinstance(inner, Apply) or not isinstance(inner.sort, Datatype):
            continue
        if inner.symbol is t.IF:
            rule = _into_branches(call.symbol, place)
            return kernel.specialize(rule, (*call.arguments, *inner.arguments))
        plain = is_plain(inner)
        if same := unfolding(inner) if plain else with_argument_unfolded(inner, asked, unfolding):
            values = (*call.arguments, t.parts_of(same.statement)[1])
            step = kernel.specialize(_congruence(call.symbol, place), values)
            return kernel.modus_ponens(step, same)
    return None


@lru_cache(maxsize=256)
def _congruence(symbol: Symbol, place: int) -> Theorem:
    """That equal arguments at one place give equal results."""
    name = symbol.parameters[place]
    (other,) = all_fresh([name], {*symbol.parameters})
    results = Apply(t.EQUAL, _call(symbol, place, name), _call(symbol, place, other))
    return _for_all(symbol, (other,), Apply(t.IMPLIES, Apply(t.EQUAL, name, other), results))


@lru_cache(maxsize=256)
def _into_branches(symbol: Symbol, place: int) -> Theorem:
    """That a call on a choice at one place is a choice of calls."""
    sort = symbol.parameters[place].sort
    wanted = [Name("test", BOOL), Name("then", sort), Name("otherwise", sort)]
    test, *branches = names = all_fresh(wanted, {*symbol.parameters})
    outside = Apply(t.IF, test, *(_call(symbol, place, branch) for branch in branches))
    inside = _call(symbol, place, Apply(t.IF, *names))
    return _for_all(symbol, names, Apply(t.EQUAL, inside, outside))


def _call(symbol: Symbol, place: int, argument: Term) -> Apply:
    return Apply(symbol, *symbol.parameters[:place], argument, *symbol.parameters[place + 1 :])


def _for_all(symbol: Symbol, more: tuple[Name, ...], statement: Term) -> Theorem:
    theorem = kernel.decide(statement, [], Method("logic"))
    assert isinstance(theorem, Theorem)
    return kernel.generalize((*symbol.parameters, *more), theorem)
