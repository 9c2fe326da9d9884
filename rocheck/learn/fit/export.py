"""A fitted tree as a rule.

A gate that leaks on both inputs never reaches 0, and a legal formula cannot stretch it until it
does. Where a tree asks for that, the rule takes the nearest legal rate instead.
"""

from __future__ import annotations

from dataclasses import dataclass, replace

from rocheck.learn.fit.tree import Tree
from rocheck.learn.rule import Clause, Rule, opposite

_TINY = 1e-7
_NEAR = 1e-4


@dataclass(frozen=True)
class _Part:
    """A clause, with its values where the node that it stands for is 0 and is 1."""

    clause: Clause
    off: float = 0.0
    on: float = 1.0

    def __invert__(self) -> _Part:
        """The part for the negated node."""
        return _Part(opposite(self.clause), 1 - self.on, 1 - self.off)

    def ends(self, off: float, on: float) -> tuple[float, float]:
        """The values at 0 and 1 of the line in the clause that maps the node to `off` and `on`."""
        slope = (on - off) / max(self.on - self.off, _TINY)
        return off - slope * self.off, off + slope * (1 - self.off)


def tree_rule(tree: Tree, *, mix: bool = True) -> Rule:
    """The tree's function, in which each test is named by its number."""
    parts: list[_Part] = []
    for literal, (_, s, t, _) in zip(tree.literals[:-1], tree.nodes.tolist(), strict=False):
        if literal >= 0:
            parts.append(_Part(Clause("not" if literal & 1 else "test", name=str(literal >> 1))))
            continue
        right, left = parts.pop(), parts.pop()
        if abs(1 - s - t) < _NEAR and min(s, t) < _NEAR:
            parts.append(left if s > t else right)
        elif abs(1 - s - t) < _NEAR and mix:
            parts.append(_sum(left, right, s))
        elif s + t < 1:
            parts.append(_product(left, right, s, t))
        else:
            parts.append(~_product(~left, ~right, 1 - t, 1 - s))
    _, low, high, _ = tree.nodes[-1].tolist()
    return Rule(parts[0].clause, *map(_unit, parts[0].ends(low, high)))


def _product(left: _Part, right: _Part, s: float, t: float) -> _Part:
    inputs = []
    off = on = 1.0
    for part, leak in ((left, t / (1 - s)), (right, s / (1 - t))):
        start, end = part.ends(leak, 1.0)
        rate = _unit(1 - start / max(end, _TINY))
        inputs.append(replace(part.clause, rate=rate))
        off, on = off * (1 - rate * (1 - part.off)), on * (1 - rate * (1 - part.on))
    return _Part(Clause("and", tuple(inputs)), off, on)


def _sum(left: _Part, right: _Part, share: float) -> _Part:
    one = share / max(left.on - left.off, _TINY)
    other = (1 - share) / max(right.on - right.off, _TINY)
    weight = one / (one + other)
    inputs = replace(left.clause, rate=weight), replace(right.clause, rate=1 - weight)
    off = weight * left.off + (1 - weight) * right.off
    return _Part(Clause("mix", inputs), off, weight * left.on + (1 - weight) * right.on)


def _unit(rate: float) -> float:
    return min(max(rate, 0.0), 1.0)
