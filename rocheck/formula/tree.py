"""Formulas as immutable trees of MUL and LIN gates with exact parameters.

A tree may hold any parameters, so that a learner can build one before it is legal. `flaw` says
whether it is a read-once real formula, and `normal.rescale` makes it one where that is possible.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, reduce
from operator import mul
from typing import Any, ClassVar, TypeVar, cast

from rocheck.base.errors import InputError
from rocheck.formula.numerals import short_text
from rocheck.formula.walk import fold, post_order

Number = TypeVar("Number")
ZERO = Fraction(0)
ONE = Fraction(1)

# One node without its inputs: its class, how many inputs it has, and its other fields.
_Entry = tuple[type, int, tuple[Any, ...]]


class _Node:
    """What all four kinds share. Python's own equality, hash and pickle would recurse."""

    @cached_property
    def variables(self) -> tuple[str, ...]:
        """The names of the variables from left to right, each once."""
        return tuple(dict.fromkeys(occurrences(self._root)))

    def __call__(self, values: Mapping[str, Any]) -> Any:
        """The value at a point: exact on integers and fractions, in floats on arrays or columns."""
        if missing := [name for name in self.variables if name not in values]:
            raise InputError(f"no value is given for the variable {missing[0]!r}")
        given = {name: values[name] for name in self.variables}
        if not any(hasattr(value, "__len__") for value in given.values()):
            plain = {name: v.item() if hasattr(v, "item") else v for name, v in given.items()}
            return evaluate(self._root, plain)
        import numpy as np

        return evaluate(self._root, {n: np.asarray(v, float) for n, v in given.items()}, float)

    def __str__(self) -> str:
        from rocheck.formula.printing import arithmetic_text

        return arithmetic_text(self._root)

    def __repr__(self) -> str:
        from rocheck.formula.printing import gate_text

        return f"parse({gate_text(self._root)!r})"

    def _repr_latex_(self) -> str:
        from rocheck.formula.printing import latex

        return f"${latex(self._root)}$"

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, _Node):
            return NotImplemented
        return self is other or _flatten(self._root) == _flatten(other._root)

    def __hash__(self) -> int:
        return self._hash

    def __reduce__(self) -> tuple[Callable[[Iterable[_Entry]], Formula], tuple[object, ...]]:
        return _unflatten, (_flatten(self._root),)

    @cached_property
    def _hash(self) -> int:
        return hash(_flatten(self._root))

    @property
    def _root(self) -> Formula:
        return cast("Formula", self)


@dataclass(frozen=True, eq=False, repr=False)
class Var(_Node):
    name: str
    inputs: ClassVar[tuple[Formula, ...]] = ()


@dataclass(frozen=True, eq=False, repr=False)
class Const(_Node):
    value: Fraction
    inputs: ClassVar[tuple[Formula, ...]] = ()


@dataclass(frozen=True, eq=False, repr=False)
class Mul(_Node):
    """The product of two or more inputs."""

    inputs: tuple[Formula, ...]


@dataclass(frozen=True, eq=False, repr=False)
class Lin(_Node):
    """The bias plus a weighted sum of one or more inputs."""

    bias: Fraction
    weights: tuple[Fraction, ...]
    inputs: tuple[Formula, ...]


Formula = Var | Const | Mul | Lin


def evaluate(
    formula: Formula,
    values: Mapping[str, Number],
    number: Callable[[Fraction], Any] = lambda exact: exact,
) -> Number:
    """The value over any type with + and *, into which `number` turns the parameters.

    >>> evaluate(Lin(ONE, (-ONE,), (Var("a"),)), {"a": 0.25}, float)
    0.75
    """
    return cast(Number, fold(formula, lambda node, ins: node_value(node, ins, values, number)))


def node_value(
    node: Formula, inputs: list[Any], values: Mapping[str, Any], number: Callable[[Fraction], Any]
) -> Any:
    """The value of one node, given those of its inputs."""
    match node:
        case Var(name):
            return values[name]
        case Const(value):
            return number(value)
        case Mul():
            return reduce(mul, inputs)
        case Lin(bias, weights):
            total = number(bias)
            for weight, value in zip(weights, inputs, strict=True):
                total = total + number(weight) * value
            return total


def occurrences(formula: Formula) -> list[str]:
    """The names of the variables from left to right, keeping repeats."""
    return [node.name for node in post_order(formula) if isinstance(node, Var)]


def is_read_once(formula: Formula) -> bool:
    """Whether no variable occurs twice."""
    return len(occurrences(formula)) == len(formula.variables)


def gate_range(bias: Fraction, weights: Iterable[Fraction]) -> tuple[Fraction, Fraction]:
    """The least and greatest output of a LIN gate on inputs in [0, 1]."""
    low = high = bias
    for weight in weights:
        if weight.numerator < 0:
            low += weight
        else:
            high += weight
    return low, high


def node_flaw(node: Formula) -> str | None:
    """Why this one node may not stand in a real formula, or None if it may."""
    match node:
        case Const(value) if not 0 <= value <= 1:
            return f"the constant {short_text(value)} lies outside [0, 1]"
        case Mul(inputs) if len(inputs) < 2:
            return "a MUL gate needs two or more inputs"
        case Lin(_, weights, inputs) if not inputs or len(weights) != len(inputs):
            counts = f"{len(weights)} for {len(inputs)}"
            return f"a LIN gate needs one weight for each input, and this one has {counts}"
        case Lin(bias, weights):
            low, high = gate_range(bias, weights)
            if low < 0 or high > 1:
                reach = f"[{short_text(low)}, {short_text(high)}]"
                return f"this LIN gate has the range {reach}, which is not within [0, 1]"
    return None


def flaw(formula: Formula) -> str | None:
    """Why the tree is not a read-once real formula as it stands, or None if it is one."""
    if not is_read_once(formula):
        return f"the variable {Counter(occurrences(formula)).most_common(1)[0][0]!r} is repeated"
    return next(filter(None, map(node_flaw, post_order(formula))), None)


def is_legal(formula: Formula) -> bool:
    """Whether the tree is a read-once real formula as it stands."""
    return flaw(formula) is None


def with_inputs(node: Formula, inputs: Iterable[Formula]) -> Formula:
    """The same node over other inputs. With `fold`, this rebuilds a tree."""
    match node:
        case Var() | Const():
            return node
        case Mul():
            return Mul(tuple(inputs))
        case Lin(bias, weights):
            return Lin(bias, weights, tuple(inputs))


def substitute(formula: Formula, replacements: Mapping[str, Formula]) -> Formula:
    """The formula with other formulas in place of the named variables."""

    def visit(node: Formula, inputs: list[Formula]) -> Formula:
        if isinstance(node, Var):
            return replacements.get(node.name, node)
        return with_inputs(node, inputs)

    return fold(formula, visit)


def _flatten(formula: Formula) -> tuple[_Entry, ...]:
    return tuple((type(node), len(node.inputs), _fields(node)) for node in post_order(formula))


def _fields(node: Formula) -> tuple[Any, ...]:
    match node:
        case Var(name):
            return (name,)
        case Const(value):
            return (value,)
        case Mul():
            return ()
        case Lin(bias, weights):
            return (bias, tuple(weights))


def _unflatten(entries: Iterable[_Entry]) -> Formula:
    built: list[Formula] = []
    for kind, count, fields in entries:
        if kind in (Var, Const):
            built.append(kind(*fields))
        else:
            start = len(built) - count
            built[start:] = (kind(*fields, tuple(built[start:])),)
    return built[0]
