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


def dependency_graph(report: Outline, chapter: Chapter, root: Result | None = None) -> Graph:
    """A chapter's claims, or just the chain beneath `root`. Those that stand alone come last."""
    tops = [one for result in chapter.claims for one in (result, *report.repairs(result))]
    roots = [root] if root else tops
    everything = [*dict.fromkeys([*roots, *(r for top in roots for r in report.beneath(top))])]
    few = len(everything) <= _WHOLE_UP_TO
    shown = everything if few else _notable(report, [*roots, *tops], everything)
    places = {result.claim.id: place for place, result in enumerate(shown)}
    order = nx.DiGraph(
        (place, places[id_])
        for place, result in enumerate(shown)
        for id_ in result.settled.rests_on
        if id_ in places
    )
    edges = sorted(nx.transitive_reduction(order).edges)
    labels = [_label(id_.removeprefix(f"{chapter.document.prefix}.")) for id_ in places]
    widths = [round(len(label) * _LETTER) + 16 for label in labels]
    linked = nx.DiGraph(edges)
    rows = _rows(linked, widths, dict(order.out_degree))
    xs = _positions(linked, rows, widths)
    ys = {at: row * _ROW + BOX_HEIGHT for row, members in enumerate(rows) for at in members}
    left, y = _GAP, len(rows) * _ROW + BOX_HEIGHT
    for at in (at for at in places.values() if at not in linked):
        if left + widths[at] + _GAP > WIDTH:
            left, y = _GAP, y + BOX_HEIGHT + _GAP // 2
        xs[at], ys[at] = left + widths[at] / 2, y
        left += widths[at] + _GAP // 2
    nodes = (Node(r, labels[at], round(xs[at]), ys[at], widths[at]) for at, r in enumerate(shown))
    height = max(ys.values()) + BOX_HEIGHT
    return Graph(tuple(nodes), tuple(edges), height, len(everything) - len(shown))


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


def _rows(graph: nx.DiGraph, widths: list[int], weight: dict[int, int]) -> list[list[int]]:
    """Fill each row with claims whose users all stand higher.

    Those that a line already waits for go first, and then those that rest on the most.
    """
    rows: list[list[int]] = []
    users = {at: graph.in_degree(at) for at in graph}
    ready = [at for at in graph if not users[at]]
    while ready:
        ready.sort(key=lambda at: (not graph.in_degree(at), -weight[at], at))
        row: list[int] = []
        room = WIDTH * 0.9
        while ready and widths[ready[0]] + _GAP <= room:
            if row and not graph.in_degree(ready[0]) and room < WIDTH * 0.55:
                break  # what this claim rests on will need room too
            row.append(ready.pop(0))
            room -= widths[row[-1]] + _GAP
        rows.append(row)
        for lower in (lower for at in row for lower in graph.successors(at)):
            users[lower] -= 1
            ready += [] if users[lower] else [lower]
    return rows


def _positions(graph: nx.DiGraph, rows: list[list[int]], widths: list[int]) -> dict[int, float]:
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
