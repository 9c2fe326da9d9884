"""The drawings of one run of the paper's learner: G0, G1, Figure 1's iterations, and χ."""

from __future__ import annotations

from collections import defaultdict
from functools import partial

import numpy as np
from matplotlib.figure import Figure
from matplotlib.patches import FancyArrowPatch

from rocheck.formula.skeleton import Skeleton
from rocheck.formula.walk import post_order
from rocheck.learn.paper.graphs import PairGraph
from rocheck.learn.paper.learner import Learned
from rocheck.report.comparison_plots import Panel, panels_svg
from rocheck.report.drawing import EDGE_COLOUR, GATE_COLOUR, INK_COLOUR
from rocheck.report.plots import plot
from rocheck.report.text import printable
from rocheck.report.trace import number_text, pair_text

_PAIRS_IN_A_BOX = 6
_LETTER_INCHES = 0.085
_LINE_INCHES = 0.18


def trace_drawings(learned: Learned) -> dict[str, str | bytes]:
    """SVG by the name of what it shows."""
    two, names = learned.two, learned.two.findings.names
    drawings: dict[str, str | bytes] = {"chi": _chi(learned)}
    if len(names) > 1:
        drawings["g0"] = plot(partial(_draw_graph, "G0", two.g0, names))
        drawings["g1"] = plot(partial(_draw_graph, "G1", two.g1, names))
        drawings["figure1"] = _iterations(learned)
    return drawings


def _label(node: Skeleton) -> str:
    return node.name if node.kind == "VAR" else node.kind


def _iterations(learned: Learned) -> str:
    rows = []
    for number, step in enumerate(learned.two.figure.iterations, 1):
        others = [member for member in step.family if member != step.joined]
        rows.append([Panel(f"iteration {number} makes", step.joined, _label)])
        rows[-1] += (Panel("" if at else "rest of F", m, _label) for at, m in enumerate(others))
    last = [Panel("result", learned.two.figure.skeleton, _label)]
    if pooled := learned.two.pooled:
        last.append(Panel("pooled tests overrule it with", pooled, _label))
    return panels_svg([*rows, last])


def _chi(learned: Learned) -> str:
    root = learned.three.chi[-1][0]
    pairs = zip(post_order(root), learned.three.chi, strict=True)
    values = {id(node): value for node, (_, value) in pairs}

    def label(node: Skeleton) -> list[str]:
        return [_label(node), f"χ = {number_text(values[id(node)])}"]

    return panels_svg([[Panel("χ at each node", root, label)]])


def _draw_graph(title: str, graph: PairGraph, names: tuple[str, ...], figure: Figure) -> None:
    """A box for each strongly connected component, above all those with an edge to it."""
    labels = {}
    for component, (first, second) in zip(graph.order, graph.components(), strict=True):
        pairs = [
            printable(pair_text([names[i], names[j]])) for i, j in zip(first, second, strict=True)
        ]
        if len(pairs) > _PAIRS_IN_A_BOX:
            pairs[_PAIRS_IN_A_BOX - 1 :] = [f"and {len(pairs) - _PAIRS_IN_A_BOX + 1} more"]
        labels[component] = pairs
    i, j, k = np.nonzero(graph.edges)
    ends = zip(graph.component[i, j].tolist(), graph.component[i, k].tolist(), strict=True)
    edges = sorted({(tail, head) for tail, head in ends if tail != head})
    heights = dict.fromkeys(graph.order, 0)
    for tail, head in sorted(edges, key=lambda edge: graph.order.index(edge[0])):
        heights[head] = max(heights[head], heights[tail] + 1)
    layers = defaultdict[int, list[int]](list)
    for component, height in heights.items():
        layers[height].append(component)

    width = _LETTER_INCHES * max(len(line) for lines in labels.values() for line in lines) + 0.5
    row = _LINE_INCHES * max(map(len, labels.values())) + 0.7
    across = max(map(len, layers.values()))
    figure.set_size_inches(max(5.5, width * across), row * len(layers) + 0.8)
    axes = figure.subplots()
    axes.set(xlim=(0, 1), ylim=(-0.5, len(layers) - 0.5))
    axes.set_title(f"{title}: edges lead up from deeper pairs.\nPairs in one box reach each other.")
    axes.set_axis_off()
    frame = {"boxstyle": "round", "facecolor": GATE_COLOUR, "edgecolor": EDGE_COLOUR}
    boxes = {}
    for level, members in layers.items():
        for place, member in enumerate(members):
            x, text = (place + 0.5) / len(members), "\n".join(labels[member])
            boxes[member] = axes.text(
                x, level, text, ha="center", va="center", color=INK_COLOUR, bbox=frame
            )
            boxes[member].set_in_layout(False)
    figure.draw_without_rendering()  # gives the boxes their sizes, so that arrows stop at them
    for tail, head in edges:
        # An edge that skips a layer bends towards the middle, to pass the boxes on its way.
        is_right = boxes[head].get_position()[0] > 0.5
        bend = 0 if heights[head] == heights[tail] + 1 else -0.25 if is_right else 0.25
        arrow = FancyArrowPatch(
            boxes[tail].get_position(),
            boxes[head].get_position(),
            patchA=boxes[tail].get_bbox_patch(),
            patchB=boxes[head].get_bbox_patch(),
            arrowstyle="-|>",
            mutation_scale=11,
            connectionstyle=f"arc3,rad={bend}",
            color=EDGE_COLOUR,
            in_layout=False,
        )
        axes.add_artist(arrow)
