"""Skeletons: trees with gate types and without parameters."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, cached_property
from itertools import count
from typing import Literal

from rocheck.base.errors import LimitError
from rocheck.formula.limits import MAX_ENUMERATED_VARIABLES
from rocheck.formula.normal import simplify
from rocheck.formula.printing import name_text
from rocheck.formula.tree import ONE, Const, Formula, Lin, Mul, Var
from rocheck.formula.walk import fold, post_order, separated, spell

Kind = Literal["VAR", "CONST", "LIN", "MUL"]


@dataclass(frozen=True, eq=False, repr=False)
class Skeleton:
    """A node and all below it. Two skeletons are equal if only the order of inputs differs."""

    kind: Kind
    inputs: tuple[Skeleton, ...] = ()
    name: str = ""

    @cached_property
    def variables(self) -> tuple[str, ...]:
        """The names of the variables from left to right."""
        return tuple(node.name for node in post_order(self) if node.kind == "VAR")

    def __str__(self) -> str:
        def pieces(node: Skeleton) -> list[Skeleton | str]:
            if node.inputs:
                return [f"{node.kind}(", *separated(node.inputs, ", "), ")"]
            return [name_text(node.name) if node.kind == "VAR" else "·"]

        return spell(self, pieces)

    def __repr__(self) -> str:
        return f"<Skeleton {self}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Skeleton) and self._sorted_text == other._sorted_text

    def __hash__(self) -> int:
        return hash(self._sorted_text)

    def __reduce__(self) -> tuple[Callable[[Formula], Skeleton], tuple[Formula]]:
        return skeleton_of, (fill(self, lambda inputs: (ONE,) * (inputs + 1)),)

    @cached_property
    def _sorted_text(self) -> str:
        def visit(node: Skeleton, parts: list[tuple[str, Skeleton]]) -> tuple[str, Skeleton]:
            if not parts:
                return node.name, node
            parts.sort(key=lambda part: part[0])
            return parts[0][0], Skeleton(node.kind, tuple(child for _, child in parts))

        return str(fold(self, visit)[1])


def skeleton_of(formula: Formula) -> Skeleton:
    """The tree as it stands, without its parameters."""
    return fold(formula, _stripped)


def merged_skeleton(formula: Formula) -> Skeleton:
    """The normal form's skeleton without trapped LIN gates, and with adjacent MUL gates merged.

    This is the paper's σ′. Unlike σ it depends on the function alone, not on how it is written.
    """

    def under_lin(node: Skeleton) -> Skeleton:
        return Skeleton("LIN", (node,)) if node.kind in ("VAR", "MUL") else node

    def visit(node: Formula, inputs: list[Skeleton]) -> Skeleton:
        return _stripped(node, list(map(under_lin, inputs)) if isinstance(node, Mul) else inputs)

    return under_lin(fold(simplify(formula), visit))


def fill(skeleton: Skeleton, parameters: Callable[[int], tuple[Fraction, ...]]) -> Formula:
    """A formula with this skeleton. `parameters(k)` gives a bias and k weights, or a constant."""

    def visit(node: Skeleton, inputs: list[Formula]) -> Formula:
        match node.kind:
            case "VAR":
                return Var(node.name)
            case "CONST":
                return Const(parameters(0)[0])
            case "MUL":
                return Mul(tuple(inputs))
            case "LIN":
                bias, *weights = parameters(len(inputs))
                return Lin(bias, tuple(weights), tuple(inputs))

    return fold(skeleton, visit)


def skeletons(n: int) -> list[Skeleton]:
    """All normal-form skeletons over x1 to xn, up to the order of inputs and the variables' names.

    >>> [len(skeletons(n)) for n in range(1, 8)]
    [1, 2, 4, 12, 34, 113, 378]
    """
    if n > MAX_ENUMERATED_VARIABLES:
        raise LimitError(f"skeletons are listed for up to {MAX_ENUMERATED_VARIABLES} variables")
    return [_numbered(shape) for shape in _sums(n)] if n > 0 else []


def _stripped(node: Formula, inputs: list[Skeleton]) -> Skeleton:
    match node:
        case Var(name):
            return Skeleton("VAR", name=name)
        case Const():
            return Skeleton("CONST")
        case Mul():
            return Skeleton("MUL", tuple(inputs))
        case Lin():
            return Skeleton("LIN", tuple(inputs))


def _numbered(shape: Skeleton) -> Skeleton:
    numbers = count(1)

    def visit(node: Skeleton, inputs: list[Skeleton]) -> Skeleton:
        return Skeleton(node.kind, tuple(inputs), "" if inputs else f"x{next(numbers)}")

    return fold(shape, visit)


@cache
def _sums(n: int) -> tuple[Skeleton, ...]:
    parts = [(size, term) for size in range(1, n + 1) for term in _terms(size)]

    def multisets(total: int, first: int) -> Iterator[tuple[Skeleton, ...]]:
        if not total:
            yield ()
        for place in range(first, len(parts)):
            size, term = parts[place]
            if size > total:
                break
            yield from ((*rest, term) for rest in multisets(total - size, place))

    return tuple(Skeleton("LIN", inputs) for inputs in multisets(n, 0))


@cache
def _terms(n: int) -> tuple[Skeleton, ...]:
    """What can feed a LIN gate: a variable, or a product of two sums."""
    if n == 1:
        return (Skeleton("VAR"),)
    return tuple(
        Skeleton("MUL", (left, right))
        for size in range(1, n // 2 + 1)
        for place, right in enumerate(_sums(size))
        for left in _sums(n - size)[place if 2 * size == n else 0 :]
    )
