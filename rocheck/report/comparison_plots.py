"""A comparison's pictures, as SVG: error against sample size, and the trees side by side."""

from __future__ import annotations

import math

from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, MaxNLocator

from rocheck.formula.normal import simplify
from rocheck.formula.tree import is_read_once
from rocheck.learn.paper.comparison import Comparison
from rocheck.report.comparison import size_text
from rocheck.report.drawing import FONT_SIZE, INK_COLOUR, formula_label, formula_svg, tree_layout

_MARGIN = 24
_CAPTION_WIDTH = 340


def draw_errors(result: Comparison, figure: Figure) -> None:
    """All sizes up to the paper's demand, and beside them the sizes that were really drawn."""
    curves: dict[str, list[tuple[int, float]]] = {"paper": [], "fit": []}
    for run in result.runs:
        if run.rows:
            curves[run.learner].append((run.rows, float(run.l1.value)))
    curves["low-degree"] = [(run.rows, run.l1) for run in result.low_degree]
    drawn = {rows for rows, _ in curves["fit"]}
    marks = {
        "sufficed": result.sufficed.rows,
        "the paper demands": result.demanded,
    }
    figure.set_size_inches(11 if drawn else 6, 4.4)
    panels = figure.subplots(1, 1 + bool(drawn), squeeze=False)[0]
    for axes, title in zip(panels, ("All sizes", "Sizes that were drawn"), strict=False):
        for index, (learner, points) in enumerate(curves.items()):
            chosen = [point for point in points if axes is panels[0] or point[0] in drawn]
            # Exponents on plain axes, since log axes overflow long before 1e300.
            spots = [(math.log10(rows), math.log10(l1)) for rows, l1 in chosen if l1]
            zeros = ", ".join(size_text(rows) for rows, l1 in chosen if not l1)
            label = f"{learner} (no error at {zeros})" if zeros else learner
            xs, ys = zip(*spots, strict=True) if spots else ((), ())
            if chosen:
                axes.plot(xs, ys, marker="os^"[index], color=f"C{index}", label=label)
        axes.axhline(math.log10(result.constants.epsilon), color="grey", lw=1, label="ε")
        axes.set(title=title, xlabel="rows", ylabel="error E|h − f|")
        for axis in (axes.xaxis, axes.yaxis):
            axis.set_major_locator(MaxNLocator(8, integer=True))
            axis.set_major_formatter(FuncFormatter(lambda power, _: f"1e{power:g}"))
    for (words, rows), style in zip(marks.items(), (":", "--"), strict=True):
        if rows:
            label = f"{words}: {size_text(rows)}"
            panels[0].axvline(math.log10(rows), color="black", lw=1, ls=style, label=label)
    for axes in panels:
        axes.legend()


def tree_plot(result: Comparison) -> str:
    """One row for each sample size: the target's tree, and beside it those that were learned."""
    parts, width, top = [], 0.0, float(_MARGIN)
    for rows in dict.fromkeys(run.rows for run in result.runs):
        source = "exact" if rows is None else f"{size_text(rows)} rows"
        trees = {"target": result.task.formula} | {
            f"{run.learner}, {source}: error {float(run.l1.value):.2g}": run.formula
            for run in result.runs
            if run.rows == rows
        }
        left, height = float(_MARGIN), 0.0
        for caption, formula in trees.items():
            tree = simplify(formula) if is_read_once(formula) else formula
            layout = tree_layout(tree, formula_label)
            parts.append(
                f'<g transform="translate({left:.0f} {top + FONT_SIZE:.0f})">'
                f'<text x="6" y="-4" font-family="sans-serif" font-weight="bold" '
                f'fill="{INK_COLOUR}">{caption}</text>{formula_svg(tree)}</g>'
            )
            left += max(layout.width, _CAPTION_WIDTH) + _MARGIN
            height = max(height, layout.height)
        width, top = max(width, left), top + height + 2 * _MARGIN
    size = f'width="{width:.0f}" height="{top:.0f}"'
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="0 0 {width:.0f} {top:.0f}">'
        f'<rect {size} fill="white"/>{"".join(parts)}</svg>\n'
    )
