"""`rocheck sample`: draw labelled rows from a formula."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from pathlib import Path

from rocheck.base.errors import InputError
from rocheck.base.files import refuse_overwrite
from rocheck.cli.command import Output, add_seed, whole_number
from rocheck.cli.formula_options import (
    add_formula,
    add_probabilities,
    formula_file,
    load_formula,
    read_probabilities,
)
from rocheck.formula.limits import MAX_ROWS


def add_arguments(parser: ArgumentParser) -> None:
    add_formula(parser)
    parser.add_argument(
        "--rows",
        type=whole_number(1, MAX_ROWS),
        required=True,
        metavar="M",
        help="how many, as 5000 or 1e6",
    )
    add_probabilities(parser)
    parser.add_argument(
        "--out", type=Path, required=True, metavar="FILE", help="a .csv or .tsv file, or its .gz"
    )
    parser.add_argument("--label", default="y", metavar="NAME", help="the last column (default y)")
    add_seed(parser)


def run(options: Namespace) -> Output:
    from rocheck.formats.sample_table import write_sample
    from rocheck.formula.sampling import draw_blocks

    formula = load_formula(options.formula)
    p = read_probabilities(options.p, formula.variables)
    if options.label in p:
        raise InputError(
            f"the variable {options.label!r} has the name of the label's column; "
            "rename it, or name that column with --label"
        )
    if source := formula_file(options.formula):
        refuse_overwrite(options.out, source)
    columns, rows = [*p, options.label], options.rows
    positives = write_sample(options.out, columns, draw_blocks(formula, p, rows, seed=options.seed))
    return Output(
        lambda: {"rows": rows, "columns": columns, "positives": positives, "out": str(options.out)},
        lambda: f"Wrote {rows:,} rows to {options.out}; {options.label} is 1 in {positives:,}.",
    )
