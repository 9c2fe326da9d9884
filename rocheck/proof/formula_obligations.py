"""Prove one case of the cut-off: z3 gets as few of its facts as will do. Needs no trust."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from rocheck.language import terms as t
from rocheck.language.substitution import substitute
from rocheck.language.terms import Apply, Name, Term
from rocheck.proof import kernel
from rocheck.proof.cutoff.cases import Case
from rocheck.proof.kernel import Failure, Method, Theorem

_FIRST_WORK = 40_000
_QUERY_WORK = 2_000
"""What one query costs, in z3's units, before z3 has done anything."""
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
    """A case that is false for some numbers, which are `model`, or that z3 could not decide."""

    def __init__(self, case: Case, model: Mapping[Term, object] | None = None) -> None:
        self.case, self.model = case, model


@dataclass
class CaseProver:
    """Cases that differ only in their names are proved once. All share the work that is `left`."""

    left: int
    _settled: dict[Term, Theorem | Failure] = field(default_factory=dict)
    _undecided: dict[tuple[Term, int, int], Theorem | Failure] = field(default_factory=dict)

    def __call__(self, case: Case, *, patient: bool = False) -> Theorem:
        facts = {fact.statement: fact for fact in kernel.split(kernel.assume(case.facts))}
        parts = []
        for wanted in conjuncts(case.conclusion):
            needed, theorem = self._proved(case, wanted, patient)
            if needed:
                theorem = kernel.modus_ponens(theorem, kernel.join(*(facts[a] for a in needed)))
            parts.append(theorem)
        return kernel.discharge(case.facts, kernel.join(*parts))

    def ask(self, statement: Term, work: int, order: int = 0) -> Theorem | Failure:
        names = t.free_names(statement)
        plain = tuple(Name(f"a{at}", name.sort) for at, name in enumerate(names))
        general = substitute(statement, dict(zip(names, plain, strict=True)))
        found = self._settled.get(general) or self._undecided.get((general, work, order))
        if found is None:
            method = Method(work=work, tactic="qfnra-nlsat", options=_ORDERS[order])
            found = kernel.decide(general, [], method)
            undecided = isinstance(found, Failure) and found.answer.status == "unknown"
            self.left -= _QUERY_WORK + (work if undecided else 0)
            if undecided:
                self._undecided[general, work, order] = found
            else:
                self._settled[general] = found
        if isinstance(found, Failure):
            values = {
                n: found.values[a] for n, a in zip(names, plain, strict=True) if a in found.values
            }
            return Failure(found.answer, values)
        return kernel.specialize(kernel.generalize(plain, found), names) if names else found

    def _proved(self, case: Case, wanted: Term, patient: bool) -> tuple[tuple[Term, ...], Theorem]:
        """Some of the facts, and the theorem that they give what is wanted."""
        everything = conjuncts(case.facts)
        selections = list(dict.fromkeys([*_selections(everything, wanted), everything]))
        for work, order in _SCHEDULE if patient else _SCHEDULE[:1]:
            for needed in list(selections):
                if self.left <= 0:
                    raise Unproved(case)
                found = self.ask(t.implication(t.conjunction(*needed), wanted), work, order)
                if isinstance(found, Theorem):
                    return needed, found
                if found.answer.status == "unknown":
                    continue
                if needed is selections[-1]:
                    raise Unproved(case, found.values)
                selections = [other for other in selections if not {*other} <= {*needed}]
        raise Unproved(case)


def is_exact(case: Case) -> bool:
    """Whether numbers that fail the case can be expected to come from some real formula."""
    return not case.spread and not any(
        name.name[:2] in ("e[", "t[") for name in case.conclusion.free
    )


def conjuncts(term: Term) -> tuple[Term, ...]:
    return term.arguments if isinstance(term, Apply) and term.symbol is t.AND else (term,)


def _selections(facts: tuple[Term, ...], wanted: Term) -> Iterator[tuple[Term, ...]]:
    """The facts about the names in what is wanted; then those about the blocks of its slopes."""
    names = wanted.free
    yield tuple(fact for fact in facts if fact.free <= names)
    slopes = {name for name in names if name.name[:2] in ("w[", "v[", "u[")}
    inequalities = [f for f in facts if isinstance(f, Apply) and f.symbol is not t.IMPLIES]
    wider = names.union(*(fact.free for fact in inequalities if fact.free & slopes))
    yield tuple(fact for fact in inequalities if fact.free <= wider)
