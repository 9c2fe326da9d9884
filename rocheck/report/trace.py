"""One run of the paper's learner step by step, as JSON and as text."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass
from fractions import Fraction
from itertools import combinations

import numpy as np

from rocheck.formula.numerals import rounded_text
from rocheck.formula.printing import arithmetic_text, name_text
from rocheck.formula.skeleton import Skeleton
from rocheck.formula.tree import Formula
from rocheck.learn.paper.arrays import Flags, Number
from rocheck.learn.paper.learner import Learned
from rocheck.report.text import table

Pair = tuple[str, str]


@dataclass(frozen=True)
class VariableTest:
    name: str
    C: float
    threshold: float
    kept: bool


@dataclass(frozen=True)
class PairTest:
    """Only a pair that meets at a MUL gate has a quotient, which is known to within its margin."""

    pair: Pair
    T: float
    threshold: float
    gate: str
    quotient: float | None
    margin: float | None


@dataclass(frozen=True)
class DepthTest:
    """The pair meets below the gate where it meets the third variable."""

    pair: Pair
    third: str
    test: str


def trace_json(learned: Learned) -> dict[str, object]:
    two, three = learned.two, learned.three
    names = two.findings.names
    return {
        "variables": list(map(asdict, _variable_tests(learned))),
        "pairs": list(map(asdict, _pair_tests(learned))),
        "deeper": list(map(asdict, _depth_tests(learned))),
        "G0": list(_edges(two.g0.edges, names)),
        "G1": list(_edges(two.g1.edges, names)),
        "iterations": [
            {
                "component": step.component,
                "members": list(map(str, step.members)),
                "joined": str(step.joined),
                "family": list(map(str, step.family)),
            }
            for step in two.figure.iterations
        ],
        "chi": [{"node": str(node), "chi": float(value)} for node, value in three.chi],
        "hypothesis": str(three.estimate),
    }


def trace_lines(learned: Learned) -> Iterator[str]:
    """Each step under a sentence that says what it does."""
    steps = [_stage_one(learned)]
    if len(learned.two.findings.names) > 1:
        steps += _types(learned), _depths(learned), _graphs(learned), _figure_one(learned)
    for lines in (*steps, _stage_three(learned)):
        yield ""
        yield from (f"  {line}" for line in lines)


def pair_text(pair: Iterable[str]) -> str:
    return f"{{{', '.join(map(name_text, pair))}}}"


def number_text(value: Number) -> str:
    return rounded_text(Fraction(value), 4)


def overruled_lines(pooled: Skeleton) -> list[str]:
    """What to say when Stage III does not get the skeleton that the findings lead to."""
    return [
        "Pooled tests overrule these findings. They judge all the pairs at a gate together,",
        "and their skeleton fits this sample better than Figure 1's. Stage III goes on with",
        str(pooled),
    ]


def _variable_tests(learned: Learned) -> Iterator[VariableTest]:
    one = learned.one
    for name, C, threshold in zip(
        one.estimates.names, one.estimates.C, one.thresholds, strict=True
    ):
        yield VariableTest(name, float(C), float(threshold), name in one.correlated.names)


def _pair_tests(learned: Learned) -> Iterator[PairTest]:
    names, tests = learned.two.findings.names, learned.two.tests
    measured = zip(map(float, tests.quotients), map(float, tests.margins), strict=True)
    rows = zip(combinations(names, 2), tests.T, tests.thresholds, tests.is_mul, strict=True)
    for pair, T, threshold, is_mul in rows:
        quotient, margin = next(measured) if is_mul else (None, None)
        gate = "MUL" if is_mul else "LIN"
        yield PairTest(pair, float(T), float(threshold), gate, quotient, margin)


def _depth_tests(learned: Learned) -> Iterator[DepthTest]:
    findings = learned.two.findings
    names = findings.names
    for i, j, k in np.argwhere(findings.deeper):
        if i < j:
            test = "type" if findings.by_type[i, j, k] else "quotient"
            yield DepthTest((names[i], names[j]), names[k], test)


def _edges(edges: Flags, names: tuple[str, ...]) -> Iterator[tuple[Pair, Pair]]:
    ends = sorted((sorted((i, j)), sorted((i, k))) for i, j, k in np.argwhere(edges))
    for (a, b), (c, d) in ends:
        yield (names[a], names[b]), (names[c], names[d])


def _stage_one(learned: Learned) -> Iterator[str]:
    yield "Stage I keeps a variable if |C|, its covariance with f, reaches the threshold."
    rows = [
        [name_text(v.name), number_text(v.C), number_text(v.threshold), "yes" if v.kept else "no"]
        for v in _variable_tests(learned)
    ]
    yield from table([["variable", "C", "threshold", "kept"], *rows], indent=2, gap=3)


def _types(learned: Learned) -> Iterator[str]:
    yield "Stage II says that a pair meets at a MUL gate if |T| is above the threshold."
    yield "Such a pair has the quotient E(i,j) = C(i) C(j) / T(i,j), which is χ at that gate."
    if learned.one.estimates.rows is not None:
        yield "On a sample, thresholds and margins come from standard errors."
    rows = [["pair", "T", "threshold", "gate", "quotient", "margin"]]
    for test in _pair_tests(learned):
        numbers = (test.T, test.threshold, test.quotient, test.margin)
        T, threshold, *rest = ("-" if value is None else number_text(value) for value in numbers)
        rows.append([pair_text(test.pair), T, threshold, test.gate, *rest])
    yield from table(rows, indent=2, gap=3)


def _depths(learned: Learned) -> Iterator[str]:
    yield "Among three variables, one pair meets deeper than the other two if its gate is of"
    yield "another type, or if its quotient differs from theirs by more than the margins add up to."
    thirds: dict[tuple[Pair, str], list[str]] = {}
    for found in _depth_tests(learned):
        thirds.setdefault((found.pair, found.test), []).append(name_text(found.third))
    rows = [[pair_text(pair), test, ", ".join(names)] for (pair, test), names in thirds.items()]
    heading = ["pair", "by", "meets below where it meets"]
    yield from table([heading, *rows], indent=2, gap=3) if rows else ["  No test fires."]


def _graphs(learned: Learned) -> Iterator[str]:
    two = learned.two

    def listed(edges: Flags) -> list[str]:
        heads: dict[Pair, list[str]] = {}
        for tail, head in _edges(edges, two.findings.names):
            heads.setdefault(tail, []).append(pair_text(head))
        rows = [[pair_text(tail), "→", " ".join(ends)] for tail, ends in heads.items()]
        return table(rows, indent=2, gap=1) or ["  There are none."]

    yield "The graph G0 has an edge from each such deeper pair to the other two pairs."
    yield from listed(two.g0.edges)
    yield "G1 adds an edge between two pairs that share a variable, unless a path of G0 leads back."
    yield from listed(two.g1.edges & ~two.g0.edges)


def _figure_one(learned: Learned) -> Iterator[str]:
    two = learned.two
    yield "Figure 1 starts with the family F of single variables. Each iteration removes a"
    yield "strongly connected component H that no edge of G1 enters, and joins the members of F"
    yield "that hold its variables."
    for number, step in enumerate(two.figure.iterations, 1):
        rows = [
            [f"{number}.", "H", " ".join(map(pair_text, step.component))],
            ["", "joins", f"{' and '.join(map(str, step.members))} into {step.joined}"],
            ["", "F", "; ".join(map(str, step.family))],
        ]
        yield from table(rows, indent=2)
    yield f"Its result is {two.figure.skeleton}."
    if two.pooled:
        yield from overruled_lines(two.pooled)


def _stage_three(learned: Learned) -> Iterator[str]:
    three = learned.three
    root = three.chi[-1][0]
    yield "Stage III estimates χ at each node: the node's mean times its mean effect on f."
    if root != learned.two.skeleton:
        yield "A MUL gate whose pairs show no product at all has become a LIN gate."
    reasons = {"VAR": "C / (1 − p)", "MUL": "the quotient of the pairs that meet here"}
    rows = [["node", "χ", "from"]]
    for node, value in three.chi:
        reason = "E[f]" if node is root else reasons.get(node.kind, "the MUL gate above it")
        rows.append([str(node), number_text(value), reason])
    yield from table(rows, indent=2, gap=3)
    yield f"These give the paper's hypothesis  {rounded_formula(three.estimate)}"
    yield f"With every gate made legal, it is  {rounded_formula(three.formula)}"


def rounded_formula(formula: Formula) -> str:
    return arithmetic_text(formula, number=number_text)
