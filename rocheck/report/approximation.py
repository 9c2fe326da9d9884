"""A learned circuit as text and JSON."""

from __future__ import annotations

from fractions import Fraction
from pathlib import Path

from rocheck.boolean.learning.approximation.learner import Approximation
from rocheck.formula.numerals import short_text
from rocheck.report.text import printable

_METHODS = {
    "fourier": "the sign of a sum of parities",
    "cover": "a circuit of depth two",
    "branching": "a branching program",
}


def approximation_json(result: Approximation) -> dict[str, object]:
    return {
        "output": result.circuit.outputs[0].name,
        "queries": result.queries,
        "error": result.error,
        "error_is_exact": result.exact,
        "tested": result.tested,
        "method": result.method,
        "size": result.circuit.size,
        "depth": result.circuit.depth,
    }


def approximation_text(result: Approximation, out: Path, epsilon: Fraction, delta: Fraction) -> str:
    circuit = result.circuit
    evidence = (
        f"on all {result.tested:,} points"
        if result.exact
        else f"on {result.tested:,} fresh queries, "
        f"so at most {short_text(epsilon)} with confidence {short_text(1 - delta)}"
    )
    return (
        f"Learned {printable(circuit.outputs[0].name)} from {result.queries:,} queries, "
        f"as {_METHODS[result.method]}.\n"
        f"Error: {result.error:.3g} {evidence}.\n"
        f"Wrote {printable(str(out))}: size {circuit.size:,}, depth {circuit.depth:,}."
    )
