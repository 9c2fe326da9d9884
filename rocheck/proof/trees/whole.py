"""Restate a goal about all variables or nodes in a few quantities, whose laws are known."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial

from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.simplify import simplify
from rocheck.kernel.sorts import NODE, REAL, VARIABLE
from rocheck.kernel.targets import speaks_of_f
from rocheck.kernel.terms import Apply, Function, Name, Quantified, Term
from rocheck.kernel.theorems import Theorem
from rocheck.proof.moments.bits import unknown_bits
from rocheck.proof.moments.tactic import by_short_cut_off
from rocheck.proof.moments.vocabulary import is_about_values
from rocheck.proof.tactics import sum_rules
from rocheck.proof.tactics.abstraction import abstractly
from rocheck.proof.tactics.facts import Facts
from rocheck.proof.tactics.instances import bound_names
from rocheck.proof.tactics.portfolio import Portfolio
from rocheck.proof.tactics.rewriting import (
    Rewriter,
    Rule,
    age,
    by_lemma,
    left_side,
    right_side,
    shown,
    unfolding,
)
from rocheck.proof.tactics.ring import Poly, comparison, constant
from rocheck.proof.tactics.steps import new_names, restated
from rocheck.proof.tactics.structure import by_contradiction
from rocheck.proof.tactics.thresholds import threshold_bounds
from rocheck.proof.tactics.words import Words, lemma
from rocheck.proof.trees import counts, independence, slopes
from rocheck.proof.trees.changes import by_changes
from rocheck.proof.trees.few_variables import prove_of_few
from rocheck.proof.trees.gates import by_factors, by_inputs
from rocheck.proof.trees.hypotheses import (
    by_extremes,
    by_instances,
    by_special_values,
    consequences,
)
from rocheck.proof.trees.induction import by_induction
from rocheck.proof.trees.knowledge import Knowledge
from rocheck.proof.trees.means import as_one_mean, by_two_values
from rocheck.proof.trees.members import as_one_sum, by_members
from rocheck.proof.trees.shapes import by_shape, stated_parts

ground = Words("foundations")

_MOMENTS = ("mean_slope", "square_slope", "cross_slope", "bit_variance")
_RULES: tuple[Rule, ...] = (
    unfolding,
    counts.node_condition,
    counts.variables_outside,
    counts.inputs_outside,
    counts.holding_input,
    counts.own_variable,
    slopes.chosen_bit,
    slopes.exponential_factors,
    slopes.independent_factors,
    slopes.covariance_form,
    slopes.trivariance_form,
    slopes.mean_form,
    sum_rules.count_as_sum,
    sum_rules.plain_indicator,
    sum_rules.in_pairs(lambda *pair: slopes.with_variances(*pair) or counts.two_conditions(*pair)),
    slopes.deviation_form,
    slopes.plain_argument,
    sum_rules.single_term,
    sum_rules.shorter_sides,
)


def prove_of_named(goal: Term, facts: Facts, portfolio: Portfolio) -> Theorem | None:
    """A goal with no sum over all the variables or nodes, though it may speak of all of them."""
    parts = stated_parts(goal, facts)
    has_quantifier = any(isinstance(part, Quantified) for part in parts)
    if has_quantifier and portfolio.depth <= 1:
        if not is_about_values(goal) and (theorem := by_shape(goal, facts, portfolio)):
            return theorem
        if theorem := by_special_values(goal, facts, portfolio):
            return theorem
        if theorem := by_instances(goal, facts, portfolio) or by_extremes(goal, facts, portfolio):
            return theorem
    if not speaks_of_f(goal):
        return None
    if not portfolio.depth:
        normal = _Normal(goal, facts)
        if theorem := normal.at_once(portfolio) or normal.by_cut_off(facts):
            return theorem
        if theorem := normal.term_by_term(facts, portfolio):
            return theorem
        if has_quantifier and normal.compares_values and (theorem := normal.at_length(portfolio)):
            return theorem
    elif portfolio.depth == 1 and (theorem := as_one_mean(simplify(goal), facts, portfolio)):
        return restated(theorem, goal, facts)
    return prove_of_few(goal, facts, portfolio)


def prove_of_the_whole(goal: Term, facts: Facts, portfolio: Portfolio) -> Theorem | None:
    has_sums = any(ground.calls(p, "sum_over", "count_over") for p in t.subterms(simplify(goal)))
    is_of_shape = not has_sums and not is_about_values(goal)
    if is_of_shape and portfolio.depth <= 1 and (theorem := by_shape(goal, facts, portfolio)):
        return theorem
    match simplify(goal):
        case Quantified("exists") | Apply(t.NOT, (Quantified(),)):
            return by_contradiction(goal, facts, portfolio)
    if portfolio.depth and not has_sums and (theorem := prove_of_few(goal, facts, portfolio)):
        return theorem
    normal = _Normal(goal, facts)
    if portfolio.depth and normal.wanted is simplify(goal):
        return None  # it has been here
    if theorem := normal.at_once(portfolio) or normal.variable_by_variable(portfolio):
        return theorem
    if not portfolio.depth:
        if theorem := normal.term_by_term(facts, portfolio):
            return theorem
        if has_sums:
            theorem = by_members(goal, facts, portfolio)
        else:
            theorem = by_instances(goal, facts.plus(*normal.additive[:1]), portfolio)
        if theorem := theorem or by_induction(goal, facts, portfolio):
            return theorem
    return normal.at_length(portfolio)


class _Normal:
    """A goal in normal form, with what is known of its parts."""

    def __init__(self, goal: Term, facts: Facts) -> None:
        self.goal, self.additive = goal, [*_without_products(facts)]
        self.rising = [*_rising(facts)]
        given = (*facts.active, *self.additive, *self.rising)
        rules = (
            *_RULES,
            independence.exponential_of_values,
            independence.apart_factors(facts.active),
            *filter(None, map(_put_in, given)),
            *map(_along_slopes, self.additive[:1]),
        )
        self.rewriter = rewriter = Rewriter(rules, early=[slopes.distinct_pairs])
        self.wanted = right_side(rewriter.normal(goal))
        known = [rewriter.restated(more) for fact in given for more in consequences(fact)]
        parts = t.subterms(self.wanted, *(fact.statement for fact in known))
        self.bounds = [*map(rewriter.restated, threshold_bounds(parts))]
        self.bounds += map(rewriter.restated, by_two_values(self.wanted, facts))
        self.stated = [*known, *map(rewriter.restated, _named_variables(goal, facts))]

    def _knowledge(self, facts: Sequence[Theorem]) -> Knowledge:
        return Knowledge([self.wanted, *(fact.statement for fact in facts)], self.rewriter)

    @property
    def compares_values(self) -> bool:
        return len(self._knowledge([]).assignments) > 1

    def at_once(self, portfolio: Portfolio) -> Theorem | None:
        """By the library's bounds and plain arithmetic."""
        known = [*self.stated, *self.bounds]
        knowledge = self._knowledge(known)
        known += [*knowledge.everything(), *knowledge.further()]
        known += [each for fact in self.stated for each in knowledge.at_named(fact)]
        for method in ("arithmetic", "linear"):
            prove = partial(portfolio.briefly, method=method)
            if theorem := abstractly(self.wanted, known, _is_moment, prove):
                return self.rewriter.goal_from(self.goal, theorem)
        return None

    def by_cut_off(self, facts: Facts) -> Theorem | None:
        """By the cut-off, where what kept it from the goal is gone from the normal form."""
        before, after = (_stops_the_cut_off(term) for term in (simplify(self.goal), self.wanted))
        theorem = by_short_cut_off(self.wanted, facts.active) if before and not after else None
        return theorem and self.rewriter.goal_from(self.goal, theorem)

    def term_by_term(self, facts: Facts, portfolio: Portfolio) -> Theorem | None:
        """As one sum over a gate's inputs or over the variables that change, or as one mean."""
        theorem = by_inputs(self.goal, facts, portfolio, self.additive[:1])
        theorem = theorem or by_factors(self.goal, facts, portfolio)
        theorem = theorem or by_changes(self.goal, facts, portfolio, self.rising)
        if theorem is None and (normal := as_one_mean(self.wanted, facts, portfolio)):
            return self.rewriter.goal_from(self.goal, normal)
        return theorem

    def variable_by_variable(self, portfolio: Portfolio) -> Theorem | None:
        """With Poincare's or Bessel's sum for f's variance, by comparing the terms of the sums."""
        found = comparison(self.wanted)
        if found is None or found.relation is not t.AT_LEAST:
            return None
        square = slopes.mean_of_f(2)
        by_square = found.gap.by(lambda part: part is square)
        if not (share := by_square.get(((square, 1),), Poly()).value):
            return None
        bessel, poincare = kernel.split(lemma("formula.variance"))
        bound = self.rewriter.restated(bessel if share > 0 else poincare)
        spare = comparison(bound.statement)
        assert spare
        (index,) = new_names([Name("any", VARIABLE)], Facts().plus(*self.stated), self.wanted)
        split = as_one_sum(found.gap - constant(abs(share)) * spare.gap, index)
        if split is None or index not in split[0].free:
            return None
        each = Apply(t.AT_LEAST, split[0], t.ZERO)
        knowledge = Knowledge([each], self.rewriter)
        known = [*self.stated, *knowledge.everything()]
        known += [there for fact in self.stated for there in knowledge.at_named(fact)]
        there = abstractly(each, known, _is_moment, partial(portfolio.briefly, method="arithmetic"))
        there = there or as_one_mean(simplify(each), Facts().plus(*known), portfolio)
        sums = [*sum_rules.added_up(there, index), lemma("formula.moments")] if there else []
        theorem = there and shown(self.wanted, bound, *sums, by=("arithmetic",))
        return theorem and self.rewriter.goal_from(self.goal, theorem)

    def at_length(self, portfolio: Portfolio) -> Theorem | None:
        """By the other specialists."""
        knowledge = self._knowledge(self.stated)
        known = [*self.stated, *knowledge.everything()]
        # What is hidden is lost to the cut-off, so it is hidden only if the facts say all about it.
        if all(_is_moment(call) for call in _other_moments(knowledge.parts)):
            prove = partial(portfolio.subgoal, without=["trees"])
            theorem = abstractly(self.wanted, known, _is_moment, prove)
        else:
            theorem = portfolio.subgoal(self.wanted, Facts().plus(*known))
        return theorem and self.rewriter.goal_from(self.goal, theorem)


def _stops_the_cut_off(term: Term) -> bool:
    """Whether it has a root, or sets a variable to a bit that is not known."""
    return any(ground.calls(part, "sqrt") for part in t.subterms(term)) or bool(unknown_bits(term))


def _other_moments(parts: list[Term]) -> Iterator[Apply]:
    for part in parts:
        if isinstance(part, Apply) and (part.symbol.opaque or ground.calls(part, "mean")):
            yield part


def _is_moment(call: Apply) -> bool:
    """Whether it is one of the quantities of the normal form."""
    if ground.calls(call, "mean"):
        return slopes.node_of(call) is not None
    is_slope = slopes.moments.calls(call, *_MOMENTS) or slopes.pairs.calls(call, "pair_slope")
    return is_slope or ground.calls(call, "p")


def _put_in(fact: Theorem) -> Rule | None:
    """The rule that puts in what a fact says of every variable's chance or mean square slope."""
    match simplify(fact.statement):
        case Quantified(
            "forall", (name,), Apply(t.EQUAL, (Apply(symbol, (*_, last)) as left, value))
        ):
            is_chance = ground.calls(left, "p") and name not in value.free
            if last is not name or not (is_chance or slopes.moments.calls(left, "square_slope")):
                return None
        case _:
            return None
    general = shown(simplify(fact.statement), fact)

    def rule(term: Term, _: Rewriter) -> Theorem | None:
        if not isinstance(term, Apply) or general is None:
            return None
        if is_chance and slopes.moments.calls(term, "bit_variance"):
            return kernel.definition(term)
        fits = term.symbol is symbol and term.arguments[:-1] == left.arguments[:-1]
        return kernel.specialize(general, term.arguments[-1:]) if fits else None

    return rule


def _along_slopes(no_products: Theorem) -> Rule:
    """The rule that writes f at a named assignment, with one variable set, by the slope."""

    def rule(term: Term, _: Rewriter) -> Theorem | None:
        match ground.arguments(term, "value"):
            case (node, Apply(_, (Name() as point, variable, bit)) as changed):
                if node is ground("f") and ground.calls(changed, "fix") and not age(point):
                    moved = lemma("value.additive", variable, point, bit)
                    if none := shown(left_side(moved), no_products):
                        return by_lemma(term, kernel.modus_ponens(moved, none))
        return None

    return rule


def _without_products(facts: Facts) -> Iterator[Theorem]:
    """Where the hypotheses leave f no MUL gate: that, and what it means for slopes and counts."""
    supposed = [fact for fact in facts.active if not is_about_values(fact.statement)]
    stated = t.subterms(*(simplify(fact.statement) for fact in supposed))
    words = ("is_mul", "height", "parent", "count_over", "sum_over")
    if not any(ground.calls(part, *words) and _is_general(part) for part in stated):
        return
    variable, node = new_names([Name("any", VARIABLE), Name("gate", NODE)], facts)
    rule, f = lemma("slope.additive", variable), ground("f")
    if not (none := shown(left_side(rule), *supposed, by=("linear",))):
        rewriter = Rewriter(_RULES)
        sizes = [lemma(id_, f) for id_ in ("size.kinds", "size.lin-gates", "size.mul-gates")]
        bounds = [*sizes, lemma("size.one-product", node), lemma("size.least-height", node)]
        known = map(rewriter.restated, (*supposed, *bounds))
        above = kernel.generalize((variable,), lemma("tree.above", ground("x", variable)))
        paths = (above, lemma("tree.variable", node), lemma("tree.order"), lemma("tree.leaves"))
        is_none = Apply(t.NOT, ground("is_mul", node))
        each = shown(is_none, *known, by=("linear",))
        if not each and any(ground.calls(part, "parent") and bound_names(part) for part in stated):
            each = shown(
                is_none,
                *supposed,
                *paths,
                lemma("tree.step", node, ground("f")),
                lemma("tree.layers"),
                by=("logic",),
            )
        none = each and shown(left_side(rule), kernel.generalize((node,), each), by=("linear",))
    if none:
        yield none
        yield kernel.generalize((variable,), kernel.modus_ponens(rule, none))
        counted = lemma("size.additive")
        if same := shown(left_side(counted), none):
            yield kernel.modus_ponens(counted, same)


def _is_general(part: Term) -> bool:
    """The parent of one named node says nothing of the whole."""
    return not ground.calls(part, "parent") or bool(bound_names(part))


def _rising(facts: Facts) -> Iterator[Theorem]:
    """Where the hypotheses allow no negative weight: that f rises with each variable."""
    weighted = [
        fact
        for fact in facts.active
        if any(ground.calls(part, "weight") for part in t.subterms(simplify(fact.statement)))
    ]
    if weighted:
        (variable,) = new_names([Name("any", VARIABLE)], facts)
        rule = lemma("slope.rising", ground("f"), variable)
        rises = Apply(t.GREATER, slopes.moments("mean_slope", ground("f"), variable), t.ZERO)
        if each := shown(rises, rule, lemma("tree.order"), *weighted, by=("linear",)):
            yield kernel.generalize((variable,), each)


def _named_variables(goal: Term, facts: Facts) -> Iterator[Theorem]:
    """That f has at least as many variables as are named and supposed to differ."""
    plain = [fact for fact in facts.active if not isinstance(fact.statement, Quantified)]
    named = [name for name in t.free_names(*(f.statement for f in plain)) if name.sort is VARIABLE]
    match simplify(goal):
        case Apply(t.EQUAL, pair) if pair[0].sort is VARIABLE:
            yield lemma("size.two-variables", *pair)
    if len(named) > 1:
        (index,) = new_names([Name("any", VARIABLE)], facts)
        hits = Apply(t.ADD, *(sum_rules.indicator(Apply(t.EQUAL, index, name)) for name in named))
        rule = lemma("sum.monotone", *(Function((index,), body, REAL) for body in (hits, t.ONE)))
        yield from filter(None, [sum_rules.term_by_term(rule, index, *plain)])
