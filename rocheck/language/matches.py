"""Finds the `match` that the reader turned into tests and fields, so that it can be printed."""

from __future__ import annotations

from dataclasses import dataclass

from rocheck.kernel import terms as t
from rocheck.kernel.sorts import Constructor, Datatype
from rocheck.kernel.substitution import fresh
from rocheck.kernel.terms import Apply, Function, Kind, Name, Number, Quantified, Term

ANYTHING = "_"


@dataclass(frozen=True)
class Match:
    subject: Term
    arms: list[tuple[Term, Term]]
    """Each pattern, as a term with new names in it, and its result."""


def as_match(term: Term) -> Match | None:
    match term:
        case Apply(t.Symbol(kind=Kind.FIELD), (subject,)) if len(_cases(subject)) == 1:
            return Match(subject, [_Arm([], term).of(subject)])
        case Apply(t.IF, (condition, _, _)) if tested := _tested(condition):
            arms = []
            while isinstance(term, Apply) and term.symbol is t.IF:
                condition, then, otherwise = term.arguments
                arm = _Arm([*t.conjuncts(condition)], then)
                found = arm.of(tested)
                if _tested(condition) is not tested or arm.tests:
                    break
                arms.append(found)
                term = otherwise
            return Match(tested, [*arms, _Arm([], term).of(tested)]) if arms else None
    return None


def _tested(condition: Term) -> Term | None:
    match t.conjuncts(condition):
        case (Apply(t.Symbol(kind=Kind.TEST), (subject,)), *_):
            return subject
    return None


def _cases(value: Term) -> tuple[Constructor, ...]:
    return value.sort.constructors if isinstance(value.sort, Datatype) else ()


class _Arm:
    """Builds one pattern, and uses up the tests that it stands for."""

    def __init__(self, tests: list[Term], result: Term) -> None:
        self.tests, self._result, self._is_last = tests, result, not tests
        self._parts = set(t.subterms(result))
        self._names: dict[Term, Name] = {}
        binders = [part for part in self._parts if isinstance(part, Function | Quantified)]
        called = [part.symbol for part in self._parts if isinstance(part, Apply)]
        self._taken = {*result.free, *(name for binder in binders for name in binder.names)}
        self._taken |= {Name(symbol.name, symbol.result) for symbol in called}

    def of(self, subject: Term) -> tuple[Term, Term]:
        return self._pattern(subject, ANYTHING), self._with_names(self._result)

    def _pattern(self, value: Term, spelling: str) -> Term:
        for case in _cases(value):
            fields = [Apply(field, value) for field in case.fields]
            is_left = self._is_last and spelling == ANYTHING and not self._parts.isdisjoint(fields)
            if self._passes(Apply(case.test, value)) or is_left:
                pairs = zip(fields, case.build.parameters, strict=True)
                return Apply(case.build, *(self._pattern(part, name.name) for part, name in pairs))
        for test in self.tests:
            match test:
                case Apply(t.EQUAL, (side, Number() as number)) if side is value:
                    self.tests.remove(test)
                    return number
        if value.sort is t.TRUE.sort:
            for test, truth in ((value, t.TRUE), (Apply(t.NOT, value), t.FALSE)):
                if self._passes(test):
                    return truth
        if spelling == ANYTHING or value not in self._parts:
            return Name(ANYTHING, value.sort)
        self._names[value] = name = fresh(Name(spelling, value.sort), self._taken)
        self._taken.add(name)
        return name

    def _passes(self, test: Term) -> bool:
        if is_asked := test in self.tests:
            self.tests.remove(test)
        return is_asked

    def _with_names(self, term: Term) -> Term:
        if term in self._names:
            return self._names[term]
        if isinstance(term, Function | Quantified) and any(
            not value.free.isdisjoint(term.names) for value in self._names
        ):
            return term
        return t.with_parts(term, [self._with_names(part) for part in t.parts_of(term)])
