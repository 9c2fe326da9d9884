"""The words of a formula, as typed or as pasted from a paper."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from rocheck.base.errors import InputError, LimitError, Position
from rocheck.formula.limits import MAX_TEXT, MAX_TOKENS
from rocheck.formula.numerals import NUMERAL

_SPELLINGS = {
    "-": "−–‐‑",
    "*": "·⋅∙•×∗\u2062",
    "/": "÷⁄∕",
    "~": "¬!",
    "&": "∧⋀",
    "|": "∨⋁",
}
_SIGNS = {sign: sign for sign in "+-*/~&|()[],;"} | {"&&": "&", "||": "|"}
_SIGNS |= {sign: plain for plain, signs in _SPELLINGS.items() for sign in signs}
_BLANK = r"\s\u200b\u2060\ufeff"
_LETTER = rf"[^{_BLANK}\x00-/:-@\[-^`{{-\x7f“”„{''.join(_SPELLINGS.values())}]"
_TOKEN = re.compile(
    rf"(?:[{_BLANK}]++|#[^\n\r]*+)*+"
    rf"(?:(?P<number>{NUMERAL})|(?P<name>{_LETTER}+)"
    r'|(?P<quoted>"(?:[^"]++|"")*+"|[“„][^“”]*+[”“])|(?P<sign>&&|\|\||\*\*|.)|(?P<end>\Z))'
)
_WITHOUT_SUBSCRIPTS = str.maketrans("₀₁₂₃₄₅₆₇₈₉", "0123456789")
_HINTS = {
    '"“„': "this quote is never closed",
    "'‘’`": "write a name in double quotes",
    "^²³⊕": "a read-once formula has no powers and no XOR",
    "=<>≤≥≠": 'write the formula alone; a test such as "age > 40" is a name, in double quotes',
}


class Token(NamedTuple):
    """The kind is number, name, quoted or end, or else the plain spelling of a sign."""

    kind: str
    text: str
    offset: int


class FormulaText(NamedTuple):
    """A formula's text, and the name of the file or argument that it came from."""

    text: str
    name: str

    def position(self, offset: int) -> Position:
        line_start = self.text.rfind("\n", 0, offset) + 1
        return Position(self.name, self.text.count("\n", 0, offset) + 1, offset - line_start + 1)

    def error(self, cause: str, offset: int) -> InputError:
        return InputError(cause, self.position(offset))


def tokens(source: FormulaText) -> Iterator[Token]:
    """The tokens of a text, without blanks and # comments. The last has the kind `end`."""
    _check_size(source)
    for found in _TOKEN.finditer(source.text):
        kind = found.lastgroup or "end"
        text, offset = found[kind], found.start(kind)
        if kind == "sign":
            if text not in _SIGNS:
                raise _stray(source, text, offset)
            kind = _SIGNS[text]
        elif kind == "name":
            text = text if text.isascii() else _identifier(source, text, offset)
        elif kind == "quoted":
            text = text[1:-1].replace('""', '"')
        elif kind == "end":
            yield Token(kind, text, found.start())
            return
        yield Token(kind, text, offset)


def _check_size(source: FormulaText) -> None:
    """Counting is far quicker than reading, so a refusal need not wait for that."""
    if len(source.text) > MAX_TEXT:
        cause = f"the formula is longer than the limit of {MAX_TEXT:,} characters"
        raise LimitError(cause, Position(source.name))
    if len(source.text) > MAX_TOKENS:
        extra = next(islice(_TOKEN.finditer(source.text), MAX_TOKENS, None), None)
        if extra and (kind := extra.lastgroup or "end") != "end":
            cause = f"the formula has more than the limit of {MAX_TOKENS:,} tokens"
            raise LimitError(cause, source.position(extra.start(kind)))


def _identifier(source: FormulaText, text: str, offset: int) -> str:
    for place, letter in enumerate(text.translate(_WITHOUT_SUBSCRIPTS)):
        if not ("x" + letter if place else letter).isidentifier():
            raise _stray(source, text[place], offset + place)
    return unicodedata.normalize("NFC", text)


def _stray(source: FormulaText, sign: str, offset: int) -> InputError:
    key = "^" if sign == "**" else sign
    hints = (hint for signs, hint in _HINTS.items() if key in signs)
    hint = next(hints, "a name that holds it needs double quotes")
    return source.error(f"unexpected {sign!r}: {hint}", offset)
