"""Functions as values: a term with what it captured, or a table."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache

from rocheck.kernel.sorts import Arrow
from rocheck.kernel.terms import Function, Name, free_names
from rocheck.search.numbers import Ball
from rocheck.search.stops import CannotTell
from rocheck.search.world import Value

Frame = tuple[Value, ...]
"""The world, and then the value of each name in scope."""
Code = Callable[[Frame], Value]
Arguments = tuple[Value, ...]

_LARGEST_COMPARED = 1_000


class Incomparable:
    """A value whose equality Python cannot tell."""

    __slots__ = ()


class Closure(Incomparable):
    __slots__ = ("_code", "_cost", "_frame", "_spend", "sort", "term")

    def __init__(self, term: Function, code: Code, cost: int, frame: Frame) -> None:
        assert isinstance(term.sort, Arrow)
        self.term, self.sort, self._code, self._cost = term, term.sort, code, cost
        self._frame, self._spend = frame, frame[0].spend

    @property
    def captured(self) -> dict[Name, Value]:
        return dict(zip(captured_names(self.term), self._frame[1:], strict=True))

    def __call__(self, *arguments: Value) -> Value:
        self._spend(self._cost)
        return self._code(self._frame + arguments)


@dataclass(frozen=True)
class Constant:
    """The `fill` of a table that has one value outside its entries."""

    value: Value

    def __call__(self, *arguments: Value) -> Value:
        return self.value


class Table(Incomparable):
    """Given `entries`, with `fill` for the rest. `seen` holds what has been looked up."""

    __slots__ = ("entries", "fill", "seen", "sort")

    def __init__(
        self, sort: Arrow, fill: Callable[..., Value], entries: Mapping[Arguments, Value]
    ) -> None:
        self.sort, self.fill, self.entries = sort, fill, entries
        self.seen: dict[Arguments, Value] = {}

    def __call__(self, *arguments: Value) -> Value:
        if (value := self.seen.get(arguments)) is None:
            if not is_comparable(arguments):
                raise CannotTell  # it may equal another argument, so it has no entry of its own
            if (value := self.entries.get(arguments)) is None:
                value = self.fill(*arguments)
            self.seen[arguments] = value
        return value

    def changed(self, entries: Mapping[Arguments, Value]) -> Table:
        """A table like this one but for `entries`, in which nothing has been looked up."""
        return Table(self.sort, self.fill, {**self.entries, **self.seen, **entries})


captured_names = lru_cache(maxsize=65_536)(free_names)
FunctionValue = Closure | Table


def is_comparable(value: Value) -> bool:
    """Whether Python's equality and hash tell the truth about this value."""
    if type(value) is tuple and {*map(type, value)} == {int}:
        return True  # by far the commonest case
    waiting = [value]
    for part in waiting:
        if isinstance(part, tuple):
            waiting += part
        if isinstance(part, Ball | Incomparable) or len(waiting) > _LARGEST_COMPARED:
            return False
    return True
