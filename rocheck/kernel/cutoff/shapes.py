"""The ways in which a few marked variables and nodes can lie in a formula of any size.

A shape keeps some nodes of the formula: the marked ones, and each gate where two of them meet.
Any number of gates may lie between a kept node and the next one above it, or the output, unless
that link is `direct`. So kept gates need not alternate.

A shape starts as one variable and says no more than has been asked of it. A question that it
cannot answer raises `Split`, with finer shapes that together cover all the same formulas.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Literal

from rocheck.kernel.sorts import VARIABLE
from rocheck.kernel.terms import Name, Term

Gate = Literal["LIN", "MUL"]
GATES: tuple[Gate, ...] = ("LIN", "MUL")


@dataclass(frozen=True, eq=False)
class Node:
    """A kept node. A LIN gate may have more inputs than those kept; a MUL gate has two in all."""

    kind: Gate | Literal["VAR"]
    inputs: tuple[Node, ...] = ()
    direct: bool = False
    """Whether this is itself an input of the kept gate above it, or the output if there is none."""
    marks: tuple[Term, ...] = ()
    """The terms that stand for this node, or for its variable."""


class Split(Exception):
    def __init__(self, shapes: Iterable[Shape]) -> None:
        self.shapes = list(shapes)


class Shape:
    def __init__(self, root: Node) -> None:
        self.root = root
        self.nodes = list(_downward(root))
        self.leaves = [node for node in self.nodes if node.kind == "VAR"]
        self.above = {below: node for node in self.nodes for below in node.inputs}
        self._paths = {root: [root]}
        for node in self.nodes[1:]:
            self._paths[node] = [node, *self._paths[self.above[node]]]
        self.marked = {mark: node for node in self.nodes for mark in node.marks}

    def __str__(self) -> str:
        return _text(self.root)

    def path(self, node: Node) -> list[Node]:
        """The kept nodes from this one up to the root."""
        return self._paths[node]

    def meeting(self, one: Node, other: Node) -> Node:
        return next(node for node in self.path(one) if node in self.path(other))

    def find(self, mark: Term) -> Node:
        """The node or variable that a term stands for, which may be any."""
        if mark in self.marked:
            return self.marked[mark]
        if not self.marked:
            # Nothing is known of the first leaf, so it may be chosen to lie under the mark.
            leaf = self.leaves[0]
            if mark.sort is VARIABLE:
                raise Split([self._with(leaf, replace(leaf, marks=(mark,)))])
            raise Split(self._marking(mark, self.nodes))
        if mark.sort is VARIABLE:
            same = [self._with(old, replace(old, marks=(*old.marks, mark))) for old in self.leaves]
            raise Split([*same, *self._joining(Node("VAR", marks=(mark,)))])
        # A node holds a kept variable, or else some new one and no other.
        leaf = Node("VAR")
        apart = [new for shape in self._joining(leaf) for new in shape._marking(mark, [leaf])]
        raise Split([*self._marking(mark, self.nodes), *apart])

    def parent(self, node: Node) -> Node:
        """The gate that a node is an input of, or the node itself if it is the output."""
        if node.direct:
            return self.above.get(node, node)
        gate = Node("MUL" if node.kind == "LIN" else "LIN", (replace(node, direct=True),))
        raise Split([*self._shortened(node), self._with(node, gate)])

    def summit(self, node: Node) -> Node:
        """The last node on the link above this one: an input of the next kept gate, or f."""
        if node.direct:
            return node
        gate = Node("LIN" if self.ends_in_lin(node) else "MUL", (node,), direct=True)
        raise Split([*self._shortened(node), self._with(node, gate)])

    def ends_in_lin(self, node: Node) -> bool:
        """Whether the summit is a LIN gate, as the output and the inputs of a MUL gate are."""
        return node not in self.above or self.above[node].kind == "MUL"

    def _shortened(self, node: Node) -> Iterator[Shape]:
        if (node.kind == "LIN") == self.ends_in_lin(node):
            yield self._with(node, replace(node, direct=True))

    def _joining(self, leaf: Node) -> Iterator[Shape]:
        """A new variable's path first meets the others at a kept gate, or within a link."""
        for node in self.nodes:
            if node.kind == "LIN" or (node.kind == "MUL" and len(node.inputs) == 1):
                yield self._with(node, replace(node, inputs=(*node.inputs, leaf)))
            if not node.direct:
                yield from (self._with(node, Node(kind, (node, leaf))) for kind in GATES)

    def _marking(self, mark: Term, nodes: list[Node]) -> Iterator[Shape]:
        """The mark is one of these nodes, or a gate within the link above one."""
        for node in nodes:
            yield self._with(node, replace(node, marks=(*node.marks, mark)))
            if not node.direct:
                yield from (self._with(node, Node(kind, (node,), marks=(mark,))) for kind in GATES)

    def _with(self, old: Node, new: Node) -> Shape:
        for gate in self.path(old)[1:]:
            inputs = tuple(new if node is old else node for node in gate.inputs)
            old, new = gate, Node(gate.kind, inputs, gate.direct, gate.marks)
        return Shape(new)


def label(node: Node) -> str:
    """A short name, from the variables below: `i`, `i,j`, and `i'` for a gate on the way up."""
    if node.inputs:
        below = ",".join(map(label, node.inputs))
        return f"{below}'" if len(node.inputs) == 1 else below
    return next(iter(spellings(node)), "·")


def spellings(node: Node) -> list[str]:
    """The names that mark a node, as the claim writes them."""
    return [mark.name.rpartition("]")[2] for mark in node.marks if isinstance(mark, Name)]


def _downward(node: Node) -> Iterator[Node]:
    yield node
    for below in node.inputs:
        yield from _downward(below)


def _text(node: Node) -> str:
    names = spellings(node)
    if node.inputs:
        names.append(f"{node.kind}({', '.join(map(_text, node.inputs))})")
    text = " = ".join(names) or "·"
    return f"next {text}" if node.direct else text
