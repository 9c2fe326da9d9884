"""`rocheck compare`: learn a formula from exact and from sampled expectations, side by side."""

from __future__ import annotations

import json
import re
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from fractions import Fraction
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from rocheck.base.errors import InputError, Position
from rocheck.base.files import refuse_overwrite, write_together
from rocheck.cli.command import Output, add_executor, add_seed, whole_number
from rocheck.cli.formula_options import (
    add_formula,
    add_probabilities,
    formula_file,
    load_formula,
    read_probabilities,
)
from rocheck.cli.progress import status_line
from rocheck.formula.numerals import NUMERAL, numeral_value, read_probability, whole_value
from rocheck.formula.tree import Formula, is_read_once

if TYPE_CHECKING:
    from rocheck.boolean.circuits.witness import Witness
    from rocheck.learn.paper.comparison import Comparison

_DEFAULT_SAMPLES = "1e3,1e5,1e30"
_USUAL_REPEATS = 5
_MOST_REPEATS = 100
_FILES = "errors.svg", "trees.svg", "comparison.json"


def add_arguments(parser: ArgumentParser) -> None:
    add_formula(parser)
    add_probabilities(parser)
    parser.add_argument("--epsilon", default="0.1", help="the error to stay within (default 0.1)")
    parser.add_argument(
        "--delta", default="0.05", help="the chance of failure that is allowed (default 0.05)"
    )
    parser.add_argument(
        "--samples",
        action="append",
        metavar="SIZES",
        help=f"sample sizes; those too large to draw are simulated (default {_DEFAULT_SAMPLES})",
    )
    parser.add_argument(
        "--literal",
        action="store_true",
        help="also run the algorithm that Theorem 1 is proved about, with the paper's thresholds",
    )
    parser.add_argument(
        "--trace",
        action="store_true",
        help="walk through each step of the paper's learner; with --out, draw the steps too",
    )
    parser.add_argument(
        "--repeats",
        type=whole_number(1, _MOST_REPEATS),
        metavar="N",
        help=f"samples of each size for the bands of errors.svg (default {_USUAL_REPEATS})",
    )
    parser.add_argument("--out", type=Path, metavar="DIR", help=f"write {', '.join(_FILES)} here")
    add_seed(parser)
    add_executor(parser)


def run(options: Namespace) -> Output:
    formula = load_formula(options.formula, allow_repeats=True)
    p = read_probabilities(options.p, formula.variables)
    formula, witness = (formula, None) if is_read_once(formula) else _as_function(formula)
    p = {name: p[name] for name in formula.variables}
    epsilon, delta = _number(options.epsilon, "--epsilon"), _number(options.delta, "--delta")
    sizes = _sizes(options.samples or [_DEFAULT_SAMPLES])
    if options.out:
        _check_folder(options.out, formula_file(options.formula))

    from rocheck.boolean.learning.biased import fit_low_degree
    from rocheck.learn.paper.comparison import compare
    from rocheck.learn.paper.trials import Task
    from rocheck.report.comparison import comparison_json, comparison_text

    literal = None
    if options.literal:
        from rocheck.search.literal import literal_hypothesis

        literal = literal_hypothesis
    with status_line() as progress:
        result = compare(
            Task(formula, p, epsilon, delta, options.seed, traced=options.trace),
            sizes,
            low_degree=fit_low_degree,
            literal=literal,
            repeats=options.repeats or (_USUAL_REPEATS if options.out else 1),
            workers=options.workers,
            scheduler=options.scheduler,
            progress=lambda done, total: progress(f"{done} of {total} runs"),
        )
    answer = partial(comparison_json, result, witness)
    wrote = ""
    if options.out:
        files = _drawings(result) | {"comparison.json": json.dumps(answer())}
        write_together({options.out / name: content for name, content in files.items()})
        traces = " and the drawings in trace/" if options.trace else ""
        wrote = f"\n\nWrote {', '.join(_FILES)}{traces} to {options.out}"
    return Output(answer, lambda: comparison_text(result, witness) + wrote)


def _drawings(result: Comparison) -> dict[str, str | bytes]:
    from rocheck.report.comparison_plots import draw_errors, tree_plot
    from rocheck.report.plots import plot
    from rocheck.report.trace_plots import trace_drawings

    files: dict[str, str | bytes] = {
        "errors.svg": plot(partial(draw_errors, result)),
        "trees.svg": tree_plot(result),
    }
    for run in result.runs:
        if run.trace:
            size = "exact" if run.rows is None else f"{run.rows:.15g}".replace("+", "")
            files |= {f"trace/{size}-{k}.svg": svg for k, svg in trace_drawings(run.trace).items()}
    return files


def _as_function(expression: Formula) -> tuple[Formula, Witness | None]:
    """An expression's read-once formula, or else itself with the witness that it has none."""
    from rocheck.boolean.circuits.analysis import analyze
    from rocheck.boolean.circuits.from_formula import circuit_of

    (found,) = analyze(circuit_of(expression))
    return found.formula or expression, found.witness


def _number(text: str, option: str) -> Fraction:
    try:
        if re.fullmatch(NUMERAL, text.strip()):
            return numeral_value(text.strip())
        return read_probability(text)
    except InputError:
        raise InputError(f"{text!r} is not a number such as 0.1", Position(option)) from None


def _sizes(settings: Sequence[str]) -> list[int]:
    sizes = []
    for word in re.split(r"[\s,;]+", ",".join(settings).strip(" ,;")):
        if word.lower() == "exact":  # it is always run
            continue
        if re.fullmatch(r"0\d\d", word):
            cause = "commas separate sizes, so write a thousand as 1000 or 1e3"
            raise InputError(cause, Position("--samples"))
        if not (size := whole_value(word)):
            cause = f"{word!r} is not a whole number of rows, such as 5000 or 1e30"
            raise InputError(cause, Position("--samples"))
        sizes.append(size)
    return sizes


def _check_folder(folder: Path, source: Path | None) -> None:
    if folder.exists() and not folder.is_dir():
        raise InputError("is a file, and --out needs a folder", Position(str(folder)))
    if source:
        for name in _FILES:
            refuse_overwrite(folder / name, source)
