"""Weighted sums of the bits of a point: where they peak, their moments and their tails."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations

from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.sorts import BOOL, REAL
from rocheck.kernel.terms import ONE, ZERO, Apply, Function, Name, Number, Quantified, Term
from rocheck.kernel.theorems import Theorem
from rocheck.language.printing import indicated
from rocheck.proof.cube.factors import as_sums, share_of_one_input
from rocheck.proof.cube.products import multiplied_out
from rocheck.proof.cube.sets import is_set, members, new_index, pieces_of
from rocheck.proof.cube.tables import cube
from rocheck.proof.tactics.instances import bound_names
from rocheck.proof.tactics.rewriting import Rewriter, equation, opened
from rocheck.proof.tactics.ring import Poly, atom, comparison, poly
from rocheck.proof.tactics.sum_rules import (
    Summand,
    exchanged,
    indicator,
    summand_of,
    summed,
    term_by_term,
)
from rocheck.proof.tactics.words import lemma


@dataclass(frozen=True)
class Form:
    """A constant, and a weight for each input that is true at a point."""

    constant: Poly
    index: Name
    weight: Term

    @property
    def weights(self) -> Function:
        return Function((self.index,), self.weight, REAL)

    @property
    def mean(self) -> Term:
        half = Apply(t.DIVIDE, summed(self.index, self.weight), Number(2))
        return Apply(t.ADD, self.constant.term(), half)


def form_of(value: Poly, point: Name) -> Form | None:
    constant = value.by(lambda part: point in part.free).get((), Poly())
    index = new_index("Input", value.term())
    share = share_of_one_input(value - constant, index)
    flag = indicator(cube("has", point, index))
    match [*poly(share or ZERO).by(lambda part: point in part.free).items()]:
        case [(monomial, weight)] if monomial == ((flag, 1),):
            return Form(constant, index, weight.term())
    return None


def paired_inputs(term: Term, _: Rewriter) -> Theorem | None:
    """A product of three or four bits has a mean only where its inputs are equal in pairs."""
    match same := indicated(term):
        case Apply(t.EQUAL, sides) if is_set(sides[0]):
            pieces = [piece for side in sides for piece in pieces_of(side)]
        case _:
            return None
    inputs = [input_ for piece in pieces for input_ in cube.arguments(piece, "singleton")]
    if len(inputs) != len(pieces) or len(inputs) not in (3, 4):
        return None
    if len(inputs) == 3:
        return equation(term, ZERO, *members(same), by=("linear",))
    flags = [indicator(Apply(t.EQUAL, *pair)) for pair in combinations(inputs, 2)]
    pairings = (Apply(t.TIMES, flags[at], flags[-1 - at]) for at in range(3))
    better = Apply(t.ADD, *pairings, Apply(t.TIMES, Number(-2), *flags[:3]))
    return equation(term, better, lemma("cube.same", *sides), *members(same), by=("logic",))


def _singled_out(summand: Summand | None) -> tuple[Term, Term] | None:
    """In a sum over the inputs: the factor [S is the index's singleton], and the set S."""
    if summand is None or summand.index.sort != cube.sort("Input"):
        return None
    for factor in summand.factors:
        match indicated(factor):
            case Apply(t.EQUAL, (whole, single)) if single is cube("singleton", summand.index):
                if summand.index not in whole.free:
                    return factor, whole
    return None


def level_one_outside(term: Term, _: Rewriter) -> Theorem | None:
    """A sum over the sets with a form's coefficient as a factor is one over the inputs."""
    summand = summand_of(term)
    for factor in summand.factors if summand else ():
        if summand and (found := _singled_out(summand_of(factor))) and found[1] is summand.index:
            return exchanged(term, summand, factor)
    return None


def about_forms(closed: Sequence[Term], rewriter: Rewriter) -> Iterator[Theorem]:
    """A form's coefficients, its exponential moments and its tails, where those are spoken of."""
    for summand in filter(None, map(summand_of, closed)):
        if found := _singled_out(summand):
            yield lemma("form.coefficient", summand.without(found[0]).function, found[1])
        elif is_set(summand.index) and cube.calls(summand.body, "exp"):
            exact = multiplied_out(summed(summand.index, summand.body), summand, rewriter)
            yield from map(rewriter.restated, filter(None, [exact, *_exponential_moment(summand)]))
        elif is_set(summand.index) and (test := indicated(summand.body)):
            yield from map(rewriter.restated, _tails(summand.index, test, closed))


def _exponential_moment(summand: Summand) -> Iterator[Theorem]:
    (exponent,) = t.parts_of(summand.body)
    if form := form_of(poly(exponent), summand.index):
        value = Function((summand.index,), exponent, REAL)
        rule = lemma("form.exponential", form.weights, form.mean, value)
        yield from filter(None, [term_by_term(rule, summand.index, *as_sums(exponent, form.index))])


def _tails(point: Name, test: Term, closed: Sequence[Term]) -> Iterator[Theorem]:
    """Hoeffding's bound, with the exponent that the goal has, or else with its own."""
    if (found := comparison(test)) is None or found.relation is t.EQUAL:
        return
    sizes = [p for p in found.gap.atoms if isinstance(p, Apply) and p.symbol is t.ABS]
    inner = poly(sizes[0].arguments[0]) if sizes else found.gap
    gap = found.gap.replaced(dict.fromkeys(sizes[:1], inner))
    exponents = [e for part in closed for e in cube.arguments(part, "exp")]
    has_logarithm = any(cube.calls(part, "ln", "log") for part in closed)
    if not (exponents or has_logarithm) or (form := form_of(gap, point)) is None:
        return
    distance = Apply(t.NEGATE, form.mean)
    spread = summed(form.index, Apply(t.POWER, form.weight, Number(2)))
    own = Apply(t.DIVIDE, Apply(t.TIMES, Number(-2), distance, distance), spread)
    event = Function((point,), test, BOOL)
    for exponent in exponents[:1] or [own]:
        rule = lemma(
            "form.tails" if sizes else "form.tail", form.weights, event, distance, exponent
        )
        yield from filter(None, [term_by_term(rule, point, *as_sums(inner.term(), form.index))])


def at_the_peaks(fact: Theorem, rewriter: Rewriter) -> Iterator[Theorem]:
    """What is supposed of a form at all points, at those where it is largest and least."""
    match fact.statement:
        case Quantified("forall", (name,) as names, inner) if is_set(name):
            point, body = opened(Function(names, inner, BOOL))
        case _:
            return
    totals = (p for p in t.subterms(body) if point in p.free and not bound_names(p))
    forms = (form_of(atom(total), point) for total in totals if summand_of(total))
    for form in list(filter(None, forms))[:1]:
        index, weight = form.index, form.weight
        for sign, relation in ((ONE, t.GREATER), (Number(-1), t.LESS)):
            chosen = Apply(relation, weight, ZERO)
            peak = cube("subset", Function((index,), chosen, BOOL))
            yield rewriter.restated(kernel.specialize(fact, (peak,)))
            twice = Apply(t.TIMES, Number(2), indicator(chosen), weight)
            by_size = Apply(t.ADD, weight, Apply(t.TIMES, sign, Apply(t.ABS, weight)))
            rule = lemma("sum.equal", *(Function((index,), e, REAL) for e in (twice, by_size)))
            yield from map(rewriter.restated, filter(None, [term_by_term(rule, index)]))
