"""Ask the solver for a counterexample in which every finite set has just a few members.

With its sums written out, a claim about moments and chances is one about polynomials. The solver
then finds the exact weights that tuning seldom hits, such as those at which a tail bound is tight.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from fractions import Fraction
from itertools import product

from rocheck.formula.numerals import fraction_text
from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.limits import OverBudget
from rocheck.kernel.polynomials import product_of, sum_of
from rocheck.kernel.simplify import simplify
from rocheck.kernel.solver import overruns_limited
from rocheck.kernel.sorts import BOOL, Arrow, Basic, Sort, generics_in, is_numeric
from rocheck.kernel.substitution import body_at
from rocheck.kernel.terms import Apply, Call, Kind, Name, Number, Quantified, Term
from rocheck.kernel.theorems import Failure, Method
from rocheck.language.claims import Claim
from rocheck.proof.tactics.ring import is_builtin
from rocheck.proof.tactics.sum_rules import indicator
from rocheck.search.registry import Json
from rocheck.search.starts import Candidate

_SIZES = (2, 3, 4)
_PARTS = 3_000
_WORK, _GRACE = 600_000, 0.1
_FOLDS: dict[str, Callable[[list[Term]], Term]] = {
    "sum_over": sum_of,
    "product_over": lambda each: product_of(tuple(each)),
    "count_over": lambda each: sum_of([indicator(one) for one in each]),
}


class _NoPolynomial(Exception):
    pass


def solved_cases(claim: Claim) -> Iterator[Candidate]:
    sorts = {sort for name in claim.variables for sort in generics_in(name.sort)}
    opaque = frozenset(symbol for symbol in t.symbols_of(claim.body) if symbol.opaque)
    with suppress(_NoPolynomial, OverBudget), overruns_limited(1, _GRACE):
        for size in _SIZES if sorts else ():
            space = _Space(size)
            goal = space.written_out(simplify(claim.body, opaque))
            answer = kernel.decide(goal, [], Method("arithmetic", _WORK, tactic="qfnra-nlsat"))
            if isinstance(answer, Failure) and answer.answer.status == "sat":
                sizes = dict.fromkeys(sorted(sort.name for sort in sorts), size)
                yield Candidate(space.values(answer.values), sizes=sizes)


class _Space:
    def __init__(self, size: int) -> None:
        self.size, self.left = size, _PARTS
        self.entries: dict[Term, tuple[str, list[str]]] = {}
        """The function and the arguments that each unknown stands for."""

    def members(self, sort: Sort) -> list[Name]:
        if not (isinstance(sort, Basic) and sort.generic):
            raise _NoPolynomial
        return [Name(f"{sort.name}#{place + 1}", sort) for place in range(self.size)]

    def written_out(self, term: Term) -> Term:
        self.left -= 1
        if self.left < 0:
            raise _NoPolynomial
        match term:
            case Number() | Name() if term.sort is BOOL or is_numeric(term.sort):
                return term
            case Call(Name() as function, arguments) if all(map(self._is_member, arguments)):
                if not (term.sort is BOOL or is_numeric(term.sort)):
                    raise _NoPolynomial
                places = [a.name for a in arguments if isinstance(a, Name)]
                unknown = Name(f"{function.name}{places}", term.sort)
                self.entries[unknown] = function.name, places
                return unknown
            case Quantified(kind, names, _):
                points = product(*(self.members(name.sort) for name in names))
                each = [self.written_out(body_at(term, *point)) for point in points]
                return Apply(t.AND if kind == "forall" else t.OR, *each)
            case Apply(t.EQUAL, (a, b)) if self._is_member(a) and self._is_member(b):
                return t.TRUE if a is b else t.FALSE
            case Apply(symbol, parts) if symbol.kind is Kind.OPERATOR:
                return Apply(symbol, *map(self.written_out, parts))
            case Apply(symbol, (body,)) if is_builtin(term, *_FOLDS):
                assert isinstance(body.sort, Arrow)
                calls = (Call(body, one) for one in self.members(body.sort.parameters[0]))
                each = [self.written_out(simplify(call)) for call in calls]
                return _FOLDS[symbol.name](each)
        raise _NoPolynomial

    def values(self, model: Mapping[Term, object]) -> dict[str, Json]:
        found: dict[str, Json] = {}
        for term, value in model.items():
            data = fraction_text(value) if isinstance(value, Fraction) else value
            if term in self.entries:
                function, places = self.entries[term]
                table = found.setdefault(function, {"entries": [], "otherwise": data})
                table["entries"].append([*places, data])
            elif isinstance(term, Name):
                found[term.name] = data
        return found

    def _is_member(self, term: Term) -> bool:
        is_generic = isinstance(term.sort, Basic) and term.sort.generic
        return is_generic and term in self.members(term.sort)
