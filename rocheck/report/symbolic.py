"""A formula's moments as polynomials in the means of its variables."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import combinations

from sympy.polys.rings import PolyElement

from rocheck.base.errors import LimitError
from rocheck.formula.limits import MAX_SHOWN_TERMS, MAX_SYMBOLIC_VARIABLES
from rocheck.formula.normal import term_bound
from rocheck.formula.symbolic import expand
from rocheck.formula.tree import Formula
from rocheck.report.text import table


@dataclass(frozen=True)
class SymbolicMoments:
    mean: str
    covariances: dict[str, str]
    trivariances: dict[tuple[str, str], str]

    def json(self) -> dict[str, object]:
        pairs: dict[str, dict[str, str]] = {name: {} for name in self.covariances}
        for (first, second), text in self.trivariances.items():
            pairs[first][second] = pairs[second][first] = text
        return {"mean": self.mean, "C": self.covariances, "T": pairs}

    def text(self) -> str:
        rows = [["E[f]", self.mean]]
        rows += ([f"C({name})", text] for name, text in self.covariances.items())
        rows += ([f"T({', '.join(pair)})", text] for pair, text in self.trivariances.items())
        return "\n".join(["At any means:", *table(rows)])


def symbolic_moments(formula: Formula) -> SymbolicMoments:
    """E[f], each C_i and each T_ij from their definitions, factored by sympy."""
    names = formula.variables
    if len(names) > MAX_SYMBOLIC_VARIABLES or (
        term_bound(formula, MAX_SHOWN_TERMS + 1) > MAX_SHOWN_TERMS
    ):
        raise LimitError(
            f"--symbolic has a limit of {MAX_SYMBOLIC_VARIABLES} variables "
            f"and {MAX_SHOWN_TERMS} terms"
        )
    expansion = expand(formula)
    return SymbolicMoments(
        _factored(expansion.expectation(expansion.f)),
        {name: _factored(expansion.moment(name)) for name in names},
        {pair: _factored(expansion.moment(*pair)) for pair in combinations(names, 2)},
    )


def _factored(polynomial: PolyElement) -> str:
    return str(polynomial.as_expr().factor())
