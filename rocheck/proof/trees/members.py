"""Compare sums over all nodes or all variables: the named members first, and then any other."""

from __future__ import annotations

from collections.abc import Sequence

from rocheck.kernel import terms as t
from rocheck.kernel.simplify import simplify
from rocheck.kernel.sorts import NODE, REAL, VARIABLE, Sort
from rocheck.kernel.substitution import substitute
from rocheck.kernel.terms import ONE, ZERO, Apply, Function, Name, Term
from rocheck.kernel.theorems import Theorem
from rocheck.proof.moments.tactic import by_short_cut_off
from rocheck.proof.moments.vocabulary import is_about_values
from rocheck.proof.tactics.facts import Facts
from rocheck.proof.tactics.portfolio import Portfolio
from rocheck.proof.tactics.rewriting import Rewriter, right_side, shown, unfolding
from rocheck.proof.tactics.ring import Poly, atom, comparison, poly
from rocheck.proof.tactics.steps import new_names, supposed
from rocheck.proof.tactics.sum_rules import count_as_sum, indicator, summand_of, term_by_term
from rocheck.proof.tactics.words import Words, lemma
from rocheck.proof.trees.shapes import by_shape, meeting_points, named, stated_parts

tree = Words("subformulas")

_MEMBERS = 6


def by_members(goal: Term, facts: Facts, portfolio: Portfolio) -> Theorem | None:
    rewriter = Rewriter((unfolding, count_as_sum))
    wanted = right_side(rewriter.normal(goal))
    found = comparison(wanted)
    sorts = {s.index.sort for s in map(summand_of, found.gap.atoms) if s} if found else set()
    if found is None or len(sorts) != 1 or not sorts <= {NODE, VARIABLE}:
        return None
    (index,) = new_names([Name("member", *sorts)], facts, goal, wanted)
    if (split := as_one_sum(found.gap, index)) is None:
        return None
    term, rest = split
    parts = stated_parts(wanted, facts)
    members, about = _members(index.sort, parts)
    apart = [Apply(t.NOT, Apply(t.EQUAL, index, member)) for member in members]
    relation = t.EQUAL if found.relation is t.EQUAL else t.AT_LEAST
    each = Apply(relation, term, ZERO)
    shares = [_share(term, index, members, place) for place in range(len(members))]
    total = Apply(found.relation, Apply(t.ADD, rest, *shares), ZERO)
    given, others = supposed(facts.active), t.implication(*apart, each)
    if portfolio.examples.refute(others, given) or portfolio.examples.refute(total, given):
        return None
    known = facts.plus(*about)
    at_others = _closed(others, known, portfolio)
    at_members = at_others and _closed(simplify(total), known, portfolio)
    if not at_others or not at_members:
        return None
    hits = (
        Apply(t.TIMES, indicator(Apply(t.EQUAL, index, member)), share)
        for member, share in zip(members, shares, strict=True)
    )
    sides = (Function((index,), body, REAL) for body in (Apply(t.ADD, ZERO, *hits), term))
    rule = lemma("sum.equal" if relation is t.EQUAL else "sum.monotone", *sides)
    if (whole := _with_members(rule, index, term, members, at_others)) is None:
        return None
    ones = (lemma("sum.single", Function((index,), ONE, REAL), member) for member in members)
    normal = shown(wanted, whole, at_members, *ones, by=("arithmetic",))
    return normal and rewriter.goal_from(goal, normal)


def _with_members(
    rule: Theorem, index: Name, term: Term, members: Sequence[Term], at_others: Theorem
) -> Theorem | None:
    same = []
    for member in members:
        is_it = Apply(t.EQUAL, index, member)
        equal = Apply(t.EQUAL, term, substitute(term, {index: member}))
        if (theorem := shown(Apply(t.IMPLIES, is_it, equal), by=("linear", "logic"))) is None:
            return None
        same.append(theorem)
    return term_by_term(rule, index, at_others, *same)


def as_one_sum(gap: Poly, index: Name) -> tuple[Term, Term] | None:
    """A gap as the sum of one term over the index, and what stands outside."""
    term, rest = Poly(), Poly()
    for monomial, factor in gap.by(lambda part: summand_of(part) is not None).items():
        summand = summand_of(monomial[0][0]) if monomial else None
        if summand is None:
            rest += factor
        elif len(monomial) > 1 or monomial[0][1] != 1:
            return None
        else:
            body = simplify(t.Call(summand.function, index))
            # A divisor that is respelt would make it another sum.
            term += factor * (poly(body) if _keeps_its_divisors(body) else atom(body))
    return term.term(), rest.term()


def _keeps_its_divisors(term: Term) -> bool:
    quotients = (p for p in t.subterms(term) if isinstance(p, Apply) and p.symbol is t.DIVIDE)
    return all(len(poly(quotient.arguments[1]).terms) == 1 for quotient in quotients)


def _share(term: Term, index: Name, members: Sequence[Term], place: int) -> Term:
    """The term at a member, or 0 if an earlier member is the same."""
    member = members[place]
    is_new = t.conjunction(*(Apply(t.NOT, Apply(t.EQUAL, member, m)) for m in members[:place]))
    return Apply(t.IF, is_new, substitute(term, {index: member}), ZERO)


def _members(sort: Sort, parts: Sequence[Term]) -> tuple[list[Term], list[Theorem]]:
    """Those at which a term may differ from the rest, with what defines them."""
    nodes = [node for node in named(NODE, parts) if node is not tree("f")]
    if sort is VARIABLE:
        return named(VARIABLE, parts)[:_MEMBERS], []
    members, about = [*nodes, *meeting_points(parts), tree("f")], []
    if any(tree.calls(part, "parent") and part not in nodes for part in parts):
        for node in nodes[:1]:
            members += [tree("first_input", node), tree("second_input", node)]
            about += [lemma("tree.factors", node), lemma("tree.tallest", node)]
    else:
        members += [tree("parent", node) for node in nodes if not tree.calls(node, "parent")][:1]
    return list(dict.fromkeys(members))[:_MEMBERS], about


def _closed(goal: Term, facts: Facts, portfolio: Portfolio) -> Theorem | None:
    if not is_about_values(goal):
        return by_shape(goal, facts, portfolio)
    return by_short_cut_off(goal, facts.active) or portfolio.guess(goal, facts, ["induction"], 6)
