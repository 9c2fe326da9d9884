"""The graphs G0 and G1, whose vertices are the pairs of variables."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.sparse import csr_array
from scipy.sparse.csgraph import connected_components

from rocheck.learn.paper.arrays import Flags, Indices, distinct_triples, pairs, symmetric


@dataclass(frozen=True, eq=False)
class PairGraph:
    edges: Flags
    """[i, j, k]: whether there is an edge from {i, j} to {i, k}."""

    @cached_property
    def component(self) -> Indices:
        """[i, j]: a number for the pair's strongly connected component."""
        n = len(self.edges)
        count = n * (n - 1) // 2
        vertices = symmetric(np.arange(count, dtype=np.int32), n)
        labels = connected_components(self._between(vertices, count), connection="strong")[1]
        return symmetric(labels, n)

    @cached_property
    def order(self) -> tuple[int, ...]:
        """The components, in an order in which no edge leads back to an earlier one."""
        waiting = np.bincount(self._condensed.indices, minlength=self._condensed.shape[0])
        order = np.flatnonzero(waiting == 0).tolist()
        for component in order:
            after = self._successors(component)
            waiting[after] -= 1
            order += after[waiting[after] == 0].tolist()
        return tuple(order)

    @cached_property
    def paths(self) -> Flags:
        """[i, j, k]: whether there is a path from {i, j} to {i, k}."""
        count = len(self.order)
        reached = np.zeros((count, count // 8 + 1), np.uint8)
        for component in reversed(self.order):
            reached[component] = np.bitwise_or.reduce(reached[self._successors(component)], axis=0)
            reached[component, component // 8] |= 1 << component % 8
        paths = distinct_triples(len(self.edges))
        for i, ends in enumerate(self.component if count else ()):
            paths[i] &= (reached[np.ix_(ends, ends // 8)] >> ends % 8) & 1 == 1
        return paths

    def components(self) -> Iterator[tuple[Indices, Indices]]:
        """The first and second members of each component's pairs, in `order`."""
        i, j = pairs(len(self.edges))
        labels = self.component[i, j]
        members = np.split(np.argsort(labels, kind="stable"), np.cumsum(np.bincount(labels)))
        for component in self.order:
            yield i[members[component]], j[members[component]]

    @cached_property
    def _condensed(self) -> csr_array:
        count = int(self.component.max()) + 1 if len(self.edges) > 1 else 0
        return self._between(self.component, count)

    def _successors(self, component: int) -> Indices:
        start, stop = self._condensed.indptr[component : component + 2]
        successors: Indices = self._condensed.indices[start:stop]
        return successors

    def _between(self, groups: Indices, count: int) -> csr_array:
        """The edges between different groups of pairs, as a matrix over the groups."""
        tails, heads = np.broadcast_arrays(groups[:, :, None], groups[:, None, :])
        crossing = self.edges & (tails != heads)
        ends = tails[crossing], heads[crossing]
        return csr_array((np.ones(len(ends[0]), bool), ends), shape=(count, count))


def complete(g0: PairGraph) -> PairGraph:
    """G1: G0 with every edge from {i, j} to {i, k} that no path of G0 contradicts."""
    uncontradicted = distinct_triples(len(g0.edges)) & ~g0.paths.transpose(0, 2, 1)
    return PairGraph(g0.edges | uncontradicted)
