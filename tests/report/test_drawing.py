from itertools import combinations
from xml.etree import ElementTree

from rocheck.formula.generate import random_formula
from rocheck.formula.tree import Mul, Var
from rocheck.report.drawing import formula_label, tree_layout, tree_svg


def test_names_stay_text():
    drawing = ElementTree.fromstring(tree_svg(Mul((Var('<script>"&'), Var("a\0"))), formula_label))
    assert {element.tag.partition("}")[2] for element in drawing.iter()} == {
        *("svg", "path", "rect", "text")
    }
    assert {e.text for e in drawing if e.text} == {'<script>"&', r"a\x00", "MUL"}


def test_boxes_lie_apart_and_inside_the_picture():
    layout = tree_layout(random_formula(25), formula_label)
    for box in layout.boxes:
        assert box.width / 2 < box.x < layout.width - box.width / 2
        assert box.height / 2 < box.y < layout.height - box.height / 2
        assert all(layout.boxes[at].y > box.y for at in box.inputs)
    for a, b in combinations(layout.boxes, 2):
        assert a.y != b.y or abs(a.x - b.x) > (a.width + b.width) / 2
