"""The formulas and distributions that the search tries: plain ones, extreme ones, and any."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import cache, lru_cache
from random import Random

from rocheck.formula.generate import Shape, random_skeleton
from rocheck.formula.skeleton import Skeleton, fill, skeletons
from rocheck.search.target import Law, Target, coin

_LISTED_SKELETONS = 6
_HALF, _TINY = Fraction(1, 2), Fraction(1, 100)
_EDGES = (_TINY, 1 - _TINY, _HALF, Fraction(1, 10**6), 1 - Fraction(1, 10**6))
_SHAPES: tuple[Shape, ...] = ("random", "random", "balanced", "chain")

Sizes = Callable[[int, Random], tuple[Fraction, list[Fraction]]]
"""For a gate of so many inputs: its least output, and the sizes of its weights."""


@lru_cache(maxsize=1500)
def sample_target(n: int, turn: int, seed: int, real: bool) -> Target:
    """One of a sequence on n variables that runs through every small skeleton again and again."""
    random = Random(f"target {n} {turn} {seed}")
    if n <= _LISTED_SKELETONS:
        listed = _shuffled(n, seed)
        skeleton = listed[turn % len(listed)]
    elif turn % 8 == 1:
        skeleton = Skeleton("LIN", tuple(Skeleton("VAR", name=f"x{i + 1}") for i in range(n)))
    else:
        skeleton = random_skeleton(n, seed=random.getrandbits(30), shape=random.choice(_SHAPES))
    styles = random.choice(([_full], [_tenths], [_tenths], [_full, _tenths, _extreme], [_extreme]))
    falling = random.choice((0, 0.5, 0.5, 0.8))
    formula = fill(skeleton, lambda inputs: sample_gate(inputs, random, styles, falling))
    return Target(formula, sample_laws(formula.variables, random, real))


def sample_gate(
    inputs: int, random: Random, styles: Sequence[Sizes] = (), falling: float = 0.5
) -> tuple[Fraction, ...]:
    """The bias and weights of a legal LIN gate, each weight negative with chance `falling`."""
    low, sizes = random.choice(styles or (_full, _full, _tenths, _extreme))(inputs, random)
    weights = [-size if random.random() < falling else size for size in sizes]
    return (low - sum(weight for weight in weights if weight < 0), *weights)


def sample_laws(names: Sequence[str], random: Random, real: bool) -> dict[str, Law]:
    """Coins, or with `real` distributions on up to three points of [0, 1]."""
    shared = random.choice(_EDGES)
    styles: list[Callable[[], Fraction]] = [
        lambda: _HALF,
        lambda: shared,
        lambda: random.choice(_EDGES),
        *[lambda: Fraction(random.randint(1, 9), 10)] * 3,
    ]
    chance = random.choice(styles)
    return {name: _spread(chance(), random) if real else coin(chance()) for name in names}


def _spread(first: Fraction, random: Random) -> Law:
    points = [Fraction(step, 4) for step in random.sample(range(5), random.choice((2, 2, 3)))]
    return {points[0]: first} | dict.fromkeys(points[1:], (1 - first) / (len(points) - 1))


@cache
def _shuffled(n: int, seed: int) -> list[Skeleton]:
    listed = skeletons(n)
    Random(f"skeletons {seed}").shuffle(listed)
    return listed


def _full(inputs: int, random: Random) -> tuple[Fraction, list[Fraction]]:
    return Fraction(0), [Fraction(1, inputs)] * inputs


def _tenths(inputs: int, random: Random) -> tuple[Fraction, list[Fraction]]:
    steps = 10 if inputs < 6 else 100
    cuts = sorted(random.sample(range(steps + 1), inputs + 1))
    sizes = [Fraction(cuts[place + 1] - cuts[place], steps) for place in range(inputs)]
    return Fraction(cuts[0], steps), sizes


def _extreme(inputs: int, random: Random) -> tuple[Fraction, list[Fraction]]:
    span = random.choice((Fraction(1), Fraction(1), 1 - _TINY, _TINY, _HALF))
    sizes = [span * _TINY / 10] * inputs
    sizes[random.randrange(inputs)] += span - sum(sizes)
    return (1 - span) * random.choice((0, 1, _HALF)), sizes
