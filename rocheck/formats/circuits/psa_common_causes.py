"""Common-cause groups: components that can fail together.

Each set of members that can fail together becomes one independent basic event, named like `[a b]`.
A member fails if any event that holds it occurs. The size of such a set is called its level.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from itertools import combinations

from rocheck.base.errors import InputError, LimitError
from rocheck.formats.circuits.limits import MAX_COMMON_CAUSES
from rocheck.formats.circuits.netlist import excerpt, whole_number
from rocheck.formats.circuits.xml_tree import Element, parts

_MODELS = ("beta-factor", "MGL", "alpha-factor", "phi-factor")
_PHI_TOLERANCE = 1e-4


class Group:
    """A <define-CCF-group>. `reads` are the expressions of a member's probability and factors."""

    def __init__(self, element: Element) -> None:
        self.element = element
        self.model = element.attribute("model")
        if self.model not in _MODELS:
            cause = f"unknown model {excerpt(self.model)}; the models are {', '.join(_MODELS)}"
            raise InputError(cause, element.place)
        match parts(element):
            case [
                Element(tag="members") as members,
                Element(tag="distribution") as distribution,
                Element(tag="factors" | "factor") as factors,
            ]:
                self.members = parts(members)
            case _:
                cause = "a common-cause group needs <members>, <distribution> and <factors>"
                raise InputError(cause, element.place)
        size = len(self.members)
        if size < 2 or any(member.tag != "basic-event" for member in self.members):
            raise InputError("a group's members are two or more basic events", members.place)
        listed = parts(factors) if factors.tag == "factors" else [factors]
        ordered = self._by_level(listed)
        self.reads = [distribution, *ordered]
        top = len(ordered) + (self.model == "MGL")
        self.levels = [1, size] if self.model == "beta-factor" else list(range(1, top + 1))

    def failing_sets(self, room: int) -> list[tuple[int, ...]]:
        """The sets of members that can fail together, as positions. There is `room` for so many."""
        size = len(self.members)
        for level in self.levels:
            if (room := room - math.comb(size, level)) < 0:
                cause = f"common-cause groups make more than {MAX_COMMON_CAUSES:,} events"
                raise LimitError(cause, self.element.place)
        return [chosen for level in self.levels for chosen in combinations(range(size), level)]

    def probability(self, level: int, total: float, factors: Sequence[float]) -> float:
        """The probability of one event of this level, where a member's in all is `total`."""
        sets_with_a_member = math.comb(len(self.members) - 1, level - 1)
        if self.model == "phi-factor":
            if abs(sum(factors) - 1) > _PHI_TOLERANCE:
                raise InputError(f"has phi factors that add up to {sum(factors):g}, not to 1")
            return factors[level - 1] * total
        if self.model == "alpha-factor":
            if not (mean_level := sum(k * alpha for k, alpha in enumerate(factors, 1))):
                raise InputError("has alpha factors that are all 0")
            return level * factors[level - 1] / mean_level * total / sets_with_a_member
        if self.model == "beta-factor":
            return (1 - factors[0] if level == 1 else factors[0]) * total
        spreading = math.prod(factors[: level - 1]) * (1 - [*factors, 0][level - 1])
        return spreading * total / sets_with_a_member

    def _by_level(self, factors: list[Element]) -> list[Element]:
        """The factors by rising level. One that gives no level follows the one before it."""
        size = len(self.members)
        first = {"beta-factor": size, "MGL": 2}.get(self.model, 1)
        by_level, level = {}, first - 1
        for factor in factors:
            given = factor.optional("level")
            level = whole_number(given, factor.place) if given else level + 1
            if factor.tag != "factor" or not first <= level <= size or level in by_level:
                span = f"each level from {first} to {size}" if first < size else f"level {size}"
                raise InputError(f"expected at most one <factor> for {span}", factor.place)
            by_level[level] = factor
        levels = range(first, max(by_level, default=first) + 1)
        if absent := [level for level in levels if level not in by_level]:
            raise InputError(f"the factor of level {absent[0]} is missing", self.element.place)
        return [by_level[level] for level in levels]
