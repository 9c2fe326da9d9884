"""Definitions that refer to each other in any order, and the faults that they can have."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import Generic, NamedTuple, TypeVar

from rocheck.base.errors import InputError, LimitError, Position
from rocheck.boolean.circuits.circuit import Builder, Signal, negate
from rocheck.formats.circuits.limits import MAX_SIGNALS

Value = TypeVar("Value")
Line = int | Position | None
"""A line of the netlist's own file, or a place in any file."""

SEQUENTIAL = "only circuits without latches can be read"
_LOOP_SHOWN = 6


class _Definition(NamedTuple, Generic[Value]):
    reads: Sequence[Hashable]
    make: Callable[[list[Value]], Value]
    line: Line


class Netlist(Generic[Value]):
    """Named values, each made from others. A key appears in messages as its `str`."""

    def __init__(self, source: str) -> None:
        self._source = source
        self._definitions: dict[Hashable, _Definition[Value]] = {}
        self._values: dict[Hashable, Value] = {}

    def define(
        self,
        key: Hashable,
        reads: Sequence[Hashable],
        make: Callable[[list[Value]], Value],
        line: Line,
    ) -> None:
        if earlier := self._definitions.get(key):
            cause = f"{key} is already defined on line {self._place(earlier.line).line}"
            raise InputError(cause, self._place(line))
        if len(self._definitions) >= MAX_SIGNALS:
            place = self._place(line)
            check_signal_count(len(self._definitions) + 1, place.source, place.line)
        self._definitions[key] = _Definition(reads, make, line)

    def assign(self, key: Hashable, value: Value, line: Line) -> None:
        self.define(key, (), lambda _: value, line)

    def check(self) -> None:
        """Make every value, so that a fault is found even where no output depends on it."""
        for key, definition in self._definitions.items():
            self.value(key, definition.line)

    def value(self, key: Hashable, line: Line) -> Value:
        """The value of a name that is used on this line."""
        values = self._values
        if key in values:
            return values[key]
        path: dict[Hashable, Iterator[Hashable]] = {key: iter(self._find(key, line).reads)}
        while path:
            current = next(reversed(path))
            reads, make, line = self._definitions[current]
            for read in path[current]:
                if read in path:
                    raise InputError(_loop(list(path), read), self._place(line))
                if read not in values:
                    path[read] = iter(self._find(read, line).reads)
                    break
            else:
                values[current] = make([values[read] for read in reads])
                path.popitem()
        return values[key]

    def _place(self, line: Line) -> Position:
        return line if isinstance(line, Position) else Position(self._source, line)

    def _find(self, key: Hashable, line: Line) -> _Definition[Value]:
        if key not in self._definitions:
            raise InputError(f"{key} is used but never defined", self._place(line))
        return self._definitions[key]


def _loop(path: list[Hashable], start: Hashable) -> str:
    names = [name for key in path[path.index(start) :] if (name := str(key))]
    shown = names if len(names) <= _LOOP_SHOWN else [*names[:_LOOP_SHOWN], "..."]
    return f"{names[0]} depends on itself through a loop: {' -> '.join([*shown, names[0]])}"


def check_signal_count(count: int, source: str, line: int | None) -> None:
    if count > MAX_SIGNALS:
        raise LimitError(f"has more than {MAX_SIGNALS:,} signals", Position(source, line))


def whole_number(text: str, place: Position) -> int:
    """A count or an index, as a file spells it."""
    if not (text.isascii() and text.isdigit() and len(text) < 19):
        raise InputError(f"expected a whole number, not {excerpt(text)}", place)
    return int(text)


def excerpt(text: str) -> str:
    """The start of a piece of a file, quoted for a message."""
    return repr(text if len(text) <= 40 else text[:40] + "...")


def statements(text: str) -> Iterator[tuple[int, str]]:
    """The lines that say something, numbered and without their # comments."""
    for number, line in enumerate(text.split("\n"), 1):
        if content := line.partition("#")[0].strip():
            yield number, content


def cube(build: Builder, pattern: str, signals: Sequence[Signal]) -> Signal:
    """True where the signals match a pattern of 0, 1 and -."""
    pairs = zip(pattern, signals, strict=True)
    return build.and_([negate(signal, cell == "0") for cell, signal in pairs if cell != "-"])
