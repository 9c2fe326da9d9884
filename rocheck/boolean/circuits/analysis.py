"""Everything that `rocheck analyze` says about an output."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from rocheck.base.errors import LimitError
from rocheck.boolean.circuits.circuit import FALSE, Circuit, Gate, Kind, negate
from rocheck.boolean.circuits.completion import read_once_completion
from rocheck.boolean.circuits.cut_sets import cut_sets_of
from rocheck.boolean.circuits.diagram import EXHAUSTED, Workspace, refusing
from rocheck.boolean.circuits.modules import ModuleTree, decompose
from rocheck.boolean.circuits.probability import Chance, model_count, probability
from rocheck.boolean.circuits.read_once import read_once_formula
from rocheck.boolean.circuits.witness import Witness, find_witness
from rocheck.boolean.limits import (
    MAX_COMPLETION_INPUTS,
    MAX_LISTED_CUT_SETS,
    MAX_MODULE_SECONDS,
)
from rocheck.formula.tree import Formula

_IMPOSSIBLE = 1e6  # the cost of an event of probability 0, in place of an infinite logarithm


@dataclass(frozen=True)
class Importance:
    """How much one input matters to an output."""

    chance: float
    birnbaum: float
    """Pr[output | input true] - Pr[output | input false]."""
    influence: float | None
    """The chance that flipping the input flips the output, or None past the limit."""
    criticality: float | None
    """The share of the output's probability that goes if the input is never true."""


@dataclass(frozen=True)
class CutSummary:
    """The number of minimal cut sets, or None past the limit, and the likeliest with chances."""

    count: int | None
    likeliest: Sequence[tuple[tuple[str, ...], float]]


@dataclass(frozen=True)
class DontCares:
    """The least and greatest probability over all ways to fill them in, and a read-once way.

    Where no formula was found, `settled` says whether that shows that there is none.
    """

    least: float
    most: float
    completion: Formula | None
    settled: bool


@dataclass(frozen=True)
class Analysis:
    """One output as it is written: a read-once formula or else a witness, and its numbers."""

    name: str
    formula: Formula | None
    witness: Witness | None
    probability: float
    models: int | None
    importance: Mapping[str, Importance]
    cut_sets: CutSummary | None
    dont_cares: DontCares | None


def analyze(
    circuit: Circuit,
    chances: Mapping[str, Chance] | None = None,
    *,
    cut_sets: int | None = None,
    cut_set_seconds: float = MAX_MODULE_SECONDS,
) -> list[Analysis]:
    """Analyze each output. Inputs are independent, and by default true half of the time.

    With `cut_sets`, the minimal cut sets are counted if time allows, and that many listed.

    >>> from rocheck.boolean.circuits.circuit import Builder, Port
    >>> build = Builder("abc")
    >>> a, b, c = build.inputs
    >>> top = build.or_([build.and_([a, b]), build.and_([a, c])])
    >>> (result,) = analyze(build.finish([Port("top", top)]))
    >>> str(result.formula), result.probability
    ('a*(1 - (1 - b)*(1 - c))', 0.375)
    """
    if cut_sets and cut_sets > MAX_LISTED_CUT_SETS:
        raise LimitError(f"at most {MAX_LISTED_CUT_SETS:,} cut sets can be listed")
    space, results = Workspace(), []
    for port in circuit.outputs:
        cone = circuit.cone(port)
        weights = [(chances or {}).get(name, 0.5) for name in cone.inputs]
        with refusing(port.name):
            tree = decompose(cone, cone.outputs[0].signal, space)
            cuts = None
            if cut_sets is not None:
                cuts = _cut_summary(tree, weights, cut_sets, cut_set_seconds, space)
            results.append(_analyze(cone, tree, weights, len(circuit.inputs), cuts, space))
    return results


def _analyze(
    cone: Circuit,
    tree: ModuleTree,
    chances: list[Chance],
    inputs: int,
    cuts: CutSummary | None,
    space: Workspace,
) -> Analysis:
    (port,) = cone.outputs
    witness = find_witness(cone, port.signal, tree, space)
    formula = None if witness else read_once_formula(tree)
    total, effects = probability(tree, chances, space)
    importance = {}
    for node, (slope, influence) in effects.items():
        chance = float(chances[node - 1])
        share = slope * chance / total if total else math.inf
        criticality = share + 0.0 if math.isfinite(share) else None
        importance[cone.inputs[node - 1]] = Importance(chance, slope, influence, criticality)
    free = _dont_cares(cone, chances, formula, space) if port.dont_care != FALSE else None
    models = model_count(tree, inputs)
    return Analysis(port.name, formula, witness, total, models, importance, cuts, free)


def _cut_summary(
    tree: ModuleTree, chances: list[Chance], listed: int, seconds: float, space: Workspace
) -> CutSummary:
    try:
        sets = cut_sets_of(tree, space, seconds)
    except EXHAUSTED:
        return CutSummary(None, ())
    by_name = dict(zip(tree.inputs, map(float, chances), strict=True))
    costs = [-math.log(chance) if chance else _IMPOSSIBLE for chance in by_name.values()]
    best = islice(sets.cheapest_first(costs), listed)
    return CutSummary(sets.count, [(s, math.prod(map(by_name.__getitem__, s))) for s in best])


def _dont_cares(
    cone: Circuit, chances: list[Chance], formula: Formula | None, space: Workspace
) -> DontCares | None:
    _, signal, free = cone.outputs[0]
    if decompose(cone, free, space).root == FALSE:
        return None
    bounds = Gate(Kind.AND, (signal, negate(free))), Gate(Kind.OR, (signal, free))
    wider, first = replace(cone, gates=cone.gates + bounds), 2 * (cone.first_gate + cone.size)
    trees = {bound: decompose(wider, bound, space) for bound in (first, first + 2)}
    least, most = (probability(tree, chances, space)[0] for tree in trees.values())
    if len(cone.inputs) <= MAX_COMPLETION_INPUTS:
        return DontCares(least, most, read_once_completion(cone), settled=True)
    for bound, tree in trees.items():
        if formula is None and not find_witness(wider, bound, tree, space):
            formula = read_once_formula(tree)
    return DontCares(least, most, formula, settled=formula is not None)
