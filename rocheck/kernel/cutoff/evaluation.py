"""What a term comes to on the generic formula of a shape.

Whatever cannot be treated becomes a new name about which nothing is known, which is always sound.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import lru_cache, reduce
from itertools import count, product
from math import prod

from rocheck.kernel import terms as op
from rocheck.kernel.connectives import choice, every, negation, some, truth
from rocheck.kernel.cutoff import limits
from rocheck.kernel.cutoff.algebra import OutOfReach, Polynomial, Quotient
from rocheck.kernel.cutoff.generic import GenericFormula, Point
from rocheck.kernel.cutoff.shapes import Node
from rocheck.kernel.sorts import ASSIGNMENT, BOOL, NODE, VARIABLE, Sort, is_numeric
from rocheck.kernel.substitution import body_at, constant_value, unfold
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

_AVERAGED = "[mean]"
_FIX = Symbol(
    "fix", Kind.BUILTIN, (Name("y", ASSIGNMENT), Name("i", NODE), Name("bit", BOOL)), ASSIGNMENT
)
_ARITHMETIC = ("floor", "sqrt", "log", "ln", "exp")
_ORDERS = (op.LESS, op.AT_MOST, op.GREATER, op.AT_LEAST)
_body_at = lru_cache(maxsize=8192)(body_at)


@dataclass
class Scope:
    """The names that all the cases of one goal share."""

    names: tuple[Name, ...]
    witnesses: dict[Quantified, tuple[Name, ...]] = field(default_factory=dict)

    def witness(self, binder: Quantified) -> tuple[Name, ...]:
        """Names for a counterexample to a `forall`, or an example of an `exists`, if it has one."""
        tag = f"[{len(self.witnesses)}]"
        names = tuple(Name(tag + name.name, name.sort) for name in binder.names)
        return self.witnesses.setdefault(binder, names)


class Evaluator:
    def __init__(self, formula: GenericFormula, scope: Scope) -> None:
        self.formula, self.scope = formula, scope
        self.shape, self.algebra, self.signs = formula.shape, formula.algebra, formula.signs
        self._numbers: dict[Term, Quotient] = {}
        self._truths: dict[tuple[Term, int], Term] = {}
        self._kept: dict[Term, Node] = {}
        self._instantiating = False

    # Truth

    def truth(self, term: Term, side: int = 0) -> Term:
        """Arithmetic that implies the term (`side` 1), follows from it (-1), or both (0)."""
        if (term, side) not in self._truths:
            self.algebra.budget.spend(steps=_cost(term))
            self._truths[term, side] = self._truth(_opened(term), side)
        return self._truths[term, side]

    def _truth(self, term: Term, side: int) -> Term:
        if isinstance(term, Quantified):
            return self.quantified(term, side)
        if not isinstance(term, Apply):
            return self._unknown(term)
        symbol, parts = term.symbol, term.arguments
        if symbol is op.AND or symbol is op.OR:
            return (every if symbol is op.AND else some)(self.truth(part, side) for part in parts)
        if symbol is op.NOT:
            return negation(self.truth(parts[0], -side))
        if symbol is op.IMPLIES:
            given = self.truth(parts[0], -side)
            return TRUE if given is FALSE else some([negation(given), self.truth(parts[1], side)])
        if symbol is op.IF:
            return choice(self.truth(parts[0]), *(self.truth(part, side) for part in parts[1:]))
        if symbol is op.EQUAL or symbol is op.UNEQUAL:
            equal = self._equal(*parts)
            return equal if symbol is op.EQUAL else negation(equal)
        if symbol in _ORDERS:
            larger, smaller = parts if symbol in (op.GREATER, op.AT_LEAST) else reversed(parts)
            gap = self._difference(larger, smaller)
            holds = self.signs.is_positive(gap, or_zero=symbol in (op.AT_MOST, op.AT_LEAST))
            return self._provided(gap, holds, term)
        match _builtin(term):
            case "is_mul":
                return truth(self.node(parts[0]).kind == "MUL")
            case "is_lin":
                return truth(self.node(parts[0]).kind == "LIN")
            case "feeds":
                return truth(self.node(parts[1]) in self.shape.path(self.node(parts[0]))[1:])
        return self._unknown(term)

    def quantified(self, term: Quantified, side: int) -> Term:
        """To show a `forall`, take new names. To use one, take it at each name that is known.

        For an `exists` it is the other way round.
        """
        universal = term.kind == "forall"
        if side == (1 if universal else -1):
            # New marks inside an instance would ask for new instances without end.
            if not self._instantiating or all(n.sort not in (VARIABLE, NODE) for n in term.names):
                return self.truth(_body_at(term, *self.scope.witness(term)), side)
        elif side:
            choices = [self._instances(name.sort) for name in term.names]
            if 0 < prod(map(len, choices)) <= limits.INSTANCES:
                outer, self._instantiating = self._instantiating, True
                bodies = (self.truth(_body_at(term, *names), side) for names in product(*choices))
                result = (every if universal else some)(bodies)
                self._instantiating = outer
                return result
        return self._unknown(term)

    def _instances(self, sort: Sort) -> list[Term]:
        witnesses = (name for names in self.scope.witnesses.values() for name in names)
        names = [name for name in (*self.scope.names, *witnesses) if name.sort == sort]
        if sort in (VARIABLE, NODE):
            return [name for name in names if name in self.shape.marked or name in self.scope.names]
        return list(names)

    def _equal(self, left: Term, right: Term) -> Term:
        term = Apply(op.EQUAL, left, right)
        if is_numeric(left.sort):
            gap = self._difference(left, right)
            return self._provided(gap, self.signs.is_zero(gap), term)
        if left.sort is BOOL:
            return choice(self.truth(left), self.truth(right), negation(self.truth(right)))
        if left.sort in (VARIABLE, NODE):
            return truth(self.node(left) is self.node(right))
        return TRUE if left is right else self._unknown(term)

    def _difference(self, left: Term, right: Term) -> Quotient:
        return self.algebra.add(self.number(left), self.algebra.negate(self.number(right)))

    def _provided(self, number: Quotient, result: Term, term: Term) -> Term:
        """`result` where no divisor of the number is zero. Elsewhere `term` is unknown."""
        if not number.provisos:
            return result
        return choice(every(number.provisos), result, self._unknown(term))

    def _unknown(self, term: Term) -> Term:
        if isinstance(term, Name):
            return term
        key: object = term
        if isinstance(term, Call) and not _averaged_in(term):
            # est(i) and est(j) are one number where i and j are one variable.
            places = (self.node(a) if a.sort in (VARIABLE, NODE) else a for a in term.arguments)
            key = (term.function, *places)
        hint = f"t[{len(self.formula.names)}]"
        return self.formula.name(key, hint, term.sort, _averaged_in(term))

    # Nodes and points

    def node(self, term: Term) -> Node:
        """The kept node that a node or a variable stands for."""
        if term not in self._kept:
            self.algebra.budget.spend(steps=_cost(term))
            self._kept[term] = self._node(_opened(term))
        return self._kept[term]

    def _node(self, term: Term) -> Node:
        parts = op.parts_of(term)
        match _builtin(term):
            case "f":
                return self.shape.summit(self.shape.root)
            case "x":
                return self.node(parts[0])
            case "g":
                return self.shape.meeting(*map(self.node, parts))
            case "branch":
                leaf, other = map(self.node, parts)
                path, gate = self.shape.path(leaf), self.shape.meeting(leaf, other)
                return leaf if leaf is other else self.shape.summit(path[path.index(gate) - 1])
            case "parent":
                return self.shape.parent(self.node(parts[0]))
        if (taken := self._branch_taken(term)) is not None:
            return self.node(taken)
        if _averaged_in(term):
            raise OutOfReach("a node depends on the assignment under E[]")
        return self.shape.find(term)

    def _top(self, term: Term) -> Node | None:
        """The output's value and slopes are known without asking which node it is."""
        return None if _builtin(_opened(term)) == "f" else self.node(term)

    def _point(self, term: Term) -> Point:
        term = _opened(term)
        if _builtin(term) == "fix":
            inner, variable, bit = op.parts_of(term)
            if (value := self.truth(bit)) is TRUE or value is FALSE:
                point, leaf = self._point(inner), self.node(variable)
                others = {pair for pair in point.fixed if pair[0] is not leaf}
                return point._replace(fixed=frozenset({*others, (leaf, value is TRUE)}))
        if _averaged_in(term) - {term}:
            raise OutOfReach("an assignment depends on another under E[]")
        return Point(term, bool(_averaged_in(term)))

    def _branch_taken(self, term: Term) -> Term | None:
        if isinstance(term, Apply) and term.symbol is op.IF:
            branches: dict[Term, Term] = {TRUE: term.arguments[1], FALSE: term.arguments[2]}
            return branches.get(self.truth(term.arguments[0]))
        return None

    # Numbers

    def number(self, term: Term) -> Quotient:
        if term not in self._numbers:
            self.algebra.budget.spend(steps=_cost(term))
            self._numbers[term] = self._number(_opened(term))
        return self._numbers[term]

    def _number(self, term: Term) -> Quotient:
        algebra = self.algebra
        if isinstance(term, Number):
            return algebra.constant(term.value)
        if not isinstance(term, Apply):
            return self._atom(self._unknown(term))
        symbol, parts = term.symbol, term.arguments
        if symbol is op.ADD and parts:
            return reduce(algebra.add, map(self.number, parts))
        if symbol is op.TIMES and parts:
            return reduce(algebra.multiply, map(self.number, parts))
        if symbol is op.NEGATE:
            return algebra.negate(self.number(parts[0]))
        if symbol is op.ABS:
            return self.signs.absolute(self.number(parts[0]))
        if symbol is op.DIVIDE and (inverse := self._inverse(parts[1])):
            return algebra.multiply(self.number(parts[0]), inverse)
        if symbol is op.POWER and (power := self._power(*parts)):
            return power
        if (taken := self._branch_taken(term)) is not None:
            return self.number(taken)
        if symbol.kind is Kind.OPERATOR or _builtin(term) in _ARITHMETIC:
            return self._atom(Apply(symbol, *map(self._plain, parts)))
        return self.builtin(term)

    def builtin(self, term: Apply) -> Quotient:
        formula, whole, parts = self.formula, self.algebra.whole, term.arguments
        match _builtin(term):
            case "p":
                return whole(formula.mean(self.node(parts[0])))
            case "value":
                return whole(formula.value(self._top(parts[0]), self._point(parts[1])))
            case "slope":
                top, node = self._top(parts[0]), self.node(parts[1])
                return whole(formula.slope(top, node, self._point(parts[2])))
            case "mean":
                return self._mean(parts[0])
            case "weight":
                gate = self.shape.parent(node := self.node(parts[0]))
                if gate is node or gate.kind == "MUL":
                    return whole(self.algebra.one)
                return whole(formula.mean_slope(formula.block("gate", gate), node))
            case "height" | "bias":
                kind = (node := self.node(parts[0])).kind
                if kind == "VAR" or (kind, term.symbol.name) == ("MUL", "bias"):
                    return whole(self.algebra.zero)
                hint = f"{term.symbol.name}[{len(formula.names)}]"
                return self._atom(formula.name((term.symbol.name, node), hint, term.sort))
        return self._atom(self._unknown(term))

    def _atom(self, plain: Term) -> Quotient:
        return self.algebra.whole(self.algebra.symbol(plain))

    def _plain(self, term: Term) -> Term:
        if term.sort is BOOL:
            return self.truth(term)
        number = self.number(term)
        top, bottom = self.algebra.term(number.top), self.algebra.term(number.bottom)
        plain = top if bottom is op.ONE else Apply(op.DIVIDE, top, bottom)
        return self._provided(number, plain, term)

    def _inverse(self, term: Term) -> Quotient | None:
        """None for a divisor that is zero, or that varies under a mean.

        A mean is taken of a quotient's top alone, so its bottom must not vary.
        """
        number = self.number(term)
        if self.formula.depends_on(*self.algebra.symbols_in(number.top)):
            return None
        nonzero = negation(self.signs.is_zero(number))
        provisos = number.provisos if nonzero is TRUE else (*number.provisos, nonzero)
        return None if nonzero is FALSE else Quotient(number.bottom, number.top, provisos)

    def _power(self, base: Term, exponent: Term) -> Quotient | None:
        power = constant_value(exponent)
        if power is None or power.denominator > 1:
            return None
        number = self.number(base) if power >= 0 else self._inverse(base)
        return number and self.algebra.power(number, abs(int(power)))

    # Means

    def _mean(self, function: Term) -> Quotient:
        names = (Name(f"{_AVERAGED}{n}", ASSIGNMENT) for n in count())
        base = next(name for name in names if name not in function.free)
        number = self.number(Call(function, base))
        if not self._irregular(number.top, base) or self.formula.real_variables:
            return replace(number, top=self._average(number.top, base))
        # With the marked variables fixed, a sign or a divisor may no longer vary.
        total = self.algebra.whole(self.algebra.zero)
        for point, chance in self._settings(base):
            number = self.number(Call(function, point))
            top = self.algebra.times(chance, self._average(number.top, base))
            total = self.algebra.add(total, replace(number, top=top))
        return total

    def _settings(self, base: Name) -> Iterator[tuple[Term, Polynomial]]:
        leaves = self.shape.leaves
        for bits in product((False, True), repeat=len(leaves)):
            point: Term = base
            chance = self.algebra.one
            for place, (leaf, bit) in enumerate(zip(leaves, bits, strict=True)):
                self._kept[name := Name(f"[leaf]{place}", NODE)] = leaf
                point = Apply(_FIX, point, name, truth(bit))
                p = self.formula.mean(leaf)
                chance = chance * (p if bit else 1 - p)
            yield point, chance

    def _irregular(self, polynomial: Polynomial, base: Name) -> list[Term]:
        """The symbols that vary with the point and are no block's or variable's."""
        formula = self.formula
        others = (a for a in self.algebra.symbols_in(polynomial) if a not in formula.regular)
        return [symbol for symbol in others if base in formula.depends_on(symbol)]

    def _average(self, polynomial: Polynomial, base: Name) -> Polynomial:
        """Each product with an irregular symbol gets a new name for its mean."""
        algebra, formula = self.algebra, self.formula
        polynomial = algebra.reduced(polynomial)
        irregular = {algebra.places[symbol]: 0 for symbol in self._irregular(polynomial, base)}
        if not irregular:
            return formula.average(polynomial, base)
        regular = polynomial.subs(irregular)
        total = formula.average(regular, base)
        for coefficient, symbols in algebra.monomials(polynomial - regular):
            varying = tuple(symbol for symbol in symbols if base in formula.depends_on(symbol))
            outer = formula.depends_on(*varying) - {base}
            mean = formula.name((base, varying), f"e[{len(formula.names)}]", random=outer)
            steady = [symbol for symbol in symbols if symbol not in varying]
            total = total + algebra.constant(coefficient).top * prod(
                map(algebra.symbol, [mean, *steady])
            )
        return total


@lru_cache(maxsize=16384)
def _opened(term: Term) -> Term:
    """The same term, with no definition or function at its head but a recursive one."""
    while True:
        if isinstance(term, Call) and isinstance(term.function, Function):
            term = body_at(term.function, *term.arguments)
        elif isinstance(term, Apply) and term.symbol.body and not _is_recursive(term.symbol):
            term = unfold(term)
        else:
            return term


def _is_recursive(symbol: Symbol) -> bool:
    return symbol.body is not None and symbol in op.symbols_of(symbol.body)


def _builtin(term: Term) -> str:
    return term.symbol.name if isinstance(term, Apply) and term.symbol.kind is Kind.BUILTIN else ""


def _averaged_in(term: Term) -> frozenset[Term]:
    return frozenset(name for name in term.free if name.name.startswith(_AVERAGED))


def _cost(term: Term) -> int:
    """Opening a deep term means rebuilding much of it."""
    return 1 + term.depth**2 // 100
