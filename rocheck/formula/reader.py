"""The one reader for the gate, arithmetic and Boolean spellings, which may be mixed.

From loose to tight the operators are: or, and, not, + -, * /, ~. Each open bracket has a level on
an explicit stack, so that depth costs no recursion.
"""

from __future__ import annotations

import unicodedata
from dataclasses import dataclass, field
from fractions import Fraction
from pathlib import Path

from rocheck.base.errors import InputError, LimitError
from rocheck.base.files import read_text
from rocheck.formula.gates import conjunction, disjunction, is_boolean, negation
from rocheck.formula.limits import MAX_DEPTH, MAX_TEXT
from rocheck.formula.normal import NotRealError, rescale
from rocheck.formula.numerals import numeral_value, within_limit
from rocheck.formula.tokens import FormulaText, Token, tokens
from rocheck.formula.tree import ONE, ZERO, Const, Formula, Lin, Mul, Var, node_flaw

_CLOSERS = {"(": ")", "[": "]", "": "end"}
_WORDS = {"and": "&", "or": "|"}
_OPERAND_STARTS = {"name", "quoted", "number", "(", "[", "~"}


def parse(text: str, *, source: str = "formula", allow_repeats: bool = False) -> Formula:
    """Read a read-once real formula in any spelling. `source` names the text in errors.

    With `allow_repeats`, a Boolean expression may repeat variables. Its tree is then right on
    inputs of 0 and 1 only; `tree.is_read_once` tells the two cases apart.

    >>> print(parse("(a + b)*(c + d)/4"))
    (0.5*a + 0.5*b)*(0.5*c + 0.5*d)
    """
    if not isinstance(text, str):
        raise InputError(f"a formula is read from text, not from {type(text).__name__}")
    return _Reader(FormulaText(text, source)).read(allow_repeats)


def read_formula(path: Path, *, allow_repeats: bool = False) -> Formula:
    """Read the formula that a file holds."""
    text = unicodedata.normalize("NFC", read_text(path, limit=MAX_TEXT))
    return parse(text, source=str(path), allow_repeats=allow_repeats)


@dataclass(slots=True)
class _Level:
    """What has been read so far inside one pair of brackets."""

    opener: Token
    role: str = "group"  # or MUL, LIN, or a LIN gate's parameters
    gate_offset: int = 0
    parameters: list[Fraction] = field(default_factory=list)
    arguments: list[Formula] = field(default_factory=list)
    disjuncts: list[Formula] = field(default_factory=list)
    conjuncts: list[Formula] = field(default_factory=list)
    nots: int = 0
    start: int | None = None  # where the current sum began
    bias: Fraction = ZERO
    terms: list[tuple[Fraction, Formula]] = field(default_factory=list)
    scalar: Fraction = ONE
    factors: list[Formula] = field(default_factory=list)
    tildes: int = 0
    dividing: bool = False


class _Reader:
    def __init__(self, source: FormulaText) -> None:
        self.source = source
        self.stream = tokens(source)
        self.token = self.previous = next(self.stream)
        self.levels = [_Level(Token("", "", 0))]
        self.numbers: dict[str, Const] = {}
        self.first_use: dict[str, int] = {}
        self.repeat: Token | None = None
        # Both are keyed by id, and hold their nodes so that no id is used twice.
        self.offsets: dict[int, tuple[Formula, int]] = {}
        self.gate_inputs: dict[int, Formula] = {}

    def read(self, allow_repeats: bool) -> Formula:
        if self.token.kind == "end":
            raise self.source.error("the formula is empty", 0)
        start = self.token.offset
        try:
            tree = None
            while tree is None:
                self._operand()
                tree = self._operator()
            if self.repeat and not (allow_repeats and is_boolean(tree)):
                raise self._repeated(self.repeat, allow_repeats)
            return rescale(tree, units=self.gate_inputs)
        except NotRealError as error:
            _, offset = self.offsets.get(id(error.node), (None, start))
            raise self.source.error(error.cause, offset) from None
        except LimitError as error:
            place = error.position or self.source.position(self.previous.offset)
            raise LimitError(error.cause, place) from None

    def _advance(self) -> Token:
        self.previous, self.token = self.token, next(self.stream, self.token)
        return self.previous

    def _operand(self) -> None:
        """Read signs and opening brackets, up to and including a number or a variable."""
        while True:
            if len(self.levels) > MAX_DEPTH + 1:
                raise LimitError(f"brackets nest deeper than the limit of {MAX_DEPTH:,}")
            level = self.levels[-1]
            token = kind, text, offset = self._advance()
            word = text.lower() if kind == "name" else ""
            # Spelt with a capital, `Not` or `OR` can still be a variable.
            if word == "not" and (text == word or self._operand_follows()):
                if level.start is None and not level.tildes:
                    level.nots += 1
                    continue
                kind = "~"
            if level.start is None:
                level.start = offset
            if kind == "number":
                if text not in self.numbers:
                    self.numbers[text] = Const(numeral_value(text))
                return self._factor(self.numbers[text], offset)
            if kind in ("(", "["):
                self.levels.append(_Level(token))
            elif kind == "~":
                level.tildes += 1
            elif kind in ("+", "-") and not level.tildes:
                level.scalar = -level.scalar if kind == "-" else level.scalar
            elif (word, self.token.kind) == ("mul", "("):
                self.levels.append(_Level(self._advance(), "MUL", offset))
            elif (word, self.token.kind) == ("lin", "["):
                self.levels.append(_Level(self._advance(), "parameters", offset))
            elif kind == "quoted" or (kind == "name" and text not in _WORDS):
                if self.first_use.setdefault(text, offset) != offset:
                    self.repeat = self.repeat or token
                return self._factor(Var(text), offset)
            else:
                raise self._unexpected("a number, a variable or '('", token)

    def _operand_follows(self) -> bool:
        return self.token.kind in _OPERAND_STARTS and _plain_kind(self.token) not in ("&", "|")

    def _operator(self) -> Formula | None:
        """Read closing brackets and one operator, or the end, which gives the whole tree."""
        while True:
            level = self.levels[-1]
            if self._is_implied_product():
                return None
            before, token = self.previous, self._advance()
            kind = _plain_kind(token)
            if kind in ("*", "/"):
                level.dividing = kind == "/"
            elif kind in ("+", "-"):
                self._end_term(level)
                level.scalar = -ONE if kind == "-" else ONE
            elif kind == "&":
                level.conjuncts.append(self._gate_input(self._end_sum(level)))
            elif kind == "|":
                level.disjuncts.append(self._gate_input(self._end_conjunction(level)))
            elif kind in (",", ";") and level.role != "group":
                self._end_argument(level, token)
            elif kind != _CLOSERS[level.opener.kind]:
                raise self._misplaced(level, before, token)
            elif kind == "end":
                return self._end_disjunction(level)
            elif self._close(token):
                continue
            return None

    def _is_implied_product(self) -> bool:
        """Whether this is the middle of `0.3x`, `0.3(...)` or `(...)(...)`, on one line."""
        return (
            self.previous.kind in ("number", ")")
            and _plain_kind(self.token) in ("name", "quoted", "(")
            and self.token.text.lower() != "not"
            and "\n" not in self.source.text[self.previous.offset : self.token.offset]
            and not self.token.text.startswith("_")  # 0.000_1 is meant as one number
        )

    def _close(self, closer: Token) -> bool:
        """End a pair of brackets, and say whether that completes an operand."""
        level = self.levels.pop()
        if level.role == "group":
            self._factor(self._end_disjunction(level), level.opener.offset)
            return True
        self._end_argument(level, closer)
        if level.role == "parameters":
            if (opener := self._advance()).kind != "(":
                raise self._unexpected("'(' and the gate's inputs", opener)
            self.levels.append(_Level(opener, "LIN", level.gate_offset, level.parameters))
            return False
        inputs, numbers = tuple(level.arguments), level.parameters
        gate = Lin(numbers[0], tuple(numbers[1:]), inputs) if level.role == "LIN" else Mul(inputs)
        if cause := node_flaw(gate):
            raise self.source.error(cause, level.gate_offset)
        self._factor(gate, level.gate_offset)
        return True

    def _end_argument(self, level: _Level, ender: Token) -> None:
        offset = level.start or ender.offset
        value = self._end_disjunction(level)
        if level.role != "parameters":
            if ender.kind == ";":
                raise self._unexpected("',' or ')'", ender)
            level.arguments.append(self._gate_input(value))
        elif not isinstance(value, Const):
            raise self.source.error("a LIN gate's parameters must be numbers", offset)
        elif not level.parameters and ender.kind != ";":
            raise self._unexpected("';' after the bias, as in LIN[0.1; 0.3, 0.5]", ender)
        else:
            level.parameters.append(value.value)

    def _factor(self, node: Formula, offset: int) -> None:
        level = self.levels[-1]
        self.offsets[id(node)] = node, offset
        while level.tildes:
            node = negation(self._gate_input(node))
            level.tildes -= 1
        if not isinstance(node, Const):
            if level.dividing:
                raise self.source.error("a formula may be divided only by a number", offset)
            level.factors.append(node)
        elif level.dividing:
            if not node.value:
                raise self.source.error("this divisor is zero", offset)
            level.scalar = within_limit(level.scalar / node.value)
        elif level.scalar is ONE:
            level.scalar = node.value
        else:
            level.scalar = within_limit(level.scalar * node.value)
        level.dividing = False

    def _end_term(self, level: _Level) -> None:
        if level.factors:
            level.terms.append((level.scalar, conjunction(*level.factors)))
        else:
            level.bias = within_limit(level.bias + level.scalar) if level.bias else level.scalar
        level.scalar, level.factors = ONE, []

    def _end_sum(self, level: _Level) -> Formula:
        self._end_term(level)
        node: Formula
        if not level.terms:
            node = Const(level.bias)
        elif len(level.terms) == 1 and not level.bias and level.terms[0][0] == 1:
            node = level.terms[0][1]
        else:
            weights, inputs = zip(*level.terms, strict=True)
            node = Lin(level.bias, weights, inputs)
        self.offsets[id(node)] = node, level.start or 0
        for _ in range(level.nots):
            node = negation(self._gate_input(node))
        level.nots, level.start, level.bias, level.terms = 0, None, ZERO, []
        return node

    def _end_conjunction(self, level: _Level) -> Formula:
        last = self._end_sum(level)
        if not level.conjuncts:
            return last
        earlier, level.conjuncts = level.conjuncts, []
        return conjunction(*earlier, self._gate_input(last))

    def _end_disjunction(self, level: _Level) -> Formula:
        last = self._end_conjunction(level)
        if not level.disjuncts:
            return last
        earlier, level.disjuncts = level.disjuncts, []
        return disjunction(*earlier, self._gate_input(last))

    def _gate_input(self, node: Formula) -> Formula:
        """Note that a gate reads this node, which must then be a real formula by itself."""
        self.gate_inputs[id(node)] = node
        return node

    def _repeated(self, token: Token, allow_repeats: bool) -> InputError:
        first = self.source.position(self.first_use[token.text])
        rule = "a read-once formula uses each variable once"
        rule = "only a Boolean expression may repeat a variable" if allow_repeats else rule
        return self.source.error(
            f"the variable {_shown(token)} is repeated (first at line {first.line}, column "
            f"{first.column}); {rule}",
            token.offset,
        )

    def _misplaced(self, level: _Level, before: Token, token: Token) -> InputError:
        """The error for a token that cannot follow an operand."""
        opener = level.opener
        if token.kind == "end":
            return self.source.error(f"this {opener.text!r} is never closed", opener.offset)
        if token.kind in (")", "]"):
            if opener.kind:
                return self._unexpected(repr(_CLOSERS[opener.kind]), token)
            return self.source.error(f"this {token.text!r} closes nothing", token.offset)
        hint = ""
        if "\n" in self.source.text[before.offset : token.offset]:
            hint = "; give one formula, and start a title or a note with #"
        elif (before.kind, token.kind) == ("number", ","):
            hint = "; write decimals with a point, as in 0.5"
        elif (before.kind, token.kind) == ("name", "("):
            hint = "; the gates are MUL(a, b) and LIN[z; v, w](a, b), and a product needs *"
        elif before.kind == "name" and token.kind in ("name", "number"):
            hint = "; a name with a space needs double quotes, and a title or note starts with #"
        return self._unexpected("an operator", token, hint)

    def _unexpected(self, wanted: str, token: Token, hint: str = "") -> InputError:
        found = "the formula ends" if token.kind == "end" else f"found {_shown(token)}"
        return self.source.error(f"expected {wanted}, but {found}{hint}", token.offset)


def _plain_kind(token: Token) -> str:
    """The token's kind, where the words `and` and `or` count as their signs."""
    return _WORDS.get(token.text.lower(), "name") if token.kind == "name" else token.kind


def _shown(token: Token) -> str:
    return repr(token.text if len(token.text) <= 40 else token.text[:39] + "…")
