"""A function's spectrum as text and JSON."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from fractions import Fraction

from rocheck.boolean.survey import Survey
from rocheck.formula.numerals import fraction_text, number_text, rounded_text
from rocheck.report.text import counted_noun, printable

_LINES = 20
_BAR = 40
_SMALLEST_WEIGHT = 5e-5


def spectrum_json(survey: Survey, name: str) -> dict[str, object]:
    return {
        "output": name,
        "method": survey.method,
        "variables": survey.variables,
        "threshold": fraction_text(survey.threshold),
        "coefficients": [
            {
                "set": members,
                "value": fraction_text(value) if isinstance(value, Fraction) else value,
                "float": float(value),
            }
            for members, value in survey.coefficients
        ],
        "weight_by_degree": survey.weights,
        "influences": None if survey.method == "queries" else survey.influences,
        "decision_tree_depth": survey.tree_depth,
        "queries": survey.queries,
        "accuracy": fraction_text(survey.accuracy),
    }


def spectrum_text(survey: Survey, name: str, *, whole: bool = False) -> str:
    """The report. Unless `whole` is set, each list stops after its first lines."""
    level = number_text(survey.threshold)
    found_only = ", of the sets found" if survey.method == "queries" else ""
    coefficients = [
        f"{_value(value):>11}  {{{', '.join(map(printable, members))}}}"
        for members, value in survey.coefficients[: None if whole else _LINES]
    ]
    ranked = sorted(survey.influences.items(), key=lambda item: -item[1])
    sections = {
        f"Coefficients of size {level} or more" if survey.threshold else "Nonzero coefficients": (
            _cut(coefficients, len(survey.coefficients), whole) or [f"{'none':>11}"]
        ),
        f"Weight by degree{found_only}": _cut(
            bars := list(_bars(survey.weights)), len(bars), whole
        ),
        "Influences": _cut([f"{v:11.4g}  {printable(k)}" for k, v in ranked], len(ranked), whole),
    }
    lines = list(_heading(survey, name))
    for title, rows in sections.items():
        lines += ["", title, *rows] if rows else []
    return "\n".join(lines)


def _heading(survey: Survey, name: str) -> Iterator[str]:
    inputs = counted_noun(len(survey.variables), "input")
    method = {
        "table": "exact, from its truth table",
        "tree": "from its tree",
        "queries": f"estimated from {survey.queries or 0:,} queries",
    }[survey.method]
    yield f"{printable(name)}: {inputs}; {method}. True counts as -1."
    if survey.method == "queries":
        accuracy = number_text(survey.accuracy)
        yield f"Each value is within {accuracy}, so slightly lighter sets are listed too."
    if survey.tree_depth is not None:
        yield f"Decision-tree depth: {survey.tree_depth}"


def _value(value: Fraction | float) -> str:
    if isinstance(value, float):
        return f"{value:.4g}"
    return text if len(text := fraction_text(value)) <= 9 else rounded_text(value, 4)


def _bars(weights: Sequence[float]) -> Iterator[str]:
    for degree, weight in enumerate(weights):
        if weight >= _SMALLEST_WEIGHT:
            yield f"{degree:11}  {weight:.4f}  {'#' * round(_BAR * weight)}".rstrip()


def _cut(lines: list[str], total: int, whole: bool) -> list[str]:
    if whole or total <= _LINES:
        return lines
    return [*lines[:_LINES], f"{'...':>11}  and {total - _LINES:,} more; --all shows them"]
