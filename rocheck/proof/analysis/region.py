"""The facts that hold in one branch of a search, and the easy things that follow from them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from decimal import ROUND_CEILING, ROUND_FLOOR, Context
from fractions import Fraction
from functools import cached_property

from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.reals.intervals import Interval, bounds_in, comparison, enclose
from rocheck.kernel.terms import Apply, Number, Term
from rocheck.kernel.theorems import Theorem
from rocheck.proof.analysis.laws import plain_laws
from rocheck.proof.analysis.samples import Samples
from rocheck.proof.analysis.shapes import (
    at_most,
    head,
    leaves,
    negation,
    positive,
    specials,
    whole_exponent,
    within,
)
from rocheck.proof.analysis.solving import Solver
from rocheck.proof.analysis.steps import conjuncts, cut
from rocheck.proof.limits import FIRST_WORK
from rocheck.proof.tactics.words import lemma

Prove = Callable[["Region"], Theorem | None]
_LARGEST_EXPONENT = 12
"""A bound beyond this power of ten would only slow the solver down."""


@dataclass
class Memory:
    """What all the regions of one search share."""

    solver: Solver
    bounds: defaultdict[Term, list[Theorem]] = field(default_factory=lambda: defaultdict(list))
    """The theorems that compare each term with a numeral."""
    notes: list[Theorem] = field(default_factory=list)
    """Facts that were rewritten along with a goal."""
    regions: dict[tuple[Term, ...], Region] = field(default_factory=dict)
    ranks: dict[Term, int] = field(default_factory=dict)
    """The order of the atoms in polynomials."""

    def region(self, facts: Iterable[Term]) -> Region:
        key = tuple(dict.fromkeys(facts))
        if key not in self.regions:
            self.regions[key] = Region(key, self)
        return self.regions[key]


class Region:
    """Its theorems have no hypotheses but its facts."""

    def __init__(self, facts: tuple[Term, ...], memory: Memory) -> None:
        self.facts, self.memory, self.solver = facts, memory, memory.solver
        self.forms: dict[Term, Theorem] = {}
        """The normal forms that have been found here."""
        self.signs: dict[Term, Theorem | None] = {}
        """The signs that have been sought here by derivatives."""
        self._supposed = frozenset(facts)
        self._tried: dict[Term, tuple[Theorem | None, int]] = {}
        self.premises = [kernel.assume(fact) for fact in facts]
        for premise in self.premises:
            self.learn(premise)

    @cached_property
    def samples(self) -> Samples:
        self.solver.spend(2_000 + 300 * len(self.facts))
        return Samples(self.facts)

    def refutes(self, statement: Term) -> bool:
        return bool(self.samples.truth(statement)[1].any())

    # Other regions

    def plus(self, *facts: Term) -> Region:
        return self.memory.region((*self.facts, *facts))

    def inside(self, theorems: Sequence[Theorem], prove: Prove) -> Theorem | None:
        """What `prove` finds where just these theorems are the facts."""
        pieces = conjuncts(*theorems)
        found = prove(self.memory.region(piece.statement for piece in pieces))
        return found and cut(found, pieces)

    def supposing(self, fact: Term, prove: Prove) -> Theorem | None:
        return self.inside([*self.premises, kernel.assume(fact)], prove)

    def split(
        self, condition: Term, prove: Prove, otherwise: Prove | None = None
    ) -> Theorem | None:
        if (if_so := self.supposing(condition, prove)) is None or condition not in if_so.hypotheses:
            return if_so
        if_not = self.supposing(negation(condition), otherwise or prove)
        return if_not and kernel.either_way(condition, if_so, if_not)

    # Bounds

    def learn(self, theorem: Theorem) -> Theorem:
        for term in bounds_in([theorem.statement]):
            known = self.memory.bounds[term]
            key = theorem.statement, theorem.hypotheses
            if all((other.statement, other.hypotheses) != key for other in known):
                known.append(theorem)
        return theorem

    def bounds(self, term: Term) -> list[Theorem]:
        """The known bounds on a term and on its parts."""
        known = self.memory.bounds
        found = (bound for part in within(term) for bound in known.get(part, ()))
        return list({b.statement: b for b in found if b.hypotheses <= self._supposed}.values())

    def interval(self, term: Term) -> Interval:
        return enclose(term, bounds_in(bound.statement for bound in self.bounds(term)))

    def enclosure(self, term: Term, digits: int) -> list[Theorem]:
        """Short numerals below and above a term, as far as intervals give them."""
        low, high, _ = self.interval(term)
        found = []
        for end, rounding in ((low, ROUND_FLOOR), (high, ROUND_CEILING)):
            if end.is_finite() and (not end or abs(end.adjusted()) <= _LARGEST_EXPONENT):
                limit = Number(Fraction(Context(digits, rounding).plus(end)))
                sides = (limit, term) if rounding == ROUND_FLOOR else (term, limit)
                found.append(self.quickly(at_most(*sides)))
        return [theorem for theorem in found if theorem]

    # Easy goals

    def quickly(self, statement: Term) -> Theorem | None:
        """A proof that needs no solver."""
        if statement in self._supposed:
            return kernel.assume(statement)
        if not comparison(statement):
            return None
        self.solver.spend(300)
        bounds = self.bounds(statement)
        same = next((bound for bound in bounds if bound.statement is statement), None)
        return same or kernel.by_intervals(statement, bounds)

    def show(self, statement: Term, work: int = FIRST_WORK) -> Theorem | None:
        """A proof by intervals, or by the solver with the plainest laws."""
        if head(statement) == "and":
            parts = [self.show(part, work) for part in t.parts_of(statement)]
            return kernel.join(*filter(None, parts)) if all(parts) else None
        found, spent = self._tried.get(statement, (None, 0))
        if found is None and work > spent:
            found = self.quickly(statement)
            if found is None and not self.refutes(statement):
                found = self._by_signs(statement) or self._by_solver(statement, work)
            self._tried[statement] = found and self.learn(found), work
        return found

    def sign(self, term: Term) -> int:
        """1 or -1 if the term is shown to have that sign throughout, or else 0."""
        for sign, relation in ((1, t.GREATER), (-1, t.LESS)):
            if self.show(Apply(relation, term, t.ZERO)):
                return sign
        return 0

    def use(self, id_: str, *values: Term) -> Theorem | None:
        """A lemma's conclusion, if its hypothesis can be shown."""
        theorem = lemma(id_, *values)
        premise = self.show(t.parts_of(theorem.statement)[0])
        return premise and kernel.modus_ponens(theorem, premise)

    def _by_signs(self, statement: Term) -> Theorem | None:
        """The sign of a product from those of its factors, and `!= 0` from a sign."""
        match comparison(statement):
            case (term, relation, t.ZERO):
                if head(term) in ("*", "/", "-") or whole_exponent(term):
                    for factor in t.parts_of(term):
                        if not self.sign(factor) and not self.show(positive(factor, False)):
                            self.show(Apply(t.UNEQUAL, factor, t.ZERO))
                elif relation is t.UNEQUAL:
                    self.sign(term)
                return self.quickly(statement)
        return None

    def _by_solver(self, statement: Term, work: int) -> Theorem | None:
        own = set(specials(statement))
        notes = [note for note in self.memory.notes if note.hypotheses <= self._supposed]
        premises = [
            *(fact for fact in self.premises if _bears_on(fact.statement, own)),
            *(note for note in notes if own.intersection(specials(note.statement))),
            *(bound for bound in self.bounds(statement) if specials(bound.statement)),
        ]
        premises = connected(statement, premises)
        premises += plain_laws(statement, *(premise.statement for premise in premises))
        for atom in specials(t.conjunction(statement, *(p.statement for p in premises))):
            premises += self.enclosure(atom, 3 if leaves(atom) else 6)
        return self.solver.prove(statement, premises, work=work)


def _bears_on(fact: Term, atoms: set[Term]) -> bool:
    """Whether a fact is plain arithmetic, or brings in few functions beyond these."""
    return len(set(specials(fact)) - atoms) <= 1


def connected(goal: Term, facts: Sequence[Theorem]) -> list[Theorem]:
    """The facts that share a leaf with the goal or with each other, and those that have none."""
    reached, size = set(leaves(goal)), -1
    while len(reached) > size:
        size = len(reached)
        for fact in facts:
            if not reached.isdisjoint(leaves(fact.statement)):
                reached.update(leaves(fact.statement))
    return [fact for fact in facts if reached.issuperset(leaves(fact.statement))]
