"""Carry what is supposed of all points over to the spectrum.

Such a hypothesis says that some function of the points is 0. So its sum is 0, and so is each of
its coefficients. That is how oddness, monotonicity or being a junta bear on the spectrum.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.simplify import simplify
from rocheck.kernel.sorts import BOOL, REAL, is_numeric
from rocheck.kernel.substitution import all_fresh, substitute
from rocheck.kernel.terms import ONE, ZERO, Apply, Function, Name, Quantified, Term
from rocheck.kernel.theorems import Theorem
from rocheck.proof.cube.cells import blocks
from rocheck.proof.cube.sets import is_set, new_index
from rocheck.proof.cube.signs import point_count, sign_facts
from rocheck.proof.cube.tables import atoms_of, cube, table
from rocheck.proof.tactics.rewriting import Rewriter, equation, shown
from rocheck.proof.tactics.ring import Poly, atom, comparison, poly
from rocheck.proof.tactics.sum_rules import added_up, indicator, summand_of, summed, term_by_term
from rocheck.proof.tactics.words import lemma

_TABLE_ATOMS, _CLAUSE_ATOMS = 8, 3


def on_the_spectrum(
    fact: Theorem, rewriter: Rewriter, is_polynomial: bool = False
) -> Iterator[Theorem]:
    """What follows for sums from a fact in normal form, if it speaks of all points."""
    names, body = _for_any(fact)
    points = [name for name in names if is_set(name)]
    values = [
        p
        for p in t.subterms(body.statement)
        if cube.calls(p, "holds", "sign_at") or isinstance(p, t.Call)
    ]
    if len(names) == 1 and (points or names[0].sort == cube.sort("Input")):
        yield from map(rewriter.restated, _added_up(body, names[0]))
    # With its coefficients as the unknown function, a polynomial's values are a transform.
    if is_polynomial and comparison(body.statement):
        values += [part for part in t.subterms(body.statement) if cube.calls(part, "hat")]
    if not any(not value.free.isdisjoint(points) for value in values):
        return
    yield from _summed(body, names, rewriter)
    yield from _means(body, names, rewriter)
    if len(points) == 2 and len(names) == 2:
        taken = body.statement.free.union(*(h.free for h in body.hypotheses))
        (input_,) = all_fresh([Name("neighbour", cube.sort("Input"))], taken)
        general = kernel.generalize((points[1],), body)
        near = kernel.specialize(general, (cube("flip", points[0], input_),))
        yield from _summed(rewriter.restated(near), [points[0], input_], rewriter)
        opposite = kernel.specialize(general, (cube("shift", points[0], cube("all_inputs")),))
        yield from _means(rewriter.restated(opposite), points[:1], rewriter)


def _means(body: Theorem, names: Sequence[Name], rewriter: Rewriter) -> Iterator[Theorem]:
    """The means of the plainer comparisons that a fact about one point implies."""
    points, inputs = [*filter(is_set, names)], [name for name in names if not is_set(name)]
    if len(points) != 1 or [name.sort for name in inputs] not in ([], [cube.sort("Input")]):
        return
    for statement in _plainer(simplify(body.statement)):
        each = shown(statement, body, by=("arithmetic",))
        means = added_up(each, points[0], cube("point_mass"), lemma("cube.points")) if each else []
        for mean in map(rewriter.restated, means):
            yield kernel.generalize(tuple(inputs), mean)
            yield from (rewriter.restated(total) for i in inputs for total in _added_up(mean, i))


def _plainer(statement: Term) -> Iterator[Term]:
    """A range gives a bound on a square, and a clause a bound on how many of its parts fail."""
    match statement:
        case Apply(t.AT_MOST | t.LESS, (Apply(t.ABS, (inner,)), most)) | Apply(
            t.AT_LEAST | t.GREATER, (most, Apply(t.ABS, (inner,)))
        ):
            yield Apply(t.AT_MOST, *(Apply(t.TIMES, side, side) for side in (inner, most)))
        case Apply(t.EQUAL, (Apply(t.ABS, (inner,)), size)):
            yield Apply(t.EQUAL, *(Apply(t.TIMES, side, side) for side in (inner, size)))
        case Apply(t.EQUAL, (left, _)) if is_numeric(left.sort):
            yield statement
        case Apply(t.IMPLIES, (premise, rest)) if (found := comparison(rest)) and _has_values(
            premise
        ):
            relation = t.EQUAL if found.relation is t.EQUAL else t.AT_LEAST
            yield Apply(relation, Apply(t.TIMES, indicator(premise), found.gap.term()), ZERO)
        case Apply(t.AND | t.OR as join, parts) if len(parts) == 2 and all(map(comparison, parts)):
            product = Apply(
                t.TIMES, *(found.gap.term() for found in map(comparison, parts) if found)
            )
            yield Apply(t.AT_LEAST if join is t.AND else t.EQUAL, product, ZERO)
            yield from parts if join is t.AND else ()
    atoms = atoms_of(statement) or []
    if 1 < len(atoms) <= _CLAUSE_ATOMS and all(cube.calls(atom, "holds") for atom in atoms):
        for block in blocks([cell for cell, truth in table(statement, atoms).items() if not truth]):
            pairs = zip(atoms, block, strict=True)
            others = [Apply(t.NOT, atom) if bit else atom for atom, bit in pairs if bit is not None]
            yield Apply(t.AT_LEAST, Apply(t.ADD, ZERO, *map(indicator, others)), ONE)


def _added_up(each: Theorem, name: Name) -> list[Theorem]:
    """The sum of a comparison that holds of the spectrum at all inputs, or strictly at all sets.

    The sets are also weighed by their squared coefficients, and by the terms of a sum in it.
    """
    calls = [part for part in t.subterms(each.statement) if cube.calls(part, "coefficient", "hat")]
    if not is_set(name):
        return added_up(each, name) if calls else []
    squares = [Apply(t.TIMES, call, call) for call in calls if t.parts_of(call)[1] is name]
    sums = (summand_of(part) for part in t.subterms(each.statement) if name not in part.free)
    own = [t.Call(summand.function, name) for summand in sums if summand and is_set(summand.index)]
    weights: list[Term] = [ONE, *squares[:1], *own[:1]] if squares else []
    return [total for weight in weights for total in added_up(each, name, weight, only_strict=True)]


def _for_any(fact: Theorem) -> tuple[list[Name], Theorem]:
    """A fact at new names for all that it is universal in, also behind its premises."""
    match fact.statement:
        case Quantified("forall", bound):
            taken = fact.statement.free.union(*(h.free for h in fact.hypotheses))
            names = all_fresh((Name("any", name.sort) for name in bound), taken)
            more, body = _for_any(kernel.specialize(fact, names))
            return [*names, *more], body
        case Apply(t.IMPLIES, (premise, Quantified("forall"))):
            names_, body = _for_any(kernel.modus_ponens(fact, kernel.assume(premise)))
            return names_, kernel.discharge(premise, body)
    return [], fact


def _summed(body: Theorem, names: Sequence[Name], rewriter: Rewriter) -> Iterator[Theorem]:
    points = [name for name in names if is_set(name)]
    others = tuple(name for name in names if not is_set(name))
    if (gap := _gap(simplify(body.statement), points)) is not None and len(points) == 1:
        taken = {*names, *body.statement.free}.union(*(h.free for h in body.hypotheses))
        (whole,) = all_fresh([Name("set", points[0].sort)], taken)
        term = Apply(t.TIMES, cube("point_mass"), gap, cube("u", whole, points[0]))
        if zero := _zero_sum(term, body, points):
            yield kernel.generalize((whole, *others), rewriter.restated(zero))
        return
    means = added_up(body, points[0], cube("point_mass"), lemma("cube.points"))
    if len(points) == 1 and means:
        yield from (kernel.generalize(others, rewriter.restated(mean)) for mean in means)
        return
    mass = [cube("point_mass")] * len(points)
    failure = Apply(t.TIMES, *mass, indicator(Apply(t.NOT, body.statement)))
    if zero := _zero_sum(failure, body, points):
        normal = rewriter.restated(zero)
        if not _has_values(normal.statement):
            yield kernel.generalize(others, normal)
            if [name.sort for name in others] == [cube.sort("Input")]:
                yield from map(rewriter.restated, _added_up(normal, others[0]))


def _has_values(statement: Term) -> bool:
    return any(cube.calls(part, "holds", "sign_at") for part in t.subterms(statement))


def _gap(statement: Term, points: Sequence[Name]) -> Term | None:
    """The difference that an equation says is 0."""
    match statement:
        case Apply(t.IMPLIES, (premise, rest)) if premise.free.isdisjoint(points):
            gap = _gap(rest, points)
            return gap and Apply(t.TIMES, indicator(premise), gap)
        case Apply(t.EQUAL, (left, right)) if is_numeric(left.sort):
            return Apply(t.ADD, left, Apply(t.NEGATE, right))
        case Apply(t.EQUAL, (left, right)) if left.sort is BOOL:
            return Apply(t.ADD, indicator(left), Apply(t.NEGATE, indicator(right)))
        case Apply(t.NOT, (Apply(t.EQUAL, (left, right)),)) if left.sort is BOOL:
            return Apply(t.ADD, indicator(left), indicator(right), Apply(t.NEGATE, ONE))
        case Apply(t.NOT, (value,)) if cube.calls(value, "holds"):
            return indicator(value)
    return indicator(Apply(t.NOT, statement)) if cube.calls(statement, "holds") else None


def _zero_sum(term: Term, fact: Theorem, names: Sequence[Name]) -> Theorem | None:
    """That a term's sum over these names is 0, as the fact makes the term 0."""
    zero = equation(term, ZERO, fact, by=("arithmetic",))
    for name in names:
        rule = lemma("sum.equal", *(Function((name,), side, REAL) for side in (term, ZERO)))
        whole = zero and term_by_term(rule, name, zero)
        term = summed(name, term)
        zero = whole and equation(term, ZERO, whole)
    return zero


def at_a_named_point(fact: Theorem, rewriter: Rewriter) -> Iterator[Theorem]:
    """What is supposed of two values near one point holds on at least that share of the points."""
    atoms = atoms_of(fact.statement) or []
    if len(atoms) != 2 or not all(cube.calls(atom, "holds", "sign_at") for atom in atoms):
        return
    shared = [name for name in t.free_names(atoms[0]) if is_set(name) and name in atoms[1].free]
    for point in shared[:1]:
        index = new_index("Subset", fact.statement)
        event = indicator(substitute(fact.statement, {point: index}))
        member = term_by_term(lemma("sum.member", Function((index,), event, REAL), point), index)
        total = member and shown(Apply(t.AT_LEAST, summed(index, event), ONE), member, fact)
        yield from [rewriter.restated(total)] if total else []


def at_every_point(fact: Theorem) -> Iterator[Theorem]:
    """The way back: a sum over the points that is 0, and has no negative term, has only zeros."""
    found = comparison(fact.statement)
    if found is None or found.relation is t.GREATER:
        return
    point = Name("%point", cube.sort("Subset"))
    if (term := _at_one_point(found.gap, point)) is None:
        return
    ones = kernel.split(lemma("cube.mass"))[1]
    known = [*sign_facts(t.subterms(term.term())), lemma("cube.points")]
    for unsigned in (-term, term):
        function = Function((point,), unsigned.term(), REAL)
        if member := term_by_term(lemma("sum.member", function, point), point, *known):
            zero = equation(function.body, ZERO, member, fact, ones, *known, by=("arithmetic",))
            yield from [kernel.generalize((point,), zero)] if zero else []
            return


def point_by_point(goal: Term) -> Theorem | None:
    """A comparison of means over the points, whose terms compare for all their signs and bits."""
    found, point = comparison(goal), Name("%point", cube.sort("Subset"))
    if found is None or found.relation is not t.AT_LEAST:
        return None
    term = _at_one_point(found.gap, point)
    value = term and (term / atom(cube("point_mass"))).term()
    atoms = value and atoms_of(value)
    if not value or not atoms or len(atoms) > _TABLE_ATOMS or min(table(value, atoms).values()) < 0:
        return None
    each = shown(Apply(t.AT_LEAST, value, ZERO), *sign_facts(atoms), by=("arithmetic", "logic"))
    if each is None:
        return None
    return shown(goal, *added_up(each, point), lemma("cube.mass"), by=("arithmetic",))


def _at_one_point(gap: Poly, point: Name) -> Poly | None:
    """The term whose sum over the points is the gap."""
    mass, term = atom(cube("point_mass")), Poly()
    for monomial, factor in gap.by(
        lambda p: p is point_count() or cube.calls(p, "sum_over")
    ).items():
        summand = summand_of(monomial[0][0]) if len(monomial) == 1 else None
        if summand and is_set(summand.index):
            term += factor * poly(substitute(summand.body, {summand.index: point}))
        else:
            term += factor if monomial else factor * mass
    if point not in term.term().free or any(cube.calls(part, "sum_over") for part in term.atoms):
        return None
    return term
