"""Boolean functions that are the sign of a real function, or are compared with one."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.simplify import simplify
from rocheck.kernel.sorts import REAL
from rocheck.kernel.terms import ONE, ZERO, Apply, Function, Name, Quantified, Term
from rocheck.kernel.theorems import Theorem
from rocheck.language.printing import indicated
from rocheck.proof.cube.properties import functions_in
from rocheck.proof.cube.sets import is_set
from rocheck.proof.cube.signs import sign_facts
from rocheck.proof.cube.tables import cube
from rocheck.proof.tactics.instances import bound_names
from rocheck.proof.tactics.rewriting import Rewriter, shown
from rocheck.proof.tactics.ring import Poly, atom, comparison, constant
from rocheck.proof.tactics.sum_rules import Summand, indicator, summand_of, term_by_term
from rocheck.proof.tactics.words import lemma

_POINT = Name("%point", cube.sort("Subset"))


def against_the_sign(
    parts: Sequence[Term], facts: Sequence[Theorem], rewriter: Rewriter
) -> Iterator[Theorem]:
    closed = [part for part in parts if not bound_names(part)]
    for summand in filter(None, map(summand_of, closed)):
        yield from map(rewriter.restated, _rounding(summand))
    for fact in facts:
        yield from map(rewriter.restated, _best_correlated(fact, closed))


def _rounding(summand: Summand) -> Iterator[Theorem]:
    """Where a real function has the wrong sign, its squared error is at least 1."""
    point = summand.index
    tests = [test for test in map(indicated, summand.factors) if test]
    found = comparison(tests[0]) if len(tests) == 1 and is_set(point) else None
    if found is None or found.relation is t.EQUAL or any(not m for m, _ in found.gap.terms):
        return
    if not any(cube.calls(part, "u", "sign_at") for part in t.subterms(tests[0])):
        return
    match summand.without(indicator(tests[0])).factors:
        case () if any(cube.calls(part, "sign_at") for part in found.gap.atoms):
            wrong, excess = tests[0], found.gap
        case (sign,) if cube.calls(sign, "sign_at"):
            side = constant(1 if found.gap.terms[0][1] < 0 else -1) * atom(sign)
            wrong, excess = (
                Apply(t.EQUAL, tests[0], Apply(t.GREATER, side.term(), ZERO)),
                side * found.gap,
            )
        case _:
            return
    error = Apply(t.POWER, (constant(1) + excess).term(), t.Number(2))
    rule = lemma("sum.monotone", *(Function((point,), e, REAL) for e in (indicator(wrong), error)))
    yield from filter(None, [term_by_term(rule, point, *sign_facts(summand.factors))])


def _best_correlated(fact: Theorem, closed: Sequence[Term]) -> Iterator[Theorem]:
    """No function agrees with a real one as well as its sign, and each wrong value costs some."""
    match fact.statement:
        case Quantified("forall", (name,)) if is_set(name):
            each = kernel.specialize(fact, (_POINT,))
        case _:
            return
    if (found := comparison(simplify(each.statement))) is None or found.relation is t.EQUAL:
        return
    margin = found.gap - found.gap.by(lambda part: _POINT in part.free).get((), Poly())
    signs = [part for part in margin.atoms if cube.calls(part, "sign_at")]
    if len(signs) != 1 or any((signs[0], 1) not in monomial for monomial, _ in margin.terms):
        return
    function = t.parts_of(signs[0])[0]
    for other in (f for f in functions_in(closed) if f is not function):
        sign = cube("sign_at", other, _POINT)
        differs = Apply(t.ADD, ONE, Apply(t.NEGATE, Apply(t.TIMES, signs[0], sign)))
        loss = Function((_POINT,), Apply(t.TIMES, differs, margin.term()), REAL)
        unsigned = Apply(t.AT_LEAST, loss.body, ZERO)
        if not (there := shown(unsigned, each, *sign_facts([signs[0], sign]), by=("arithmetic",))):
            continue
        rules = [lemma("sum.monotone", Function((_POINT,), ZERO, REAL), loss)]
        values = (t.parts_of(part) for part in closed if cube.calls(part, "holds", "sign_at"))
        for point in dict.fromkeys(y for f, y in values if f is other):
            rules.append(lemma("sum.member", loss, point))
            yield kernel.specialize(fact, (point,))
        yield from filter(None, (term_by_term(rule, _POINT, there) for rule in rules))
