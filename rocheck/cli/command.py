"""What every command shares: its result, and the options that mean the same everywhere.

A command is a module of this package with `add_arguments(parser)` and `run(options) -> Output`.
It imports heavy libraries inside `run`, so that `--help` stays quick.
"""

from __future__ import annotations

from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from rocheck.base.errors import LimitError
from rocheck.formula.numerals import whole_value

MAX_WORKERS = 1_024


@dataclass(frozen=True)
class Output:
    """A command's result. Only the form that the user asked for is built."""

    json: Callable[[], Mapping[str, object]]
    text: Callable[[], str]
    status: int = 0


def whole_number(least: int, most: int | None = None) -> Callable[[str], int]:
    """An argument type for integers from `least` up, written as 5000 or 5e3."""

    def read(text: str) -> int:
        try:
            value = whole_value(text)
        except LimitError as error:
            raise ArgumentTypeError(error.cause) from None
        if value is None or value < least or (most is not None and value > most):
            reach = "up" if most is None else f"to {most:,}"
            raise ArgumentTypeError(f"{text!r} is not a whole number from {least} {reach}")
        return value

    return read


def add_seed(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--seed", type=whole_number(0), default=0, help="seed of all random choices (default 0)"
    )


def add_executor(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--workers",
        type=whole_number(1, MAX_WORKERS),
        help="local processes to use (default: one per core)",
    )
    parser.add_argument("--scheduler", metavar="ADDRESS", help="run on this Dask cluster instead")
