"""The Berkeley Logic Interchange Format: covers, subcircuits and external don't-cares."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field
from functools import partial
from operator import itemgetter
from typing import NamedTuple

from rocheck.base.errors import InputError, LimitError, Position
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
from rocheck.formats.circuits.limits import MAX_EXPANDED_CELLS, MAX_MODEL_DEPTH
from rocheck.formats.circuits.lowering import lowered
from rocheck.formats.circuits.names import restore_names, spell
from rocheck.formats.circuits.netlist import (
    SEQUENTIAL,
    Netlist,
    check_signal_count,
    cube,
    excerpt,
    statements,
)

# Timing, area and annotations leave the function as it is.
_IGNORED = {
    *(".area", ".delay", ".wire", ".wire_load_slope", ".clock", ".clock_event", ".cycle"),
    *(".input_arrival", ".input_drive", ".max_input_load", ".output_required", ".output_load"),
    *(".default_input_arrival", ".default_input_drive", ".default_max_input_load"),
    *(".default_output_required", ".default_output_load", ".and_gate_delay"),
    *(".attr", ".attrib", ".cname", ".param"),
}
_REFUSED = {
    ".latch": f"is a latch; {SEQUENTIAL}",
    ".mlatch": f"is a latch; {SEQUENTIAL}",
    ".start_kiss": f"starts a state machine; {SEQUENTIAL}",
    ".gate": "needs a cell library; write the circuit with .names instead",
    ".search": "would read another file; copy its models into this one",
}


@dataclass
class _Cover:
    line: int
    reads: list[str]
    output: str
    rows: list[str] = field(default_factory=list)
    value: str = "1"


class _Call(NamedTuple):
    line: int
    model: str
    wires: dict[str, str]


@dataclass
class _Model:
    name: str
    inputs: dict[str, int] = field(default_factory=dict)
    outputs: dict[str, int] = field(default_factory=dict)
    covers: list[_Cover] = field(default_factory=list)
    calls: list[_Call] = field(default_factory=list)
    dont_cares: _Model | None = None
    black_box: int | None = None


class _Wire(NamedTuple):
    """A signal of one copy of a model."""

    copy: int
    name: str

    def __str__(self) -> str:
        return self.name


def read_blif(text: str, source: str) -> Design:
    """Read the first model of a BLIF file that no other uses, with its subcircuits expanded.

    >>> read_blif(".inputs a b\\n.outputs y\\n.names a b y\\n11 0", "y.blif").circuit.size
    1
    """
    models = _models(text, source)
    used = {call.model for model in models.values() for call in model.calls}
    top = min(models.values(), key=lambda model: (model.name in used, bool(model.black_box)))
    _infer_ports(top)
    build = Builder(top.inputs)
    netlist, gates = _expand(top, models, build, source)
    free = {}
    if network := top.dont_cares:
        network.inputs = top.inputs
        _infer_ports(network)
        extra, _ = _expand(network, models, build, source)
        for name, line in network.outputs.items():
            if name not in top.outputs:
                raise InputError(f"{name} is no output of the model", Position(source, line))
            free[name] = extra.value(_Wire(0, name), line)
    outputs = [
        Port(name, netlist.value(_Wire(0, name), line), free.get(name, FALSE))
        for name, line in top.outputs.items()
    ]
    return Design(source, restore_names(build.finish(outputs), text), gates)


def _logical_lines(text: str) -> Iterator[tuple[int, list[str]]]:
    """The words of each line, joined with those that a final backslash continues it with."""
    words: list[str] = []
    start = last = 0
    for line, content in statements(text):
        if words and line != last + 1 and content.startswith("."):
            yield start, words  # an empty line has ended the statement
            words = []
        start, last = start if words else line, line
        words += content.removesuffix("\\").split()
        if not content.endswith("\\"):
            yield start, words
            words = []
    if words:
        yield start, words


def _models(text: str, source: str) -> dict[str, _Model]:
    models: dict[str, _Model] = {}
    model = cover = None
    for line, (first, *rest) in _logical_lines(text):
        place, keyword = Position(source, line), first.lower()
        if not first.startswith("."):
            if cover is None:
                cause = f"expected a statement such as .names, not {excerpt(first)}"
                raise InputError(cause, place)
            _add_row(cover, [first, *rest], place)
            continue
        cover = None
        if keyword == ".model" or not models:
            name = " ".join(rest) if keyword == ".model" else ""
            if name in models:
                raise InputError(f"there is already a model {name!r}", place)
            model = models[name] = _Model(name)
        if keyword == ".end":
            model = None
        elif model is None:
            raise InputError(f"{first} comes after .end, outside any .model", place)
        elif keyword == ".exdc":
            if model is not models.get(model.name):
                raise InputError("a model has only one .exdc", place)
            model.dont_cares = _Model(model.name)
            model = model.dont_cares
        elif keyword != ".model":
            cover = _add_statement(model, keyword, rest, line, place)
    if not models:
        raise InputError("holds no circuit", Position(source))
    return models


def _add_statement(
    model: _Model, keyword: str, words: list[str], line: int, place: Position
) -> _Cover | None:
    """Record one statement, and return the cover that the next rows belong to."""
    match keyword, words:
        case ((".inputs" | ".input"), _):
            model.inputs.update(dict.fromkeys(words, line))
        case ((".outputs" | ".output"), _):
            model.outputs.update(dict.fromkeys(words, line))
        case ".names", [*reads, output]:
            model.covers.append(_Cover(line, reads, output))
            return model.covers[-1]
        case ((".conn" | ".barbuf"), [read, output]):
            model.covers.append(_Cover(line, [read], output, ["1"]))
        case ".subckt", [name, *pairs]:
            wires = {formal: actual for formal, _, actual in (p.partition("=") for p in pairs)}
            if len(wires) < len(pairs) or not all(wires.values()):
                raise InputError("expected each port once, as port=signal", place)
            model.calls.append(_Call(line, name, wires))
        case ".blackbox", _:
            model.black_box = line
        case ((".names" | ".subckt" | ".conn" | ".barbuf"), _):
            raise InputError(f"{keyword} lacks its signals", place)
        case _ if keyword in _REFUSED:
            raise InputError(f"{keyword} {_REFUSED[keyword]}", place)
        case _ if keyword not in _IGNORED:
            raise InputError(f"unknown statement {excerpt(keyword)}", place)
    return None


def _add_row(cover: _Cover, words: list[str], place: Position) -> None:
    pattern, value = "".join(words[:-1]), words[-1]
    if len(pattern) != len(cover.reads) or pattern.strip("01-") or value not in ("0", "1"):
        expected = f"{len(cover.reads)} of 0, 1 or -, then a space and 0 or 1"
        raise InputError(f"expected {expected}, not {excerpt(' '.join(words))}", place)
    if cover.rows and value != cover.value:
        raise InputError(f"the rows of {cover.output} must all end in 1 or all in 0", place)
    cover.rows.append(pattern)
    cover.value = value


def _infer_ports(model: _Model) -> None:
    """A model that lists no inputs or no outputs has its loose ends for them."""
    if model.calls:
        return
    made = {cover.output: cover.line for cover in model.covers}
    read = {name: cover.line for cover in model.covers for name in cover.reads}
    model.inputs = model.inputs or {name: line for name, line in read.items() if name not in made}
    model.outputs = model.outputs or {name: line for name, line in made.items() if name not in read}


def _expand(
    top: _Model, models: dict[str, _Model], build: Builder, source: str
) -> tuple[Netlist[Signal], int]:
    """The signals of a model and of each copy of a subcircuit in it, and the number of covers."""
    _measure(top, models, source, {}, ())
    netlist = Netlist[Signal](source)
    for (name, line), signal in zip(top.inputs.items(), build.inputs, strict=True):
        netlist.assign(_Wire(0, name), signal, line)
    copies = [top]
    for copy, model in enumerate(copies):
        for cover in model.covers:
            reads: list[Hashable] = [_Wire(copy, name) for name in cover.reads]
            make = partial(_sum_of_cubes, build, cover)
            netlist.define(_Wire(copy, cover.output), reads, make, cover.line)
        for line, name, wires in model.calls:
            for formal, actual in wires.items():
                inside, outside = _Wire(len(copies), formal), _Wire(copy, actual)
                to, origin = (
                    (inside, outside) if formal in models[name].inputs else (outside, inside)
                )
                netlist.define(to, [origin], itemgetter(0), line)
            copies.append(models[name])
    netlist.check()
    return netlist, sum(len(model.covers) for model in copies)


def _measure(
    model: _Model,
    models: dict[str, _Model],
    source: str,
    known: dict[str, tuple[int, int]],
    callers: tuple[str, ...],
) -> tuple[int, int]:
    """Check a model's subcircuits, and count the signals and cells that it expands to."""
    if model.black_box:
        cause = f"{model.name} is a black box, so its function is unknown"
        raise InputError(cause, Position(source, model.black_box))
    signals = 1 + len(model.covers)
    cells = sum((len(cover.rows) + 1) * (len(cover.reads) + 1) for cover in model.covers)
    callers = (*callers, model.name)
    for line, name, wires in model.calls:
        place = Position(source, line)
        if name not in models:
            raise InputError(f"the model {name} is not defined in this file", place)
        if name in callers:
            raise InputError(f"the model {name} contains itself, in a loop", place)
        if len(callers) > MAX_MODEL_DEPTH:
            raise LimitError(f"subcircuits nest more than {MAX_MODEL_DEPTH} deep", place)
        inner = models[name]
        for formal in wires:
            if formal not in inner.inputs and formal not in inner.outputs:
                raise InputError(f"the model {name} has no port {formal}", place)
        if name not in known:
            known[name] = _measure(inner, models, source, known, callers)
        signals, cells = signals + len(wires) + known[name][0], cells + known[name][1]
        check_signal_count(signals, source, line)
        if cells > MAX_EXPANDED_CELLS:
            raise LimitError(f"subcircuits expand to more than {MAX_EXPANDED_CELLS:,} cells", place)
    return signals, cells


def _sum_of_cubes(build: Builder, cover: _Cover, signals: list[Signal]) -> Signal:
    return negate(build.or_([cube(build, row, signals) for row in cover.rows]), cover.value == "0")


def write_blif(circuit: Circuit) -> str:
    """A circuit as BLIF text, with one cover for each gate."""
    circuit = lowered(circuit)
    spelling = spell(circuit, r"[^\s#]*[^\s#\\]")
    lines = [*spelling.notes, ".model circuit"]
    lines += (" ".join([".inputs", *spelling.inputs]), " ".join([".outputs", *spelling.outputs]))
    names = ["", *spelling.inputs]
    for kind, inputs, _ in circuit.gates:
        names.append(spelling.namer.fresh(f"n{len(names)}"))
        lines.append(" ".join([".names", *(names[signal >> 1] for signal in inputs), names[-1]]))
        if kind is Kind.XOR:
            lines += ("01 1", "10 1")  # the builder moves negations to an XOR's output
        else:
            cells = "10" if kind is Kind.AND else "01"
            lines.append("".join(cells[signal & 1] for signal in inputs) + f" {cells[0]}")
    for name, (_, signal, _) in zip(spelling.outputs, circuit.outputs, strict=True):
        if signal >> 1 == 0:
            lines += [f".names {name}", "1"] if signal == TRUE else [f".names {name}"]
        elif name != names[signal >> 1]:
            lines += (f".names {names[signal >> 1]} {name}", "0 1" if signal & 1 else "1 1")
    return "\n".join([*lines, ".end"]) + "\n"
