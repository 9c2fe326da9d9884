"""Take a goal apart, and try the searches on each part."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import islice, product

from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.reals.intervals import comparison
from rocheck.kernel.simplify import simplify
from rocheck.kernel.sorts import BOOL, INT, REAL, is_numeric
from rocheck.kernel.substitution import body_at
from rocheck.kernel.terms import Apply, Name, Number, Quantified, Term
from rocheck.kernel.theorems import Theorem
from rocheck.proof.analysis.boxes import by_halving
from rocheck.proof.analysis.convexity import by_convexity
from rocheck.proof.analysis.equations import solved
from rocheck.proof.analysis.forms import roots
from rocheck.proof.analysis.laws import defining_laws
from rocheck.proof.analysis.loose import loosely, refine
from rocheck.proof.analysis.normal import NoForm, normal
from rocheck.proof.analysis.region import Region
from rocheck.proof.analysis.shapes import (
    argument,
    at_most,
    equal,
    floor,
    head,
    is_leaf,
    is_special,
    leaves,
    minus,
    negation,
    plus,
    positive,
    replaced,
    specials,
    whole_exponent,
    within,
)
from rocheck.proof.analysis.signs import Sign
from rocheck.proof.analysis.solving import GLANCE
from rocheck.proof.analysis.steps import conjuncts, cut, instance, restated, rewritten, simplified
from rocheck.proof.tactics.rewriting import left_side, right_side
from rocheck.proof.tactics.words import lemma

_FIRST_ROUNDS, _SUITED_ROUNDS, _LATER_ROUNDS = 2, 6, 14
_PEELED = 6
_CONDITIONALS = 2
"""So many `if`s are taken apart before anything else is tried."""


def prove(goal: Term, region: Region) -> Theorem | None:
    if goal is t.TRUE:
        return kernel.join()
    if found := region.quickly(goal):
        return found
    if len(needed := [f for f in region.premises if not _is_idle(f.statement, goal, region)]) < len(
        region.facts
    ):
        return region.inside(needed, partial(prove, goal))
    if isinstance(goal, Quantified) and goal.kind == "exists" and len(goal.names) == 1:
        return _by_witness(goal, region)
    for fact in region.premises:
        if solution := solved(fact, region):
            others = [other for other in region.premises if other is not fact]
            return substituting(goal, solution, others, region)
    if not isinstance(goal, Quantified) and region.refutes(goal):
        return None
    match goal:
        case Apply(t.AND, parts):
            shown = []
            for part in parts:
                if (found := prove(part, region)) is None:
                    return None
                shown.append(found)
            return restated(goal, kernel.join(*shown), frozenset())
        case Apply(t.IMPLIES, (premise, rest)):
            found = region.supposing(premise, partial(prove, rest))
            return found and kernel.discharge(premise, found)
        case Apply(t.EQUAL, (left, right)) if left.sort is BOOL:
            both = prove(
                t.conjunction(*(Apply(t.IMPLIES, *p) for p in ((left, right), (right, left)))),
                region,
            )
            return both and region.solver.prove(goal, [both])
    if found := _by_bases(goal, region) or _by_one_side(goal, region):
        return found
    conditionals = [part for part in within(goal) if head(part) == "if" and is_numeric(part.sort)]
    if conditionals and specials(goal) and len(conditionals) <= _CONDITIONALS:
        return _by_choice(goal, min(conditionals, key=lambda part: part.size), region, prove)
    rounds = refine(goal, region)
    return (
        _by_normal_form(goal, region)
        or next(filter(None, islice(rounds, _first_rounds(region))), None)
        or _sharply(goal, region)
        or _by_contraposition(goal, region)
        or next(filter(None, islice(rounds, _LATER_ROUNDS)), None)
    )


def _by_bases(goal: Term, region: Region) -> Theorem | None:
    """Compare two low powers by their bases, which the solver would otherwise multiply out."""
    match comparison(goal):
        case (Apply(t.POWER, (a, Number() as n)) as left, relation, Apply(t.POWER, (b, m))) if (
            m is n and n.sort is INT and n.value > 1 and not is_special(left)
        ):
            needed: Term = Apply(relation, a, b)
            if n.value % 2 == 0:
                needed = t.conjunction(positive(a, False), positive(b, False), needed)
            found = prove(needed, region)
            return found and region.solver.prove(goal, [found], hidden=[a, b])
    return None


def _by_one_side(goal: Term, region: Region) -> Theorem | None:
    """Where one side of a min or a max is enough, the cases would only add hard hypotheses."""
    choices = [part for part in within(goal) if head(part) in ("min", "max") and specials(part)]
    for side in t.parts_of(choices[0]) if len(choices) == 1 and comparison(goal) else ():
        plainer = simplify(replaced(goal, {choices[0]: side}))
        if region.refutes(plainer):
            continue
        if step := region.solver.prove(t.implication(plainer, goal), []):
            found = prove(plainer, region)
            return found and region.solver.prove(goal, [found, step])
    return None


def _by_witness(goal: Quantified, region: Region) -> Theorem | None:
    """Try the values at which a comparison is an equation, one beyond all names, and neighbours."""
    (x,) = goal.names
    compared = [c for part in within(goal.body) if is_numeric(x.sort) and (c := comparison(part))]
    edges = [edge for left, _, right in compared for edge in roots(minus(left, right), x, region)]
    if len(edges) > 1:
        edges += [Apply(pick, *edges[:2]) for pick in (t.MAX, t.MIN)]
    sizes = [Apply(t.ABS, name) for name in t.free_names(goal) if is_numeric(name.sort)]
    if compared and sizes:
        edges += [far := Apply(t.ADD, *sizes, t.ONE), Apply(t.NEGATE, far)]
    for edge, step in product(edges, (0, 1, -1)):
        near = edge if x.sort is REAL else floor(edge)
        witness = plus(near, Number(step)) if step else near
        if found := prove(body_at(goal, witness), region):
            return kernel.exhibit(goal, (witness,), found)
    return None


def _first_rounds(region: Region) -> int:
    """The loose search suits goals whose hypotheses hold functions, so it gets longer for those."""
    return _SUITED_ROUNDS if _facts_with_functions(region) else _FIRST_ROUNDS


def _facts_with_functions(region: Region) -> list[Theorem]:
    """The inequalities that hold functions of names, but for those that only give a sign."""
    return [
        fact
        for fact in region.premises
        if (found := comparison(fact.statement)) and found[2] is not t.ZERO
        if any(map(leaves, specials(fact.statement)))
    ]


def _by_contraposition(goal: Term, region: Region) -> Theorem | None:
    """Derivatives work on the goal alone. So let a hypothesis and the goal change places."""
    for fact in _facts_with_functions(region)[:2] if comparison(goal) else ():
        others = [other for other in region.premises if other is not fact]
        denied = [*others, kernel.assume(negation(goal))]
        if found := region.inside(denied, partial(_sharply, negation(fact.statement))):
            return region.solver.prove(goal, [fact, kernel.discharge(negation(goal), found)])
    return None


def _is_idle(fact: Term, goal: Term, region: Region) -> bool:
    """Whether a fact adds nothing, as with most that say that the goal has a value."""
    match fact:
        case Apply(t.OR, parts):
            return any(map(region.quickly, parts))
        case Apply(t.IMPLIES, (premise, _)):
            return not {*t.conjuncts(premise)}.isdisjoint(t.conjuncts(goal))
    return False


def _by_normal_form(goal: Term, region: Region) -> Theorem | None:
    """An equation whose sides have the same normal form."""
    match comparison(goal):
        case (left, t.EQUAL, right):
            with suppress(NoForm):
                if right_side(gap := normal(minus(left, right), region)) is t.ZERO:
                    return region.solver.prove(goal, [gap], hidden=[left, right])
    return None


def _sharply(goal: Term, region: Region) -> Theorem | None:
    """Bring a goal to the sign of one smooth term in real names, case by case."""
    if not region.samples.count or region.refutes(goal) or not specials(goal):
        return None
    if head(goal) == "or":
        *others, last = sorted(t.parts_of(goal), key=lambda part: len(specials(part)))
        found = region.inside(
            [*region.premises, *(kernel.assume(negation(o)) for o in others)], partial(prove, last)
        )
        for other in others:
            found = found and kernel.discharge(negation(other), found)
        return found and region.solver.prove(goal, [found])
    if comparison(goal) is None:
        return None
    if found := by_halving(goal, region):
        return found
    choices = [part for part in within(goal) if head(part) in ("abs", "min", "max", "if")]
    if choices:
        return _by_choice(goal, min(choices, key=lambda part: part.size), region, _in_case)
    for atom in reversed(specials(goal)):
        if head(atom) in ("sqrt", "^") and not region.show(positive(base := argument(atom))):
            if not region.refutes(positive(base, False)):
                return _by_base(goal, atom, region)
            if whole_exponent(atom) is None:
                return None
    return _over_the_reals(goal, region)


def _in_case(goal: Term, region: Region) -> Theorem | None:
    """One case of a goal for which the loose search has already failed."""
    if _first_rounds(region) > _FIRST_ROUNDS or any(solved(f, region) for f in region.premises):
        return prove(goal, region)
    return (
        region.show(goal, GLANCE) or _sharply(goal, region) or loosely(goal, region, _SUITED_ROUNDS)
    )


def _by_choice(
    goal: Term, choice: Term, region: Region, then: Callable[[Term, Region], Theorem | None]
) -> Theorem | None:
    """Replace abs, min, max or `if` by each value that it can take."""
    parts = t.parts_of(choice)
    if head(choice) == "if":
        ways = [(parts[0], parts[1]), (negation(parts[0]), parts[2])]
    else:
        a, b = (parts[0], Apply(t.NEGATE, parts[0])) if head(choice) == "abs" else parts
        low, high = (
            (t.ZERO, a) if head(choice) == "abs" else (a, b) if head(choice) == "min" else (b, a)
        )
        ways = [(at_most(low, high), a), (at_most(high, low), b)]

    def taking(value: Term, reason: Theorem, inner: Region) -> Theorem | None:
        equation = region.solver.prove(
            equal(choice, value), [reason], hidden=[p for p in parts if p.sort is not BOOL]
        )
        chosen = replaced(goal, {choice: value})
        found = equation and then(chosen, inner)
        return equation and found and kernel.replace_equals(goal, found, [equation])

    for condition, value in ways:
        if not region.refutes(condition) and (reason := _in_case(condition, region)):
            return taking(value, reason, region)
    condition = ways[0][0]
    return region.split(
        condition,
        partial(taking, ways[0][1], kernel.assume(condition)),
        partial(taking, ways[1][1], kernel.assume(negation(condition))),
    )


def _by_base(goal: Term, atom: Term, region: Region) -> Theorem | None:
    """A root or a power has a logarithm only where its base is positive."""
    base = argument(atom)

    def at_zero(inner: Region) -> Theorem | None:
        zero = inner.show(equal(base, t.ZERO))
        if zero is None:
            return loosely(goal, inner)
        value = (
            t.ZERO
            if head(atom) == "sqrt"
            else Apply(t.IF, equal(t.parts_of(atom)[1], t.ZERO), t.ONE, t.ZERO)
        )
        equation = inner.solver.prove(
            equal(atom, value), [zero, *inner.premises, *defining_laws(atom)]
        )
        plain = replaced(goal, {atom: value})
        found = equation and inner.inside([*inner.premises, zero], partial(prove, plain))
        return equation and found and kernel.replace_equals(goal, found, [equation])

    return region.split(positive(base), partial(_in_case, goal), at_zero)


def _over_the_reals(goal: Term, region: Region, peeled: int = 0) -> Theorem | None:
    """Let every leaf be any real number. Failing that, take an integer's first value apart."""
    stated = t.conjunction(goal, *region.facts)
    parts = within(stated, stop=lambda part: head(part) == "floor")
    opaque = [part for part in parts if is_leaf(part) or head(part) == "floor"]
    names = {
        p: region.solver.fresh() for p in opaque if not (isinstance(p, Name) and p.sort is REAL)
    }
    integers = [leaf for leaf in leaves(goal) if leaf.sort is INT and region.samples.count]
    least = {leaf: Number(int(region.samples.of(leaf).min())) for leaf in integers}
    shown = {leaf: region.show(at_most(first, leaf)) for leaf, first in least.items()}
    facts = [*region.premises, *filter(None, shown.values()), *_without_abs(region)]
    facts += [lemma("number.floor", argument(part)) for part in opaque if head(part) == "floor"]
    facts = [*conjuncts(*facts)]

    def relaxed(term: Term) -> Term:
        return replaced(term, names, lambda part: not head(part))

    reals = region.memory.region(relaxed(fact.statement) for fact in facts)
    if not reals.refutes(plain := relaxed(goal)):
        found = by_convexity(plain, reals, partial(prove, plain))
        found = found or _by_sign(plain, reals)
        return found and cut(instance(found, {name: part for part, name in names.items()}), facts)
    for leaf in (leaf for leaf in integers if shown[leaf] and peeled < _PEELED):
        later = at_most(Number(least[leaf].value + 1), leaf)

        def first(inner: Region, leaf: Term = leaf) -> Theorem | None:
            equation = inner.show(equal(leaf, least[leaf]))
            return equation and substituting(goal, equation, inner.premises, inner)

        return region.split(later, partial(_over_the_reals, goal, peeled=peeled + 1), first)
    return None


def _without_abs(region: Region) -> Iterator[Theorem]:
    """Both bounds of each fact `abs(a) <= b`, since they are ends of the region."""
    for fact in region.premises:
        match comparison(fact.statement):
            case (Apply(t.ABS, (inner,)), t.LESS | t.AT_MOST as relation, limit):
                both = [
                    Apply(relation, inner, limit),
                    Apply(relation, simplify(Apply(t.NEGATE, limit)), inner),
                ]
                yield from filter(None, [region.solver.prove(t.conjunction(*both), [fact])])


def _by_sign(goal: Term, region: Region) -> Theorem | None:
    found = comparison(goal)
    assert found
    left, relation, right = found
    if relation is t.UNEQUAL:
        relation = t.GREATER if region.samples.sign(minus(left, right)) > 0 else t.LESS
    gaps = [] if relation in (t.LESS, t.AT_MOST) else [minus(left, right)]
    gaps += [] if relation in (t.GREATER, t.AT_LEAST) else [minus(right, left)]
    shown = []
    for gap in gaps:
        if (sign := Sign(gap, relation in (t.LESS, t.GREATER)).prove(region)) is None:
            return None
        shown.append(sign)
    return region.solver.prove(goal, shown, hidden=[left, right])


def substituting(
    goal: Term, equation: Theorem, facts: list[Theorem], region: Region
) -> Theorem | None:
    """Prove a goal with the left side of an equation replaced, in the facts too."""
    new_goal = replaced(goal, {left_side(equation): right_side(equation)})
    new_facts = [simplified(rewritten(fact, [equation])) for fact in facts]
    found = region.inside(new_facts, partial(prove, simplify(new_goal)))
    return found and kernel.replace_equals(goal, restated(new_goal, found, frozenset()), [equation])
