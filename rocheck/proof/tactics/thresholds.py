"""Facts about counts and chances: Markov's inequality, and that counts are whole."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence

from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.sorts import BOOL, INT, REAL
from rocheck.kernel.substitution import body_at
from rocheck.kernel.terms import ZERO, Apply, Function, Name, Quantified, Term
from rocheck.kernel.theorems import Theorem
from rocheck.language.printing import indicated
from rocheck.proof.tactics.instances import bound_names
from rocheck.proof.tactics.rewriting import shown
from rocheck.proof.tactics.ring import is_builtin, poly
from rocheck.proof.tactics.sum_rules import Summand, summand_in, summand_of, term_by_term
from rocheck.proof.tactics.words import lemma

_FAMILIES = {"sum_over": "sum", "mean": "mean"}


def threshold_bounds(parts: Sequence[Term]) -> Iterator[Theorem]:
    """For the parts of simplified terms, by the squares of the sizes."""
    for summand, family in _totals(parts):
        if (found := _threshold(summand)) is None:
            continue
        size, level, is_strict = found
        index = summand.index
        counted = Apply(t.TIMES, level, level, summand.body)
        gap = Function(
            (index,), Apply(t.ADD, (poly(size) ** 2).term(), Apply(t.NEGATE, counted)), REAL
        )
        rules = [lemma(f"{family}.monotone", Function((index,), ZERO, REAL), gap)]
        if family == "sum" and is_strict:
            rules.append(lemma("sum.positive", gap, summand.function))
        unsigned = Apply(t.AT_LEAST, level, ZERO)
        for rule in rules:
            if bound := term_by_term(rule, index, kernel.assume(unsigned)):
                yield kernel.discharge(unsigned, bound)


def first_moment_bounds(
    parts: Sequence[Term], about: Callable[[Term], Sequence[Theorem]]
) -> Iterator[Theorem]:
    """The same by the sizes themselves, if the facts `about` one show that it is not negative."""
    for summand, family in _totals(parts):
        if (found := _threshold(summand)) and (known := about(found[0])):
            sides = (Apply(t.TIMES, found[1], summand.body), found[0])
            functions = (Function((summand.index,), side, REAL) for side in sides)
            rule = lemma(f"{family}.monotone", *functions)
            yield from filter(None, [term_by_term(rule, summand.index, *known)])


def unsigned_chances(parts: Sequence[Term]) -> Iterator[Theorem]:
    """That the chance of several events together is not negative."""
    for summand, family in _totals(parts):
        if family == "mean" and summand.factors and all(map(indicated, summand.factors)):
            rule = lemma("mean.monotone", Function((summand.index,), ZERO, REAL), summand.function)
            yield from filter(None, [term_by_term(rule, summand.index)])


def _totals(parts: Sequence[Term]) -> Iterator[tuple[Summand, str]]:
    """The term of each sum and mean, with the word that starts the names of its lemmas."""
    for total in parts:
        if isinstance(total, Apply) and is_builtin(total, *_FAMILIES) and not bound_names(total):
            yield summand_in(total.arguments[0]), _FAMILIES[total.symbol.name]


def whole_counts(parts: Sequence[Term]) -> Iterator[Theorem]:
    """That each sum of one indicator is a natural number."""
    number = Name("%count", INT)
    for total in (part for part in parts if not bound_names(part)):
        if (summand := summand_of(total)) and (condition := indicated(summand.body)):
            chosen = Function((summand.index,), condition, BOOL)
            facts = lemma("sum.count", chosen), kernel.split(lemma("count.empty", chosen))[0]
            body = Apply(t.AND, Apply(t.EQUAL, total, number), Apply(t.AT_LEAST, number, ZERO))
            statement = Quantified("exists", (number,), body)
            count = t.parts_of(facts[0].statement)[0]
            if there := shown(body_at(statement, count), *facts, by=("arithmetic",)):
                yield kernel.exhibit(statement, (count,), there)


def _threshold(summand: Summand) -> tuple[Term, Term, bool] | None:
    """For the term [size >= level]: the size, the level, and whether it must be exceeded."""
    match indicated(summand.body):
        case Apply(t.GREATER | t.AT_LEAST as relation, (size, level)):
            pass
        case Apply(t.LESS | t.AT_MOST as relation, (level, size)):
            pass
        case _:
            return None
    if summand.index in level.free:
        return None
    return size, level, relation in (t.GREATER, t.LESS)
