"""Points that meet some facts, in floating point. They guide the search, and prove nothing."""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce
from math import inf, isfinite

import numpy as np
from numpy.typing import NDArray

from rocheck.kernel import terms as t
from rocheck.kernel.reals.intervals import MIRRORED, Interval, bounds_in, comparison
from rocheck.kernel.sorts import BOOL, INT, is_numeric
from rocheck.kernel.terms import Call, Number, Term
from rocheck.proof.analysis.shapes import head, is_leaf, leaves, minus

Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]

_DRAWN, _KEPT = 1500, 400
_ROUNDING = 1e-14
"""The relative error that is allowed for each operation."""
_TINY = 1e-290


class Samples:
    """Each term has a value at each point, with a bound on its error. NaN stands for no value."""

    def __init__(self, facts: Sequence[Term]) -> None:
        self._random = np.random.default_rng(0)
        self._bounds = bounds_in(facts)
        self._leaves: dict[Term, Floats] = {}
        self._values: dict[Term, tuple[Floats, Floats]] = {}
        self._calls: dict[Term, Term] = {}
        self.count = _DRAWN
        for _ in range(3):
            if (met := self._meeting(facts)).sum() >= _KEPT:
                break
            with np.errstate(all="ignore"):
                for fact in facts:
                    self._repair(fact)
        else:
            met = self._meeting(facts)
        kept = np.flatnonzero(met)[:_KEPT]
        self._leaves = {leaf: values[kept] for leaf, values in self._leaves.items()}
        self._values, self.count = {}, len(kept)

    def of(self, term: Term) -> Floats:
        with np.errstate(all="ignore"):
            return self._value(term)[0]

    def signs(self, term: Term) -> Floats:
        """1 or -1 at each point, 0 where rounding hides the sign, and NaN where it has no value."""
        with np.errstate(all="ignore"):
            value, error = self._value(term)
            return np.sign(value) * (np.abs(value) > error)

    def sign(self, term: Term) -> int:
        """1 or -1 if the term has that sign at some points and never the other one, or else 0."""
        signs = self.signs(term)
        return int((signs > 0).any()) - int((signs < 0).any())

    def truth(self, statement: Term) -> tuple[Flags, Flags]:
        """Where a statement is surely true, and where it is surely false."""
        if found := comparison(statement):
            return self._compare(*found)
        parts = t.parts_of(statement) if head(statement) else ()
        inner = [self.truth(part) for part in parts if part.sort is BOOL]
        nowhere = np.zeros(self.count, dtype=bool)
        trues, falses = [true for true, _ in inner], [false for _, false in inner]
        match head(statement), inner:
            case "and", _:
                return reduce(np.logical_and, trues, ~nowhere), reduce(
                    np.logical_or, falses, nowhere
                )
            case "or", _:
                return reduce(np.logical_or, trues, nowhere), reduce(
                    np.logical_and, falses, ~nowhere
                )
            case "not", [(true, false)]:
                return false, true
            case "implies", [(a, not_a), (b, not_b)]:
                return not_a | b, a & not_b
            case "==", [(a, not_a), (b, not_b)]:
                return (a & b) | (not_a & not_b), (a & not_b) | (not_a & b)
            case "if", [(c, not_c), (a, not_a), (b, not_b)]:
                return (c & a) | (not_c & b), (c & not_a) | (not_c & not_b)
        true = self._leaf(statement) > 0
        return true, ~true

    def _compare(self, left: Term, relation: t.Symbol, right: Term) -> tuple[Flags, Flags]:
        with np.errstate(all="ignore"):
            (a, a_error), (b, b_error) = self._value(left), self._value(right)
            error = a_error + b_error
            below, above, level = b - a > error, a - b > error, (a == b) & (error == 0)
        return {
            t.LESS: (below, above | level),
            t.AT_MOST: (below | level, above),
            t.GREATER: (above, below | level),
            t.AT_LEAST: (above | level, below),
            t.EQUAL: (level, below | above),
            t.UNEQUAL: (below | above, level),
        }[relation]

    def _meeting(self, facts: Sequence[Term]) -> Flags:
        everywhere = np.ones(self.count, dtype=bool)
        return reduce(np.logical_and, (self.truth(fact)[0] for fact in facts), everywhere)

    def _repair(self, fact: Term) -> None:
        """Where a fact compares a leaf with something and fails, move the leaf to its good side."""
        if (found := comparison(fact)) is None:
            return
        left, relation, right = found
        ways = [(left, relation, right), (right, MIRRORED[relation], left)]
        ways = [way for way in ways if is_leaf(way[0]) and way[0] not in leaves(way[2])]
        for at, (side, relation, other) in enumerate(ways):
            leaf, limit = self._first_alike(side), self.of(other)
            direction = (relation in (t.GREATER, t.AT_LEAST)) - (relation in (t.LESS, t.AT_MOST))
            step = self._random.random(self.count) ** 3 * np.where(limit == 0, 1, np.abs(limit))
            moved = limit + direction * step
            if leaf.sort is INT:
                moved = np.ceil(moved) if direction > 0 else np.floor(moved)
            chosen = self._random.random(self.count) < (at + 1) / len(ways)
            self._leaves[leaf] = np.where(~self.truth(fact)[0] & chosen, moved, self._leaf(leaf))
            self._values = {}

    def _first_alike(self, leaf: Term) -> Term:
        """Calls of one function whose arguments agree at all points get the same values."""
        if not isinstance(leaf, Call) or not all(is_numeric(a.sort) for a in leaf.arguments):
            return leaf
        if leaf not in self._calls:
            for argument in leaf.arguments:
                self._value(argument)  # so that h(a) is placed before h(h(a)) is compared with it
            earlier = [c for c in self._calls.values() if t.parts_of(c)[0] is leaf.function]
            pairs = {c: zip(t.parts_of(c)[1:], leaf.arguments, strict=True) for c in earlier}
            alike = (c for c in pairs if all(self._agree(*pair) for pair in pairs[c]))
            self._calls[leaf] = next(alike, leaf)
        return self._calls[leaf]

    def _agree(self, a: Term, b: Term) -> bool:
        signs = self.signs(minus(a, b))
        return bool((signs == 0).any() and not (np.abs(signs) == 1).any())

    def _leaf(self, leaf: Term) -> Floats:
        if leaf not in self._leaves:
            low, high = map(float, self._bounds.get(leaf, Interval())[:2])
            random, count = self._random, self.count
            side = random.choice([-1.0, 1.0], count)
            distance = np.exp(random.normal(size=count) * random.choice([1, 1, 2, 4], count))
            if isfinite(high - low):
                share = random.random(count) ** random.choice([1, 1, 2, 6], count) * (high - low)
                values = np.where(side > 0, low + share, high - share)
            elif isfinite(low) or isfinite(high):
                values = low + distance if isfinite(low) else high - distance
            else:
                values = side * distance
            self._leaves[leaf] = np.round(values) if leaf.sort is INT else values
        return self._leaves[leaf]

    def _value(self, term: Term) -> tuple[Floats, Floats]:
        if term not in self._values:
            exact = np.zeros(self.count)
            if isinstance(term, Number):
                number = term.value
                value = exact + (float(number) if _TINY < abs(number) < 1 / _TINY else np.nan)
                error = exact if number.denominator == 1 else np.abs(value) * _ROUNDING
                self._values[term] = (value, error) if number else (exact, exact)
            elif not head(term):
                self._values[term] = self._leaf(self._first_alike(term)), exact
            else:
                value, error = self._operation(term)
                if term.sort is not INT:
                    error = error + np.abs(value) * _ROUNDING + _TINY
                else:
                    error = error + np.where(np.abs(value) > 2**52, np.abs(value) * _ROUNDING, 0)
                self._values[term] = np.where(np.isfinite(value + error), value, np.nan), error
        return self._values[term]

    def _operation(self, term: Term) -> tuple[Floats, Floats]:
        parts = [self._value(part) for part in t.parts_of(term) if part.sort is not BOOL]
        (a, da), (b, db) = parts[0], parts[-1]
        match head(term):
            case "+":
                return np.sum([v for v, _ in parts], 0), np.sum([e for _, e in parts], 0)
            case "*":
                for b, db in parts[1:]:
                    a, da = a * b, np.abs(a) * db + np.abs(b) * da + da * db
                return a, da
            case "-":
                return -a, da
            case "abs":
                return np.abs(a), da
            case "min" | "max":
                return (np.minimum if head(term) == "min" else np.maximum)(a, b), da + db
            case "if":
                true, false = self.truth(t.parts_of(term)[0])
                return np.where(true, a, np.where(false, b, np.nan)), np.where(true, da, db)
            case "/":
                return a / b, np.where(
                    np.abs(b) > 2 * db, 2 * (da + np.abs(a / b) * db) / abs(b), inf
                )
            case "^":
                return a**b, np.abs((np.abs(a) + da) ** b - np.abs(a) ** b) + np.abs(
                    np.abs(a) ** (b + db) - np.abs(a) ** b
                )
            case "floor":
                return np.floor(a), np.floor(a + da) - np.floor(a - da)
            case "exp":
                return np.exp(a), np.exp(a) * np.expm1(da)
            case "sqrt":
                return np.sqrt(a), np.sqrt(a + da) - np.sqrt(a)
        logarithm = np.log(a) if head(term) == "ln" else np.log2(a)
        return logarithm, np.where(a > 2 * da, 3 * da / a, inf)
