"""Walks over a tree of any depth. None of them recurses."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Protocol, TypeVar


class Branching(Protocol):
    @property
    def inputs(self) -> Sequence[Any]: ...


Node = TypeVar("Node", bound=Branching)
Item = TypeVar("Item")
Value = TypeVar("Value")


def post_order(root: Node) -> list[Node]:
    """Every node, from left to right, with each gate after its inputs."""
    nodes, waiting = [], [root]
    while waiting:
        node = waiting.pop()
        nodes.append(node)
        waiting.extend(node.inputs)
    nodes.reverse()
    return nodes


def fold(root: Node, visit: Callable[[Node, list[Value]], Value]) -> Value:
    """The root's value, where `visit` makes a node's value from those of its inputs."""
    values: list[Value] = []
    for node in post_order(root):
        start = len(values) - len(node.inputs)
        values[start:] = (visit(node, values[start:]),)
    return values[0]


def input_places(nodes: Iterable[Branching]) -> list[list[int]]:
    """For each node of a post-order list, where its inputs stand in that list."""
    places: list[list[int]] = []
    waiting: list[int] = []
    for place, node in enumerate(nodes):
        start = len(waiting) - len(node.inputs)
        places.append(waiting[start:])
        waiting[start:] = (place,)
    return places


def spell(root: Item, pieces: Callable[[Item], Sequence[Item | str]]) -> str:
    """Text in linear time, where `pieces` turns an item into words and smaller items."""
    words: list[str] = []
    waiting: list[Item | str] = [root]
    while waiting:
        item = waiting.pop()
        if isinstance(item, str):
            words.append(item)
        else:
            waiting.extend(reversed(pieces(item)))
    return "".join(words)


def separated(items: Iterable[Item], separator: str) -> list[Item | str]:
    """The items with `separator` between them, as pieces for `spell`."""
    return [piece for item in items for piece in (separator, item)][1:]
