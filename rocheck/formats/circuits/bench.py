"""The BENCH format of the ISCAS suites, with ABC's constants, MUX and look-up tables."""

from __future__ import annotations

import re
from collections.abc import Callable

from rocheck.base.errors import InputError, Position
from rocheck.boolean.circuits.circuit import (
    FALSE,
    TRUE,
    Builder,
    Circuit,
    Kind,
    Port,
    Signal,
    negate,
)
from rocheck.formats.circuits.design import Design
from rocheck.formats.circuits.lowering import lowered
from rocheck.formats.circuits.names import restore_names, spell
from rocheck.formats.circuits.netlist import SEQUENTIAL, Netlist, excerpt, statements

_NAME = r"[^\s(),=#]++"
_PORT = re.compile(rf"(INPUT|OUTPUT)\s*+\(\s*+({_NAME})\s*+\)", re.IGNORECASE)
_GATE = re.compile(
    rf"({_NAME})\s*+=\s*+(\w++)\s*+(?:0[xX]([0-9a-fA-F]++)\s*+)?"
    rf"(?:\(\s*+({_NAME}(?:\s*+,\s*+{_NAME})*+)?\s*+\))?"
)
_WIDE = {
    "AND": (Kind.AND, False),
    "NAND": (Kind.AND, True),
    "OR": (Kind.OR, False),
    "NOR": (Kind.OR, True),
    "XOR": (Kind.XOR, False),
    "XNOR": (Kind.XOR, True),
    "NXOR": (Kind.XOR, True),
}
_INVERTS = {"NOT": True, "INV": True, "BUF": False, "BUFF": False}
_CONSTANTS = {"GND": FALSE, "VDD": TRUE}
_WIDEST_TABLE = 16


def read_bench(text: str, source: str) -> Design:
    """Read a BENCH file.

    >>> read_bench("INPUT(a)\\nINPUT(b)\\nOUTPUT(y)\\ny = NAND(a, b)", "y.bench").circuit.inputs
    ('a', 'b')
    """
    ports: dict[str, dict[str, int]] = {"INPUT": {}, "OUTPUT": {}}
    gates: list[tuple[int, tuple[str, ...]]] = []
    for line, content in statements(text):
        if port := _PORT.fullmatch(content):
            ports[port[1].upper()].setdefault(port[2], line)
        elif gate := _GATE.fullmatch(content):
            gates.append((line, gate.groups("")))
        else:
            expected = "INPUT(name), OUTPUT(name) or name = GATE(a, b)"
            raise InputError(f"expected {expected}, not {excerpt(content)}", Position(source, line))
    build, netlist = Builder(ports["INPUT"]), Netlist[Signal](source)
    for (name, line), signal in zip(ports["INPUT"].items(), build.inputs, strict=True):
        netlist.assign(name, signal, line)
    for line, (name, kind, table, arguments) in gates:
        reads = arguments.replace(",", " ").split()
        make = _gate(build, kind.upper(), table, len(reads), Position(source, line))
        netlist.define(name, reads, make, line)
    netlist.check()
    outputs = [Port(name, netlist.value(name, line)) for name, line in ports["OUTPUT"].items()]
    return Design(source, restore_names(build.finish(outputs), text), len(gates))


def _gate(
    build: Builder, name: str, table: str, width: int, place: Position
) -> Callable[[list[Signal]], Signal]:
    if "DFF" in name or "LATCH" in name:
        raise InputError(f"{name} is a latch; {SEQUENTIAL}", place)
    if name == "LUT":
        if not table or width > _WIDEST_TABLE or int(table, 16) >> (1 << width):
            cause = f"a LUT needs a table such as 0x8 that fits its inputs, at most {_WIDEST_TABLE}"
            raise InputError(cause, place)
        return lambda signals: _look_up(build, int(table, 16), signals)
    if table:
        raise InputError(f"only a LUT has a table, not {name}", place)
    if name in _WIDE and width:
        kind, inverted = _WIDE[name]
        return lambda signals: negate(build.add(kind, signals), inverted)
    if name in _INVERTS and width == 1:
        return lambda signals: negate(signals[0], _INVERTS[name])
    if name == "MUX" and width == 3:
        return lambda signals: _choose(build, *signals)
    if name in _CONSTANTS and not width:
        return lambda _: _CONSTANTS[name]
    known = [*_WIDE, *_INVERTS, *_CONSTANTS, "MUX", "LUT"]
    if name in known:
        raise InputError(f"{name} cannot have {width} inputs", place)
    raise InputError(f"unknown gate {excerpt(name)}; the gates are {', '.join(known)}", place)


def _look_up(build: Builder, table: int, signals: list[Signal]) -> Signal:
    """Bit i of the table is the value where the inputs, lowest first, spell i."""
    if not table or not signals:
        return TRUE if table else FALSE
    *rest, last = signals
    high, low = (_look_up(build, half, rest) for half in divmod(table, 1 << (1 << len(rest))))
    return _choose(build, last, high, low)


def _choose(build: Builder, test: Signal, then: Signal, otherwise: Signal) -> Signal:
    return build.or_([build.and_([test, then]), build.and_([negate(test), otherwise])])


def write_bench(circuit: Circuit) -> str:
    """A circuit as BENCH text, in the gates that the ISCAS suites use."""
    circuit = lowered(circuit)
    spelling = spell(circuit, _NAME)
    lines = [*spelling.notes, *(f"INPUT({name})" for name in spelling.inputs)]
    lines += (f"OUTPUT({name})" for name in spelling.outputs)
    names = {2 * node: name for node, name in enumerate(spelling.inputs, 1)}

    def add(signal: Signal, expression: str) -> None:
        names[signal] = spelling.namer.fresh(f"n{signal}")
        lines.append(f"{names[signal]} = {expression}")

    def wire(signal: Signal) -> str:
        if signal == FALSE and signal not in names:
            add(signal, f"XOR({wire(2)}, {wire(2)})" if circuit.inputs else "gnd")
        elif signal not in names:
            add(signal, f"NOT({wire(negate(signal))})")
        return names[signal]

    for node, gate in enumerate(circuit.gates, circuit.first_gate):
        add(2 * node, f"{gate.kind.name}({', '.join(map(wire, gate.inputs))})")
    for name, port in zip(spelling.outputs, circuit.outputs, strict=True):
        if name != names.get(port.signal):
            lines.append(
                f"{name} = {'NOT' if port.signal & 1 else 'BUFF'}({wire(port.signal & ~1)})"
            )
    return "\n".join(lines) + "\n"
