"""A comparison's pictures, as SVG: error against sample size, and the trees side by side."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Sequence
from html import escape
from statistics import median
from typing import Any, NamedTuple

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, MaxNLocator

from rocheck.formula.normal import simplify
from rocheck.formula.tree import Formula, is_read_once
from rocheck.learn.paper.comparison import Comparison
from rocheck.report.comparison import size_text
from rocheck.report.drawing import FONT_SIZE, INK_COLOUR, formula_label, tree_layout, tree_svg

_MARGIN = 24
_CAPTION_LETTER_WIDTH = 9.5


def draw_errors(result: Comparison, figure: Figure) -> None:
    """All sizes up to the paper's demand, and beside them the sizes that were really drawn."""
    curves: dict[str, dict[int, list[float]]] = {"paper": {}, "fit": {}, "low-degree": {}}
    for (learner, size), errors in result.errors.items():
        curves.setdefault(learner, {})[size] = errors
    drawn = curves["fit"].keys()
    if (repeats := max(map(len, result.errors.values()), default=1)) > 1:
        figure.suptitle(f"The median error of {repeats} samples, in a band from least to greatest")
    marks = {
        "sufficed": result.sufficed.rows,
        "the paper demands": result.demanded,
    }
    figure.set_size_inches(11 if drawn else 6, 4.4)
    panels = figure.subplots(1, 1 + bool(drawn), squeeze=False)[0]
    for axes, title in zip(panels, ("All sizes", "Sizes that were drawn"), strict=False):
        for index, (learner, points) in enumerate(curves.items()):
            chosen = {n: errors for n, errors in points.items() if axes is panels[0] or n in drawn}
            if chosen:
                _draw_curve(axes, learner, chosen, index)
        axes.axhline(math.log10(result.constants.epsilon), color="grey", lw=1, label="ε")
        axes.set(title=title, xlabel="rows", ylabel="error E|h − f|")
        for axis in (axes.xaxis, axes.yaxis):
            axis.set_major_locator(MaxNLocator(8, integer=True))
            axis.set_major_formatter(FuncFormatter(lambda power, _: _power_text(power)))
    for (words, rows), style in zip(marks.items(), (":", "--"), strict=True):
        if rows:
            label = f"{words}: {size_text(rows)}"
            panels[0].axvline(math.log10(rows), color="black", lw=1, ls=style, label=label)
    for axes in panels:
        axes.legend()


def _power_text(power: float) -> str:
    whole, part = divmod(round(power, 9), 1)
    return f"{10**part:.3g}e{whole + 0:g}"


def _draw_curve(axes: Axes, learner: str, points: dict[int, list[float]], index: int) -> None:
    """Exponents go on plain axes, since log axes overflow long before 1e300. So 0 has no place."""
    xs, lows, middles, highs, zeros = [], [], [], [], []
    for rows, errors in sorted(points.items()):
        if none := errors.count(0):
            share = f" on {none} of {len(errors)}" if none < len(errors) else ""
            zeros.append(size_text(rows) + share)
        if median(errors):
            xs.append(math.log10(rows))
            lows.append(math.log10(min(filter(None, errors))))
            middles.append(math.log10(median(errors)))
            highs.append(math.log10(max(errors)))
    label = f"{learner} (no error at {', '.join(zeros)})" if zeros else learner
    colour = f"C{index}"
    axes.plot(xs, middles, marker="os^D"[index % 4], color=colour, label=label)
    if lows != highs:
        axes.fill_between(xs, lows, highs, color=colour, alpha=0.2, lw=0, gid=f"band-{learner}")
        axes.vlines(xs, lows, highs, color=colour, lw=1)


class Panel(NamedTuple):
    """A tree under a caption. `label` gives a node's line or lines."""

    caption: str
    root: Any
    label: Callable[[Any], str | Sequence[str]]


def tree_plot(result: Comparison) -> str:
    """One row for each sample size: the target's tree, and beside it those that were learned."""

    def panel(caption: str, formula: Formula) -> Panel:
        return Panel(
            caption, simplify(formula) if is_read_once(formula) else formula, formula_label
        )

    rows: dict[int | None, list[Panel]] = {}
    for run in result.runs:
        source = "exact" if run.rows is None else f"{size_text(run.rows)} rows"
        caption = f"{run.learner}, {source}: error {float(run.l1.value):.2g}"
        rows.setdefault(run.rows, [panel("target", result.task.formula)])
        rows[run.rows].append(panel(caption, run.formula))
    return panels_svg(rows.values())


def panels_svg(rows: Iterable[Sequence[Panel]]) -> str:
    """Rows of trees as one picture."""
    parts, width, top = [], 0.0, float(_MARGIN)
    for panels in rows:
        left, height = float(_MARGIN), 0.0
        for caption, root, label in panels:
            layout = tree_layout(root, label)
            parts.append(
                f'<g transform="translate({left:.0f} {top + FONT_SIZE:.0f})">'
                f'<text x="6" y="-4" font-family="sans-serif" font-weight="bold" '
                f'fill="{INK_COLOUR}">{escape(caption)}</text>{tree_svg(root, label)}</g>'
            )
            left += max(layout.width, _CAPTION_LETTER_WIDTH * len(caption)) + _MARGIN
            height = max(height, layout.height)
        width, top = max(width, left), top + height + 2 * _MARGIN
    size = f'width="{width:.0f}" height="{top:.0f}"'
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="0 0 {width:.0f} {top:.0f}">'
        f'<rect {size} fill="white"/>{"".join(parts)}</svg>\n'
    )
