"""Simplified terms as SMT-LIB. Trusted.

Each translation may forget something, and so prove less, but every true situation is a model of it:

- `logic` keeps all. Built-in functions, sums and recursive definitions are left uninterpreted.
- `linear` is `logic` with products multiplied out, and each monomial uninterpreted.
- `arithmetic` keeps real arithmetic alone, where z3 is complete. All else becomes a constant.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import Literal

from rocheck.kernel import terms as t
from rocheck.kernel.limits import NUMBER_BITS, SCRIPT_CHARACTERS, SOLVER_DEGREE, OverBudget
from rocheck.kernel.polynomials import expand
from rocheck.kernel.sorts import BOOL, INT, REAL, Arrow, Constructor, Datatype, Sort, is_numeric
from rocheck.kernel.substitution import bits_of
from rocheck.kernel.terms import Apply, Call, Function, Kind, Name, Number, Quantified, Term

Translation = Literal["arithmetic", "linear", "logic"]

_CONNECTIVES = {t.AND: "and", t.OR: "or", t.NOT: "not", t.IMPLIES: "=>"}
_RELATIONS = {
    t.EQUAL: "=",
    t.UNEQUAL: "distinct",
    t.LESS: "<",
    t.AT_MOST: "<=",
    t.GREATER: ">",
    t.AT_LEAST: ">=",
}
_SHARED_FROM = 60
"""Longer terms are written once and named."""


@dataclass(frozen=True)
class Script:
    logic: str
    preamble: str
    assertions: tuple[str, ...]
    """One for each term, in order, and then some that are always true."""
    constants: dict[str, Term]

    def text(self, positions: Sequence[int] | None = None) -> str:
        chosen = self.assertions if positions is None else [self.assertions[at] for at in positions]
        return self.preamble + "".join(f"(assert {assertion})\n" for assertion in chosen)


def translate(terms: Sequence[Term], translation: Translation) -> Script:
    writer = _Writer(translation)
    assertions = (*(writer.write(term, frozenset()) for term in terms), *writer.truths)
    preamble = "".join(f"{line}\n" for line in writer.declarations)
    logic = "QF_NRA" if translation == "arithmetic" else "ALL"
    return Script(logic, preamble, assertions, writer.constants)


Bound = frozenset[Name]


class _Writer:
    def __init__(self, translation: Translation) -> None:
        self.real_only = translation == "arithmetic"
        self.linear = translation == "linear"
        self.declarations: list[str] = []
        self.truths: dict[str, None] = {}
        self.constants: dict[str, Term] = {}
        self._labels: dict[object, str] = {}
        self._written: dict[tuple[Term, Bound], str] = {}
        self._room = SCRIPT_CHARACTERS

    def write(self, term: Term, bound: Bound, sort: Sort | None = None) -> str:
        """The term, as a value of `sort` if one is given."""
        if isinstance(term, Number):
            return _numeral(term.value, self.real_only or (sort or term.sort) is REAL)
        key = (term, bound & term.free)
        if key not in self._written:
            text = self._spell(*key)
            self._room -= len(text)
            if self._room < 0:
                raise OverBudget("the obligation is too large")
            if not key[1] and len(text) > _SHARED_FROM and term.sort is not BOOL:
                result, text, body = self._sort(term.sort), self._label(key, "t"), text
                self.declarations.append(f"(define-fun {text} () {result} {body})")
            self._written[key] = text
        widened = sort is REAL and term.sort is INT and not self.real_only
        return f"(to_real {self._written[key]})" if widened else self._written[key]

    def _label(self, key: object, hint: str) -> str:
        if key not in self._labels:
            stem = "".join(char for char in hint if char.isascii() and char.isalpha()) or "v"
            self._labels[key] = f"{stem}!{len(self._labels)}"
        return self._labels[key]

    def _sort(self, sort: Sort) -> str:
        if sort is BOOL:
            return "Bool"
        if is_numeric(sort):
            return "Real" if sort is REAL or self.real_only else "Int"
        if isinstance(sort, Arrow):
            text = self._sort(sort.result)
            for parameter in reversed(sort.parameters):
                text = f"(Array {self._sort(parameter)} {text})"
            return text
        if sort not in self._labels:
            label = self._label(sort, sort.name)
            if isinstance(sort, Datatype):
                cases = " ".join(map(self._constructor, sort.constructors))
                self.declarations.append(f"(declare-datatypes (({label} 0)) (({cases})))")
            else:
                self.declarations.append(f"(declare-sort {label} 0)")
        return self._labels[sort]

    def _constructor(self, case: Constructor) -> str:
        fields = [f"({self._label(f, f.name)} {self._sort(f.result)})" for f in case.fields]
        return f"({' '.join([self._label(case.build, case.build.name), *fields])})"

    def _unknown(
        self, key: object, hint: str, arguments: Sequence[Term], result: Sort, bound: Bound
    ) -> str:
        """A function of which nothing is known, but that equal arguments give equal results."""
        # An integer argument is passed as a real, unless the symbol's parameter is an integer.
        sorts = tuple(REAL if argument.sort is INT else argument.sort for argument in arguments)
        if isinstance(key, t.Symbol) and key.parameters:
            declared = zip(key.parameters, sorts, strict=True)
            sorts = tuple(INT if p.sort is INT else sort for p, sort in declared)
        signature = f"({' '.join(map(self._sort, sorts))}) {self._sort(result)}"
        if (key, signature) not in self._labels:
            self.declarations.append(
                f"(declare-fun {self._label((key, signature), hint)} {signature})"
            )
        written = [
            self.write(term, bound, sort) for term, sort in zip(arguments, sorts, strict=True)
        ]
        return _applied(self._labels[key, signature], written)

    def _spell(self, term: Term, bound: Bound) -> str:
        if isinstance(term, Apply) and term.symbol.kind is Kind.OPERATOR:
            if text := self._operation(term, bound):
                return text
        elif term in bound:
            return self._label(("bound", term), "b")
        if self.real_only or isinstance(term, Name):
            hint = term.name if isinstance(term, Name) else "a"
            self.constants[label := self._unknown(term, hint, (), term.sort, bound)] = term
            return label
        match term:
            case Quantified(kind, names, body):
                return self._quantified(kind, names, self.write(body, bound | {*names}))
            case Call(function, arguments):
                return self._selected(self.write(function, bound), function, arguments, bound)
            case Function():
                return self._function(term, bound)
        assert isinstance(term, Apply)
        return self._application(term, bound)

    def _quantified(self, kind: str, names: Sequence[Name], body: str) -> str:
        declared = [f"({self._label(('bound', n), 'b')} {self._sort(n.sort)})" for n in names]
        return f"({kind} ({' '.join(declared)}) {body})"

    def _selected(self, array: str, function: Term, arguments: Sequence[Term], bound: Bound) -> str:
        assert isinstance(function.sort, Arrow)
        for argument, sort in zip(arguments, function.sort.parameters, strict=True):
            array = f"(select {array} {self.write(argument, bound, sort)})"
        return array

    def _function(self, function: Function, bound: Bound) -> str:
        """A `fun` as an unknown function of those of its parts that do not mention its names.

        Two that differ only in such parts get the same unknown, so they are equal if those are.
        """
        outer: list[Term] = []

        def shape(part: Term, own: Bound) -> object:
            self._room -= 1
            if self._room < 0:
                raise OverBudget("the obligation is too large")
            if part in own or isinstance(part, Number):
                return part
            if part.free.isdisjoint(own):
                outer.append(part)
                return None
            if isinstance(part, Function | Quantified):
                kind = part.kind if isinstance(part, Quantified) else part.result
                return kind, part.names, shape(part.body, own | {*part.names})
            head = part.symbol if isinstance(part, Apply) else None
            return head, tuple(shape(inner, own) for inner in t.parts_of(part))

        key = (function.names, shape(function.body, frozenset(function.names)))
        return self._unknown(key, "fun", outer, function.sort, bound)

    def _describe(self, function: Function, bound: Bound) -> None:
        """State a function's values, for where a quantified fact may apply it."""
        names = (*(name for name in t.free_names(function) if name in bound), *function.names)
        inside = bound | {*function.names}
        call = self._selected(self.write(function, bound), function, function.names, inside)
        equation = f"(= {call} {self.write(function.body, inside, function.result)})"
        self.truths[self._quantified("forall", names, equation)] = None

    def _application(self, term: Apply, bound: Bound) -> str:
        symbol, arguments = term.symbol, term.arguments
        if symbol.kind in (Kind.CONSTRUCTOR, Kind.TEST, Kind.FIELD):
            datatype = term.sort if symbol.kind is Kind.CONSTRUCTOR else arguments[0].sort
            assert isinstance(datatype, Datatype)
            self._sort(datatype)
            tested = [case.build for case in datatype.constructors if case.test is symbol]
            head = f"(_ is {self._labels[tested[0]]})" if tested else self._labels[symbol]
            pairs = zip(arguments, symbol.parameters, strict=True)
            return _applied(head, [self.write(part, bound, name.sort) for part, name in pairs])
        for argument in arguments if symbol.kind is Kind.DEFINITION else ():
            if isinstance(argument, Function):
                self._describe(argument, bound)
        return self._unknown(symbol, symbol.name, arguments, term.sort, bound)

    def _operation(self, term: Apply, bound: Bound) -> str | None:
        """None where the operation is to be left uninterpreted."""
        symbol, arguments = term.symbol, term.arguments
        if symbol in _CONNECTIVES:
            empty = "true" if symbol is t.AND else "false"
            parts = [self.write(part, bound) for part in arguments]
            return _applied(_CONNECTIVES[symbol], parts) if parts else empty
        if symbol in _RELATIONS:
            return self._comparison(term, bound)
        if symbol is t.IF:
            branches = [self.write(part, bound, term.sort) for part in arguments[1:]]
            return _applied("ite", [self.write(arguments[0], bound), *branches])
        if symbol in (t.TIMES, t.POWER) and _degree(term) > SOLVER_DEGREE:
            return None
        if self.linear and symbol in (t.TIMES, t.DIVIDE, t.POWER):
            return self._monomials(term, bound)
        if symbol is t.POWER:
            return self._power(term, bound)
        parts = [self.write(part, bound, term.sort) for part in arguments]
        if symbol is t.ABS:
            zero = self.write(t.ZERO, bound, term.sort)
            return f"(ite (< {parts[0]} {zero}) (- {parts[0]}) {parts[0]})"
        if symbol in (t.MIN, t.MAX):
            low, high = parts if symbol is t.MIN else reversed(parts)
            return f"(ite (< {low} {high}) {parts[0]} {parts[1]})"
        return _applied(symbol.name, parts) if symbol is t.NEGATE else _joined(symbol.name, parts)

    def _comparison(self, term: Apply, bound: Bound) -> str | None:
        sorts = {side.sort for side in term.arguments}
        sort = REAL if REAL in sorts else sorts.pop()
        if self.real_only and not (sort is BOOL or is_numeric(sort)):
            return None
        left, right = (self.write(side, bound, sort) for side in term.arguments)
        if self.real_only and sort is INT:  # two integers are equal, or at least 1 apart
            gap = f"(- {left} {right})"
            self.truths[f"(or (<= {gap} (- 1.0)) (= {gap} 0.0) (>= {gap} 1.0))"] = None
        return f"({_RELATIONS[term.symbol]} {left} {right})"

    def _power(self, term: Apply, bound: Bound) -> str | None:
        base, exponent = term.arguments
        if not (isinstance(exponent, Number) and exponent.sort is INT):
            return None
        one = self.write(t.ONE, bound, term.sort)
        factors = [self.write(base, bound, term.sort)] * abs(int(exponent.value))
        product = _joined("*", factors) if factors else one
        return product if exponent.value >= 0 else f"(/ {one} {product})"

    def _monomials(self, term: Apply, bound: Bound) -> str | None:
        polynomial = expand(term)
        if polynomial == {(term,): 1}:
            return None
        summands = []
        for monomial, coefficient in polynomial.items():
            if len(monomial) > 1:
                factor = self._unknown("monomial", "times", monomial, term.sort, bound)
            else:
                factor = self.write(monomial[0] if monomial else t.ONE, bound, term.sort)
            summands.append(f"(* {self.write(Number(coefficient), bound, term.sort)} {factor})")
        return _joined("+", summands or [self.write(t.ZERO, bound, term.sort)])


@lru_cache(maxsize=65536)
def _degree(term: Term) -> int:
    """How many factors the solver would multiply, at most."""
    match term:
        case Apply(t.POWER, (base, Number(value))):
            return max(int(abs(value)) * _degree(base), 1)
        case Apply(t.TIMES | t.DIVIDE, parts):
            return sum(map(_degree, parts))
        case Apply(symbol, parts) if symbol.kind is Kind.OPERATOR:
            return max(map(_degree, parts), default=1)
    return 1


def _applied(head: str, arguments: Sequence[str]) -> str:
    return f"({head} {' '.join(arguments)})" if arguments else head


def _joined(operator: str, arguments: Sequence[str]) -> str:
    return arguments[0] if len(arguments) == 1 else _applied(operator, arguments)


def _numeral(value: Fraction, real: bool) -> str:
    if bits_of(value) > NUMBER_BITS:
        raise OverBudget("a number is too long")
    text = f"{abs(value.numerator)}{'.0' if real else ''}"
    text = text if value.denominator == 1 else f"(/ {text} {value.denominator}.0)"
    return text if value >= 0 else f"(- {text})"
