"""`rocheck analyze`: whether each output is read-once, and its exact probability."""

from __future__ import annotations

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from dataclasses import replace
from fractions import Fraction

from rocheck.base.errors import LimitError, Position
from rocheck.boolean.limits import MAX_EXTRA_SECONDS, MAX_MODULE_SECONDS
from rocheck.cli.circuit_options import add_circuit, open_source
from rocheck.cli.command import Output, whole_number
from rocheck.cli.formula_options import add_probabilities, read_probabilities

_USUAL_CUT_SETS = 5


def add_arguments(parser: ArgumentParser) -> None:
    add_circuit(parser, several=True)
    add_probabilities(parser)
    parser.add_argument(
        "--mission-time",
        type=_hours,
        metavar="HOURS",
        help="the mission time of a fault tree's failure laws, in hours whatever the file's unit",
    )
    parser.add_argument(
        "--cut-sets",
        type=whole_number(0),
        metavar="N",
        help="count the minimal cut sets and list the N likeliest "
        f"(default for a fault tree: {_USUAL_CUT_SETS})",
    )
    parser.add_argument("--all", action="store_true", help="print long lists and formulas whole")
    parser.epilog = (
        "Several Open-PSA files make one model, and any file may be gzipped. "
        "A fault tree's events keep their own probabilities unless --p sets them."
    )


def run(options: Namespace) -> Output:
    from rocheck.boolean.circuits.analysis import analyze
    from rocheck.report.analysis import analysis_json, analysis_text

    design = open_source(*options.source)
    circuit = replace(design.circuit, outputs=design.ports(options.output))
    chances: dict[str, Fraction | float] = {}
    chances |= read_probabilities(options.p, circuit.inputs, default=None)
    for name in circuit.cone(*circuit.outputs).inputs if design.laws else ():
        if name not in chances:
            chances[name] = design.laws[name](options.mission_time)
    listed, seconds = options.cut_sets, MAX_MODULE_SECONDS
    if listed is None and design.is_fault_tree:
        listed, seconds = _USUAL_CUT_SETS, MAX_EXTRA_SECONDS
    try:
        results = analyze(circuit, chances, cut_sets=listed, cut_set_seconds=seconds)
    except LimitError as error:
        raise LimitError(error.cause, Position(design.source)) from None
    return Output(
        lambda: analysis_json(design, results),
        lambda: analysis_text(design, results, whole=options.all),
    )


def _hours(text: str) -> float:
    try:
        if 0 <= float(text) < float("inf"):
            return float(text)
    except ValueError:
        pass
    raise ArgumentTypeError(f"{text!r} is not a number of hours")
