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
    parser.add_argument(
        "--symbolic", action="store_true", help="also give the moments as polynomials in the means"
    )
    parser.add_argument("--all", action="store_true", help="state each identity that was evaluated")
    add_seed(parser)


def run(options: Namespace) -> Output:
    from rocheck.proof.moments.identities import proved_identities
    from rocheck.report.check import check_json, check_text, examine
    from rocheck.report.identities import identities_json, identities_text

    formula = load_formula(options.formula)
    p = read_probabilities(options.p, formula.variables)
    chosen = read_variables(options.variable, formula.variables)
    symbolic = None
    if options.symbolic:
        from rocheck.report.symbolic import symbolic_moments

        symbolic = symbolic_moments(formula)
    examined = examine(formula, p, chosen=chosen, floats=options.float, seed=options.seed)
    identities = proved_identities(formula, p, seed=options.seed)
    more_json = {"symbolic": symbolic.json()} if symbolic else {}
    more_text = [symbolic.text()] if symbolic else []
    more_text.append(identities_text(identities, whole=options.all))
    return Output(
        lambda: check_json(examined) | more_json | identities_json(identities),
        lambda: "\n\n".join([check_text(examined), *more_text]),
    )
