"""The errors that rocheck raises on purpose, and the places that they point at."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Position:
    """A place in a file or an argument. Lines and columns count from 1."""

    source: str
    line: int | None = None
    column: int | None = None

    def __str__(self) -> str:
        return ":".join(str(part) for part in (self.source, self.line, self.column) if part)


class RocheckError(Exception):
    """The base of every error that rocheck raises on purpose."""


class InputError(RocheckError, ValueError):
    """Input that cannot be used, with its cause and, where it has one, its place.

    >>> print(InputError("x1 is used twice", Position("f.txt", 3, 9)))
    f.txt:3:9: x1 is used twice
    """

    def __init__(self, cause: str, position: Position | None = None) -> None:
        super().__init__(cause, position)
        self.cause = cause
        self.position = position

    def __str__(self) -> str:
        return f"{self.position}: {self.cause}" if self.position else self.cause


class LimitError(InputError):
    """Input that is larger or deeper than a stated limit."""


class MissingExtraError(RocheckError):
    """A feature whose optional dependency is not installed."""

    def __init__(self, feature: str, extra: str) -> None:
        super().__init__(feature, extra)

    def __str__(self) -> str:
        feature, extra = self.args
        return f"{feature} needs an extra: in a clone of rocheck, run pip install '.[{extra}]'"
