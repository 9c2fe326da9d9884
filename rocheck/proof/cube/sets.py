"""Normal forms of sets of inputs, found from what a term means and not from how it is spelt.

A set in normal form is a symmetric difference of distinct pieces: names, singletons, all inputs,
and sets that fit no better. The index of the innermost sum comes first.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from fractions import Fraction

from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.polynomials import rank
from rocheck.kernel.simplify import simplify
from rocheck.kernel.sorts import BOOL
from rocheck.kernel.substitution import substitute
from rocheck.kernel.terms import FALSE, TRUE, Apply, Function, Name, Number, Quantified, Term
from rocheck.kernel.theorems import Theorem
from rocheck.proof.cube.cells import Cell, inside, outside
from rocheck.proof.cube.tables import MOST_ATOMS, as_parity, atoms_of, cube, table, value_of
from rocheck.proof.tactics.instances import bound_names
from rocheck.proof.tactics.rewriting import (
    Rewriter,
    age,
    equation,
    opened,
    replaced,
    right_side,
)
from rocheck.proof.tactics.words import lemma

_MEMBERS = {
    "subset": "cube.subset",
    "put": "cube.put",
    "shift": "cube.shift",
    "singleton": "cube.singleton",
    "empty_set": "cube.empty",
    "all_inputs": "cube.full",
    "overlay": "restriction.overlay",
}
"""For each way to build a set, the lemma that says what its members are."""
_MOST_SETS = 4
_ORDERS = (t.EQUAL, t.UNEQUAL, t.LESS, t.AT_MOST, t.GREATER, t.AT_LEAST)


def is_set(term: Term) -> bool:
    return term.sort == cube.sort("Subset")


def is_about_all_sets(fact: Theorem) -> bool:
    match fact.statement:
        case Quantified("forall", (name,)):
            return is_set(name)
    return False


def new_index(sort: str, *around: Term) -> Name:
    """An index that is younger than all the names in these terms."""
    ages = (age(name) for term in around for name in term.free)
    return Name(f"~{1 + max(ages, default=0)}", cube.sort(sort))


def pieces_of(term: Term) -> list[Term]:
    if parts := cube.arguments(term, "shift"):
        return [piece for part in parts for piece in pieces_of(part)]
    return [] if cube.calls(term, "empty_set") else [term]


def in_order(pieces: Iterable[Term]) -> list[Term]:
    """Those that stand an odd number of times."""
    odd = [piece for piece, times in Counter(pieces).items() if times % 2]
    return sorted(odd, key=lambda piece: (-age(piece), not isinstance(piece, Name), rank(piece)))


def joined(pieces: Iterable[Term]) -> Term:
    """Their symmetric difference, in normal form."""
    *others, whole = in_order(pieces) or [cube("empty_set")]
    for piece in reversed(others):
        whole = cube("shift", piece, whole)
    return whole


def members(*terms: Term) -> list[Theorem]:
    """What the members are of each set that is built in these terms."""
    parts = t.subterms(*map(simplify, terms))
    built = [p for p in parts if cube.calls(p, *_MEMBERS) and not bound_names(p)]
    return [lemma(_MEMBERS[p.symbol.name], *p.arguments) for p in built if isinstance(p, Apply)]


def member_of(whole: Term, index: Name) -> Term:
    """That an input is in a set, by the condition that the set is made from, if it has one."""
    for chosen in cube.arguments(whole, "subset"):
        return simplify(t.Call(chosen, index))
    return cube("has", whole, index)


def same_sets(one: Term, other: Term, *facts: Theorem) -> Theorem | None:
    rule = lemma("cube.same", one, other)
    return equation(one, other, rule, *members(one, other), *facts, by=("linear",))


def set_form(term: Term, rewriter: Rewriter) -> Theorem | None:
    if cube.calls(term, "shift"):
        better = joined(pieces_of(term))
    elif parts := cube.arguments(term, "put"):
        point, input_, bit = parts
        stays = Apply(t.EQUAL, cube("has", point, input_), bit)
        better = Apply(t.IF, stays, point, cube("flip", point, input_))
    elif parts := cube.arguments(term, "subset"):
        return _recognised(term, parts[0], rewriter)
    else:
        return None
    return None if better is term else same_sets(term, better)


def _recognised(term: Term, chosen: Term, rewriter: Rewriter) -> Theorem | None:
    index, body = opened(chosen)
    each = rewriter.normal(body)
    condition = right_side(each)
    better = as_set(condition, index)
    for test in () if better else _tests_of(condition, index):
        input_ = _other_side(test, index)
        elsewhere = cube("subset", Function((index,), replaced(condition, {test: FALSE}), BOOL))
        better = cube("put", elsewhere, input_, substitute(condition, {index: input_}))
    if better is None and (diagram := _diagram(condition, index)):
        condition = simplify(inside(*diagram))
    if better is None and condition is not body:
        better = cube("subset", Function((index,), condition, BOOL))
    return None if better is None else same_sets(term, better, kernel.generalize((index,), each))


def _tests_of(condition: Term, index: Name) -> Iterator[Term]:
    """The parts `index is a` of a condition."""
    for atom in atoms_of(condition) or ():
        is_test = isinstance(atom, Apply) and atom.symbol is t.EQUAL and index in atom.arguments
        if is_test and index not in _other_side(atom, index).free:
            yield atom


def _other_side(test: Term, index: Name) -> Term:
    left, right = t.parts_of(test)
    return right if left is index else left


def holder(atom: Term, index: Name) -> Term | None:
    """The set of which an atom says that the index is a member."""
    match cube.arguments(atom, "has"):
        case (whole, member) if member is index and index not in whole.free:
            return whole
    return cube("singleton", _other_side(atom, index)) if atom in _tests_of(atom, index) else None


def _diagram(condition: Term, index: Name) -> tuple[list[Term], list[Cell]] | None:
    """For a condition on membership in a few sets: those tests, and the cells that meet it."""
    tests = {holder(atom, index): atom for atom in atoms_of(condition) or ()}
    sets = [whole for whole in tests if whole and not cube.calls(whole, "singleton")]
    if not 0 < len(sets) == len(tests) <= _MOST_SETS:
        return None
    atoms = [tests[whole] for whole in in_order(sets)]
    return atoms, [cell for cell, truth in table(condition, atoms).items() if truth]


def _none_meets(condition: Term, index: Name) -> Term | None:
    """That no input meets a condition on membership, in the one way that this is spelt."""
    if exceptions := as_set(condition, index):
        return _is_empty(exceptions)
    diagram = _diagram(condition, index)
    return diagram and simplify(Quantified("forall", (index,), outside(*diagram)))


def as_set(condition: Term, index: Name) -> Term | None:
    """The set of the inputs that meet a condition, if it is a symmetric difference."""
    atoms = atoms_of(condition) or []
    sets = [whole for atom in atoms if (whole := holder(atom, index))]
    if len(sets) < len(atoms) or len(atoms) > MOST_ATOMS:
        return None
    if (parity := as_parity(table(condition, atoms))) is None:
        return None
    places, even, _ = parity
    return joined([*(sets[place] for place in places), *([cube("all_inputs")] if even else [])])


def membership(term: Term, _: Rewriter) -> Theorem | None:
    """Whether an input is in a set that is built from others."""
    match cube.arguments(term, "has"):
        case (Apply() as whole, input_) if cube.calls(whole, *_MEMBERS):
            rule = lemma(_MEMBERS[whole.symbol.name], *whole.arguments)
            fact = kernel.specialize(rule, (input_,))
            truth = {"empty_set": FALSE, "all_inputs": TRUE}.get(whole.symbol.name)
            return equation(term, right_side(fact) if truth is None else truth, fact)
    return None


def choice_outside(term: Term, _: Rewriter) -> Theorem | None:
    """A function of a choice between sets, or states, is a choice between its values."""
    if not isinstance(term, Apply | t.Call) or _is_choice(term):
        return None
    for part in t.parts_of(term):
        if (is_set(part) or part.sort == cube.sort("State")) and _is_choice(part):
            condition, *branches = t.parts_of(part)
            values = (replaced(term, {part: branch}) for branch in branches)
            return equation(term, Apply(t.IF, condition, *values), by=("logic",))
    return None


def _is_choice(term: Term) -> bool:
    return isinstance(term, Apply) and term.symbol is t.IF


def _is_empty(whole: Term) -> Term:
    """That a set is empty, solved for its first piece."""
    first, *rest = pieces = in_order(pieces_of(whole)) or [cube("empty_set")]
    if not rest and cube.calls(first, "singleton", "all_inputs"):
        return FALSE
    if len(pieces) == 2 and all(cube.calls(piece, "singleton") for piece in pieces):
        return Apply(t.EQUAL, *(t.parts_of(piece)[0] for piece in pieces))
    return Apply(t.EQUAL, first, joined(rest))


def set_equation(term: Term, _: Rewriter) -> Theorem | None:
    """Each way to say that two sets are one becomes an equation that is solved for a piece."""
    match term:
        case Apply(t.EQUAL, (left, right)) if is_set(left):
            better = _is_empty(cube("shift", left, right))
            better = _by_members(better) or better
        case Quantified(kind, (name,)) if name.sort == cube.sort("Input"):
            index, body = opened(Function(term.names, term.body, BOOL))
            if not (none := _none_meets(Apply(t.NOT, body) if kind == "forall" else body, index)):
                return None
            better = none if kind == "forall" else Apply(t.NOT, none)
        case _:
            return None
    if better is term:
        return None
    equations = [p for p in t.subterms(term, better) if _is_set_equation(p)]
    rules = [lemma("cube.same", *t.parts_of(part)) for part in equations]
    return equation(term, better, *rules, *members(term, better), by=("linear",))


def _by_members(same: Term) -> Term | None:
    """An equation of sets that is not solved for a name, as a condition on each input."""
    if not _is_set_equation(same):
        return None
    first, rest = t.parts_of(same)
    pieces = [first, *pieces_of(rest)]
    built = [piece for piece in pieces if cube.calls(piece, "subset")]
    if not built or (isinstance(first, Name) and first not in rest.free):
        return None
    index = new_index("Input", same)
    differs: Term = FALSE
    for piece in pieces:
        member = TRUE if cube.calls(piece, "all_inputs") else member_of(piece, index)
        differs = Apply(t.NOT, Apply(t.EQUAL, differs, member))
    return _none_meets(differs, index)


def one_member(term: Term, _: Rewriter) -> Theorem | None:
    """A quantifier that only one input, or one set, can decide is its body there."""
    if not isinstance(term, Quantified) or len(term.names) != 1:
        return None
    if term.names[0].sort not in map(cube.sort, ("Input", "Subset")):
        return None
    index, body = opened(Function(term.names, term.body, BOOL))
    for test in _tests_of(body, index):
        elsewhere = replaced(body, {test: FALSE})
        atoms = atoms_of(elsewhere) or []
        if len(atoms) <= MOST_ATOMS and {*table(elsewhere, atoms).values()} == {
            term.kind == "forall"
        }:
            return equation(
                term, substitute(body, {index: _other_side(test, index)}), by=("logic",)
            )
    return None


def _is_set_equation(term: Term) -> bool:
    is_equation = isinstance(term, Apply) and term.symbol is t.EQUAL
    return is_equation and is_set(t.parts_of(term)[0]) and not bound_names(term)


def extreme_size(term: Term, _: Rewriter) -> Theorem | None:
    """A comparison of a size that only tells the empty or the full set from the rest."""
    if not isinstance(term, Apply) or term.symbol not in _ORDERS:
        return None
    sizes = [side for side in term.arguments if cube.calls(side, "card")]
    bounds = [s for s in term.arguments if isinstance(s, Number) or cube.calls(s, "inputs")]
    if len(sizes) != 1 or len(bounds) != 1:
        return None
    (size,), (bound,) = sizes, bounds
    if isinstance(bound, Number):
        if bound.value > 1:
            return None
        special, truths = "empty_set", [value_of(term, {size: Fraction(n)}) for n in range(3)]
    else:
        special, truths = (
            "all_inputs",
            [value_of(term, {size: Fraction(n), bound: Fraction(1)}) for n in (1, 0)],
        )
    at_special, *elsewhere = truths
    if len(set(elsewhere)) > 1:
        return None
    same = Apply(t.EQUAL, *t.parts_of(size), cube(special))
    if at_special == elsewhere[0]:
        better = TRUE if at_special else FALSE
    else:
        better = same if at_special else Apply(t.NOT, same)
    return equation(term, better, lemma("cube.sizes", *t.parts_of(size)))


def _is_about_members(chosen: Term, rewriter: Rewriter) -> bool:
    index, body = opened(chosen)
    if index.sort != cube.sort("Input"):
        return False
    return all(holder(atom, index) for atom in atoms_of(right_side(rewriter.normal(body))) or ())


def size_form(term: Term, rewriter: Rewriter) -> Theorem | None:
    """A count of sets' members is a size. A flip or a complement changes a size in a known way."""
    match cube.arguments(term, "count_over"):
        case (chosen,) if _is_about_members(chosen, rewriter):
            return equation(term, cube("card", cube("subset", chosen)), lemma("cube.count", chosen))
    for whole in cube.arguments(term, "card"):
        pieces = pieces_of(whole)
        for piece in pieces:
            rest = joined([*pieces, piece])
            if cube.calls(piece, "all_inputs"):
                rule = lemma("cube.card-complement", rest)
            elif cube.calls(piece, "singleton"):
                rule = lemma("cube.card-flip", rest, *t.parts_of(piece))
            else:
                continue
            same = same_sets(whole, cube("shift", rest, piece))
            return same and equation(term, right_side(rule), rule, same)
        if not pieces:
            return equation(term, t.ZERO, lemma("cube.sizes", whole))
    return None


def size_as_sum(term: Term, _: Rewriter) -> Theorem | None:
    """The other way: the size of a named set is written out as a sum over the inputs."""
    if not cube.calls(term, "card") or any(map(age, term.free)):
        return None
    rule = lemma("cube.size-sum", *t.parts_of(term))
    return equation(term, t.parts_of(rule.statement)[0], rule)
