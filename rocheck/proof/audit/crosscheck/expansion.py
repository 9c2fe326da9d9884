"""One skeleton as a multilinear polynomial, with a symbol for each bias, weight and chance."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import cache, reduce
from itertools import repeat
from operator import mul
from typing import Any

from sympy.polys.domains import QQ
from sympy.polys.rings import PolyRing

from rocheck.formula.skeleton import Skeleton
from rocheck.formula.walk import input_places, post_order
from rocheck.proof.audit.crosscheck.products import (
    ONE,
    ZERO,
    Expression,
    Factor,
    OutOfReach,
    Polynomial,
    Product,
    Range,
    add,
    alone,
    terms_of,
)

Point = tuple[int | str, ...]
"""For each variable: "0", "1", or the number of the symbolic assignment that it comes from."""

POINTS = 4
"""Symbolic assignments that can be in use at once."""
_MOMENTS = 4
_TERM_WORK = 4


@cache
def _ring(symbols: int) -> Any:
    return PolyRing([f"s{place}" for place in range(symbols)], QQ)


class Expansion:
    """Nodes are their places in post-order, and variables their places from left to right."""

    def __init__(self, skeleton: Skeleton, real: bool, spend: Callable[[int], None]) -> None:
        self.real, self.spend = real, spend
        nodes = post_order(skeleton)
        self.kinds, self.inputs = [node.kind for node in nodes], input_places(nodes)
        self.root = len(nodes) - 1
        self.leaves = [place for place, kind in enumerate(self.kinds) if kind == "VAR"]
        self.parents = {child: gate for gate, ins in enumerate(self.inputs) for child in ins}
        self.gates = [gate for gate in range(self.root, -1, -1) if self.kinds[gate] == "LIN"]
        self._spans: list[slice] = []  # the variables beneath each node
        for node, ins in enumerate(self.inputs):
            first = self._spans[ins[0]].start if ins else self.leaves.index(node)
            self._spans.append(slice(first, self._spans[ins[-1]].stop if ins else first + 1))
        self.symbols: list[Factor] = []
        # The biases come first, from the root down, so that each leads its own gate's polynomial.
        self.biases = {gate: self._symbol("value", gate) for gate in self.gates}
        self.weights = {a: self._symbol("weight", g) for g in self.gates for a in self.inputs[g]}
        self.moments = [
            [self._symbol("chance") for _ in range(_MOMENTS if real else 1)] for _ in self.leaves
        ]
        self.coordinates = [
            [self._symbol("value", points=frozenset([point])) for _ in self.leaves]
            for point in range(POINTS)
        ]
        self.ring = _ring(len(self.symbols))
        for symbol, generator in zip(self.symbols, self.ring.gens, strict=True):
            symbol.polynomial = generator
        self._places = {symbol: place for place, symbol in enumerate(self.symbols)}
        self._values: dict[tuple[int, Point | None], Product] = {}
        self._complements: dict[Factor, Factor] = {}
        self._others: dict[Polynomial, Factor] = {}
        self._factored: dict[Factor, Product] = {}
        self._splits: dict[frozenset[object], Product] = {}

    def above(self, node: int) -> list[int]:
        """The node, and the gates on its way to the root."""
        return [node, *self.above(self.parents[node])] if node != self.root else [node]

    def value(self, node: int, point: Point | None) -> Product:
        """A node's output at an assignment, or with None at the variables' means."""
        key = node, point and point[self._spans[node]]
        if (value := self._values.get(key)) is None:
            value = self._values[key] = self._value(node, point)
        return value

    def slope(self, top: int, node: int, point: Point) -> Product:
        """A LIN gate's bias is added to its output, so the two have the same derivatives."""
        if top == node or top not in self.above(node):
            return ONE if top == node else ZERO
        if node in self.weights:
            return alone(self.weights[node]) * self.slope(top, self.parents[node], point)
        polynomial = self.polynomial(self.value(top, point))
        assert polynomial is not None
        self.spend(_TERM_WORK * len(polynomial))
        return self._split(polynomial.diff(self.biases[node].polynomial))

    def mean(self, number: Product, point: int) -> Product | None:
        """Over one symbolic assignment. None if the number is no polynomial in that."""
        varying = Product(1, tuple(p for p in number.powers if point in p[0].points))
        constant = number * varying**-1
        if (parts := self._polynomials(varying)) is not None:
            return constant * self._mean_of_product(parts, point)
        for factor, power in varying.powers:
            if power > 0 and terms_of(factor) and self._polynomial_of(factor) is None:
                rest = varying * alone(factor) ** -1
                means = [self.mean(term * rest, point) for term in terms_of(factor)]
                return None if None in means else constant * add(filter(None, means))
        return None

    def polynomial(self, number: Product) -> Polynomial | None:
        """The number multiplied out, unless it has a factor that is no polynomial."""
        parts = self._polynomials(number)
        return None if parts is None else reduce(self._times, parts)

    def factored(self, number: Product) -> Product:
        """With each sum multiplied out, and divided by the polynomials whose ranges are known."""
        result = Product(number.coefficient)
        for factor, power in number.powers:
            if terms_of(factor) and factor not in self._factored:
                polynomial = self._polynomial_of(factor)
                self._factored[factor] = (
                    alone(factor) if polynomial is None else self._split(polynomial)
                )
            result *= self._factored.get(factor, alone(factor)) ** power
        return result

    def _symbol(
        self, range_: Range, gate: int | None = None, points: frozenset[int] = frozenset()
    ) -> Factor:
        self.symbols.append(Factor(range_, gate=gate, points=points))
        return self.symbols[-1]

    def _polynomials(self, number: Product) -> list[Polynomial] | None:
        """The polynomials of which it is the product, the longest last."""
        parts: list[Polynomial] = []
        for factor, power in number.powers:
            if power < 0 or (part := self._polynomial_of(factor)) is None:
                return None
            parts += [part] * power
        coefficient = number.coefficient
        if coefficient != 1 or not parts:
            parts.append(self.ring.ground_new(QQ(coefficient.numerator, coefficient.denominator)))
        return sorted(parts, key=len)

    def _times(self, first: Polynomial, second: Polynomial) -> Polynomial:
        self.spend(20 + _TERM_WORK * len(first) * len(second))
        return first * second

    def _value(self, node: int, point: Point | None) -> Product:
        if self.kinds[node] == "VAR":
            variable = self.leaves.index(node)
            if point is None:
                return alone(self.moments[variable][0])
            if isinstance(source := point[variable], str):
                return Product(int(source))
            return alone(self.coordinates[source][variable])
        sources = set(point[self._spans[node]] if point else ())
        points = frozenset(one for one in sources if isinstance(one, int))
        if self.kinds[node] == "LIN" and point and len(points) == 1 and sources != points:
            return alone(Factor("value", self._with_fixed(node, point, min(points)), None, points))
        ins = {child: self.value(child, point) for child in self.inputs[node]}
        if self.kinds[node] == "MUL":
            return reduce(mul, ins.values())
        terms = [alone(self.weights[child]) * ins[child] for child in ins]
        polynomial = self.biases[node].polynomial
        for term in terms:
            polynomial += self.polynomial(term)
        meaning = Expression("+", (self.biases[node], *terms))
        if point is None:
            return alone(Factor("chance", polynomial, meaning, gate=node))
        return alone(Factor("value", polynomial, meaning, points))

    def _with_fixed(self, node: int, point: Point, symbolic: int) -> Polynomial:
        """The node's polynomial at a symbolic assignment, with some variables set to 0 or 1."""
        whole = self.polynomial(self.value(node, (symbolic,) * len(point)))
        assert whole is not None
        self.spend(_TERM_WORK * len(whole))
        # Each term has its own weights, so no two become alike.
        terms = dict(whole)
        for coordinate, bit in zip(self.coordinates[symbolic], point, strict=True):
            at = self._places[coordinate]
            if bit == "0":
                terms = {key: one for key, one in terms.items() if not key[at]}
            elif bit == "1":
                terms = {(*key[:at], 0, *key[at + 1 :]): one for key, one in terms.items()}
        return self.ring.dtype(terms)

    def _polynomial_of(self, factor: Factor) -> Polynomial | None:
        if factor.polynomial is None and (terms := terms_of(factor)):
            parts: list[Polynomial] = [self.polynomial(term) for term in terms]
            if all(part is not None for part in parts):
                factor.polynomial = sum(parts[1:], parts[0])
        return factor.polynomial

    def _mean_of_product(self, parts: list[Polynomial], point: int) -> Product:
        """The longest part is sorted by the powers of the variables that it shares with the rest.

        Each group is those powers times a polynomial in other variables, which is independent.
        """
        *others, longest = parts
        if not others:
            return self._split(self._averaged(longest, point))
        rest = reduce(self._times, others)
        present = self._symbols_in(rest)
        shared = [self._places[one] for one in self.coordinates[point] if one in present]
        self.spend(len(longest))
        groups = defaultdict(list)
        for term in longest.items():
            groups[tuple([term[0][place] for place in shared])].append(term)
        means = []
        for exponents, terms in groups.items():
            at = dict(zip(shared, exponents, strict=True))
            powers = tuple(map(at.get, range(len(self.symbols)), repeat(0))), QQ(1)
            if joint := self._averaged(rest.mul_term(powers), point):
                apart = self._averaged(self.ring.dtype(terms).quo_term(powers), point)
                means.append(self._split(joint) * self._split(apart))
        return self.factored(add(means))

    def _averaged(self, polynomial: Polynomial, point: int) -> Polynomial:
        """The variables are independent, so each power of one gives way to its own moment."""
        first = self._places[self.coordinates[point][0]]
        last = first + len(self.leaves)
        zeros = (0,) * len(self.leaves)
        self.spend(_TERM_WORK * len(polynomial))
        terms: dict[tuple[int, ...], Any] = {}
        for monomial, coefficient in polynomial.items():
            exponents = list(monomial)
            exponents[first:last] = zeros
            for variable, exponent in enumerate(monomial[first:last]):
                if exponent:
                    if self.real and exponent > _MOMENTS:
                        raise OutOfReach
                    moment = self.moments[variable][exponent - 1 if self.real else 0]
                    exponents[self._places[moment]] += 1
            key = tuple(exponents)
            terms[key] = terms[key] + coefficient if key in terms else coefficient
        return self.ring.dtype({key: number for key, number in terms.items() if number})

    def _split(self, polynomial: Polynomial) -> Product:
        """The polynomial as a product, of known factors as far as they divide it."""
        if (key := frozenset(polynomial.items())) not in self._splits:
            self._splits[key] = self._divided(polynomial) if polynomial else ZERO
        return self._splits[key]

    def _divided(self, polynomial: Polynomial) -> Product:
        self.spend(2 * _TERM_WORK * len(polynomial))
        lowest = tuple(map(min, zip(*polynomial, strict=True)))
        powers = tuple(pair for pair in zip(self.symbols, lowest, strict=True) if pair[1])
        result, rest = Product(1, powers), polynomial.quo_term((lowest, QQ(1)))
        for divisor in self._divisors(self._symbols_in(rest)):
            while not rest.is_ground and (quotient := self._quotient(rest, divisor)) is not None:
                result, rest = result * alone(divisor), quotient
            if rest.is_ground:
                break
        lead = rest.LC
        if lead != 1:
            result *= Product(Fraction(int(lead.numerator), int(lead.denominator)))
        if rest.is_ground:
            return result
        points = frozenset().union(*(symbol.points for symbol in self._symbols_in(rest)))
        rest = rest.monic()
        return result * alone(self._others.setdefault(rest, Factor("any", rest, points=points)))

    def _symbols_in(self, polynomial: Polynomial) -> set[Factor]:
        columns = zip(self.symbols, zip(*polynomial, strict=True), strict=True)
        return {symbol for symbol, exponents in columns if any(exponents)}

    def _quotient(self, polynomial: Polynomial, divisor: Factor) -> Polynomial | None:
        """Every divisor is plus or minus one symbol, its leading term, and terms without that."""
        known = divisor.polynomial
        place = max(known).index(1)
        self.spend(_TERM_WORK * len(polynomial))
        degrees = {monomial[place] for monomial in polynomial}
        if 0 not in degrees or len(degrees) == 1:
            return None
        if max(degrees) > 1:
            self.spend(len(polynomial) ** 2 // 8)
            quotient, remainder = polynomial.div(known)
            return None if remainder else quotient
        quotient = polynomial.diff(self.ring.gens[place]) * known.LC
        is_possible = len(quotient) * len(known) >= len(polynomial)
        return quotient if is_possible and self._times(quotient, known) == polynomial else None

    def _divisors(self, present: set[Factor]) -> Iterator[Factor]:
        """The means and outputs of the nodes that these symbols belong to, and 1 less each."""
        used = sorted({point for symbol in present for point in symbol.points})
        points = [None, *((point,) * len(self.leaves) for point in used)]
        gates = [gate for gate in self.gates if self.biases[gate] in present]
        for node in (*gates, *self.leaves):
            for point in points:
                ((factor, _),) = self.value(node, point).powers
                if node in gates:
                    yield factor
                if node in gates or factor in present:
                    yield self._complement(factor)

    def _complement(self, factor: Factor) -> Factor:
        if factor not in self._complements:
            meaning, polynomial = Expression("-", (ONE, factor)), self.ring.one - factor.polynomial
            self._complements[factor] = Factor(factor.range, polynomial, meaning, factor.points)
        return self._complements[factor]
