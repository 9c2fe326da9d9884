"""Compare means that the cut-off cannot work out, such as chances, at each assignment."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.simplify import simplify
from rocheck.kernel.sorts import ASSIGNMENT, NODE, REAL, VARIABLE
from rocheck.kernel.substitution import substitute
from rocheck.kernel.terms import FALSE, TRUE, ZERO, Apply, Call, Function, Name, Term
from rocheck.kernel.theorems import Theorem
from rocheck.proof.moments.tactic import by_algebra, by_short_cut_off
from rocheck.proof.tactics.facts import Facts
from rocheck.proof.tactics.instances import bound_names
from rocheck.proof.tactics.portfolio import Portfolio
from rocheck.proof.tactics.rewriting import left_side, replaced, right_side, shown
from rocheck.proof.tactics.ring import Comparison, Poly, atom, comparison, poly, single
from rocheck.proof.tactics.steps import new_names, written_out
from rocheck.proof.tactics.sum_rules import added_up, summand_of, term_by_term
from rocheck.proof.tactics.words import Words, lemma
from rocheck.proof.trees.few_variables import is_choice, is_curved
from rocheck.proof.trees.hypotheses import is_about_all
from rocheck.proof.trees.independence import independent
from rocheck.proof.trees.members import as_one_sum
from rocheck.proof.trees.shapes import named
from rocheck.proof.trees.slopes import moments
from rocheck.proof.trees.termwise import at_any_member, at_named, on_each_side, ranges

ground = Words("foundations")

_MOST_VARIABLES = 2


def as_one_mean(goal: Term, facts: Facts, portfolio: Portfolio) -> Theorem | None:
    """For a goal in normal form."""
    parts = t.subterms(goal)
    if all(map(_is_plain, parts)):
        return None
    if any(map(summand_of, parts)):
        return _in_each_term(goal, facts, portfolio)
    step = _OneMean(facts, portfolio)
    return on_each_side(goal, facts, step.prove, lambda part: not _as_mean(part))


def _in_each_term(goal: Term, facts: Facts, portfolio: Portfolio) -> Theorem | None:
    """The same within sums over the variables."""
    found = comparison(goal)
    if not found or {s.index.sort for s in map(summand_of, found.gap.atoms) if s} != {VARIABLE}:
        return None
    (index,) = new_names([Name("any", VARIABLE)], facts, goal)
    split = as_one_sum(found.gap, index)
    if split is None or poly(split[1]) or any(map(summand_of, t.subterms(split[0]))):
        return None
    each = as_one_mean(simplify(Apply(found.relation, split[0], ZERO)), facts, portfolio)
    return each and shown(goal, *added_up(each, index))


def by_two_values(goal: Term, facts: Facts) -> Iterator[Theorem]:
    """Where a node is supposed to be 0 or 1, the mean of any function of it comes from its own."""
    if not any(is_about_all(written_out(fact.statement, facts)) for fact in facts.active):
        return
    (point,) = new_names([Name("anywhere", ASSIGNMENT)], facts, goal)
    for mean in (p for p in t.subterms(goal) if ground.calls(p, "mean") and not bound_names(p)):
        (function,) = t.parts_of(mean)
        body = simplify(Call(function, point))
        values = [part for part in t.subterms(body) if ground.calls(part, "value")]
        if len(values) != 1 or body is values[0] or bound_names(values[0]):
            continue
        off, on = (simplify(replaced(body, {values[0]: end})) for end in (ZERO, t.ONE))
        ends = Apply(t.OR, *(Apply(t.EQUAL, values[0], end) for end in (ZERO, t.ONE)))
        if point not in off.free and (two := shown(ends, *at_named(t.subterms(ends), facts))):
            line = (poly(off) + (poly(on) - poly(off)) * atom(values[0])).term()
            rule = lemma("mean.equal", function, Function((point,), line, REAL))
            yield from filter(None, [term_by_term(rule, point, two)])


def _has_a_choice(part: Term) -> bool:
    return any(map(is_choice, t.subterms(*ground.arguments(part, "mean"))))


def _is_plain(part: Term) -> bool:
    """Whether it is anything but a mean that the cut-off cannot work out."""
    return not (
        _has_a_choice(part) or any(map(is_curved, t.subterms(*ground.arguments(part, "mean"))))
    )


def _as_mean(part: Term) -> Theorem | None:
    """One of the normal form's quantities, as the mean that it stands for."""
    if moments.calls(part, "mean_slope", "square_slope"):
        assert isinstance(part, Apply)
        return kernel.definition(part)
    match part:
        case Apply(t.ABS, (inner,)) if derived := moments.arguments(inner, "mean_slope"):
            point = Name("%point", ASSIGNMENT)
            on, off = (
                ground("value", derived[0], ground("fix", point, derived[1], bit))
                for bit in (TRUE, FALSE)
            )
            size = Function((point,), Apply(t.ABS, (atom(on) - atom(off)).term()), REAL)
            return by_algebra(Apply(t.EQUAL, part, ground("mean", size)))
    return None


@dataclass
class _OneMean:
    facts: Facts
    portfolio: Portfolio

    def prove(self, wanted: Comparison) -> Theorem | None:
        if wanted.relation is t.GREATER:
            return None
        same = {part: found for part in wanted.gap.atoms if (found := _as_mean(part))}
        means = {part: poly(simplify(t.parts_of(one.statement)[1])) for part, one in same.items()}
        gap = wanted.gap.replaced(means)
        (point,) = new_names([Name("anywhere", ASSIGNMENT)], self.facts, gap.term())
        body, laws = self._integrand(gap, point)
        if not laws and not any(map(_has_a_choice, gap.atoms)):
            return None
        variables = named(VARIABLE, t.subterms(gap.term()))[:_MOST_VARIABLES]
        for term, steps in _averaged_out(body, point, variables):
            goal = Apply(wanted.relation, term, ZERO)
            each = at_any_member(goal, self.facts, self.portfolio)
            if each := each or (self._by_branches(goal, point) if laws else None):
                id_ = "mean.equal" if wanted.relation is t.EQUAL else "mean.monotone"
                rule = lemma(id_, *(Function((point,), side, REAL) for side in (ZERO, term)))
                whole = term_by_term(rule, point, each)
                return whole and shown(wanted.term(), whole, *laws, *steps, *same.values())
        return None

    def _integrand(self, gap: Poly, point: Name) -> tuple[Term, list[Theorem]]:
        """Of a product of means one is opened, or two that are independent, as the laws say."""
        total, laws = Poly(), []
        for monomial, factor in gap.by(lambda part: ground.calls(part, "mean")).items():
            factor *= single(monomial)
            means = sorted((mean for mean, power in monomial if power > 0), key=_is_plain)[:2]
            bodies = [simplify(Call(*t.parts_of(mean), point)) for mean in means]
            law = independent(bodies[0], bodies[1], point, self.facts.active) if means[1:] else None
            laws += [law] if law else []
            for mean, body in zip(means[: 2 if law else 1], bodies, strict=False):
                factor *= poly(body) / atom(mean)
            total += factor
        return total.term(), laws

    def _by_branches(self, goal: Term, point: Name) -> Theorem | None:
        """By real analysis, with each MUL gate as the product of its branches."""
        equations: list[Theorem] = []
        for gate in named(NODE, t.subterms(goal)):
            if pair := ground.arguments(gate, "g"):
                branches = (
                    ground("value", ground("branch", *p), point) for p in (pair, pair[::-1])
                )
                same = Apply(t.EQUAL, ground("value", gate, point), Apply(t.TIMES, *branches))
                equations += filter(None, [by_short_cut_off(same, self.facts.active)])
        if not equations:
            return None
        plain = replaced(simplify(goal), {left_side(same): right_side(same) for same in equations})
        known = self.facts.plus(*ranges(t.subterms(plain)))
        theorem = self.portfolio.guess(plain, known, ["trees", "sums", "cube"])
        return theorem and shown(goal, theorem, *equations, by=("linear", "logic"))


def _averaged_out(
    body: Term, point: Name, variables: Sequence[Term]
) -> Iterator[tuple[Term, list[Theorem]]]:
    """The term, and then its means over ever more of the variables, which have the same mean."""
    steps: list[Theorem] = []
    yield body, steps
    for variable in variables:
        steps = [*steps, lemma("mean.condition", Function((point,), body, REAL), variable)]
        on, off = (
            poly(simplify(substitute(body, {point: ground("fix", point, variable, bit)})))
            for bit in (TRUE, FALSE)
        )
        body = (off + atom(ground("p", variable)) * (on - off)).term()
        yield body, steps
