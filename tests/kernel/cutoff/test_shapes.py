import pytest

from rocheck.kernel.cutoff.shapes import Node, Shape, Split
from rocheck.kernel.sorts import VARIABLE
from rocheck.kernel.terms import Name


def shapes_of(marks):
    shapes = [Shape(Node("VAR"))]
    for letter in marks:
        finer = []
        for shape in shapes:
            with pytest.raises(Split) as split:
                shape.find(Name(letter, VARIABLE))
            finer += split.value.shapes
        shapes = finer
    return shapes


def unordered(node):
    return (node.kind, node.marks, frozenset(map(unordered, node.inputs)))


@pytest.mark.parametrize(("marks", "ways"), [("i", 1), ("ij", 2), ("ijk", 13), ("ijkl", 141)])
def test_distinct_variables_meet_in_the_known_number_of_ways(marks, ways):
    apart = [shape for shape in shapes_of(marks) if len(shape.leaves) == len(marks)]
    assert len(apart) == len({unordered(shape.root) for shape in apart}) == ways


def test_variables_may_also_coincide():
    assert len(shapes_of("ijkl")) == 141 + 6 * 13 + 7 * 2 + 1


def test_gates_that_are_next_to_each_other_alternate():
    waiting, settled = shapes_of("ijk"), 0
    while waiting:
        shape = waiting.pop()
        try:
            leaf = shape.find(Name("i", VARIABLE))
            gate = shape.parent(leaf)
            above, output = shape.parent(gate), shape.summit(shape.root)
        except Split as split:
            waiting += split.shapes
            continue
        settled += 1
        assert gate.kind == output.kind == "LIN"
        assert above.kind == "MUL" or above is gate is output
    assert settled > 20
