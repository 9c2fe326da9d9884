"""Ask z3 for a skeleton that agrees with all of Stage II's findings."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import astuple, dataclass, replace
from itertools import combinations, permutations
from typing import Literal

import numpy as np

from rocheck.formula.skeleton import Skeleton
from rocheck.kernel.solver import Query, solve
from rocheck.learn.paper.arrays import Flags, Indices, distinct_triples
from rocheck.learn.paper.conflict import Apart, Deeper, Finding, Meets, fewest_conflicting
from rocheck.learn.paper.figure1 import figure_one
from rocheck.learn.paper.findings import Findings
from rocheck.learn.paper.graphs import PairGraph

_ROUNDS = 30
_WORK = 50_000_000
_MOST_RULES = 60_000
_FEW_VARIABLES = 40  # so few that their findings stay within that many rules


@dataclass(frozen=True)
class Consistency:
    status: Literal["consistent", "conflict", "unknown"]
    skeleton: Skeleton | None = None
    """One that agrees with every finding, if there are any variables."""
    conflict: tuple[Finding, ...] = ()
    """Findings that no skeleton agrees with, none of them spare."""
    is_smallest: bool = False
    """Whether no smaller conflict exists. The search for one has a budget."""


def check_consistency(findings: Findings) -> Consistency:
    """A skeleton that agrees with the findings, or a conflict among them.

    z3 seeks a depth for each pair's gate. Depths form a tree when no pair is above both other pairs
    of a triple. Few of those n³ rules matter, so each is added only once a model has broken it.
    """
    if not findings.names:
        return Consistency("consistent")
    # Pairs that a finding puts at one gate share one unknown.
    gate = PairGraph(findings.deeper.transpose(2, 0, 1)).component
    gates = range(gate.max() + 1)
    lines = [f"(declare-const d{g} Int)(assert (>= d{g} 0))" for g in gates]
    lines += (f"(assert (> d{a} d{b}))" for a, b, _ in _gates_of(findings.deeper, gate))
    for _ in range(_ROUNDS):
        if len(lines) > _MOST_RULES:
            return _conflict_among_few(findings)
        answer = solve(Query("\n".join(lines), "QF_LIA", _WORK, wants_model=True))
        if answer.status != "sat":
            if answer.status == "unknown":
                return Consistency("unknown")
            return _explain(*fewest_conflicting(findings))
        depth = np.array([int(answer.model.get(f"d{g}", 0)) for g in gates])[gate]
        triples = distinct_triples(len(depth))
        above = (depth[:, :, None] < depth[:, None, :]) & triples
        broken = above & above.transpose(1, 0, 2)
        if not broken.any():
            if findings.three_quotients:
                a, b, c = (findings.names[place] for place in findings.three_quotients)
                return _explain([Apart(a, b, c), Apart(b, a, c), Apart(c, a, b)], is_smallest=True)
            steps = figure_one(PairGraph(triples & ~above), findings)
            return Consistency("consistent", steps.skeleton)
        lines += (_tree_rule(f"d{a}", f"d{b}", f"d{c}") for a, b, c in _gates_of(broken, gate))
    return Consistency("unknown")


def _conflict_among_few(findings: Findings) -> Consistency:
    """Too many findings for z3 may still show a conflict among the first few variables."""
    if len(findings.names) > _FEW_VARIABLES:
        few = slice(_FEW_VARIABLES)
        is_mul, by_quotient = findings.is_mul[few, few], findings.by_quotient[few, few, few]
        found = check_consistency(Findings(findings.names[few], is_mul, by_quotient))
        if found.status == "conflict":
            return replace(found, is_smallest=False)
    return Consistency("unknown")


def _gates_of(triples: Flags, gate: Indices) -> Iterator[tuple[int, ...]]:
    """The gates of {i, j}, {i, k} and {j, k} for the marked triples, without repeats.

    No more are listed than z3 would be given.
    """
    i, j, k = np.nonzero(triples & ~np.tri(len(gate), dtype=bool)[:, :, None])
    shape = (int(gate.max()) + 1,) * 3
    codes = np.unique(np.ravel_multi_index((gate[i, j], gate[i, k], gate[j, k]), shape))
    parts = np.unravel_index(codes[:_MOST_RULES], shape)
    return zip(*(part.tolist() for part in parts), strict=True)


def _tree_rule(ij: str, ik: str, jk: str) -> str:
    return f"(assert (or (>= {ij} {ik}) (>= {ij} {jk})))"


def _explain(candidates: Sequence[Finding], is_smallest: bool) -> Consistency:
    """z3's unsatisfiable core of the fewest findings that should conflict."""
    answer = solve(Query(_in_full(candidates), "QF_LIA", _WORK, wants_core=True))
    core = tuple(found for place, found in enumerate(candidates) if place in answer.core)
    if answer.status != "unsat":
        return Consistency("unknown")
    return Consistency("conflict", conflict=core, is_smallest=is_smallest)


def _in_full(listed: Sequence[Finding]) -> str:
    """The findings, and after them all rules of a skeleton over the variables that they name."""
    names = sorted({part for found in listed for part in astuple(found) if isinstance(part, str)})
    pair, lines = {}, []
    for place, (a, b) in enumerate(combinations(names, 2)):
        pair[a, b] = pair[b, a] = place
        lines.append(f"(declare-const d{place} Int)(declare-const mul{place} Bool)")
    for found in listed:
        match found:
            case Meets(a, b, is_mul):
                lines.append(f"(assert (= mul{pair[a, b]} {str(is_mul).lower()}))")
            case Deeper(a, b, c):
                lines.append(f"(assert (> d{pair[a, b]} d{pair[a, c]}))")
            case Apart(a, b, c):
                lines.append(f"(assert (distinct d{pair[a, b]} d{pair[a, c]}))")
    for a, b, c in permutations(names, 3):
        ab, ac = pair[a, b], pair[a, c]
        lines.append(_tree_rule(f"d{ab}", f"d{ac}", f"d{pair[b, c]}"))
        lines.append(f"(assert (=> (= d{ab} d{ac}) (= mul{ab} mul{ac})))")
    return "\n".join(lines)
