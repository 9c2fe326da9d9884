"""Circuit files, in the format that the ending of their name says."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path

from rocheck.base.errors import InputError, Position
from rocheck.base.files import decoded, read_unzipped, write_whole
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
_AIGER_SUFFIXES = (".aag", ".aig")
_OPEN_PSA_SUFFIXES = (".xml", ".opsa")
_WRITERS: dict[str, Writer] = {
    ".bench": write_bench,
    ".blif": write_blif,
    ".aag": partial(write_aiger, binary=False),
    ".aig": partial(write_aiger, binary=True),
}
SUFFIXES = (*_TEXT_READERS, *_AIGER_SUFFIXES, *_OPEN_PSA_SUFFIXES)


def format_suffix(path: Path) -> str:
    """The ending that says a file's format, which comes before any .gz."""
    return Path(path.name.lower().removesuffix(".gz")).suffix


def read_design(path: Path, *more: Path) -> Design:
    """Read a BENCH, BLIF, PLA, AIGER or Open-PSA file. Several Open-PSA files make one model."""
    suffix, source = format_suffix(path), str(path)
    read = partial(read_unzipped, limit=MAX_FILE_BYTES)
    if more or suffix in _OPEN_PSA_SUFFIXES:
        distinct = {part.resolve(): part for part in (path, *more)}.values()
        for part in distinct:
            if format_suffix(part) not in _OPEN_PSA_SUFFIXES:
                cause = "is no Open-PSA file (.xml), and only those can be read together"
                raise InputError(cause, Position(str(part)))
        design = read_open_psa({str(part): read(part) for part in distinct})
    elif suffix in _TEXT_READERS:
        design = _TEXT_READERS[suffix](decoded(read(path), path), source)
    elif suffix in _AIGER_SUFFIXES:
        design = read_aiger(read(path), source)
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
