"""What a claim's terms come to on one skeleton, with all its parameters left as symbols."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial, reduce
from itertools import product as combinations
from operator import mul
from typing import Any

from rocheck.kernel import terms as t
from rocheck.kernel.sorts import ASSIGNMENT, BOOL, INT, NODE, REAL, VARIABLE, Arrow, Sort
from rocheck.kernel.terms import Apply, Call, Function, Kind, Name, Number, Quantified, Term
from rocheck.proof.audit.crosscheck.expansion import POINTS, Expansion, Point
from rocheck.proof.audit.crosscheck.products import (
    ONE,
    ZERO,
    Condition,
    Expression,
    Factor,
    OutOfReach,
    Part,
    Product,
    add,
    alone,
    defined_as,
    every,
    negation,
    points_of,
    some,
)

Value = Any
"""A Product, a Condition, a variable's or a node's place, a Point, or a Python function."""
Values = Mapping[Name, Value]

_STEP_WORK = 15
_LARGEST_EXPONENT = 64


class Meaning:
    def __init__(self, expansion: Expansion) -> None:
        self.expansion = expansion
        self.is_exact = True
        """Whether nothing has been left out, so that z3's models are real counterexamples."""
        self.unknowns: dict[tuple[object, ...], Factor] = {}
        self._points_in_use = 0
        self._known: dict[tuple[object, ...], Value] = {}
        self._sizes: dict[Factor, Product] = {}
        self._builtins = self._tree_functions() | self._number_functions()

    def goal(self, term: Term, values: Values) -> Condition:
        """A condition that implies the term, whatever its names without a value are."""
        if missing := [name for name in t.free_names(term) if name not in values]:
            with self._arbitrary(missing[0]) as choices:
                return every(self.goal(term, {**values, missing[0]: one}) for one in choices)
        match term:
            case Quantified("forall", names, body):
                return self.goal(body, {a: one for a, one in values.items() if a not in names})
            case Apply(t.AND, parts):
                return every(self.goal(part, values) for part in parts)
            case Apply(t.IMPLIES, (premise, rest)):
                if (given := self._premise(premise, values)) is False:
                    return True
                return some([negation(given), self.goal(rest, values)])
        condition: Condition = self.of(term, values)
        return condition

    def of(self, term: Term, values: Values) -> Value:
        if isinstance(term, Name):
            return values[term]
        key = term, *[values[name] for name in term.free]
        if (value := self._known.get(key)) is None:
            self.expansion.spend(_STEP_WORK)
            value = self._known[key] = self._worked_out(term, values)
        return value

    def _worked_out(self, term: Term, values: Values) -> Value:
        match term:
            case Number(value):
                return Product(value if value.denominator > 1 else value.numerator)
            case Function(names, body):
                return lambda *at: self.of(body, {**values, **dict(zip(names, at, strict=True))})
            case Call(function, arguments):
                return self.of(function, values)(*(self.of(one, values) for one in arguments))
            case Quantified(kind, names, body):
                choices = combinations(*(self.members(name.sort) for name in names))
                inner = ({**values, **dict(zip(names, at, strict=True))} for at in choices)
                return (every if kind == "forall" else some)(self.of(body, one) for one in inner)
        assert isinstance(term, Apply)
        parts = (self.of(argument, values) for argument in term.arguments)
        if term.symbol is t.IF:
            return self._choice(next(parts), term, values)
        if term.symbol.kind is Kind.OPERATOR:
            return self._operation(term, parts)
        return self._application(term, tuple(parts))

    def members(self, sort: Sort) -> Sequence[Value]:
        expansion = self.expansion
        if sort is VARIABLE or sort is NODE:
            return range(len(expansion.leaves if sort is VARIABLE else expansion.kinds))
        if sort is BOOL:
            return (False, True)
        if sort is ASSIGNMENT and not expansion.real:
            return list(combinations("01", repeat=len(expansion.leaves)))
        raise OutOfReach

    @contextmanager
    def _arbitrary(self, name: Name) -> Iterator[Sequence[Value]]:
        """Values that between them stand for every value of the name."""
        if name.sort is ASSIGNMENT:
            with self._new_point() as point:
                yield [(point,) * len(self.expansion.leaves)]
        elif isinstance(name.sort, Arrow):
            self.is_exact = False  # equal arguments that are written differently get two values
            yield [partial(self._unknown, name.sort.result, object())]
        elif name.sort in (REAL, INT):
            yield [self._unknown(name.sort, name.name, object())]
        elif name.sort in (VARIABLE, NODE, BOOL):
            yield self.members(name.sort)
        else:
            self.is_exact = False
            yield [object()]

    @contextmanager
    def _new_point(self) -> Iterator[int]:
        if self._points_in_use == POINTS:
            raise OutOfReach
        self._points_in_use += 1
        try:
            yield self._points_in_use - 1
        finally:
            self._points_in_use -= 1

    def _premise(self, term: Term, values: Values) -> Condition:
        """A premise that is out of reach is left out, which only makes the goal stronger."""
        if isinstance(term, Apply) and term.symbol is t.AND:
            return every(self._premise(part, values) for part in term.arguments)
        try:
            condition: Condition = self.of(term, values)
        except OutOfReach:
            self.is_exact = False
            return True
        return condition

    def _unknown(self, sort: Sort, *key: object) -> Value:
        """A number or a truth value of which nothing is known, the same for the same key."""
        if sort not in (REAL, INT, BOOL):
            raise OutOfReach
        if key not in self.unknowns:
            points = {one for at in key if isinstance(at, tuple) for one in at if type(one) is int}
            points.update(*(points_of(one) for one in key if isinstance(one, Part)))
            if any(map(callable, key)):  # a function may hold any assignment that is in use
                points.update(range(self._points_in_use))
            factor = self.unknowns[key] = Factor(points=frozenset(points))
            factor.sort = "Bool" if sort is BOOL else "Int" if sort is INT else "Real"
        return self.unknowns[key] if sort is BOOL else alone(self.unknowns[key])

    def _choice(self, condition: Condition, term: Apply, values: Values) -> Value:
        if isinstance(condition, bool):
            return self.of(term.arguments[1 if condition else 2], values)
        then, otherwise = (self.of(branch, values) for branch in term.arguments[1:])
        if term.sort is BOOL:
            return Expression("ite", (condition, then, otherwise))
        if term.sort not in (REAL, INT):
            raise OutOfReach
        return alone(defined_as("ite", condition, then, otherwise))

    def _operation(self, term: Apply, parts: Iterator[Value]) -> Value:
        match term.symbol:
            case t.AND:
                return every(parts)
            case t.OR:
                return some(parts)
            case t.NOT:
                return negation(next(parts))
            case t.IMPLIES:
                premise = next(parts)
                return premise is False or some([negation(premise), next(parts)])
            case t.ADD:
                return add(parts)
            case t.NEGATE:
                return -next(parts)
            case t.TIMES:
                return reduce(mul, parts, ONE)
            case t.DIVIDE:
                return next(parts) * self.expansion.factored(next(parts)) ** -1
            case t.POWER:
                return self._power(*parts)
            case t.ABS:
                return self._size(next(parts))
            case t.MIN | t.MAX:
                return reduce(partial(self._extreme, term.symbol is t.MIN), parts)
        return self._comparison(term, *parts)

    def _comparison(self, term: Apply, left: Value, right: Value) -> Condition:
        match term.symbol:
            case t.EQUAL:
                return self._equal(term.arguments[0].sort, left, right)
            case t.UNEQUAL:
                return negation(self._equal(term.arguments[0].sort, left, right))
            case t.AT_MOST:
                return self._at_most(left, right)
            case t.AT_LEAST:
                return self._at_most(right, left)
            case t.LESS:
                return negation(self._at_most(right, left))
            case t.GREATER:
                return negation(self._at_most(left, right))
        raise OutOfReach

    def _equal(self, sort: Sort, left: Value, right: Value) -> Condition:
        if sort is VARIABLE or sort is NODE:
            return bool(left == right)
        if sort is BOOL:
            return some([every([left, right]), every([negation(left), negation(right)])])
        if sort is ASSIGNMENT:
            leaves, value = self.expansion.leaves, self.expansion.value
            return every(self._equal(REAL, value(a, left), value(a, right)) for a in leaves)
        if sort not in (REAL, INT):
            raise OutOfReach
        gap = self.expansion.factored(add([left, -right]))
        return gap == ZERO or (not gap.is_not_zero and Expression("=", (gap, ZERO)))

    def _at_most(self, left: Product, right: Product) -> Condition:
        factored = self.expansion.factored
        low, high = factored(left), factored(right)
        is_bound = high != ZERO and high.is_not_negative
        if is_bound and (self._size(low) * self._size(high) ** -1).is_within_one:
            return True
        gap = factored(add([high, -low]))
        if gap.is_not_negative or (gap.is_not_zero and (-gap).is_not_negative):
            return gap.is_not_negative
        return Expression("<=", (low, high))

    def _size(self, number: Product) -> Product:
        number = self.expansion.factored(number)
        size = Product(max(number.coefficient, -number.coefficient))
        for factor, power in number.powers:
            if alone(factor).is_not_negative:
                self._sizes[factor] = alone(factor)
            elif factor not in self._sizes:
                is_weight = factor.range == "weight"
                known = defined_as("abs", factor, range_="size" if is_weight else "nonnegative")
                self._sizes[factor] = alone(known)
            size *= self._sizes[factor] ** power
        return size

    def _extreme(self, is_least: bool, first: Product, second: Product) -> Product:
        ordered = self._at_most(first, second) if is_least else self._at_most(second, first)
        if isinstance(ordered, bool):
            return first if ordered else second
        return alone(defined_as("ite", ordered, first, second))

    def _power(self, base: Product, exponent: Product) -> Value:
        whole = exponent.coefficient
        if not exponent.powers and whole.denominator == 1 and abs(int(whole)) <= _LARGEST_EXPONENT:
            return (self.expansion.factored(base) if whole < 0 else base) ** int(whole)
        return self._uninterpreted("^", base, exponent)

    def _uninterpreted(self, name: str, *numbers: Product) -> Value:
        self.is_exact = False
        return self._unknown(REAL, name, *map(self.expansion.factored, numbers))

    def _application(self, term: Apply, arguments: tuple[Value, ...]) -> Value:
        symbol = term.symbol
        if symbol.kind is Kind.BUILTIN and symbol.name in (
            "sum_over",
            "count_over",
            "product_over",
        ):
            sort = term.arguments[0].sort
            assert isinstance(sort, Arrow)
            return self._fold(symbol.name, [*map(arguments[0], self.members(sort.parameters[0]))])
        if symbol.kind is Kind.BUILTIN and symbol.name in self._builtins:
            return self._builtins[symbol.name](*arguments)
        if symbol.body is None or symbol.measure:
            self.is_exact = False
            return self._unknown(term.sort, symbol, *arguments)
        return self.of(symbol.body, dict(zip(symbol.parameters, arguments, strict=True)))

    def _fold(self, name: str, parts: list[Value]) -> Product:
        if name == "count_over":
            parts = [
                Product(int(c)) if isinstance(c, bool) else alone(defined_as("ite", c, ONE, ZERO))
                for c in parts
            ]
        return reduce(mul, parts, ONE) if name == "product_over" else add(parts)

    def _mean(self, function: Callable[[Point], Product]) -> Product:
        expansion = self.expansion
        with self._new_point() as point:
            mean = expansion.mean(function((point,) * len(expansion.leaves)), point)
        if mean is not None:
            return mean
        chances = [alone(row[0]) for row in expansion.moments]
        odds = [{"1": p, "0": expansion.factored(add([ONE, -p]))} for p in chances]
        return add(
            reduce(mul, (row[bit] for row, bit in zip(odds, bits, strict=True)), function(bits))
            for bits in self.members(ASSIGNMENT)
        )

    def _number_functions(self) -> dict[str, Callable[..., Value]]:
        return {
            "mean": self._mean,
            "floor": lambda number: alone(defined_as("floor", number)),
            "sqrt": lambda number: alone(defined_as("sqrt", number, range_="nonnegative")),
            **{name: partial(self._uninterpreted, name) for name in ("exp", "ln", "log")},
        }

    def _tree_functions(self) -> dict[str, Callable[..., Value]]:
        tree = self.expansion

        def meeting(first: int, second: int) -> int:
            return min({*tree.above(tree.leaves[first])} & {*tree.above(tree.leaves[second])})

        def branch(first: int, second: int) -> int:
            way = tree.above(tree.leaves[first])
            return way[max(way.index(meeting(first, second)) - 1, 0)]

        def height(node: int) -> int:
            return max((1 + height(child) for child in tree.inputs[node]), default=0)

        def fix(point: Point, variable: int, bit: Condition) -> Point:
            if not isinstance(bit, bool):
                raise OutOfReach
            return (*point[:variable], "1" if bit else "0", *point[variable + 1 :])

        return {
            "f": lambda: tree.root,
            "x": lambda variable: tree.leaves[variable],
            "p": lambda variable: alone(tree.moments[variable][0]),
            "g": meeting,
            "branch": branch,
            "is_mul": lambda node: tree.kinds[node] == "MUL",
            "is_lin": lambda node: tree.kinds[node] == "LIN",
            "feeds": lambda inner, outer: outer in tree.above(inner)[1:],
            "parent": lambda node: tree.parents.get(node, node),
            "height": lambda node: Product(height(node)),
            "bias": lambda node: alone(tree.biases[node]) if node in tree.biases else ZERO,
            "weight": lambda node: alone(tree.weights[node]) if node in tree.weights else ONE,
            "value": tree.value,
            "slope": tree.slope,
            "fix": fix,
        }
