"""Formulas as text in the three spellings, which the reader takes back, and as LaTeX."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction

from rocheck.formula.gates import is_boolean, is_identity, is_negation
from rocheck.formula.numerals import number_text
from rocheck.formula.tree import Const, Formula, Lin, Mul, Var
from rocheck.formula.walk import separated, spell

_RESERVED = {"and", "or", "not"}
_LATEX_ESCAPES = {ord(sign): f"\\{sign}" for sign in "#$%&_{}"} | {
    ord("\\"): r"}\backslash\text{",
    ord("^"): r"}\hat{\ }\text{",
    ord("~"): r"}{\sim}\text{",
    ord("<"): r"}{<}\text{",
    ord(">"): r"}{>}\text{",
    ord("|"): r"}{|}\text{",
    ord("\n"): " ",
}


def name_text(name: str) -> str:
    """A name as the reader takes it: bare if it is an identifier, and else in double quotes."""
    bare = name.isidentifier() and "·" not in name and unicodedata.is_normalized("NFC", name)
    return name if bare and name.lower() not in _RESERVED else '"' + name.replace('"', '""') + '"'


def gate_text(formula: Formula) -> str:
    """The gate spelling, which reads back to the very same tree."""

    def pieces(node: Formula) -> list[Formula | str]:
        match node:
            case Var(name):
                return [name_text(name)]
            case Const(value):
                return [number_text(value)]
            case Mul(inputs):
                return ["MUL(", *separated(inputs, ", "), ")"]
            case Lin(bias, weights, inputs):
                head = f"LIN[{number_text(bias)}; {', '.join(map(number_text, weights))}]("
                return [head, *separated(inputs, ", "), ")"]

    return spell(formula, pieces)


def arithmetic_text(formula: Formula, *, number: Callable[[Fraction], str] = number_text) -> str:
    """The arithmetic spelling. It shows every gate but those that pass their input on."""
    return spell(formula, _Arithmetic(name_text, number, "*", "(", ")").pieces)


def latex(formula: Formula) -> str:
    """The arithmetic spelling for LaTeX's maths mode."""
    style = _Arithmetic(latex_name, latex_number, r" \cdot ", r"\left(", r"\right)")
    return spell(formula, style.pieces)


def latex_name(name: str) -> str:
    """A name for maths mode: x12 gets a subscript, and any other text stays text."""
    if found := re.fullmatch(r"([A-Za-z])(?:_?([0-9]+))?", name):
        return f"{found[1]}_{{{found[2]}}}" if found[2] else name
    return rf"\text{{{name.translate(_LATEX_ESCAPES)}}}"


def latex_number(value: Fraction) -> str:
    """An exact number for maths mode."""
    top, _, bottom = number_text(abs(value)).partition("/")
    sign = "-" if value < 0 else ""
    return sign + (rf"\frac{{{top}}}{{{bottom}}}" if bottom else top)


def boolean_text(formula: Formula, *, words: bool = False) -> str | None:
    """The Boolean spelling, in signs or in words, or None if the tree has other gates.

    >>> from rocheck import parse
    >>> boolean_text(parse("1 - (1 - a*(1 - b))*(1 - c)"))
    '(a & ~b) | c'
    """
    if not is_boolean(formula):
        return None
    both, either, no = (" and ", " or ", "not ") if words else (" & ", " | ", "~")

    # An item is a subformula, whether it is negated, and the operator that it is an operand of.
    Item = tuple[Formula, bool, str]

    def pieces(item: Item) -> list[Item | str]:
        node, negated, outer = item
        while isinstance(node, Lin):
            node, negated = node.inputs[0], negated != is_negation(node)
        if isinstance(node, Var):
            return [no * negated + name_text(node.name)]
        if isinstance(node, Const):
            return [str(int(bool(node.value) != negated))]
        operator = either if negated else both
        operands = separated(((child, negated, operator) for child in node.inputs), operator)
        return operands if outer in ("", operator) else ["(", *operands, ")"]

    return spell((formula, False, ""), pieces)


@dataclass(frozen=True)
class _Arithmetic:
    name: Callable[[str], str]
    number: Callable[[Fraction], str]
    times: str
    left: str
    right: str

    def pieces(self, node: Formula) -> list[Formula | str]:
        match node:
            case Var(name):
                return [self.name(name)]
            case Const(value):
                return [self.number(value)]
            case Mul(inputs):
                factors = (self._operand(child, bare=Var) for child in inputs)
                return [piece for factor in factors for piece in (self.times, *factor)][1:]
            case Lin(bias, weights, inputs):
                pieces: list[Formula | str] = [self.number(bias)] if bias else []
                for weight, child in zip(weights, inputs, strict=True):
                    if weight.numerator < 0:
                        pieces.append(" - " if pieces else "-")
                    elif pieces:
                        pieces.append(" + ")
                    if (size := abs(weight)) != 1:
                        pieces += self.number(size), self.times
                    pieces += self._operand(child, bare=(Var, Mul))
                return pieces

    def _operand(self, node: Formula, bare: type | tuple[type, ...]) -> list[Formula | str]:
        while is_identity(node):
            node = node.inputs[0]
        return [node] if isinstance(node, bare) else [self.left, node, self.right]
