"""Means on a large formula, from the joint distribution of the few values that they read.

An integrand sees the assignment only through questions such as "what is f where x1 is set to 1?".
The subformulas of a gate are independent, so the joint distribution of the answers is built from
the leaves up. It stays small where nodes take few values, as in Boolean formulas and averages.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import reduce
from itertools import cycle

from flint import fmpq

from rocheck.search.functions import Incomparable
from rocheck.search.numbers import Real, bits
from rocheck.search.stops import NO_VALUE, CannotTell
from rocheck.search.target import Spend, Target
from rocheck.search.world import Value

Query = tuple[int, tuple[tuple[int, int], ...]]
"""The output of a node, where some nodes beneath it are forced to 0 or 1."""
Law = int
"""The place of a distribution in `Joint.laws`."""

_MOST_OUTCOMES = 600
_MOST_QUERIES = 24


class TooManyOutcomes(Exception):
    pass


@dataclass(frozen=True, eq=False)
class OpenPoint(Incomparable):
    """Stands for all the assignments that give the same answers."""

    target: Target
    answers: dict[Query, Real]
    unforeseen: dict[Query, None]
    """The queries without an answer. Once there is one, the results are worthless."""
    forced: dict[int, int] = field(default_factory=dict)

    def __eq__(self, other: object) -> bool:
        raise CannotTell

    def __and__(self, mask: int) -> int:
        raise CannotTell  # a built-in function wants the digits of one assignment

    __hash__ = object.__hash__

    def forcing(self, node: int, bit: int) -> OpenPoint:
        return OpenPoint(self.target, self.answers, self.unforeseen, {**self.forced, node: bit})

    def value(self, top: int) -> Real:
        if top in self.forced:
            return self.forced[top]
        query = top, tuple(sorted(p for p in self.forced.items() if self.target.holds(top, p[0])))
        if query not in self.answers:
            self.unforeseen[query] = None
            return fmpq(1, 2)
        return self.answers[query]

    def slope(self, top: int, node: int) -> Real:
        if not self.target.holds(top, node):
            return 0
        return self.forcing(node, 1).value(top) - self.forcing(node, 0).value(top)


class Joint:
    """Equal distributions are kept once, so equal subformulas are worked out once.

    An outcome has an entry for each query, or just one where the queries cannot differ.
    """

    def __init__(self, target: Target, chances: Sequence[Sequence[Real]], spend: Spend) -> None:
        self.target, self.spend = target, spend
        self.laws: list[list[tuple[tuple[Real, ...], Real]]] = []
        self._places: dict[str, Law] = {}
        self._joined: dict[tuple[object, ...], Law] = {}
        self._weights = [str(weight) for weight in target.weights]  # fractions are slow to hash
        self._plain: list[Law | None] = []
        self._leaves = [
            self._law([((level,), chance) for level, chance in zip(*law, strict=True) if chance])
            for law in zip(target.levels, chances, strict=True)
        ]
        for node in range(len(target.nodes)):
            try:
                self._plain.append(self._output(node, {}, ()))
            except TooManyOutcomes:
                self._plain.append(None)

    def values(self, function: Callable[[OpenPoint], Value]) -> list[tuple[Value, Real]]:
        """The values of a function of the assignment, with their chances."""
        queries: list[Query] = []
        while len(queries) <= _MOST_QUERIES:
            unforeseen: dict[Query, None] = {}
            found = []
            try:
                for answers, chance in self._outcomes(queries):
                    found.append((function(OpenPoint(self.target, answers, unforeseen)), chance))
                    if unforeseen:
                        break
            except NO_VALUE:
                if not unforeseen:
                    raise
            if not unforeseen:
                return found
            queries += unforeseen
        raise TooManyOutcomes

    def _outcomes(self, queries: Sequence[Query]) -> Iterator[tuple[dict[Query, Real], Real]]:
        if not queries:
            yield {}, 1
            return
        target, tops = self.target, [top for top, _ in queries]
        marked = {*tops, *(node for _, forced in queries for node, _ in forced)}
        last, on_the_way = max(tops), set()
        while not all(target.holds(last, top) for top in tops):
            last = target.parents[last]
        for node in marked:
            while node not in on_the_way and node <= last:
                on_the_way.add(node)
                node = target.parents[node]
        laws: dict[int, Law] = {}
        for node in sorted(on_the_way):
            laws[node] = self._output(node, laws, queries)
        for outcome, chance in self.laws[laws[last]]:
            yield dict(zip(queries, cycle(outcome))), chance

    def _output(self, node: int, laws: dict[int, Law], queries: Sequence[Query]) -> Law:
        """For each query: the node's output, or the answer if that was settled further down."""
        target = self.target
        self.spend(12 + 3 * len(target.inputs[node]) + 2 * len(queries))
        if inputs := target.inputs[node]:
            start = target.biases[node] if target.is_lin[node] else 1
            ordered = sorted(inputs, key=laws.__contains__)
            law = reduce(
                lambda law, child: self._with_input(law, child, laws, queries),
                ordered,
                self._law([((start,), 1)]),
            )
        else:
            law = self._leaves[target.variable_at[node]]
        forced = [dict(pairs).get(node) for _, pairs in queries]
        if all(bit is None for bit in forced):
            return law
        return self._law(
            [
                (tuple(a if bit is None else bit for bit, a in zip(forced, cycle(outcome))), chance)
                for outcome, chance in self.laws[law]
            ]
        )

    def _with_input(
        self, so_far: Law, child: int, laws: dict[int, Law], queries: Sequence[Query]
    ) -> Law:
        target = self.target
        if (law := laws.get(child, self._plain[child])) is None:
            raise TooManyOutcomes
        gate, weight = target.parents[child], target.weights[child]
        is_lin = target.is_lin[gate]

        def role(top: int) -> str:
            if top == gate or not target.holds(gate, top):
                return "join"
            return "take" if target.holds(child, top) else "keep"

        # Inputs without a mark come first, and for them one entry serves all queries.
        roles = tuple(role(top) for top, _ in queries) if child in laws else ("join",)

        def entry(role: str, total: Real, value: Real) -> Real:
            if role == "join":
                return total + weight * value if is_lin else total * value
            return value if role == "take" else total

        if (key := (so_far, law, is_lin, self._weights[child], roles)) not in self._joined:
            if len(self.laws[so_far]) * len(self.laws[law]) > 4 * _MOST_OUTCOMES:
                raise TooManyOutcomes
            self._joined[key] = self._law(
                [
                    (tuple(map(entry, roles, cycle(totals), cycle(values))), first * second)
                    for totals, first in self.laws[so_far]
                    for values, second in self.laws[law]
                ]
            )
        return self._joined[key]

    def _law(self, outcomes: list[tuple[tuple[Real, ...], Real]]) -> Law:
        last, chance = outcomes[-1]
        self.spend(10 + len(outcomes) * (10 + 6 * len(last) + bits(chance) // 40))
        merged: dict[str, tuple[tuple[Real, ...], Real]] = {}
        for outcome, chance in outcomes:
            key = " ".join(map(str, outcome))
            merged[key] = outcome, merged[key][1] + chance if key in merged else chance
        if len(merged) > _MOST_OUTCOMES:
            raise TooManyOutcomes
        text = "; ".join(f"{key}: {chance}" for key, (_, chance) in merged.items())
        if text not in self._places:
            self._places[text] = len(self.laws)
            self.laws.append([*merged.values()])
        return self._places[text]
