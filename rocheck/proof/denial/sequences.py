"""The sequence that meets a claim's recurrence with equality, as a recursive definition."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import product

from rocheck.kernel import terms as t
from rocheck.kernel.sorts import INT, Arrow, accepts
from rocheck.kernel.substitution import body_at, fresh, substitute
from rocheck.kernel.terms import Apply, Call, Function, Kind, Name, Number, Quantified, Symbol, Term
from rocheck.proof.sums.plainer import plus
from rocheck.proof.tactics.ring import poly

_RELATIONS = (t.EQUAL, t.AT_MOST, t.AT_LEAST)
_FIRST_VALUES = (t.ONE, t.ZERO, Number(10), Number(-1))
_MOST_STEPS_BACK = 3


def recurrent(name: Name, hypotheses: Sequence[Term]) -> Iterator[Function]:
    """One function for each recurrence, and for each choice of first values that are left open."""
    if not isinstance(name.sort, Arrow) or name.sort.parameters != (INT,):
        return
    k = fresh(Name("k", INT), t.free_names(*hypotheses))
    stated = dict(_stated_values(name, hypotheses))
    for hypothesis in hypotheses:
        match hypothesis:
            case Quantified("forall", (Name(sort=sort),)) if sort is INT:
                for step, back in _steps(name, k, body_at(hypothesis, k)):
                    first = min(stated, default=0)
                    places = range(first, first + back)
                    options = [[stated[at]] if at in stated else _FIRST_VALUES for at in places]
                    for values in product(*options):
                        yield _defined(name, k, dict(zip(places, values, strict=True)), step)


def _sides(name: Name, comparison: Term) -> Iterator[tuple[Term, Term]]:
    """A place in the sequence, and what the comparison sets against the value there."""
    if isinstance(comparison, Apply) and comparison.symbol in _RELATIONS:
        assert isinstance(name.sort, Arrow)
        for call, other in (comparison.arguments, comparison.arguments[::-1]):
            is_member = isinstance(call, Call) and call.function is name
            if is_member and accepts(name.sort.result, other.sort, {}):
                yield call.parts[1], other


def _stated_values(name: Name, hypotheses: Sequence[Term]) -> Iterator[tuple[int, Term]]:
    for hypothesis in hypotheses:
        for place, value in _sides(name, hypothesis):
            if isinstance(place, Number) and name not in value.free:
                yield int(place.value), value


def _steps(name: Name, k: Name, rule: Term) -> Iterator[tuple[Term, int]]:
    """The value at k in terms of earlier ones, and how far back those lie."""
    while isinstance(rule, Apply) and rule.symbol is t.IMPLIES:
        rule = rule.arguments[1]
    for place, other in _sides(name, rule):
        if (ahead := (poly(place) - poly(k)).value) is None:
            continue
        step = _tidied(substitute(other, {k: plus(k, -int(ahead))}), k)
        calls = [c for c in t.subterms(step) if isinstance(c, Call) and c.function is name]
        lags = [(poly(k) - poly(call.arguments[0])).value or 0 for call in calls]
        is_passed_on = any(name in part.parts for part in {*t.subterms(step)} - {*calls})
        if lags and not is_passed_on and all(0 < lag <= _MOST_STEPS_BACK for lag in lags):
            yield step, int(max(lags))


def _tidied(term: Term, k: Name) -> Term:
    """So that k - 2 + 1 reads k - 1."""
    is_sum = isinstance(term, Apply) and term.symbol is t.ADD and term.sort is INT
    if is_sum and (offset := (poly(term) - poly(k)).value) is not None:
        return plus(k, int(offset))
    return t.with_parts(term, [_tidied(part, k) for part in term.parts])


def _defined(name: Name, k: Name, first_values: dict[int, Term], step: Term) -> Function:
    assert isinstance(name.sort, Arrow)
    body = step
    for place, value in reversed(first_values.items()):
        body = Apply(t.IF, Apply(t.AT_MOST, k, Number(place)), value, body)
    others = tuple(other for other in t.free_names(body) if other not in (k, name))
    measure = plus(k, -min(first_values))
    symbol = Symbol(name.name, Kind.DEFINITION, (k, *others), name.sort.result, len(others))
    symbol.body = _calling(body, name, symbol, others)
    symbol.measure, symbol.depth = measure, body.depth
    return Function((k,), Apply(symbol, k, *others), name.sort.result)


def _calling(term: Term, name: Name, symbol: Symbol, others: Sequence[Name]) -> Term:
    if isinstance(term, Call) and term.function is name:
        return Apply(symbol, *term.arguments, *others)
    return t.with_parts(term, [_calling(part, name, symbol, others) for part in term.parts])
