"""Seeded random formulas and product distributions."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable
from fractions import Fraction
from itertools import pairwise
from random import Random
from typing import Literal

from rocheck.base.errors import InputError
from rocheck.formula.gates import conjunction, negation
from rocheck.formula.skeleton import Skeleton, fill
from rocheck.formula.tree import Formula, Var
from rocheck.formula.walk import fold

Shape = Literal["random", "balanced", "chain"]


def random_formula(n: int, *, seed: int = 0, shape: Shape = "random") -> Formula:
    """A legal formula in normal form over x1 to xn."""
    return random_parameters(random_skeleton(n, seed=seed, shape=shape), seed=seed)


def random_boolean(n: int, *, seed: int = 0, shape: Shape = "random") -> Formula:
    """A read-once formula of AND, OR and NOT over x1 to xn."""
    random = Random(f"boolean {seed}")

    def visit(node: Skeleton, inputs: list[Formula]) -> Formula:
        gate = conjunction(*inputs) if inputs else Var(node.name)
        return negation(gate) if node.kind == "LIN" and random.random() < 0.6 else gate

    return fold(random_skeleton(n, seed=seed, shape=shape), visit)


def random_skeleton(n: int, *, seed: int = 0, shape: Shape = "random") -> Skeleton:
    """A normal-form skeleton over x1 to xn. A balanced tree or a chain joins by MUL alone."""
    if n < 1:
        raise InputError("a random formula needs at least one variable")
    random = Random(f"skeleton {seed}")
    # Each entry holds the inputs of a LIN gate that is not yet closed.
    sums = deque([Skeleton("VAR", name=f"x{i}")] for i in range(1, n + 1))

    def take() -> list[Skeleton]:
        if shape == "random":
            other = random.randrange(len(sums))
            sums[0], sums[other] = sums[other], sums[0]
        return sums.popleft()

    while len(sums) > 1:
        left, right = take(), take()
        if shape == "random" and random.random() < 1 / 3:
            joined = left + right
        else:
            joined = [Skeleton("MUL", (Skeleton("LIN", (*left,)), Skeleton("LIN", (*right,))))]
        (sums.appendleft if shape == "chain" else sums.append)(joined)
    return Skeleton("LIN", tuple(sums[0]))


def random_parameters(skeleton: Skeleton, *, seed: int = 0) -> Formula:
    """A legal formula with this skeleton, whose weights are short decimals and never zero."""
    random = Random(f"parameters {seed}")

    def parameters(inputs: int) -> tuple[Fraction, ...]:
        steps = 20 * 10 ** (len(str(inputs)) - 1)
        # Each gate spans most of [0, 1], or deep variables would have no influence to speak of.
        low, high = random.randint(0, steps // 5), steps - random.randint(0, steps // 5)
        cuts = [low, *sorted(random.sample(range(low + 1, high), max(inputs - 1, 0))), high]
        weights = [(b - a) * random.choice((1, -1)) for a, b in pairwise(cuts)]
        bias = low - sum(weight for weight in weights if weight < 0)
        return tuple(Fraction(number, steps) for number in (bias, *weights))

    return fill(skeleton, parameters)


def random_distribution(names: Iterable[str], *, seed: int = 0) -> dict[str, Fraction]:
    """Pr[x = 1] for each name, in tenths from 0.2 to 0.8."""
    random = Random(f"distribution {seed}")
    return {name: Fraction(random.randint(2, 8), 10) for name in names}
