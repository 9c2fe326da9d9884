from fractions import Fraction
from itertools import combinations, product
from math import prod

from rocheck import parse
from rocheck.formula.summed import SummedMoments


def test_the_moments_are_those_of_their_definitions():
    formula = parse("a & b | ~b & c | c & ~d & a", allow_repeats=True)
    names = formula.variables
    p = dict(zip(names, map(Fraction, ("1/3", "1/2", "2/7", "9/10")), strict=True))
    points = [dict(zip(names, bits, strict=True)) for bits in product((0, 1), repeat=4)]

    def moment(*chosen):
        return sum(
            formula(x)
            * prod(x[name] - p[name] for name in chosen)
            * prod(p[name] if x[name] else 1 - p[name] for name in names)
            for x in points
        )

    moments = SummedMoments(formula, p)
    assert moments.mean == moment()
    assert moments.covariances == {name: moment(name) for name in names}
    for i, j in combinations(range(4), 2):
        assert moments.trivariances()[j, i] == moment(names[i], names[j])
