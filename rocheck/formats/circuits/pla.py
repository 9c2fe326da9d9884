"""Espresso's PLA format, of every binary type."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from rocheck.base.errors import InputError, Position
from rocheck.boolean.circuits.circuit import FALSE, Builder, Port, Signal, negate
from rocheck.formats.circuits.design import Design
from rocheck.formats.circuits.netlist import (
    SEQUENTIAL,
    check_signal_count,
    cube,
    excerpt,
    statements,
    whole_number,
)

# A type's letters name the sets that the rows list: f is on, r is off and d is don't-care.
_TYPES = ("f", "fd", "fr", "fdr", "r", "dr", "esop")
_SETTINGS = (".i", ".o", ".p", ".ilb", ".ob", ".type")
# Titles, and hints to the minimiser, leave the function as it is.
_IGNORED = (".model", ".name", ".na", ".phase", ".pair")
_SPELLINGS = {".olb": ".ob", ".end": ".e"}
_INPUT_CELLS = str.maketrans("2xX", "---")
_OUTPUT_CELLS = str.maketrans("24", "-1")


class _Setting(NamedTuple):
    place: Position
    words: list[str]


class _Row(NamedTuple):
    line: int
    inputs: str
    outputs: str


def read_pla(text: str, source: str) -> Design:
    """Read a PLA file. Signals without labels are x0, x1, ... and y0, y1, ...

    >>> read_pla(".i 2\\n.o 1\\n11 1\\n00 -\\n.e", "y.pla").circuit.inputs
    ('x0', 'x1')
    """
    settings, lines = _sections(text, source)
    inputs = _labels(settings, ".i", ".ilb", "x", source)
    outputs = _labels(settings, ".o", ".ob", "y", source)
    if len(set(inputs)) < len(inputs):
        raise InputError("two inputs have the same name", settings[".ilb"].place)
    kind = " ".join(settings[".type"].words).lower() if ".type" in settings else "fd"
    if kind not in _TYPES:
        cause = f"unknown type {excerpt(kind)}; the types are {', '.join(_TYPES)}"
        raise InputError(cause, settings[".type"].place)
    rows = _rows(lines, len(inputs), len(outputs), kind, source)
    if ".p" in settings and ".e" not in settings and len(rows) < _number(settings[".p"]):
        cause = f"the file ends after {len(rows):,} rows, fewer than .p promises"
        raise InputError(cause, settings[".p"].place)

    build = Builder(inputs)
    cubes = [cube(build, row.inputs, build.inputs) for row in rows]
    marked: defaultdict[tuple[int, str], list[int]] = defaultdict(list)
    for number, row in enumerate(rows):
        for column, cell in enumerate(row.outputs):
            if cell == "1" or (cell == "0" and "r" in kind) or (cell == "-" and "d" in kind):
                marked[column, cell].append(number)
    ports = []
    for column, name in enumerate(outputs):
        on, off, free = (marked.get((column, cell), []) for cell in "10-")
        if "f" in kind and off:
            _refuse_overlap([rows[n] for n in on], [rows[n] for n in off], name, source)
        ports.append(_port(build, name, kind, *([cubes[n] for n in s] for s in (on, off, free))))
    return Design(source, build.finish(ports), len(rows))


def _port(
    build: Builder, name: str, kind: str, on: list[Signal], off: list[Signal], free: list[Signal]
) -> Port:
    if kind == "esop":
        return Port(name, build.xor(on))
    true = build.or_(on) if "f" in kind else negate(build.or_(off + free))
    unlisted = negate(build.or_(on + off)) if kind in ("fr", "fdr") else FALSE
    return Port(name, true, build.or_([*free, unlisted]))


def _sections(text: str, source: str) -> tuple[dict[str, _Setting], list[tuple[int, str]]]:
    """The keywords of a file, and the lines of its matrix."""
    settings: dict[str, _Setting] = {}
    lines = []
    for line, content in statements(text):
        if ".e" in settings:
            break  # as in Espresso and ABC, whatever follows is no part of the file
        if not content.startswith("."):
            lines.append((line, content))
            continue
        place, (first, *words) = Position(source, line), content.split()
        keyword = _SPELLINGS.get(first.lower(), first.lower())
        if keyword in _SETTINGS and keyword in settings:
            raise InputError(f"{first} is given twice", place)
        if keyword in (".kiss", ".start_kiss", ".s"):
            raise InputError(f"{first} describes a state machine; {SEQUENTIAL}", place)
        if keyword not in (*_SETTINGS, *_IGNORED, ".e"):
            raise InputError(f"{excerpt(first)} is no keyword of a PLA of binary signals", place)
        settings[keyword] = _Setting(place, words)
    return settings, lines


def _number(setting: _Setting) -> int:
    return whole_number(" ".join(setting.words), setting.place)


def _labels(
    settings: dict[str, _Setting], counter: str, lister: str, prefix: str, source: str
) -> list[str]:
    if counter not in settings:
        raise InputError(f"has no {counter} line to give the width of its rows", Position(source))
    count = _number(settings[counter])
    check_signal_count(count, source, settings[counter].place.line)
    if lister not in settings:
        return [f"{prefix}{number}" for number in range(count)]
    place, names = settings[lister]
    if len(names) != count:
        raise InputError(f"{lister} lists {len(names)} names, but {counter} is {count}", place)
    return names


def _rows(
    lines: list[tuple[int, str]], inputs: int, outputs: int, kind: str, source: str
) -> list[_Row]:
    """The matrix. A row may run over several lines, but starts on one of its own."""
    # Espresso's manual takes 3 for ~ and its program for 0, which matters once 0 means off.
    legal = "01-~" if "r" in kind else "01-~3"
    rows, pieces, width, start = [], list[str](), 0, 0
    for line, content in lines:
        start = start if pieces else line
        pieces.append("".join(content.replace("|", " ").split()))
        width += len(pieces[-1])
        if width > inputs + outputs:
            break
        if width == inputs + outputs:
            cells = "".join(pieces)
            left = cells[:inputs].translate(_INPUT_CELLS)
            right = cells[inputs:].translate(_OUTPUT_CELLS)
            if wrong := left.strip("01-") or right.strip(legal):
                raise InputError(
                    f"{wrong[0]!r} cannot stand here in a row", Position(source, start)
                )
            rows.append(_Row(start, left, right))
            pieces, width = [], 0
    if pieces:
        cause = f"expected a row of {inputs} inputs and {outputs} outputs, not {excerpt(pieces[0])}"
        raise InputError(cause, Position(source, start))
    return rows


def _refuse_overlap(on: Sequence[_Row], off: Sequence[_Row], name: str, source: str) -> None:
    """Find an input that one row sets to 1 and another to 0. Sets of rows are held as bits."""
    allowing = []
    for cells in map("".join, zip(*(row.inputs for row in off), strict=True)):
        zero, one = cells.translate(str.maketrans("01-", "101")), cells.replace("-", "1")
        allowing.append({"0": int(zero, 2), "1": int(one, 2)})
    for row in on:
        meeting = (1 << len(off)) - 1
        for cell, rows in zip(row.inputs, allowing, strict=True):
            if cell != "-" and not (meeting := meeting & rows[cell]):
                break
        if meeting:
            other = off[len(off) - meeting.bit_length()]
            cause = f"this row sets {name} to 1 where the row on line {other.line} sets it to 0"
            raise InputError(cause, Position(source, row.line))
