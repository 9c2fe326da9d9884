"""Show that a coefficient is a whole multiple of a power of 1/2."""

from __future__ import annotations

from collections.abc import Iterator

from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.sorts import INT
from rocheck.kernel.substitution import body_at
from rocheck.kernel.terms import Apply, Number, Quantified, Term
from rocheck.kernel.theorems import Theorem
from rocheck.proof.cube.tables import cube
from rocheck.proof.tactics.facts import Facts
from rocheck.proof.tactics.instances import bound_names
from rocheck.proof.tactics.portfolio import Portfolio
from rocheck.proof.tactics.rewriting import left_side, shown
from rocheck.proof.tactics.steps import with_witness
from rocheck.proof.tactics.words import lemma


def whole_multiple(goal: Quantified, facts: Facts, portfolio: Portfolio) -> Theorem | None:
    """The integer that the goal asks for is the one that the library knows of, or twice that."""

    def from_known(_: Term, known: Facts) -> Theorem | None:
        (number,) = known.active[-1].statement.free - goal.free
        for witness in (number, Apply(t.TIMES, Number(2), number)):
            if there := portfolio.guess(body_at(goal, witness), known):
                return kernel.exhibit(goal, (witness,), there)
        return None

    proofs = (with_witness(known, goal, facts, from_known) for known in _multiples(goal, facts))
    return next(filter(None, proofs), None)


def _multiples(goal: Term, facts: Facts) -> Iterator[Theorem]:
    parts = [part for part in t.subterms(goal) if not bound_names(part)]
    powers = (part for part in parts if isinstance(part, Apply) and part.symbol is t.POWER)
    exponents = t.subterms(*(power.arguments[1] for power in powers))
    depths = [e for e in exponents if e.sort is INT and e.free and not _is_arithmetic(e)]
    for function, whole in filter(None, (cube.arguments(part, "coefficient") for part in parts)):
        if cube("inputs") in exponents:
            yield lemma("fourier.grid", function, whole)
        for depth in depths:
            rule = lemma("dtd.granular", function, depth, whole)
            if fits := shown(left_side(rule), *facts.active, by=("linear",)):
                yield kernel.modus_ponens(rule, fits)


def _is_arithmetic(term: Term) -> bool:
    return isinstance(term, Apply) and term.symbol.kind is t.Kind.OPERATOR
