"""Write a condition that the algebra left open as a question for z3."""

from __future__ import annotations

from collections import defaultdict
from fractions import Fraction
from itertools import compress, count, product
from typing import Literal

from rocheck.proof.audit.crosscheck.expansion import Expansion
from rocheck.proof.audit.crosscheck.products import (
    Condition,
    Expression,
    Factor,
    Part,
    Product,
    Range,
    alone,
)

Detail = Literal["ranges", "gates", "all"]
"""What z3 is told: the ranges of the factors; that the gates whose parameters occur are legal;
or everything, so that a model is a formula."""
DETAILS: tuple[Detail, ...] = ("ranges", "gates", "all")

_WIDEST_FIRST: tuple[Range, ...] = ("value", "weight", "size", "chance")
_FACTS = {
    "chance": "(< 0 {0} 1)",
    "value": "(<= 0 {0} 1)",
    "weight": "(and (<= (- 1) {0} 1) (distinct {0} 0))",
    "size": "(and (< 0 {0}) (<= {0} 1))",
    "nonnegative": "(<= 0 {0})",
}


class Script:
    """SMT-LIB text that is unsatisfiable if the condition always holds.

    Factors are named in the order in which they occur, so conditions of one form share a text.
    """

    def __init__(self, expansion: Expansion, condition: Condition, detail: Detail) -> None:
        self.expansion, self.detail = expansion, detail
        self.names: dict[Factor, str] = {}
        self.has_integers = False
        self._lines: list[str] = []
        self._merged = _merged(condition) if detail == "ranges" else {}
        self._assert(f"(not {self._text(condition)})")
        used = {f.gate for f in expansion.symbols if f in self.names}
        for gate in expansion.gates:
            if detail == "all" or (detail == "gates" and gate in used):
                self._legal(gate)
        self.text = "\n".join(self._lines)

    def _assert(self, fact: str) -> None:
        self._lines.append(f"(assert {fact})")

    def _legal(self, gate: int) -> None:
        """The gate's output lies in [0, 1] wherever each input is 0 or 1."""
        bias = self._text(self.expansion.biases[gate])
        weights = [self._text(self.expansion.weights[a]) for a in self.expansion.inputs[gate]]
        for bits in product((0, 1), repeat=len(weights)):
            self._assert(f"(<= 0 {_joined('+', [bias, *compress(weights, bits)])} 1)")

    def _text(self, part: Part) -> str:
        match part:
            case bool():
                return str(part).lower()
            case Factor():
                if part not in self.names:
                    self._introduce(part)
                return self.names[part]
            case Product():
                return self._product(part)
            case Expression("abs", (inner,)):
                return "(ite (< {0} 0) (- {0}) {0})".format(self._text(inner))
            case Expression("floor", (inner,)):
                self.has_integers = True
                return f"(to_real (to_int {self._text(inner)}))"
        return f"({part.operator} {' '.join(map(self._text, part.parts))})"

    def _product(self, number: Product) -> str:
        powers = {self._merged.get(factor, factor): power for factor, power in number.powers}
        tops = [self._text(factor) for factor, power in powers.items() for _ in range(power)]
        bottoms = [self._text(factor) for factor, power in powers.items() for _ in range(-power)]
        top = _joined("*", [_numeral(number.coefficient), *tops])
        return f"(/ {top} {_joined('*', bottoms)})" if bottoms else top

    def _introduce(self, factor: Factor) -> None:
        definition = self._definition(factor)
        name = f"a{len(self.names)}"
        if definition is None:
            self._lines.append(f"(declare-const {name} {factor.sort})")
        else:
            self._lines.append(f"(define-fun {name} () Real {definition})")
        self.has_integers |= factor.sort == "Int"
        self.names[factor] = f"(to_real {name})" if factor.sort == "Int" else name
        if definition is None:
            self._describe(factor, name)

    def _definition(self, factor: Factor) -> str | None:
        """None for a factor that z3 takes as a variable.

        A gate's mean is such a variable, and its bias follows from it. That keeps degrees low.
        """
        expansion, gate = self.expansion, factor.gate
        if gate is not None and factor is expansion.biases[gate] and self.detail != "ranges":
            terms = (
                alone(expansion.weights[a]) * expansion.value(a, None)
                for a in expansion.inputs[gate]
            )
            return self._text(Expression("-", (expansion.value(gate, None), *terms)))
        if gate is not None or factor in expansion.symbols:
            return None
        if factor.meaning is None:
            is_shown = factor.polynomial is not None and self.detail != "ranges"
            return self._polynomial(factor) if is_shown else None
        is_output = factor.range == "value" and factor.meaning.operator == "+"
        if factor.meaning.operator == "sqrt" or (is_output and self.detail != "all"):
            return None
        return self._text(factor.meaning)

    def _polynomial(self, factor: Factor) -> str:
        assert factor.polynomial is not None
        self.expansion.spend(200 * len(factor.polynomial))
        terms = []
        for exponents, number in factor.polynomial.terms():
            powers = tuple(p for p in zip(self.expansion.symbols, exponents, strict=True) if p[1])
            coefficient = Fraction(int(number.numerator), int(number.denominator))
            terms.append(self._product(Product(coefficient, powers)))
        return _joined("+", terms)

    def _describe(self, factor: Factor, name: str) -> None:
        expansion = self.expansion
        if factor.range in _FACTS:
            self._assert(_FACTS[factor.range].format(name))
        if factor.meaning and factor.meaning.operator == "sqrt":
            square = self._text(factor.meaning.parts[0])
            self._assert(f"(or (< {square} 0) (= (* {name} {name}) {square}))")
        if not expansion.real and any(factor in row for row in expansion.coordinates):
            self._assert(f"(or (= {name} 0) (= {name} 1))")
        for row in expansion.moments:
            if factor in row[1:]:
                lower, mean = self._text(row[row.index(factor) - 1]), self._text(row[0])
                self._assert(f"(<= (* {lower} {mean}) {name} {lower})")


def _merged(condition: Condition) -> dict[Factor, Factor]:
    """One factor for each set of bounded ones that only occur together, to the same powers."""
    places: dict[Factor, list[tuple[int, int]]] = {}
    numbers = count()

    def visit(part: Part, power: int, number: int) -> None:
        match part:
            case Factor():
                is_new = part not in places
                places.setdefault(part, []).append((number, power))
                if is_new and part.meaning and not _is_leaf(part):
                    visit(part.meaning, 1, next(numbers))
            case Product():
                for factor, own in part.powers:
                    visit(factor, own, number)
            case Expression():
                for inner in part.parts:
                    visit(inner, 1, next(numbers))

    visit(condition, 1, next(numbers))
    groups = defaultdict(list)
    for factor in filter(_is_leaf, places):
        groups[tuple(places[factor]), factor.range == "value"].append(factor)
    merged: dict[Factor, Factor] = {}
    for group in (group for group in groups.values() if len(group) > 1):
        ranges = {factor.range for factor in group}
        widest = next(one for one in _WIDEST_FIRST if one in ranges)
        merged |= dict.fromkeys(group, Factor(widest))
    return merged


def _is_leaf(factor: Factor) -> bool:
    """Whether z3 can do with its range alone. It needs to know that 1 - p is tied to p."""
    return factor.range in _WIDEST_FIRST and not (factor.meaning and factor.meaning.operator == "-")


def _joined(operator: str, parts: list[str]) -> str:
    return parts[0] if len(parts) == 1 else f"({operator} {' '.join(parts)})"


def _numeral(number: Fraction | int) -> str:
    size = f"{abs(number.numerator)}.0"
    size = size if number.denominator == 1 else f"(/ {size} {number.denominator}.0)"
    return f"(- {size})" if number < 0 else size
