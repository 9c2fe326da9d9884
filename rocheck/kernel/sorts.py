"""The sorts of the claim language: what a term can stand for."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import repeat
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rocheck.kernel.terms import Symbol


@dataclass(frozen=True, slots=True)
class Basic:
    """A built-in sort, or a generic one, which stands for every finite, non-empty set."""

    name: str
    finite: bool = False
    generic: bool = False

    def __str__(self) -> str:
        return self.name


@dataclass(frozen=True, slots=True)
class Constructor:
    """One way to build a datatype's value, with the symbols that take such a value apart."""

    build: Symbol
    test: Symbol
    fields: tuple[Symbol, ...]


@dataclass(eq=False, slots=True)
class Datatype:
    name: str
    finite: bool = False
    constructors: tuple[Constructor, ...] = field(default=(), repr=False)

    def __str__(self) -> str:
        return self.name


@dataclass(frozen=True, slots=True)
class Arrow:
    """The sort of all functions from `parameters` to `result`."""

    parameters: tuple[Sort, ...]
    result: Sort
    finite = False

    def __str__(self) -> str:
        return f"function of ({', '.join(map(str, self.parameters))}) in {self.result}"


Sort = Basic | Datatype | Arrow

BOOL = Basic("bool", finite=True)
INT = Basic("int")
REAL = Basic("real")
VARIABLE = Basic("variable", finite=True)
NODE = Basic("node", finite=True)
ASSIGNMENT = Basic("assignment", finite=True)


def is_numeric(sort: Sort) -> bool:
    return sort is REAL or sort is INT


def generics_in(sort: Sort) -> Iterator[Basic]:
    match sort:
        case Basic(generic=True):
            yield sort
        case Arrow(parameters, result):
            for part in (*parameters, result):
                yield from generics_in(part)


def sorts_within(sort: Sort) -> set[Sort]:
    """This sort, and those that its values are made from."""
    found, waiting = set(), [sort]
    while waiting:
        if (part := waiting.pop()) not in found:
            found.add(part)
            if isinstance(part, Arrow):
                waiting += [*part.parameters, part.result]
            elif isinstance(part, Datatype):
                waiting += [field.result for case in part.constructors for field in case.fields]
    return found


def accepts(wanted: Sort, given: Sort, choice: dict[Basic, Sort]) -> bool:
    """Whether a `given` may stand for a `wanted`. `choice` records what the generic sorts are."""
    return (wanted is REAL and given is INT) or _matches(wanted, given, choice)


def _matches(wanted: Sort, given: Sort, choice: dict[Basic, Sort]) -> bool:
    if isinstance(wanted, Basic) and wanted.generic:
        return given.finite and choice.setdefault(wanted, given) == given
    if isinstance(wanted, Arrow) and isinstance(given, Arrow):
        ours, theirs = (*wanted.parameters, wanted.result), (*given.parameters, given.result)
        return len(ours) == len(theirs) and all(map(_matches, ours, theirs, repeat(choice)))
    return wanted is given or wanted == given


def instantiate(sort: Sort, choice: Mapping[Basic, Sort]) -> Sort:
    """The sort with each generic one replaced by its choice."""
    if not choice:
        return sort
    match sort:
        case Basic(generic=True):
            return choice.get(sort, sort)
        case Arrow(parameters, result):
            chosen = tuple(instantiate(part, choice) for part in parameters)
            return Arrow(chosen, instantiate(result, choice))
    return sort
