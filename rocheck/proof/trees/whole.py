"""Restate a goal about all variables or nodes in a few quantities, whose laws are known."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.simplify import simplify
from rocheck.kernel.sorts import ASSIGNMENT, REAL, VARIABLE
from rocheck.kernel.terms import Apply, Function, Name, Quantified, Term
from rocheck.kernel.theorems import Theorem
from rocheck.proof.moments.bounds import averaged
from rocheck.proof.tactics import sum_rules
from rocheck.proof.tactics.abstraction import abstractly
from rocheck.proof.tactics.facts import Facts
from rocheck.proof.tactics.portfolio import Portfolio
from rocheck.proof.tactics.rewriting import Rewriter, Rule, left_side, right_side, shown, unfolding
from rocheck.proof.tactics.steps import new_names
from rocheck.proof.tactics.structure import by_contradiction
from rocheck.proof.tactics.words import Words, lemma
from rocheck.proof.trees import counts, slopes
from rocheck.proof.trees.few_variables import prove_of_few
from rocheck.proof.trees.induction import by_induction
from rocheck.proof.trees.knowledge import Knowledge

ground = Words("foundations")

_MOMENTS = ("mean_slope", "square_slope", "cross_slope", "bit_variance")
_RULES: tuple[Rule, ...] = (
    unfolding,
    counts.node_condition,
    slopes.covariance_form,
    slopes.trivariance_form,
    slopes.mean_form,
    sum_rules.count_as_sum,
    sum_rules.plain_indicator,
    sum_rules.in_pairs(lambda *pair: slopes.with_variances(*pair) or counts.both_kinds(*pair)),
    slopes.plain_argument,
    sum_rules.single_term,
    sum_rules.shorter_sides,
)


def prove_of_the_whole(goal: Term, facts: Facts, portfolio: Portfolio) -> Theorem | None:
    match simplify(goal):
        case Quantified("exists") | Apply(t.NOT, (Quantified(),)):
            return by_contradiction(goal, facts, portfolio)
    has_sums = any(ground.calls(part, "sum_over") for part in t.subterms(simplify(goal)))
    if portfolio.depth and not has_sums and (theorem := prove_of_few(goal, facts, portfolio)):
        return theorem
    additive = [*_without_products(facts)]
    rewriter = Rewriter((*_RULES, *filter(None, map(_put_in, (*facts.active, *additive)))))
    wanted = right_side(rewriter.normal(goal))
    if portfolio.depth and wanted is simplify(goal):
        return None  # it has been here
    known = [rewriter.restated(more) for fact in facts.active for more in _consequences(fact)]
    known += map(rewriter.restated, additive)
    knowledge = Knowledge([wanted, *(fact.statement for fact in known)], rewriter)
    known += knowledge.everything()
    known += map(rewriter.restated, _named_variables(facts))
    if theorem := abstractly(
        wanted, known, _is_moment, partial(portfolio.briefly, method="arithmetic")
    ):
        return rewriter.goal_from(goal, theorem)
    if not portfolio.depth and (theorem := by_induction(goal, facts, portfolio)):
        return theorem
    # What is hidden is lost to the cut-off, so it is hidden only if the facts say all about it.
    if all(_is_moment(call) for call in _other_moments(knowledge.parts)):
        theorem = abstractly(
            wanted, known, _is_moment, partial(portfolio.subgoal, without=["trees"])
        )
    else:
        theorem = portfolio.subgoal(wanted, Facts().plus(*known))
    return theorem and rewriter.goal_from(goal, theorem)


def _other_moments(parts: list[Term]) -> Iterator[Apply]:
    for part in parts:
        if isinstance(part, Apply) and (part.symbol.opaque or ground.calls(part, "mean")):
            yield part


def _is_moment(call: Apply) -> bool:
    """Whether it is one of the quantities of the normal form."""
    if ground.calls(call, "mean"):
        return call in (slopes.mean_of_f(), slopes.mean_of_f(2))
    is_slope = slopes.moments.calls(call, *_MOMENTS) or slopes.pairs.calls(call, "pair_slope")
    return is_slope or ground.calls(call, "p")


def _consequences(fact: Theorem) -> Iterator[Theorem]:
    """A fact, and what it gives when it is averaged over assignments or added up over variables."""
    statement = fact.statement
    if not isinstance(statement, Quantified) or statement.kind != "forall" or fact.basis.cited:
        yield fact
        return
    names = new_names(statement.names, Facts().plus(fact))
    each = kernel.specialize(fact, names)
    points = tuple(name for name in names if name.sort is ASSIGNMENT)
    others = tuple(name for name in names if name.sort is not ASSIGNMENT)
    means = [*averaged(kernel.generalize(points, each), lemma("mean.monotone"))]
    yield from (kernel.generalize(others, mean) for mean in means) if means else [fact]
    if not points and [name.sort for name in others] == [VARIABLE]:
        yield from sum_rules.added_up(each, others[0], only_strict=True)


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


def _without_products(facts: Facts) -> Iterator[Theorem]:
    """Where f is supposed to have no MUL gate, what that means for its derivatives and counts."""
    stated = t.subterms(*(simplify(fact.statement) for fact in facts.active))
    if not any(ground.calls(part, "is_mul") for part in stated):
        return
    (variable,) = new_names([Name("any", VARIABLE)], facts)
    rule = lemma("slope.additive", variable)
    if none := shown(left_side(rule), *facts.active, by=("linear",)):
        yield kernel.generalize((variable,), kernel.modus_ponens(rule, none))
        counted = lemma("size.additive")
        if same := shown(left_side(counted), none):
            yield kernel.modus_ponens(counted, same)


def _named_variables(facts: Facts) -> Iterator[Theorem]:
    """That f has at least as many variables as are named and supposed to differ."""
    plain = [fact for fact in facts.active if not isinstance(fact.statement, Quantified)]
    named = [name for name in t.free_names(*(f.statement for f in plain)) if name.sort is VARIABLE]
    if len(named) > 1:
        (index,) = new_names([Name("any", VARIABLE)], facts)
        hits = Apply(t.ADD, *(sum_rules.indicator(Apply(t.EQUAL, index, name)) for name in named))
        rule = lemma("sum.monotone", *(Function((index,), body, REAL) for body in (hits, t.ONE)))
        yield from filter(None, [sum_rules.term_by_term(rule, index, *plain)])
