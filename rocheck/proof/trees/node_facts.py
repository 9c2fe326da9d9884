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
from rocheck.proof.tactics.ring import Poly, atom, constant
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
            yield from _above_a_level(summand, parts)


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


def _above_a_level(summand: Summand, parts: Sequence[Term]) -> Iterator[Theorem]:
    """The inequality of Paley and Zygmund, where the mean square is spoken of."""
    match event := indicated(summand.body):
        case Apply(t.GREATER | t.AT_LEAST, (value, level)) | Apply(
            t.LESS | t.AT_MOST, (level, value)
        ):
            for node in ground.arguments(value, "value")[:1]:
                if summand.index not in level.free and mean_of(node, 2) in parts:
                    chosen = Function((summand.index,), event, BOOL)
                    rule = lemma("node.paley-zygmund", node, level, chosen)
                    yield from filter(None, [term_by_term(rule, summand.index)])


def _unsigned(term: Poly, point: Name, nodes: Sequence[Term]) -> Iterator[Theorem]:
    sides = (Function((point,), side, REAL) for side in (t.ZERO, term.term()))
    ranges = (lemma("node.range", node, point) for node in nodes)
    yield from filter(None, [term_by_term(lemma("mean.monotone", *sides), point, *ranges)])
