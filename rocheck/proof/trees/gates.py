"""Write a gate out by its inputs, and compare the sums over those term by term."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.simplify import simplify
from rocheck.kernel.sorts import ASSIGNMENT, BOOL, NODE, REAL, VARIABLE
from rocheck.kernel.substitution import body_at, substitute
from rocheck.kernel.terms import ZERO, Apply, Function, Name, Term
from rocheck.kernel.theorems import Theorem
from rocheck.proof.tactics.facts import Facts
from rocheck.proof.tactics.instances import bound_names
from rocheck.proof.tactics.portfolio import Portfolio
from rocheck.proof.tactics.rewriting import (
    Rewriter,
    left_side,
    opened,
    replaced,
    right_side,
    shown,
    unfolding,
)
from rocheck.proof.tactics.ring import Comparison, Poly, atom, poly
from rocheck.proof.tactics.steps import new_names
from rocheck.proof.tactics.sum_rules import count_as_sum, indicator, summand_of, term_by_term
from rocheck.proof.tactics.words import Words, lemma
from rocheck.proof.trees.members import as_one_sum
from rocheck.proof.trees.shapes import named, stated_parts
from rocheck.proof.trees.slopes import mean_of
from rocheck.proof.trees.termwise import at_any_member, at_named, on_each_side, ranges

tree = Words("subformulas")


def by_inputs(
    goal: Term, facts: Facts, portfolio: Portfolio, no_products: Sequence[Theorem] = ()
) -> Theorem | None:
    """`no_products` says that f has no MUL gate, if that is known."""
    gates = [tree("f")] if no_products else _gates_with_inputs(stated_parts(goal, facts))
    for gate in gates[:1]:
        if is_lin := shown(
            tree("is_lin", gate), *facts.active, lemma("tree.layers"), by=["linear"]
        ):
            rewriter = Rewriter((unfolding, count_as_sum))
            step = _Inputs(gate, is_lin, no_products, facts, portfolio)
            wanted = right_side(rewriter.normal(goal))
            theorem = on_each_side(wanted, facts, step.prove, step.bears_on)
            return theorem and rewriter.goal_from(goal, theorem)
    return None


def by_factors(goal: Term, facts: Facts, portfolio: Portfolio) -> Theorem | None:
    """A goal with sums or products over the inputs of a MUL gate, by naming those two."""
    plain = simplify(goal)
    totals = [
        part
        for part in t.subterms(plain)
        if tree.calls(part, "sum_over", "product_over") and not bound_names(part)
    ]
    gates = _gates_with_inputs(t.subterms(*totals))
    if not gates or not (is_mul := shown(tree("is_mul", gates[0]), *facts.active, by=["linear"])):
        return None
    gate = gates[0]
    names = new_names([Name("first", NODE), Name("second", NODE)], facts, goal)
    values, laws = {}, [is_mul, lemma("tree.factors", gate)]
    for total in totals:
        if (found := _over_two_inputs(total, gate)) is None:
            return None
        term, law = found
        join = t.ADD if summand_of(total) else t.TIMES
        values[total] = Apply(join, *(body_at(term, name) for name in names))
        laws += law
    two = [*(tree("is_input", name, gate) for name in names), Apply(t.NOT, Apply(t.EQUAL, *names))]
    general = t.implication(t.conjunction(*two), replaced(plain, values))
    points = named(ASSIGNMENT, t.subterms(plain))
    products = [lemma("value.mul", gate, *names, point) for point in points]
    if not (each := at_any_member(general, facts, portfolio, products)):
        return None
    inputs = tree("first_input", gate), tree("second_input", gate)
    return shown(goal, kernel.specialize(kernel.generalize(names, each), inputs), *laws)


def _over_two_inputs(total: Term, gate: Term) -> tuple[Function, list[Theorem]] | None:
    """The term of a sum or a product over a MUL gate's inputs, and the laws that write it out."""
    index, body = opened(*t.parts_of(total))
    if index.sort is not NODE:
        return None
    if summand := summand_of(total):
        if (flag := simplify(indicator(tree("is_input", index, gate)))) not in summand.factors:
            return None
        term = summand.without(flag).function
        return term, [lemma("tree.few-inputs", term, gate)]
    match body:
        case Apply(t.IF, (_, factor, t.ONE)):
            law = lemma("gate.factors", term := Function((index,), factor, REAL), gate)
            same = lemma(
                "product.equal", *t.parts_of(total), *t.parts_of(t.parts_of(right_side(law))[0])
            )
            return term, [law, *filter(None, [term_by_term(same, index)])]
    return None


def _gates_with_inputs(parts: Sequence[Term]) -> list[Term]:
    """Those that a bound node's parent is compared with, or whose bias is named."""
    gates = [gate for part in parts for gate in tree.arguments(part, "bias")]
    for part in parts:
        if isinstance(part, Apply) and part.symbol is t.EQUAL:
            for one, other in (part.arguments, part.arguments[::-1]):
                gates += [other] if tree.calls(one, "parent") and bound_names(one) else []
    return [gate for gate in gates if not bound_names(gate)]


@dataclass
class _Inputs:
    """Those of a LIN gate. If f has no MUL gate, its inputs are counted as variables."""

    gate: Term
    is_lin: Theorem
    no_products: Sequence[Theorem]
    facts: Facts
    portfolio: Portfolio

    def bears_on(self, part: Term) -> bool:
        return any(inner is self.gate or summand_of(inner) for inner in t.subterms(part))

    def prove(self, wanted: Comparison) -> Theorem | None:
        gap, known = self._written_out(wanted.gap)
        sort = VARIABLE if self.no_products else NODE
        if {s.index.sort for s in map(summand_of, gap.atoms) if s} - {sort}:
            return None
        (index,) = new_names([Name("input", sort)], self.facts, gap.term(), self.gate)
        if (split := as_one_sum(gap, index)) is None:
            return None
        term, rest = split
        some, about_some = self._some_input(index)
        for law in (self._law("gate.weights"), *kernel.split(self._law("gate.legal"))):
            known += [law, *self._flattened(left_side(law))]
        known += about_some
        shares = () if wanted.relation is t.EQUAL else self._shares(poly(rest), index)
        for each in (term, *(Apply(t.ADD, term, share) for share in shares)):
            if total := self._added_up(index, each, wanted.relation, some):
                parts = t.subterms(simplify(substitute(each, {index: some})), rest)
                there = [*at_named(parts, self.facts), *ranges(parts)]
                facts = self.facts.plus(*known, total, *there)
                if theorem := self.portfolio.briefly(wanted.term(), facts, "arithmetic"):
                    return theorem
        return None

    def _written_out(self, gap: Poly) -> tuple[Poly, list[Theorem]]:
        """With the gate's variance, mean and values as sums, and the equations that say so."""
        laws: list[tuple[Term, str, Sequence[Term]]] = [
            (mean_of(self.gate, 2), "gate.variance", ()),
            (mean_of(self.gate), "gate.mean", ()),
        ]
        for part in gap.atoms:
            if (read := tree.arguments(part, "value")) and read[0] is self.gate:
                laws.append((part, "value.lin", read[1:]))
        equations = []
        for part, id_, point in laws:
            if part in gap.atoms:
                equations.append(law := self._law(id_, *point))
                left, right = (poly(simplify(side)) for side in t.parts_of(law.statement))
                # As a factor of a sum it stays, and goes into that sum's terms.
                outside = gap.by(lambda other: summand_of(other) is not None).get((), Poly())
                gap += outside.replaced({part: atom(part) + right - left}) - outside
        for same in self._flattened(gap.term()):
            equations.append(same)
            gap = gap.replaced({simplify(left_side(same)): poly(simplify(right_side(same)))})
        return gap, equations

    def _law(self, id_: str, *point: Term) -> Theorem:
        return kernel.modus_ponens(lemma(id_, self.gate, *point), self.is_lin)

    def _flattened(self, term: Term) -> Iterator[Theorem]:
        for total in poly(simplify(term)).atoms if self.no_products else ():
            summand = summand_of(total)
            if summand is None or summand.index.sort is not NODE:
                continue
            if (flag := simplify(self._flag(summand.index))) in summand.factors:
                rule = lemma("formula.flat", summand.without(flag).function)
                if none := shown(left_side(rule), *self.no_products):
                    yield kernel.modus_ponens(rule, none)

    def _flag(self, node: Term) -> Term:
        return indicator(tree("is_input", node, self.gate))

    def _shares(self, rest: Poly, index: Name) -> Iterator[Term]:
        """Ways to share out among the inputs what stands outside the sums."""
        flag = t.ONE if self.no_products else self._flag(index)
        weight = tree("weight", tree("x", index) if self.no_products else index)
        if rest:  # the sizes of the weights add up to at most 1
            yield Apply(t.TIMES, flag, rest.term(), Apply(t.ABS, weight))
        bias = tree("bias", self.gate)
        if times := rest.by(lambda part: part is bias).get(((bias, 1),), Poly()).value:
            # The bias makes up for the negative weights, and leaves room for the positive ones.
            end = Apply(t.MIN if times > 0 else t.MAX, weight, ZERO)
            yield Apply(t.TIMES, flag, t.Number(-times), end)

    def _some_input(self, index: Name) -> tuple[Term, list[Theorem]]:
        if self.no_products:
            return tree("first_where", Function((index,), t.TRUE, BOOL)), []
        return tree("tallest_input", self.gate), [lemma("tree.tallest", self.gate)]

    def _added_up(self, index: Name, term: Term, relation: t.Symbol, some: Term) -> Theorem | None:
        """That the terms add up to 0, or to at least that at some input."""
        function = Function((index,), term, REAL)
        if relation is t.EQUAL:
            rule = lemma("sum.equal", function, Function((index,), ZERO, REAL))
        else:
            rule, relation = lemma("sum.member", function, some), t.AT_LEAST
        further = [self.is_lin]
        for none in self.no_products:
            further.append(
                kernel.specialize(none, (tree("parent", tree("parent", tree("x", index))),))
            )
        each = at_any_member(Apply(relation, term, ZERO), self.facts, self.portfolio, further)
        if not each or not (whole := term_by_term(rule, index, each)):
            return None
        return kernel.join(whole, kernel.specialize(kernel.generalize((index,), each), (some,)))
