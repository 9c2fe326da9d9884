"""One symbolic formula that stands for every formula of a shape.

With the unmarked variables held still, the gates of a link compute u + v*a from the node a below
them, since a read-once formula reads a once. So each link into a MUL gate or the output, and each
kept LIN gate together with the links into it, is a *block*: an affine map of the kept nodes below.
So is the unkept input of a MUL gate, with no kept node below. All that is used of a block is this:

1. It maps [0, 1]^k into [0, 1], as each of its gates does.
2. A slope v is a product of weights and of subformulas' values. So it never takes both signs,
   and its mean w is not zero. On a direct link it is a constant.
3. Different links read different variables, so their pairs (u, v) are independent of each other
   and of the marked variables. A LIN gate's unkept inputs count with its first link.
4. A subformula's mean lies strictly between 0 and 1. It is the value at the inner point p of a
   multilinear function into [0, 1] that is not constant. For the same reason a block whose mean at
   a corner is 0 or 1 has that value there at every assignment.
5. A LIN gate feeds a MUL gate, or is the output. So where a link from one has any gate, its first
   gate scales by a subformula, and with 1 at that input the block's mean is neither 0 nor 1.

A block is written about the means of its inputs: m + w*(a - E[a]). Then the paper's moments are
plain products.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations, product
from math import comb

from rocheck.language.sorts import REAL, Sort
from rocheck.language.terms import (
    AT_LEAST,
    AT_MOST,
    EQUAL,
    IMPLIES,
    LESS,
    ONE,
    UNEQUAL,
    ZERO,
    Apply,
    Name,
    Term,
)
from rocheck.proof.cutoff.algebra import Algebra, Polynomial
from rocheck.proof.cutoff.logic import every, some
from rocheck.proof.cutoff.shapes import Node, Shape, label
from rocheck.proof.cutoff.signs import Signs


@dataclass(frozen=True)
class Point:
    """An assignment: a term's, with some marked variables fixed."""

    base: Term
    averaged: bool
    """Whether `base` is the name that a mean runs over."""
    fixed: frozenset[tuple[Node, bool]] = frozenset()


@dataclass(frozen=True, eq=False)
class Block:
    label: str
    inputs: tuple[Node, ...]
    mean: Polynomial
    slopes: tuple[Polynomial, ...]


@dataclass(frozen=True, eq=False)
class _Source:
    """Random symbols, independent of all others, with their means."""

    label: str
    symbols: tuple[Polynomial, ...]
    means: tuple[Polynomial, ...]
    bit: Polynomial | None = None
    """The probability p, if the one symbol is x - p for a Boolean x."""


class GenericFormula:
    def __init__(self, shape: Shape, algebra: Algebra, *, real_variables: bool) -> None:
        self.shape, self.algebra, self.signs = shape, algebra, Signs(algebra)
        self.real_variables = real_variables
        self.names: dict[object, Name] = {}
        self.random: dict[Name, frozenset[Term]] = {}
        """For each name, the averaged points that it depends on."""
        self.regular: set[Term] = set()
        """The names of blocks' and variables' values at some point."""
        self.blocks: dict[tuple[str, Node], Block] = {}
        self.means: dict[Node, Polynomial] = {}
        self._spellings: set[str] = set()
        self._values: dict[tuple[Node, Point], Polynomial] = {}
        self._affine: dict[tuple[Block, Term], tuple[Polynomial, list[Polynomial]]] = {}
        self._sources: dict[Term, dict[object, _Source]] = {}
        self._free_points: dict[Term, None] = {}
        self._spread: Term | None = None
        """An averaged point, once some mean has needed a higher moment."""

    def name(
        self, key: object, hint: str, sort: Sort = REAL, random: frozenset[Term] = frozenset()
    ) -> Name:
        """One name for each key. A bracket in its spelling keeps it apart from a claim's own."""
        if key not in self.names:
            while hint in self._spellings:
                hint += "'"
            self._spellings.add(hint)
            self.names[key] = Name(hint, sort)
            self.random[self.names[key]] = random
        return self.names[key]

    def depends_on(self, *terms: Term) -> frozenset[Term]:
        """The averaged points on which these terms of plain arithmetic depend."""
        return frozenset().union(*(self.random.get(n, ()) for term in terms for n in term.free))

    # Values

    def mean(self, node: Node) -> Polynomial:
        if node not in self.means:
            if node.kind == "VAR":
                mean = self._parameter(("p", node), f"p[{label(node)}]")
            elif node.kind == "LIN":
                mean = self.block("gate", node).mean
            else:
                left, right = (
                    part.mean if isinstance(part, Block) else self.mean(part)
                    for part in self._factors(node)
                )
                mean = left * right
            self.means[node] = mean
            self.signs.inner.append(mean)
        return self.means[node]

    def block(self, role: str, node: Node) -> Block:
        """The block of a LIN `gate`, of the `link` above a node, or at the `side` of a MUL gate."""
        if (role, node) not in self.blocks:
            inputs = {"gate": node.inputs, "link": (node,), "side": ()}[role]
            text = label(node) + {"gate": "", "link": "^", "side": "*"}[role]
            mean = self._parameter((role, node), f"m[{text}]")
            slopes = tuple(self._parameter(("w", a), f"w[{label(a)}]") for a in inputs)
            self.signs.inner.append(mean)
            self.signs.slopes += slopes
            self.blocks[role, node] = Block(text, inputs, mean, slopes)
        return self.blocks[role, node]

    def value(self, node: Node | None, point: Point) -> Polynomial:
        """The value of a kept node, or of the output for None."""
        if node is None:
            return self._passed(self._link(self.shape.root), point)
        if (node, point) not in self._values:
            if node.kind == "VAR":
                value = self._variable(node, point)
            elif node.kind == "LIN":
                value = self._passed(self.block("gate", node), point)
            else:
                value = self.algebra.times(*(self._passed(a, point) for a in self._factors(node)))
            self._values[node, point] = value
            self.signs.unit.append(value)
        return self._values[node, point]

    def slope(self, top: Node | None, node: Node, point: Point) -> Polynomial:
        """The derivative of a kept node, or of the output for None, by a kept node."""
        if node is top:
            return self.algebra.one
        gate = self.shape.above.get(node)
        if gate is None and top is not None:
            return self.algebra.zero
        if gate is not None and gate.kind == "LIN":
            step = self._at(self.block("gate", gate), point)[1][gate.inputs.index(node)]
        else:
            link = self._link(node)
            step = self._at(link, point)[1][0] if isinstance(link, Block) else self.algebra.one
            if gate is None:
                return step
            step *= self._passed(self._factors(gate)[1 - gate.inputs.index(node)], point)
        return self.algebra.times(step, self.slope(top, gate, point))

    def _parameter(self, key: object, hint: str, point: Point | None = None) -> Polynomial:
        if point is None:
            return self.algebra.symbol(self.name(key, hint))
        name = self.name((key, point.base), hint, REAL, frozenset([point.base] * point.averaged))
        self.regular.add(name)
        return self.algebra.symbol(name)

    def _link(self, node: Node) -> Block | Node:
        return node if node.direct else self.block("link", node)

    def _factors(self, gate: Node) -> list[Block | Node]:
        links = [self._link(node) for node in gate.inputs]
        return links if len(links) == 2 else [*links, self.block("side", gate)]

    def _passed(self, part: Block | Node, point: Point) -> Polynomial:
        if isinstance(part, Node):
            return self.value(part, point)
        value, slopes = self._at(part, point)
        for slope, node in zip(slopes, part.inputs, strict=True):
            value = value + self.algebra.times(slope, self.value(node, point))
        self.signs.unit.append(value)
        return value

    def _variable(self, leaf: Node, point: Point) -> Polynomial:
        for bit in (False, True):
            if (leaf, bit) in point.fixed:
                return self.algebra.one * int(bit)
        x = self._parameter(("x", leaf), f"x[{label(leaf)}]", point)
        if point.averaged:
            bit = None if self.real_variables else self.mean(leaf)
            source = _Source(f"x {label(leaf)}", (x,), (self.algebra.zero,), bit)
            self._sources.setdefault(point.base, {})[leaf] = source
            return self.mean(leaf) + x
        self._free_points[point.base] = None
        if not self.real_variables:
            self.algebra.vanishing[self.names[("x", leaf), point.base]] = x * x - x
        return x

    def _at(self, block: Block, point: Point) -> tuple[Polynomial, list[Polynomial]]:
        """A block's constant term and slopes at an assignment."""
        if (block, point.base) not in self._affine:
            slopes = []
            for node, mean in zip(block.inputs, block.slopes, strict=True):
                if node.direct:
                    slopes.append(mean)
                else:
                    slopes.append(self._parameter(("v", node), f"v[{label(node)}]", point))
                    self.signs.followers.append((slopes[-1], mean))
            if point.averaged:
                constant = self._random_constant(block, slopes, point)
            else:
                self._free_points[point.base] = None
                constant = self._parameter(("u", block), f"u[{block.label}]", point)
            self._affine[block, point.base] = constant, slopes
        return self._affine[block, point.base]

    def _random_constant(self, block: Block, slopes: list[Polynomial], point: Point) -> Polynomial:
        """Each link adds its own share of the block's value at the means of its inputs."""
        constant = self.algebra.zero
        for place in range(max(1, len(slopes))):
            share = self._parameter(("u", block, place), f"u[{block.label}]", point)
            symbols, means = [share], [self.algebra.zero if place else block.mean]
            constant = constant + share
            if slopes:
                constant -= slopes[place] * self.mean(block.inputs[place])
                if not block.inputs[place].direct:
                    symbols.append(slopes[place])
                    means.append(block.slopes[place])
            text = label(block.inputs[place]) if slopes else block.label
            source = _Source(text, tuple(symbols), tuple(means))
            self._sources.setdefault(point.base, {})[block, place] = source
        return constant

    # Means

    def average(self, polynomial: Polynomial, base: Term) -> Polynomial:
        """The mean of a polynomial in the symbols of blocks and variables, by independence."""
        for key, source in self._sources.get(base, {}).items():
            total = self.algebra.zero
            for powers, coefficient in _coefficients(polynomial, source.symbols):
                if any(powers):
                    coefficient = self.algebra.times(coefficient, self._moment(key, source, powers))
                    if sum(powers) > 1 and source.bit is None:
                        self._spread = base
                total = total + coefficient
            polynomial = total
        return polynomial

    def _moment(self, key: object, source: _Source, powers: tuple[int, ...]) -> Polynomial:
        if sum(powers) == 1:
            return source.means[powers.index(1)]
        if (p := source.bit) is not None:
            return p * (1 - p) ** powers[0] + (1 - p) * (-p) ** powers[0]
        total = self.algebra.zero
        for central in product(*(range(power + 1) for power in powers)):
            part = self._central(key, source, central)
            for mean, power, taken in zip(source.means, powers, central, strict=True):
                part = part * comb(power, taken) * mean ** (power - taken)
            total = total + part
        return total

    def _central(self, key: object, source: _Source, powers: tuple[int, ...]) -> Polynomial:
        """A central moment. Past the first it is a new symbol."""
        if sum(powers) < 2:
            return self.algebra.one * (1 - sum(powers))
        return self._parameter((key, powers), f"s{'_'.join(map(str, powers))}[{source.label}]")

    # What is known of the symbols

    def facts(self) -> list[Term]:
        facts = [self._inside(self.mean(leaf), strictly=True) for leaf in self.shape.leaves]
        for (role, _), block in list(self.blocks.items()):
            facts += self._mean_facts(block, is_link=role == "link")
        for base in self._free_points:
            facts += self._point_facts(base)
        if self._spread is not None:
            facts += self._spread_facts(self._spread)
        return facts

    def _mean_facts(self, block: Block, *, is_link: bool) -> Iterator[Term]:
        term = self.algebra.term
        yield self._inside(block.mean, strictly=True)
        corners = self._mean_corners(block)
        yield from (self._inside(corner) for corner in corners.values() if block.inputs)
        for place, (node, slope) in enumerate(zip(block.inputs, block.slopes, strict=True)):
            yield Apply(UNEQUAL, term(slope), ZERO)
            yield Apply(AT_MOST, term(-self.algebra.one), term(slope))
            yield Apply(AT_MOST, term(slope), ONE)
            if node.kind == "LIN" and not node.direct:
                scaled = [self._inside(at, strictly=True) for c, at in corners.items() if c[place]]
                empty = [Apply(EQUAL, term(slope), ONE)] if is_link else []
                yield some([*empty, every(scaled)])

    def _point_facts(self, base: Term) -> Iterator[Term]:
        term = self.algebra.term
        for leaf in self.shape.leaves:
            if (x := self.names.get((("x", leaf), base))) is not None:
                bit = some(Apply(EQUAL, x, end) for end in (ZERO, ONE))
                yield self._inside(self.algebra.symbol(x)) if self.real_variables else bit
        for (block, at), (constant, slopes) in self._affine.items():
            if at is base:
                means = self._mean_corners(block)
                for corner, value in _corners(constant, slopes).items():
                    yield self._inside(value)
                    for end in (ZERO, ONE):
                        stuck = Apply(EQUAL, term(means[corner]), end)
                        yield Apply(IMPLIES, stuck, Apply(EQUAL, term(value), end))
                for slope, mean in zip(slopes, block.slopes, strict=True):
                    yield Apply(AT_LEAST, term(slope * mean), ZERO)

    def _spread_facts(self, base: Term) -> Iterator[Term]:
        """Squares have no negative mean, nor have products of what is never negative."""
        term = self.algebra.term
        never_negative = []
        for key, source in self._sources[base].items():
            if source.bit is None:
                moments = [(2,)] if len(source.symbols) == 1 else [(2, 0), (0, 2), (1, 1)]
                spreads = [self._central(key, source, powers) for powers in moments]
                yield from (Apply(AT_LEAST, term(spread), ZERO) for spread in spreads[:2])
                if len(spreads) == 3:
                    yield Apply(AT_MOST, term(spreads[2] ** 2), term(spreads[0] * spreads[1]))
                if isinstance(key, Node):
                    x = self.mean(key) + source.symbols[0]
                    never_negative.append(x * (1 - x))
        for (block, at), (constant, slopes) in self._affine.items():
            if at is base:
                values = list(_corners(constant, slopes).values())
                never_negative += [value * (1 - value) for value in values]
                if len(slopes) == 1:
                    ends = [*values, *(1 - value for value in values), slopes[0] * block.slopes[0]]
                    never_negative += [one * other for one, other in combinations(ends, 2)]
        yield from (Apply(AT_LEAST, term(self.average(a, base)), ZERO) for a in never_negative)

    def _mean_corners(self, block: Block) -> dict[tuple[int, ...], Polynomial]:
        constant = block.mean
        for slope, node in zip(block.slopes, block.inputs, strict=True):
            constant = constant - slope * self.mean(node)
        return _corners(constant, list(block.slopes))

    def _inside(self, number: Polynomial, *, strictly: bool = False) -> Term:
        relation, term = LESS if strictly else AT_MOST, self.algebra.term(number)
        return every([Apply(relation, ZERO, term), Apply(relation, term, ONE)])


def _corners(constant: Polynomial, slopes: list[Polynomial]) -> dict[tuple[int, ...], Polynomial]:
    return {
        corner: sum((slope for slope, bit in zip(slopes, corner, strict=True) if bit), constant)
        for corner in product((0, 1), repeat=len(slopes))
    }


def _coefficients(
    polynomial: Polynomial, symbols: tuple[Polynomial, ...]
) -> Iterator[tuple[tuple[int, ...], Polynomial]]:
    """What stands beside each product of powers of these symbols."""
    power = 0
    while polynomial:
        polynomial, rest = divmod(polynomial, symbols[0])
        if len(symbols) > 1:
            yield from (((power, *more), part) for more, part in _coefficients(rest, symbols[1:]))
        elif rest:
            yield (power,), rest
        power += 1
