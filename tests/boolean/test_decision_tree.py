from functools import cache
from itertools import product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rocheck import decision_tree_depth
from rocheck.base.errors import LimitError


@cache
def by_search(values):
    if len(set(values)) == 1:
        return 0

    def half(i, bit):
        return tuple(value for x, value in enumerate(values) if x >> i & 1 == bit)

    variables = range(len(values).bit_length() - 1)
    return 1 + min(max(by_search(half(i, 0)), by_search(half(i, 1))) for i in variables)


@pytest.mark.parametrize("n", range(4))
def test_every_small_function(n):
    for values in product((1, -1), repeat=1 << n):
        assert decision_tree_depth(values) == by_search(values)


@given(st.integers(4, 7), st.integers(1, 6), st.integers(2, 5), st.integers(0, 9999))
def test_random_trees_with_any_labels(n, depth, labels, seed):
    random, index = np.random.default_rng(seed), np.arange(1 << n)

    def tree(levels):
        if levels == 0:
            return np.full(1 << n, random.integers(labels))
        return np.where(index >> random.integers(n) & 1, tree(levels - 1), tree(levels - 1))

    values = tuple(tree(depth).tolist())
    assert decision_tree_depth(values) == by_search(values)


def test_an_address_function_is_shallow_among_many_variables():
    index = np.arange(1 << 20)
    assert decision_tree_depth(1 - 2 * (index >> 3 + (index & 7) & 1)) == 4


def test_too_many_variables_are_refused_unless_the_degree_settles_it():
    index = np.arange(1 << 20)
    assert decision_tree_depth(index == 0) == 20
    with pytest.raises(LimitError, match="depends on 20"):
        decision_tree_depth(index >> 4 + (index & 15) & 1)
