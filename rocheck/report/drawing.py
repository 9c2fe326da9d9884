"""Trees as self-contained SVG, from a layout that plots can use as well."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from html import escape
from textwrap import wrap

from rocheck.formula.numerals import short_text
from rocheck.formula.tree import Const, Formula, Lin, Mul, Var
from rocheck.formula.walk import Node, input_places, post_order
from rocheck.report.text import display_width, printable

FONT_SIZE = 13
_FONTS = "Menlo, Consolas, DejaVu Sans Mono, monospace"
_LETTER_WIDTH = 0.61 * FONT_SIZE  # of a monospaced font
_LINE_HEIGHT = 17
_PADDING = 8
_GAP = 14
_ROW_GAP = 34
_LONGEST_LINE = 60

# Boxes bring their own fill and ink, and edges are mid-grey, so any page colour suits them.
EDGE_COLOUR = "#8590a0"
INK_COLOUR = "#1b2330"
GATE_COLOUR = "#dbe7fb"
LEAF_COLOUR = "#fdf0d0"


@dataclass(frozen=True)
class Box:
    """One node. (x, y) is its centre in pixels, with y growing downwards."""

    lines: tuple[str, ...]
    x: float
    y: float
    width: float
    height: float
    inputs: tuple[int, ...]
    """Places in the layout's `boxes`."""


@dataclass(frozen=True)
class Layout:
    """The boxes in post-order, so that the root is the last."""

    boxes: tuple[Box, ...]
    width: float
    height: float


def formula_label(node: Formula) -> str:
    """A node as the gate spelling writes it, with long numbers rounded."""
    match node:
        case Var(name):
            return name
        case Const(value):
            return short_text(value, 3)
        case Mul():
            return "MUL"
        case Lin(bias, weights):
            return f"LIN[{short_text(bias, 3)}; {', '.join(short_text(w, 3) for w in weights)}]"


def tree_svg(root: Node, label: Callable[[Node], str | Sequence[str]]) -> str:
    """The same for any tree whose nodes have `inputs`. `label` gives a node's line or lines."""
    layout = tree_layout(root, label)
    width, height = f"{layout.width:.0f}", f"{layout.height:.0f}"
    edges = "".join(_edge(box, layout.boxes[at]) for box in layout.boxes for at in box.inputs)
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" role="img" aria-label="A tree" '
            f'width="{width}" height="{height}" viewBox="0 0 {width} {height}" '
            f'font-family="{_FONTS}" font-size="{FONT_SIZE}" text-anchor="middle">',
            f'<path d="{edges}" fill="none" stroke="{EDGE_COLOUR}" stroke-width="1.4"/>',
            *map(_box, layout.boxes),
            "</svg>\n",
        ]
    )


def tree_layout(root: Node, label: Callable[[Node], str | Sequence[str]]) -> Layout:
    """Give each subtree a strip of its own, and each gate a place above its inputs."""
    nodes = post_order(root)
    boxes = [
        _sized(label(node), inputs) for node, inputs in zip(nodes, input_places(nodes), strict=True)
    ]
    strips: list[float] = []
    for box in boxes:
        strips.append(max(box.width + _GAP, sum(strips[at] for at in box.inputs)))
    lefts, depths = [0.0] * len(boxes), [0] * len(boxes)
    for place in reversed(range(len(boxes))):
        inputs = boxes[place].inputs
        left = lefts[place] + (strips[place] - sum(strips[at] for at in inputs)) / 2
        for at in inputs:
            lefts[at], depths[at] = left, depths[place] + 1
            left += strips[at]
    row = max(box.height for box in boxes) + _ROW_GAP
    for place, box in enumerate(boxes):
        x = lefts[place] + strips[place] / 2
        if box.inputs:
            slack = (strips[place] - box.width - _GAP) / 2
            between = (boxes[box.inputs[0]].x + boxes[box.inputs[-1]].x) / 2
            x = min(max(between, x - slack), x + slack)
        y = depths[place] * row + (row - _ROW_GAP + _GAP) / 2
        boxes[place] = replace(box, x=x, y=y)
    return Layout(tuple(boxes), strips[-1], (max(depths) + 1) * row - _ROW_GAP + _GAP)


def _sized(label: str | Sequence[str], inputs: list[int]) -> Box:
    lines = tuple(
        piece
        for line in ([label] if isinstance(label, str) else label)
        for piece in wrap(printable(line), _LONGEST_LINE) or [""]
    )
    columns = max(map(display_width, lines), default=0)
    width, height = columns * _LETTER_WIDTH + 2 * _PADDING, len(lines) * _LINE_HEIGHT + _PADDING
    return Box(lines, 0, 0, width, height, tuple(inputs))


def _edge(gate: Box, source: Box) -> str:
    top, bottom = gate.y + gate.height / 2, source.y - source.height / 2
    bend = (top + bottom) / 2
    start, end = f"{gate.x:.0f}", f"{source.x:.0f}"
    return f"M{start} {top:.0f}C{start} {bend:.0f} {end} {bend:.0f} {end} {bottom:.0f}"


def _box(box: Box) -> str:
    top = box.y - box.height / 2
    fill, radius = (GATE_COLOUR, 5) if box.inputs else (LEAF_COLOUR, 12)
    texts = "".join(
        f'<text x="{box.x:.1f}" y="{top + row * _LINE_HEIGHT:.1f}" fill="{INK_COLOUR}">'
        f"{escape(line)}</text>"
        for row, line in enumerate(box.lines, 1)
    )
    return (
        f'<rect x="{box.x - box.width / 2:.1f}" y="{top:.1f}" width="{box.width:.1f}" '
        f'height="{box.height}" rx="{radius}" fill="{fill}" stroke="{EDGE_COLOUR}"/>{texts}'
    )
