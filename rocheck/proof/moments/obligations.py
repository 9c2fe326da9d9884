"""Prove one case of the cut-off: z3 gets as few of its facts as will do. Needs no trust."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.cutoff.cases import Case
from rocheck.kernel.solver import Answer
from rocheck.kernel.terms import Apply, Name, Term
from rocheck.kernel.theorems import Failure, Method, Theorem
from rocheck.proof.moments.vocabulary import applies
from rocheck.proof.tactics.rewriting import replaced

_FIRST_WORK = 40_000
_QUERY_WORK = 2_000
"""What one query costs, in z3's units, before z3 has done anything."""
_TERM_WORK = 40
_LARGEST = 700
"""On more terms z3 spends seconds in algebra that its units do not count."""
# How long nlsat takes turns on the order of its variables, so several short runs beat one long one.
_ORDERS: tuple[tuple[tuple[str, bool | int], ...], ...] = (
    (),
    (("variable_ordering_strategy", 1),),
    (("variable_ordering_strategy", 2),),
    (("variable_ordering_strategy", 3),),
    (("reorder", False),),
)
_SCHEDULE = [
    (work, order) for work in (_FIRST_WORK, 6 * _FIRST_WORK) for order in range(len(_ORDERS))
]


class Unproved(Exception):
    """A case that is false for some numbers, which are `model`, or that z3 could not decide.

    An empty model stands for almost any numbers.
    """

    def __init__(self, case: Case, model: Mapping[Term, object] | None = None) -> None:
        self.case, self.model = case, model


@dataclass
class CaseProver:
    """Cases that differ only in their names are proved once. All share the work that is `left`."""

    left: int
    _settled: dict[Term, Theorem | Failure] = field(default_factory=dict)
    _undecided: dict[tuple[Term, int, int], Theorem | Failure] = field(default_factory=dict)

    def __call__(self, case: Case, *, patient: bool = False) -> Theorem:
        if self.left <= 0:
            raise Unproved(case)
        facts = {fact.statement: fact for fact in kernel.split(kernel.assume(case.facts))}
        parts = []
        for wanted in t.conjuncts(case.conclusion):
            needed, theorem = self._proved(case, wanted, patient)
            if needed:
                theorem = kernel.modus_ponens(theorem, kernel.join(*(facts[a] for a in needed)))
            parts.append(theorem)
        return kernel.discharge(case.facts, kernel.join(*parts))

    def ask(self, statement: Term, work: int, order: int = 0) -> Theorem | Failure:
        return self._ask(statement, t.free_names(statement), work, order)

    def _ask(
        self, statement: Term, parts: Sequence[Term], work: int, order: int
    ) -> Theorem | Failure:
        """Whether the statement holds whatever stands in the place of these parts."""
        plain = tuple(Name(f"a{at}", part.sort) for at, part in enumerate(parts))
        general = replaced(statement, dict(zip(parts, plain, strict=True)))
        found = self._settled.get(general) or self._undecided.get((general, work, order))
        if found is None:
            found = self._decided(general, work, order)
        if isinstance(found, Failure):
            pairs = zip(parts, plain, strict=True)
            return Failure(
                found.answer, {p: found.values[a] for p, a in pairs if a in found.values}
            )
        return kernel.specialize(kernel.generalize(plain, found), tuple(parts)) if parts else found

    def _decided(self, statement: Term, work: int, order: int) -> Theorem | Failure:
        size = len(t.subterms(statement))
        found: Theorem | Failure = Failure(Answer("unknown"))
        if size <= _LARGEST and self.left > 0:
            found = _decide(statement, work, order)
        self.left -= _QUERY_WORK + _TERM_WORK * min(size, _LARGEST)
        if isinstance(found, Failure) and found.answer.status == "unknown":
            self.left -= work
            self._undecided[statement, work, order] = found
        else:
            self._settled[statement] = found
        return found

    def _proved(self, case: Case, wanted: Term, patient: bool) -> tuple[tuple[Term, ...], Theorem]:
        """Some of the facts, and the theorem that they give what is wanted."""
        if _fails_almost_everywhere(wanted) or (not is_exact(case) and applies(wanted, t.EQUAL)):
            raise Unproved(case, {})
        if len({*(atoms := list(_comparisons(wanted)))}) < len(atoms):
            found = self._ask(wanted, list(dict.fromkeys(atoms)), _FIRST_WORK, 0)
            if isinstance(found, Theorem):
                return (), found
        everything = t.conjuncts(case.facts)
        selections = list(dict.fromkeys([*_selections(everything, wanted), everything]))
        for work, order in _SCHEDULE if patient else _SCHEDULE[:1]:
            for needed in list(selections):
                found = self.ask(t.implication(t.conjunction(*needed), wanted), work, order)
                if isinstance(found, Theorem):
                    return needed, found
                if found.answer.status == "sat" and len(needed) == len(everything):
                    raise Unproved(case, found.values)
                if found.answer.status == "sat":
                    selections.remove(needed)
                elif not patient:
                    raise Unproved(case)  # more facts would only make it harder
        raise Unproved(case)


@lru_cache(maxsize=2048)
def _decide(statement: Term, work: int, order: int) -> Theorem | Failure:
    method = Method(work=work, tactic="qfnra-nlsat", options=_ORDERS[order])
    return kernel.decide(statement, [], method)


def is_exact(case: Case) -> bool:
    """Whether numbers that fail the case can be expected to come from some real formula."""
    return case.formula.spread is None and not is_vague(case)


def is_vague(case: Case) -> bool:
    """Whether it has numbers that the cut-off could not work out, or functions that z3 cannot."""
    for part in t.subterms(case.conclusion):
        match part:
            case Name(name) if name.startswith(("e[", "t[", "height[", "bias[")):
                return True
            case Apply(t.POWER, (_, exponent)) if not isinstance(exponent, t.Number):
                return True
            case Apply(symbol) if symbol.kind is not t.Kind.OPERATOR:
                return True
    return False


def _fails_almost_everywhere(wanted: Term) -> bool:
    """Whether it says that one of some polynomials in the means vanishes. None is zero."""
    return all(
        applies(part, t.OR, t.EQUAL, t.ADD, t.TIMES)
        or isinstance(part, t.Number)
        or (isinstance(part, Name) and part.name[:2] in ("p[", "m[", "w["))
        for part in t.subterms(wanted)
    )


def _comparisons(term: Term) -> Iterator[Term]:
    if applies(term, t.AND, t.OR, t.NOT, t.IF):
        for part in t.parts_of(term):
            yield from _comparisons(part)
    else:
        yield term


def _selections(facts: tuple[Term, ...], wanted: Term) -> Iterator[tuple[Term, ...]]:
    """The facts about the names in what is wanted; then those about the blocks of its slopes."""
    names = wanted.free
    yield tuple(fact for fact in facts if fact.free <= names)
    slopes = {name for name in names if name.name[:2] in ("w[", "v[", "u[")}
    inequalities = [f for f in facts if isinstance(f, Apply) and f.symbol is not t.IMPLIES]
    wider = names.union(*(fact.free for fact in inequalities if fact.free & slopes))
    yield tuple(fact for fact in inequalities if fact.free <= wider)
