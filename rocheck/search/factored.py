"""Means on a formula of any size, from its tree.

A variable that the integrand never multiplies by itself is averaged out on the spot, since the
mean of a sum, or of a product of independent factors, follows from the means of its parts. The sum
over assignments is left only for the few other variables.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import NoReturn

from rocheck.formula.tree import Formula
from rocheck.kernel.sorts import ASSIGNMENT, NODE, VARIABLE
from rocheck.kernel.terms import EQUAL, UNEQUAL, Apply, Function, Term, subterms, symbols_of
from rocheck.search.numbers import Real, bits
from rocheck.search.stops import CannotTell
from rocheck.search.target import Law, Spend, Target

_OPEN = 2
"""The digit of a variable that is being averaged over."""
_SMALL = 12
_MOST_SPLIT = 5


class _Entangled(Exception):
    """The result depends on more than means, so these variables must take each value in turn."""

    def __init__(self, support: int) -> None:
        self.support = support


class _Averaged:
    """A function of the variables in `support`, of which only the mean is known."""

    __slots__ = ("mean", "support")

    def __init__(self, mean: Real, support: int) -> None:
        self.mean, self.support = mean, support

    def __add__(self, other: Real) -> _Averaged:
        if isinstance(other, _Averaged):
            return _Averaged(self.mean + other.mean, self.support | other.support)
        return _Averaged(self.mean + other, self.support)

    def __mul__(self, other: Real) -> _Averaged:
        if not isinstance(other, _Averaged):
            return _Averaged(self.mean * other, self.support)
        if shared := self.support & other.support:
            raise _Entangled(shared)
        return _Averaged(self.mean * other.mean, self.support | other.support)

    def __neg__(self) -> _Averaged:
        return _Averaged(-self.mean, self.support)

    def __truediv__(self, other: Real) -> _Averaged:
        return _Averaged(self.mean / other, self.support)

    def height_bits(self) -> int:
        return bits(self.mean)

    def _refuse(self, *other: object) -> NoReturn:
        raise _Entangled(self.support)

    __radd__, __rmul__ = __add__, __mul__
    __lt__ = __le__ = __gt__ = __ge__ = __eq__ = __bool__ = __abs__ = __floor__ = _refuse
    denominator = property(_refuse)


def can_factor(term: Term) -> bool:
    """Whether nothing in it could mix up the averaged variables of two means."""
    bodies = [symbol.body for symbol in symbols_of(term) if symbol.body]
    for part in subterms(term, *bodies):
        is_mean = isinstance(part, Apply) and part.symbol.name == "mean"
        is_integrand = part is term and isinstance(part, Function)
        if (is_mean or is_integrand) and {name.sort for name in part.free} - {VARIABLE, NODE}:
            return False
        if not isinstance(part, Apply):
            continue
        if part.symbol in (EQUAL, UNEQUAL) and part.arguments[0].sort is ASSIGNMENT:
            return False
        if part.symbol.name in ("sqrt", "log", "ln", "exp"):
            return False
    return True


class FactoredTarget(Target):
    """For Boolean variables, and for terms that pass `can_factor`."""

    def __init__(self, formula: Formula, laws: Mapping[str, Law]) -> None:
        super().__init__(formula, laws, width=2)
        self._means: list[Real] = []
        for node, inputs in enumerate(self.inputs):
            variable = self.variable_at.get(node, 0)
            ins = [self._means[child] for child in inputs]
            mean = self.gate(node, ins) if ins else _Averaged(self.p[variable], 1 << variable)
            self._means.append(mean)
        self._open = _OPEN * ((1 << 2 * len(self.names)) - 1) // 3
        self._slopes: dict[tuple[int, int, int], Real] = {}

    def value(self, node: int, point: int) -> Real:
        waiting = [node]
        while waiting:  # without recursion, since a chain may be thousands of gates deep
            if self._known(top := waiting.pop(), point) is None:
                ins = [self._known(child, point) for child in self.inputs[top]]
                if any(value is None for value in ins):
                    waiting += [top, *self.inputs[top]]
                else:
                    value = self.gate(top, ins) if ins else self.digit(point, self.variable_at[top])
                    self._values[top][point & self.masks[top]] = value
        return self._known(node, point)

    def slope(self, top: int, node: int, point: int) -> Real:
        if (key := (top, node, point & ~self.masks[node])) not in self._slopes:
            self._slopes[key] = super().slope(top, node, point)
        return self._slopes[key]

    def mean(self, function: Callable[[int], Real], spend: Spend) -> Real:
        most = len(self.names) if len(self.names) <= _SMALL else _MOST_SPLIT
        split, points = 0, [(self._open, 1)]
        while True:
            try:
                total = sum(chance * function(point) for point, chance in points)
                return total.mean if isinstance(total, _Averaged) else total
            except _Entangled as stop:
                split |= stop.support
                if split.bit_count() > most:
                    raise CannotTell from None
                spend(3 << split.bit_count())
                for one in range(stop.support.bit_length()):
                    if stop.support >> one & 1:
                        points = [
                            (self.fix(point, one, digit), chance * share)
                            for point, chance in points
                            for digit, share in enumerate(self.chances[one])
                        ]

    def _known(self, node: int, point: int) -> Real:
        key = point & self.masks[node]
        is_open = key == self._open & self.masks[node]
        return self._means[node] if is_open else self._values[node].get(key)
