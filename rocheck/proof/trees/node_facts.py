"""Facts on the values, higher moments, mixed moments and chances of subformulas."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import product

from rocheck.kernel import terms as t
from rocheck.kernel.sorts import ASSIGNMENT, BOOL, NODE, REAL
from rocheck.kernel.terms import Apply, Function, Name, Term
from rocheck.kernel.theorems import Theorem
from rocheck.language.printing import indicated
from rocheck.proof.moments.tactic import by_algebra
from rocheck.proof.tactics.ring import Poly, atom, comparison, constant
from rocheck.proof.tactics.sum_rules import Summand, summand_in, term_by_term
from rocheck.proof.tactics.words import Words, lemma
from rocheck.proof.trees.shapes import named
from rocheck.proof.trees.slopes import mean_of

ground = Words("foundations")

_ONE = constant(1)


def about_nodes(parts: Sequence[Term]) -> Iterator[Theorem]:
    for node in named(NODE, parts):
        if mean_of(node, 3) in parts:
            yield from _higher_moments(node, has_fourth=mean_of(node, 4) in parts)
    for part in parts:
        yield from _by_branches(part, parts)
        for summand in map(summand_in, ground.arguments(part, "mean")):
            yield from _two_nodes(summand)
            yield from _beyond_a_level(summand, parts)


def _by_branches(part: Term, parts: Sequence[Term]) -> Iterator[Theorem]:
    """The value of a gate where two variables meet, if those of its branches are spoken of."""
    match ground.arguments(part, "value"):
        case (gate, point) if pair := ground.arguments(gate, "g"):
            branches = [ground("branch", *order) for order in (pair, pair[::-1])]
            values = [ground("value", branch, point) for branch in branches]
            if all(value in parts for value in values):
                given = Apply(t.NOT, Apply(t.EQUAL, *pair)), ground("is_mul", gate)
                same = Apply(t.EQUAL, part, Apply(t.TIMES, *values))
                yield from filter(None, [by_algebra(t.implication(*given, same))])
                yield from (lemma("node.range", branch, point) for branch in branches)


def _higher_moments(node: Term, has_fourth: bool) -> Iterator[Theorem]:
    """A squared deviation has no negative mean, also where it is weighted by a or by 1 - a."""
    point = Name("%point", ASSIGNMENT)
    value = atom(ground("value", node, point))
    rest, square = _ONE - value, (value - atom(mean_of(node))) ** 2
    for weight in [value, rest, *([value * rest, square] if has_fourth else [])]:
        yield from _unsigned(weight * square, point, [node])


def _two_nodes(summand: Summand) -> Iterator[Theorem]:
    """Fréchet's bounds on the mean of a product."""
    read = [ground.arguments(factor, "value") for factor in summand.factors]
    if len({*read}) == len(read) == 2 and all(one[1:] == (summand.index,) for one in read):
        first, second = map(atom, summand.factors)
        for one, other in product((first, _ONE - first), (second, _ONE - second)):
            yield from _unsigned(one * other, summand.index, [node for node, _ in read])


def _beyond_a_level(summand: Summand, parts: Sequence[Term]) -> Iterator[Theorem]:
    """The inequalities of Cantelli and of Paley and Zygmund, where the mean square is spoken of."""
    point, event = summand.index, indicated(summand.body)
    found = event and comparison(event)
    if not event or not found or found.relation is t.EQUAL:
        return
    moving = [part for part in found.gap.atoms if point in part.free]
    read = ground.arguments(moving[0], "value") if len(moving) == 1 else ()
    if read[1:] != (point,) or mean_of(node := read[0], 2) not in parts:
        return
    level = found.gap.solved_for(moving[0])
    slope = found.gap.by(moving.__contains__).get(((moving[0], 1),), Poly()).value
    if level is None or not slope:
        return
    sign, chosen = constant(1 if slope > 0 else -1), Function((point,), event, BOOL)
    distance = sign * (level - atom(mean_of(node)))
    rules = [lemma("node.cantelli", node, sign.term(), distance.term(), chosen)]
    rules += [lemma("node.paley-zygmund", node, level.term(), chosen)] if slope > 0 else []
    yield from filter(None, (term_by_term(rule, point) for rule in rules))


def _unsigned(term: Poly, point: Name, nodes: Sequence[Term]) -> Iterator[Theorem]:
    sides = (Function((point,), side, REAL) for side in (t.ZERO, term.term()))
    ranges = (lemma("node.range", node, point) for node in nodes)
    yield from filter(None, [term_by_term(lemma("mean.monotone", *sides), point, *ranges)])
