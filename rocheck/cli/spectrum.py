"""`rocheck spectrum`: the heavy Fourier coefficients of a circuit or formula."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from functools import partial
from pathlib import Path

from rocheck.base.errors import InputError, Position
from rocheck.base.files import refuse_overwrite, write_whole
from rocheck.boolean.circuits.circuit import Circuit, Kind
from rocheck.cli.circuit_options import add_circuit, as_design, one_output, read_source
from rocheck.cli.command import Output
from rocheck.cli.formula_options import formula_file
from rocheck.cli.query_options import add_risk, share
from rocheck.formats.circuits.design import Design
from rocheck.formats.circuits.lowering import lowered
from rocheck.formula.gates import is_boolean
from rocheck.formula.tree import is_read_once


def add_arguments(parser: ArgumentParser) -> None:
    add_circuit(parser)
    parser.add_argument(
        "--threshold",
        type=share(ends=True),
        metavar="T",
        help="the least size of a listed coefficient (default 0 up to 12 inputs, and 0.05 beyond)",
    )
    parser.add_argument(
        "--out",
        type=Path,
        metavar="PLOT",
        help="plot the weight by degree against the bound of the notes (.svg, .png or .pdf)",
    )
    parser.add_argument("--all", action="store_true", help="print long lists whole")
    add_risk(parser)


def run(options: Namespace) -> Output:
    from rocheck.boolean.survey import survey_circuit, survey_formula
    from rocheck.report.spectrum import spectrum_json, spectrum_text

    file = formula_file(options.source)
    if options.out:
        from rocheck.report.plots import plot, plot_format
        from rocheck.report.spectrum_plot import draw_spectrum

        kind = plot_format(options.out)
        refuse_overwrite(options.out, *filter(None, [file]))
    source = read_source(options.source)
    circuit, name = None, "1 - 2f"
    if isinstance(source, Design) or is_boolean(source):
        circuit = one_output(as_design(source, options.source), options.output)
        name = circuit.outputs[0].name
    elif options.output not in (None, "f", "0"):
        raise InputError("a formula has only the output f", Position("--output"))
    if not isinstance(source, Design) and is_read_once(source):
        survey = survey_formula(source, options.threshold)
    else:
        assert circuit is not None, "only a Boolean formula may repeat a variable"
        delta = float(options.delta)
        survey = survey_circuit(circuit, options.threshold, delta=delta, seed=options.seed)
    if options.out:
        shape = _size_and_depth(circuit) if circuit else None
        write_whole(options.out, plot(partial(draw_spectrum, survey, name, shape), kind))
    return Output(
        lambda: spectrum_json(survey, name), lambda: spectrum_text(survey, name, whole=options.all)
    )


def _size_and_depth(circuit: Circuit) -> tuple[int, int]:
    """As the notes count them, with AND and OR gates alone."""
    port = circuit.outputs[0]
    plain = lowered(circuit.cone(port))
    if any(gate.kind is Kind.XOR for gate in plain.gates):
        plain = lowered(plain, only_and=True)
    return plain.size, plain.depth
