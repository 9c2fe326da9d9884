"""Spell a condition on a few atoms in one way, by the cells of their Venn diagram."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from itertools import product

from rocheck.kernel import terms as t
from rocheck.kernel.connectives import every, some
from rocheck.kernel.terms import Apply, Term

Cell = tuple[bool, ...]
Block = tuple[bool | None, ...]
"""The cells that have these bits, and any bit where it has None."""


def blocks(cells: Collection[Cell]) -> Iterator[Block]:
    """The largest blocks within some cells."""

    def fits(block: Block) -> bool:
        choices = ((False, True) if bit is None else (bit,) for bit in block)
        return all(cell in cells for cell in product(*choices))

    for block in product((True, False, None), repeat=len(next(iter(cells), ()))):
        fixed = (at for at, bit in enumerate(block) if bit is not None)
        wider = ((*block[:at], None, *block[at + 1 :]) for at in fixed)
        if fits(block) and not any(map(fits, wider)):
            yield block


def _with_bit(atoms: Sequence[Term], block: Block, bit: bool) -> list[Term]:
    return [atom for atom, own in zip(atoms, block, strict=True) if own is bit]


def inside(atoms: Sequence[Term], cells: Collection[Cell]) -> Term:
    def within(block: Block) -> Term:
        denied = (Apply(t.NOT, atom) for atom in _with_bit(atoms, block, False))
        return every([*_with_bit(atoms, block, True), *denied])

    return some([*map(within, blocks(cells))])


def outside(atoms: Sequence[Term], cells: Collection[Cell]) -> Term:
    """As implications, which is how the library says that one set lies within another."""

    def avoiding(block: Block) -> Term:
        given, then = _with_bit(atoms, block, True), _with_bit(atoms, block, False)
        if given and then:
            return Apply(t.IMPLIES, every(given), some(then))
        return some(then) if then else Apply(t.NOT, every(given))

    return every([*map(avoiding, blocks(cells))])
