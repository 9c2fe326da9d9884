"""Recognise monotone and odd functions, and majority, however they are spelt."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import combinations, islice, product

from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.sorts import BOOL
from rocheck.kernel.terms import FALSE, TRUE, Apply, Function, Name, Quantified, Term
from rocheck.kernel.theorems import Theorem
from rocheck.language.printing import indicated
from rocheck.proof.cube.sets import is_set, members
from rocheck.proof.cube.signs import sign_facts
from rocheck.proof.cube.tables import cube
from rocheck.proof.tactics.instances import bound_names
from rocheck.proof.tactics.rewriting import (
    Rewriter,
    Rule,
    at_equal,
    equation,
    left_side,
    right_side,
    shown,
)
from rocheck.proof.tactics.sum_rules import Summand, summand_of
from rocheck.proof.tactics.words import Words, lemma

influences, standard = Words("influences"), Words("majority")

_POINT, _INPUT = Name("any point", cube.sort("Subset")), Name("any input", cube.sort("Input"))
_FUNCTION = Name("any function", cube.sort("BooleanFunction"))
_INSTANCES = 4


def functions_in(parts: Sequence[Term]) -> list[Term]:
    return [p for p in parts if p.sort == cube.sort("BooleanFunction") and not bound_names(p)]


def is_standard(function: Term) -> bool:
    return standard.calls(function, "majority", "tribes")


def _everywhere(
    statement: Term, names: tuple[Name, ...], facts: Sequence[Theorem], rewriter: Rewriter
) -> Theorem | None:
    wanted = right_side(rewriter.normal(statement))
    parts = t.subterms(wanted, *(fact.statement for fact in facts))
    signs = sign_facts([part for part in parts if not bound_names(part)])
    each = shown(wanted, *facts, *signs)
    return each and kernel.generalize(names, rewriter.goal_from(statement, each))


def monotone(function: Term, facts: Sequence[Theorem], rewriter: Rewriter) -> Theorem | None:
    """That it is monotone: by how it is built, or by a hypothesis at the two ends of an edge."""
    if is_standard(function) and isinstance(function, Apply):
        return lemma(f"{function.symbol.name}.monotone", *function.arguments)
    known = _on_an_edge(function, facts, rewriter)
    return _rises(function, known, rewriter) if known or cube.calls(function, "tabulate") else None


def antitone(function: Term, facts: Sequence[Theorem], rewriter: Rewriter) -> Theorem | None:
    """That its negation is monotone, by a hypothesis."""
    known = _on_an_edge(function, facts, rewriter)
    negation = Function((_POINT,), Apply(t.NOT, cube("holds", function, _POINT)), BOOL)
    return _rises(cube("tabulate", negation), known, rewriter) if known else None


def _ends() -> list[Term]:
    return [cube("put", _POINT, _INPUT, bit) for bit in (FALSE, TRUE)]


def _on_an_edge(function: Term, facts: Sequence[Theorem], rewriter: Rewriter) -> list[Theorem]:
    return [rewriter.restated(each) for f in facts for each in _at_the_ends(f, function, _ends())]


def _rises(function: Term, known: Sequence[Theorem], rewriter: Rewriter) -> Theorem | None:
    rises = Apply(t.IMPLIES, *(cube("holds", function, end) for end in _ends()))
    general = _everywhere(rises, (_POINT, _INPUT), known, rewriter)
    return general and shown(influences("is_monotone", function), general, by=("linear",))


def _at_the_ends(fact: Theorem, function: Term, ends: Sequence[Term]) -> Iterator[Theorem]:
    statement = fact.statement
    values = (p for p in t.subterms(statement) if cube.calls(p, "holds", "sign_at"))
    if not isinstance(statement, Quantified) or statement.kind != "forall":
        return
    if {t.parts_of(value)[0] for value in values} != {function}:
        return
    if all(is_set(name) or name.sort == _INPUT.sort for name in statement.names):
        choices = product(*(ends if is_set(name) else [_INPUT] for name in statement.names))
        for chosen in islice(choices, _INSTANCES):
            each = kernel.specialize(fact, chosen)
            is_nested = isinstance(each.statement, Quantified)
            yield from _at_the_ends(each, function, ends) if is_nested else [each]


def odd(function: Term, facts: Sequence[Theorem], rewriter: Rewriter) -> Theorem | None:
    """That a function which is spelt out changes its value when all the inputs do."""
    opposite = cube("shift", _POINT, cube("all_inputs"))
    statement = Apply(t.UNEQUAL, *(cube("holds", function, y) for y in (opposite, _POINT)))
    return _everywhere(statement, (_POINT,), facts, rewriter)


def below_majority(
    rises: Sequence[Theorem],
    functions: Sequence[Term],
    facts: Sequence[Theorem],
    rewriter: Rewriter,
) -> Iterator[Theorem]:
    """If a monotone function is majority, no other has more on its coefficients of degree 1."""
    for function in (f for f in map(left_side, rises) if not isinstance(f, Name)):
        rule = lemma("function.same", function, standard("majority"))
        values = (cube("holds", each, _POINT) for each in (function, standard("majority")))
        if same := _everywhere(Apply(t.EQUAL, *values), (_POINT,), facts, rewriter):
            is_it = shown(right_side(rule), rule, same, by=("linear",))
            for other in (f for f in functions if f is not function):
                sums = (standard("level_one", each) for each in (other, _FUNCTION))
                pattern = Function((_FUNCTION,), Apply(t.AT_MOST, *sums), BOOL)
                back = is_it and equation(standard("majority"), function, is_it)
                moved = back and at_equal(pattern, lemma("majority.extremal", other), back)
                yield from [moved] if moved else []


def as_pin(function: Term, rewriter: Rewriter) -> Theorem | None:
    """That a function which is spelt out is another with one input fixed."""
    if not cube.calls(function, "tabulate"):
        return None
    names = t.free_names(function)
    wholes, inputs = ([n for n in names if n.sort == of.sort] for of in (_FUNCTION, _INPUT))
    if len(wholes) != 1 or len(inputs) != 1 or any(map(is_set, names)):
        return None
    for bit in [name for name in names if name.sort is BOOL] or (TRUE, FALSE):
        pinned = cube("pin", *wholes, *inputs, bit)
        values = (cube("holds", each, _POINT) for each in (function, pinned))
        if same := _everywhere(Apply(t.EQUAL, *values), (_POINT,), (), rewriter):
            rule = lemma("function.same", function, pinned)
            return equation(function, pinned, rule, same, by=("linear",))
    return None


def about_pins(functions: Sequence[Term], parts: Sequence[Term]) -> Iterator[Theorem]:
    """How a function with a fixed input compares with the whole, in what these parts speak of."""
    closed = [part for part in parts if not bound_names(part)]
    for function, input_, bit in filter(None, (cube.arguments(f, "pin") for f in functions)):
        for other in (part for part in closed if part.sort == input_.sort):
            yield lemma("pin.influence", function, input_, other)
        if any(cube.calls(part, "card") for part in parts):
            yield lemma("pin.total-influence", function, input_)
        if any(isinstance(part, Apply) and part.symbol is t.ABS for part in parts):
            yield lemma("pin.norm", function, input_, bit)
            yield lemma("pin.norms", function, input_)
        for part in parts:
            match part:
                case Apply(t.GREATER, (size, degree)) if cube.calls(size, "card"):
                    if not bound_names(degree):
                        yield lemma("pin.tail", function, input_, bit, degree)


def influence_as_coefficient(rises: Sequence[Theorem]) -> Rule:
    """The rule that writes a monotone function's influences as its coefficients of degree 1."""
    known = {left_side(theorem): theorem for theorem in rises}

    def rule(term: Term, _: Rewriter) -> Theorem | None:
        summand = summand_of(term)
        for function, theorem in known.items() if summand else ():
            if summand and (input_ := _influenced(summand, function)):
                same = kernel.modus_ponens(lemma("influence.monotone", function, input_), theorem)
                spectral = lemma("influence.spectrum", function, input_)
                return equation(term, right_side(same), same, spectral)
        return None

    return rule


def _influenced(summand: Summand, function: Term) -> Term | None:
    coefficient = cube("coefficient", function, summand.index) if is_set(summand.index) else None
    match [factor for factor in summand.factors if factor is not coefficient]:
        case [flag] if len(summand.factors) == 3:
            match cube.arguments(indicated(flag) or TRUE, "has"):
                case (whole, input_) if whole is summand.index and whole not in input_.free:
                    return input_
    return None


def consequences(rises: Sequence[Theorem], parts: Sequence[Term]) -> Iterator[Theorem]:
    """What the library knows of monotone functions, where these parts call for it."""
    closed = [part for part in parts if not bound_names(part)]
    for theorem in rises:
        function = left_side(theorem)
        if any(cube.calls(part, "card") for part in parts):
            yield kernel.split(lemma("influence.tail", function, t.ZERO))[1]
        values = (t.parts_of(part) for part in closed if cube.calls(part, "holds", "sign_at"))
        points = list(dict.fromkeys(point for other, point in values if other is function))
        for low, high in product(points[:_INSTANCES], repeat=2):
            if low is not high:
                yield kernel.modus_ponens(lemma("monotone.order", function, low, high), theorem)


def correlations(rises: Sequence[Theorem]) -> Iterator[Theorem]:
    for one, other in combinations(rises, 2):
        rule = lemma("monotone.harris", left_side(one), left_side(other))
        yield kernel.modus_ponens(kernel.modus_ponens(rule, one), other)


def constants(rises: Sequence[Theorem], facts: Sequence[Theorem]) -> Iterator[Theorem]:
    """A monotone function is constant if it is true at the bottom, or false at the top."""
    corners = low, high = cube("empty_set"), cube("all_inputs")
    read = t.subterms(*(fact.statement for fact in facts))
    for theorem in rises:
        function = left_side(theorem)
        values = [cube(name, function, y) for name in ("holds", "sign_at") for y in corners]
        if all(value not in read for value in values):
            continue
        rules = (
            lemma("monotone.order", function, *pair) for pair in ((low, _POINT), (_POINT, high))
        )
        known = [kernel.modus_ponens(rule, theorem) for rule in rules]
        known += [*facts, *members(*corners), *sign_facts(values)]
        value = cube("holds", function, _POINT)
        for each in (shown(s, *known, by=("linear",)) for s in (value, Apply(t.NOT, value))):
            yield from [kernel.generalize((_POINT,), each)] if each else []


def symmetries(goal: Term, facts: Sequence[Theorem], rewriter: Rewriter) -> Iterator[Theorem]:
    """That a symmetric function's inputs are alike: each is as one that the goal names."""
    general = [fact for fact in facts if _compares_sizes(fact.statement)]
    parts = t.subterms(goal)
    inputs = [part for part in parts if part.sort == _INPUT.sort and not bound_names(part)]
    for function in functions_in(parts) if general and inputs else ():
        rule = lemma("symmetric.alike", function, inputs[0], _INPUT)
        sign = kernel.generalize((_POINT,), *sign_facts([cube("holds", function, _POINT)]))
        if is_it := shown(left_side(rule), *general, sign, by=("linear",)):
            for alike in map(rewriter.restated, kernel.split(kernel.modus_ponens(rule, is_it))):
                yield kernel.generalize((_INPUT,), alike)
                there = (
                    kernel.specialize(kernel.generalize((_INPUT,), alike), (i,)) for i in inputs
                )
                yield from there


def _compares_sizes(statement: Term) -> bool:
    match statement:
        case Quantified("forall", (one, other), body) if is_set(one) and is_set(other):
            return {cube("card", one), cube("card", other)} <= {*t.subterms(body)}
    return False


def of_degree_one(
    function: Term, known: Sequence[Theorem], rewriter: Rewriter
) -> Iterator[Theorem]:
    """What the library knows of a function, if the facts about all sets bound its degree by 1."""
    general = [fact for fact in known if _is_about_each_coefficient(fact.statement, function)]
    if general:
        rule = lemma("dtd.degree-one", function)
        large = Apply(t.GREATER, cube("card", _POINT), t.ONE)
        none = Apply(t.EQUAL, cube("coefficient", function, _POINT), t.ZERO)
        there = (kernel.specialize(fact, (_POINT,)) for fact in general)
        if each := shown(Apply(t.IMPLIES, large, none), *there, lemma("cube.sizes", _POINT)):
            low = shown(left_side(rule), kernel.generalize((_POINT,), each), by=("linear",))
            if low:
                means = (kernel.specialize(fact, (cube("empty_set"),)) for fact in general)
                yield from map(rewriter.restated, (kernel.modus_ponens(rule, low), *means))


def _is_about_each_coefficient(statement: Term, function: Term) -> bool:
    match statement:
        case Quantified("forall", (name,), body) if is_set(name):
            return cube("coefficient", function, name) in t.subterms(body)
    return False
