"""State a goal for each subformula, and prove it by induction over the tree.

A sum over all nodes or variables becomes one over a subformula's. At a LIN gate such sums split
into a term for each input. No input may then lower the goal's margin, and the tallest must raise
it enough. A goal about f itself is stated for the LIN gates alone, so each step looks two gates
down.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.simplify import simplify
from rocheck.kernel.sorts import NODE, REAL, VARIABLE
from rocheck.kernel.substitution import substitute
from rocheck.kernel.terms import FALSE, TRUE, ZERO, Apply, Function, Name, Term
from rocheck.kernel.theorems import Theorem
from rocheck.proof.moments.vocabulary import is_about_values
from rocheck.proof.tactics.abstraction import abstractly
from rocheck.proof.tactics.facts import Facts
from rocheck.proof.tactics.instances import bound_names
from rocheck.proof.tactics.portfolio import Portfolio
from rocheck.proof.tactics.rewriting import (
    Rewriter,
    age,
    equation,
    left_side,
    replaced,
    right_side,
    shown,
    unfolding,
)
from rocheck.proof.tactics.ring import Poly, comparison, poly
from rocheck.proof.tactics.steps import about, chained, discharged, new_names
from rocheck.proof.tactics.sum_rules import count_as_sum, indicator, summand_of, term_by_term
from rocheck.proof.tactics.words import Words, lemma

tree = Words("subformulas")

_HIDDEN = ("subtree_sum", "first_input", "second_input", "tallest_input", "variable_at")


def by_induction(goal: Term, facts: Facts, portfolio: Portfolio) -> Theorem | None:
    named = [name for name in t.free_names(goal) if name.sort is NODE]
    if len(named) > 1 or comparison(simplify(goal)) is None:
        return None
    if is_about_values(goal):
        return None
    top: Term = named[0] if named else tree("f")
    rewriter = Rewriter((unfolding, count_as_sum, partial(_as_subtree_sum, top=top)))
    wanted = right_side(rewriter.normal(goal))
    (node,) = new_names([Name("node", NODE)], facts, goal, wanted)
    supposed = about(named, facts)
    if named:
        statement = substitute(chained(supposed, wanted), {named[0]: node})
    else:
        statement = Apply(t.IMPLIES, tree("is_lin", node), _at_node(wanted, node))
    if not any(node in part.free for part in _unfoldable(statement)):
        return None
    step = _Step(node, statement, facts.apart_from(named), portfolio).proved()
    if step is None:
        return None
    at_top = kernel.specialize(kernel.induction((node,), tree("height", node), step), (top,))
    given = [facts.known.get(term) or kernel.assume(term) for term in supposed]
    normal = shown(wanted, at_top, lemma("tree.layers"), *given, by=("linear", "logic"))
    return normal and rewriter.goal_from(goal, normal)


def _as_subtree_sum(term: Term, _: Rewriter, top: Term) -> Theorem | None:
    summand = summand_of(term)
    if summand is None or summand.index.sort not in (NODE, VARIABLE) or any(map(age, term.free)):
        return None
    node, body = Name(summand.index.name, NODE), summand.body
    facts = [lemma("tree.order"), lemma("tree.leaf", node), lemma("tree.leaf", top)]
    equations, written = [], body
    if summand.index.sort is VARIABLE:
        equations.append(lemma("tree.sum-of-variables", summand.function))
        is_leaf, variable = indicator(tree("is_variable", node)), tree("variable_at", node)
        written = Apply(t.TIMES, is_leaf, substitute(body, {summand.index: variable}))
        body = replaced(written, {tree("x", variable): node})
    below: dict[Term, Term] = {tree("feeds", node, top): TRUE, Apply(t.EQUAL, node, top): FALSE}
    general = simplify(replaced(body, below | {Apply(t.EQUAL, top, node): FALSE}))
    if top in general.free:
        return None
    at_top = [simplify(substitute(part, {node: top})) for part in (body, general)]
    at_top[0] = simplify(replaced(at_top[0], {tree("feeds", top, top): FALSE}))
    extra = (poly(at_top[0]) - poly(at_top[1])).term()
    functions = (Function((node,), part, REAL) for part in (written, general))
    whole = term_by_term(lemma("tree.sum-within", *functions, top, extra), node, *facts)
    return whole and equation(term, right_side(whole), whole, *equations)


def _at_node(term: Term, node: Name) -> Term:
    """The same of another node than f. The sums' terms stay as they are."""
    if term is tree("f"):
        return node
    if isinstance(term, Function) and term.names[0].sort is NODE:
        return term
    return t.with_parts(term, [_at_node(part, node) for part in t.parts_of(term)])


def _unfoldable(term: Term) -> list[Apply]:
    """The sums over subformulas in a term, and its calls of the user's recursions over nodes."""
    calls = (p for p in t.subterms(term) if isinstance(p, Apply) and not bound_names(p))
    return [
        call
        for call in calls
        if tree.calls(call, "subtree_sum")
        or (call.symbol.measure and tree.calls(call.symbol.measure, "height"))
    ]


@dataclass
class _Step:
    node: Name
    statement: Term
    facts: Facts
    portfolio: Portfolio

    def proved(self) -> Theorem | None:
        supposed, goal = [], self.statement
        while isinstance(goal, Apply) and goal.symbol is t.IMPLIES:
            supposed.append(goal.arguments[0])
            goal = goal.arguments[1]
        given = [*self.facts.active, *map(kernel.assume, supposed)]
        is_lin = tree("is_lin", self.node)
        if_so = self._at_lin_gate(goal, [*given, kernel.assume(is_lin)])
        if_not = if_so and self._close(
            goal, [*given, kernel.assume(Apply(t.NOT, is_lin)), *self._around(self.node)]
        )
        return if_so and if_not and discharged(supposed, kernel.either_way(is_lin, if_so, if_not))

    def _at_lin_gate(self, goal: Term, given: list[Theorem]) -> Theorem | None:
        node, tallest = self.node, tree("tallest_input", self.node)
        splits = [*map(self._unfolded, _unfoldable(goal))]
        kinds: dict[Term, Term] = {tree("is_lin", node): TRUE, tree("is_mul", node): FALSE}
        values = {left_side(s): replaced(simplify(right_side(s)), kinds) for s in splits}
        if (margin := comparison(simplify(replaced(goal, values)))) is None:
            return None
        (input_,) = new_names([Name("input", NODE)], self.facts, goal, node)
        share = Function((input_,), _share(margin.gap, input_).term(), REAL)
        if margin.relation is t.EQUAL:
            rule = lemma("sum.equal", share, Function((input_,), ZERO, REAL))
            each = Apply(t.EQUAL, share.body, ZERO)
        else:
            rule = lemma("sum.member", share, tallest)
            each = Apply(t.AT_MOST, ZERO, share.body)
        given = [*given, lemma("tree.step", node, node)]
        there = self._close(each, [*given, *self._around(input_)])
        whole = there and term_by_term(rule, input_, there)
        if whole is None:
            return None
        tall = [lemma("tree.tallest", node), *self._around(tallest)]
        return self._close(goal, [*given, *splits, whole, *tall])

    def _around(self, node: Term) -> Iterator[Theorem]:
        """What is known at a node that is no LIN gate, and at its inputs if it is a MUL gate."""
        hypothesis = kernel.assume(
            kernel.induction_hypothesis((self.node,), tree("height", self.node), self.statement)
        )
        yield lemma("tree.step", self.node, node)
        for part in (tree("first_input", node), tree("second_input", node)):
            yield lemma("tree.step", node, part)
            yield kernel.specialize(hypothesis, (part,))
        if node is not self.node:
            yield kernel.specialize(hypothesis, (node,))
        for call in _unfoldable(substitute(self.statement, {self.node: node})):
            yield (split := self._unfolded(call))
            for total in t.subterms(simplify(right_side(split))):
                yield from _over_few_inputs(total, node)

    def _unfolded(self, call: Apply) -> Theorem:
        if tree.calls(call, "subtree_sum"):
            return lemma("tree.sum-step", *call.arguments)
        return self.portfolio.unfolding(call)

    def _close(self, goal: Term, facts: list[Theorem]) -> Theorem | None:
        def is_hidden(call: Apply) -> bool:
            return tree.calls(call, *_HIDDEN) or call.symbol.measure is not None

        others = ["trees", "cube", "sums", "lemmas", "induction"]
        return abstractly(goal, facts, is_hidden, partial(self.portfolio.subgoal, without=others))


def _share(margin: Poly, input_: Name) -> Poly:
    """What one input adds to the sums over a gate's inputs that stand in a margin."""
    share = Poly()
    for monomial, factor in margin.by(lambda part: tree.calls(part, "sum_over")).items():
        summand = summand_of(monomial[0][0]) if len(monomial) == 1 else None
        if summand and summand.index.sort is NODE:
            share += factor * poly(substitute(summand.body, {summand.index: input_}))
    return share


def _over_few_inputs(total: Term, node: Term) -> Iterator[Theorem]:
    summand = None if bound_names(total) else summand_of(total)
    if summand and summand.index.sort is NODE:
        flag = simplify(indicator(tree("is_input", summand.index, node)))
        if flag in summand.factors:
            yield lemma("tree.few-inputs", summand.without(flag).function, node)
