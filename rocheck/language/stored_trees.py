"""Syntax trees in the cache, since parsing is most of the work of reading a spec."""

from __future__ import annotations

from functools import cached_property
from typing import Any

from lark import Token
from lark.tree import Meta

from rocheck.base import cache
from rocheck.language.parsing import Source, Syntax

_CODE = (
    "language/grammar.lark",
    "language/parsing.py",
    "language/stored_trees.py",
    "language/limits.py",
)
_WORTH_STORING = 1_000
"""Characters. A shorter text is parsed as soon as it is looked up."""
_PLACES = ("start_pos", "line", "column", "end_line", "end_column", "end_pos")

Packed = list[Any]
"""A tree as its name, its places and its children. A token is a tuple, and a gap is None."""


def parsed_or_recalled(source: Source) -> Syntax:
    if len(source.text) < _WORTH_STORING or not source.on_disk:
        return source.parse_statements()
    if packed := cache.recall([source.text], _CODE).get(source.text):
        return _Recalled(packed)
    tree = source.parse_statements()
    cache.remember({source.text: _packed(tree)}, _CODE)
    return tree


def _packed(part: Syntax | Token | None) -> object:
    if isinstance(part, Token):
        return (str(part.type), str(part), *(getattr(part, name) for name in _PLACES))
    if part is None:
        return None
    places = () if part.meta.empty else tuple(getattr(part.meta, name) for name in _PLACES)
    return [str(part.data), places, *map(_packed, part.children)]


class _Recalled(Syntax):
    """A stored tree. Its parts are unpacked as they are visited, and most never are."""

    def __init__(self, packed: Packed) -> None:
        self.data, self._packed = packed[0], packed

    @cached_property
    def children(self) -> list[Any]:  # type: ignore[override]
        return [
            _Recalled(part) if isinstance(part, list) else part and Token(*part)
            for part in self._packed[2:]
        ]

    @cached_property
    def meta(self) -> Meta:
        meta = Meta()  # type: ignore[no-untyped-call]
        vars(meta).update(zip(_PLACES, self._packed[1], strict=False), empty=not self._packed[1])
        return meta
