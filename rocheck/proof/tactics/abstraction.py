"""Prove a goal for any functions in place of some that it speaks of. Needs no trust.

Once the facts say all that is needed of a function, its definition is only a burden to the solver.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence

from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.simplify import simplify
from rocheck.kernel.sorts import Arrow
from rocheck.kernel.substitution import fresh
from rocheck.kernel.terms import Apply, Call, Function, Name, Term
from rocheck.kernel.theorems import Theorem
from rocheck.proof.tactics.facts import Facts
from rocheck.proof.tactics.instances import bound_names
from rocheck.proof.tactics.rewriting import shown
from rocheck.proof.tactics.steps import Prove, chained, discharged


def abstractly(
    goal: Term, facts: Sequence[Theorem], hidden: Callable[[Apply], bool], prove: Prove
) -> Theorem | None:
    """The goal, by `prove` with a new name for each function whose calls are `hidden`."""
    supposed = [hypothesis for fact in facts for hypothesis in fact.hypotheses]
    hider = _Hider(hidden, [goal, *supposed, *(fact.statement for fact in facts)])
    pieces = Facts().plus(*facts).active
    general = {hider.visit(simplify(fact.statement)): fact for fact in pieces}
    general.pop(t.TRUE, None)
    theorem = prove(hider.visit(simplify(goal)), Facts().plus(*map(kernel.assume, general)))
    if theorem is None:
        return None
    used = [statement for statement in general if statement in theorem.hypotheses]
    theorem = discharged(used, theorem)
    if hider.names:
        theorem = kernel.generalize(tuple(hider.names.values()), theorem)
        theorem = kernel.specialize(theorem, tuple(hider.names))
    result = shown(chained([general[statement].statement for statement in used], goal), theorem)
    for statement in used:
        result = result and kernel.modus_ponens(result, general[statement])
    return result


class _Hider:
    def __init__(self, hidden: Callable[[Apply], bool], around: Sequence[Term]) -> None:
        self.hidden = hidden
        self.taken = set[Name]().union(*(term.free for term in around))
        self.names: dict[Term, Name] = {}
        """The new name of each hidden value or function."""
        self._done: dict[Term, Term] = {}

    def visit(self, term: Term) -> Term:
        if term not in self._done:
            self._done[term] = self._hide(term) or t.with_parts(
                term, [*map(self.visit, t.parts_of(term))]
            )
        return self._done[term]

    def _hide(self, term: Term) -> Term | None:
        if not isinstance(term, Apply) or not self.hidden(term):
            return None
        if term.symbol.kind is t.Kind.OPERATOR:
            return None if bound_names(term) else self._name(term, "number")
        # An argument that is itself a function becomes a part of what is hidden.
        pairs = list(zip(term.symbol.parameters, term.arguments, strict=True))
        if any(isinstance(given.sort, Arrow) and bound_names(given) for _, given in pairs):
            return None
        open_ = {
            Name(f"%{p.name}", p.sort): given for p, given in pairs if not isinstance(p.sort, Arrow)
        }
        if not open_:
            return self._name(term, term.symbol.name)
        filled = (
            given if isinstance(p.sort, Arrow) else Name(f"%{p.name}", p.sort) for p, given in pairs
        )
        function = Function(tuple(open_), Apply(term.symbol, *filled), term.sort)
        return Call(self._name(function, term.symbol.name), *map(self.visit, open_.values()))

    def _name(self, value: Term, spelling: str) -> Name:
        if value not in self.names:
            self.names[value] = name = fresh(Name(spelling, value.sort), self.taken)
            self.taken.add(name)
        return self.names[value]
