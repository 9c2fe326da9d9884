"""Show that a term is not negative, even where it touches 0, by differentiating until it is plain.

The term is factored in its normal form. For a factor that the solver cannot decide, the samples
pick a name, a form of the factor and an anchor from which that form rises on both sides. That
leaves two smaller goals: the form's value at the anchor, and the sign of its derivative.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice, product
from math import prod

import numpy as np

from rocheck.kernel import terms as t
from rocheck.kernel.reals.derivatives import derivative
from rocheck.kernel.substitution import substitute
from rocheck.kernel.terms import Apply, Name, Number, Term
from rocheck.kernel.theorems import Theorem
from rocheck.proof.analysis.boxes import by_halving, guessed_bounds
from rocheck.proof.analysis.chords import at_anchor, concave, rising
from rocheck.proof.analysis.forms import (
    EASY,
    Form,
    Hardness,
    anchors,
    ends,
    forms,
    from_sides,
    hardness,
    roots,
    splits,
    transport,
)
from rocheck.proof.analysis.laws import root_of
from rocheck.proof.analysis.loose import loosely
from rocheck.proof.analysis.normal import NoForm, Ring, identity, normal, rational
from rocheck.proof.analysis.region import Region
from rocheck.proof.analysis.renaming import Renaming, from_infinity, simplifying
from rocheck.proof.analysis.scouting import (
    cut_points,
    holds_as_well,
    on_the_way,
    rises,
    starts_well,
)
from rocheck.proof.analysis.shapes import (
    at_most,
    head,
    less,
    ln,
    minus,
    over,
    positive,
    scaled,
    specials,
    times,
    variables,
)
from rocheck.proof.analysis.solving import GLANCE
from rocheck.proof.analysis.steps import chain
from rocheck.proof.limits import FIRST_WORK
from rocheck.proof.tactics.rewriting import right_side
from rocheck.proof.tactics.ring import power

_PLANS = 3
_CUTS = 3
_POLYNOMIAL_WORK = 300_000


@dataclass(frozen=True)
class Sign:
    """The goal `term > 0` or `term >= 0`, and how far the search for it may still go."""

    term: Term
    strict: bool
    detours: int = 2
    """Steps that make the term no easier."""
    cuts: int = _CUTS
    may_change_name: bool = True

    @property
    def goal(self) -> Term:
        return positive(self.term, self.strict)

    def prove(self, region: Region) -> Theorem | None:
        if found := region.quickly(self.goal):
            return found
        if not region.samples.count:
            return loosely(self.goal, region)
        if region.refutes(self.goal):
            return None
        with suppress(NoForm):
            return self._by_factors(region)
        return None

    def _by_factors(self, region: Region) -> Theorem | None:
        form = normal(self.term, region)
        ring = Ring(region, right_side(form))
        sides = [polynomial.factor() for polynomial in ring.fraction(right_side(form))]
        scale = rational(sides[0][0] / sides[1][0])
        products: list[list[Term]] = [[], []]
        needed: list[Sign] = []
        mixed: list[tuple[Hardness, int, Term]] = []
        for is_divisor, (_, factors) in enumerate(sides):
            for factor, count in factors:
                sign = region.samples.sign(ring.term(factor))
                term = ring.term(factor * (sign or 1))
                scale *= (sign or 1) ** int(count)
                products[is_divisor].append(power(term, int(count)))
                if count % 2 or self.strict or (is_divisor and sign):
                    if sign:
                        needed.append(
                            replace(self, term=term, strict=self.strict or is_divisor > 0)
                        )
                    else:
                        mixed.append((hardness(ring, factor), term.size, term))
        whole = over(times(Number(scale), *products[0]), times(*products[1]))
        equation = chain(form, identity(right_side(form), whole, region))
        goal = positive(whole, self.strict)
        mixed.sort(key=lambda entry: entry[:2])
        if len(mixed) > 1 and mixed[-1][0] != EASY and self.cuts:
            return region.split(positive(mixed[0][2]), replace(self, cuts=self.cuts - 1).prove)
        for part in needed:
            if (found := part._irreducible(region)) is None:
                return None
            region.learn(found)
        found = region.quickly(goal) or region.show(goal, _work_for(goal))
        return transport(self.goal, found, equation)

    def _irreducible(self, region: Region) -> Theorem | None:
        if self.goal not in region.signs:
            region.signs[self.goal] = None
            with suppress(NoForm):
                region.signs[self.goal] = next(filter(None, self._attempts(region)), None)
        return region.signs[self.goal]

    def _attempts(self, region: Region) -> Iterator[Theorem | None]:
        if region.refutes(self.goal):
            return
        ring = Ring(region, self.term)
        own = hardness(ring, ring.fraction(self.term)[0])
        yield region.show(self.goal, GLANCE if own[0] else FIRST_WORK)
        if own == EASY and not any(atom.free for atom in specials(self.term)):
            yield region.show(self.goal, _POLYNOMIAL_WORK)
        elif own != EASY and own[0] == 0:
            yield loosely(self.goal, region)
        names = variables(self.term)
        if not region.samples.count or not specials(self.term):
            return
        near = [f for f in region.facts if not specials(f) or f.free <= self.term.free]
        if len(near) < len(region.facts) and holds_as_well(
            self.term, region.memory.region(near), region
        ):
            yield self._irreducible(region.memory.region(near))
            return
        if len(names) == 1 and (bounds := guessed_bounds(names[0], region)):
            yield region.inside([*region.premises, *bounds], self._irreducible)
            return
        if own == EASY:
            yield from islice(self._by_squaring(ring, region), 1)
        yield from islice(self._by_logarithms(names, own, region), 1)
        found = [form for x in names for form in forms(self.term, x, region)]
        found.sort(key=lambda form: form.hardness)
        easier = [form for form in found if form.hardness < own]
        logged = {x for atom in specials(self.term) if head(atom) == "ln" for x in atom.free}
        falling = [*dict.fromkeys(f.x for f in easier if f.x in logged and _falls(f, region))]
        yield from self._from_infinity(falling, region)
        yield from islice(self._plans(easier, region), _PLANS)
        yield by_halving(self.goal, region)
        yield from islice(self._by_sign_of_side(names, region), 1)
        if self.may_change_name:
            for renaming in islice(simplifying(self.term, region), 1):
                yield self._renamed(renaming, region)
        if len(names) == 1:
            yield from islice(self._cuts(easier or found, region), 1)
        yield from islice(self._by_concavity(found, region), 2)
        if self.detours:
            detour = replace(self, detours=self.detours - 1, may_change_name=False)
            others = [form for form in found[len(easier) :] if form.hardness[0] <= own[0]]
            yield from islice(detour._plans(others, region), self.detours)
        if len(names) > 1:
            yield from islice(self._cuts_at_roots(easier, region), 1)
        yield from self._from_infinity([x for x in names if x not in falling], region)
        yield loosely(self.goal, region) if own[0] else region.show(self.goal, _work_for(self.goal))

    def _by_squaring(self, ring: Ring, region: Region) -> Iterator[Theorem | None]:
        """Get rid of a square root, by comparing the squares of the parts with and without it."""
        polynomial, _ = ring.fraction(self.term)
        for atom in ring.atoms:
            if atom.free and (root := root_of(atom)) and root[1].denominator == 2:
                free = ring.coefficients(polynomial, atom).get(0, polynomial * 0)
                for part in (free, polynomial - free):
                    larger, smaller = ring.term(part), ring.term(part - polynomial)
                    squares = minus(power(larger, 2), power(smaller, 2))
                    steps = [replace(self, term=larger, strict=False), replace(self, term=squares)]
                    if free and not any(region.refutes(step.goal) for step in steps):
                        shown = [*filter(None, (step.prove(region) for step in steps))]
                        shown.append(identity(self.term, minus(larger, smaller), region))
                        hidden = [self.term, larger, smaller]
                        yield region.solver.prove(self.goal, shown, hidden=hidden)

    def _by_logarithms(
        self, names: list[Name], own: Hardness, region: Region
    ) -> Iterator[Theorem | None]:
        """Compare two products through their logarithms, if that leaves fewer functions."""
        for sides in dict.fromkeys(pair for x in names for pair in splits(self.term, x, region)):
            if all(region.show(positive(side), GLANCE) for side in sides):
                h = minus(*map(ln, sides))
                form = right_side(normal(h, region))
                ring = Ring(region, form)
                has_exp = any(head(atom) == "exp" and atom.free for atom in specials(form))
                if not has_exp and hardness(ring, ring.fraction(form)[0])[:2] <= own[:2]:
                    shown = replace(self, term=h).prove(region)
                    yield shown and from_sides(self.term, sides, shown, region)

    # A form that rises from an anchor

    def _plans(self, found: list[Form], region: Region) -> Iterator[Theorem | None]:
        """Anchors that hold a function come last, since the value there is seldom easier."""
        plans = [(form, anchor) for form in found for anchor in anchors(self.term, form, region)]
        plans.sort(key=lambda plan: any(atom.free for atom in specials(plan[1])))
        tried: set[Form] = set()
        hopeless: set[tuple[Name, Term]] = set()
        for form, anchor in plans:
            if form in tried or (form.x, anchor) in hopeless:
                continue
            if starts_well(form, anchor, region) and rises(form, anchor, region):
                start = substitute(form.h, {form.x: anchor})
                is_above = self.strict and not (region.samples.signs(start) == 0).any()
                smooth = t.conjuncts(substitute(form.conditions, {form.x: anchor}))
                if not all(loosely(condition, region, rounds=1) for condition in smooth):
                    continue
                tries = (
                    replace(self, term=start, strict=s)
                    for s in sorted({is_above, False}, reverse=True)
                )
                if value := next(filter(None, (one.prove(region) for one in tries)), None):
                    tried.add(form)
                    shown = self._from_anchor(form, anchor, value, region)
                    yield shown and from_sides(self.term, form.sides, shown, region)
                else:
                    hopeless.add((form.x, anchor))

    def _from_anchor(
        self, form: Form, anchor: Term, value: Theorem, region: Region
    ) -> Theorem | None:
        h, x = form.h, form.x
        start = substitute(h, {x: anchor})
        must_rise = self.strict and value.statement is not positive(start)
        premises: list[Theorem | None] = [value]
        if must_rise:
            premises.append(loosely(Apply(t.UNEQUAL, x, anchor), region))
        for side in (1, -1):
            if not all(premises):
                return None
            low, high = (anchor, x) if side > 0 else (x, anchor)
            if not region.samples.truth(less(low, high))[0].any():
                premises.append(
                    region.show(at_most(high, low)) or self._in_order(high, low, region)
                )
                continue
            slope = replace(self, term=scaled(side, form.slope), strict=must_rise, cuts=_CUTS)
            facts = on_the_way(x, anchor, less(low, high), region)
            shown = slope.prove(region.memory.region([*facts, less(low, high)]))
            premises.append(shown and rising(h, x, anchor, side, shown, region))
        if not all(premises):
            return None
        known = [*filter(None, premises), at_anchor(h, x, anchor)]
        return region.solver.prove(positive(h, self.strict), known, hidden=[h, start, anchor])

    def _in_order(self, low: Term, high: Term, region: Region) -> Theorem | None:
        goal = at_most(low, high)
        if found := loosely(goal, region):
            return found
        gap = replace(self, term=minus(high, low), strict=False, detours=0).prove(region)
        return gap and region.solver.prove(goal, [gap], hidden=[low, high])

    # A form that is concave between two ends

    def _by_concavity(self, found: list[Form], region: Region) -> Iterator[Theorem | None]:
        for form in found if not self.strict else ():
            h, x = form.h, form.x
            bend = Apply(t.NEGATE, derivative(form.slope, x)[0])
            if region.refutes(positive(bend, False)):
                continue
            fitting = [end for end in ends(x, region) if starts_well(form, end, region)]
            lows, highs = (
                [e for e in fitting if region.samples.sign(minus(x, e)) == s] for s in (1, -1)
            )
            for low, high in islice(product(lows, highs), 1):
                values = [substitute(h, {x: end}) for end in (low, high)]
                known = [replace(self, term=value).prove(region) for value in values]
                order = [loosely(at_most(low, x), region), loosely(at_most(x, high), region)]
                between = [
                    *(f for f in region.facts if x not in f.free),
                    less(low, x),
                    less(x, high),
                ]
                inner = replace(self, term=bend, detours=0)
                bent = inner.prove(region.memory.region(between)) if all(known + order) else None
                proofs = [*filter(None, known + order)]
                inside = bent and concave(h, x, (low, high), proofs[:2], bent, region)
                if inside is None:
                    yield None
                    continue
                proofs += [inside, at_anchor(h, x, low), at_anchor(h, x, high)]
                shown = region.solver.prove(
                    positive(h, False), proofs, hidden=[h, *values, low, high]
                )
                yield shown and from_sides(self.term, form.sides, shown, region)

    # Cases

    def _by_sign_of_side(self, names: list[Name], region: Region) -> Iterator[Theorem | None]:
        """Where what is taken away may be 0 or less, it has no logarithm, and needs none."""
        for x in names if self.cuts else ():
            for larger, smaller in splits(self.term, x, region):
                if not region.show(positive(smaller)) and region.show(positive(larger)):
                    ring = Ring(region, smaller)
                    factors = [factor for factor, _ in ring.fraction(smaller)[0].factor()[1]]
                    plain = [f for f in factors if hardness(ring, f) == EASY]
                    for factor in (f for f in plain if not region.sign(ring.term(f))):
                        signed = ring.term(factor * (region.samples.sign(ring.term(factor)) or 1))
                        yield region.split(
                            positive(signed), replace(self, cuts=self.cuts - 1).prove
                        )

    def _cuts_at_roots(self, found: list[Form], region: Region) -> Iterator[Theorem | None]:
        for form in found if self.cuts else ():
            for root in (r for factor in form.factors for r in roots(factor, form.x, region)):
                signs = region.samples.signs(minus(form.x, root))
                if (signs > 0).any() and (signs < 0).any() and not np.isnan(signs).any():
                    yield region.split(at_most(form.x, root), replace(self, cuts=0).prove)

    def _cuts(self, found: list[Form], region: Region) -> Iterator[Theorem | None]:
        """In one name: cut at a zero, or else cut off an end near which a form is monotone."""
        for form in found if self.cuts else ():
            for point in cut_points(self.term, form, region):
                yield region.split(
                    at_most(form.x, Number(point)), replace(self, cuts=self.cuts - 1).prove
                )

    # Another name

    def _from_infinity(self, names: list[Name], region: Region) -> Iterator[Theorem | None]:
        renamings = from_infinity(self.term, names if self.may_change_name else [], region)
        for renaming in islice(renamings, 2):
            yield replace(self, may_change_name=False)._renamed(renaming, region)

    def _renamed(self, renaming: Renaming, region: Region) -> Theorem | None:
        inner = replace(self, term=substitute(self.term, {renaming.old: renaming.value}))
        return renaming.prove(self.goal, inner.prove, region)


def _falls(form: Form, region: Region) -> bool:
    """Whether it falls for ever. Then no anchor serves, as in a sum's step against an integral."""
    is_unbounded = not region.interval(form.x).high.is_finite() and all(
        region.samples.sign(minus(form.x, end)) >= 0 for end in ends(form.x, region)
    )
    return is_unbounded and form.hardness == EASY and region.samples.sign(form.slope) < 0


def _work_for(goal: Term) -> int:
    """More work pays for a polynomial. With several roots in it, the solver tends to overrun."""
    degrees = [root[1].denominator for atom in specials(goal) if (root := root_of(atom))]
    return _POLYNOMIAL_WORK if prod(degrees) <= 4 else FIRST_WORK
