"""Prove inequalities that have room to spare, by giving the solver the laws that it breaks.

The quantities that are multiplied, raised to powers or put into ln are called sizes. Each gets
its logarithm, so that products and powers become linear. The solver then proposes values, and
is told each law of order, and each tangent of ln, that those values break.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import lru_cache
from itertools import combinations, combinations_with_replacement, count, islice, permutations
from math import exp as float_exp
from math import log

from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.reals.intervals import comparison
from rocheck.kernel.reals.quotients import atoms_of
from rocheck.kernel.sorts import is_numeric
from rocheck.kernel.terms import ONE, Apply, Call, Number, Term
from rocheck.kernel.theorems import Theorem
from rocheck.proof.analysis.laws import defining_laws, floor_laws, power_laws, root_law, sign_laws
from rocheck.proof.analysis.models import Values
from rocheck.proof.analysis.normal import NoForm, common_powers, expansion
from rocheck.proof.analysis.region import Region
from rocheck.proof.analysis.shapes import (
    argument,
    equal,
    head,
    is_leaf,
    is_special,
    leaves,
    ln,
    minus,
    plus,
    positive,
    scaled,
    simplest_between,
    specials,
    times,
    whole_exponent,
    within,
)
from rocheck.proof.analysis.solving import GLANCE
from rocheck.proof.analysis.steps import same
from rocheck.proof.limits import FIRST_WORK
from rocheck.proof.tactics.rewriting import left_side, right_side
from rocheck.proof.tactics.words import lemma

_SECOND_WORK = 200_000
_FEW_SIZES, _SIZES = 14, 40
_LINEAR_ROUNDS, _FREE_ROUNDS = 2, 3
_NEW_LAWS = 24
_NEW_TANGENTS = 4
_SLACK = Fraction(1, 10**20)
"""A model's irrational values are rounded, so smaller differences count for nothing."""


def loosely(goal: Term, region: Region, rounds: int = 3) -> Theorem | None:
    """A short try, for a goal on the side."""
    if (found := region.show(goal)) or region.refutes(goal):
        return found
    if not any(map(specials, (goal, *region.facts))):
        return None
    return next(filter(None, islice(refine(goal, region), rounds)), None)


def refine(goal: Term, region: Region) -> Iterator[Theorem | None]:
    """A result for each question to the solver, for as long as there is more to tell it.

    A few early questions that only lead to more laws of order are not counted.
    """
    laws = _Laws(region)
    laws.read(goal, *region.facts)
    expansions = [laws.expand_logarithms, laws.expand_exponentials]
    work = FIRST_WORK
    if len(laws.sizes) > _FEW_SIZES and (found := _linearly(goal, laws)):
        yield found
    for round_ in count():
        answer = region.solver.ask(goal, laws.premises, work=work)
        before = len(laws.known)
        if answer is None:
            answer = _linearly(goal, laws)
        values = Values(answer) if isinstance(answer, dict) else None
        if values:
            laws.add(*islice(laws.broken_order(values), _NEW_LAWS))
        if not values or len(laws.known) == before or not 0 < round_ <= _FREE_ROUNDS:
            yield answer if isinstance(answer, Theorem) else None
        while expansions and (len(laws.known) == before or round_ >= 3):
            expansions.pop(0)()
        if values and len(laws.known) == before:
            laws.add(*islice(laws.broken_products(values), _NEW_TANGENTS))
            laws.add(*laws.broken_ratios(values, goal), *laws.broken_tangents(values))
        if len(laws.known) == before:
            if answer is not None or work > FIRST_WORK:
                return
            work = _SECOND_WORK


def _linearly(goal: Term, laws: _Laws) -> Theorem | None:
    """The laws of order alone, with all products hidden. The solver is quick at that, so it
    gets every order that the samples suggest."""
    region = laws.region
    if laws.sizes_ordered == len(laws.sizes):
        return None
    laws.sizes_ordered = len(laws.sizes)
    products = [size for size in laws.sizes if _is_nonlinear(size) and not is_special(size)]
    signs = [
        region.show(positive(p), GLANCE) or region.quickly(positive(p, False)) for p in products
    ]
    ordered = [pair for pair in combinations(laws.sizes, 2) if region.samples.sign(minus(*pair))]
    premises = [
        *laws.premises,
        *filter(None, signs),
        *(lemma("ln.order", *pair) for pair in ordered),
    ]
    for _ in range(_LINEAR_ROUNDS):
        parts = within(goal, *(premise.statement for premise in premises))
        hidden = {part for part in parts if _is_nonlinear(part)}
        answer = region.solver.ask(goal, premises, hidden=hidden, work=_SECOND_WORK)
        if not isinstance(answer, dict):
            return answer
        if not (broken := [*islice(laws.broken_order(Values(answer)), _NEW_LAWS)]):
            break
        premises += broken
        laws.add(*broken)
    return None


def _summands(term: Term) -> tuple[Term, ...]:
    return t.parts_of(term) if head(term) == "+" else (term,)


def _is_nonlinear(term: Term) -> bool:
    varying = [not isinstance(part, Number) for part in t.parts_of(term)]
    return {"*": sum(varying) > 1, "/": any(varying[1:]), "^": True}.get(head(term), False)


class _Laws:
    def __init__(self, region: Region) -> None:
        self.region = region
        self.known: dict[Term, Theorem] = {}
        self.sizes: list[Term] = []
        self.sizes_ordered = 0
        """How many sizes there were at the last try with products hidden."""
        self._atoms: dict[Term, None] = {}
        self._calls: dict[Term, None] = {}

    @property
    def premises(self) -> list[Theorem]:
        return [*self.region.premises, *self.known.values()]

    def add(self, *theorems: Theorem | None) -> None:
        for theorem in filter(None, theorems):
            self.known.setdefault(theorem.statement, theorem)

    def read(self, *terms: Term) -> None:
        """Note the laws of the functions in these terms, and the sizes that they speak of."""
        for part in within(*terms):
            if is_special(part) and part not in self._atoms:
                self._atoms[part] = None
                self._note_atom(part)
            elif is_leaf(part) and t.parts_of(part) and part not in self._calls:
                self._calls[part] = None
                self.read(*filter(_is_number, t.parts_of(part)))
            elif head(part) in ("*", "/") and _is_exponential(part):
                self._note_size(part)
            elif found := comparison(part):
                sides = [found[0], found[2]]
                summands = [s for side in sides for s in _summands(side) if s is not t.ZERO]
                for compared in (sides, summands if len(summands) == 2 else []):
                    for size in compared if any(map(_is_exponential, compared)) else ():
                        self._note_size(size)
        self.add(*power_laws([*self._atoms]), *floor_laws([*self._atoms]))

    def _note_atom(self, atom: Term) -> None:
        self.add(*defining_laws(atom), *root_law(atom))
        self.add(*self.region.enclosure(atom, 3 if leaves(atom) else 8))
        if head(atom) == "^" and not self.region.show(positive(argument(atom), False)):
            self.add(*(signs := [*sign_laws(atom)]))
            self.read(*(part for one in signs for part in specials(one.statement)))
        if head(atom) != "floor":
            self._note_size(argument(atom) if head(atom) in ("ln", "log") else atom)

    def _note_size(self, size: Term) -> None:
        match size:
            case Apply(t.NEGATE, (inner,)):
                size = inner
            case Apply(t.TIMES, (Number(value), *others)) if value < 0:
                size = scaled(-value, times(*others))
        if isinstance(size, Number):
            size = Number(abs(size.value) or 1)
        if size in self.sizes or len(self.sizes) >= _SIZES:
            return
        self.sizes.append(size)
        self._note_size(ONE)
        parts = t.parts_of(size)
        match head(size):
            case _ if isinstance(size, Number):
                self._note_number(size)
                return
            case "exp":
                self.add(lemma("ln.exp", *parts))
                parts = ()
            case "sqrt":
                self.add(lemma("ln.sqrt", *parts))
            case "/":
                self.add(lemma("ln.quotient", *parts))
            case "*":
                parts = (parts[0], times(*parts[1:]))
                self.add(lemma("ln.product", *parts))
                self._link(size, times(*parts))
            case "^":
                self.add(lemma("ln.power", *parts))
                parts = parts[:1]
                if whole_exponent(size) and not self.region.show(positive(parts[0], False)):
                    parts += (Apply(t.POWER, Apply(t.ABS, parts[0]), t.parts_of(size)[1]),)
            case _:
                parts = ()
        self.add(lemma("ln.tangent", size), lemma("ln.order", ONE, size))
        if not leaves(size):
            self.add(*self.region.enclosure(ln(size), 8))
        for part in parts:
            self._note_size(part)

    def _link(self, size: Term, other: Term) -> None:
        if other is not size:
            self.add(lemma("ln.order", size, other))

    def _note_number(self, number: Number) -> None:
        logarithm = ln(number)
        if number is ONE:
            self.add(lemma("ln.one"))
            return
        equation = expansion(logarithm, self.region)
        if right_side(equation) is logarithm:
            self.add(*self.region.enclosure(logarithm, 8))
        else:
            self.add(equation)
            for prime in atoms_of(right_side(equation)):
                self.add(*self.region.enclosure(prime, 8))

    # Normal forms

    def expand_logarithms(self) -> None:
        """Take ln of a sum apart, where the sum is a product in disguise."""
        for size in [size for size in self.sizes if head(size) == "+"]:
            with suppress(NoForm):
                self._add_equations([expansion(ln(size), self.region)])

    def expand_exponentials(self) -> None:
        """Write exp of a sum as a product, if other atoms share some of its factors."""
        equations = []
        for atom in [atom for atom in self._atoms if head(atom) in ("exp", "^")]:
            with suppress(NoForm):
                if whole_exponent(atom) is None:
                    equations.append(expansion(atom, self.region))
        factors = [a for one in equations for a in atoms_of(right_side(one)) if head(a) == "exp"]
        with suppress(NoForm):
            powers = common_powers(factors, self.region)
            related = {atom for one in powers for atom in specials(one.statement)}
            related |= {atom for atom in factors if factors.count(atom) > 1 or not leaves(atom)}
            useful = [
                one
                for one in equations
                if related.issuperset(a for a in atoms_of(right_side(one)) if head(a) == "exp")
            ]
            self._add_equations([*useful, *powers])

    def _add_equations(self, equations: Sequence[Theorem]) -> None:
        for equation in equations:
            if left_side(equation) is not right_side(equation):
                self.add(equation)
                self.read(*atoms_of(right_side(equation)))

    # What a model breaks

    def broken_order(self, value: Values) -> Iterator[Theorem]:
        yield from self._broken_congruences(value)
        sizes = sorted((size for size in self.sizes if value(size) > 0), key=value)
        broken = [
            (a, b)
            for a, b in combinations(sizes, 2)
            if _sign(value(a) - value(b)) != _sign(value(ln(a)) - value(ln(b)))
        ]
        # An order that holds at every sample is the likeliest to matter.
        broken.sort(key=lambda pair: self.region.samples.sign(minus(*pair)) == 0)
        yield from (lemma("ln.order", a, b) for a, b in broken)

    def _broken_congruences(self, value: Values) -> Iterator[Theorem]:
        for a, b in combinations([*self._calls, *(a for a in self._atoms if head(a) == "^")], 2):
            alike = type(a) is type(b) and getattr(a, "symbol", None) is getattr(b, "symbol", None)
            if alike and isinstance(a, Apply | Call) and value(a) != value(b):
                pairs = [
                    (u, v) for u, v in zip(t.parts_of(a), t.parts_of(b), strict=False) if u is not v
                ]
                if all(_is_number(u) and _is_number(v) and value(u) == value(v) for u, v in pairs):
                    yield congruence(a, b)

    def broken_products(self, value: Values) -> Iterator[Theorem]:
        """A product of two sizes against a third, the closest first."""
        samples = self.region.samples
        sizes = [size for size in self.sizes if value(size) > 0][:16]
        self.region.solver.spend(3 * len(sizes) ** 3)
        broken = []
        for a, b in combinations_with_replacement([size for size in sizes if size is not ONE], 2):
            product, total = value(a) * value(b), value(ln(a)) + value(ln(b))
            for c in sizes:
                if c not in (a, b) and _sign(product - value(c)) != _sign(total - value(ln(c))):
                    gap = minus(plus(ln(a), ln(b)), ln(c))
                    signs = samples.signs(gap)
                    if samples.count and not ((signs > 0).any() and (signs < 0).any()):
                        closest = min(
                            (abs(v) for v in samples.of(gap).tolist() if v == v), default=1
                        )
                        if closest < 0.05 and leaves(gap):
                            broken.append((gap.size, a, b, c))
        broken.sort(key=lambda entry: entry[0])
        return (lemma("ln.product-order", *entry[1:]) for entry in broken)

    def broken_ratios(self, value: Values, goal: Term) -> Iterator[Theorem]:
        """Two of the goal's sizes, compared at a numeral near their ratio."""
        parts = set(within(goal))
        sizes = [size for size in self.sizes if size in parts and leaves(size) and value(size) > 0]
        for a, b in islice(combinations(sizes, 2), _NEW_TANGENTS):
            if found := _short_number(value(a) / value(b), value(ln(a)) - value(ln(b))):
                ratio = Number(found[1])
                yield from self.region.enclosure(ln(ratio), 5)
                yield lemma("ln.product-order", ratio, b, a)

    def broken_tangents(self, value: Values) -> Iterator[Theorem]:
        sizes = [size for size in self.sizes if value(size) > 0 and head(size) not in ("*", "/")]
        broken = []
        for a, b in permutations(sizes, 2):
            excess = value(ln(a)) - value(ln(b)) - (value(a) / value(b) - 1)
            if excess > -_SLACK and _sign(value(a) - value(b)) and leaves(minus(a, b)):
                broken.append((a.size + b.size, a, b))
        broken.sort(key=lambda entry: entry[0])
        yield from (lemma("ln.tangent-at", a, b) for _, a, b in broken[:_NEW_TANGENTS])
        if len(broken) < _NEW_TANGENTS:
            near = {s: _short_number(value(s), value(ln(s))) for s in sizes if leaves(s)}
            off = [(found, size) for size, found in near.items() if found]
            for (_, anchor), size in sorted(off, key=lambda entry: -entry[0][0])[:2]:
                number = Number(anchor)
                yield from self.region.enclosure(ln(number), 5)
                yield lemma("ln.tangent-at", size, number)
                yield lemma("ln.tangent-at", number, size)


def _short_number(size: Fraction, logarithm: Fraction) -> tuple[float, Fraction] | None:
    """How far a value is from fitting its supposed logarithm, and a short number near it that
    would show the misfit."""
    actual = log(size.numerator) - log(size.denominator)
    misfit = float(max(min(logarithm, Fraction(99)), Fraction(-99))) - actual
    if abs(misfit) < 1e-4 or abs(actual) > 30:
        return None
    step = max(min(misfit, 1), -1) / 4
    return abs(misfit), simplest_between(*sorted([size, Fraction(float_exp(actual + step))]))


def congruence(a: Term, b: Term) -> Theorem:
    """That one function has equal values at equal arguments."""
    pairs = zip(t.parts_of(a), t.parts_of(b), strict=True)
    equations = [kernel.assume(equal(u, v)) for u, v in pairs if u is not v]
    theorem = kernel.replace_equals(equal(a, b), same(a), equations)
    for equation in equations:
        theorem = kernel.discharge(equation.statement, theorem)
    return theorem


def _is_number(term: Term) -> bool:
    return is_numeric(term.sort)


@lru_cache(maxsize=4096)
def _is_exponential(term: Term) -> bool:
    """Whether exp, a root or a high power is one of its factors."""
    if is_special(term):
        return head(term) in ("exp", "^", "sqrt")
    return head(term) in ("*", "/", "-", "^") and any(map(_is_exponential, t.parts_of(term)))


def _sign(number: Fraction) -> int:
    return (number > _SLACK) - (number < -_SLACK)
