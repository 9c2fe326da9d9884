"""The formulas and the other trees of a counterexample, drawn."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from rocheck.formula.tree import Formula, Var
from rocheck.formula.walk import post_order
from rocheck.report.drawing import formula_label, tree_svg
from rocheck.search.counterexample import Counterexample
from rocheck.search.registry import Json
from rocheck.search.wording import value_text

_MOST_NODES = 80


@dataclass(frozen=True)
class _Value:
    label: str
    inputs: tuple[_Value, ...]


def drawings(case: Counterexample) -> Iterator[tuple[str, str]]:
    """The name and the SVG of each tree in a case that is small enough to take in."""

    def label(node: Formula) -> list[str]:
        if not isinstance(node, Var):
            return [formula_label(node)]
        roles = [role for role, name in case.bindings.items() if name == node.name]
        chance = [f"p = {case.p[node.name]}"] if node.name in case.p else []
        return [" = ".join([*roles, node.name]), *chance]

    if case.formula and len(post_order(case.formula)) <= _MOST_NODES:
        yield "f", tree_svg(case.formula, label)
    for name, data in case.values.items():
        if _is_built(data) and 1 < len(post_order(tree := _tree(data))) <= _MOST_NODES:
            yield name, tree_svg(tree, lambda node: node.label)


def _is_built(data: Json) -> bool:
    """Whether this is a datatype's value: a constructor's name, and its fields."""
    return isinstance(data, list) and bool(data) and isinstance(data[0], str)


def _tree(data: Json) -> _Value:
    name, *fields = data
    plain = [field for field in fields if not _is_built(field)]
    return _Value(value_text([name, *plain]), tuple(map(_tree, filter(_is_built, fields))))
