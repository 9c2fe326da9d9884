"""`rocheck compare`: learn a formula from exact and from sampled expectations, side by side."""

from __future__ import annotations

import json
import re
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from fractions import Fraction
from pathlib import Path

from rocheck.base.errors import InputError, Position
from rocheck.base.files import refuse_overwrite, write_whole
from rocheck.cli.command import Output, add_executor, add_seed
from rocheck.cli.formula_options import (
    add_formula,
    add_probabilities,
    formula_file,
    load_formula,
    read_probabilities,
)
from rocheck.formula.numerals import NUMERAL, numeral_value, read_probability

_DEFAULT_SAMPLES = "1e3,1e5,1e30"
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
    parser.add_argument("--out", type=Path, metavar="DIR", help=f"write {', '.join(_FILES)} here")
    add_seed(parser)
    add_executor(parser)


def run(options: Namespace) -> Output:
    formula = load_formula(options.formula)
    p = read_probabilities(options.p, formula.variables)
    epsilon, delta = _number(options.epsilon, "--epsilon"), _number(options.delta, "--delta")
    sizes = _sizes(options.samples or [_DEFAULT_SAMPLES])
    if options.out:
        _check_folder(options.out, formula_file(options.formula))

    from rocheck.boolean.biased import fit_low_degree
    from rocheck.learn.comparison import compare
    from rocheck.learn.trials import Task
    from rocheck.report.comparison import comparison_json, comparison_text

    result = compare(
        Task(formula, p, epsilon, delta, options.seed),
        sizes,
        low_degree=fit_low_degree,
        workers=options.workers,
        scheduler=options.scheduler,
        progress=_show_progress,
    )
    if options.out:
        from rocheck.report.comparison_plots import error_plot, tree_plot

        contents = error_plot(result), tree_plot(result), json.dumps(comparison_json(result))
        for name, content in zip(_FILES, contents, strict=True):
            write_whole(options.out / name, content)
    wrote = f"\n\nWrote {', '.join(_FILES)} to {options.out}" if options.out else ""
    return Output(lambda: comparison_json(result), lambda: comparison_text(result) + wrote)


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
        numeral = re.sub(r"^10(\^|\*\*)", "1e", word.replace("_", ""))
        if re.fullmatch(r"0\d\d", word):
            cause = "commas separate sizes, so write a thousand as 1000 or 1e3"
            raise InputError(cause, Position("--samples"))
        size = numeral_value(numeral) if re.fullmatch(NUMERAL, numeral) else Fraction(0)
        if size < 1 or size.denominator != 1:
            cause = f"{word!r} is not a whole number of rows, such as 5000 or 1e30"
            raise InputError(cause, Position("--samples"))
        sizes.append(int(size))
    return sizes


def _check_folder(folder: Path, source: Path | None) -> None:
    if folder.exists() and not folder.is_dir():
        raise InputError("is a file, and --out needs a folder", Position(str(folder)))
    if source:
        for name in _FILES:
            refuse_overwrite(folder / name, source)


def _show_progress(done: int, total: int) -> None:
    if sys.stderr.isatty():
        line = f"{done} of {total} runs" if done < total else ""
        print(f"\r\x1b[K{line}", end="", file=sys.stderr, flush=True)
