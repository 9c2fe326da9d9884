"""Circuit files, in the format that the ending of their name says."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path

from rocheck.base.errors import InputError, Position
from rocheck.base.files import read_bytes, read_text, write_whole
from rocheck.boolean.circuits.circuit import Circuit
from rocheck.formats.circuits.aiger import read_aiger, write_aiger
from rocheck.formats.circuits.bench import read_bench, write_bench
from rocheck.formats.circuits.blif import read_blif, write_blif
from rocheck.formats.circuits.design import Design
from rocheck.formats.circuits.limits import MAX_FILE_BYTES
from rocheck.formats.circuits.open_psa import read_open_psa
from rocheck.formats.circuits.pla import read_pla

Writer = Callable[[Circuit], str | bytes]

_TEXT_READERS = {".bench": read_bench, ".blif": read_blif, ".eblif": read_blif, ".pla": read_pla}
_BYTE_READERS = {
    ".aag": read_aiger,
    ".aig": read_aiger,
    ".xml": read_open_psa,
    ".opsa": read_open_psa,
}
_WRITERS: dict[str, Writer] = {
    ".bench": write_bench,
    ".blif": write_blif,
    ".aag": partial(write_aiger, binary=False),
    ".aig": partial(write_aiger, binary=True),
}
SUFFIXES = (*_TEXT_READERS, *_BYTE_READERS)


def read_design(path: Path) -> Design:
    """Read a BENCH, BLIF, PLA, AIGER or Open-PSA file."""
    suffix, source = path.suffix.lower(), str(path)
    if suffix in _TEXT_READERS:
        design = _TEXT_READERS[suffix](read_text(path, limit=MAX_FILE_BYTES), source)
    elif suffix in _BYTE_READERS:
        design = _BYTE_READERS[suffix](read_bytes(path, limit=MAX_FILE_BYTES), source)
    else:
        raise InputError(f"a circuit's name must end in {', '.join(SUFFIXES)}", Position(source))
    if not design.circuit.outputs:
        raise InputError("declares no output", Position(source))
    return design


def writer_for(path: Path) -> Writer:
    """The function that spells a circuit for this file. Ask early, to refuse a name early."""
    if writer := _WRITERS.get(path.suffix.lower()):
        return writer
    raise InputError(f"a circuit's name must end in {', '.join(_WRITERS)}", Position(str(path)))


def write_circuit(circuit: Circuit, path: Path) -> None:
    """Write a circuit, whole or not at all."""
    write_whole(path, writer_for(path)(circuit))
