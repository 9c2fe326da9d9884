"""What each name means at one place in a spec."""

from __future__ import annotations

from collections import ChainMap
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from difflib import get_close_matches

from lark import Token

from rocheck.base.errors import InputError, Position
from rocheck.kernel.sorts import VARIABLE, Sort
from rocheck.kernel.substitution import fresh
from rocheck.kernel.terms import POINT, Name, Symbol, Term
from rocheck.language.parsing import Source

INDICES = tuple(Name(letter, VARIABLE) for letter in "ijkl")
"""A claim may mention these without declaring them. They are distinct variables of f."""


class UnknownName(InputError):
    """A name or a sort that an import might bring."""

    def __init__(
        self, cause: str, position: Position, word: str = "", is_sort: bool = False
    ) -> None:
        super().__init__(cause, position)
        self.word, self.is_sort = str(word), is_sort


@dataclass(frozen=True)
class Scope:
    source: Source
    symbols: ChainMap[str, Symbol]
    sorts: Mapping[str, Sort]
    builtins: Mapping[str, Symbol]
    """What the notation stands for, whatever names the spec has taken for itself."""
    rivals: Mapping[str, tuple[Symbol, ...]] = field(default_factory=dict)
    """Names that several imported bundled files define. The arguments say which one is meant."""
    terms: dict[str, Term] = field(default_factory=dict)
    taken: set[Name] = field(default_factory=set)
    """Every name that is bound here, hidden ones too, since a definition may mention them."""
    passed_functions: set[Name] = field(default_factory=set)
    """The parameters that are functions. What is passed for one may lack some values."""
    facts: dict[str, tuple[Name, ...]] = field(default_factory=dict)
    """The labelled facts, each with the names that it is quantified over."""
    indices: set[Name] | None = None
    """Collects the undeclared i, j, k, l of a statement; None where they are not allowed."""

    def inner(self) -> Scope:
        return replace(
            self,
            symbols=self.symbols.new_child(),
            terms=dict(self.terms),
            taken=set(self.taken),
            passed_functions=set(self.passed_functions),
            facts=dict(self.facts),
        )

    def declare(self, spelling: str, sort: Sort) -> Name:
        """Bind a new name. Only `point` takes over the meaning of its outer namesake."""
        name = Name(spelling, sort)
        if name is not POINT:
            name = fresh(name, self.taken | (self.indices or set()))
        self.reveal([name])
        return name

    def miscounted(self, word: Token, wanted: int, given: int) -> InputError:
        plural = "" if wanted == 1 else "s"
        cause = f"{word} takes {wanted or 'no'} argument{plural}, not {given}"
        return self.source.error(cause, word)

    def reveal(self, names: Iterable[Name]) -> None:
        for name in names:
            self.terms[spelling_of(name)] = name
            self.taken.add(name)


def spelling_of(name: Name) -> str:
    return name.name.partition("#")[0]


def suggestion(word: str, known: Iterable[str]) -> str:
    """The end of a message about an unknown word."""
    candidates = sorted(known)
    close = [name for name in candidates if name.lower() == word.lower()]
    close = close or get_close_matches(word, candidates, n=1)
    return f"; did you mean {close[0]}?" if close else ""
