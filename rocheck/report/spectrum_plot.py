"""The plot of a function's weight by degree, against the bound of the notes."""

from __future__ import annotations

from itertools import accumulate

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from rocheck.boolean.survey import Survey, log_first_useful_degree, log_tail_bound
from rocheck.report.text import printable

_FLOOR = 1e-9


def draw_spectrum(survey: Survey, name: str, shape: tuple[int, int] | None, figure: Figure) -> None:
    """`shape` is the size and depth of a circuit over AND and OR, if there is one."""
    last = max((k for k, weight in enumerate(survey.weights) if weight > _FLOOR), default=0)
    weights = survey.weights[: last + 2]
    estimated = survey.method == "queries"
    if estimated:
        tails = [max(1 - total, 0) for total in accumulate(weights)]
    else:
        tails = [*accumulate(reversed(weights[1:]), initial=0.0)][::-1]
    figure.set_size_inches(10, 4.2)
    figure.suptitle(f"Fourier weight of {printable(name)[:60]}")
    left, right = figure.subplots(1, 2)
    left.bar(range(len(weights)), weights)
    left.set(xlabel="degree", ylabel="weight of the sets found" if estimated else "weight")
    label = "weight not found up to degree t" if estimated else "weight above degree t"
    right.semilogy([tail if tail > _FLOOR else np.nan for tail in tails], "o-", label=label)
    if shape:
        _draw_bound(right, len(tails), *shape)
    right.set(xlabel="t", xlim=(-0.5, len(tails) - 0.5))
    right.yaxis.set_major_formatter("{x:g}")
    right.yaxis.set_minor_formatter("")
    right.legend()
    for axes in (left, right):
        axes.xaxis.set_major_locator(MaxNLocator(integer=True))


def _draw_bound(axes: Axes, degrees: int, size: int, depth: int) -> None:
    bounds = [2 ** log_tail_bound(size, depth, degree) for degree in range(degrees)]
    axes.semilogy(bounds, "--", label=f"Lemma 3 of the notes: size {size:,}, depth {depth:,}")
    digits = log_first_useful_degree(size, depth)
    first = f"{10**digits:,.0f}" if digits < 6 else f"10^{digits:.0f}"
    axes.set_title(f"The bound falls below 1 at about t = {first}", fontsize="medium")
