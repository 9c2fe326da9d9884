"""Signs of polynomials, read off their factors as far as those are known."""

from __future__ import annotations

from dataclasses import dataclass, field

from rocheck.kernel.connectives import every, negation, some, truth
from rocheck.kernel.cutoff.algebra import Algebra, Polynomial, Quotient
from rocheck.kernel.polynomials import product_of
from rocheck.kernel.terms import (
    AT_LEAST,
    AT_MOST,
    EQUAL,
    GREATER,
    IF,
    LESS,
    ONE,
    ZERO,
    Apply,
    Number,
    Symbol,
    Term,
)


def sign_of(term: Term) -> Term:
    return Apply(IF, Apply(AT_LEAST, term, ZERO), ONE, Number(-1))


@dataclass
class _Factored:
    """A number that is zero just where one of `zeros` is.

    Elsewhere its sign is `sign` times the `sign_of` each of the `carriers`: the polynomials whose
    signs are not known, and on which its own depends.
    """

    sign: int
    zeros: list[Polynomial] = field(default_factory=list)
    carriers: list[Polynomial] = field(default_factory=list)


class Signs:
    def __init__(self, algebra: Algebra) -> None:
        self.algebra = algebra
        self.inner: list[Polynomial] = []
        """These lie strictly between 0 and 1."""
        self.unit: list[Polynomial] = []
        """These lie in [0, 1]."""
        self.slopes: list[Polynomial] = []
        """These lie in [-1, 1] and are not zero."""
        self.followers: list[tuple[Polynomial, Polynomial]] = []
        """The first of a pair lies in [-1, 1]. It is zero or has the `sign_of` the second."""
        self._sign_symbols: list[Polynomial] = []

    def is_zero(self, number: Quotient) -> Term:
        """Like all that follows, this holds under the number's provisos."""
        if not self.algebra.reduced(number.top):
            return truth(True)
        return self._any_zero(self._factored(number.top).zeros)

    def is_positive(self, number: Quotient, *, or_zero: bool) -> Term:
        if not self.algebra.reduced(number.top):
            return truth(or_zero)
        factored = self._of_quotient(number)
        zeros = [part for part in factored.zeros if part not in factored.carriers]
        if not or_zero:
            return every([self._signed(factored, GREATER, LESS), negation(self._any_zero(zeros))])
        signed = self._signed(factored, AT_LEAST, AT_MOST)
        return signed if signed is truth(True) else some([self._any_zero(zeros), signed])

    def absolute(self, number: Quotient) -> Quotient:
        if not number.top:
            return number
        factored = self._of_quotient(number)
        top = number.top * factored.sign
        for carrier in factored.carriers:
            top *= self._sign_symbol(carrier)
        return Quotient(top, number.bottom, number.provisos)

    def _signed(self, factored: _Factored, if_plus: Symbol, if_minus: Symbol) -> Term:
        """Compare the carriers' product with 0, by the relation that fits the number's `sign`."""
        if not factored.carriers:
            return truth(factored.sign > 0)
        factors = []
        for carrier in factored.carriers:
            # A carrier may stand for its sign unless it can be zero where the number is not.
            itself = carrier in factored.zeros or carrier in self.slopes
            term = self.algebra.term(carrier)
            factors.append(term if itself else sign_of(term))
        return Apply(if_plus if factored.sign > 0 else if_minus, product_of(factors), ZERO)

    def _any_zero(self, parts: list[Polynomial]) -> Term:
        return some(Apply(EQUAL, self.algebra.term(part), ZERO) for part in parts)

    def _sign_symbol(self, carrier: Polynomial) -> Polynomial:
        meaning = sign_of(self.algebra.term(carrier))
        symbol = self.algebra.symbol(meaning)
        if meaning not in self.algebra.vanishing:
            self.algebra.vanishing[meaning] = symbol * symbol - 1
            self.followers.append((symbol, carrier))
            self._sign_symbols.append(symbol)
        return symbol

    def _of_quotient(self, number: Quotient) -> _Factored:
        top, bottom = self._factored(number.top), self._factored(number.bottom)
        for carrier in bottom.carriers:
            _toggle(top.carriers, carrier)
        return _Factored(top.sign * bottom.sign, top.zeros, top.carriers)

    def _factored(self, polynomial: Polynomial) -> _Factored:
        """Replacing x*x by x can create factors or destroy them, so both forms are factored."""
        plain = self._read(polynomial)
        if all(len(part) == 1 or part in self.unit for part in (*plain.carriers, *plain.zeros)):
            return plain
        reduced = self.algebra.reduced(polynomial)
        readings = [plain, self._read(reduced)] if reduced and reduced != polynomial else [plain]
        return min(readings, key=lambda read: sum(map(len, read.carriers)))

    def _read(self, polynomial: Polynomial) -> _Factored:
        found = _Factored(1 if polynomial.leading_coefficient() > 0 else -1)
        for factor in self.algebra.factors(polynomial):
            sign, carriers, nonzero = self._known(factor)
            found.sign *= sign
            for carrier in carriers:
                _toggle(found.carriers, carrier)
            if not nonzero and factor not in found.zeros:
                found.zeros.append(factor)
        return found

    def _known(self, factor: Polynomial) -> tuple[int, list[Polynomial], bool]:
        """A factor's sign, what else carries that sign, and whether it is never zero."""
        for sign, form in ((1, factor), (-1, -factor)):
            for known in (self.inner, self.unit):
                if form in known or 1 - form in known:
                    return sign, [], known is self.inner
        if factor in self.slopes:
            return 1, [factor], True
        for follower, leader in self.followers:
            if factor == follower:
                return 1, [leader], factor in self._sign_symbols
        return self._outweighed(factor) or (1, [factor], False)

    def _outweighed(self, factor: Polynomial) -> tuple[int, list[Polynomial], bool] | None:
        """The sign of c*s + k*r, where s is a product of signs and r one of numbers in [-1, 1].

        It is the sign of c*s if |k| <= |c|, though it may be 0 where they are equal.
        """
        algebra = self.algebra
        others = (
            a for a in algebra.symbols_in(factor) if algebra.symbol(a) not in self._sign_symbols
        )
        steady = factor.subs({algebra.places[meaning]: 0 for meaning in others})
        if len(steady) != 1 or (rest := factor - steady).term_content().is_constant():
            return None
        constant, scale = steady.leading_coefficient(), abs(rest.leading_coefficient())
        parts = algebra.factors(rest)
        for part in list(parts):  # p*(1 - p) is at most 1/4
            if part in self.inner and part in parts and part - 1 in parts:
                parts.remove(part)
                parts.remove(part - 1)
                scale /= 4
        if scale > abs(constant) or not all(map(self._is_small, parts)):
            return None
        carriers = [leader for sign in algebra.factors(steady) for leader in self._known(sign)[1]]
        strict = scale < abs(constant) or any(part in self.inner for part in parts)
        return (1 if constant > 0 else -1), carriers, strict

    def _is_small(self, factor: Polynomial) -> bool:
        forms = (factor, -factor, 1 - factor, 1 + factor)
        return (
            any(form in self.inner or form in self.unit for form in forms)
            or factor in self.slopes
            or any(factor == follower for follower, _ in self.followers)
        )


def _toggle(carriers: list[Polynomial], carrier: Polynomial) -> None:
    """A sign that is taken twice cancels."""
    if carrier in carriers:
        carriers.remove(carrier)
    else:
        carriers.append(carrier)
