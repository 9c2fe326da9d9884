"""Plain text for a terminal: safe characters, and cells in columns."""

from __future__ import annotations

import unicodedata
from collections.abc import Sequence


def printable(text: str) -> str:
    """Text with its control characters spelt out: XML forbids them, and a terminal obeys them."""
    if text.isprintable():
        return text
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text)


def display_width(text: str) -> int:
    """The places that text takes in a monospaced font, where East Asian letters take two."""
    return sum(1 + (unicodedata.east_asian_width(letter) in "WF") for letter in text)


def table(
    rows: Sequence[Sequence[str]], *, indent: int = 0, gap: int = 2, numbers: bool = False
) -> list[str]:
    """A line for each row. With `numbers`, all columns but the first stand to the right.

    >>> table([["name", "p"], ["a", "0.25"]], numbers=True)
    ['name     p', 'a     0.25']
    """
    cells = [list(map(printable, row)) for row in rows]
    widths = [max(map(display_width, column)) for column in zip(*cells, strict=True)]

    def padded(place: int, cell: str) -> str:
        spare = " " * (widths[place] - display_width(cell))
        return spare + cell if numbers and place else cell + spare

    lines = ((" " * gap).join(padded(*cell) for cell in enumerate(row)) for row in cells)
    return [f"{' ' * indent}{line}".rstrip() for line in lines]


def counted_noun(count: int, noun: str) -> str:
    """Such as `1 gate` or `1,200 gates`."""
    return f"{count:,} {noun}{'s' * (count != 1)}"
