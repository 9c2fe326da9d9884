"""Compare a subformula at two assignments, by changing one variable at a time."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.sorts import ASSIGNMENT, REAL, VARIABLE
from rocheck.kernel.substitution import body_at
from rocheck.kernel.terms import ZERO, Apply, Function, Name, Quantified, Term
from rocheck.kernel.theorems import Theorem
from rocheck.proof.tactics.facts import Facts
from rocheck.proof.tactics.portfolio import Portfolio
from rocheck.proof.tactics.rewriting import (
    Rewriter,
    for_all_from,
    left_side,
    right_side,
    unfolding,
)
from rocheck.proof.tactics.ring import Comparison, Poly, atom, poly
from rocheck.proof.tactics.steps import new_names
from rocheck.proof.tactics.sum_rules import count_as_sum, indicator, summand_of, term_by_term
from rocheck.proof.tactics.words import Words, lemma
from rocheck.proof.trees.members import as_one_sum
from rocheck.proof.trees.shapes import named, stated_parts
from rocheck.proof.trees.slopes import mean_of
from rocheck.proof.trees.termwise import at_any_member, on_each_side

ground = Words("foundations")


def by_changes(
    goal: Term, facts: Facts, portfolio: Portfolio, rising: Sequence[Theorem]
) -> Theorem | None:
    """`rising` says that f rises with every variable, if that is known."""
    if not any(name.sort is ASSIGNMENT for name in goal.free):
        return None
    rewriter, step = Rewriter((unfolding, count_as_sum)), _Changes(facts, portfolio, rising)
    wanted = right_side(rewriter.normal(goal))
    theorem = on_each_side(wanted, facts, step.prove, lambda part: bool(_values(t.subterms(part))))
    return theorem and rewriter.goal_from(goal, theorem)


def _values(parts: Sequence[Term]) -> list[Term]:
    """The values of other nodes than variables."""
    calls = (part for part in parts if ground.calls(part, "value"))
    return [call for call in calls if not ground.calls(t.parts_of(call)[0], "x")]


@dataclass
class _Changes:
    facts: Facts
    portfolio: Portfolio
    rising: Sequence[Theorem]

    def prove(self, wanted: Comparison) -> Theorem | None:
        values = _values(wanted.gap.atoms)
        if len(values) == 1:
            node, point = t.parts_of(values[0])
            if mean_of(node) not in wanted.gap.atoms or wanted.relation is not t.AT_LEAST:
                return None
            return self._against_the_mean(wanted, node) or self._by_distances(wanted, node, point)
        gaps = [wanted.gap, -wanted.gap] if wanted.relation is t.EQUAL else [wanted.gap]
        bounds = []
        for gap in gaps:
            if (bound := self._bound(gap)) is None:
                return None
            bounds.append(bound)
        return self.portfolio.briefly(wanted.term(), self.facts.plus(*bounds), "arithmetic")

    def _against_the_mean(self, wanted: Comparison, node: Term) -> Theorem | None:
        """What holds against every other value holds against their mean."""
        (point,) = new_names([Name("other", ASSIGNMENT)], self.facts, wanted.term())
        gap = wanted.gap.replaced({mean_of(node): atom(ground("value", node, point))})
        if len(_values(gap.atoms)) != 2 or not (each := self.prove(Comparison(gap, t.AT_LEAST))):
            return None
        sides = (Function((point,), side, REAL) for side in (ZERO, gap.term()))
        return term_by_term(lemma("mean.monotone", *sides), point, each)

    def _by_distances(self, wanted: Comparison, node: Term, point: Term) -> Theorem | None:
        """By how far each variable is from its own mean."""
        sums = [s for s in map(summand_of, wanted.gap.atoms) if s]
        if node is not ground("f") or {s.index.sort for s in sums} != {VARIABLE}:
            return None
        (index,) = new_names([Name("changed", VARIABLE)], self.facts, wanted.term())
        if (split := as_one_sum(wanted.gap, index)) is None:
            return None
        near = lemma("formula.near-mean", point)
        (distance,) = t.parts_of(right_side(near))
        enough = Apply(t.AT_MOST, t.Call(distance, index), split[0])
        each = at_any_member(enough, self.facts, self.portfolio)
        rule = lemma("sum.monotone", distance, Function((index,), split[0], REAL))
        whole = each and term_by_term(rule, index, each)
        return whole and self.portfolio.briefly(
            wanted.term(), self.facts.plus(near, whole), "arithmetic"
        )

    def _bound(self, gap: Poly) -> Theorem | None:
        """That the difference of two values in a gap is made up for by the sums in it."""
        if len(values := _values(gap.atoms)) != 2:
            return None
        (node, first), (other, second) = map(t.parts_of, values)
        share = gap.by(values.__contains__).get(((values[1], 1),), Poly())
        others = gap - share * (atom(values[1]) - atom(values[0]))
        sorts = {s.index.sort for s in map(summand_of, others.atoms) if s}
        if node is not other or _values(others.atoms) or not sorts <= {VARIABLE}:
            return None
        names = [Name("changed", VARIABLE), Name("between", ASSIGNMENT)]
        index, point = new_names(names, self.facts, gap.term())
        if (split := as_one_sum(others, index)) is None:
            return None
        scaled = Function(
            (point,), Apply(t.TIMES, share.term(), ground("value", node, point)), REAL
        )
        term, rest = split
        for most, known in self._shares(term, rest, index):
            rule = lemma("value.steps", scaled, Function((index,), most, REAL), first, second)
            premise = left_side(rule)
            assert isinstance(premise, Quantified)
            signs = [kernel.specialize(fact, (index,)) for fact in self.rising]
            each = at_any_member(body_at(premise, index, point), self.facts, self.portfolio, signs)
            if everywhere := each and for_all_from(premise, (index, point), each):
                return kernel.join(kernel.modus_ponens(rule, everywhere), *known)
        return None

    def _shares(self, term: Term, rest: Term, index: Name) -> Iterator[tuple[Term, list[Theorem]]]:
        """The sums' term, and then with what stands outside them given to a named variable."""
        yield term, []
        variables = named(VARIABLE, stated_parts(rest, self.facts)) if poly(rest) else []
        for variable in variables[:1]:
            own = Apply(t.TIMES, indicator(Apply(t.EQUAL, index, variable)), rest)
            once = lemma("sum.single", Function((index,), t.ONE, REAL), variable)
            yield Apply(t.ADD, term, own), [once]
