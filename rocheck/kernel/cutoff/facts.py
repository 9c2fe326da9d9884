"""What holds of a generic formula's names. The numbers refer to the list in `generic`."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations, compress, product

from rocheck.kernel import terms as op
from rocheck.kernel.connectives import every, some
from rocheck.kernel.cutoff.generic import Block, GenericFormula
from rocheck.kernel.polynomials import product_of, sum_of
from rocheck.kernel.terms import ONE, ZERO, Apply, Term


def mean_facts(formula: GenericFormula) -> Iterator[Term]:
    """What holds of the means of variables and blocks, and of the blocks' mean slopes."""
    for leaf in formula.shape.leaves:
        yield _inside(*formula.mean_factors(leaf), strictly=True)
    formula.add_all_blocks()
    for (role, _), block in formula.blocks.items():
        corners = _mean_corners(formula, block)
        yield _inside(block.mean, strictly=True)  # 4
        yield _legal(block.slopes, corners)  # 1
        for place, (node, slope) in enumerate(zip(block.inputs, block.slopes, strict=True)):
            yield Apply(op.UNEQUAL, slope, ZERO)  # 2
            if node.kind == "LIN" and not node.direct:  # 5
                at_one = compress(corners, (bits[place] for bits in _bits(len(block.inputs))))
                scaled = every(_inside(corner, strictly=True) for corner in at_one)
                yield some([Apply(op.EQUAL, slope, ONE), scaled]) if role == "link" else scaled


def point_facts(formula: GenericFormula) -> Iterator[Term]:
    """What holds of the variables and blocks at each assignment that the goal mentions."""
    for x in formula.variables.values():
        bit = some(Apply(op.EQUAL, x, end) for end in (ZERO, ONE))
        yield _inside(x) if formula.real_variables else bit
    for (block, _), (constant, *slopes) in formula.settings.items():
        corners = tuple(sum_of([constant, *compress(slopes, bits)]) for bits in _bits(len(slopes)))
        yield _legal(tuple(slopes), corners)  # 1
        for slope, mean in zip(slopes, block.slopes, strict=True):
            yield Apply(op.AT_LEAST, Apply(op.TIMES, slope, mean), ZERO)  # 2
        for corner, mean_corner in zip(corners, _mean_corners(formula, block), strict=True):
            for end in (ZERO, ONE):  # 4
                stuck = Apply(op.EQUAL, mean_corner, end)
                yield Apply(op.IMPLIES, stuck, Apply(op.EQUAL, corner, end))


def spread_facts(formula: GenericFormula) -> Iterator[Term]:
    """No variance is negative, nor is the mean of a product of numbers that never are."""
    if (base := formula.spread) is None:
        return
    never_negative = [*formula.variances]
    for source in formula.sources[base].values():
        if source.leaf is not None and formula.real_variables:
            x = formula.mean(source.leaf) + source.symbols[0]
            never_negative.append(x * (1 - x))
    for (block, at), (constant, slopes) in formula.affine.items():
        if at is base:
            corners = [sum(compress(slopes, bits), constant) for bits in _bits(len(slopes))]
            if len(slopes) == 1:
                rise = slopes[0] * formula.mean_slope(block, block.inputs[0])
                ends = [*corners, *(1 - corner for corner in corners), rise]
                never_negative += [one * other for one, other in combinations(ends, 2)]
            else:
                never_negative += [corner * (1 - corner) for corner in corners]
    for number in never_negative:
        yield Apply(op.AT_LEAST, formula.algebra.term(formula.average(number, base)), ZERO)


def _mean_corners(formula: GenericFormula, block: Block) -> tuple[Term, ...]:
    means = tuple(product_of(formula.mean_factors(node)) for node in block.inputs)
    return _corners_about(block.mean, block.slopes, means)


@lru_cache(maxsize=1024)
def _corners_about(mean: Term, slopes: tuple[Term, ...], at: tuple[Term, ...]) -> tuple[Term, ...]:
    """The values of mean + Σ slope*(a - at), where each a is 0 or 1."""
    steps = [
        [Apply(op.TIMES, slope, gap) for gap in (down, Apply(op.ADD, ONE, down))]
        for slope, down in zip(slopes, (Apply(op.NEGATE, a) for a in at), strict=True)
    ]
    return tuple(sum_of([mean, *taken]) for taken in product(*steps))


@lru_cache(maxsize=1024)
def _legal(slopes: tuple[Term, ...], corners: tuple[Term, ...]) -> Term:
    """The bounds on the slopes follow from those on the corners, but need fewer names."""
    sizes = [Apply(op.ABS, slope) for slope in slopes]
    gentle = [Apply(op.AT_MOST, size, ONE) for size in [*sizes, sum_of(sizes)] if slopes]
    return every([*map(_inside, corners), *gentle])


@lru_cache(maxsize=4096)
def _inside(number: Term, strictly: bool = False) -> Term:
    relation = op.LESS if strictly else op.AT_MOST
    return every([Apply(relation, ZERO, number), Apply(relation, number, ONE)])


def _bits(count: int) -> Sequence[tuple[int, ...]]:
    return list(product((0, 1), repeat=count))
