"""Short chains of kernel steps that the searches share."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache

from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.simplify import simplify
from rocheck.kernel.sorts import REAL
from rocheck.kernel.terms import Name, Symbol, Term
from rocheck.kernel.theorems import KernelError, Method, Theorem
from rocheck.proof.analysis.shapes import equal, replaced
from rocheck.proof.limits import FIRST_WORK
from rocheck.proof.tactics.facts import Facts
from rocheck.proof.tactics.rewriting import left_side, right_side


def cut(theorem: Theorem, proofs: Iterable[Theorem]) -> Theorem:
    """The theorem, with these proofs in the place of the hypotheses that they prove."""
    for proof in proofs:
        if proof.statement in theorem.hypotheses:
            theorem = kernel.modus_ponens(kernel.discharge(proof.statement, theorem), proof)
    return theorem


def instance(theorem: Theorem, values: Mapping[Name, Term]) -> Theorem:
    """The theorem with terms for some names, in its hypotheses too."""
    names = tuple(values)
    supposed = [term for term in theorem.hypotheses if not term.free.isdisjoint(names)]
    for hypothesis in supposed:
        theorem = kernel.discharge(hypothesis, theorem)
    if names:
        theorem = kernel.specialize(kernel.generalize(names, theorem), tuple(values.values()))
    for _ in supposed:
        theorem = kernel.modus_ponens(theorem, kernel.assume(t.parts_of(theorem.statement)[0]))
    return theorem


def restated(statement: Term, theorem: Theorem, unfolded: frozenset[Symbol]) -> Theorem:
    """A statement that simplifies to the same as the theorem's."""
    if statement is theorem.statement:
        return theorem
    result = kernel.decide(statement, [theorem], Method("logic", FIRST_WORK, unfolded))
    if not isinstance(result, Theorem):
        raise KernelError("not the same statement")
    return result


def simplified(theorem: Theorem, unfolded: frozenset[Symbol] = frozenset()) -> Theorem:
    """Simplified, unless a second simplification would change it again."""
    plain = simplify(theorem.statement, unfolded)
    return restated(plain, theorem, unfolded) if simplify(plain, unfolded) is plain else theorem


def conjuncts(*theorems: Theorem) -> tuple[Theorem, ...]:
    return Facts().plus(*theorems).active


# Equations


@cache
def _reflexivity() -> Theorem:
    name = Name("y", REAL)
    return kernel.generalize((name,), kernel.identity(name, name))


def same(term: Term) -> Theorem:
    return kernel.specialize(_reflexivity(), (term,))


def flipped(equation: Theorem) -> Theorem:
    statement = equal(right_side(equation), left_side(equation))
    return kernel.replace_equals(statement, equation, [equation])


def chain(first: Theorem, *others: Theorem) -> Theorem:
    """From a == b, b == c and so on, that the first term equals the last."""
    for other in others:
        first = kernel.replace_equals(equal(left_side(first), right_side(other)), first, [other])
    return first


def rewriting(
    term: Term, equations: Sequence[Theorem], stop: Callable[[Term], bool] = lambda _: False
) -> Theorem:
    """That a number equals itself with the equations' left sides replaced by their right sides."""
    result = replaced(term, {left_side(one): right_side(one) for one in equations}, stop)
    return kernel.replace_equals(equal(term, result), same(term), equations)


def rewritten(theorem: Theorem, equations: Sequence[Theorem]) -> Theorem:
    result = replaced(theorem.statement, {left_side(one): right_side(one) for one in equations})
    if result is theorem.statement:
        return theorem
    return kernel.replace_equals(result, theorem, equations)
