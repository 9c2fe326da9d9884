"""The ways in which the solver is asked about a goal, in their order."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import combinations

from rocheck.kernel import terms as t
from rocheck.kernel.smt import Translation
from rocheck.kernel.sorts import INT, is_numeric
from rocheck.kernel.terms import Apply, Call, Quantified, Symbol, Term
from rocheck.kernel.theorems import Method, Theorem
from rocheck.proof.limits import FIRST_WORK

_OLDER_ARITHMETIC = (("arith.solver", 2),)
"""z3's usual arithmetic does not count its work on huge numbers, and so overruns."""


def translations(goal: Term) -> list[Translation]:
    numeric = any(is_numeric(part.sort) for part in t.subterms(goal)) or goal is t.FALSE
    return ["arithmetic", "linear", "logic"] if numeric else ["logic", "arithmetic", "linear"]


def first(
    translation: Translation, premises: Sequence[Theorem], unfolded: frozenset[Symbol]
) -> Method:
    explodes = translation == "logic" and any(_squares_itself(p.statement) for p in premises)
    return Method(translation, FIRST_WORK, unfolded, options=_OLDER_ARITHMETIC if explodes else ())


def harder(short: Method, work: int) -> Iterator[Method]:
    if short.translation == "arithmetic":
        # z3's complete procedure is much quicker in some orders of the variables than in others.
        for seed in range(3):
            order = (("shuffle_vars", seed > 0), ("seed", seed))
            yield replace(short, work=work // 4, tactic="qfnra-nlsat", options=order)
    yield replace(short, work=work)


@lru_cache(maxsize=4096)
def _squares_itself(fact: Term) -> bool:
    """Whether it is a recurrence such as `a(t + 1) == a(t)^2`, whose numbers double in length."""
    parts = t.subterms(fact) if isinstance(fact, Quantified) else []
    terms = [p for p in parts if isinstance(p, Call) and [a.sort for a in p.arguments] == [INT]]
    sequences = {a.function for a, b in combinations(terms, 2) if a.function is b.function}

    def is_nonlinear(part: Term) -> bool:
        varying = [not sequences.isdisjoint(inner.free) for inner in t.parts_of(part)]
        symbol = part.symbol if isinstance(part, Apply) else None
        return (symbol is t.POWER and varying[0]) or (symbol is t.TIMES and sum(varying) > 1)

    return bool(sequences) and any(map(is_nonlinear, parts))
