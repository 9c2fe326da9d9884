"""The steps that lead the prover to a claim's negation, one small goal at a time."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction

from rocheck.kernel import terms as t
from rocheck.kernel.reals.intervals import NEGATED
from rocheck.kernel.sorts import INT
from rocheck.kernel.substitution import body_at, substitute
from rocheck.kernel.terms import Apply, Function, Number, Quantified, Term
from rocheck.language.claims import Block, Claim, Have
from rocheck.proof.denial.cases import Case, value_of
from rocheck.search.stops import NO_VALUE, OutOfWork

_UNFOLDED_UNASKED = 6
_MOST_MEMBERS = 150


def hints_for(claim: Claim, case: Case) -> Block:
    functions = {name: value for name, value in case.items() if isinstance(value, Function)}
    steps = [*_members(case), *t.conjuncts(_failure(substitute(claim.body, functions)))]
    return Block(tuple(Have(claim.position, "", step, Block()) for step in steps))


def _failure(statement: Term) -> Term:
    """The negation, with the `not` moved inward."""
    match statement:
        case Apply(t.IMPLIES, (premise, rest)):
            return Apply(t.AND, premise, _failure(rest))
        case Apply(t.AND | t.OR as connective, parts):
            return Apply(t.OR if connective is t.AND else t.AND, *map(_failure, parts))
        case Quantified(kind, names, body):
            return Quantified("exists" if kind == "forall" else "forall", names, _failure(body))
        case Apply(relation, sides) if relation in NEGATED:
            return Apply(NEGATED[relation], *sides)
    return Apply(t.NOT, statement)


def _members(case: Case) -> Iterator[Term]:
    """The values of each recursive sequence in turn, as far as the case's integers reach."""
    numbers = {name: value for name, value in case.items() if isinstance(value, Number)}
    last = max((int(n.value) for name, n in numbers.items() if name.sort is INT), default=0)
    if not _UNFOLDED_UNASKED < last <= _MOST_MEMBERS:
        return
    for value in case.values():
        if isinstance(value, Function) and any(s.measure for s in t.symbols_of(value)):
            with suppress(*NO_VALUE, OutOfWork):
                for member in (body_at(value, Number(place)) for place in range(last + 2)):
                    if isinstance(exact := value_of(substitute(member, numbers)), int | Fraction):
                        yield Apply(t.EQUAL, member, Number(exact))
