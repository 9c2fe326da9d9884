"""Normal forms of conditions on nodes, so that every count of them is made of a few plain ones."""

from __future__ import annotations

from rocheck.kernel import terms as t
from rocheck.kernel.sorts import NODE, VARIABLE
from rocheck.kernel.terms import FALSE, TRUE, ZERO, Apply, Quantified, Term
from rocheck.kernel.theorems import Theorem
from rocheck.language.printing import indicated
from rocheck.proof.tactics.rewriting import Rewriter, equation
from rocheck.proof.tactics.words import Words, lemma

ground = Words("foundations")


def node_condition(term: Term, _: Rewriter) -> Theorem | None:
    """What is plain from the root and the leaves of the tree."""
    better = _plainer(term)
    if better is None:
        return None
    nodes = (name for name in t.free_names(term) if name.sort is NODE)
    rules = ["tree.order", "tree.leaves", "tree.layers"]
    facts = [*map(lemma, rules), *(lemma("tree.kinds", node) for node in nodes)]
    return equation(term, better, *facts, by=("linear",))


def _plainer(term: Term) -> Term | None:
    f = ground("f")
    match term:
        case Apply(_, (low, high)) if ground.calls(term, "feeds"):
            if low is f or low is high or ground.calls(high, "x"):
                return FALSE
            return Apply(t.NOT, Apply(t.EQUAL, low, f)) if high is f else None
        case Apply(_, (node,)) if ground.calls(term, "is_mul", "is_lin"):
            if node is f:
                return TRUE if ground.calls(term, "is_lin") else FALSE
            return FALSE if ground.calls(node, "x") else None
        case Apply(t.EQUAL, (one, other)) if f in (one, other):
            return FALSE if ground.calls(one, "x") or ground.calls(other, "x") else None
        case Quantified("exists", (name,), Apply(t.EQUAL, sides)) if name.sort is VARIABLE:
            others = [side for side in sides if name not in side.free]
            if others and ground("x", name) in sides:
                gates = (ground(kind, *others) for kind in ("is_mul", "is_lin"))
                return Apply(t.NOT, Apply(t.OR, *gates))
    return None


def both_kinds(one: Term, other: Term) -> Theorem | None:
    """No gate is both MUL and LIN."""
    for first, second in ((one, other), (other, one)):
        node = ground.arguments(indicated(first) or TRUE, "is_mul")
        if node and node == ground.arguments(indicated(second) or TRUE, "is_lin"):
            kinds = lemma("tree.kinds", *node)
            return equation(Apply(t.TIMES, one, other), ZERO, kinds, by=("arithmetic",))
    return None
