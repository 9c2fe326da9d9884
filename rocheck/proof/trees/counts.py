"""Normal forms of conditions on nodes, so that every count of them is made of a few plain ones."""

from __future__ import annotations

from rocheck.kernel import terms as t
from rocheck.kernel.sorts import NODE, VARIABLE
from rocheck.kernel.terms import FALSE, TRUE, ZERO, Apply, Quantified, Term
from rocheck.kernel.theorems import Theorem
from rocheck.language.printing import indicated
from rocheck.proof.tactics.rewriting import Rewriter, age, by_lemma, equation, left_side, right_side
from rocheck.proof.tactics.sum_rules import Summand, exchanged, indicator, summand_of, term_by_term
from rocheck.proof.tactics.words import Words, lemma

ground = Words("foundations")


def node_condition(term: Term, _: Rewriter) -> Theorem | None:
    """What is plain from the root and the leaves of the tree."""
    if term is ground("parent", f := ground("f")):
        return equation(term, f, lemma("tree.parent", f))
    better = _plainer(term)
    if better is None:
        return None
    nodes: list[Term] = [name for name in t.free_names(term) if name.sort is NODE]
    rules = ["tree.order", "tree.leaves", "tree.layers"]
    facts = [*map(lemma, rules), *(lemma("tree.kinds", node) for node in nodes or [f])]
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
            if ground.calls(one, "x") or ground.calls(other, "x"):
                return FALSE
            return Apply(t.EQUAL, other, f) if one is f and other is not f else None
        case Quantified("exists", (name,), Apply(t.EQUAL, sides)) if name.sort is VARIABLE:
            others = [side for side in sides if name not in side.free]
            if others and ground("x", name) in sides:
                gates = (ground(kind, *others) for kind in ("is_mul", "is_lin"))
                return Apply(t.NOT, Apply(t.OR, *gates))
        case Quantified("forall", names, Apply(t.NOT, (inner,))):
            denied = _plainer(Quantified("exists", names, inner))
            return denied and Apply(t.NOT, denied)
    return None


def two_conditions(one: Term, other: Term) -> Theorem | None:
    """The product of two indicators, where one condition bears on the other."""
    for first, second in ((one, other), (other, one)):
        if (found := _product(first, second)) is not None:
            better, node = found
            rules = [lemma("tree.kinds", node), lemma("tree.order"), lemma("tree.leaves")]
            rules.append(lemma("tree.parent", node))
            return equation(Apply(t.TIMES, one, other), better, *rules, by=("logic",))
    return None


def _product(first: Term, second: Term) -> tuple[Term, Term] | None:
    """The plainer form, and the node whose kind it rests on."""
    one, other = indicated(first) or TRUE, indicated(second) or TRUE
    lin, below = ground.arguments(other, "is_lin"), ground.arguments(one, "feeds")
    if lin and lin == ground.arguments(one, "is_mul"):
        return ZERO, lin[0]
    if lin and below[1:] == lin:  # what is fed is a gate, so it is LIN unless it is MUL
        unless = Apply(t.ADD, t.ONE, Apply(t.NEGATE, indicator(ground("is_mul", *lin))))
        return Apply(t.TIMES, first, unless), lin[0]
    if below and isinstance(other, Apply) and other.symbol is t.EQUAL:
        if {ground("parent", below[0]), below[1]} == {*other.arguments}:
            # Every node but f feeds its parent.
            is_root = indicator(Apply(t.EQUAL, below[0], ground("f")))
            return Apply(t.TIMES, second, Apply(t.ADD, t.ONE, Apply(t.NEGATE, is_root))), below[0]
        return (ZERO, below[0]) if {*below} == {*other.arguments} else None
    return None


def variables_outside(term: Term, _: Rewriter) -> Theorem | None:
    """Of two sums inside each other, that over the variables goes outside that over the nodes."""
    summand = summand_of(term)
    if summand is None or summand.index.sort is not NODE:
        return None
    inner = [factor for factor in summand.factors if summand_of(factor)]
    if len(inner) == 1 and (over := summand_of(inner[0])) and over.index.sort is VARIABLE:
        return exchanged(term, summand, inner[0])
    return None


def inputs_outside(term: Term, _: Rewriter) -> Theorem | None:
    """A sum over the inputs of all gates goes by the inputs, since each has just one parent."""
    summand = summand_of(term)
    if summand is None or summand.index.sort is not NODE:
        return None
    inner = [factor for factor in summand.factors if summand_of(factor)]
    if len(inner) == 1 and (over := summand_of(inner[0])) and gate_of(over) is summand.index:
        return exchanged(term, summand, inner[0])
    return None


def holding_input(term: Term, _: Rewriter) -> Theorem | None:
    """The count of a gate's inputs that a node feeds."""
    summand = summand_of(term)
    if summand is None or len(summand.factors) != 2 or (gate := gate_of(summand)) is None:
        return None
    for factor in summand.factors:
        match ground.arguments(indicated(factor) or TRUE, "feeds"):
            case (below, above) if above is summand.index and above not in below.free:
                return by_lemma(term, lemma("tree.holding-input", gate, below))
    return None


def own_variable(term: Term, _: Rewriter) -> Theorem | None:
    """The count of the variables that a node is."""
    summand = summand_of(term)
    if summand is None or summand.index.sort is not VARIABLE or any(map(age, term.free)):
        return None
    match indicated(summand.body):
        case Apply(t.EQUAL, sides) if ground("x", summand.index) in sides:
            for node in (side for side in sides if summand.index not in side.free):
                rule = lemma("size.own-variable", node)
                same = lemma("sum.equal", summand.function, *t.parts_of(left_side(rule)))
                terms = term_by_term(same, summand.index)
                return terms and equation(term, right_side(rule), rule, terms)
    return None


def gate_of(summand: Summand) -> Term | None:
    """The gate over whose inputs a sum goes."""
    above = ground("parent", summand.index) if summand.index.sort is NODE else None
    for factor in summand.factors:
        match indicated(factor):
            case Apply(t.EQUAL, sides) if above in sides:
                gate = sides[1] if sides[0] is above else sides[0]
                return None if summand.index in gate.free else gate
    return None
