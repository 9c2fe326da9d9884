"""Lemmas about the moments in a goal, from which it may follow with those as plain numbers.

Each lemma is a guess until it is proved, so nothing here needs trust.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import permutations

from rocheck.language import terms as t
from rocheck.language.sorts import ASSIGNMENT, REAL, VARIABLE, is_numeric
from rocheck.language.substitution import body_at, fresh, substitute, unfold
from rocheck.language.terms import ONE, ZERO, Apply, Call, Function, Kind, Name, Number, Term
from rocheck.proof import kernel
from rocheck.proof.cutoff.algebra import product
from rocheck.proof.kernel import Method, Theorem

MOST_ATOMS = 24
_MOST_COMPARED = 5
"""Means are compared in pairs only where there are this few."""
_A, _B, _C = (Name(letter, REAL) for letter in "abc")


def variables_of(*terms: Term) -> frozenset[Name]:
    return frozenset(name for term in terms for name in term.free if name.sort is VARIABLE)


def atoms_of(*terms: Term) -> list[Apply]:
    """The outermost numbers in these terms that come from the formula."""
    found: dict[Apply, None] = {}
    for term in terms:
        if isinstance(term, Apply) and term.symbol.kind is Kind.OPERATOR:
            found |= dict.fromkeys(atoms_of(*term.arguments))
        elif isinstance(term, Apply) and is_numeric(term.sort):
            if any(symbol.name in ("value", "slope", "p") for symbol in t.symbols_of(term)):
                found[term] = None
    return list(found)


@dataclass
class Bounds:
    """The lemmas for one goal. `attempt` proves a statement from the goal's hypotheses, or fails."""

    goal: Term
    atoms: Sequence[Apply]
    attempt: Callable[[Term], Theorem | None]
    monotone: Theorem | None
    """That a mean is no larger than another where that holds at every assignment."""

    def __post_init__(self) -> None:
        self._y = fresh(Name("y", ASSIGNMENT), self.goal.free)
        used = (symbol for atom in self.atoms for symbol in t.symbols_of(atom))
        self._builtins = {symbol.name: symbol for symbol in used if symbol.kind is Kind.BUILTIN}
        self._coefficients: dict[frozenset[Name], Apply] = {}

    def rounds(self) -> Iterator[list[Theorem]]:
        """Sets of lemmas worth a try, the cheapest first."""
        if whole := list(self._proved(self._termwise())):
            yield whole
        ranges = [lemma for atom in self.atoms for lemma in self._range(atom)]
        yield ranges
        if relations := list(self._proved(self._relations())):
            yield [*ranges, *relations]
        if self._coefficients:
            sizes = [
                _at_most(Apply(t.ABS, a), self._variance(s)) for s, a in self._coefficients.items()
            ]
            chances = [Apply(self._builtins["p"], v) for v in _sorted(variables_of(*self.atoms))]
            inside = [lemma for p in chances for lemma in self._range(p)]
            yield [*ranges, *inside, *filter(None, map(self.attempt, sizes))]
            for energy in self._energy():
                yield [*ranges, *inside, *energy]

    # Each number alone

    def _range(self, atom: Apply) -> Iterator[Theorem]:
        if self._is_coefficient(atom):
            bound = _at_most(Apply(t.ABS, atom), Number(Fraction(1, 4 ** len(variables_of(atom)))))
            if lemma := self.attempt(bound):
                yield lemma
                return
        inner = self._integrand(atom)
        relations = (t.LESS, t.AT_MOST) if len(variables_of(atom)) < 3 else (t.AT_MOST,)
        for sides in ([(ZERO, atom), (Number(-1), atom)], [(atom, ONE), (atom, Number(2))]):
            for low, high in sides:
                plain = (self.attempt(Apply(relation, low, high)) for relation in relations)
                lemma = None if inner and len(relations) == 1 else next(filter(None, plain), None)
                if inner and not lemma:
                    lemma = self._averaged(
                        *(inner if side is atom else side for side in (low, high))
                    )
                if lemma:
                    yield lemma
                    break

    def _is_coefficient(self, atom: Apply) -> bool:
        """Whether it is a Fourier coefficient of f, unscaled, as C(i) and T(i, j) are."""
        names = variables_of(atom)
        if not (names and self._integrand(atom) and {"p", "x", "f", "value"} <= {*self._builtins}):
            return False
        mean = self._mean(product([self._f(), self._character(names)]))
        if found := bool(self.attempt(Apply(t.EQUAL, atom, mean))):
            self._coefficients.setdefault(names, atom)
        return found

    # Means, compared at every assignment

    def _termwise(self) -> Iterator[tuple[Term, Term]]:
        """The goal itself, without its E[]."""
        if isinstance(self.goal, Apply) and self.goal.symbol in (t.AT_MOST, t.AT_LEAST, t.EQUAL):
            left, right = sides = [self._without_means(side) for side in self.goal.arguments]
            if tuple(sides) != self.goal.arguments:
                yield from [(left, right)] * (self.goal.symbol is not t.AT_LEAST)
                yield from [(right, left)] * (self.goal.symbol is not t.AT_MOST)

    def _without_means(self, term: Term) -> Term:
        if not isinstance(term, Apply) or term.symbol.opaque:
            return term
        if term.symbol in (t.ADD, t.NEGATE):
            return Apply(term.symbol, *map(self._without_means, term.arguments))
        parts = list(term.arguments)
        for at in range({t.TIMES: len(parts), t.DIVIDE: 1}.get(term.symbol, 0)):
            if (inner := self._without_means(parts[at])) is not parts[at]:
                return Apply(term.symbol, *parts[:at], inner, *parts[at + 1 :])
        return self._integrand(term) or term

    def _relations(self) -> Iterator[tuple[Term, Term]]:
        """Guesses after the triangle inequality, Jensen's, and Cauchy and Schwarz's."""
        inside = [h for a in self.atoms if not a.symbol.opaque and (h := self._integrand(a))]
        if len(inside) <= _MOST_COMPARED:
            for one, other in permutations(inside, 2):
                yield from ((one, other), (Apply(t.NEGATE, one), other))
        curved = False
        for part in t.subterms(*inside):
            if not isinstance(part, Apply) or self._y not in part.free:
                continue
            varying = [factor for factor in part.arguments if self._y in factor.free]
            if part.symbol is t.ABS and part in inside:
                (bare,) = varying
                yield from ((bare, part), (Apply(t.NEGATE, bare), part))
                yield _square(part), _square(bare)
                yield ZERO, _square(_minus(part, self._mean(part)))
            elif part.symbol is t.POWER or (part.symbol is t.TIMES and len(varying) == 2):
                yield from self._second_moments(varying[0], varying[-1], len(inside) > 2)
            else:
                continue
            curved = True
        for part in t.subterms(*inside) if curved else ():
            if _is_builtin(part, "value") and self._y in part.free and part.free <= self._known():
                yield _square(part), part

    def _second_moments(self, a: Term, b: Term, crossed: bool) -> Iterator[tuple[Term, Term]]:
        if not (a.free | b.free) <= self._known():
            return
        if a is b:
            yield ZERO, _square(_minus(a, self._mean(a)))
        elif crossed:
            cross = self._mean(product([a, b]))
            for one, other in ((a, b), (b, a)):
                scaled = product([self._mean(_square(other)), one])
                yield ZERO, _square(_minus(scaled, product([cross, other])))
            yield from ((ZERO, _square(both)) for both in (_minus(a, b), Apply(t.ADD, a, b)))

    def _known(self) -> frozenset[Name]:
        return frozenset([self._y]).union(*(atom.free for atom in self.atoms))

    def _proved(self, pairs: Iterator[tuple[Term, Term]]) -> Iterator[Theorem]:
        return filter(None, (self._averaged(*pair) for pair in dict.fromkeys(pairs)))

    def _averaged(self, low: Term, high: Term, each: Theorem | None = None) -> Theorem | None:
        if self.monotone is None:
            return None
        functions = tuple(Function((self._y,), side, REAL) for side in (low, high))
        rule = kernel.specialize(self.monotone, functions)
        premise = t.parts_of(rule.statement)[0]
        shown = kernel.decide(premise, [each], Method()) if each else self.attempt(premise)
        return kernel.modus_ponens(rule, shown) if isinstance(shown, Theorem) else None

    # Bessel's inequality

    def _energy(self) -> Iterator[list[Theorem]]:
        """The squares of some coefficients, each over its variance, add up to at most E[f](1 - E[f])."""
        if self.monotone is None or len(self._coefficients) < 2:
            return
        f, pairs = self._f(), self._coefficients.items()
        mean = self._mean(f)
        parts = [
            product([Apply(t.DIVIDE, a, self._variance(s)), self._character(s)]) for s, a in pairs
        ]
        shares = [Apply(t.DIVIDE, _square(a), self._variance(s)) for s, a in pairs]
        gain = _minus(product([Number(2), _A, _B]), _square(_B))
        unit = t.conjunction(_at_most(ZERO, _A), _at_most(_A, ONE))
        values = {_A: f, _B: Apply(t.ADD, mean, *parts)}
        if not (in_unit := self.attempt(substitute(unit, values))):
            return
        each = kernel.generalize((self._y,), _applied(unit, _at_most(gain, _A), values, in_unit))
        averaged = self._averaged(substitute(gain, values), f, each)
        if not averaged:
            return
        low, high = t.parts_of(averaged.statement)
        total = Apply(t.ADD, _square(mean), *shares)
        if not (equal := self.attempt(Apply(t.EQUAL, low, total))):
            return
        chain = t.conjunction(_at_most(_A, _B), Apply(t.EQUAL, _A, _C))
        values = {_A: low, _B: high, _C: total}
        bessel = _applied(chain, _at_most(_C, _B), values, kernel.join(averaged, equal))
        plain = [product([Number(4 ** len(s)), _square(a)]) for s, a in pairs]
        steps = [*filter(None, map(self.attempt, map(_at_most, plain, shares)))]
        weaker = _at_most(Apply(t.ADD, _square(mean), *plain), mean)
        if isinstance(found := kernel.decide(weaker, [bessel, *steps], Method("linear")), Theorem):
            yield [found]
        yield [bessel]

    # Terms

    def _integrand(self, term: Term) -> Term | None:
        while isinstance(term, Apply) and term.symbol.body and not term.symbol.measure:
            term = unfold(term)
        if not _is_builtin(term, "mean"):
            return None
        (function,) = t.parts_of(term)
        return (
            body_at(function, self._y)
            if isinstance(function, Function)
            else Call(function, self._y)
        )

    def _mean(self, body: Term) -> Term:
        return Apply(self._builtins["mean"], Function((self._y,), body, REAL))

    def _f(self) -> Term:
        return Apply(self._builtins["value"], Apply(self._builtins["f"]), self._y)

    def _character(self, names: frozenset[Name]) -> Term:
        value, x, p = (self._builtins[name] for name in ("value", "x", "p"))
        return product(
            [_minus(Apply(value, Apply(x, v), self._y), Apply(p, v)) for v in _sorted(names)]
        )

    def _variance(self, names: frozenset[Name]) -> Term:
        chances = [Apply(self._builtins["p"], name) for name in _sorted(names)]
        return product([part for p in chances for part in (p, _minus(ONE, p))])


def _applied(given: Term, then: Term, values: dict[Name, Term], premise: Theorem) -> Theorem:
    """A fact about any numbers, used at some that would be too large for the solver to read."""
    general = kernel.decide(Apply(t.IMPLIES, given, then), [], Method())
    assert isinstance(general, Theorem)
    instance = kernel.specialize(kernel.generalize(tuple(values), general), tuple(values.values()))
    return kernel.modus_ponens(instance, premise)


def _sorted(names: frozenset[Name]) -> list[Name]:
    return sorted(names, key=lambda name: name.name)


def _is_builtin(term: Term, name: str) -> bool:
    return isinstance(term, Apply) and term.symbol.kind is Kind.BUILTIN and term.symbol.name == name


def _at_most(low: Term, high: Term) -> Term:
    return Apply(t.AT_MOST, low, high)


def _minus(one: Term, other: Term) -> Term:
    return Apply(t.ADD, one, Apply(t.NEGATE, other))


def _square(term: Term) -> Term:
    return Apply(t.TIMES, term, term)
