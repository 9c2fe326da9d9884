"""Hypotheses that serve as rules of rewriting: they define a function, or decide a test."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.sorts import BOOL, is_numeric
from rocheck.kernel.terms import Apply, Call, Name, Quantified, Term
from rocheck.kernel.theorems import Theorem
from rocheck.proof.cube.sets import is_set
from rocheck.proof.cube.signs import sign_facts
from rocheck.proof.cube.tables import cube
from rocheck.proof.tactics.rewriting import Rewriter, Rule, equation, left_side, right_side, shown
from rocheck.proof.tactics.ring import poly
from rocheck.proof.tactics.words import lemma

_AT = Name("%at", cube.sort("Subset"))
_READS = ("holds", "sign_at", "coefficient", "hat")


@dataclass(frozen=True)
class Definition:
    function: Term
    values: Theorem
    """For all sets, that a condition gives the value or the coefficient there."""

    def rule(self, term: Term, rewriter: Rewriter) -> Theorem | None:
        match t.parts_of(term):
            case (function, at) if function is self.function and is_set(at):
                there = kernel.specialize(self.values, (at,))
            case _:
                return None
        read = t.parts_of(right_side(there))[0]
        if read is term:
            fits = rewriter.normal(left_side(there))
            applies = shown(left_side(there), fits) if right_side(fits) is t.TRUE else None
            return applies and kernel.modus_ponens(there, applies)
        if cube.calls(read, "coefficient", "hat"):
            return None
        if cube.calls(term, "coefficient"):
            return lemma("hat.boolean", function, at)
        if cube.calls(term, "holds"):
            sign = cube("sign_at", function, at)
            return equation(term, Apply(t.LESS, sign, t.ZERO), *sign_facts([sign]))
        return kernel.definition(term) if isinstance(term, Apply) else None


def is_literal(statement: Term) -> bool:
    """Whether it only says that an input is, or is not, another, in a set or in a state."""
    match statement:
        case Quantified("forall", (name,), body) if name.sort == cube.sort("Input"):
            return is_literal(body) and any(cube.calls(p, "state") for p in t.subterms(body))
        case Apply(t.NOT, (inner,)):
            return not isinstance(inner, Quantified) and is_literal(inner)
        case Apply(t.EQUAL, (left, right)):
            return cube.calls(left, "state") or left.sort == right.sort == cube.sort("Input")
    return cube.calls(statement, "has") and all(isinstance(p, Name) for p in t.parts_of(statement))


def decided_by(literals: Sequence[Theorem]) -> Rule:
    """The rule that puts its truth for each test that these facts decide."""
    names = frozenset[Name]().union(*(fact.statement.free for fact in literals))
    everywhere = any(isinstance(fact.statement, Quantified) for fact in literals)

    def rule(term: Term, _: Rewriter) -> Theorem | None:
        if not isinstance(term, Apply) or term.symbol is t.NOT or not is_literal(term):
            return None
        if not (term.free <= names or (everywhere and cube.calls(term.arguments[0], "state"))):
            return None
        truths = (equation(term, truth, *literals, by=("linear",)) for truth in (t.FALSE, t.TRUE))
        return next(filter(None, truths), None)

    return rule


def definitions(fact: Theorem) -> Iterator[Definition]:
    """Those that a fact in normal form can be solved for."""
    match fact.statement:
        case Quantified("forall", (name,)) if is_set(name):
            each = kernel.specialize(fact, (_AT,))
        case _:
            return
    match each.statement:
        case Apply(t.IMPLIES, (condition, statement)):
            reads = [
                part for part in t.parts_of(statement) if cube.calls(part, "coefficient", "hat")
            ]
            reads = reads if len(reads) == 2 else []
        case statement:
            condition, reads = t.TRUE, t.subterms(statement)
    for read in reads:
        is_read = isinstance(read, Call) or cube.calls(read, *_READS)
        if not is_read or t.parts_of(read)[1:] != (_AT,):
            continue
        function = t.parts_of(read)[0]
        value = _solved(statement, read)
        if value and isinstance(function, Name) and function not in value.free:
            same = shown(
                Apply(t.IMPLIES, condition, Apply(t.EQUAL, read, value)), each, by=("arithmetic",)
            )
            yield from [Definition(function, kernel.generalize((_AT,), same))] if same else []


def _solved(statement: Term, read: Term) -> Term | None:
    match statement:
        case Apply(t.NOT, (inner,)) if read.sort is BOOL:
            value = _solved(inner, read)
            return value and Apply(t.NOT, value)
        case Apply(t.EQUAL, (left, right)) if read in (left, right):
            return right if left is read else left
        case Apply(t.EQUAL, (left, right)) if is_numeric(left.sort):
            solved = (poly(left) - poly(right)).solved_for(read)
            return None if solved is None else solved.term()
    return None
