"""Where cases come from: a spec's trials, candidates from outside, and random draws."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import lru_cache
from random import Random

from rocheck.base.errors import InputError
from rocheck.formula.normal import normal_form
from rocheck.formula.reader import parse
from rocheck.formula.tree import Formula, is_legal
from rocheck.kernel.sorts import VARIABLE
from rocheck.kernel.terms import POINT, Name, Term, free_names
from rocheck.language.claims import Trial
from rocheck.language.scope import INDICES
from rocheck.search.carriers import carrier, draw
from rocheck.search.question import Case, Question
from rocheck.search.registry import MISFITS, Json
from rocheck.search.sampling import sample_laws
from rocheck.search.target import Target, coin
from rocheck.search.world import Precision, Value, World


@dataclass(frozen=True)
class Candidate:
    """A case that may refute a claim, such as a solver's model. What it lacks is searched for.

    `values` go by name: a number, a truth value, or a variable's spelling such as "x1".
    """

    values: Mapping[str, Json] = field(default_factory=dict)
    formula: Formula | None = None
    p: Mapping[str, Fraction] = field(default_factory=dict)
    x: Mapping[str, int] = field(default_factory=dict)
    sizes: Mapping[str, int] = field(default_factory=dict)


@dataclass(frozen=True)
class Start:
    """What is settled about a case before the rest is drawn."""

    given: Candidate = Candidate()
    recipe: Mapping[Name, Term] = field(default_factory=dict)
    fixed: frozenset[str] = frozenset()
    sizes: Mapping[str, int] = field(default_factory=dict)
    precision: Precision = "exact"

    def target(self, drawn: Callable[[], Target], random: Random, real: bool) -> Target:
        formula, p = self.given.formula, self.given.p
        if formula is None and not p:
            return drawn()
        formula = formula or drawn().formula
        chances = {name: coin(chance) for name, chance in p.items() if 0 < chance < 1}
        laws = sample_laws(formula.variables, random, real)
        return Target(formula, {name: chances.get(name, law) for name, law in laws.items()})

    def completed_by(self, other: Start) -> Start:
        """With the other's recipe for the names that this one leaves open."""
        rest = {n: term for n, term in other.recipe.items() if n.name not in self.given.values}
        return replace(self, recipe={**rest, **self.recipe}, sizes={**other.sizes, **self.sizes})

    def case(self, question: Question, world: World, random: Random) -> Case:
        helpers = free_names(*self.recipe.values())
        chosen: dict[Name, Value] = {}
        for name in dict.fromkeys((*question.names, *helpers)):
            data = self.given.x or None if name is POINT else self.given.values.get(name.name)
            if name.sort is VARIABLE and name not in question.claim.variables and name in helpers:
                data = name.name
            if data is not None:
                with suppress(*MISFITS):
                    full = (
                        {**dict.fromkeys(world.target.names, 0), **data} if name is POINT else data
                    )
                    chosen[name] = carrier(name.sort).decode(world, full)
        for name in dict.fromkeys((*question.names, *helpers)):
            if name not in chosen:
                chosen[name] = _drawn(name, chosen, world, random)
        recipe = {n: term for n, term in self.recipe.items() if n in chosen}
        return Case(world, chosen, recipe, self.fixed)


def _drawn(name: Name, chosen: Mapping[Name, Value], world: World, random: Random) -> Value:
    if name.sort is VARIABLE and (name in INDICES or random.random() < 0.7):
        taken = {value for other, value in chosen.items() if other.sort is VARIABLE}
        if unused := [one for one in range(len(world.target.names)) if one not in taken]:
            return random.choice(unused)
    return draw(world, name.sort, random)


def from_candidate(candidate: Candidate) -> Start | None:
    """None if its formula is no legal one."""
    formula = candidate.formula
    if formula and not (is_legal(formula) and (formula := normal_form(formula)).variables):
        return None
    return Start(replace(candidate, formula=formula), sizes=candidate.sizes)


def from_trial(trial: Trial) -> Start:
    try:
        formula = None if trial.formula is None else _normal(trial.formula)
    except InputError as error:
        raise InputError(f"in the formula to try: {error.cause}", trial.position) from None
    fixed = {f"p({name})" for name in trial.probabilities} | ({"f"} if formula else set())
    given = Candidate({}, formula, trial.probabilities)
    return Start(given, dict(trial.values), frozenset(fixed), trial.sizes)


@lru_cache(maxsize=256)
def _normal(text: str) -> Formula:
    if not (formula := normal_form(parse(text))).variables:
        raise InputError("it is constant")
    return formula
