"""The FILE_OR_FORMULA argument and `--output`, for every command that takes a circuit."""

from __future__ import annotations

from argparse import ArgumentParser
from pathlib import Path

from rocheck.base.errors import InputError, Position
from rocheck.boolean.circuits.circuit import Circuit
from rocheck.boolean.circuits.from_formula import circuit_of
from rocheck.cli.formula_options import formula_file, load_formula
from rocheck.formats.circuits.design import Design
from rocheck.formats.circuits.files import SUFFIXES, format_suffix, read_design
from rocheck.formula.tree import Formula


def add_circuit(parser: ArgumentParser, *, several: bool = False) -> None:
    parser.add_argument(
        "source",
        nargs="+" if several else None,
        metavar="FILE_OR_FORMULA",
        help=f"a circuit or fault tree ({', '.join(SUFFIXES)}), or a formula such as 'a & (b | c)'",
    )
    parser.add_argument(
        "--output",
        metavar="NAME",
        help="an output's name, or its position from 0, or any gate of a fault tree",
    )


def read_source(argument: str) -> Design | Formula:
    """The circuit in a file, or the formula in a file or in the argument itself."""
    if format_suffix(Path(argument)) in SUFFIXES:
        return read_design(Path(argument))
    try:
        return load_formula(argument, allow_repeats=True)
    except InputError as error:
        if not formula_file(argument):
            raise
        hint = f"read as a formula, since a circuit's name ends in {', '.join(SUFFIXES)}"
        raise type(error)(f"{error.cause} ({hint})", error.position) from None


def as_design(source: Design | Formula, argument: str) -> Design:
    """What `read_source` found, as a circuit. A formula must be Boolean, and its output is f."""
    if isinstance(source, Design):
        return source
    name = argument if formula_file(argument) else "formula"
    try:
        circuit = circuit_of(source)
    except InputError as error:
        raise InputError(error.cause, Position(name)) from None
    return Design(name, circuit, circuit.size)


def open_source(argument: str, *more: str) -> Design:
    """The circuit that a FILE_OR_FORMULA argument stands for, or that several files make."""
    if more:
        return read_design(Path(argument), *map(Path, more))
    return as_design(read_source(argument), argument)


def one_output(design: Design, name: str | None) -> Circuit:
    """The circuit of the output that `--output` names, or of the only one, with all the inputs."""
    ports = design.ports(name)
    if len(ports) > 1:
        raise design.wrong_choice(f"has {len(ports):,} outputs; choose one with --output")
    return design.circuit.cone(*ports, all_inputs=True)
