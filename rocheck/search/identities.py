"""Identities evaluated on one given formula, of any size."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import chain, pairwise, product
from random import Random

from rocheck.formula.normal import normal_form
from rocheck.formula.tree import Formula
from rocheck.kernel.sorts import ASSIGNMENT, NODE, VARIABLE, Sort, is_numeric
from rocheck.kernel.terms import EQUAL, Apply, conjuncts
from rocheck.language.claims import Claim
from rocheck.search.factored import FactoredTarget, can_factor
from rocheck.search.question import Case, Question, pose
from rocheck.search.stops import CannotTell, OutOfWork, Undefined
from rocheck.search.target import Target, coin
from rocheck.search.world import Budget, World

_BRUTE_FORCE = 4
"""Up to this many variables, means are sums over all assignments."""
_ALL_VARIABLES = 6
_LARGE = 100
_WORK = 150_000


@dataclass(frozen=True)
class Evaluated:
    claim: Claim
    holds: bool | None
    """None where it would take a sum over too many assignments."""
    cases: int
    """Choices of variables, nodes and an assignment that met the hypotheses."""
    complete: bool
    """Whether these were all such choices."""


@dataclass(frozen=True)
class Identities:
    evaluated: tuple[Evaluated, ...]
    sample: tuple[str, ...] | None
    """The variables that stood for i, j and the like, if not all did."""


def is_identity(claim: Claim) -> bool:
    """Whether a claim is an equation between numbers that one formula can settle."""
    question = pose(claim)
    return (
        not (claim.parts or claim.real_variables)
        and bool(question.names)
        and all(name.sort in (VARIABLE, NODE, ASSIGNMENT) for name in question.names)
        and all(
            isinstance(part, Apply) and part.symbol is EQUAL and is_numeric(part.arguments[0].sort)
            for part in conjuncts(question.conclusion)
        )
    )


def evaluate_identities(
    claims: Sequence[Claim], formula: Formula, p: Mapping[str, Fraction], *, seed: int = 0
) -> Identities:
    """Each of these identities whose hypotheses hold somewhere on the formula's normal form."""
    formula = normal_form(formula)
    names = formula.variables
    if not names or not all(0 < p[name] < 1 for name in names):
        return Identities((), None)  # no claim speaks of such a formula
    small = len(names) <= _BRUTE_FORCE
    target = (Target if small else FactoredTarget)(formula, {name: coin(p[name]) for name in names})
    world = World(Budget(_WORK), lambda: target)
    world.target = target
    pools = _pools(target, Random(f"identities {seed}"))
    most = 400 if small else 60 if len(names) < _LARGE else 2
    results = [
        _evaluate(pose(claim), world, pools, most)
        if small or can_factor(claim.body)
        else Evaluated(claim, None, 0, False)
        for claim in claims
    ]
    chosen = tuple(names[variable] for variable in sorted(pools[VARIABLE]))
    sample = chosen if len(chosen) < len(names) else None
    return Identities(tuple(one for one in results if one.cases or one.holds is None), sample)


def _pools(target: Target, random: Random) -> dict[Sort, Sequence[int]]:
    """What names of each sort range over: everything, or a sample with both types of meeting."""
    count = len(target.names)
    if count <= _BRUTE_FORCE:
        points = target.points
    else:
        ones = [[v for v in range(count) if random.random() < share] for share in (0.5, 0.9)]
        points = [sum(target.fix(0, variable, 1) for variable in chosen) for chosen in ones]
    if count <= _ALL_VARIABLES:
        return {VARIABLE: range(count), NODE: range(len(target.nodes)), ASSIGNMENT: points}
    variables = _sample(target, random)[: _ALL_VARIABLES if count < _LARGE else 4]
    meetings = {target.meeting(first, second)[0] for first in variables for second in variables}
    nodes = meetings.union(*(target.inputs[node][:2] for node in meetings))
    return {VARIABLE: variables, NODE: sorted(nodes), ASSIGNMENT: points}


def _sample(target: Target, random: Random) -> list[int]:
    """Two variables that meet at a MUL gate, two that meet at a LIN gate, and some others.

    In a very deep tree they come from its upper part, since the work grows with their depth.
    """
    depths = [0] * len(target.nodes)
    for node in reversed(range(target.root)):
        depths[node] = depths[target.parents[node]] + 1
    deepest = sorted(depths[leaf] for leaf in target.leaves)[min(_LARGE, len(target.leaves)) - 1]
    near = [v for v, leaf in enumerate(target.leaves) if depths[leaf] <= max(deepest, _LARGE)]
    random.shuffle(near)
    found: dict[bool, tuple[int, int]] = {}
    # Each gate with two inputs is where some variable meets its neighbour.
    neighbours = list(pairwise(sorted(near)))
    for pair in random.sample(neighbours, len(neighbours)):
        found.setdefault(target.is_lin[target.meeting(*pair)[0]], pair)
        if len(found) == 2:
            break
    return list(dict.fromkeys([*chain(*found.values()), *near]))


def _evaluate(
    question: Question, world: World, pools: Mapping[Sort, Sequence[int]], most: int
) -> Evaluated:
    world.budget.left = _WORK
    target, cases = world.target, 0
    whole: dict[Sort, int] = {
        VARIABLE: len(target.names),
        NODE: len(target.nodes),
        ASSIGNMENT: target.point_count,
    }
    complete = all(len(pools[name.sort]) == whole[name.sort] for name in question.names)
    try:
        for values in product(*(pools[name.sort] for name in question.names)):
            case = Case(world, dict(zip(question.names, values, strict=True)))
            if case.first_unmet(question.guards) is None:
                if cases == most:
                    return Evaluated(question.claim, True, cases, False)
                if not case.holds(question.conclusion):
                    return Evaluated(question.claim, False, cases + 1, False)
                cases += 1
    except Undefined:
        return Evaluated(question.claim, False, cases + 1, False)
    except (CannotTell, OutOfWork):
        return Evaluated(question.claim, True if cases else None, cases, False)
    return Evaluated(question.claim, True, cases, complete)
