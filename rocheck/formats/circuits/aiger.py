"""And-inverter graphs in the AIGER format, ASCII and binary, up to version 1.9."""

from __future__ import annotations

import codecs
import io
import re
from collections.abc import Iterator
from functools import partial

from rocheck.base.errors import InputError, Position
from rocheck.boolean.circuits.circuit import FALSE, Builder, Circuit, Port, Signal
from rocheck.formats.circuits.design import Design
from rocheck.formats.circuits.lowering import lowered
from rocheck.formats.circuits.names import Namer, restore_names, spell
from rocheck.formats.circuits.netlist import (
    SEQUENTIAL,
    Netlist,
    check_signal_count,
    excerpt,
    whole_number,
)

_SYMBOL = re.compile(r"([iob])([0-9]{1,18})\s(.*)")
_LONGEST_NUMBER = 9  # bytes of seven bits each


class _Reader:
    """A file that is part lines of text and part packed numbers."""

    def __init__(self, content: bytes, source: str) -> None:
        content = content.removeprefix(codecs.BOM_UTF8)
        self._file = io.BytesIO(
            content if content.lstrip().startswith(b"aig") else b"\n".join(content.splitlines())
        )
        self.source = source
        self.line = 0

    def fault(self, cause: str) -> InputError:
        return InputError(cause, Position(self.source, self.line))

    def lines(self, *, stop_at_comments: bool = False) -> Iterator[str]:
        while raw := self._file.readline():
            self.line += 1
            if stop_at_comments and raw.lstrip().startswith(b"c"):
                return  # ABC puts binary data straight after the c
            try:
                if text := raw.decode().strip():
                    yield text
            except UnicodeDecodeError:
                raise self.fault(
                    "is not UTF-8 text, as this part of an AIGER file must be"
                ) from None

    def literals(self, count: int, what: str, largest: int) -> list[int]:
        words = next(self.lines(), "").split()
        if len(words) != count:
            found = excerpt(" ".join(words)) if words else "the end of the file"
            raise self.fault(f"expected {what}, not {found}")
        literals = [whole_number(word, Position(self.source, self.line)) for word in words]
        if max(literals) >> 1 > largest:
            raise self.fault(f"literal {max(literals)} is undefined: the header stops before it")
        return literals

    def packed(self) -> int:
        number = 0
        for shift in range(0, 7 * _LONGEST_NUMBER, 7):
            if not (byte := self._file.read(1)):
                break
            self.line += byte == b"\n"
            number |= (byte[0] & 0x7F) << shift
            if byte[0] < 0x80:
                return number
        raise self.fault("the packed AND gates are cut short or damaged")

    def rest(self) -> str:
        return self._file.read().decode(errors="replace").replace("\r\n", "\n")


def read_aiger(content: bytes, source: str) -> Design:
    """Read an AIGER file. Signals without symbols are i0, i1, ... and o0, o1, ...

    >>> read_aiger(b"aag 3 2 0 1 1\\n2\\n4\\n6\\n6 2 4\\ni0 a\\n", "y.aag").circuit.inputs
    ('a', 'i1')
    """
    reader = _Reader(content, source)
    binary, largest, counts = _header(reader)
    inputs = [
        (2 * node if binary else reader.literals(1, "an input", largest)[0], reader.line)
        for node in range(1, counts["i"] + 1)
    ]
    outputs = [
        (reader.literals(1, "an output", largest)[0], reader.line)
        for _ in range(counts["o"] + counts["b"])
    ]
    gates = []
    for node in range(counts["i"] + 1, counts["i"] + counts["a"] + 1):
        if binary:
            left = 2 * node - reader.packed()
            literals = [2 * node, left, left - reader.packed()]
            if literals[2] < 0:
                raise reader.fault("the packed AND gates are damaged")
        else:
            literals = reader.literals(3, "an AND gate of three literals", largest)
        gates.append((literals, reader.line))
    names = _symbols(reader, counts)

    build, netlist = Builder(names["i"]), Netlist[Signal](source)
    netlist.assign(_key(0), FALSE, 1)

    def defined(literal: int, line: int) -> str:
        if literal < 2 or literal & 1:
            cause = f"an input or a gate needs an even literal from 2 up, not {literal}"
            raise InputError(cause, Position(source, line))
        return _key(literal)

    for (literal, line), signal in zip(inputs, build.inputs, strict=True):
        netlist.assign(defined(literal, line), signal, line)
    for (literal, left, right), line in gates:
        make = partial(_and, build, left & 1, right & 1)
        netlist.define(defined(literal, line), [_key(left), _key(right)], make, line)
    netlist.check()
    ports = [
        Port(name, netlist.value(_key(literal), line) ^ (literal & 1))
        for name, (literal, line) in zip(names["o"] + names["b"], outputs, strict=True)
    ]
    return Design(source, restore_names(build.finish(ports), reader.rest()), len(gates))


def _key(literal: int) -> str:
    return f"literal {literal & ~1}"


def _and(build: Builder, flip_left: int, flip_right: int, signals: list[Signal]) -> Signal:
    return build.and_([signals[0] ^ flip_left, signals[1] ^ flip_right])


def _header(reader: _Reader) -> tuple[bool, int, dict[str, int]]:
    """Whether the file is binary, its largest variable, and how many it has of each part."""
    kind, *words = next(reader.lines(), "?").split()
    if kind not in ("aag", "aig") or not 5 <= len(words) <= 9:
        raise reader.fault("expected an AIGER header: aag or aig, then the counts M I L O A")
    largest, *numbers = (whole_number(w, Position(reader.source, reader.line)) for w in words)
    counts = dict.fromkeys("iloabcjf", 0) | dict(zip("iloabcjf", numbers, strict=False))
    if counts["l"]:
        raise reader.fault(f"the header declares latches; {SEQUENTIAL}")
    if counts["c"] or counts["j"] or counts["f"]:
        raise reader.fault("constraints, justice and fairness properties cannot be read")
    check_signal_count(sum(counts.values()), reader.source, reader.line)
    if largest < counts["i"] + counts["a"]:
        raise reader.fault("the header's M is less than its inputs and gates together")
    return kind == "aig", largest, counts


def _symbols(reader: _Reader, counts: dict[str, int]) -> dict[str, list[str]]:
    """The names of inputs, outputs and bad-state properties, read up to the comments."""
    given: dict[tuple[str, int], str] = {}
    inputs = set()
    for text in reader.lines(stop_at_comments=True):
        if not (symbol := _SYMBOL.fullmatch(text)):
            raise reader.fault(f"expected a symbol such as 'i0 name', or c, not {excerpt(text)}")
        kind, place, name = symbol[1], int(symbol[2]), symbol[3].strip()
        if place >= counts[kind] or (kind, place) in given:
            raise reader.fault(f"{kind}{place} is named twice, or is not in the header")
        if kind == "i":
            if name in inputs:
                raise reader.fault(f"two inputs have the name {name}")
            inputs.add(name)
        given[kind, place] = name
    namer = Namer(given.values())
    return {
        kind: [given.get((kind, n)) or namer.fresh(f"{kind}{n}") for n in range(counts[kind])]
        for kind in "iob"
    }


def write_aiger(circuit: Circuit, *, binary: bool) -> bytes:
    """A circuit as an AIGER file, whose literals are the signals of its two-input form."""
    circuit = lowered(circuit, only_and=True)
    spelling = spell(circuit, r"\S(.*\S)?")
    inputs, outputs = len(circuit.inputs), len(circuit.outputs)
    head = [
        f"{'aig' if binary else 'aag'} {inputs + circuit.size} {inputs} 0 {outputs} {circuit.size}"
    ]
    head += () if binary else (str(2 * node) for node in range(1, inputs + 1))
    head += (str(port.signal) for port in circuit.outputs)
    body = bytearray()
    for node, gate in enumerate(circuit.gates, circuit.first_gate):
        right, left = sorted(gate.inputs)
        if binary:
            body += _pack(2 * node - left) + _pack(left - right)
        else:
            head.append(f"{2 * node} {left} {right}")
    tail = [f"i{place} {name}" for place, name in enumerate(spelling.inputs)]
    tail += (f"o{place} {name}" for place, name in enumerate(spelling.outputs))
    tail += ["c", *spelling.notes] if spelling.notes else []
    return b"".join(["\n".join([*head, ""]).encode(), body, "\n".join([*tail, ""]).encode()])


def _pack(number: int) -> bytearray:
    packed = bytearray()
    while number >= 0x80:
        packed.append(number & 0x7F | 0x80)
        number >>= 7
    packed.append(number)
    return packed
