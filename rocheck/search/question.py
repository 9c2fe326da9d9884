"""A claim laid out for the search, and one case of it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from rocheck.kernel.sorts import REAL, Arrow, Sort
from rocheck.kernel.substitution import body_at, fresh
from rocheck.kernel.terms import IMPLIES, TRUE, Apply, Name, Quantified, Term, conjuncts, free_names
from rocheck.language.claims import Claim
from rocheck.search.evaluator import evaluate
from rocheck.search.functions import Table
from rocheck.search.numbers import nearby
from rocheck.search.ranges import is_exhaustive
from rocheck.search.stops import CannotTell, Undefined
from rocheck.search.target import Target
from rocheck.search.world import Value, World


@dataclass(frozen=True)
class Guard:
    """One conjunct of a hypothesis, or of a premise within the conclusion."""

    term: Term
    hypothesis: int | None


@dataclass(frozen=True)
class Question:
    """For all `names`, do the `guards` give the `conclusion`?"""

    claim: Claim
    names: tuple[Name, ...]
    guards: tuple[Guard, ...]
    conclusion: Term


def pose(claim: Claim, *, hypotheses_only: bool = False) -> Question:
    """Open the premises of the conclusion, and those of its `forall`s that must be sampled."""
    guards = [
        Guard(part, place)
        for place, hypothesis in enumerate(claim.hypotheses)
        for part in conjuncts(hypothesis.term)
    ]
    names, rest = [*claim.variables, *free_names(claim.body)], claim.conclusion
    rest = TRUE if hypotheses_only else rest
    while True:
        if isinstance(rest, Apply) and rest.symbol is IMPLIES:
            guards += [Guard(part, None) for part in conjuncts(rest.arguments[0])]
            rest = rest.arguments[1]
        elif isinstance(rest, Quantified) and rest.kind == "forall" and not is_exhaustive(rest):
            for name in rest.names:
                names.append(fresh(name, names))
            rest = body_at(rest, *names[-len(rest.names) :])
        else:
            used = rest.free.union(*(guard.term.free for guard in guards))
            kept = tuple(name for name in dict.fromkeys(names) if name in used)
            return Question(claim, kept, tuple(guards), rest)


@dataclass(frozen=True)
class Case:
    """A world and a value for each name. Those in `recipe` are worked out from the others."""

    world: World
    chosen: Mapping[Name, Value]
    recipe: Mapping[Name, Term] = field(default_factory=dict)
    fixed: frozenset[str] = frozenset()
    """What a trial has spelt out, as it would write it: "f", "p(x1)"."""
    solved: Mapping[Name, Apply] = field(default_factory=dict)
    """Guards `name == term`, which hold since the name is given that value, even if irrational."""

    @cached_property
    def values(self) -> dict[Name, Value]:
        values, waiting = dict(self.chosen), dict(self.recipe)

        def settle(name: Name) -> None:
            if (term := waiting.pop(name, None)) is not None:
                for needed in free_names(term):
                    settle(needed)
                values[name] = _storable(name.sort, lambda: evaluate(term, self.world, values))

        for name in self.recipe:
            settle(name)
        for name, equation in self.solved.items():
            try:
                values[name] = evaluate(other_side(equation, name), self.world, values)
            except Undefined:
                raise CannotTell from None  # an earlier guard may keep it from being read
        return values

    def holds(self, term: Term) -> bool:
        return bool(evaluate(term, self.world, self.values))

    def first_unmet(self, guards: Sequence[Guard]) -> int | None:
        given = self.solved.values()
        unmet = (
            at for at, one in enumerate(guards) if not (one.term in given or self.holds(one.term))
        )
        return next(unmet, None)

    def with_value(self, name: Name, value: Value) -> Case:
        other = replace(self, chosen={**self.chosen, name: value})
        if not (self.solved or any(name in term.free for term in self.recipe.values())):
            vars(other)["values"] = {**self.values, name: value}
        return other

    def with_target(self, target: Target) -> Case:
        return replace(self, world=self.world.with_target(target))


def other_side(equation: Apply, name: Name) -> Term:
    return equation.arguments[equation.arguments[0] is name]


def _storable(sort: Sort, compute: Value, *arguments: Value) -> Value:
    """What a recipe gives, as a rational or a table. Its own faults are not the claim's."""
    try:
        value = compute(*arguments)
    except Undefined:
        raise CannotTell from None
    if isinstance(sort, Arrow):
        return Table(sort, lambda *point: _storable(sort.result, value, *point), {})
    return nearby(value) if sort is REAL else value
