"""Reading formulas, their moments and polynomials, and the commands `check` and `sample`."""

from __future__ import annotations

import tempfile
from collections.abc import Iterator
from functools import partial
from itertools import combinations, count
from math import prod
from pathlib import Path

import sympy

from benchmarks.harness import Row, duration, seconds_of, time_call, time_command, time_python
from rocheck.formula.distance import l1_distance
from rocheck.formula.gates import misclassification
from rocheck.formula.generate import random_formula
from rocheck.formula.moments import float_moments
from rocheck.formula.normal import normal_form
from rocheck.formula.reader import parse
from rocheck.formula.skeleton import Skeleton, skeletons
from rocheck.formula.symbolic import expand_skeleton
from rocheck.formula.tree import Formula
from rocheck.formula.walk import fold

SMALL = "0.4 + 0.3*(0.5 + 0.1*x1 - 0.4*x2)*(1 - x3) + 1/5*x4"
PANDAS_SAMPLE = """
import sys, numpy, pandas
rows = numpy.random.default_rng(0).random((int(sys.argv[1]), 21)) < 0.5
pandas.DataFrame(rows.view("uint8")).to_csv(sys.argv[2], index=False)
"""


def measure(quick: bool) -> Iterator[Row]:
    yield _skeletons(4 if quick else 5)
    for shape in ("balanced", "chain"):
        timing = time_call(partial(_all_moments, random_formula(1000, shape=shape)))
        yield Row(
            f"all C and T in floats, n = 1,000, {shape}", timing, "", "2 s", timing.seconds < 2
        )
    for n in (100,) if quick else (100, 1000):
        formula = random_formula(n)
        text, noisy = str(formula), misclassification(formula, 0.01)
        peer = f"sympy.parse_expr: {duration(seconds_of(partial(sympy.parse_expr, text)))}"
        yield Row(f"parse, n = {n:,}", time_call(partial(parse, text)), peer)
        yield Row(f"L1 distance, n = {n:,}", time_call(partial(l1_distance, formula, noisy)))
    chain = str(random_formula(3334, shape="chain"))
    timing = time_call(lambda: str(normal_form(parse(chain))), repeats=1)
    yield Row("parse, normalise and print a chain of 10,000 gates", timing)
    with tempfile.TemporaryDirectory() as folder:
        yield from _commands(Path(folder), chain, quick)


def _commands(folder: Path, chain: str, quick: bool) -> Iterator[Row]:
    timing = time_command("--help")
    yield Row(
        "`--help`",
        timing,
        f"`python -c pass`: {time_python('-c', 'pass')}",
        "0.3 s",
        timing.seconds < 0.3,
    )
    timing = time_command("check", SMALL)
    yield Row("`check`, n = 4", timing, "", "1.5 s", timing.seconds < 1.5)
    texts = {f"n = {n:,}": str(random_formula(n)) for n in (100, 1000)}
    for name, text in () if quick else (texts | {"a chain of 10,000 gates": chain}).items():
        (path := folder / "formula.txt").write_text(text)
        yield Row(f"`check --json`, {name}", time_command("check", path, "--json", repeats=1))
    if not quick:
        steps = (f"x{n} {'&|'[n % 2]} (" for n in range(1, 40_000))
        (path := folder / "formula.txt").write_text("".join(steps) + "x0" + ")" * 39_999)
        timing = time_command("check", path, repeats=1)
        yield Row(
            "`check`, a chain of 40,000 variables", timing, "", "300 MB", timing.megabytes < 300
        )
    out, formula = folder / "rows.csv", random_formula(20)
    for rows in (100_000,) if quick else (100_000, 1_000_000):
        timing = time_command("sample", formula, "--rows", rows, "--out", out)
        peer = f"numpy and pandas: {time_python('-c', PANDAS_SAMPLE, rows, out)}"
        yield Row(f"`sample`, n = 20, {rows:,} rows", timing, peer)


def _all_moments(formula: Formula) -> object:
    moments = float_moments(formula)
    return moments.covariances, moments.trivariances()


def _skeletons(n: int) -> Row:
    """Both sides expand f and every C_i and T_ij from their definitions in the same run."""
    shapes = skeletons(n)
    timing = time_call(lambda: list(map(_in_rings, shapes)), repeats=1)
    peer = seconds_of(lambda: list(map(_in_expressions, shapes)))
    ratio = peer / timing.seconds
    job = f"f, C and T of all {len(shapes)} skeletons of n = {n}, in symbols"
    return Row(job, timing, f"Expr.expand: {duration(peer)}, {ratio:.0f}×", "50×", ratio >= 50)


def _subsets(names: tuple[str, ...]) -> list[tuple[str, ...]]:
    return [*combinations(names, 1), *combinations(names, 2)]


def _in_rings(skeleton: Skeleton) -> object:
    expansion = expand_skeleton(skeleton)
    return [expansion.moment(*names) for names in _subsets(skeleton.variables)]


def _in_expressions(skeleton: Skeleton) -> object:
    x = {name: sympy.Symbol(name) for name in skeleton.variables}
    p = {name: sympy.Symbol(f"p_{name}") for name in x}
    means = {x[name] ** power: p[name] for name in x for power in (2, 1)}
    fresh = (sympy.Symbol(f"w{number}") for number in count())

    def visit(node: Skeleton, inputs: list[sympy.Expr]) -> sympy.Expr:
        if node.kind == "LIN":
            return sum((next(fresh) * value for value in inputs), next(fresh))
        return prod(inputs) if inputs else x[node.name]

    f = fold(skeleton, visit).expand()
    centred = f - f.xreplace(means)
    return [
        (centred * prod(x[name] - p[name] for name in names)).expand().xreplace(means)
        for names in _subsets(skeleton.variables)
    ]
