"""The cut-off follows `fix` only at a known bit, so a goal is split on any other."""

from __future__ import annotations

from collections.abc import Callable

from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.simplify import simplify
from rocheck.kernel.sorts import BOOL
from rocheck.kernel.substitution import all_fresh, substitute
from rocheck.kernel.terms import FALSE, TRUE, Apply, Function, Name, Term
from rocheck.kernel.theorems import Theorem
from rocheck.proof.tactics.instances import bound_names
from rocheck.proof.tactics.rewriting import at_equal, equation, replaced, shown
from rocheck.proof.tactics.words import Words

ground = Words("foundations")


def unknown_bits(term: Term) -> list[Term]:
    """The conditions, other than true and false, to which a simplified term sets variables."""
    bits = (bit for part in t.subterms(term) for bit in ground.arguments(part, "fix")[2:])
    return [bit for bit in bits if bit not in (TRUE, FALSE)]


def by_either_bit(statement: Term, prove: Callable[[Term], Theorem]) -> Theorem | None:
    plain = simplify(statement)
    bit = next((bit for bit in unknown_bits(plain) if not bound_names(bit)), None)
    if bit is None:
        return None
    (hole,) = all_fresh([Name("bit", BOOL)], plain.free)
    body = replaced(plain, {bit: hole})
    halves = []
    for value, case in ((TRUE, bit), (FALSE, Apply(t.NOT, bit))):
        assumed = kernel.assume(case)
        there = prove(Apply(t.IMPLIES, case, substitute(body, {hole: value})))
        same = equation(value, bit, assumed)
        half = same and at_equal(
            Function((hole,), body, BOOL), kernel.modus_ponens(there, assumed), same
        )
        if not (whole := half and shown(statement, half)):
            return None
        halves.append(whole)
    return kernel.either_way(bit, *halves)
