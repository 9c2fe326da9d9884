"""A case of the cut-off, in words."""

from __future__ import annotations

from collections.abc import Iterator

from rocheck.kernel.cutoff.cases import Case
from rocheck.kernel.cutoff.shapes import Node, Shape, spellings
from rocheck.kernel.sorts import VARIABLE


def case_in_words(case: Case) -> str:
    """Such as `x(i) and x(j) meet at a MUL gate`. It can follow the word `where`."""
    shape = case.formula.shape
    remarks = [remark for node in reversed(shape.nodes) for remark in _remarks(node, shape)]
    if remarks:
        return "; ".join(remarks)
    (only,) = shape.nodes
    return f"{_name(only)} is any variable of f" if spellings(only) else "f is any formula"


def _remarks(node: Node, shape: Shape) -> Iterator[str]:
    names = _marks(node)
    if len(names) > 1:
        yield f"{_listed(names)} are the same"
    if node.kind == "VAR" and names and all(mark.sort is not VARIABLE for mark in node.marks):
        yield f"{names[0]} is a variable"
    gate = f"{names[0]}, a {node.kind} gate" if names else f"a {node.kind} gate"
    if len(node.inputs) > 1:
        yield f"{_listed([*map(_name, node.inputs)])} meet at {gate}"
    elif node.inputs:
        (below,) = node.inputs
        yield f"{_name(below)} {'is an input of' if below.direct else 'lies inside'} {gate}"
    if len(node.inputs) > 1:
        yield from (f"{_name(one)} is an input of it" for one in node.inputs if one.direct)
    if node is shape.root and node.direct:
        yield f"{_name(node)} is f itself"


def _marks(node: Node) -> list[str]:
    pairs = zip(spellings(node), node.marks, strict=False)
    return [f"x({name})" if mark.sort is VARIABLE else name for name, mark in pairs]


def _name(node: Node) -> str:
    if names := _marks(node):
        return names[0]
    if not node.inputs:
        return "some variable"
    where = "of" if len(node.inputs) > 1 else "above"
    return f"the {node.kind} gate {where} {_listed([*map(_name, node.inputs)])}"


def _listed(names: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(names[:-1]), names[-1]]))
