"""Read a function's squared coefficients as a distribution on the sets.

Influences, tails, levels, the variance and noise stability are all means under it. So a linear
comparison of them is the mean of one weight, and holds if it does at each set of the spectrum.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import product

from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.simplify import simplify
from rocheck.kernel.sorts import REAL
from rocheck.kernel.terms import ONE, ZERO, Apply, Function, Name, Number, Term
from rocheck.kernel.theorems import Theorem
from rocheck.language.printing import indicated
from rocheck.proof.cube.sets import is_set
from rocheck.proof.cube.tables import atoms_of, cube, value_of
from rocheck.proof.tactics.instances import bound_names
from rocheck.proof.tactics.rewriting import replaced, shown
from rocheck.proof.tactics.ring import (
    Comparison,
    Monomial,
    Poly,
    atom,
    comparison,
    constant,
    poly,
    single,
)
from rocheck.proof.tactics.sum_rules import indicator, summand_of, term_by_term
from rocheck.proof.tactics.words import lemma

AtOneSet = Callable[[Term, Sequence[Theorem]], Theorem | None]
"""Proves a statement about one set, from facts that may speak of all sets."""


@dataclass
class Spectrum:
    symbol: t.Symbol
    """`coefficient` or `hat`. Only with the first do the squares add up to 1."""
    function: Term
    index: Name

    @property
    def coefficient(self) -> Term:
        return Apply(self.symbol, self.function, self.index)

    def _times_square(self, weight: Term) -> Function:
        body = Apply(t.TIMES, self.coefficient, self.coefficient, weight)
        return Function((self.index,), body, REAL)

    def _reads(self, term: Term) -> bool:
        return bool(self._sets_in(term))

    def _sets_in(self, term: Term) -> list[Term]:
        calls = (cube.arguments(part, self.symbol.name) for part in t.subterms(term))
        return [call[1] for call in calls if call and call[0] is self.function]

    @property
    def _unit_weight(self) -> list[Theorem]:
        is_boolean = self.symbol is cube.symbol("coefficient")
        return [lemma("fourier.unit-weight", self.function)] if is_boolean else []

    def weight(self, gap: Poly) -> Poly | None:
        """The function of a set whose mean is the gap, if there is one."""
        total = Poly()
        for monomial, factor in gap.by(self._reads).items():
            if (weight := self._weight_of(monomial)) is None:
                return None
            total += factor * weight
        return None if any(map(self._sums_another, total.atoms)) else total

    def _sums_another(self, term: Term) -> bool:
        """Whether it sums values or another function's coefficients, which no one set bounds."""
        read = (p for p in t.subterms(term) if cube.calls(p, "sign_at", "coefficient", "hat"))
        return any(bound_names(part) and not self._reads(part) for part in read)

    def _weight_of(self, monomial: Monomial) -> Poly | None:
        match monomial:
            case () if self._unit_weight:
                return constant(1)
            case ((call, 2),) if cube.calls(call, self.symbol.name):
                return atom(indicator(Apply(t.EQUAL, self.index, t.parts_of(call)[1])))
            case ((total, 1),) if (summand := summand_of(total)) and is_set(summand.index):
                body = poly(simplify(t.Call(summand.function, self.index)))
                square = single(((self.coefficient, 2),))
                if all(dict(m).get(self.coefficient, 0) >= 2 for m, _ in body.terms):
                    return body / square
        return None

    def _ends(self, statement: Term) -> list[Theorem]:
        """What turns the mean of a weight back into the terms of a statement."""
        named = [whole for whole in self._sets_in(statement) if not bound_names(whole)]
        singles = (lemma("sum.single", self._times_square(ONE), whole) for whole in named)
        return [*self._unit_weight, *singles]

    def _on_the_support(self, statement: Term) -> Term:
        return Apply(t.IMPLIES, Apply(t.UNEQUAL, self.coefficient, ZERO), statement)

    def _mean(self, each: Theorem, weight: Term, relation: t.Symbol) -> Theorem | None:
        terms, zero = self._times_square(weight), Function((self.index,), ZERO, REAL)
        if relation is t.GREATER:
            rule = lemma("sum.positive", terms, self._times_square(ONE))
        else:
            rule = lemma("sum.equal" if relation is t.EQUAL else "sum.monotone", zero, terms)
        return term_by_term(rule, self.index, each)

    def support(self, fact: Theorem, prove: AtOneSet) -> Theorem | None:
        """A weight of one sign whose mean is 0 vanishes on the whole spectrum."""
        found = comparison(fact.statement)
        if found is None or found.relation is t.GREATER or not self._has_sum(found.gap):
            return None
        if not (weight := self.weight(found.gap)):
            return None
        for unsigned in (-weight, weight) if found.relation is t.EQUAL else (-weight,):
            term, ends = unsigned.term(), self._ends(fact.statement)
            if each := prove(self._on_the_support(Apply(t.AT_LEAST, term, ZERO)), ()):
                rule = lemma("sum.member", self._times_square(term), self.index)
                member = term_by_term(rule, self.index, each)
                zero = self._on_the_support(Apply(t.EQUAL, term, ZERO))
                there = member and shown(zero, member, each, fact, *ends, by=("arithmetic",))
                return there and kernel.generalize((self.index,), there)
        return None

    def at_one_name(self, goal: Term, known: Sequence[Theorem], prove: AtOneSet) -> list[Theorem]:
        """That the one set that a goal names has all the weight, if no other can have any."""
        match [part for part in t.subterms(goal) if cube.calls(part, "coefficient")]:
            case [Apply(_, (self.function, whole)) as call] if not bound_names(call):
                is_it = Apply(t.EQUAL, self.index, whole)
            case _:
                return []
        if not any(isinstance(fact.statement, t.Quantified) for fact in known):
            return []
        each = prove(self._on_the_support(is_it), known)
        mean = each and self._mean(each, (atom(indicator(is_it)) - constant(1)).term(), t.EQUAL)
        whole_weight = Apply(t.EQUAL, Apply(t.TIMES, call, call), ONE)
        return [*filter(None, [mean and shown(whole_weight, mean, *self._ends(goal))])]

    def _has_sum(self, gap: Poly) -> bool:
        return any(summand_of(part) and self._reads(part) for part in gap.atoms)

    def proved(self, goal: Term, known: Sequence[Theorem], prove: AtOneSet) -> Theorem | None:
        """A comparison, or a contradiction, from what is known at each set."""
        wanted = Comparison(constant(-1), t.AT_LEAST) if goal is t.FALSE else comparison(goal)
        if wanted is None or not (goal is t.FALSE or self._has_sum(wanted.gap)):
            return None
        if (weight := self.weight(wanted.gap)) is None:
            return None
        each = prove(self._on_the_support(Apply(wanted.relation, weight.term(), ZERO)), known)
        mean = each and self._mean(each, weight.term(), wanted.relation)
        if mean:
            return shown(goal, mean, *self._ends(goal), by=("arithmetic",))
        for fact, rest in self._less_a_hypothesis(weight, known):
            each = prove(self._on_the_support(Apply(t.AT_LEAST, rest, ZERO)), known)
            mean = each and self._mean(each, rest, t.AT_LEAST)
            ends = self._ends(Apply(t.AND, goal, fact.statement))
            if theorem := mean and shown(goal, mean, fact, *ends, by=("arithmetic",)):
                return theorem
        return None

    def _less_a_hypothesis(
        self, weight: Poly, known: Sequence[Theorem]
    ) -> Iterator[tuple[Theorem, Term]]:
        """A weight less a multiple of one whose mean is bounded, so that it is 0 at some level."""
        for fact in (fact for fact in known if fact.hypotheses):
            found = comparison(fact.statement)
            if not found or not self._has_sum(found.gap) or not (other := self.weight(found.gap)):
                continue
            ratios = (self._ratio(weight, other, level) for level in _levels(weight, other))
            for ratio in dict.fromkeys(filter(None, ratios)):
                if ratio > 0 or found.relation is t.EQUAL:
                    yield fact, (weight - constant(ratio) * other).term()

    def _ratio(self, weight: Poly, other: Poly, level: int) -> Fraction | None:
        """The number by which two weights differ on the sets of one size, if there is one."""
        is_empty = Apply(t.EQUAL, self.index, cube("empty_set"))
        there: dict[Term, Term] = {cube("card", self.index): Number(level)}
        there[is_empty] = t.FALSE if level else t.TRUE
        top, bottom = (_worked_out(replaced(w.term(), there)) for w in (weight, other))
        ratios = (one / two for (m, one), (n, two) in product(top.terms, bottom.terms) if m == n)
        return next((ratio for ratio in ratios if not top - constant(ratio) * bottom), None)

    def means(self, fact: Theorem) -> Iterator[Theorem]:
        """The mean of a comparison that is supposed of all the sets of the spectrum."""
        match fact.statement:
            case t.Quantified("forall", (name,), Apply(t.IMPLIES | t.OR | t.NOT)) if is_set(name):
                each = kernel.specialize(fact, (self.index,))
            case _:
                return
        if self.coefficient not in (parts := t.subterms(each.statement)):
            return
        sized = (p for p in parts if cube("card", self.index) in t.parts_of(p) and comparison(p))
        for statement in (s for part in sized for s in (part, Apply(t.NOT, part))):
            found = comparison(statement)
            if found and (mean := self._mean(each, found.gap.term(), found.relation)):
                total = cube("sum_over", self._times_square(found.gap.term()))
                plain = shown(Apply(found.relation, total, ZERO), mean, *self._ends(t.TRUE))
                yield from [plain] if plain else []


def _worked_out(weight: Term) -> Poly:
    """A weight, with the value of each indicator that only compares numbers."""
    plain = poly(simplify(weight))
    return plain.replaced({a: constant(value_of(a, {})) for a in plain.atoms if atoms_of(a) == []})


def _levels(*weights: Poly) -> list[int]:
    """The smallest sizes, and those beside each that a weight compares a size with."""
    tests = filter(None, (indicated(part) for weight in weights for part in weight.atoms))
    named = (
        int(side.value) for test in tests for side in t.parts_of(test) if isinstance(side, Number)
    )
    return sorted({0, 1, 2, *(level + step for level in named for step in (-1, 0, 1))} - {-1})
