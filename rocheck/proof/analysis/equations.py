"""Solve an equation among the facts, so that one leaf can be replaced."""

from __future__ import annotations

from contextlib import suppress

from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.sorts import INT, is_numeric
from rocheck.kernel.terms import Apply, Name, Term
from rocheck.kernel.theorems import Theorem
from rocheck.proof.analysis.normal import NoForm, Ring
from rocheck.proof.analysis.region import Region
from rocheck.proof.analysis.shapes import (
    equal,
    is_leaf,
    minus,
    specials,
)


def solved(fact: Theorem, region: Region) -> Theorem | None:
    """An equation among the facts, solved for a leaf."""
    match fact.statement:
        case Apply(t.EQUAL, (left, right)) if is_numeric(left.sort):
            for leaf, value in ((left, right), (right, left)):
                if _can_replace(leaf, value):
                    return kernel.replace_equals(equal(leaf, value), fact, [fact])
            with suppress(NoForm):
                ring = Ring(region, left, right)
                top, _ = ring.fraction(minus(left, right))
                for leaf in reversed(ring.atoms_in(top)):
                    parts = ring.coefficients(top, leaf)
                    if max(parts) == 1 and (leaf.sort is not INT or not specials(fact.statement)):
                        value = ring.ratio(-parts.get(0, top * 0), parts[1])
                        if _can_replace(leaf, value) and region.show(
                            Apply(t.UNEQUAL, ring.term(parts[1]), t.ZERO)
                        ):
                            return region.solver.prove(equal(leaf, value), region.premises)
    return None


def _can_replace(leaf: Term, value: Term) -> bool:
    fits = leaf.sort is not INT or value.sort is INT
    is_apart = leaf not in (value.free if isinstance(leaf, Name) else t.subterms(value))
    return is_leaf(leaf) and fits and is_apart
