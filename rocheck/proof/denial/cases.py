"""Guess where a claim fails that speaks of all numbers, such as of a monotone function.

Computing can show that such a hypothesis holds at some points, but not at all of them. So a guess
counts only once the prover has shown that the claim fails there.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from itertools import islice, product
from random import Random
from typing import NoReturn

from rocheck.kernel import terms as t
from rocheck.kernel.sorts import INT, REAL, Arrow, Sort, is_numeric
from rocheck.kernel.substitution import body_at, substitute
from rocheck.kernel.terms import Apply, Function, Name, Number, Quantified, Term
from rocheck.language.claims import Claim
from rocheck.proof.denial.catalogue import is_catalogued, known_functions
from rocheck.proof.denial.sequences import recurrent
from rocheck.search.evaluator import evaluate
from rocheck.search.limits import PROBING_GROWTH, QUICK
from rocheck.search.question import pose
from rocheck.search.ranges import is_exhaustive
from rocheck.search.registry import MISFITS
from rocheck.search.run import search
from rocheck.search.stops import NO_VALUE, CannotTell, OutOfWork
from rocheck.search.vocabulary.arithmetic import read_exact
from rocheck.search.world import Budget, Value, World

Case = Mapping[Name, Number | Function]

_POINTS: dict[Sort, list[int | Fraction]] = {
    INT: [0, 1, 2, -1, 3, 5, 12, -3],
    REAL: [0, 1, Fraction(1, 2), -1, 2, Fraction(1, 3), Fraction(-5, 2), 7],
}
_INSTANCES = 40
_MOST_FUNCTIONS = 3
_CHOICES = 120
_EFFORT, _EFFORT_PER_TERM = 2_000, 20
_DEFAULTS = (0, -1, 1)
_GROWN_CHOICES = 3


def is_beyond_computing(claim: Claim) -> bool:
    """Whether it speaks of all numbers in a way that sampling cannot settle, and of no more."""
    question = pose(claim)
    functions = [name for name in question.names if not is_numeric(name.sort)]
    if len(functions) > _MOST_FUNCTIONS or not all(is_catalogued(g.sort) for g in functions):
        return False
    parts = t.subterms(question.conclusion, *(guard.term for guard in question.guards))
    return any(isinstance(part, Quantified) and not is_exhaustive(part) for part in parts)


def likely_failures(claim: Claim) -> Iterator[Case]:
    """Functions and numbers at which the claim fails, as far as some points can show."""
    sampled = replace(
        claim,
        hypotheses=tuple(replace(h, term=_at_points(h.term)) for h in claim.hypotheses),
        conclusion=_with_premises_at_points(claim.conclusion),
        trials=(),
    )
    choices = [*islice(_choices(claim, sampled), _CHOICES)]
    for growth, some in ((0, choices), (PROBING_GROWTH, choices[:_GROWN_CHOICES])):
        for functions in some:
            instance = _with(sampled, functions)
            effort = _EFFORT + _EFFORT_PER_TERM * instance.body.size
            if found := search(instance, effort, growth=growth).counterexample:
                for numbers in _numbers(claim, found.values):
                    yield {**functions, **numbers}
                if not functions:
                    return


def value_of(closed: Term) -> Value:
    return evaluate(closed, World(Budget(QUICK), _no_formula), {})


def _choices(claim: Claim, sampled: Claim) -> Iterator[dict[Name, Function]]:
    """A function for each unknown one. The simplest that may meet the hypotheses come first."""
    guards = [guard.term for guard in pose(claim).guards]
    options = {
        name: [
            function
            for function in (*recurrent(name, guards), *known_functions(name.sort))
            if _may_suit(sampled, {name: function})
        ]
        for name in claim.variables
        if isinstance(name.sort, Arrow) and name in claim.body.free
    }
    for ranks in sorted(product(*(range(len(some)) for some in options.values())), key=sum)[:400]:
        chosen = {name: options[name][at] for name, at in zip(options, ranks, strict=True)}
        functions = _put_into_each_other(chosen)
        if functions is not None and (len(functions) < 2 or _may_suit(sampled, functions)):
            yield functions


def _put_into_each_other(functions: dict[Name, Function]) -> dict[Name, Function] | None:
    """A recurrence may mention another unknown function. None if two need each other."""
    done: dict[Name, Function] = {}
    while waiting := {name: one for name, one in functions.items() if name not in done}:
        ready = [name for name, one in waiting.items() if one.free.isdisjoint(waiting)]
        if not ready:
            return None
        for name in ready:
            function = substitute(waiting[name], done)
            assert isinstance(function, Function)
            done[name] = function
    return {name: done[name] for name in functions}


def _may_suit(sampled: Claim, functions: Mapping[Name, Function]) -> bool:
    """Whether the hypotheses hold that speak of these functions alone."""
    parts = (part for hypothesis in sampled.hypotheses for part in t.conjuncts(hypothesis.term))
    own = [substitute(part, functions) for part in parts if not part.free.isdisjoint(functions)]
    for part in (part for part in own if not part.free):
        with suppress(*NO_VALUE, OutOfWork):
            if not value_of(part):
                return False
    return True


def _no_formula() -> NoReturn:
    raise CannotTell


def _with(sampled: Claim, functions: Mapping[Name, Function]) -> Claim:
    """What `_may_suit` has seen is left out. It may not be computable, as exp(1) >= exp(1)."""

    def still_open(term: Term) -> Term:
        parts = t.conjuncts(substitute(term, functions))
        return t.conjunction(*(part for part in parts if part.free))

    hypotheses = tuple(replace(h, term=still_open(h.term)) for h in sampled.hypotheses)
    conclusion = substitute(sampled.conclusion, functions)
    return replace(sampled, hypotheses=hypotheses, conclusion=conclusion)


def _at_points(term: Term) -> Term:
    """A statement that follows from this one, with some points in the place of all numbers."""
    match term:
        case Quantified("forall", names) if not is_exhaustive(term):
            if not all(name.sort in _POINTS for name in names):
                return t.TRUE
            points = [*product(*(_POINTS[name.sort] for name in names))]
            if len(points) > _INSTANCES:
                points = Random(0).sample(points, _INSTANCES)
            return t.conjunction(*(_at_points(body_at(term, *map(Number, at))) for at in points))
        case Quantified("exists") if not is_exhaustive(term):
            return t.TRUE
        case Apply(t.AND | t.OR as connective, parts):
            return Apply(connective, *map(_at_points, parts))
        case Apply(t.IMPLIES, (premise, rest)):
            return Apply(t.IMPLIES, premise, _at_points(rest))
    return term


def _with_premises_at_points(term: Term) -> Term:
    """A statement that implies this one. That something exists is taken to be false."""
    match term:
        case Apply(t.IMPLIES, (premise, rest)):
            return Apply(t.IMPLIES, _at_points(premise), _with_premises_at_points(rest))
        case Quantified("exists") if not is_exhaustive(term):
            return t.FALSE
        case Quantified("forall", names, body):
            return Quantified("forall", names, _with_premises_at_points(body))
        case Apply(t.AND | t.OR as connective, parts):
            return Apply(connective, *map(_with_premises_at_points, parts))
        case Apply(t.NOT, (inner,)):
            return Apply(t.NOT, _at_points(inner))
    return term


def _numbers(claim: Claim, values: Mapping[str, object]) -> Iterator[dict[Name, Number]]:
    """A name that stands only under an `exists` has no value yet, and gets a few."""
    names = [name for name in claim.variables if is_numeric(name.sort) and name in claim.body.free]
    for default in _DEFAULTS if any(name.name not in values for name in names) else [0]:
        with suppress(*MISFITS):  # an irrational number, which an equation gives
            yield {name: Number(read_exact(values.get(name.name, default))) for name in names}
