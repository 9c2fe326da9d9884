"""`rocheck check`: one formula's polynomial and moments, and the proved identities on it."""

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
    from rocheck.proof.identities import proved_identities
    from rocheck.report.check import check_json, check_text, examine
    from rocheck.report.identities import identities_json, identities_text

    formula = load_formula(options.formula)
    p = read_probabilities(options.p, formula.variables)
    chosen = read_variables(options.variable, formula.variables)
    findings = examine(formula, p, chosen=chosen, floats=options.float, seed=options.seed)
    identities = proved_identities(formula, p, seed=options.seed)
    return Output(
        lambda: check_json(findings) | identities_json(identities),
        lambda: f"{check_text(findings)}\n\n{identities_text(identities)}",
    )
