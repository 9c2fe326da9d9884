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

The claims `cutoff.*` of the bundled spec prove these facts for formulas as values of a datatype.

A block is written about the means of its inputs: m + w*(a - E[a]). Then the paper's moments are
plain products.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from math import comb, prod
from typing import NamedTuple

from rocheck.kernel.cutoff.algebra import Algebra, Polynomial
from rocheck.kernel.cutoff.shapes import Node, Shape, label
from rocheck.kernel.cutoff.signs import Signs
from rocheck.kernel.sorts import REAL, Sort
from rocheck.kernel.terms import Name, Term


class Point(NamedTuple):
    """An assignment: a term's, with some marked variables fixed."""

    base: Term
    averaged: bool
    """Whether `base` is the name that a mean runs over."""
    fixed: frozenset[tuple[Node, bool]] = frozenset()


@dataclass(frozen=True, eq=False)
class Block:
    label: str
    inputs: tuple[Node, ...]
    mean: Name
    slopes: tuple[Name, ...]
    """The mean slope of each input."""


@dataclass(frozen=True, eq=False)
class Source:
    """Random symbols, independent of all others, with their means."""

    label: str
    symbols: tuple[Polynomial, ...]
    means: tuple[Polynomial, ...]
    leaf: Node | None = None
    """Set where the one symbol is this variable less its mean."""


class GenericFormula:
    def __init__(self, shape: Shape, algebra: Algebra, *, real_variables: bool) -> None:
        self.shape, self.algebra, self.signs = shape, algebra, Signs(algebra)
        self.real_variables = real_variables
        self.names: dict[object, Name] = {}
        self.regular: set[Term] = set()
        """The names of blocks' and variables' values at some point."""
        self.blocks: dict[tuple[str, Node], Block] = {}
        self.variables: dict[tuple[Node, Term], Name] = {}
        """Each marked variable at each point that is not averaged."""
        self.settings: dict[tuple[Block, Term], tuple[Name, ...]] = {}
        """Each block's constant term and slopes at each such point."""
        self.affine: dict[tuple[Block, Term], tuple[Polynomial, list[Polynomial]]] = {}
        """The same as polynomials, at averaged points too."""
        self.sources: dict[Term, dict[object, Source]] = {}
        self.spread: Term | None = None
        """An averaged point, once some mean has needed a higher moment."""
        self.variances: list[Polynomial] = []
        self._random: dict[Name, frozenset[Term]] = {}
        self._spellings: set[str] = set()
        self._means: dict[Node, Polynomial] = {}
        self._values: dict[tuple[Block | Node, Point], Polynomial] = {}

    def name(
        self, key: object, hint: str, sort: Sort = REAL, random: frozenset[Term] = frozenset()
    ) -> Name:
        """One name for each key. A bracket in its spelling keeps it apart from a claim's own."""
        if key not in self.names:
            while hint in self._spellings:
                hint += "'"
            self._spellings.add(hint)
            self.names[key] = Name(hint, sort)
            if random:
                self._random[self.names[key]] = random
        return self.names[key]

    def depends_on(self, *terms: Term) -> frozenset[Term]:
        """The averaged points on which these terms of plain arithmetic depend."""
        names = self._random.keys() & frozenset().union(*(term.free for term in terms))
        return frozenset().union(*(self._random[name] for name in names))

    def block(self, role: str, node: Node) -> Block:
        """The block of a LIN `gate`, of the `link` above a node, or at the `side` of a MUL gate."""
        if (role, node) not in self.blocks:
            inputs = {"gate": node.inputs, "link": (node,), "side": ()}[role]
            text = label(node) + {"gate": "", "link": "↑", "side": "→"}[role]
            slopes = tuple(self.name(("w", a), f"w[{label(a)}]") for a in inputs)
            self.blocks[role, node] = Block(
                text, inputs, self.name((role, node), f"m[{text}]"), slopes
            )
        return self.blocks[role, node]

    def add_all_blocks(self) -> None:
        """Blocks are made on demand. Make all on which the mean of a kept gate depends."""
        for gate in self.shape.nodes:
            if gate.inputs:
                self.mean_factors(gate)

    def link(self, node: Node) -> Block | Node:
        """What the MUL gate above a node reads, or the output."""
        return node if node.direct else self.block("link", node)

    def factors(self, gate: Node) -> list[Block | Node]:
        links = [self.link(node) for node in gate.inputs]
        return links if len(links) == 2 else [*links, self.block("side", gate)]

    def mean_factors(self, part: Block | Node) -> list[Name]:
        """The names whose product is the mean of a block or a kept node."""
        if isinstance(part, Block):
            return [part.mean]
        if part.kind == "VAR":
            return [self.name(("p", part), f"p[{label(part)}]")]
        parts = [self.block("gate", part)] if part.kind == "LIN" else self.factors(part)
        return [name for inner in parts for name in self.mean_factors(inner)]

    # Values

    def mean(self, node: Node) -> Polynomial:
        if node not in self._means:
            symbols = [self.algebra.symbol(name) for name in self.mean_factors(node)]
            self._means[node] = prod(symbols)
            self.signs.inner += [*symbols, self._means[node]]
        return self._means[node]

    def mean_slope(self, block: Block, node: Node) -> Polynomial:
        slope = self.algebra.symbol(block.slopes[block.inputs.index(node)])
        self.signs.slopes.append(slope)
        return slope

    def value(self, node: Node | None, point: Point) -> Polynomial:
        """The value of a kept node, or of the output for None."""
        if node is None:
            return self._passed(self.link(self.shape.root), point)
        if point.fixed:  # a node's value is the same however the variables outside it are fixed
            inside = frozenset(pair for pair in point.fixed if node in self.shape.path(pair[0]))
            point = Point(point.base, point.averaged, inside)
        if (node, point) not in self._values:
            if node.kind == "VAR":
                value = self._variable(node, point)
            elif node.kind == "LIN":
                value = self._passed(self.block("gate", node), point)
            else:
                value = self.algebra.times(*(self._passed(a, point) for a in self.factors(node)))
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
            link = self.link(node)
            step = self._at(link, point)[1][0] if isinstance(link, Block) else self.algebra.one
            if gate is None:
                return step
            step = step * self._passed(self.factors(gate)[1 - gate.inputs.index(node)], point)
        return self.algebra.times(step, self.slope(top, gate, point))

    def _passed(self, part: Block | Node, point: Point) -> Polynomial:
        """The value that a block or a kept node passes on to what reads it."""
        if isinstance(part, Node):
            return self.value(part, point)
        if (part, point) not in self._values:
            value, slopes = self._at(part, point)
            for slope, node in zip(slopes, part.inputs, strict=True):
                value = value + self.algebra.times(slope, self.value(node, point))
            self._values[part, point] = value
            self.signs.unit.append(value)
        return self._values[part, point]

    def _name_at(self, point: Point, key: object, hint: str) -> Name:
        random = frozenset([point.base] if point.averaged else [])
        name = self.name((key, point.base), hint, REAL, random)
        self.regular.add(name)
        return name

    def _variable(self, leaf: Node, point: Point) -> Polynomial:
        for bit in (False, True):
            if (leaf, bit) in point.fixed:
                return self.algebra.one if bit else self.algebra.zero
        x = self.algebra.symbol(name := self._name_at(point, ("x", leaf), f"x[{label(leaf)}]"))
        if point.averaged:
            source = Source(f"x {label(leaf)}", (x,), (self.algebra.zero,), leaf)
            self.sources.setdefault(point.base, {}).setdefault(leaf, source)
            return self.mean(leaf) + x
        self.variables[leaf, point.base] = name
        if not self.real_variables:
            self.algebra.vanishing[name] = x * x - x
        return x

    def _at(self, block: Block, point: Point) -> tuple[Polynomial, list[Polynomial]]:
        """A block's constant term and slopes at an assignment."""
        if (block, point.base) not in self.affine:
            names, slopes = [], []
            for node, mean in zip(block.inputs, block.slopes, strict=True):
                hint = f"v[{label(node)}]"
                names.append(mean if node.direct else self._name_at(point, ("v", node), hint))
                slopes.append(self.algebra.symbol(names[-1]))
                self.signs.followers.append((slopes[-1], self.mean_slope(block, node)))
            if point.averaged:
                constant = self.random_constant(block, slopes, point)
            else:
                name = self._name_at(point, ("u", block), f"u[{block.label}]")
                self.settings[block, point.base] = (name, *names)
                constant = self.algebra.symbol(name)
            self.affine[block, point.base] = constant, slopes
        return self.affine[block, point.base]

    def random_constant(self, block: Block, slopes: list[Polynomial], point: Point) -> Polynomial:
        """Each link adds its own share of the block's value at the means of its inputs."""
        algebra, constant = self.algebra, self.algebra.zero
        self.signs.inner.append(mean := algebra.symbol(block.mean))
        for place, node in enumerate(block.inputs or [None]):
            share = algebra.symbol(self._name_at(point, (block, place), f"u[{block.label}]"))
            symbols, means = [share], [algebra.zero if place else mean]
            constant = constant + share
            if node is not None:
                constant = constant - slopes[place] * self.mean(node)
                if not node.direct:
                    symbols.append(slopes[place])
                    means.append(self.mean_slope(block, node))
            source = Source(label(node) if node else block.label, tuple(symbols), tuple(means))
            self.sources.setdefault(point.base, {})[block, place] = source
        return constant

    # Means

    def average(self, polynomial: Polynomial, base: Term) -> Polynomial:
        """The mean of a polynomial in the symbols of blocks and variables, by independence."""
        for key, source in self.sources.get(base, {}).items():
            self.algebra.budget.spend(products=len(polynomial) * 2 * len(source.symbols))
            total = self.algebra.zero
            for powers, coefficient in _coefficients(polynomial, source.symbols):
                if any(powers):
                    moment = self._moment(key, source, powers, base)
                    coefficient = self.algebra.times(coefficient, moment)
                total = total + coefficient
            polynomial = total
        return polynomial

    def central(self, key: object, source: Source, powers: tuple[int, ...]) -> Polynomial:
        """A central moment. Past the first it is a new symbol."""
        if sum(powers) == 0:
            return self.algebra.one
        if sum(powers) == 1:
            return self.algebra.zero
        hint = f"s{'_'.join(map(str, powers))}[{source.label}]"
        return self.algebra.symbol(self.name(("moment", key, powers), hint))

    def add_variances(self) -> None:
        """Note the variances, and determinants of covariances, if a higher moment has been used."""
        for key, source in self.sources[self.spread].items() if self.spread else ():
            if len(source.symbols) == 2:
                u, v, uv = (self.central(key, source, two) for two in [(2, 0), (0, 2), (1, 1)])
                self.variances += [u, v, u * v - uv * uv]
            elif source.leaf is None or self.real_variables:
                self.variances.append(self.central(key, source, (2,)))

    def _moment(
        self, key: object, source: Source, powers: tuple[int, ...], base: Term
    ) -> Polynomial:
        if sum(powers) == 1:
            return source.means[powers.index(1)]
        if source.leaf is not None and not self.real_variables:
            p = self.mean(source.leaf)
            return p * (1 - p) ** powers[0] + (1 - p) * (-p) ** powers[0]
        self.spread = base
        total = self.algebra.zero
        for central in product(*(range(power + 1) for power in powers)):
            part = self.central(key, source, central)
            for mean, power, taken in zip(source.means, powers, central, strict=True):
                part = part * comb(power, taken) * mean ** (power - taken)
            total = total + part
        return total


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
