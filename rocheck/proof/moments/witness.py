"""Concrete formulas that may refute a claim, from numbers at which one of its cases fails.

Nothing here needs trust: the search recomputes every candidate by brute force.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import count, islice
from math import prod
from random import Random

from rocheck.formula.tree import Formula, Lin, Mul, Var, is_legal
from rocheck.kernel import terms as t
from rocheck.kernel.cutoff.cases import Case
from rocheck.kernel.cutoff.generic import Block, GenericFormula
from rocheck.kernel.cutoff.shapes import Node, spellings
from rocheck.kernel.terms import ONE, Apply, Name, Number, Term
from rocheck.kernel.theorems import Failure
from rocheck.proof.moments.obligations import CaseProver, Unproved, is_exact
from rocheck.search.starts import Candidate

Model = Mapping[Term, object]

_HALF = Fraction(1, 2)
_WORK = 40_000
_SCAN_WORK = 400_000
_MOST_CANDIDATES = 16
_MOST_VARIABLES = 13
"""Brute force must be able to recompute a candidate."""
_ROUNDED = 10**20
"""The solver gives an irrational number as a fraction with a larger denominator than this."""
_NEARLY_ONE = (
    _HALF,
    Fraction(9, 10),
    Fraction(99, 100),
    1 - Fraction(1, 10**4),
    1 - Fraction(1, 10**12),
)
_GUESSES = (_HALF, Fraction(1, 4), Fraction(3, 4), Fraction(1, 3), Fraction(9, 10))


def suspects(first: Unproved, open_cases: Callable[[], Sequence[Case]]) -> list[Candidate]:
    """From the first case that failed, and from some later ones unless that is sure to do."""
    found = list(candidates(first.case, first.model))
    if found and first.model is not None and (is_exact(first.case) or not first.model):
        return found
    prover = CaseProver(_SCAN_WORK)
    later = [case for case in open_cases() if case.label != first.case.label]
    # Shapes that stand far apart in the list are less alike.
    for case in Random(0).sample(later, len(later)):
        if len(found) >= _MOST_CANDIDATES or prover.left <= 0:
            break
        try:
            prover(case)
        except Unproved as unproved:
            found += islice(candidates(case, unproved.model), _MOST_CANDIDATES // 4)
            prover.left -= _WORK
    return found


def candidates(case: Case, model: Model | None) -> Iterator[Candidate]:
    """With the solver's numbers where it has some, and with plain ones on the same shape."""
    for found in _better_models(case, model):
        if found is not None:
            yield from realized(case, found)
    if not is_exact(case):
        # Higher moments differ from products of means only where unmarked variables take part.
        yield from realized(case, {}, noisy=case.formula.shape.nodes)
        for node in case.formula.shape.nodes:
            yield from realized(case, {}, noisy=[node])


def _better_models(case: Case, model: Model | None) -> Iterator[Model | None]:
    """A model must be rational, and needs fewest variables if each block equals its mean."""
    if model is not None and not model:
        yield model
        return
    formula = case.formula
    ties: list[Term] = [
        Apply(t.EQUAL, name, t.ZERO)
        for name in formula.names.values()
        if name.name[0] == "s" and "x " not in name.name
    ]
    ties += constant_ties(formula)
    # Fewer unknowns are easier, and most false claims fail where every p is 1/2.
    chances = [formula.mean_factors(leaf)[0] for leaf in formula.shape.leaves]
    yield (even := _solved(case, [*ties, *(Apply(t.EQUAL, p, Number(_HALF)) for p in chances)]))
    if ties and even is None:
        yield _solved(case, ties)
    if formula.settings:
        yield _solved(case, _roomy(case))
    if model:
        yield _rational(case, [], model)


def constant_ties(formula: GenericFormula) -> Iterator[Term]:
    """That each block is the same at every assignment as on average."""
    for (block, _), (constant, *slopes) in formula.settings.items():
        pairs = zip(block.inputs, block.slopes, strict=True)
        parts = [Apply(t.TIMES, w, *formula.mean_factors(node)) for node, w in pairs]
        yield Apply(t.EQUAL, Apply(t.ADD, constant, *parts), block.mean)
        yield from (Apply(t.EQUAL, *pair) for pair in zip(slopes, block.slopes, strict=True))


def _roomy(case: Case) -> list[Term]:
    """Blocks far from their limits can be built with any values beside any means."""
    bounds: list[Term] = []
    for (block, _), (constant, *slopes) in case.formula.settings.items():
        sizes = [Apply(t.ABS, slope) for slope in (*slopes, *block.slopes)]
        for level in (constant, block.mean):
            reach = Apply(t.ADD, Apply(t.ABS, Apply(t.ADD, level, Number(-_HALF))), *sizes)
            bounds.append(Apply(t.LESS, reach, Number(_HALF)))
    return bounds


def _solved(case: Case, extra: list[Term]) -> Model | None:
    model = _model(case, extra)
    return None if model is None else _rational(case, extra, model)


def _model(case: Case, extra: list[Term]) -> Model | None:
    statement = t.implication(t.conjunction(case.facts, *extra), case.conclusion)
    found = CaseProver(_WORK).ask(statement, _WORK)
    return found.values if isinstance(found, Failure) and found.answer.status == "sat" else None


def _rational(case: Case, extra: list[Term], model: Model) -> Model | None:
    """Pin the irrational numbers one by one, so that an equation is solved for another name."""
    extra, tried = list(extra), set[Term]()
    while irrational := [
        (name, value)
        for name, value in model.items()
        if isinstance(value, Fraction) and value.denominator > _ROUNDED
    ]:
        name, value = next((pair for pair in irrational if pair[0] not in tried), irrational[0])
        if name in tried:
            return None
        tried.add(name)
        for guess in (value.limit_denominator(10), value.limit_denominator(1000), *_GUESSES):
            pin = Apply(t.EQUAL, name, Number(guess))
            if better := _model(case, [*extra, pin]):
                model, extra = better, [*extra, pin]
                break
    return model


def realized(case: Case, model: Model, noisy: Sequence[Node] = ()) -> Iterator[Candidate]:
    for nearly_one in _NEARLY_ONE[bool(noisy) :]:
        builder = _Builder(case, model, nearly_one, noisy)
        formula = builder.part(case.formula.link(case.formula.shape.root))
        if is_legal(formula) and len(builder.p) <= _MOST_VARIABLES:
            yield Candidate(builder.values, formula, builder.p, builder.x)
            return


def _arbitrary(name: Name) -> Fraction:
    """A number near 1/2 for a name that the model leaves open, unlike those for other names."""
    return Fraction(Random(name.name).randrange(40, 61), 100)


class _Builder:
    """Each block becomes a LIN gate. Unmarked variables come in only where it needs them."""

    def __init__(
        self, case: Case, model: Model, nearly_one: Fraction, noisy: Sequence[Node]
    ) -> None:
        self.generic, self.model = case.formula, model
        self.nearly_one, self.noisy = nearly_one, noisy
        self.p: dict[str, Fraction] = {}
        self.x: dict[str, int] = {}
        self.values: dict[str, object] = {
            name.name.rpartition("]")[2]: value
            for name, value in model.items()
            if isinstance(name, Name) and not name.name.endswith(("]", "'"))
        }
        self._numbers = count(1)
        # The search looks for any other points that the claim speaks of.
        points = [at for _, at in (*self.generic.settings, *self.generic.variables)]
        self._point = points[0] if points else ONE

    def part(self, part: Block | Node) -> Formula:
        if isinstance(part, Block):
            return self._gate(part)
        if part.kind == "LIN":
            return self._gate(self.generic.block("gate", part))
        if part.kind == "MUL":
            return Mul(tuple(map(self.part, self.generic.factors(part))))
        bit = self._number(self.generic.variables.get((part, self._point)), Fraction(1))
        variable = self._variable(self._mean(part), round(bit))
        self.values |= dict.fromkeys(spellings(part), variable.name)
        return variable

    def _number(self, name: Name | None, default: Fraction) -> Fraction:
        value = self.model.get(name) if name else None
        return value if isinstance(value, Fraction) else default

    def _mean(self, part: Block | Node) -> Fraction:
        means = (self._number(name, _arbitrary(name)) for name in self.generic.mean_factors(part))
        return prod(means, start=Fraction(1))

    def _variable(self, chance: Fraction, bit: int) -> Var:
        name = f"x{next(self._numbers)}"
        self.p[name], self.x[name] = chance, bit
        return Var(name)

    def _gate(self, block: Block) -> Formula:
        means = [self._number(w, _arbitrary(w) / 2 / len(block.slopes)) for w in block.slopes]
        mean = self._mean(block)
        level = mean - sum(w * self._mean(a) for w, a in zip(means, block.inputs, strict=True))
        names = self.generic.settings.get((block, self._point), [None] * (len(means) + 1))
        constant, *slopes = map(self._number, names, [level, *means])
        if not block.inputs:
            return self._side(mean, constant if names[0] else None)
        inputs = list(map(self._input, block.inputs, means, slopes))
        if inputs[0][1] == 1 and len(inputs) == 1 and constant == level == 0:
            if isinstance(inputs[0][0], Lin):
                return inputs[0][0]
        elif constant != level:
            inputs.append(
                (self._variable(self.nearly_one, 0), (level - constant) / self.nearly_one)
            )
        if block.inputs[0] in self.noisy and constant == level:
            inputs.append((self._variable(_HALF, 0), Fraction(1, 16)))
        below, weights = zip(*inputs, strict=True)
        return Lin(constant, weights, below)

    def _input(self, node: Node, mean: Fraction, slope: Fraction) -> tuple[Formula, Fraction]:
        """An input with its weight. A MUL gate comes between where the slope must vary."""
        below = self.part(node)
        scaled = node.kind == "LIN" and not node.direct and not mean == slope == 1
        if node.direct or not (scaled or slope != mean or node in self.noisy):
            return below, mean
        weight = max(mean / self.nearly_one, slope, key=abs)
        at_point = slope / weight if self._point is not ONE else None
        inner = below if isinstance(below, Lin) else Lin(Fraction(0), (Fraction(1),), (below,))
        return Mul((inner, self._side(mean / weight, at_point))), weight

    def _side(self, mean: Fraction, value: Fraction | None) -> Lin:
        """A LIN gate of new variables with this mean, and with this value where they are 0."""
        if value == mean:
            step = min(mean, 1 - mean)
            return Lin(mean, (step, -step), (self._variable(_HALF, 0), self._variable(_HALF, 0)))
        value = value or Fraction(0)
        weight = int(mean > value) - value
        return Lin(value, (weight,), (self._variable((mean - value) / weight, 0),))
