"""Changes of variable: write one name through a new one."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations, product

import numpy as np

from rocheck.kernel import theorems as kernel
from rocheck.kernel.substitution import substitute
from rocheck.kernel.terms import ONE, Name, Number, Term
from rocheck.kernel.theorems import Theorem
from rocheck.proof.analysis.forms import roots
from rocheck.proof.analysis.laws import root_of
from rocheck.proof.analysis.loose import loosely
from rocheck.proof.analysis.region import Prove, Region
from rocheck.proof.analysis.shapes import (
    equal,
    exp,
    ln,
    minus,
    over,
    plus,
    positive,
    scaled,
    specials,
    times,
    variables,
)
from rocheck.proof.analysis.steps import cut, instance, rewritten
from rocheck.proof.tactics.ring import power

_NUDGE = Fraction(101, 100)


@dataclass(frozen=True)
class Renaming:
    """The `old` name is `value`, a term in the `new` one, which stands for `meaning`."""

    old: Name
    value: Term
    new: Name
    meaning: Term

    def prove(self, goal: Term, renamed: Prove, region: Region) -> Theorem | None:
        """A goal, where `renamed` proves it with the value in the place of the old name."""
        equation = kernel.assume(equal(self.old, self.value))
        facts = [rewritten(fact, [equation]) for fact in region.premises]
        if sign := region.show(positive(self.meaning)):
            facts.append(kernel.assume(positive(self.new)))
        shown = region.inside(facts, renamed)
        holds = shown and loosely(substitute(equation.statement, {self.new: self.meaning}), region)
        if not shown or not holds:
            return None
        general = kernel.replace_equals(goal, shown, [equation])
        return cut(instance(general, {self.new: self.meaning}), filter(None, [holds, sign]))


def simplifying(p: Term, region: Region) -> Iterator[Renaming]:
    """Those that make one name of two, or that turn a root into a name."""
    u, names = region.solver.fresh(), variables(p)
    for x, y in combinations(names, 2):
        if _keeps_shape(p, {name: plus(name, Number(_NUDGE - 1)) for name in (x, y)}, region):
            yield Renaming(x, plus(u, y), u, minus(x, y))
        for a, b in ((x, y), (y, x)):
            if _keeps_shape(
                p, {a: scaled(_NUDGE, a), b: scaled(_NUDGE, b)}, region
            ) and region.sign(b):
                yield Renaming(a, times(u, b), u, over(a, b))
            if _keeps_shape(
                p, {a: scaled(1 / _NUDGE, a), b: scaled(_NUDGE, b)}, region
            ) and region.sign(b):
                yield Renaming(a, over(u, b), u, times(a, b))
    for x, atom in product(names, specials(p)):
        if x in atom.free and (root := root_of(atom)) and root[1].numerator == 1:
            for value in roots(minus(root[0], power(u, root[1].denominator)), x, region):
                if not specials(value):
                    yield Renaming(x, value, u, atom)


def from_infinity(p: Term, names: list[Name], region: Region) -> Iterator[Renaming]:
    """Those that bring infinity to 0, where it can serve as an anchor."""
    for x in names:
        u = region.solver.fresh()
        if exp(x) in specials(p):
            side = region.samples.sign(x) or 1
            yield Renaming(x, scaled(-side, ln(u)), u, exp(scaled(-side, x)))
        if not region.interval(x).high.is_finite() and region.sign(x) > 0:
            yield Renaming(x, over(ONE, u), u, over(ONE, x))


def _keeps_shape(p: Term, change: dict[Name, Term], region: Region) -> bool:
    """Whether the change only multiplies p by a constant, at nearly all samples."""
    with np.errstate(all="ignore"):
        ratios = region.samples.of(substitute(p, change)) / region.samples.of(p)
    ratios = ratios[np.isfinite(ratios)]
    return len(ratios) > 10 and bool(np.ptp(np.quantile(ratios, [0.2, 0.8])) < 1e-7)
