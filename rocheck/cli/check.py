"""`rocheck check`: one formula's polynomial and moments."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace

from rocheck.cli.command import Output, add_seed
from rocheck.cli.formula_options import (
    add_formula,
    add_probabilities,
    load_formula,
    read_probabilities,
    read_variables,
)


def add_arguments(parser: ArgumentParser) -> None:
    add_formula(parser)
    add_probabilities(parser)
    parser.add_argument(
        "--variable",
        action="append",
        default=[],
        metavar="NAME",
        help="give T only for pairs of these variables; may be repeated",
    )
    parser.add_argument("--float", action="store_true", help="work in floats, not in fractions")
    add_seed(parser)


def run(options: Namespace) -> Output:
    from rocheck.report.check import check_json, check_text, examine

    formula = load_formula(options.formula)
    p = read_probabilities(options.p, formula.variables)
    chosen = read_variables(options.variable, formula.variables)
    findings = examine(formula, p, chosen=chosen, floats=options.float, seed=options.seed)
    return Output(lambda: check_json(findings), lambda: check_text(findings))
