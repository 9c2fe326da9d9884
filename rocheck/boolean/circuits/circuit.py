"""Boolean circuits: building, measuring, cutting and evaluating them.

A circuit's nodes are numbered: 0 is the constant false, then come the inputs, then the gates, each
after all that it reads. A signal is twice a node's number, plus one if it is negated, so that NOT
costs neither size nor depth.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum
from functools import cached_property, reduce
from operator import and_, or_, xor
from typing import TYPE_CHECKING, NamedTuple, Protocol, Self, TypeVar

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Signal = int
FALSE: Signal = 0
TRUE: Signal = 1


class Kind(Enum):
    AND = "and"
    OR = "or"
    XOR = "xor"
    AT_LEAST = "atleast"


class Gate(NamedTuple):
    """A gate of two or more inputs. `least` is the threshold of an AT_LEAST gate."""

    kind: Kind
    inputs: tuple[Signal, ...]
    least: int = 0


class Port(NamedTuple):
    """A named output. Where `dont_care` is true, its source leaves the value open."""

    name: str
    signal: Signal
    dont_care: Signal = FALSE


class Bits(Protocol):
    """Many truth values at once, such as the bits of an integer or of an array."""

    def __and__(self, other: Self, /) -> Self: ...
    def __or__(self, other: Self, /) -> Self: ...
    def __xor__(self, other: Self, /) -> Self: ...


Word = TypeVar("Word", bound=Bits)


def negate(signal: Signal, when: bool = True) -> Signal:
    return signal ^ when


@dataclass(frozen=True)
class Circuit:
    """Named inputs, gates in an order of evaluation, and named outputs. Make one with `Builder`."""

    inputs: tuple[str, ...]
    gates: tuple[Gate, ...]
    outputs: tuple[Port, ...]

    @property
    def first_gate(self) -> int:
        """The number of the first node that is a gate."""
        return len(self.inputs) + 1

    @property
    def size(self) -> int:
        """The number of gates, of any fan-in."""
        return len(self.gates)

    @cached_property
    def depth(self) -> int:
        """The most gates on a path from an input to an output."""
        depths = [0] * self.first_gate
        for gate in self.gates:
            depths.append(1 + max(depths[signal >> 1] for signal in gate.inputs))
        return max((depths[port.signal >> 1] for port in self.outputs), default=0)

    def reached(self, signals: Iterable[Signal]) -> list[int]:
        """The inputs and gates that feed these signals, as node numbers in rising order."""
        first = self.first_gate
        seen = {signal >> 1 for signal in signals}
        pending = list(seen)
        while pending:
            if (node := pending.pop()) >= first:
                fresh = {signal >> 1 for signal in self.gates[node - first].inputs} - seen
                seen |= fresh
                pending += fresh
        return sorted(seen - {0})

    def cone(self, *ports: Port, all_inputs: bool = False) -> Circuit:
        """The circuit of these outputs alone, without the inputs that do not feed them."""
        first = self.first_gate
        nodes = self.reached(signal for port in ports for signal in (port.signal, port.dont_care))
        inputs = range(1, first) if all_inputs else [node for node in nodes if node < first]
        kept = [node for node in nodes if node >= first]
        numbers = {node: number for number, node in enumerate((0, *inputs, *kept))}

        def moved(signal: Signal) -> Signal:
            return 2 * numbers[signal >> 1] + (signal & 1)

        gates = (self.gates[node - first] for node in kept)
        return Circuit(
            tuple(self.inputs[node - 1] for node in inputs),
            tuple(Gate(kind, tuple(map(moved, reads)), least) for kind, reads, least in gates),
            tuple(Port(name, moved(signal), moved(free)) for name, signal, free in ports),
        )

    def run(
        self, columns: Sequence[Word], true: Word, signals: Sequence[Signal] | None = None
    ) -> list[Word]:
        """The outputs, or these signals, from one word for each input and the word of all ones.

        >>> build = Builder(["a", "b"])
        >>> circuit = build.finish([Port("y", build.xor(build.inputs))])
        >>> bin(circuit.run([0b0101, 0b0011], 0b1111)[0])
        '0b110'
        """
        if len(columns) != len(self.inputs):
            raise ValueError(f"{len(columns)} columns for {len(self.inputs)} inputs")
        wanted = [port.signal for port in self.outputs] if signals is None else signals
        kept = {signal >> 1 for signal in wanted}
        false = true ^ true
        values = [false, *columns]
        for gate, spent in zip(self.gates, self._last_reads, strict=True):
            words = [values[s >> 1] ^ true if s & 1 else values[s >> 1] for s in gate.inputs]
            values.append(apply_gate(gate, words, true))
            for node in spent:
                if node not in kept:
                    values[node] = false  # memory follows the circuit's width, not its size
        return [values[s >> 1] ^ true if s & 1 else values[s >> 1] for s in wanted]

    def evaluate(self, rows: NDArray[np.bool_]) -> NDArray[np.bool_]:
        """The outputs, shaped (m, outputs), on m rows of truth values with a column per input."""
        import numpy as np

        packed = np.packbits(np.ascontiguousarray(np.asarray(rows, dtype=bool).T), axis=1)
        columns = [int.from_bytes(column.tobytes(), "little") for column in packed]
        width = packed.shape[1]
        words = self.run(columns, (1 << 8 * width) - 1)
        data = b"".join(word.to_bytes(width, "little") for word in words)
        table = np.frombuffer(data, np.uint8).reshape(len(words), width)
        return np.unpackbits(table, axis=1, count=len(rows)).view(bool).T

    @cached_property
    def _last_reads(self) -> list[list[int]]:
        """For each gate, the nodes that no later gate reads."""
        last = {s >> 1: place for place, gate in enumerate(self.gates) for s in gate.inputs}
        spent: list[list[int]] = [[] for _ in self.gates]
        for node, place in last.items():
            spent[place].append(node)
        return spent


def apply_gate(gate: Gate, words: Sequence[Word], true: Word) -> Word:
    """The value of a gate whose inputs have these values."""
    match gate.kind:
        case Kind.AND:
            return reduce(and_, words)
        case Kind.OR:
            return reduce(or_, words)
        case Kind.XOR:
            return reduce(xor, words)
        case Kind.AT_LEAST:
            reached = [true, *[true ^ true] * gate.least]
            for seen, word in enumerate(words, 1):
                for count in counts_in_reach(gate.least, seen, len(words)):
                    reached[count] = reached[count] | (reached[count - 1] & word)
            return reached[gate.least]


def counts_in_reach(least: int, seen: int, total: int) -> range:
    """The counts, falling, that `seen` of `total` inputs can have and still grow to `least`."""
    return range(min(seen, least), max(0, least - (total - seen) - 1), -1)


class Builder:
    """Makes a circuit gate by gate, folding constants and sharing equal gates.

    >>> build = Builder(["a", "b", "c"])
    >>> a, b, c = build.inputs
    >>> circuit = build.finish([Port("y", build.or_([build.and_([a, negate(b)]), c]))])
    >>> circuit.size, circuit.depth
    (2, 2)
    """

    def __init__(self, names: Iterable[str]) -> None:
        self.names = tuple(names)
        self.inputs: tuple[Signal, ...] = tuple(range(2, 2 * len(self.names) + 2, 2))
        self._signals: dict[tuple[Kind, tuple[Signal, ...], int], Signal] = {}
        self._gates: list[Gate] = []

    def and_(self, signals: Iterable[Signal]) -> Signal:
        return self._junction(Kind.AND, signals, TRUE)

    def or_(self, signals: Iterable[Signal]) -> Signal:
        return self._junction(Kind.OR, signals, FALSE)

    def xor(self, signals: Iterable[Signal]) -> Signal:
        """True where an odd number of the signals are."""
        flip, odd = 0, dict[Signal, bool]()
        for signal in signals:
            flip ^= signal & 1
            odd[signal & ~1] = not odd.get(signal & ~1)
        inputs = tuple(signal for signal, counts in odd.items() if counts and signal != FALSE)
        return flip ^ self._gate(Gate(Kind.XOR, inputs), FALSE)

    def at_least(self, least: int, signals: Iterable[Signal]) -> Signal:
        """True where `least` or more of the signals are."""
        given = list(signals)
        least -= given.count(TRUE)
        inputs = tuple(signal for signal in given if signal > TRUE)
        if not 0 < least <= len(inputs):
            return TRUE if least <= 0 else FALSE
        if least == 1:
            return self.or_(inputs)
        if least == len(inputs):
            return self.and_(inputs)
        return self._gate(Gate(Kind.AT_LEAST, inputs, least), FALSE)

    def add(self, kind: Kind, signals: Iterable[Signal], least: int = 0) -> Signal:
        """A gate of any kind."""
        match kind:
            case Kind.AND:
                return self.and_(signals)
            case Kind.OR:
                return self.or_(signals)
            case Kind.XOR:
                return self.xor(signals)
            case Kind.AT_LEAST:
                return self.at_least(least, signals)

    def finish(self, ports: Iterable[Port]) -> Circuit:
        """The circuit with these outputs: all the inputs, and the gates that are used."""
        return Circuit(self.names, tuple(self._gates), ()).cone(*ports, all_inputs=True)

    def _junction(self, kind: Kind, signals: Iterable[Signal], neutral: Signal) -> Signal:
        inputs = dict.fromkeys(signals)
        inputs.pop(neutral, None)
        if neutral ^ 1 in inputs or any(signal ^ 1 in inputs for signal in inputs):
            return neutral ^ 1
        return self._gate(Gate(kind, tuple(inputs)), neutral)

    def _gate(self, gate: Gate, empty: Signal) -> Signal:
        if len(gate.inputs) < 2:
            return gate.inputs[0] if gate.inputs else empty
        key = (gate.kind, tuple(sorted(gate.inputs)), gate.least)
        if key not in self._signals:
            self._gates.append(gate)
            self._signals[key] = 2 * (len(self.names) + len(self._gates))
        return self._signals[key]
