"""From text to a syntax tree with positions, or to one clear error."""

from __future__ import annotations

import logging
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, Literal, cast

from lark import Lark, Token, Tree, UnexpectedCharacters, UnexpectedToken, logger
from lark.lark import PostLex

from rocheck.base.errors import InputError, LimitError, Position
from rocheck.base.files import cache_folder
from rocheck.language.limits import NESTING

GRAMMAR = Path(__file__).with_name("grammar.lark")

# These add a level to the tree, but none to the term.
_FLAT = frozenset({"arguments", "both", "either", "grouped", "group", "binders"})
_SPOKEN = {"NAME": "a name", "ID": "an id", "STRING": "text in quotes", "NUMBER": "a number"}


class Syntax(Tree[Any]):
    """A part of the syntax tree. The grammar says which of its children are tokens."""

    children: list[Any]


class _WholeWords(PostLex):
    """Keeps `android` one name where only the keyword `and` could stand."""

    always_accept = ("NAME",)

    def process(self, stream: Iterator[Token]) -> Iterator[Token]:
        return stream


@cache
def _parser() -> Lark:
    store = cache_folder() / "grammar"
    with suppress(OSError):
        store.parent.mkdir(parents=True, exist_ok=True)
    logger.setLevel(logging.CRITICAL)  # a cache that cannot be used is no news to the user
    return Lark(
        GRAMMAR.read_text(encoding="utf-8"),
        parser="lalr",
        start=["spec", "expression"],
        propagate_positions=True,
        tree_class=Syntax,
        postlex=_WholeWords(),
        cache=str(store),
    )


@dataclass(frozen=True)
class Source:
    """A spec file or an argument: its name in messages, and its text."""

    name: str
    text: str
    on_disk: bool = False
    pieces: tuple[tuple[int, str], ...] = ()
    """Where it is joined from several arguments: the first line of each, and its name, if any."""

    def parse(self, start: Literal["spec", "expression"]) -> Syntax:
        try:
            tree = cast(Syntax, _parser().parse(self.text, start))
        except UnexpectedCharacters as error:
            cause = "this text has no closing quote" if error.char in '"“' else ""
            place = self._at(error.line, error.column)
            raise InputError(cause or f"unexpected {error.char!r}", place) from None
        except UnexpectedToken as error:
            raise self._unexpected(error) from None
        self._check_depth(tree)
        return tree

    def place(self, part: Syntax | Token) -> Position:
        at = part if isinstance(part, Token) else part.meta
        return self._at(getattr(at, "line", 1), getattr(at, "column", 1))

    def end_of(self, part: Syntax) -> Position:
        return self._at(part.meta.end_line, part.meta.end_column)

    def error(self, cause: str, part: Syntax | Token) -> InputError:
        return InputError(cause, self.place(part))

    def quote(self, part: Syntax, *, before: Syntax | None = None) -> str:
        """A part as it is written, on one line and without comments."""
        end = part.meta.end_pos if before is None else before.meta.start_pos
        lines = self.text[part.meta.start_pos : end].split("\n")
        return " ".join(word for line in lines for word in line.partition("#")[0].split())

    def _at(self, line: int, column: int) -> Position:
        for at in reversed(range(len(self.pieces))):
            first, name = self.pieces[at]
            if first <= line and name:
                return Position(name, line - first + 1, column)
            if first <= line:  # a word that rocheck added is put at the start of what follows it
                return Position(next(name for _, name in self.pieces[at:] if name), 1, 1)
        return Position(self.name, line, column)

    def _unexpected(self, error: UnexpectedToken) -> InputError:
        token, accepted = error.token, error.accepts
        if token.type == "$END":
            lines = self.text.rstrip().split("\n")
            place, found = self._at(len(lines), len(lines[-1]) + 1), "the text ends"
        else:
            place, found = self.place(token), f"found {token.value[:40]!r}"
        return InputError(f"expected {_expectation(accepted)}, but {found}", place)

    def _check_depth(self, tree: Syntax) -> None:
        waiting = [(tree, 0.0)]
        while waiting:
            part, depth = waiting.pop()
            if depth > NESTING:
                raise LimitError(f"nested deeper than the limit of {NESTING}", self.place(part))
            for child in part.children:
                if isinstance(child, Syntax):
                    chained = child.data == part.data and child.data in ("both", "either")
                    step = 0 if chained else 0.5 if child.data in _FLAT else 1
                    waiting.append((child, depth + step))


def _expectation(accepted: set[str]) -> str:
    if {"NUMBER", "LPAR"} <= accepted:
        return "an expression"
    spellings = {
        terminal.name: f"'{terminal.pattern.value}'"
        for terminal in _parser().terminals
        if terminal.pattern.type == "str" and terminal.pattern.value.isascii()
    }
    if "PLUS" in accepted:
        closers = ("RPAR", "RSQB", "VBAR", "COLON", "THEN", "ELSE", "RBRACE")
        return " or ".join(["an operator", *(spellings[c] for c in closers if c in accepted)])
    words = sorted(filter(None, (_SPOKEN.get(name) or spellings.get(name) for name in accepted)))
    return " or ".join(filter(None, [", ".join(words[:-1]), *words[-1:]])) or "nothing more"
