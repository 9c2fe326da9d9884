"""Lemmas about the moments in a goal, from which it may follow with those as plain numbers.

Each lemma is a guess until it is proved, so nothing here needs trust.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import cache, cached_property
from itertools import combinations, islice, permutations
from math import isqrt

from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.limits import OverBudget
from rocheck.kernel.polynomials import product_of
from rocheck.kernel.sorts import ASSIGNMENT, REAL, is_numeric
from rocheck.kernel.substitution import constant_value
from rocheck.kernel.terms import ONE, ZERO, Apply, Function, Name, Number, Quantified, Term
from rocheck.kernel.theorems import Method, Theorem
from rocheck.proof.moments.vocabulary import (
    Names,
    Vocabulary,
    at_most,
    minus,
    size,
    square,
    variables_of,
)
from rocheck.proof.tactics.ring import is_builtin
from rocheck.proof.tactics.words import Words

ORDERS = (t.LESS, t.AT_MOST, t.GREATER, t.AT_LEAST)
MOST_ATOMS = 24
_MOST_COMPARED = 4
"""Means are compared in pairs only where there are this few."""
_MOST_RELATIONS = 60
_SCALE = 2**10
_A, _B, _C = (Name(letter, REAL) for letter in "abc")

Lemmas = list[Theorem]


class Bounds:
    def __init__(
        self,
        goal: Term,
        atoms: Sequence[Apply],
        attempt: Callable[[Term], Theorem | None],
        monotone: Theorem | None,
    ) -> None:
        """`attempt` proves a statement from the goal's hypotheses, or fails."""
        self.goal, self.atoms, self.attempt, self.monotone = goal, atoms, attempt, monotone
        self.words = Vocabulary([goal, *atoms])

    def quick_rounds(self) -> Iterator[Lemmas]:
        """Sets of lemmas worth a try, the cheapest first."""
        if termwise := _found(self._averaged(*pair) for pair in self._termwise()):
            yield termwise
        if isinstance(self.goal, Apply) and self.goal.symbol is t.EQUAL:
            return
        if summands := self._attempted(self._summand_by_summand()):
            yield summands
        yield (ranges := self.ranges())
        if self._coefficients:
            yield [*ranges, *self._attempted(self._comparisons())]
            if any(is_builtin(atom, "p") for atom in self.atoms):
                sizes = (
                    at_most(size(a), self.words.variance(s)) for s, a in self._coefficients.items()
                )
                yield [*ranges, *self._attempted(sizes)]
            if self._has_mean_of_f():
                mean = self.words.mean(self.words.f())
                sizes = (
                    at_most(size(a), minus(mean, square(mean))) for a in self._coefficients.values()
                )
                yield [*ranges, *self._attempted(sizes)]
            for energy in self._energy():
                yield energy
                if len(self._coefficients) < len(self.atoms):
                    yield [*energy, *ranges]

    def rounds(self) -> Iterator[Lemmas]:
        yield from self.quick_rounds()
        if relations := _found(islice(self._relations(), _MOST_RELATIONS)):
            yield relations
            yield [*relations, *self.ranges()]
        if through_gate := self._attempted(self._at_the_meeting()):
            yield through_gate

    def _attempted(self, statements: Iterable[Term]) -> Lemmas:
        return _found(map(self.attempt, statements))

    def _summand_by_summand(self) -> Iterator[Term]:
        """Where two sums are compared, each term may be outweighed by one about its variables."""
        match self.goal:
            case Apply(relation, (Apply(t.ADD, left), Apply(t.ADD, right))) if relation in ORDERS:
                for one, other in ((a, b) for a in left for b in right):
                    names = variables_of(one, other)
                    if len(names) < 3 and names in (variables_of(one), variables_of(other)):
                        yield Apply(relation, one, other)

    def _has_mean_of_f(self) -> bool:
        return any(self.words.integrand(atom) is self.words.f() for atom in self.atoms)

    # Each number alone

    def ranges(self) -> Lemmas:
        return [lemma for atom in self.atoms for lemma in self._range(atom)]

    def _range(self, atom: Apply) -> Iterator[Theorem]:
        if atom in self._coefficients.values():
            most = Number(Fraction(1, 4 ** len(variables_of(atom))))
            if lemma := self.attempt(at_most(size(atom), most)):
                yield lemma
                return
        inner = self.words.integrand(atom)
        few = len(variables_of(atom)) < 3
        if inner and not few:
            yield from self._below_the_chance(inner, variables_of(atom))
        for sides in ([(ZERO, atom), (Number(-1), atom)], [(atom, ONE), (atom, Number(2))]):
            for low, high in sides:
                lemma = self.attempt(Apply(t.LESS, low, high)) if few else None
                if inner and not lemma:
                    unaveraged = [inner if side is atom else side for side in (low, high)]
                    lemma = self._averaged(unaveraged[0], unaveraged[1])
                if lemma := lemma or self.attempt(at_most(low, high)):
                    yield lemma
                    break

    def _below_the_chance(self, inner: Term, names: Names) -> Lemmas:
        """A mean such as E[f*x(i)*x(j)*x(k)] is at most the chance that all its variables are 1."""
        words = self.words
        if not {"p", "x", "value"} <= {*words.builtins}:
            return []
        every, chance = product_of(words.bits(names)), product_of([*words.chances(names)])
        if not (below := self._averaged(inner, every)):
            return []
        return [below, *self._attempted([Apply(t.EQUAL, words.mean(every), chance)])]

    # Fourier coefficients, such as C(i) and T(i, j)

    @cached_property
    def _coefficients(self) -> dict[Names, Apply]:
        """For some sets of variables, the atom that is the mean of f times their character."""
        words, found = self.words, {}
        for atom in self.atoms if {"p", "x", "f", "value"} <= {*words.builtins} else ():
            if (names := variables_of(atom)) and names not in found and words.integrand(atom):
                mean = words.mean(product_of([words.f(), words.character(names)]))
                if self.attempt(Apply(t.EQUAL, atom, mean)):
                    found[names] = atom
        return found

    def _comparisons(self) -> Iterator[Term]:
        known = self._coefficients
        for atom in self.atoms:
            if (other := known.get(variables_of(atom), atom)) is not atom:
                yield Apply(t.EQUAL, atom, other)
        for names, atom in known.items():
            yield from (Apply(relation, atom, ZERO) for relation in (t.EQUAL, t.UNEQUAL))
            below = [part for part in known if part < names and len(names) < 3]
            yield from (Apply(t.LESS, size(atom), size(known[part])) for part in below)
            for pair in combinations(below, 2):
                yield Apply(t.LESS, product_of([size(known[part]) for part in pair]), size(atom))

    def _at_the_meeting(self) -> Iterator[Term]:
        """Two covariances, by the gate where their variables meet and the means of its inputs."""
        singles = [
            (v, a) for names, a in self._coefficients.items() for v in names if len(names) == 1
        ]
        if len(singles) != 2:
            return
        (i, first), (j, second) = singles
        words, ground = self.words, Words("foundations")
        a, b = (
            words.mean(ground("value", ground("branch", *pair), words.y))
            for pair in ((i, j), (j, i))
        )
        product = ground("is_mul", ground("g", i, j))
        for atom, own, other in ((first, a, b), (second, b, a)):
            yield t.conjunction(at_most(ZERO, own), at_most(own, ONE))
            most = product_of([own, minus(ONE, own), other])
            yield Apply(t.IMPLIES, product, at_most(size(atom), most))
        slopes = [
            size(words.mean(ground("slope", ground("f"), ground("x", v), words.y))) for v in (i, j)
        ]
        yield Apply(t.OR, product, at_most(Apply(t.ADD, *slopes), ONE))
        for atom, slope in zip((first, second), slopes, strict=True):
            yield at_most(product_of([Number(4), size(atom)]), slope)

    def _energy(self) -> Iterator[Lemmas]:
        """Bessel's inequality: squares over variances add up to at most f's variance."""
        words, pairs = self.words, self._coefficients.items()
        if len(pairs) < 2:
            return
        mean = words.mean(f := words.f())
        parts = [
            product_of([Apply(t.DIVIDE, a, words.variance(s)), words.character(s)])
            for s, a in pairs
        ]
        shares = [Apply(t.DIVIDE, square(a), words.variance(s)) for s, a in pairs]
        total = Apply(t.ADD, square(mean), *shares)
        gain = minus(product_of([Number(2), _A, _B]), square(_B))
        averaged = self._everywhere(gain, square(_A), {_A: f, _B: Apply(t.ADD, mean, *parts)})
        if averaged is None or not (in_unit := self._averaged(square(f), f)):
            return
        low, high = t.parts_of(averaged.statement)
        if not (equal := self.attempt(Apply(t.EQUAL, low, total))):
            return
        chain = t.conjunction(at_most(_A, _B), Apply(t.EQUAL, _A, _C))
        law = _law(Apply(t.IMPLIES, chain, at_most(_C, _B)), {_A: low, _B: high, _C: total})
        bessel = kernel.modus_ponens(law, kernel.join(averaged, equal))
        plain = [product_of([Number(4 ** len(s)), square(a)]) for s, a in pairs]
        steps = [bessel, in_unit, *self._attempted(map(at_most, plain, shares))]
        steps.append(_law(at_most(minus(_A, square(_A)), Number(Fraction(1, 4))), {_A: mean}))
        # Each size lies below a parabola that touches it where Cauchy and Schwarz's bound is met.
        room = sum(Fraction(1, 4 ** len(names)) for names, _ in pairs)
        root = Fraction(isqrt(int(room * _SCALE**2)), _SCALE)
        for names, atom in pairs:
            scale = root * 4 ** len(names)
            parabola = Apply(
                t.ADD, product_of([Number(scale), square(_A)]), Number(1 / (4 * scale))
            )
            steps.append(_law(at_most(size(_A), parabola), {_A: atom}))
        sizes, squares = Apply(t.ADD, *(size(a) for _, a in pairs)), Apply(t.ADD, *plain)
        for weaker in (
            at_most(sizes, Number((root + room / root) / 4)),
            at_most(squares, Number(Fraction(1, 4))),
            at_most(squares, minus(mean, square(mean))),
            at_most(squares, minus(high, square(mean))),
        ):
            if isinstance(found := kernel.decide(weaker, steps, Method("linear")), Theorem):
                yield [found]
        yield [bessel, in_unit]

    # Means, compared at every assignment

    def _termwise(self) -> Iterator[tuple[Term, Term]]:
        """The goal itself, without its E[]."""
        if isinstance(self.goal, Apply) and self.goal.symbol in (t.AT_MOST, t.AT_LEAST, t.EQUAL):
            sides = [self._without_means(side) for side in self.goal.arguments]
            if tuple(sides) != self.goal.arguments:
                yield from _at_most_pairs(self.goal.symbol, sides)

    def _without_means(self, term: Term) -> Term:
        if not isinstance(term, Apply) or term.symbol.opaque:
            return term
        if term.symbol in (t.ADD, t.NEGATE):
            return Apply(term.symbol, *map(self._without_means, term.arguments))
        parts = list(term.arguments)
        for at in range({t.TIMES: len(parts), t.DIVIDE: 1}.get(term.symbol, 0)):
            if (inner := self._without_means(parts[at])) is not parts[at]:
                return Apply(term.symbol, *parts[:at], inner, *parts[at + 1 :])
        return self.words.integrand(term) or term

    def _relations(self) -> Iterator[Theorem | None]:
        words = self.words
        inside = {h: atom for atom in self.atoms if (h := words.integrand(atom))}
        parts = [p for p in t.subterms(*inside) if words.y in p.free and p.free <= words.names]
        curved = [lemma for part in parts for lemma in self._convexity(part, len(inside) > 2)]
        yield from curved
        for part in parts if curved else ():
            if is_builtin(part, "value"):
                yield self._averaged(square(part), part)
        for one, other in permutations(inside, 2) if len(inside) <= _MOST_COMPARED else ():
            if not inside[other].symbol.opaque:
                yield from (self._averaged(a, other) for a in (one, Apply(t.NEGATE, one)))
                if inside[one].symbol.opaque:
                    yield self.attempt(Apply(t.EQUAL, inside[one], words.mean(one)))

    def _convexity(self, part: Term, crossed: bool) -> Iterator[Theorem | None]:
        """The triangle inequality, Jensen's, and Cauchy and Schwarz's."""
        mean = self.words.mean
        match part:
            case Apply(t.ABS, (bare,)):
                for low, high in ((_A, size(_A)), (Apply(t.NEGATE, _A), size(_A))):
                    yield self._everywhere(low, high, {_A: bare})
                yield self._everywhere(square(size(_A)), square(_A), {_A: bare})
                yield self._mean_square(minus(part, mean(part)))
                if isinstance(bare, Apply) and bare.symbol is t.ADD and len(bare.arguments) == 2:
                    values = dict(zip((_A, _B), bare.arguments, strict=True))
                    both = Apply(t.ADD, size(_A), size(_B))
                    yield self._everywhere(size(Apply(t.ADD, _A, _B)), both, values)
                    for a in bare.arguments:
                        yield self.attempt(Apply(t.EQUAL, mean(size(a)), size(mean(a))))
            case Apply(t.POWER, (base, exponent)) if (n := constant_value(exponent)) and n % 2 == 0:
                root = Apply(t.POWER, base, Number(n / 2))
                yield self._mean_square(minus(root, mean(root)))
            case Apply(t.TIMES, (a, b)) if a is b:
                yield self._mean_square(minus(a, mean(a)))
            case Apply(t.TIMES, (a, b)) if crossed:
                for one, other in ((a, b), (b, a)):
                    scaled = product_of([mean(square(other)), one])
                    yield self._mean_square(minus(scaled, product_of([mean(part), other])))
                yield from map(self._mean_square, (minus(a, b), Apply(t.ADD, a, b)))

    def _mean_square(self, term: Term) -> Theorem | None:
        return self._everywhere(ZERO, square(_A), {_A: term})

    def _everywhere(self, low: Term, high: Term, values: Mapping[Name, Term]) -> Theorem | None:
        """The mean of a law of numbers, with these `values` for its letters."""
        law = _law(at_most(low, high), values)
        low, high = t.parts_of(law.statement)
        return self._averaged(low, high, kernel.generalize((self.words.y,), law))

    def _averaged(self, low: Term, high: Term, each: Theorem | None = None) -> Theorem | None:
        if self.monotone is None:
            return None
        functions = tuple(Function((self.words.y,), side, REAL) for side in (low, high))
        rule = kernel.specialize(self.monotone, functions)
        premise = t.parts_of(rule.statement)[0]
        shown = kernel.decide(premise, [each], Method()) if each else self.attempt(premise)
        return kernel.modus_ponens(rule, shown) if isinstance(shown, Theorem) else None


def averaged(fact: Theorem, monotone: Theorem) -> Iterator[Theorem]:
    """The means of the two sides of a comparison that holds at every assignment."""
    match fact.statement:
        case Quantified("forall", (y,), Apply(relation, sides)) if y.sort is ASSIGNMENT:
            for low, high in _at_most_pairs(relation, sides):
                functions = (Function((y,), side, REAL) for side in (low, high))
                rule = kernel.specialize(monotone, tuple(functions))
                each = kernel.decide(t.parts_of(rule.statement)[0], [fact], Method("linear"))
                if isinstance(each, Theorem):
                    yield kernel.modus_ponens(rule, each)


def _at_most_pairs(relation: t.Symbol, sides: Sequence[Term]) -> list[tuple[Term, Term]]:
    """Each `low <= high` that a comparison says."""
    if relation not in (*ORDERS, t.EQUAL) or not is_numeric(sides[0].sort):
        return []
    left, right = sides
    upward = [] if relation in (t.GREATER, t.AT_LEAST) else [(left, right)]
    return upward if relation in (t.LESS, t.AT_MOST) else [*upward, (right, left)]


def _law(statement: Term, values: Mapping[Name, Term]) -> Theorem:
    """A plain fact about any numbers, at some that would be too large for the solver to read."""
    return kernel.specialize(
        kernel.generalize(tuple(values), _obvious(statement)), (*values.values(),)
    )


@cache
def _obvious(statement: Term) -> Theorem:
    found = kernel.decide(statement, [], Method())
    if not isinstance(found, Theorem):
        raise OverBudget("the solver did not answer")
    return found


def _found(attempts: Iterable[Theorem | None]) -> Lemmas:
    return [lemma for lemma in attempts if lemma]
