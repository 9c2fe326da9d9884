"""Which claims rest on which, thinned out and laid out so that a page's width holds it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

import networkx as nx

from rocheck.proof.outcome import Result
from rocheck.report.claims.outline import Chapter, Outline

WIDTH = 1080
BOX_HEIGHT = 22
_ROW = 52
_GAP = 14
_LETTER = 6.7
_LONGEST_LABEL = 34
_WHOLE_UP_TO = 50
"""In a larger graph, a proved helper lemma is only a path between the claims at its ends."""
_SWEEPS = 8


@dataclass(frozen=True)
class Node:
    result: Result
    label: str
    x: int
    y: int
    width: int


@dataclass(frozen=True)
class Graph:
    """An edge leads from a claim, by its place in `nodes`, down to one that it rests on."""

    nodes: tuple[Node, ...]
    edges: tuple[tuple[int, int], ...]
    height: int
    hidden: int
    """How many helper lemmas and parts lie along the edges."""

    def path(self, upper: int, lower: int) -> str:
        start, end = self.nodes[upper], self.nodes[lower]
        top, bottom = start.y + BOX_HEIGHT // 2, end.y - BOX_HEIGHT // 2
        bend = min((bottom - top) // 2, _ROW)
        return f"M{start.x} {top}C{start.x} {top + bend} {end.x} {bottom - bend} {end.x} {bottom}"


def dependency_graph(report: Outline, chapter: Chapter) -> Graph:
    """The claims of a chapter that rest on another or support one, with the conclusions on top."""
    tops = [one for result in chapter.claims for one in (result, *report.repairs(result))]
    everything = report.ordered(r.claim.id for top in tops for r in (top, *report.beneath(top)))
    shown = everything if len(everything) <= _WHOLE_UP_TO else _notable(report, tops, everything)
    places = {result.claim.id: place for place, result in enumerate(shown)}
    order = nx.DiGraph(
        (place, places[id_])
        for place, result in enumerate(shown)
        for id_ in result.settled.rests_on
        if id_ in places
    )
    edges = sorted(nx.transitive_reduction(order).edges)
    prefix = f"{chapter.document.prefix}."
    labels = {at: _label(shown[at].claim.id.removeprefix(prefix)) for at in sorted(order)}
    widths = {at: round(len(label) * _LETTER) + 16 for at, label in labels.items()}
    graph = nx.DiGraph(edges)
    rows = _rows(graph, widths, {at: order.out_degree(at) for at in labels})
    xs = _positions(graph, rows, widths)
    ys = {at: row * _ROW + BOX_HEIGHT for row, members in enumerate(rows) for at in members}
    number = {at: place for place, at in enumerate(labels)}
    return Graph(
        tuple(Node(shown[at], labels[at], round(xs[at]), ys[at], widths[at]) for at in labels),
        tuple((number[upper], number[lower]) for upper, lower in edges),
        max(ys.values(), default=0) + BOX_HEIGHT,
        len(everything) - len(shown),
    )


def _notable(report: Outline, tops: Sequence[Result], everything: list[Result]) -> list[Result]:
    """The printed claims, the parts of them that others use, and whatever lacks a proof."""
    cited = {id_ for result in everything for id_ in result.outcome.cited}
    family = {member for top in tops for member in report.family(top)}
    return [
        result
        for result in everything
        if result in tops or (result.claim.id in cited and (result in family or _is_weak(result)))
    ]


def _is_weak(result: Result) -> bool:
    return result.claim.id in result.settled.weak_links


def _label(id_: str) -> str:
    return id_ if len(id_) <= _LONGEST_LABEL else "…" + id_[1 - _LONGEST_LABEL :]


def _rows(graph: nx.DiGraph, widths: dict[int, int], weight: dict[int, int]) -> list[list[int]]:
    """Fill each row with claims whose users all stand higher, those that rest on most first."""
    rows: list[list[int]] = []
    users = {at: graph.in_degree(at) for at in widths}
    ready = [at for at in widths if not users[at]]
    while ready:
        ready.sort(key=lambda at: (graph.in_degree(at) == 0 and weight[at] < 3, -weight[at], at))
        row: list[int] = []
        room = WIDTH * 0.9
        while ready and widths[ready[0]] + _GAP <= room:
            row.append(ready.pop(0))
            room -= widths[row[-1]] + _GAP
        rows.append(row)
        for lower in (lower for at in row for lower in graph.successors(at)):
            users[lower] -= 1
            ready += [] if users[lower] else [lower]
    return rows


def _positions(
    graph: nx.DiGraph, rows: list[list[int]], widths: dict[int, int]
) -> dict[int, float]:
    """Pull each claim toward its neighbours, and push those of one row apart."""
    xs = {at: WIDTH * (n + 0.5) / len(row) for row in rows for n, at in enumerate(row)}
    for sweep in range(_SWEEPS):
        for row in rows if sweep % 2 else reversed(rows):
            wanted = {at: fmean(xs[other] for other in nx.all_neighbors(graph, at)) for at in row}
            row.sort(key=lambda at: (wanted[at], at))
            spans = [widths[at] + _GAP for at in row]
            from_left = _pushed([wanted[at] for at in row], spans)
            from_right = _pushed([WIDTH - wanted[at] for at in reversed(row)], spans[::-1])
            for at, left, right in zip(row, from_left, reversed(from_right), strict=True):
                xs[at] = (left + WIDTH - right) / 2
    return xs


def _pushed(wanted: list[float], spans: list[int]) -> list[float]:
    """Centres near those wanted, moved right where boxes overlap, and all within the page."""
    centres: list[float] = []
    edge, needed = 0.0, sum(spans)
    for centre, span in zip(wanted, spans, strict=True):
        left = min(max(centre - span / 2, edge), WIDTH - needed)
        centres.append(left + span / 2)
        edge, needed = left + span, needed - span
    return centres
