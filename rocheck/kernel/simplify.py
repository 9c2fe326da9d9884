"""Rewrite a term to an equal one that a solver can use. Trusted.

Definitions are written out, functions are applied, and every sum or mean is split by linearity
until it is over a bare product. Bound names are made uniform, so like terms become one term.
"""

from __future__ import annotations

import threading
from collections.abc import Collection, Sequence
from functools import lru_cache

from rocheck.kernel import terms as t
from rocheck.kernel.connectives import every, negation, some
from rocheck.kernel.limits import SIMPLIFIED_TERMS, OverBudget
from rocheck.kernel.polynomials import collected, expand, product_of, sum_of
from rocheck.kernel.sorts import INT, REAL, Arrow, Datatype, is_numeric
from rocheck.kernel.substitution import (
    Binder,
    all_fresh,
    body_at,
    constant_value,
    renamed,
    substitute,
    unfold,
)
from rocheck.kernel.terms import (
    FALSE,
    TRUE,
    Apply,
    Call,
    Function,
    Kind,
    Name,
    Number,
    Quantified,
    Symbol,
    Term,
)

LINEAR_OPERATORS = ("mean", "sum_over", "sum_range")


def is_sum(term: Term) -> bool:
    symbol = term.symbol if isinstance(term, Apply) else None
    return symbol is not None and symbol.kind is Kind.BUILTIN and symbol.name in LINEAR_OPERATORS


def simplify(term: Term, unfolded: Collection[Symbol] = frozenset()) -> Term:
    """Opaque definitions are written out only if `unfolded`; recursive ones never are."""
    simplifier = _simplifier(frozenset(unfolded), threading.get_ident())
    if len(simplifier.done) > SIMPLIFIED_TERMS:
        simplifier.done.clear()
    simplifier.left = SIMPLIFIED_TERMS
    return simplifier.visit(term)


def known_values(facts: Sequence[Term]) -> dict[Name, tuple[int, Term]]:
    """The names that facts equate with functions or constructed values: where, and with what."""
    values: dict[Name, tuple[int, Term]] = {}
    for position, fact in enumerate(facts):
        match fact:
            case Apply(t.EQUAL, (Name() as name, value)) if name not in values:
                built = isinstance(value, Apply) and value.symbol.kind is Kind.CONSTRUCTOR
                value = substitute(value, {known: term for known, (_, term) in values.items()})
                if (built or isinstance(value, Function)) and name not in value.free:
                    values = {
                        n: (at, substitute(v, {name: value})) for n, (at, v) in values.items()
                    }
                    values[name] = position, value
    return values


class _Simplifier:
    def __init__(self, unfolded: frozenset[Symbol]) -> None:
        self.unfolded = unfolded
        self.done: dict[Term, Term] = {}
        self.left = 0

    def visit(self, term: Term) -> Term:
        if (result := self.done.get(term)) is None:
            self.left -= 1
            if self.left < 0:
                raise OverBudget("the claim is too large with its definitions written out")
            result = self.done[term] = self._rewrite(term)
        return result

    def _rewrite(self, term: Term) -> Term:
        match term:
            case Apply(t.IF, (condition, then, _)) if self.visit(condition) is TRUE:
                return self.visit(then)
            case Apply(t.IF, (condition, _, otherwise)) if self.visit(condition) is FALSE:
                return self.visit(otherwise)
            case Apply(symbol) if self._writes_out(symbol):
                return self.visit(unfold(term))
            case Call(Function() as function, arguments):
                return self.visit(body_at(function, *arguments))
            case Apply(symbol, (*ends, summand)) if is_sum(term):
                return self._split(symbol, [*map(self.visit, ends)], summand)
        term = t.with_parts(term, [self.visit(part) for part in t.parts_of(term)])
        match term:
            case Function(names, Call(Name() as inner, arguments)) if (
                arguments == names and inner.sort == term.sort
            ):
                return inner
            case Quantified(_, names, body) if body.free.isdisjoint(names):
                return body  # no sort is empty
            case Function() | Quantified():
                return _uniform(term)
            case Apply():
                return _reduce(term)
        return term

    def _writes_out(self, symbol: Symbol) -> bool:
        return symbol.is_plain_definition and (not symbol.opaque or symbol in self.unfolded)

    def _split(self, operator: Symbol, ends: list[Term], summand: Term) -> Term:
        assert isinstance(summand.sort, Arrow)
        (index,) = all_fresh([Name("%", summand.sort.parameters[0])], summand.free)
        summands = []
        for monomial, coefficient in expand(self.visit(Call(summand, index)), index).items():
            inside = tuple(factor for factor in monomial if index in factor.free)
            factors = [factor for factor in monomial if index not in factor.free]
            if inside or operator.name != "mean":  # the mean of 1 is 1, but the sum of 1 stays
                bare = _uniform(Function((index,), product_of(inside), REAL))
                factors.append(Apply(operator, *ends, bare))
            scale = [] if coefficient == 1 else [Number(coefficient)]
            summands.append(product_of((*scale, *factors)))
        return sum_of(summands)


@lru_cache(maxsize=32)
def _simplifier(unfolded: frozenset[Symbol], thread: int) -> _Simplifier:
    """It remembers what it has simplified. Each thread has its own, with its own budget."""
    return _Simplifier(unfolded)


def _uniform(binder: Binder) -> Binder:
    """The same binder, with names spelt by the depth of its body, so that like terms are one."""
    depth = binder.body.depth
    names = (Name(f"%{depth}.{at}", name.sort) for at, name in enumerate(binder.names))
    return renamed(binder, all_fresh(names, binder.free))


def _reduce(term: Apply) -> Term:
    """One step on a term whose parts are simple."""
    symbol, arguments = term.symbol, term.arguments
    if is_numeric(term.sort) and (value := constant_value(term)) is not None:
        return Number(value)
    match symbol, arguments:
        case t.AND, _:
            return every(arguments)
        case t.OR, _:
            return some(arguments)
        case t.ADD | t.NEGATE | t.TIMES, _ if term.sort is INT:
            return collected(term)
        case t.NOT, (t.TRUE | t.FALSE as truth,):
            return negation(truth)
        case t.IMPLIES, (t.TRUE, right):
            return right
        case t.IMPLIES, (left, right) if left is FALSE or right is TRUE or left is right:
            return TRUE
        case t.EQUAL | t.AT_MOST | t.AT_LEAST, (left, right) if left is right:
            return TRUE
        case t.UNEQUAL, _ if not is_numeric(arguments[0].sort):
            return _reduce(Apply(t.NOT, _reduce(Apply(t.EQUAL, *arguments))))
        case Symbol(kind=Kind.TEST | Kind.FIELD), (Apply(Symbol(kind=Kind.CONSTRUCTOR)) as built,):
            return _take_apart(term, built)
    return term


def _take_apart(term: Apply, built: Apply) -> Term:
    assert isinstance(built.sort, Datatype)
    (case,) = (case for case in built.sort.constructors if case.build is built.symbol)
    if term.symbol.kind is Kind.TEST:
        return TRUE if term.symbol is case.test else FALSE
    return built.arguments[case.fields.index(term.symbol)] if term.symbol in case.fields else term
