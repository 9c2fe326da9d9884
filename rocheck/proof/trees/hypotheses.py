"""Bring what is supposed of all nodes, variables or assignments to the few that a goal names."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import islice, permutations, product

from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.simplify import simplify
from rocheck.kernel.sorts import ASSIGNMENT, NODE, VARIABLE, Sort
from rocheck.kernel.substitution import body_at, renamed
from rocheck.kernel.terms import Apply, Function, Name, Quantified, Term
from rocheck.kernel.theorems import Theorem
from rocheck.proof.moments.bounds import averaged
from rocheck.proof.moments.tactic import by_short_cut_off_from
from rocheck.proof.tactics.facts import Facts
from rocheck.proof.tactics.portfolio import Portfolio
from rocheck.proof.tactics.rewriting import shown
from rocheck.proof.tactics.steps import new_names, restated, written_out
from rocheck.proof.tactics.sum_rules import added_up
from rocheck.proof.tactics.words import Words, lemma
from rocheck.proof.trees.shapes import meeting_points, named, stated_parts

ground = Words("foundations")

_INSTANCES = 9


def is_about_all(statement: Term) -> bool:
    if not isinstance(statement, Quantified) or statement.kind != "forall":
        return False
    return all(name.sort in (NODE, VARIABLE, ASSIGNMENT) for name in statement.names)


def by_instances(goal: Term, facts: Facts, portfolio: Portfolio) -> Theorem | None:
    """By the cut-off, with the hypotheses at the named parts of f, and then at gates above them."""
    general = [f for f in facts.active if not f.basis.cited or f.hypotheses]
    general = [fact for fact in general if is_about_all(fact.statement)]
    if not general:
        return None
    parts = stated_parts(goal, facts)
    variables = named(VARIABLE, parts)
    tried: list[Term] = []
    for nodes in _ever_more_nodes(parts):
        instances = [each for fact in general for each in instances_of(fact, nodes, variables)]
        if (stated := [each.statement for each in instances]) != tried:
            tried = stated
            if theorem := by_short_cut_off_from(goal, facts.active, instances):
                return theorem
    return None


def _ever_more_nodes(parts: Sequence[Term]) -> Iterator[list[Term]]:
    nodes = [*(n for n in named(NODE, parts) if n is not ground("f")), *meeting_points(parts)]
    leaves = [ground("x", variable) for variable in named(VARIABLE, parts)]
    inner = [node for node in nodes if node not in leaves]
    yield inner
    if inner:
        yield [*inner, ground("parent", inner[0])]
    for node in [*leaves, *inner][:1]:
        above = ground("parent", node)
        yield [*inner, above, ground("parent", above)]


def instances_of(
    fact: Theorem, nodes: Sequence[Term], variables: Sequence[Term], points: Sequence[Term] = ()
) -> Iterator[Theorem]:
    """The fact at these nodes, variables and points. With no points it stays one about all."""
    statement = fact.statement
    if not isinstance(statement, Quantified) or not is_about_all(statement):
        yield fact
        return
    names = new_names(statement.names, Facts().plus(fact))
    kept = tuple(name for name in names if name.sort is ASSIGNMENT and not points)
    members: dict[Sort, Sequence[Term]] = {NODE: nodes, VARIABLE: variables, ASSIGNMENT: points}
    choices = ([name] if name in kept else members[name.sort] for name in names)
    for values in islice(product(*choices), _INSTANCES):
        for each in instances_of(kernel.specialize(fact, values), nodes, variables, points):
            yield kernel.generalize(kept, _as_comparison(each))


def _as_comparison(fact: Theorem) -> Theorem:
    """A denied comparison as a plain one, which can be averaged."""
    match fact.statement:
        case Apply(t.NOT, (Apply(relation, sides),)) if relation in _OPPOSITE:
            return shown(Apply(_OPPOSITE[relation], *sides), fact) or fact
    return fact


_OPPOSITE = {t.LESS: t.AT_LEAST, t.AT_MOST: t.GREATER, t.GREATER: t.AT_MOST, t.AT_LEAST: t.LESS}
_OPPOSITE |= {t.UNEQUAL: t.EQUAL}


def by_special_values(goal: Term, facts: Facts, portfolio: Portfolio) -> Theorem | None:
    """With some assignments that are known to exist, and a variable if none is named."""
    parts = stated_parts(goal, facts)
    bound = {name.sort for part in parts if isinstance(part, Quantified) for name in part.names}
    known = []
    if ASSIGNMENT in bound:
        nodes = [node for node in named(NODE, parts) if not ground.calls(node, "x")]
        known += [lemma("node.straddles", node) for node in nodes]
        known += [lemma("node.moments", node) for node in nodes]
        known += [lemma("slope.somewhere", variable) for variable in named(VARIABLE, parts)]
    if VARIABLE in bound and not named(VARIABLE, parts):
        (name,) = new_names([Name("any", VARIABLE)], facts)
        first = ground("first_where", Function((name,), t.TRUE, t.TRUE.sort))
        general = (f for f in facts.active if is_about_all(f.statement))
        known += [each for fact in general for each in instances_of(fact, [], [first])]
        known.append(lemma("value.chance", first))
    for method in ("linear", "arithmetic") if known else ():
        if theorem := portfolio.briefly(goal, facts.plus(*known), method):
            return theorem
    return None


def by_extremes(goal: Term, facts: Facts, portfolio: Portfolio) -> Theorem | None:
    """That some assignments exist, by those at which a subformula is largest and least."""
    wanted = written_out(goal, facts)
    if not isinstance(wanted, Quantified) or wanted.kind != "exists":
        return None
    nodes = [n for n in named(NODE, t.subterms(simplify(goal))) if not ground.calls(n, "x")]
    if (
        len(nodes) != 1
        or len(wanted.names) > 2
        or any(n.sort is not ASSIGNMENT for n in wanted.names)
    ):
        return None
    exists = lemma("node.extremes", *nodes)
    assert isinstance(exists.statement, Quantified)
    ends = renamed(exists.statement, new_names(exists.statement.names, facts, goal))
    known = facts.plus(kernel.assume(ends.body), lemma("node.moments", *nodes))
    for points in permutations(ends.names, len(wanted.names)):
        if there := portfolio.guess(body_at(wanted, *points), known, ["trees", "sums", "lemmas"]):
            named_ends = restated(exists, ends, facts)
            theorem = named_ends and kernel.choose(
                named_ends, kernel.exhibit(wanted, points, there)
            )
            return restated(theorem, goal, facts)
    return None


def consequences(fact: Theorem) -> Iterator[Theorem]:
    """A fact, and what it gives when it is averaged over assignments or added up over variables."""
    statement = fact.statement
    if not isinstance(statement, Quantified) or statement.kind != "forall" or fact.basis.cited:
        yield fact
        return
    names = new_names(statement.names, Facts().plus(fact))
    each = kernel.specialize(fact, names)
    if is_about_all(each.statement) and isinstance(each.statement, Quantified):
        inner = new_names(each.statement.names, Facts().plus(fact, each))
        names, each = (*names, *inner), kernel.specialize(each, inner)
    points = tuple(name for name in names if name.sort is ASSIGNMENT)
    others = tuple(name for name in names if name.sort is not ASSIGNMENT)
    means = [*averaged(kernel.generalize(points, _as_comparison(each)), lemma("mean.monotone"))]
    for square in _squared(each) if points else ():
        means += averaged(kernel.generalize(points, square), lemma("mean.monotone"))
    yield from (kernel.generalize(others, mean) for mean in means) if means else [fact]
    if not points and [name.sort for name in others] == [VARIABLE]:
        yield from added_up(each, others[0], only_strict=True)


def _squared(fact: Theorem) -> list[Theorem]:
    """A bound on a size, as one on the square."""
    match fact.statement:
        case Apply(t.AT_MOST | t.LESS, (Apply(t.ABS, (inner,)), most)):
            squares = (Apply(t.TIMES, side, side) for side in (inner, most))
            return [*filter(None, [shown(Apply(t.AT_MOST, *squares), fact, by=("arithmetic",))])]
    return []
