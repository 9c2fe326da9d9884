"""Finding the one comparison, deep in a condition, that makes it come out wrong."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from operator import itemgetter
from typing import Any

from rocheck.kernel import terms
from rocheck.kernel.sorts import BOOL, is_numeric
from rocheck.kernel.substitution import fresh, substitute, unfold
from rocheck.kernel.terms import Apply, Kind, Name, Quantified, Term
from rocheck.search.evaluator import choices, evaluate, inside
from rocheck.search.question import Case
from rocheck.search.stops import CannotTell
from rocheck.search.world import Value

_DEEPEST = 40
_LARGEST_CALL = 20
_unfold = lru_cache(maxsize=2048)(unfold)


@dataclass(frozen=True)
class Culprit:
    """A part that should be `wanted` and is not, at these values of the quantified names."""

    term: Term
    wanted: bool
    bound: Mapping[Name, Value]
    examples: frozenset[Name] = frozenset()
    """Those of them at whose every other value the condition is wrong too."""

    def value(self, case: Case, term: Term) -> Value:
        return evaluate(term, case.world, {**case.values, **self.bound})

    def is_mended(self, case: Case) -> bool:
        return bool(self.value(case, self.term) == self.wanted)

    @property
    def sides(self) -> tuple[Term, ...]:
        """The two numbers that it compares, if it is a comparison."""
        term = self.term
        if isinstance(term, Apply) and term.symbol.kind is Kind.OPERATOR and term.arguments:
            return term.arguments if is_numeric(term.arguments[0].sort) else ()
        return ()


def blame(
    case: Case, term: Term, wanted: bool, pick: Callable[[Sequence[Any]], Any] = itemgetter(-1)
) -> Culprit:
    """Go down into a term that is not `wanted`. Where any one part would do, `pick` chooses."""
    culprit = Culprit(term, wanted, {})
    for _ in range(_DEEPEST):
        parts, all_needed = _parts(case, culprit)
        if not parts:
            break
        part = _first_wrong(case, parts) if all_needed else pick(parts)
        opened = () if all_needed else part.bound.keys() - culprit.bound.keys()
        culprit = Culprit(part.term, part.wanted, part.bound, culprit.examples.union(opened))
    return culprit


def _first_wrong(case: Case, parts: list[Culprit]) -> Culprit:
    for part in parts:
        with suppress(CannotTell):
            if not part.is_mended(case):
                return part
    raise CannotTell


def _parts(case: Case, culprit: Culprit) -> tuple[list[Culprit], bool]:
    """What would mend the culprit, and whether it takes all of these or any one."""
    term, wanted, bound = culprit.term, culprit.wanted, culprit.bound
    if isinstance(term, Quantified):
        values = {**case.values, **bound}
        name, body = _opened(term, frozenset(values))
        parts = []
        for value in choices(term, case.world, values):
            case.world.spend(4)
            parts.append(Culprit(body, wanted, {**bound, name: value}))
        return parts, wanted == (term.kind == "forall")
    if not isinstance(term, Apply):
        return [], False
    symbol, arguments = term.symbol, term.arguments
    if symbol is terms.AND or symbol is terms.OR:
        return [Culprit(one, wanted, bound) for one in arguments], wanted == (symbol is terms.AND)
    if symbol is terms.IMPLIES:
        premise, conclusion = arguments
        return [Culprit(premise, not wanted, bound), Culprit(conclusion, wanted, bound)], not wanted
    if symbol is terms.NOT:
        return [Culprit(arguments[0], not wanted, bound)], False
    if symbol is terms.IF:
        branch = arguments[1 if culprit.value(case, arguments[0]) else 2]
        return [Culprit(branch, wanted, bound)], False
    if symbol in (terms.EQUAL, terms.UNEQUAL) and arguments[0].sort is BOOL:
        return [Culprit(one, not culprit.value(case, one), bound) for one in arguments], False
    # Each unfolding of a recursion may double the size of its arguments.
    if symbol.kind is Kind.DEFINITION and not (symbol.measure and term.size > _LARGEST_CALL):
        return [Culprit(_unfold(term), wanted, bound)], False
    return [], False


@lru_cache(maxsize=2048)
def _opened(term: Quantified, taken: frozenset[Name]) -> tuple[Name, Term]:
    name = fresh(term.names[0], taken)
    return name, substitute(inside(term), {term.names[0]: name})
