"""Take a whole number by its remainder, where a goal rounds a fraction of its square, say."""

from __future__ import annotations

from math import lcm

from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.sorts import INT, REAL
from rocheck.kernel.substitution import body_at
from rocheck.kernel.terms import Apply, Name, Number, Quantified, Term
from rocheck.kernel.theorems import Theorem
from rocheck.proof.sums.domains import builtin
from rocheck.proof.sums.plainer import plus
from rocheck.proof.tactics.facts import Facts
from rocheck.proof.tactics.instances import bound_names
from rocheck.proof.tactics.portfolio import Portfolio
from rocheck.proof.tactics.ring import Poly, is_builtin, poly
from rocheck.proof.tactics.steps import at_value, in_both_cases, new_names, with_witness

_LARGEST_MODULUS = 4


def by_remainders(goal: Term, facts: Facts, portfolio: Portfolio) -> Theorem | None:
    """The solver knows floor(n/2), but floor(n^2/4) only once n is 4*m + 1 or the like."""
    inner = [poly(t.parts_of(part)[0]) for part in _floors(goal)]
    terms = [term for each in inner for term in each.terms]
    atoms = list(dict.fromkeys(part for each in inner for part in each.atoms))
    modulus = lcm(*(size.denominator for _, size in terms))
    if not any(power > 1 for monomial, _ in terms for _, power in monomial):
        return None
    n = atoms[0]
    if len(atoms) > 1 or not isinstance(n, Name) or n.sort is not INT or modulus > _LARGEST_MODULUS:
        return None
    (m,) = new_names([Name("m", INT)], facts, goal)
    cases = [Apply(t.EQUAL, n, plus(Apply(t.TIMES, Number(modulus), m), r)) for r in range(modulus)]
    some = Quantified("exists", (m,), Apply(t.OR, *cases))
    quotient = Apply(builtin("floor"), Apply(t.DIVIDE, n, Number(modulus)))
    if not (there := portfolio.briefly(body_at(some, quotient), Facts(), "linear")):
        return None

    given = facts

    def prove(goal: Term, facts: Facts) -> Theorem | None:
        stated = t.conjunction(goal, *(fact.statement for fact in facts.active))
        values = (_value(part, portfolio) for part in _floors(stated))
        return portfolio.briefly(goal, facts.plus(*filter(None, values)))

    def among(left: list[Term], facts: Facts) -> Theorem | None:
        if not left:
            return portfolio.briefly(goal, facts, "linear")
        return in_both_cases(
            left[0],
            goal,
            facts,
            lambda *_: at_value(kernel.assume(left[0]), goal, given, prove),
            lambda _, facts: among(left[1:], facts),
        )

    return with_witness(
        kernel.exhibit(some, (quotient,), there),
        goal,
        facts,
        lambda _, facts: among([*cases], facts),
    )


def _floors(term: Term) -> list[Term]:
    return [
        part for part in t.subterms(term) if is_builtin(part, "floor") and not bound_names(part)
    ]


def _value(floor: Term, portfolio: Portfolio) -> Theorem | None:
    """Where only the constant term is no whole number."""
    inner = poly(t.parts_of(floor)[0])
    whole = Poly.of(
        (monomial, size if monomial else size - size % 1) for monomial, size in inner.terms
    )
    y, m = Name("any real", REAL), Name("any integer", INT)
    within = Apply(t.AND, Apply(t.AT_MOST, m, y), Apply(t.LESS, y, plus(m, 1)))
    law = Apply(t.IMPLIES, within, Apply(t.EQUAL, Apply(builtin("floor"), y), m))
    if whole.term().sort is not INT or not (shown := portfolio.briefly(law, Facts(), "linear")):
        return None
    return kernel.specialize(kernel.generalize((y, m), shown), (t.parts_of(floor)[0], whole.term()))
