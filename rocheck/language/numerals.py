"""Numbers as they are written in a spec."""

from __future__ import annotations

from fractions import Fraction

from lark import Token

from rocheck.base.errors import LimitError
from rocheck.kernel.limits import EXPONENT
from rocheck.kernel.terms import Number
from rocheck.language.limits import DIGITS
from rocheck.language.scope import Scope


def numeral(token: Token, scope: Scope) -> Number:
    digits, _, exponent = token.lower().replace("−", "-").partition("e")
    if len(token) > DIGITS or abs(int(exponent or 0)) > EXPONENT:
        cause = f"a number has at most {DIGITS:,} digits, and an exponent of at most {EXPONENT:,}"
        raise LimitError(cause, scope.source.place(token))
    if token.isdigit():
        return Number(int(token))
    return Number(Fraction(digits) * Fraction(10) ** int(exponent or 0))
