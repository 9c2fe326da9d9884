"""Count the sets of one size. They are also where a threshold on the size is decided."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.polynomials import product_of
from rocheck.kernel.simplify import simplify
from rocheck.kernel.sorts import BOOL, INT
from rocheck.kernel.terms import ONE, Apply, Number, Term
from rocheck.kernel.theorems import Theorem
from rocheck.language.printing import indicated
from rocheck.proof.cube.sets import is_set, new_index
from rocheck.proof.cube.supports import within
from rocheck.proof.cube.tables import atoms_of, cube
from rocheck.proof.tactics.rewriting import Rewriter, equation, factors_of, right_side
from rocheck.proof.tactics.ring import Poly, atom, comparison, constant
from rocheck.proof.tactics.sum_rules import added_up, indicator, summand_of
from rocheck.proof.tactics.words import lemma


def _limit(test: Term, size: Term) -> Poly | None:
    """The value of a size at which a comparison changes, if nothing else in it reads that set."""
    found = comparison(test)
    limit = found.gap.solved_for(size) if found else None
    return None if limit is None or size.free & limit.term().free else limit


def at_a_threshold(term: Term, _: Rewriter) -> Theorem | None:
    """A flip changes a threshold's value just if the other inputs are one short of it."""
    test = indicated(term)
    atoms = atoms_of(test) or [] if test else []
    if len(atoms) != 2 or not all(map(comparison, atoms)):
        return None
    parts = t.subterms(*atoms)
    match [part for part in parts if cube.calls(part, "card", "has")]:
        case [one, other] if t.parts_of(one)[0] is t.parts_of(other)[0]:
            size, bit = (one, other) if other.sort is BOOL else (other, one)
        case _:
            return None
    limits = [limit for limit in (_limit(each, size) for each in atoms) if limit is not None]
    if len(limits) != 1 or bit.sort is not BOOL or size.sort is BOOL:
        return None
    for sign in (1, -1):  # the floor, or one less than the ceiling
        exact = simplify((constant(sign) * limits[0]).term())
        whole = exact if exact.sort is INT else cube("floor", exact)
        level = (atom(whole) if sign > 0 else -atom(whole) - constant(1)).term()
        at = [indicator(Apply(t.EQUAL, size, k)) for k in (level, Apply(t.ADD, level, ONE))]
        rises = Apply(t.TIMES, indicator(bit), Apply(t.ADD, at[1], Apply(t.NEGATE, at[0])))
        rounding = lemma("number.floor", exact)
        if same := equation(term, Apply(t.ADD, at[0], rises), rounding, by=("logic",)):
            return same
    return None


def both_thresholds(term: Term, rewriter: Rewriter) -> Theorem | None:
    """The same where the two values are multiplied, as in the square of their difference."""
    flags = [factor for factor in factors_of(term) if comparison(indicated(factor) or t.TRUE)]
    if len(flags) != 2:
        return None
    differs = indicator(Apply(t.NOT, Apply(t.EQUAL, *(t.parts_of(flag)[0] for flag in flags))))
    if not (edge := at_a_threshold(differs, rewriter)):
        return None
    half = Apply(t.DIVIDE, Apply(t.ADD, *flags, Apply(t.NEGATE, right_side(edge))), Number(2))
    rest = (factor for factor in factors_of(term) if factor not in flags)
    return equation(term, product_of((half, *rest)), edge, by=("arithmetic",))


def same_binomials(
    goal: Term, counts: Sequence[Theorem], facts: Sequence[Theorem]
) -> list[Theorem]:
    """Which of the coefficients in some counts are the goal's own, in other words."""
    parts = t.subterms(*(count.statement for count in counts))
    known = [
        *facts,
        *(lemma("number.floor", *t.parts_of(p)) for p in parts if cube.calls(p, "floor")),
    ]
    own, others = (
        [p for p in among if cube.calls(p, "binomial")] for among in (t.subterms(goal), parts)
    )
    pairs = ((one, other) for one in own for other in others if one is not other)
    return [*filter(None, (equation(*pair, *known, by=("linear",)) for pair in pairs))]


def about_slices(closed: Sequence[Term], rewriter: Rewriter) -> Iterator[Theorem]:
    """The number of the sets that have one size, and hold an input or lie within a set."""
    for summand in filter(None, map(summand_of, closed)):
        tests = [*filter(None, map(indicated, summand.factors))]
        if not is_set(index := summand.index) or len(summand.factors) != 2:
            continue
        for sized in tests:
            other = summand.without(indicator(sized)).body
            match sized:
                case Apply(t.EQUAL, (size, level)) if size is cube("card", index):
                    if level.sort is INT and index not in level.free:
                        yield from map(rewriter.restated, _counts(index, level, other))


def _counts(index: Term, level: Term, factor: Term) -> Iterator[Theorem]:
    if factor is cube("card", index):
        input_ = new_index("Input", level)
        for k in (level, Apply(t.ADD, level, Number(-1))):
            for count in kernel.split(lemma("cube.slice", input_, k))[1:]:
                yield from added_up(count, input_)
    test = indicated(factor) or t.TRUE
    match cube.arguments(test, "has"):
        case (whole, member) if whole is index:
            yield lemma("cube.slice", member, level)
            yield lemma("cube.slice", member, Apply(t.ADD, level, Number(-1)))
    for part in t.subterms(test):
        for whole in cube.arguments(part, "has")[:1]:
            if whole is not index and test is within(index, whole):
                yield lemma("cube.subsets-of-size", whole, level)
