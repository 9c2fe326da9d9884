"""Boolean gates and the paper's noise models, built from MUL and LIN."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from fractions import Fraction

from rocheck.base.errors import InputError
from rocheck.formula.numerals import exact, short_text
from rocheck.formula.tree import ONE, ZERO, Const, Formula, Lin, Mul, Var, substitute, with_inputs
from rocheck.formula.walk import fold, post_order

Rate = Fraction | float | str
_MINUS_ONE = (-ONE,)


def is_negation(node: Formula) -> bool:
    """Whether the top gate is NOT, that is LIN[1; -1]."""
    return isinstance(node, Lin) and node.bias == 1 and node.weights == _MINUS_ONE


def is_identity(node: Formula) -> bool:
    """Whether the top gate is LIN[0; 1], which passes its input on."""
    return isinstance(node, Lin) and node.bias == 0 and node.weights == (ONE,)


def is_boolean(formula: Formula) -> bool:
    """Whether the tree holds only variables, 0, 1, AND, NOT and gates that pass their input on."""
    return all(
        isinstance(node, Var | Mul)
        or (node.value in (0, 1) if isinstance(node, Const) else is_negation(node))
        or is_identity(node)
        for node in post_order(formula)
    )


def negation(formula: Formula) -> Formula:
    """NOT, where two in a row cancel."""
    return formula.inputs[0] if is_negation(formula) else Lin(ONE, _MINUS_ONE, (formula,))


def conjunction(*inputs: Formula) -> Formula:
    """AND of any number of inputs."""
    return Mul(inputs) if len(inputs) > 1 else inputs[0] if inputs else Const(ONE)


def disjunction(*inputs: Formula) -> Formula:
    """OR of any number of inputs, by De Morgan's law."""
    return negation(conjunction(*map(negation, inputs)))


def misclassification(formula: Formula, up: Rate, down: Rate | None = None) -> Formula:
    """Flip an output of 0 at the rate `up`, and one of 1 at the rate `down`, by default the same.

    >>> print(misclassification(Var("a"), 0.1, 0.2))
    0.1 + 0.7*a
    """
    bias = _rate(up)
    return Lin(bias, (1 - bias - (bias if down is None else _rate(down)),), (formula,))


def attribute_noise(formula: Formula, rates: Rate | Mapping[str, Rate]) -> Formula:
    """Flip each input bit before the formula reads it, at one rate or at a rate for each name."""
    by_name = rates if isinstance(rates, Mapping) else dict.fromkeys(formula.variables, rates)
    if unknown := by_name.keys() - set(formula.variables):
        raise InputError(f"the formula has no variable {min(unknown)!r}")
    return substitute(formula, {n: misclassification(Var(n), r) for n, r in by_name.items()})


def noisy_gates(formula: Formula, up: Rate, down: Rate | None = None) -> Formula:
    """Misclassify the output of every MUL gate, and so of every AND and OR.

    An OR is a negated AND, so there `up` and `down` change places.
    """

    def visit(node: Formula, inputs: list[Formula]) -> Formula:
        rebuilt = with_inputs(node, inputs)
        return misclassification(rebuilt, up, down) if isinstance(node, Mul) else rebuilt

    return fold(formula, visit)


def multiplexor(inputs: Sequence[Formula], chances: Sequence[Rate], *, one: Rate = ZERO) -> Formula:
    """Pass on each input with its chance, give 1 with the chance `one`, and otherwise give 0."""
    bias, weights = _rate(one), tuple(map(_rate, chances))
    if not inputs or len(weights) != len(inputs):
        raise InputError("a multiplexor needs one or more inputs, and one chance for each")
    if (total := bias + sum(weights)) > 1:
        raise InputError(f"a multiplexor's chances add up to {short_text(total)}, more than 1")
    return Lin(bias, weights, tuple(inputs))


def _rate(value: Rate) -> Fraction:
    if not 0 <= (rate := exact(value)) <= 1:
        raise InputError(f"the rate {short_text(rate)} lies outside [0, 1]")
    return rate
