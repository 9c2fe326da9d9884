"""Check a claim for all parameters on every skeleton up to a size.

No shape and no block of unmarked variables takes part, so this also checks the cut-off.
"""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cache, cached_property, lru_cache
from itertools import product

from rocheck.formula.skeleton import Skeleton, skeletons
from rocheck.kernel import terms as t
from rocheck.kernel.cutoff.algebra import Algebra, Budget, OutOfReach, Polynomial, Quotient
from rocheck.kernel.cutoff.cases import Case, in_a_ring
from rocheck.kernel.cutoff.evaluation import Evaluator, Scope
from rocheck.kernel.cutoff.facts import mean_facts, point_facts, spread_facts, variances
from rocheck.kernel.cutoff.generic import Block, GenericFormula, Point
from rocheck.kernel.cutoff.logic import every, some
from rocheck.kernel.cutoff.shapes import Gate, Node, Shape, Split
from rocheck.kernel.limits import OverBudget
from rocheck.kernel.sorts import ASSIGNMENT, NODE, VARIABLE, Arrow, Sort
from rocheck.kernel.substitution import substitute
from rocheck.kernel.terms import TRUE, Apply, Call, Kind, Name, Quantified, Symbol, Term
from rocheck.proof.moments.obligations import CaseProver, Unproved, is_exact
from rocheck.proof.moments.witness import candidates, constant_ties
from rocheck.search.starts import Candidate

_WORK = 600_000
_ALGEBRA = (1_500_000, 30_000, 80_000)
"""Products, terms written and terms evaluated."""
_CHOICES = 1_500
_EXHAUSTIVE = 1_000
"""An exhaustive check has this many times the budget for algebra."""
_X = Symbol("x", Kind.BUILTIN, (Name("i", VARIABLE),), NODE)
_FOLDS = {"sum_over": t.ADD, "count_over": t.ADD, "product_over": t.TIMES}


@dataclass(frozen=True)
class Checked:
    size: int = 0
    """The claim holds on every skeleton of up to this many variables."""
    skeletons: int = 0
    failed: bool = False
    """Whether the next size has parameters at which the claim seems false."""
    candidates: tuple[Candidate, ...] = ()


def check_skeletons(
    goal: Term, largest: int, *, real_variables: bool = False, exhaustive: bool = False
) -> Checked:
    """Go as far toward `largest` as the budget allows."""
    scale = _EXHAUSTIVE if exhaustive else 1
    prover, budget = CaseProver(_WORK), Budget(*(most * scale for most in _ALGEBRA))
    while isinstance(goal, Quantified) and goal.kind == "forall":
        goal = goal.body
    checked, choices = Checked(), _CHOICES * scale
    for size in range(1, largest + 1):
        shapes = _shapes(size)
        try:
            for shape in shapes:
                instances = _instances(goal, shape)
                if (choices := choices - len(instances)) < 0:
                    return checked
                for case in _open_cases(instances, shape, budget, real_variables):
                    prover(case)
        except Unproved as unproved:
            found = candidates(unproved.case, unproved.model)
            unbound = tuple(replace(one, values={}) for one in found)
            return replace(checked, failed=_is_real(unproved), candidates=unbound)
        except (OutOfReach, OverBudget, Split):
            return checked
        checked = Checked(size, checked.skeletons + len(shapes))
    return checked


def _is_real(unproved: Unproved) -> bool:
    return unproved.model is not None and is_exact(unproved.case)


@cache
def _shapes(size: int) -> list[Shape]:
    """Each skeleton as a shape that keeps every node, under a name of its own."""

    def kept(skeleton: Skeleton) -> Node:
        if skeleton.kind == "VAR":
            return Node("VAR", direct=True, marks=(Name(f"[leaf]{skeleton.name}", VARIABLE),))
        mark = Name(f"[gate]{skeleton}", NODE)
        kind: Gate = "MUL" if skeleton.kind == "MUL" else "LIN"
        return Node(kind, tuple(map(kept, skeleton.inputs)), direct=True, marks=(mark,))

    return [Shape(kept(skeleton)) for skeleton in skeletons(size)]


def _members(shape: Shape, sort: Sort) -> list[Term]:
    if sort is VARIABLE:
        return [leaf.marks[0] for leaf in shape.leaves]
    return [node.marks[0] if node.inputs else Apply(_X, *node.marks) for node in shape.nodes]


def _instances(goal: Term, shape: Shape) -> list[Term]:
    """The goal for each choice of its variables, but once for choices that a symmetry relates."""
    names = tuple(name for name in t.free_names(goal) if name.sort is VARIABLE)
    goal = t.for_all(tuple(name for name in t.free_names(goal) if name.sort is NODE), goal)
    return [_substituted(goal, names, choice) for choice in _choices(shape, len(names))]


@lru_cache(maxsize=4096)
def _substituted(term: Term, names: tuple[Name, ...], values: tuple[Term, ...]) -> Term:
    return substitute(term, dict(zip(names, values, strict=True)))


@lru_cache(maxsize=2048)
def _choices(shape: Shape, count: int) -> list[tuple[Term, ...]]:
    def form(node: Node, choice: tuple[Term, ...]) -> str:
        if node.inputs:
            return f"({','.join(sorted(form(below, choice) for below in node.inputs))})"
        return str([at for at, chosen in enumerate(choice) if chosen is node.marks[0]])

    if not count:
        return [()]
    longer = product(_choices(shape, count - 1), _members(shape, VARIABLE))
    return list(
        {form(shape.root, (*start, last)): (*start, last) for start, last in longer}.values()
    )


def _open_cases(
    instances: list[Term], shape: Shape, budget: Budget, real_variables: bool
) -> list[Case]:
    def evaluated(algebra: Algebra) -> list[Case]:
        formula = _Explicit(shape, algebra, real_variables=real_variables)
        points = tuple(name for name in t.free_names(instances[0]) if name.sort is ASSIGNMENT)
        evaluator = _Exact(formula, Scope(points))
        conclusions = dict.fromkeys(evaluator.truth(instance, 1) for instance in instances)
        list(variances(formula))
        return [_ExplicitCase(formula, wanted) for wanted in conclusions if wanted is not TRUE]

    return in_a_ring(evaluated, budget)


class _ExplicitCase(Case):
    @cached_property
    def facts(self) -> Term:
        formula = self.formula
        ties = constant_ties(formula)
        return every([*mean_facts(formula), *point_facts(formula), *spread_facts(formula), *ties])


class _Explicit(GenericFormula):
    """With no unmarked variable, nothing about a gate is random."""

    def random_constant(self, block: Block, slopes: list[Polynomial], point: Point) -> Polynomial:
        self.signs.inner.append(mean := self.algebra.symbol(block.mean))
        pairs = zip(slopes, block.inputs, strict=True)
        return mean - sum(slope * self.mean(node) for slope, node in pairs)


class _Exact(Evaluator):
    """With every node at hand, quantifiers and sums can run through them."""

    def quantified(self, term: Quantified, side: int) -> Term:
        listed = tuple(name for name in term.names if name.sort in (VARIABLE, NODE))
        if not listed:
            return super().quantified(term, side)
        rest = tuple(name for name in term.names if name not in listed)
        body = Quantified(term.kind, rest, term.body) if rest else term.body
        choices = list(product(*(_members(self.shape, name.sort) for name in listed)))
        self.algebra.budget.spend(written=len(choices))
        instances = (_substituted(body, listed, one) for one in choices)
        return (every if term.kind == "forall" else some)(self.truth(a, side) for a in instances)

    def builtin(self, term: Apply) -> Quotient:
        algebra, name = self.algebra, term.symbol.name
        if term.symbol.kind is not Kind.BUILTIN or not term.arguments:
            return super().builtin(term)
        first = term.arguments[0]
        if name == "height":
            return algebra.whole(algebra.one * _height(self.node(first)))
        if name == "bias" and (gate := self.node(first)).kind == "LIN":
            block = self.formula.block("gate", gate)
            slopes = [self.formula.mean_slope(block, node) for node in gate.inputs]
            return algebra.whole(self.formula.random_constant(block, slopes, Point(first, True)))
        if name in _FOLDS and isinstance(first.sort, Arrow):
            (sort,) = first.sort.parameters
            if sort in (VARIABLE, NODE):
                parts: list[Term] = [Call(first, one) for one in _members(self.shape, sort)]
                algebra.budget.spend(written=len(parts))
                if name == "count_over":
                    parts = [Apply(t.IF, part, t.ONE, t.ZERO) for part in parts]
                return self.number(Apply(_FOLDS[name], *parts))
        return super().builtin(term)


def _height(node: Node) -> int:
    return max((1 + _height(below) for below in node.inputs), default=0)
