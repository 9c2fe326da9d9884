"""Bring a term to a normal form, inside sums and quantifiers too, with a proof. Needs no trust."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from functools import cache, lru_cache

from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.limits import OverBudget
from rocheck.kernel.simplify import simplify
from rocheck.kernel.smt import Translation
from rocheck.kernel.sorts import BOOL, REAL, Arrow, Sort
from rocheck.kernel.substitution import all_fresh, body_at, substitute
from rocheck.kernel.terms import Apply, Call, Function, Kind, Name, Quantified, Symbol, Term
from rocheck.kernel.theorems import Method, Theorem
from rocheck.proof.limits import FIRST_WORK
from rocheck.proof.tactics.instances import bound_names
from rocheck.proof.tactics.words import lemma

Rule = Callable[[Term, "Rewriter"], Theorem | None]
"""Gives `term == better` for a simplified term whose parts are in normal form, if it applies."""

_STEPS = 600
_INDEX = "~"
_TERM_BY_TERM = {"sum_over": "sum.equal", "mean": "mean.equal", "product_over": "product.equal"}


class Rewriter:
    def __init__(self, rules: Sequence[Rule], *, early: Sequence[Rule] = ()) -> None:
        """`early` rules see a term before its parts are rewritten."""
        self._rules, self._early = rules, early
        self._left = _STEPS
        self._normal: dict[Term, Theorem] = {}
        self._steps: dict[Term, Theorem | None] = {}
        self._names: dict[Term, Theorem] = {}

    def normal(self, term: Term) -> Theorem:
        """That a term equals its normal form."""
        if term not in self._normal:
            done = _needed(equation(term, simplify(term)))
            while step := self._first_step(current := right_side(done)):
                self._left -= 1
                if self._left < 0:
                    raise OverBudget("the goal takes too many steps to bring to a normal form")
                if further := _continued(done, current, step):
                    done = further
                else:
                    self._steps[left_side(step)] = None
            self._normal[term] = done
        return self._normal[term]

    def put_for_name(self, known: Theorem) -> None:
        """From now on, replace the name on the left of an equation by what stands on its right."""
        name = left_side(known)
        self._names[name] = known
        self._normal = {term: th for term, th in self._normal.items() if name not in term.free}
        self._steps = {term: th for term, th in self._steps.items() if name not in term.free}
        self._steps |= self._names

    def restated(self, fact: Theorem) -> Theorem:
        """A theorem in normal form."""
        same = self.normal(fact.statement)
        return _needed(_moved(fact, same, forward=True))

    def goal_from(self, goal: Term, normal: Theorem) -> Theorem:
        """A goal, from a theorem that states its normal form."""
        return _needed(_moved(normal, self.normal(goal), forward=False))

    def _first_step(self, term: Term) -> Theorem | None:
        """An equation for the innermost part that is not in normal form."""
        if term not in self._steps:
            if step := next(filter(None, (rule(term, self) for rule in self._early)), None):
                return self._steps.setdefault(term, step)
            parts = () if isinstance(term, Function | Quantified) else t.parts_of(term)
            for part in parts:
                if step := self._first_step(part):
                    return step
            steps = (rule(term, self) for rule in (inside_binder, *self._rules))
            self._steps[term] = next((s for s in steps if s and right_side(s) is not term), None)
        return self._steps[term]


def left_side(theorem: Theorem) -> Term:
    return t.parts_of(theorem.statement)[0]


def right_side(theorem: Theorem) -> Term:
    return t.parts_of(theorem.statement)[1]


def shown(
    statement: Term,
    *facts: Theorem,
    by: Sequence[Translation] = ("linear", "arithmetic"),
    unfolded: Collection[Symbol] = (),
) -> Theorem | None:
    """A small step, which the solver should see at once."""
    return _shown(statement, facts, tuple(by), frozenset(unfolded))


@lru_cache(maxsize=4096)
def _shown(
    statement: Term,
    facts: tuple[Theorem, ...],
    translations: tuple[Translation, ...],
    unfolded: frozenset[Symbol],
) -> Theorem | None:
    for translation in translations:
        result = kernel.decide(statement, facts, Method(translation, 3 * FIRST_WORK, unfolded))
        if isinstance(result, Theorem):
            return result
    return None


def equation(
    term: Term,
    other: Term,
    *facts: Theorem,
    by: Sequence[Translation] = ("linear", "arithmetic"),
    unfolded: Collection[Symbol] = (),
) -> Theorem | None:
    return shown(Apply(t.EQUAL, term, other), *facts, by=by, unfolded=unfolded)


def by_lemma(term: Term, fact: Theorem, unfolded: Collection[Symbol] = ()) -> Theorem | None:
    """The term equals the right side of an equation whose left side is the term, in effect."""
    return equation(term, right_side(fact), fact, unfolded=unfolded)


def opened(function: Term) -> tuple[Name, Term]:
    """A new name for the argument of a function, and its simplified body there."""
    assert isinstance(function.sort, Arrow)
    (index,) = _indices(function.sort.parameters[:1], function)
    return index, simplify(Call(function, index))


def age(name: Term) -> int:
    """0 for a claim's own names. An inner sum's index has a higher number than an outer one's."""
    is_index = isinstance(name, Name) and name.name.startswith(_INDEX)
    return int(name.name[1:]) if is_index and isinstance(name, Name) else 0


def uniform(part: Term) -> Term:
    """A part of a simplified term, with the same spellings for the names bound around any part."""
    bound = (
        (name for name in t.free_names(part) if name in bound_names(part))
        if bound_names(part)
        else ()
    )
    return substitute(part, {name: Name(f"%{at}", name.sort) for at, name in enumerate(bound)})


def replaced(term: Term, values: Mapping[Term, Term]) -> Term:
    """The term with some parts replaced. Nothing in it may bind a name of theirs."""
    done = dict(values)

    def visit(part: Term) -> Term:
        if part not in done:
            done[part] = t.with_parts(part, [visit(inner) for inner in t.parts_of(part)])
        return done[part]

    return visit(term)


def factors_of(product: Term) -> tuple[Term, ...]:
    match product:
        case Apply(t.TIMES, factors):
            return factors
    return () if product is t.ONE else (product,)


def unfolding(term: Term, _: Rewriter) -> Theorem | None:
    """The rule that writes out opaque definitions of the user's own."""
    if isinstance(term, Apply) and term.symbol.is_plain_definition:
        place = term.symbol.position
        if place is None or not place.source.startswith("spec/"):
            return kernel.definition(term)
    return None


def _indices(sorts: Sequence[Sort], around: Term) -> tuple[Name, ...]:
    first = 1 + max(map(age, around.free), default=0)
    return tuple(Name(f"{_INDEX}{first + at}", sort) for at, sort in enumerate(sorts))


def inside_binder(term: Term, rewriter: Rewriter) -> Theorem | None:
    """The rule that brings the body of a sum, a product or a quantifier to its normal form."""
    if isinstance(term, Quantified):
        names = _indices([name.sort for name in term.names], term)
        rule = _quantifier_law(term.kind, tuple(name.sort for name in names))
        body, result = simplify(body_at(term, *names)), BOOL
    elif isinstance(term, Apply) and term.symbol.kind is Kind.BUILTIN:
        if term.symbol.name not in _TERM_BY_TERM:
            return None
        index, body = opened(term.arguments[0])
        names, rule, result = (index,), lemma(_TERM_BY_TERM[term.symbol.name]), REAL
    else:
        return None
    each = rewriter.normal(body)
    if right_side(each) is body:
        return None
    before, after = (Function(names, side, result) for side in (body, right_side(each)))
    instance = kernel.specialize(rule, (before, after))
    premise = for_all_from(left_side(instance), names, each)
    return premise and by_lemma(term, kernel.modus_ponens(instance, premise))


def for_all_from(statement: Term, names: tuple[Name, ...], each: Theorem) -> Theorem | None:
    """A universal statement, from a theorem that says the same at these names."""
    assert isinstance(statement, Quantified)
    general = kernel.generalize(names, each)
    if any(not hypothesis.free.isdisjoint(statement.names) for hypothesis in each.hypotheses):
        return shown(statement, general)
    # The order of a simplified product can depend on names, so both are read with the same ones.
    there = shown(statement.body, kernel.specialize(general, statement.names))
    return there and kernel.generalize(statement.names, there)


def _continued(done: Theorem, current: Term, step: Theorem) -> Theorem | None:
    """From `start == current` and an equation for a part of `current`, the next such theorem."""
    start, part, better = left_side(done), left_side(step), right_side(step)
    sort = part.sort if part.sort == better.sort else REAL
    (hole,) = all_fresh([Name("hole", sort)], done.statement.free | better.free)
    with suppress(TypeError):  # a real number cannot stand where an integer is wanted
        pattern = Function((hole,), Apply(t.EQUAL, start, replaced(current, {part: hole})), BOOL)
        if moved := at_equal(pattern, done, step):
            return equation(start, simplify(replaced(current, {part: better})), moved)
    return None


def _moved(fact: Theorem, same: Theorem, *, forward: bool) -> Theorem | None:
    """One side of `same`, from the other."""
    rule = kernel.specialize(_sides_agree(forward), t.parts_of(same.statement))
    rule = kernel.modus_ponens(rule, same)
    return kernel.modus_ponens(rule, fact) if left_side(rule) is fact.statement else None


def at_equal(pattern: Function, fact: Theorem, same: Theorem) -> Theorem | None:
    """What a fact says of one side of an equation holds of the other."""
    values = (pattern, *t.parts_of(same.statement))
    rule = kernel.modus_ponens(
        kernel.specialize(_equals_agree(pattern.names[0].sort), values), same
    )
    premise = shown(left_side(rule), fact)
    return premise and kernel.modus_ponens(rule, premise)


@cache
def _equals_agree(sort: Sort) -> Theorem:
    holds, a, b = Name("holds", Arrow((sort,), BOOL)), Name("a", sort), Name("b", sort)
    return law(t.implication(Apply(t.EQUAL, a, b), Call(holds, a), Call(holds, b)), holds, a, b)


@cache
def _sides_agree(forward: bool) -> Theorem:
    a, b = Name("a", BOOL), Name("b", BOOL)
    return law(t.implication(Apply(t.EQUAL, a, b), *((a, b) if forward else (b, a))), a, b)


@cache
def _quantifier_law(kind: str, sorts: tuple[Sort, ...]) -> Theorem:
    names = tuple(Name(f"t{at}", sort) for at, sort in enumerate(sorts))
    conditions = [Name(letter, Arrow(sorts, BOOL)) for letter in "PQ"]
    bodies = [Call(condition, *names) for condition in conditions]
    sides = [Quantified("forall" if kind == "forall" else "exists", names, b) for b in bodies]
    each = Quantified("forall", names, Apply(t.EQUAL, *bodies))
    return law(Apply(t.IMPLIES, each, Apply(t.EQUAL, *sides)), *conditions)


def law(statement: Term, *names: Name) -> Theorem:
    """A truth of logic, for all values of these names."""
    return kernel.generalize(names, _needed(shown(statement, by=("logic",))))


def _needed(theorem: Theorem | None) -> Theorem:
    if theorem is None:
        raise OverBudget("the solver did not confirm a step toward the normal form")
    return theorem
