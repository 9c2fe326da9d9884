"""What every command shares: its result, and the options that mean the same everywhere.

A command is a module of this package with `add_arguments(parser)` and `run(options) -> Output`.
It imports heavy libraries inside `run`, so that `--help` stays quick.
"""

from __future__ import annotations

from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable, Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class Output:
    """A command's result. Only the form that the user asked for is built."""

    json: Callable[[], Mapping[str, object]]
    text: Callable[[], str]
    status: int = 0


def whole_number(least: int) -> Callable[[str], int]:
    """An argument type for integers from `least` up."""

    def read(text: str) -> int:
        if not text.strip().isdecimal() or int(text) < least:
            raise ArgumentTypeError(f"{text!r} is not a whole number from {least} up")
        return int(text)

    return read


def add_seed(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--seed", type=whole_number(0), default=0, help="seed of all random choices (default 0)"
    )


def add_executor(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--workers", type=whole_number(1), help="local processes to use (default: one per core)"
    )
    parser.add_argument("--scheduler", metavar="ADDRESS", help="run on this Dask cluster instead")
