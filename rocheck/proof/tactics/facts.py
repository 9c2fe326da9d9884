"""What a proof knows at one of its steps, and instances of what it knows."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.sorts import Basic, Sort, accepts, instantiate
from rocheck.kernel.substitution import all_fresh
from rocheck.kernel.terms import Apply, Name, Quantified, Symbol, Term
from rocheck.kernel.theorems import Theorem


@dataclass(frozen=True)
class Facts:
    active: tuple[Theorem, ...] = ()
    """What the solver is told."""
    premises: tuple[Theorem, ...] = ()
    """The current goal's own premises, which `only` keeps."""
    lasting: tuple[Theorem, ...] = ()
    """What goes without saying, which `only` keeps in every inner step too."""
    known: Mapping[Term, Theorem] = field(default_factory=dict)
    """Every fact so far by its statement, also those set aside."""
    labelled: Mapping[str, tuple[Theorem, ...]] = field(default_factory=dict)
    unfolded: frozenset[Symbol] = frozenset()

    def plus(self, *theorems: Theorem, label: str = "") -> Facts:
        pieces = [piece for theorem in theorems for piece in _conjuncts(theorem)]
        return replace(
            self,
            active=(*self.active, *pieces),
            known={**{th.statement: th for th in (*theorems, *pieces)}, **self.known},
            labelled={**self.labelled, label: theorems} if label else self.labelled,
        )

    def with_premise(self, theorem: Theorem, *, label: str = "", lasting: bool = False) -> Facts:
        added = self.plus(theorem, label=label)
        if lasting:
            return replace(added, lasting=(*self.lasting, theorem))
        return replace(added, premises=(*self.premises, theorem))

    def without(self, fact: Theorem) -> Facts:
        return replace(self, active=tuple(other for other in self.active if other is not fact))

    def set_aside(self) -> Facts:
        return replace(self, active=()).plus(*self.lasting, *self.premises)

    def in_full(self) -> Facts:
        return replace(self, active=tuple(f for f in self.known.values() if _conjuncts(f) == [f]))

    def apart_from(self, names: Sequence[Name]) -> Facts:
        """Without whatever supposes something of these names, which are about to be bound anew."""

        def kept(theorems: Sequence[Theorem]) -> tuple[Theorem, ...]:
            return tuple(
                th for th in theorems if all(h.free.isdisjoint(names) for h in th.hypotheses)
            )

        return Facts(
            kept(self.active),
            kept(self.premises),
            kept(self.lasting),
            {theorem.statement: theorem for theorem in kept([*self.known.values()])},
            {label: kept(theorems) for label, theorems in self.labelled.items()},
            self.unfolded,
        )

    def instance(self, theorem: Theorem, values: Sequence[Term | None]) -> Theorem:
        """A universal statement at some values, less those of its hypotheses that are known."""
        statement = theorem.statement
        if not values or not isinstance(statement, Quantified):
            return self._relieved(theorem)
        choice: dict[Basic, Sort] = {}
        for name, value in zip(statement.names, values, strict=True):
            if value is not None:
                accepts(name.sort, value.sort, choice)
        given = [value for value in values if value is not None]
        around = [*given, statement, *theorem.hypotheses, *self.known]
        names = all_fresh(
            (
                Name(name.name, instantiate(name.sort, choice))
                for name, value in zip(statement.names, values, strict=True)
                if value is None
            ),
            frozenset[Name]().union(*(term.free for term in around)),
        )
        unused = iter(names)
        filled = tuple(next(unused) if value is None else value for value in values)
        return kernel.generalize(names, self._relieved(kernel.specialize(theorem, filled)))

    def _relieved(self, theorem: Theorem) -> Theorem:
        match theorem.statement:
            case Apply(t.IMPLIES, (hypothesis, _)) if hypothesis in self.known:
                return self._relieved(kernel.modus_ponens(theorem, self.known[hypothesis]))
            case Apply(t.IMPLIES, (hypothesis, _)):
                rest = kernel.modus_ponens(theorem, kernel.assume(hypothesis))
                return kernel.discharge(hypothesis, self._relieved(rest))
            case Apply(t.AND, (*_, Apply(t.IMPLIES))):
                *others, last = kernel.split(theorem)
                return kernel.join(*others, self._relieved(last))
        return theorem


def _conjuncts(theorem: Theorem) -> list[Theorem]:
    parts = kernel.split(theorem)
    return parts if parts == [theorem] else [piece for part in parts for piece in _conjuncts(part)]
