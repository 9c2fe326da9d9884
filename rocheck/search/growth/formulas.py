"""Families of read-once formulas of any size: flat gates, tribes, balanced trees and chains."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import count

from rocheck.formula.gates import conjunction, disjunction, negation
from rocheck.formula.normal import normal_form
from rocheck.formula.skeleton import fill, skeletons
from rocheck.formula.tree import Formula, Lin, Var
from rocheck.search.growth.profiles import Entry, Interval, real_in
from rocheck.search.growth.settings import FAMILY, Settings
from rocheck.search.numbers import fraction

_MOST_VARIABLES, _MOST_FREE, _MOST_GRADED = 5_000, 5, 64
_SKELETONS = 12
_FINEST_RATIO = 1_000


def _average(*inputs: Formula) -> Formula:
    return Lin(Fraction(0), (Fraction(1, len(inputs)),) * len(inputs), inputs)


def _led(*inputs: Formula) -> Formula:
    """The first input has half of the weight."""
    return _average(inputs[0], _average(*inputs[1:]))


_GATES: dict[str, Callable[..., Formula]] = {
    "and": conjunction,
    "or": disjunction,
    "average": _average,
    "led": _led,
}
_PAIRS = (("or", "and"), ("average", "and"), ("and", "average"), ("and", "or"))
_FAMILIES = (
    *(("flat", gate, gate, 1) for gate in _GATES),
    ("tribes", "or", "and", 0),
    *(("two levels", *pair, width) for pair in _PAIRS for width in (2, 4)),
    *(("balanced", *pair, 2) for pair in (("and", "and"), *_PAIRS[:3])),
    *(("chain", *pair, 1) for pair in _PAIRS[:2]),
)
"""A shape, the gate at the top, the gate beneath it, and the lower gates' number of inputs."""


def formula_of(settings: Settings, fewest: int) -> Formula:
    family = settings.choice(("f", FAMILY), (*_FAMILIES, "free", "graded"))
    if family == "free":
        return _free(settings, max(settings.size_up_to(_MOST_FREE), fewest))
    if isinstance(family, str):
        return _graded(settings, max(settings.size_up_to(_MOST_GRADED), fewest))
    negated = settings.choice(("f", "negated"), ("none", "all", "every other"), favour_first=True)
    return _member(*family, max(settings.size_up_to(_MOST_VARIABLES), fewest), negated)


def _graded(settings: Settings, n: int) -> Formula:
    """One weighted sum, in which each weight is the same share of the one before."""
    ratio = Fraction(1, 2)
    if settings.choice(("f", "tuned"), (False, True)):
        ratio = fraction(real_in(settings, Entry(("f", "ratio")), Interval(0, 1, True, False)))
        ratio = max(ratio.limit_denominator(_FINEST_RATIO), Fraction(1, _FINEST_RATIO))
    sizes = [ratio**place for place in range(n)]
    total = sum(sizes)
    leaves = tuple(Var(f"x{place}") for place in range(1, n + 1))
    return Lin(Fraction(0), tuple(size / total for size in sizes), leaves)


def _free(settings: Settings, n: int) -> Formula:
    """Any skeleton, with dials for the range and the weights of each gate."""
    listed, gates = skeletons(n), count()
    part = settings.choice(("f", "skeleton"), range(_SKELETONS))
    other = settings.choice(("f", "further"), range(-(-len(listed) // _SKELETONS)))

    def share(*key: object) -> Fraction:
        return fraction(real_in(settings, Entry(("f", *key)), Interval(0, 1, True, False)))

    def parameters(inputs: int) -> tuple[Fraction, ...]:
        gate = next(gates)
        sizes = [share(gate, place) if place else Fraction(1, 2) for place in range(inputs)]
        is_full = settings.choice(("f", gate, "full"), (True, False), favour_first=True)
        span = Fraction(1) if is_full else share(gate, "span")
        low = Fraction(0) if is_full else (1 - span) * (1 - share(gate, "top"))
        weights = [
            settings.choice(("f", gate, place, "sign"), (1, -1)) * span * size / sum(sizes)
            for place, size in enumerate(sizes)
        ]
        return (low - sum(weight for weight in weights if weight < 0), *weights)

    return fill(listed[(part + other * _SKELETONS) % len(listed)], parameters)


@lru_cache(maxsize=256)
def _member(shape: str, top: str, lower: str, width: int, n: int, negated: str) -> Formula:
    def joined(level: int, inputs: Sequence[Formula]) -> Formula:
        return _GATES[lower if level % 2 else top](*inputs) if len(inputs) > 1 else inputs[0]

    def balanced(level: int, inputs: Sequence[Formula]) -> Formula:
        half = len(inputs) // 2
        parts = [balanced(level + 1, one) for one in (inputs[:half], inputs[half:]) if half]
        return joined(level, parts or inputs)

    leaves: list[Formula] = [Var(f"x{place}") for place in range(1, n + 1)]
    if negated != "none":
        step = 1 if negated == "all" else 2
        leaves[::step] = map(negation, leaves[::step])
    if shape == "tribes":  # as wide as makes the mean about 1/2
        width = max(one for one in range(1, n.bit_length() + 1) if one * 2**one <= 2 * n)
    if shape == "balanced":
        return normal_form(balanced(0, leaves))
    if shape == "chain":
        formula = leaves[-1]
        for level in reversed(range(n - 1)):
            formula = joined(level, [leaves[level], formula])
        return normal_form(formula)
    return normal_form(joined(0, [joined(1, leaves[at : at + width]) for at in range(0, n, width)]))
