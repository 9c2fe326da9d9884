"""Each closed form, against brute force on the function's table."""

from fractions import Fraction
from functools import cache
from itertools import product
from math import prod

import pytest
from flint import fmpq

from rocheck.boolean.fourier.decision_tree import decision_tree_depth
from rocheck.boolean.fourier.restriction import restrict
from rocheck.boolean.fourier.transform import walsh_hadamard
from rocheck.search import families
from rocheck.search.families import Blocks
from rocheck.search.numbers import Ball, fraction
from rocheck.search.truth_tables import listed_table
from rocheck.search.vocabulary.layered_circuits import Wide

SHAPES = [(1, 1), (1, 2), (1, 6), (6, 1), (2, 2), (2, 3), (3, 2)]
BLOCKS = [Blocks(kind, *shape) for kind in ("parity", "or") for shape in SHAPES]
WIDER = [*BLOCKS, Blocks("parity", 3, 4), Blocks("or", 3, 4), Blocks("or", 2, 5)]
TABLES = [[-1 if seed * 2654435761 >> y & 1 else 1 for y in range(16)] for seed in range(1, 6)]


def free(units):
    pass


def signs(blocks):
    def value(y):
        bits = [y >> i & 1 for i in range(blocks.arity)]
        ones = [sum(bits[at : at + blocks.width]) for at in range(0, len(bits), blocks.width)]
        return -1 if all(n % 2 == 1 if blocks.kind == "parity" else n > 0 for n in ones) else 1

    return tuple(map(value, range(1 << blocks.arity)))


def check_spectrum(function, table):
    spectrum = [*map(Fraction, walsh_hadamard(table).tolist())]  # dyadic, so the floats are exact
    assert [fraction(function.coefficient(T)) for T in range(len(table))] == spectrum
    for t in range(len(table).bit_length() + 1):
        high = sum(c * c for T, c in enumerate(spectrum) if T.bit_count() > t)
        low = sum(abs(c) for T, c in enumerate(spectrum) if T.bit_count() <= t)
        assert (fraction(function.tail(t, free)), fraction(function.l1(t, free))) == (high, low)


@cache
def restricted_depths(table):
    every = product((0, 1, -1), repeat=len(table).bit_length() - 1)
    return {
        states: decision_tree_depth(restrict(table, {i: s for i, s in enumerate(states) if s}))
        for states in every
    }


def check_restrictions(function, table):
    depths = restricted_depths(tuple(table))
    for p in (Fraction(0), Fraction(1, 14), Fraction(2, 3), Fraction(1)):
        chances = {states: prod((1 - p) / 2 if s else p for s in states) for states in depths}
        for k in range(1, len(table).bit_length() + 1):
            expected = sum(chance for states, chance in chances.items() if depths[states] >= k)
            assert fraction(function.deep(fmpq(p.numerator, p.denominator), k, free)) == expected


@pytest.mark.parametrize("blocks", WIDER, ids=str)
def test_a_family_has_the_spectrum_of_its_table(blocks):
    table = signs(blocks)
    assert [blocks.holds(y) for y in range(len(table))] == [sign < 0 for sign in table]
    assert decision_tree_depth(table) == blocks.arity
    check_spectrum(blocks, table)


@pytest.mark.parametrize("blocks", BLOCKS, ids=str)
def test_a_family_is_restricted_as_its_table_is(blocks):
    check_restrictions(blocks, signs(blocks))


@pytest.mark.parametrize("table", TABLES)
def test_a_truth_table_agrees_with_the_array_code(table):
    function = listed_table([sign < 0 for sign in table])
    assert function.depth(free) == decision_tree_depth(table)
    check_spectrum(function, table)
    check_restrictions(function, table)


@pytest.mark.parametrize("blocks", WIDER[:-3], ids=str)
def test_a_family_circuit_has_the_gates_that_it_counts(blocks):
    wide = Wide(blocks)
    levels = wide.written_out()
    assert (levels.widths, levels.fan_in) == (wide.widths, wide.fan_in)
    assert levels.ands_first == wide.ands_first
    assert levels.functions[-1] == [listed_table([sign < 0 for sign in signs(blocks)])]


@pytest.mark.parametrize("kind", ["parity", "or"])
def test_balls_enclose_the_exact_values(kind, monkeypatch):
    blocks = Blocks(kind, 30, 9)

    def values():
        return blocks.tail(40, free), blocks.l1(40, free), blocks.deep(fmpq(1, 14), 12, free)

    exact = values()
    monkeypatch.setattr(families, "EXACT_SERIES_BITS", 0)
    for value, ball in zip(exact, values(), strict=True):
        assert isinstance(ball, Ball)
        assert not isinstance(value, Ball)
        assert abs(ball - value) < value / 10**40


def test_millions_of_inputs():
    n, p = 3_000_000, fmpq(1, 10**6)
    parity = Blocks("parity", 1, n)
    assert (parity.tail(n - 1, free), parity.tail(n, free), parity.l1(n - 1, free)) == (1, 0, 0)
    assert abs(parity.deep(p, 1, free) - fmpq(950213, 10**6)) < p  # 1 - exp(-3)
