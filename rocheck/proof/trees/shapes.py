"""What the rules of the tree say about the nodes and variables that a goal names."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import combinations, permutations

from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.simplify import simplify
from rocheck.kernel.sorts import INT, NODE, VARIABLE, Sort
from rocheck.kernel.terms import Name, Quantified, Term
from rocheck.kernel.theorems import Theorem
from rocheck.proof.moments.tactic import by_short_cut_off
from rocheck.proof.tactics.facts import Facts
from rocheck.proof.tactics.instances import bound_names
from rocheck.proof.tactics.portfolio import Portfolio
from rocheck.proof.tactics.words import Words, lemma

ground = Words("foundations")

_NODES = 6


def named(sort: Sort, parts: Sequence[Term]) -> list[Term]:
    return [part for part in parts if part.sort is sort and not bound_names(part)]


def stated_parts(goal: Term, facts: Facts) -> list[Term]:
    """The parts of a goal and of its hypotheses, but not those of lemmas."""
    supposed = (fact.statement for fact in facts.active if not fact.basis.cited)
    return t.subterms(*map(simplify, (goal, *supposed)))


def meeting_points(parts: Sequence[Term]) -> list[Term]:
    """Where the named variables meet, unless that is named already."""
    known = [{*pair} for part in parts if (pair := ground.arguments(part, "g"))]
    pairs = combinations(named(VARIABLE, parts), 2)
    return [ground("g", *pair) for pair in pairs if {*pair} not in known]


def about_named(parts: Sequence[Term]) -> Iterator[Theorem]:
    """Facts with no quantifier, about the kind, the height and the numbers of each named node."""
    yield from about_parameters(parts)
    for node in named(NODE, parts)[:_NODES]:
        yield lemma("size.least-height", node)
        if pair := ground.arguments(node, "g"):
            yield lemma("tree.pair", *pair)
        if ground.calls(node, "parent"):
            yield lemma("tree.step", node, *t.parts_of(node))
            yield lemma("tree.above", *t.parts_of(node))


def about_parameters(parts: Sequence[Term]) -> Iterator[Theorem]:
    """The ranges of the weights and biases that are named."""
    weighted, biased = (
        [node for part in parts for node in ground.arguments(part, name) if not bound_names(node)]
        for name in ("weight", "bias")
    )
    for node in [*dict.fromkeys([*weighted, *biased])][:_NODES]:
        yield lemma("node.parameters", node)
    for node in weighted[:_NODES] if biased else ():
        yield lemma("gate.one-input", node)


def by_shape(goal: Term, facts: Facts, portfolio: Portfolio) -> Theorem | None:
    """A goal that speaks of no values, from the rules of the tree."""
    parts = stated_parts(goal, facts)
    rules = [lemma("tree.order"), lemma("tree.leaves"), *about_named(parts)]
    if any(ground.calls(part, "height") for part in parts):
        rules.append(kernel.split(lemma("tree.height"))[1])
    nodes = named(NODE, parts)[:_NODES]
    variables = named(VARIABLE, parts)
    if len(variables) == 3 and any(ground.calls(part, "height") for part in parts):
        rules += [lemma("tree.triple", *order) for order in permutations(variables)]
        rules += [lemma("tree.pair", *pair) for pair in combinations(variables, 2)]
    rules += [lemma("tree.above", node) for node in nodes]
    rules += [lemma("tree.kinds", node) for node in nodes]
    if theorem := portfolio.briefly(goal, facts.plus(*rules), "linear"):
        return theorem
    if not any(isinstance(part, Quantified) for part in parts):
        return by_short_cut_off(goal, facts.active)
    rules += [lemma("tree.spanned", node) for node in nodes]
    rules += [lemma("tree.tallest", node) for node in nodes]
    names = [Name(letter, VARIABLE) for letter in ("one variable", "other variable")]
    if any(ground.calls(part, "g") and bound_names(part) for part in parts):
        rules.append(kernel.generalize(tuple(names), lemma("tree.pair", *names)))
    if any(ground.calls(part, "parent") and bound_names(part) for part in parts):
        rules.append(kernel.generalize((names[0],), lemma("tree.above", ground("x", names[0]))))
    heights = (p for p in parts if isinstance(p, t.Apply) and p.symbol is t.EQUAL)
    for sides in (
        p.arguments for p in heights if any(ground.calls(s, "height") for s in p.arguments)
    ):
        for level in (side for side in sides if not bound_names(side) and side.sort is INT):
            rules.append(lemma("size.every-height", ground("f"), level))
    for variable in variables:
        rules.append(lemma("tree.above", ground("x", variable)))
    rules += [lemma("tree.pair", *t.parts_of(node)) for node in meeting_points(parts)]
    return portfolio.briefly(goal, facts.plus(*rules), "linear")
