"""Compare the depths of the trees of functions that are made from each other."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import permutations, product

from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.smt import Translation
from rocheck.kernel.sorts import BOOL, REAL
from rocheck.kernel.terms import Apply, Function, Name, Term
from rocheck.kernel.theorems import Theorem
from rocheck.proof.cube.restrictions import same_restricted
from rocheck.proof.cube.sets import is_set
from rocheck.proof.cube.tables import MOST_ATOMS, atoms_of, cube, table
from rocheck.proof.tactics.instances import bound_names
from rocheck.proof.tactics.rewriting import Rewriter, left_side, opened, right_side, shown
from rocheck.proof.tactics.sum_rules import indicator
from rocheck.proof.tactics.words import lemma

_FUNCTIONS, _SHIFTS = 3, 3
_A, _B = Name("%a", BOOL), Name("%b", BOOL)
_RESULTS = [Function((_A,), body, BOOL) for body in (_A, Apply(t.NOT, _A))]
_JOINS = [
    Function((_A, _B), body, BOOL)
    for inner in (Apply(t.AND, _A, _B), Apply(t.OR, _A, _B), Apply(t.EQUAL, _A, _B))
    for body in (inner, Apply(t.NOT, inner))
]


def about_depths(
    parts: list[Term], facts: Sequence[Theorem], rewriter: Rewriter
) -> Iterator[Theorem]:
    closed = [part for part in parts if not bound_names(part)]
    functions = [function for part in closed for function in cube.arguments(part, "dtd")]
    for function in functions:
        if arguments := cube.arguments(function, "pin"):
            yield lemma("dtd.pin", *arguments)
            yield kernel.specialize(
                kernel.split(lemma("dtd.question", arguments[0]))[0], arguments[1:2]
            )
        if arguments := cube.arguments(function, "restrict"):
            yield rewriter.restated(lemma("restriction.free-depth", *arguments))
            rule = lemma("function.same", function, arguments[0])
            same = same_restricted(left_side(rule), facts) if arguments[0] in functions else None
            yield from [kernel.modus_ponens(rule, same)] if same else []
        if cube.calls(function, "tabulate") and len(functions) == 1:
            yield rewriter.restated(lemma("dtd.total-influence", function))
            for corner in ("empty_set", "all_inputs"):
                yield rewriter.restated(lemma("dtd.sensitivity", function, cube(corner)))
    unfixed = [f for f in functions if not cube.calls(f, "pin", "restrict")]
    plain = unfixed[:_FUNCTIONS]
    facts = [*facts, *_meanings_of_signs(facts)]

    def first_that_fits(rules: Iterable[Theorem], by: Translation = "linear") -> Iterator[Theorem]:
        for rule in rules:
            premise = left_side(rule)
            if normal := shown(right_side(rewriter.normal(premise)), *facts, by=(by,)):
                yield kernel.modus_ponens(rule, rewriter.goal_from(premise, normal))
                return

    for function in (f for f in plain if cube.calls(f, "tabulate")):
        yield from map(rewriter.restated, first_that_fits(_by_named_inputs(function), "logic"))
        for half, asked, read in _first_questions(function):
            yield kernel.specialize(kernel.split(lemma("dtd.question", function))[0], (asked,))
            yield from map(rewriter.restated, first_that_fits([_marked(half, read)], "logic"))
        inputs = [name for name in t.free_names(function) if name.sort == cube.sort("Input")]
        for input_ in inputs[:1] if len(plain) > 1 else ():
            yield kernel.specialize(kernel.split(lemma("dtd.question", function))[0], (input_,))
            for other, bit in product(plain, (t.TRUE, t.FALSE)):
                if other is not function:
                    halves = (cube("pin", whole, input_, bit) for whole in (function, other))
                    for same in first_that_fits([lemma("function.same", *halves)]):
                        yield from (same, lemma("dtd.pin", other, input_, bit))
    shifts = [*dict.fromkeys([cube("empty_set"), *filter(is_set, closed)])][:_SHIFTS]
    for pair in permutations(plain, 2):
        ways = product(shifts, _RESULTS)
        yield from first_that_fits(lemma("dtd.shifted", *pair, *way) for way in ways)
    for whole in plain if len(plain) > 2 else ():
        others = [function for function in plain if function is not whole]
        yield from first_that_fits(lemma("dtd.joined", *others, whole, join) for join in _JOINS)
    if len(unfixed) == _FUNCTIONS + 1:
        yield from first_that_fits(lemma("dtd.chosen", *order) for order in permutations(unfixed))


def _meanings_of_signs(facts: Sequence[Theorem]) -> Iterator[Theorem]:
    """The lemmas on depths speak of truth values, where a hypothesis may speak of signs."""
    point = Name("%point", cube.sort("Subset"))
    parts = t.subterms(*(fact.statement for fact in facts))
    signed = (function for part in parts for function in cube.arguments(part, "sign_at")[:1])
    for function in dict.fromkeys(f for f in signed if not bound_names(f)):
        yield kernel.generalize((point,), kernel.definition(cube("sign_at", function, point)))


def _by_named_inputs(function: Term) -> Iterator[Theorem]:
    """The bound for a function that reads only the inputs and sets which it names."""
    names = t.free_names(function)
    read = [name for name in names if name.sort == cube.sort("Input") or is_set(name)]
    if read and all(name.sort != function.sort for name in names):
        yield _marked(function, read)


def _marked(function: Term, read: Sequence[Term]) -> Theorem:
    index = Name("%input", cube.sort("Input"))
    tests = (cube("has", r, index) if is_set(r) else Apply(t.EQUAL, index, r) for r in read)
    flags = Function((index,), Apply(t.ADD, t.ZERO, t.ZERO, *map(indicator, tests)), REAL)
    return lemma("dtd.marked-inputs", function, flags)


def _first_questions(function: Term) -> Iterator[tuple[Term, Term, list[Term]]]:
    """For an input after which either half reads fewer of the rest: each, with what it reads."""
    _, condition = opened(t.parts_of(function)[0])
    atoms = atoms_of(condition) or []
    inputs = [input_ for atom in atoms for input_ in cube.arguments(atom, "has")[1:]]
    if not 2 < len(inputs) == len(atoms) <= MOST_ATOMS:
        return
    values = table(condition, atoms)

    def reads(asked: int, bit: bool) -> list[Term]:
        cells = [cell for cell in values if cell[asked] is bit]
        return [
            input_
            for at, input_ in enumerate(inputs)
            if at != asked
            and any(values[c] != values[(*c[:at], True, *c[at + 1 :])] for c in cells)
        ]

    best = min(range(len(inputs)), key=lambda at: max(len(reads(at, bit)) for bit in (False, True)))
    if all(len(reads(best, bit)) < len(inputs) - 1 for bit in (False, True)):
        for bit, truth in ((False, t.FALSE), (True, t.TRUE)):
            yield cube("pin", function, inputs[best], truth), inputs[best], reads(best, bit)
