"""From text to a syntax tree with positions, or to one clear error."""

from __future__ import annotations

import logging
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache
from operator import itemgetter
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
_BRACES = re.compile(r'#[^\n]*|"[^"]*"|“[^”]*”|[{}]')
"""Also comments and texts in quotes, where a brace means nothing."""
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
    parser = Lark(
        GRAMMAR.read_text(encoding="utf-8"),
        parser="lalr",
        start=["spec", "expression", "block"],
        propagate_positions=True,
        tree_class=Syntax,
        postlex=_WholeWords(),
        cache=str(store),
    )
    # Most steps of the parser only pass a tree up one level of precedence. Lark would work out its
    # place again at each, which takes a third of the time.
    builders = getattr(parser, "_callbacks", {})
    for rule in parser.rules:
        passes_on = len(rule.expansion) == 1 and not rule.expansion[0].is_term and not rule.alias
        if passes_on and rule.options.expand1:
            builders[rule] = itemgetter(0)
    return parser


@dataclass(frozen=True)
class Source:
    """A spec file or an argument: its name in messages, and its text."""

    name: str
    text: str
    on_disk: bool = False
    pieces: tuple[tuple[int, str], ...] = ()
    """Where it is joined from several arguments: the first line of each, and its name, if any."""

    def parse(self, start: Literal["spec", "expression", "block"]) -> Syntax:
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

    def parse_statements(self) -> Syntax:
        """The spec with its blocks of hints left empty. `parse_block` reads one on demand."""
        kept, depth, start = [], 0, 0
        for found in _BRACES.finditer(self.text):
            depth += {"{": 1, "}": -1}.get(found[0], 0)
            if found[0] == "{" and depth == 1:
                kept.append(self.text[start : found.end()])
                start = found.end()
            elif found[0] == "}" and depth == 0:
                lines = self.text[start : found.start()].split("\n")
                kept.append("\n".join(" " * len(line) for line in lines))
                start = found.start()
        try:
            return replace(self, text="".join(kept) + self.text[start:]).parse("spec")
        except InputError:
            return self.parse("spec")  # the first mistake may be inside a block

    def parse_block(self, empty: Syntax) -> tuple[Source, Syntax]:
        """The hints between these braces, and a source in which they have the same lines."""
        at = empty.meta
        margin = "\n" * (at.line - 1) + " " * (at.column - 1)
        source = replace(self, text=margin + self.text[at.start_pos : at.end_pos])
        return source, source.parse("block")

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
