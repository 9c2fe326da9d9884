"""`rocheck approximate`: learn a circuit from queries alone."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from pathlib import Path

from rocheck.base.errors import LimitError, Position
from rocheck.base.files import refuse_overwrite
from rocheck.cli.circuit_options import add_circuit, one_output, open_source
from rocheck.cli.command import Output, whole_number
from rocheck.cli.query_options import add_risk, share
from rocheck.formats.circuits.files import write_circuit, writer_for


def add_arguments(parser: ArgumentParser) -> None:
    add_circuit(parser)
    parser.add_argument(
        "--epsilon",
        type=share(),
        required=True,
        metavar="E",
        help="the share of all inputs on which the learned circuit may be wrong",
    )
    parser.add_argument(
        "--out",
        type=Path,
        required=True,
        metavar="CIRCUIT",
        help="where to write it (.blif, .bench, .aig or .aag)",
    )
    parser.add_argument(
        "--method",
        choices=("fourier", "cover", "branching"),
        help="use one learner only: that of Theorem 1, terms or clauses, or a branching program",
    )
    parser.add_argument(
        "--budget",
        type=whole_number(1),
        metavar="QUERIES",
        help="the most queries to make (default 100,000,000, and fewer past 50 inputs)",
    )
    add_risk(parser)


def run(options: Namespace) -> Output:
    from rocheck.boolean.learning.approximation.learner import METHODS, approximate, default_budget
    from rocheck.boolean.learning.querying import sign_function
    from rocheck.report.approximation import approximation_json, approximation_text

    writer_for(options.out)
    design = open_source(options.source)
    refuse_overwrite(options.out, Path(design.source))
    target = one_output(design, options.output)
    try:
        result = approximate(
            sign_function(target),
            target.inputs,
            target.outputs[0].name,
            epsilon=float(options.epsilon),
            delta=float(options.delta),
            budget=options.budget or default_budget(len(target.inputs)),
            seed=options.seed,
            methods=[options.method] if options.method else list(METHODS),
        )
    except LimitError as error:
        cause = f"{error.cause}; nothing was written"
        raise LimitError(cause, Position(design.source)) from None
    write_circuit(result.circuit, options.out)
    return Output(
        lambda: approximation_json(result),
        lambda: approximation_text(result, options.out, options.epsilon, options.delta),
    )
