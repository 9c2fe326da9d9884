"""One formula's polynomial and moments, as text and as JSON."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations, compress
from math import lcm, log10
from random import Random
from typing import Any

from flint import fmpq, fmpq_mpoly_ctx

from rocheck.base.errors import LimitError
from rocheck.formula import limits
from rocheck.formula.gates import conjunction
from rocheck.formula.moments import Moments, exact_moments, float_moments, meeting
from rocheck.formula.normal import simplify, term_bound
from rocheck.formula.numerals import fraction_text, short_text
from rocheck.formula.printing import boolean_text, gate_text, name_text
from rocheck.formula.tree import ZERO, Const, Formula, Lin, Mul, Var, evaluate
from rocheck.formula.walk import post_order
from rocheck.report.text import printable, table

_SAMPLED_VARIABLES = 12
_LISTED_VARIABLES = 40
_PAIRED_VARIABLES = 7
_LONGEST_LINE = 1_500


@dataclass(frozen=True)
class Examination:
    """`paired` holds the variables among which T is given: all of them, unless that is too much."""

    formula: Formula
    polynomial: Formula | None
    mean: Fraction | float
    moments: Moments[Any]
    exact: bool
    paired: Sequence[str]
    seed: int


def examine(
    formula: Formula,
    p: Mapping[str, Fraction],
    *,
    chosen: Sequence[str] = (),
    floats: bool = False,
    seed: int = 0,
) -> Examination:
    """Work in fractions, and give T for all pairs, as far as the length of the numbers allows."""
    digits, names = _digits(formula, p), formula.variables
    exact = not floats and _affordable(len(names), digits)
    moments: Moments[Any] = exact_moments(formula, p) if exact else float_moments(formula, p)
    # The mean alone can stay exact for longer, since no inner node's value need be kept.
    exact_mean = not exact and not floats and _affordable(1, digits)
    mean = evaluate(formula, p) if exact_mean else moments.mean
    paired = chosen or names
    pairs = len(paired) * (len(paired) - 1)
    if len(paired) > limits.MAX_PAIRED_VARIABLES or (exact and not _affordable(pairs, digits)):
        if len(chosen) > _SAMPLED_VARIABLES:
            raise LimitError("T is too long to list for so many variables; name fewer")
        paired = _sample(paired, _SAMPLED_VARIABLES, seed)
    return Examination(formula, _polynomial(formula), mean, moments, exact, paired, seed)


def check_json(examined: Examination) -> dict[str, object]:
    moments, paired = examined.moments, examined.paired
    matrix = moments.trivariances(paired).tolist()
    trivariances: dict[str, dict[str, str | float]] = {name: {} for name in paired}
    quotients: dict[str, dict[str, str | float]] = {name: {} for name in paired}
    has_quotients = len(paired) <= limits.MAX_QUOTIENT_VARIABLES
    for (row, first), (column, second) in combinations(enumerate(paired), 2):
        T = matrix[row][column]
        trivariances[first][second] = trivariances[second][first] = _json(T)
        if T and has_quotients:
            quotient = _json(_quotient(moments, first, second, T))
            quotients[first][second] = quotients[second][first] = quotient
    return {
        "formula": str(examined.formula),
        "variables": examined.formula.variables,
        "p": {name: fraction_text(chance) for name, chance in moments.p.items()},
        "polynomial": None if examined.polynomial is None else str(examined.polynomial),
        "exact": examined.exact,
        "mean": _json(examined.mean),
        "C": {name: _json(value) for name, value in moments.covariances.items()},
        "T": trivariances,
        "E": quotients if has_quotients else None,
        "T_complete": len(paired) == len(moments.p),
    }


def check_text(examined: Examination) -> str:
    formula = examined.formula
    too_long = f"not shown: it has more than {limits.MAX_SHOWN_TERMS} terms or variables"
    spellings = {
        "formula": str(formula),
        "gates": gate_text(formula),
        "Boolean": boolean_text(formula),
        "polynomial": too_long if examined.polynomial is None else str(examined.polynomial),
        "E[f]": _text(examined.mean),
    }
    lines = [f"{key:<10}  {_shortened(text)}" for key, text in spellings.items() if text]
    return "\n".join(map(printable, [*lines, *_variable_lines(examined), *_pair_lines(examined)]))


def _variable_lines(examined: Examination) -> Iterator[str]:
    moments = examined.moments
    names = list(moments.p)
    if len(names) > _LISTED_VARIABLES:
        names.sort(key=lambda name: -abs(moments.covariances[name]))
        yield from (
            "",
            f"The {_LISTED_VARIABLES} of {len(names):,} variables with the largest |C|:",
        )
    elif names:
        yield ""
    columns = (moments.p, moments.influences, moments.covariances)
    rows = [[name_text(n), *(_text(c[n]) for c in columns)] for n in names[:_LISTED_VARIABLES]]
    yield from table([["variable", "p", "E[B]", "C"], *rows] if rows else [])


def _pair_lines(examined: Examination) -> Iterator[str]:
    names, count = (
        _sample(examined.paired, _PAIRED_VARIABLES, examined.seed),
        len(examined.moments.p),
    )
    if len(names) < 2:
        return
    yield ""
    if len(names) < len(examined.paired):
        yield f"Pairs among a seeded sample of {len(names)} of the {count:,} variables:"
    matrix = examined.moments.trivariances(names).tolist()
    rows = [["pair", "meets at", "T", "E(i,j)"]]
    for (row, first), (column, second) in combinations(enumerate(names), 2):
        T = matrix[row][column]
        # T is 0 at every LIN gate, so only then does the tree need to be searched.
        is_mul = T or isinstance(meeting(examined.formula, first, second), Mul)
        quotient = _text(_quotient(examined.moments, first, second, T)) if T else "-"
        pair = f"{name_text(first)}, {name_text(second)}"
        rows.append([pair, "MUL" if is_mul else "LIN", _text(T), quotient])
    yield from table(rows)
    if not examined.exact:
        yield from ("", "These moments are floats, in which anything below 1e-308 may show as 0.")


def _quotient(moments: Moments[Any], first: str, second: str, T: Fraction | float) -> Any:
    """E(i,j) = C_i C_j / T_ij. Dividing first keeps tiny floats from becoming 0."""
    return moments.covariances[first] / T * moments.covariances[second]


def _polynomial(formula: Formula) -> Formula | None:
    """The polynomial as a sum of products, if it is short enough to read."""
    formula, most = simplify(formula), limits.MAX_SHOWN_TERMS
    if len(formula.variables) > most or term_bound(formula, most + 1) > most:
        return None
    if not (names := formula.variables):
        return formula
    # FLINT, since loading sympy would double the command's time; only --symbolic pays for that.
    gens = fmpq_mpoly_ctx.get(("x", len(names)), "lex").gens()
    values = dict(zip(names, gens, strict=True))
    polynomial = evaluate(formula, values, lambda value: fmpq(*value.as_integer_ratio()))
    terms = {
        tuple(map(Var, compress(names, powers))): Fraction(int(weight.p), int(weight.q))
        for powers, weight in sorted(polynomial.terms(), key=lambda term: sum(term[0]))
    }
    constant = terms.pop((), ZERO)
    return Lin(constant, tuple(terms.values()), tuple(conjunction(*term) for term in terms))


def _digits(formula: Formula, p: Mapping[str, Fraction]) -> float:
    """About how many digits the denominator of a moment can have."""
    total = sum(log10(chance.denominator) for chance in p.values())
    for node in post_order(formula):
        if isinstance(node, Lin):
            total += log10(lcm(node.bias.denominator, *(w.denominator for w in node.weights)))
        elif isinstance(node, Const):
            total += log10(node.value.denominator)
    return total


def _affordable(fractions: int, digits: float) -> bool:
    length = fractions * 2 * digits
    return length <= limits.MAX_EXACT_DIGITS and fractions * digits**2 <= limits.MAX_EXACT_WORK


def _sample(names: Sequence[str], count: int, seed: int) -> list[str]:
    places = Random(seed).sample(range(len(names)), min(count, len(names)))
    return [names[place] for place in sorted(places)]


def _json(value: Fraction | float) -> str | float:
    return fraction_text(value) if isinstance(value, Fraction) else value


def _text(value: Fraction | float) -> str:
    return short_text(value, 8) if isinstance(value, Fraction) else f"{value + 0:.8g}"


def _shortened(text: str) -> str:
    if len(text) <= _LONGEST_LINE:
        return text
    return f"{text[:200]} … ({len(text):,} characters)"
