"""Equal formulas in other shapes: legal, in the paper's normal form, or as short as can be read.

All three merge each run of LIN gates into one sum, and differ in what they make of a product.
"""

from __future__ import annotations

from collections.abc import Callable, Container
from dataclasses import dataclass
from fractions import Fraction
from functools import reduce
from math import prod

from rocheck.base.errors import InputError
from rocheck.formula.gates import is_identity
from rocheck.formula.numerals import short_text, within_limit
from rocheck.formula.tree import (
    ONE,
    ZERO,
    Const,
    Formula,
    Lin,
    Mul,
    Var,
    node_flaw,
    node_value,
    with_inputs,
)
from rocheck.formula.walk import fold, post_order


class NotRealError(InputError):
    """Arithmetic that no rescaling turns into a real formula, with the node that is at fault."""

    node: Formula | None = None


def rescale(formula: Formula, *, units: Container[int] = ()) -> Formula:
    """An equal formula whose gates are all legal, for any tree of sums and products.

    A legal tree is returned as it is. `units` holds the ids of nodes that must be real formulas by
    themselves. A polynomial's factors are unique up to scale, and a factor stretched to reach 1
    leaves the gate above it the most room, so NotRealError means that no legal formula exists.
    """
    if not any(map(node_flaw, post_order(formula))):
        return formula
    try:
        return _rescaled(formula, units, stretch=False)  # keeps more of the numbers as written
    except NotRealError:
        return _rescaled(formula, units, stretch=True)


def normal_form(formula: Formula) -> Formula:
    """The equal formula in the paper's normal form, or a Const if the function is constant.

    There are no constants or zero weights, MUL gates are binary, the two types alternate, and LIN
    gates stand at the output and above each variable.

    >>> from rocheck import parse
    >>> normal_form(parse("a & ~b"))
    parse('LIN[0; 1](MUL(LIN[0; 1](a), LIN[1; -1](b)))')
    """

    def multiply(factors: list[_Sum]) -> _Sum:
        first, second, *others = (factor.gate() for factor in factors)
        pair = Mul((first, second))
        return _atom(reduce(lambda left, right: Mul((_passed(left), right)), others, pair))

    return _merged(formula, multiply).gate()


def simplify(formula: Formula) -> Formula:
    """An equal formula to read: no constants, idle gates, sums of sums or products of products."""

    def multiply(factors: list[_Sum]) -> _Sum:
        scalar, inputs = ONE, []
        for factor in factors:
            node = factor.gate()
            if isinstance(node, Lin) and not node.bias and len(node.inputs) == 1:
                scalar, node = scalar * node.weights[0], node.inputs[0]
            inputs.append(node)
        return _combined(ZERO, [(scalar, _atom(Mul(tuple(inputs))))])

    return _with_wide_products(_merged(formula, multiply).bare())


def same_function(first: Formula, second: Formula) -> bool:
    """Whether two read-once real formulas are equal at every point, decided from their trees."""
    return _canonical(first) == _canonical(second)


def term_bound(formula: Formula, cap: int) -> int:
    """The terms of the formula's polynomial, or more if weights are 0, counted up to `cap`."""

    def visit(node: Formula, parts: list[tuple[int, Fraction]]) -> tuple[int, Fraction]:
        """How many terms hold a variable, and the constant term."""
        if isinstance(node, Mul):
            count = prod(terms + bool(constant) for terms, constant in parts)
            count -= all(constant for _, constant in parts)
        else:
            count = isinstance(node, Var) + sum(terms for terms, _ in parts)
        if count >= cap:
            return cap, ZERO
        return count, node_value(node, [constant for _, constant in parts], origin, Fraction)

    origin = dict.fromkeys(formula.variables, ZERO)
    count, constant = fold(formula, visit)
    return count + bool(constant)


def value_range(formula: Formula) -> tuple[Fraction, Fraction]:
    """The least and the greatest value of a read-once tree, legal or not."""

    def visit(node: Formula, ranges: list[tuple[Fraction, Fraction]]) -> tuple[Fraction, Fraction]:
        match node:
            case Var():
                return ZERO, ONE
            case Const(value):
                return value, value
            case Lin(bias, weights):
                ends = [sorted((w * a, w * b)) for w, (a, b) in zip(weights, ranges, strict=True)]
                return sum((end[0] for end in ends), bias), sum((end[1] for end in ends), bias)
            case Mul():
                low = high = ONE
                for a, b in ranges:
                    low, _, _, high = sorted((low * a, low * b, high * a, high * b))
                return low, high

    return fold(formula, visit)


@dataclass(frozen=True, slots=True, eq=False)
class _Sum:
    """A run of LIN gates over variables and products, with its range when those span [0, 1].

    Weights are multiplied through only in `gate`, which keeps a long run linear in time.
    """

    bias: Fraction
    low: Fraction
    high: Fraction
    terms: tuple[tuple[Fraction, _Sum | Formula], ...]

    def gate(self) -> Formula:
        weights, inputs = [], []
        waiting = list(reversed(self.terms))
        while waiting:
            weight, part = waiting.pop()
            if isinstance(part, _Sum):
                inner = reversed(part.terms)
                waiting.extend((weight if w is ONE else weight * w, p) for w, p in inner)
            else:
                weights.append(weight)
                inputs.append(part)
        return Lin(self.bias, tuple(weights), tuple(inputs)) if inputs else Const(self.bias)

    def bare(self) -> Formula:
        gate = self.gate()
        return gate.inputs[0] if is_identity(gate) else gate


def _atom(node: Formula) -> _Sum:
    return _Sum(ZERO, ZERO, ONE, ((ONE, node),))


def _passed(node: Formula) -> Formula:
    return Lin(ZERO, (ONE,), (node,))


def _combined(bias: Fraction, parts: list[tuple[Fraction, _Sum]], keep_idle: bool = False) -> _Sum:
    if not bias and len(parts) == 1 and parts[0][0] == 1:
        return parts[0][1]
    low = high = bias
    for weight, part in parts:
        least, most = (part.high, part.low) if weight.numerator < 0 else (part.low, part.high)
        bias = bias + weight * part.bias if part.bias else bias
        low = low + weight * least if least else low
        high = high + weight * most if most else high
    terms = tuple((w, part) for w, part in parts if part.terms and (w or keep_idle))
    return _Sum(bias, within_limit(low), within_limit(high), terms)


def _merged(
    formula: Formula,
    multiply: Callable[[list[_Sum]], _Sum],
    *,
    keep_idle: bool = False,
    inspect: Callable[[Formula, list[_Sum]], None] = lambda node, sums: None,
) -> _Sum:
    """The formula as one sum. `multiply` gets two or more factors, none of them a number."""

    def visit(node: Formula, sums: list[_Sum]) -> _Sum:
        inspect(node, sums)
        match node:
            case Var():
                return _atom(node)
            case Const(value):
                return _combined(value, [])
            case Lin(bias, weights):
                return _combined(bias, list(zip(weights, sums, strict=True)), keep_idle)
            case Mul():
                scalar = prod((part.bias for part in sums if not part.terms), start=ONE)
                if not (factors := [part for part in sums if part.terms]):
                    return _combined(scalar, [])
                product = multiply(factors) if len(factors) > 1 else factors[0]
                return _combined(ZERO, [(scalar, product)], keep_idle)

    return fold(formula, visit)


def _rescaled(formula: Formula, units: Container[int], *, stretch: bool) -> Formula:
    def require_unit(node: Formula, total: _Sum) -> None:
        if total.low < 0 or total.high > 1:
            raise _refusal(node, total, whole=node is formula, as_factor=False, explain=stretch)

    def inspect(node: Formula, sums: list[_Sum]) -> None:
        is_product = isinstance(node, Mul) and sum(bool(part.terms) for part in sums) > 1
        for child, total in zip(node.inputs, sums, strict=True):
            if id(child) in units:
                require_unit(child, total)
            if is_product and total.low < 0 < total.high:
                raise _refusal(child, total, whole=False, as_factor=True, explain=stretch)

    def multiply(factors: list[_Sum]) -> _Sum:
        scalar, inputs = ONE, []
        for factor in factors:
            peak = factor.low if factor.low < 0 else factor.high
            if stretch or not 0 < peak <= 1:
                scalar = within_limit(scalar * peak)
                factor = _combined(ZERO, [(1 / peak, factor)]) if peak else factor
            inputs.append(factor.bare())
        return _combined(ZERO, [(scalar, _atom(Mul(tuple(inputs))))])

    total = _merged(formula, multiply, keep_idle=True, inspect=inspect)
    require_unit(formula, total)
    return total.bare()


def _refusal(
    node: Formula, total: _Sum, *, whole: bool, as_factor: bool, explain: bool
) -> NotRealError:
    if not explain:
        return NotRealError("not a real formula")
    low, high = value_range(node)
    values = f"ranges from {short_text(low)} to {short_text(high)}"
    subject = "it" if whole else "this factor" if as_factor else "this input of a gate"
    if as_factor and low < 0 < high:
        cause = f"{subject} {values}, and a factor of a product must keep one sign"
    elif not as_factor and (low < 0 or high > 1):
        cause = f"{subject} {values}, which is not within [0, 1]"
    else:
        cause = (
            f"however it is rescaled, {subject} needs a LIN gate that is not legal: on inputs in "
            f"[0, 1] the gate would range from {short_text(total.low)} to {short_text(total.high)}"
        )
    error = NotRealError(f"not a real formula: {cause}")
    error.node = node
    return error


def _canonical(formula: Formula) -> Formula:
    """One tree for each function: factors stretched to reach 1, and inputs in order of name."""

    def visit(node: Formula, parts: list[tuple[str, Formula]]) -> tuple[str, Formula]:
        if not parts:
            return node.name if isinstance(node, Var) else "", node
        order = sorted(range(len(parts)), key=lambda place: parts[place][0])
        if isinstance(node, Lin):
            node = Lin(node.bias, tuple(node.weights[place] for place in order), node.inputs)
        return parts[order[0]][0], with_inputs(node, (parts[place][1] for place in order))

    return fold(_rescaled(simplify(formula), (), stretch=True), visit)[1]


def _with_wide_products(formula: Formula) -> Formula:
    """Merge each MUL gate into a MUL gate that it feeds."""

    def widened(node: Formula) -> Formula:
        if not isinstance(node, Mul):
            return node
        inputs: list[Formula] = []
        waiting: list[Formula] = [node]
        while waiting:
            if isinstance(part := waiting.pop(), Mul):
                waiting.extend(reversed(part.inputs))
            else:
                inputs.append(part)
        return Mul(tuple(inputs))

    def visit(node: Formula, inputs: list[Formula]) -> Formula:
        return with_inputs(node, inputs if isinstance(node, Mul) else map(widened, inputs))

    return widened(fold(formula, visit))
