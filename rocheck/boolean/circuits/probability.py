"""The probability of a function of independent inputs, each one's effect, and the model count."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from rocheck.boolean.circuits.diagram import (
    EXHAUSTED,
    TERMINALS,
    Diagram,
    Workspace,
    append_nodes,
    runner,
)
from rocheck.boolean.circuits.loops import BOTH, Table, fill_chances, fill_slopes
from rocheck.boolean.circuits.modules import Module, ModuleTree
from rocheck.boolean.limits import (
    MAX_COUNTED_INPUTS,
    MAX_COUNTED_NODES,
    MAX_COUNTING_BITS,
    MAX_EXTRA_SECONDS,
    MAX_INFLUENCE_NODES,
)

Chance = float | Fraction

# The chances of false and of true. Both are carried, since 1 - p loses a rare event's digits.
_Odds = tuple[float, float]


class Effect(NamedTuple):
    """What one variable does to a function."""

    slope: float
    """Pr[f = 1 | x = 1] - Pr[f = 1 | x = 0]."""
    influence: float | None
    """The chance that flipping x flips f, or None past the limit."""


def probability(
    tree: ModuleTree, chances: Sequence[Chance], space: Workspace
) -> tuple[float, dict[int, Effect]]:
    """Pr[f = 1], and by node the effect of each input that f depends on."""
    odds: dict[int, _Odds] = {0: (1.0, 0.0)}
    support = tree.support
    for node in support:
        odds[node] = float(1 - chances[node - 1]), float(chances[node - 1])
    local = {}
    for node, module in tree.modules.items():
        odds[node], local[node] = _evaluate(module, [odds[c] for c in module.children], space)
    effects = {tree.root >> 1: Effect(-1.0 if tree.root & 1 else 1.0, 1.0)}
    for node, module in reversed(tree.modules.items()):
        outer = effects[node]
        for child, (slope, flips) in zip(module.children, local[node], strict=True):
            influence = (
                None if flips is None or outer.influence is None else flips * outer.influence
            )
            effects[child] = Effect(outer.slope * slope + 0.0, influence)  # -0.0 + 0.0 is 0.0
    chance = min(odds[tree.root >> 1][1 - (tree.root & 1)], 1.0)
    return chance, {node: effects[node] for node in support}


def _evaluate(module: Module, odds: list[_Odds], space: Workspace) -> tuple[_Odds, list[Effect]]:
    diagram = module.diagram
    false, true = _chances(diagram, odds, of=0), _chances(diagram, odds, of=1)
    run = runner(diagram)
    off, on = map(run.table, zip(*odds, strict=True))
    reach, gains = run.zeros(len(diagram), float), run.zeros(len(odds), float)
    run.loop(fill_slopes)(run.rows, off, on, false, true, reach, gains)
    slopes = list(map(float, gains))
    influences: list[float | None] = [abs(slope) for slope in slopes]
    if mixed := {variable for variable, sign in enumerate(module.signs) if sign == BOTH}:
        try:
            found = _influences(diagram, mixed, odds, reach, space)
        except EXHAUSTED:
            found = {}
        for variable in mixed:
            influences[variable] = found.get(variable)
    return (float(false[-1]), float(true[-1])), list(map(Effect, slopes, influences))


def _chances(diagram: Diagram, odds: list[_Odds], *, of: int) -> Table:
    """For each node, the chance of ending at the terminal `of`."""
    run = runner(diagram)
    chances = run.zeros(len(diagram), float)
    chances[of] = 1.0
    off, on = map(run.table, zip(*odds, strict=True))
    run.loop(fill_chances)(run.rows, off, on, chances)
    return chances


def _influences(
    diagram: Diagram, variables: set[int], odds: list[_Odds], reach: Table, space: Workspace
) -> dict[int, float]:
    """A variable decides where the path meets one of its nodes, and the two branches differ."""
    if len(diagram) > MAX_INFLUENCE_NODES:
        raise MemoryError
    space.allow(MAX_EXTRA_SECONDS)
    functions = space.load(diagram)
    table, numbers, differences = [*TERMINALS], {functions[0]: 0, functions[1]: 1}, {}
    for node, (variable, low, high) in enumerate(diagram):
        if variable in variables:
            space.check_time()
            differences[node] = append_nodes(functions[low] ^ functions[high], table, numbers)
            if len(table) > MAX_INFLUENCE_NODES:
                raise MemoryError
    differ, influences = _chances(table, odds, of=1), dict.fromkeys(variables, 0.0)
    for node, difference in differences.items():
        influences[diagram[node][0]] += float(reach[node]) * differ[difference]
    return influences


def model_count(tree: ModuleTree, inputs: int) -> int | None:
    """How many assignments to this many inputs make the function true; None past the limit."""
    support = tree.support
    nodes = sum(len(module.diagram) for module in tree.modules.values())
    if nodes > MAX_COUNTED_NODES or inputs > MAX_COUNTED_INPUTS:
        return None
    if nodes * len(support) > MAX_COUNTING_BITS:
        return None
    counts = {0: (0, 0), **dict.fromkeys(support, (1, 1))}  # models, and the inputs counted over
    for node, module in tree.modules.items():
        children = [counts.pop(child) for child in module.children]
        bits = sum(size for _, size in children)
        models = [0, 1 << bits]
        for variable, low, high in module.diagram[2:]:
            on, size = children[variable]
            models.append(models[low] + ((models[high] - models[low]) >> size) * on)
        counts[node] = models[-1], bits
    count, bits = counts[tree.root >> 1]
    return ((1 << bits) - count if tree.root & 1 else count) << (inputs - bits)
