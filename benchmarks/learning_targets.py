"""Random read-once targets of several shapes, whose true probabilities are known.

They are plain functions on arrays, so that a fault in rocheck's formulas cannot hide here.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

Rule = Callable[[np.ndarray], np.ndarray]
"""The probability of a positive label, from a table with one column for each variable."""

MAIN_FAMILIES = ("boolean", "noisy gates", "mixed")
OTHER_FAMILIES = (
    "wide gates",
    "rare causes",
    "heavy label noise",
    "sums of rules",
    "noisy attributes",
    "dependent columns",
    "pure noise",
)


@dataclass(frozen=True)
class Target:
    rule: Rule
    means: np.ndarray
    echo: float = 0.0
    """The chance that a cell copies the one on its left."""

    def draw(self, count: int, random: np.random.Generator) -> tuple[np.ndarray, np.ndarray]:
        rows = np.empty((count, len(self.means)), np.uint8)
        for column, mean in enumerate(self.means):
            rows[:, column] = random.random(count) < mean
            if column and self.echo:
                copied = random.random(count) < self.echo
                rows[copied, column] = rows[copied, column - 1]
        return rows, (random.random(count) < self.rule(rows)).astype(np.uint8)


def make_target(family: str, relevant: int, ignored: int, random: np.random.Generator) -> Target:
    low, high = (0.02, 0.15) if family == "rare causes" else (0.2, 0.8)
    means = random.uniform(low, high, relevant + ignored)
    leaves = [_variable(int(column)) for column in random.permutation(len(means))[:relevant]]

    def noisy(rule: Rule, least: float, most: float) -> Rule:
        up, down = random.uniform(least, most, 2)
        return lambda rows: up + (1 - up - down) * rule(rows)

    def usually_true(rule: Rule) -> Rule:
        """An AND of such inputs is not so rare that its variables hardly matter."""
        common = rule(means[None])[0] >= 0.5
        return rule if common == (random.random() < 0.85) else _not(rule)

    def tree(parts: list[Rule], width: int = 2) -> Rule:
        if len(parts) == 1:
            return parts[0]
        cuts = sorted(random.permutation(len(parts) - 1)[: width - 1] + 1)
        spans = zip([0, *cuts], [*cuts, len(parts)], strict=True)
        inputs = [usually_true(tree(parts[start:stop], width)) for start, stop in spans]
        if family == "mixed" and random.random() < 1 / 3:
            share = random.uniform(0.3, 0.7)
            return _sum(inputs, np.array([share, 1 - share]))
        gate = _and(inputs)
        return noisy(gate, 0.01, 0.08) if family in ("noisy gates", "mixed") else gate

    def terms(width: int) -> list[list[Rule]]:
        return [leaves[start : start + width] for start in range(0, relevant, width)]

    match family:
        case "noisy gates" | "mixed":
            rule = tree(leaves)
        case "wide gates":
            rule = noisy(tree(leaves, 5), 0.02, 0.1)
        case "rare causes":
            causes = [_not(_sum([_and(term)], random.uniform(0.4, 1, 1))) for term in terms(2)]
            rule = noisy(_not(_and(causes)), 0.001, 0.005)
        case "heavy label noise":
            rule = noisy(tree(leaves), 0.3, 0.4)
        case "sums of rules":
            rules = [tree(term) for term in terms(3)]
            rule = _sum(rules, random.dirichlet([4] * len(rules)))
        case "noisy attributes":
            rule = tree([noisy(variable, 0.02, 0.15) for variable in leaves])
        case "pure noise":
            rule = noisy(lambda rows: np.zeros(len(rows)), 0.2, 0.5)
        case _:
            rule = noisy(tree(leaves), 0.05, 0.2)
    return Target(rule, means, 0.5 * (family == "dependent columns"))


def _variable(column: int) -> Rule:
    return lambda rows: rows[:, column].astype(float)


def _not(rule: Rule) -> Rule:
    return lambda rows: 1 - rule(rows)


def _and(rules: list[Rule]) -> Rule:
    return lambda rows: np.prod([rule(rows) for rule in rules], axis=0)


def _sum(rules: list[Rule], weights: np.ndarray) -> Rule:
    return lambda rows: weights @ [rule(rows) for rule in rules]
