"""The options of the commands that learn from random queries."""

from __future__ import annotations

from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable
from fractions import Fraction

from rocheck.base.errors import InputError
from rocheck.cli.command import add_seed
from rocheck.formula.numerals import read_probability


def share(*, ends: bool = False) -> Callable[[str], Fraction]:
    """An argument type for numbers between 0 and 1, with or without these two."""

    def read(text: str) -> Fraction:
        wanted = "from 0 to 1" if ends else "above 0 and below 1"
        error = ArgumentTypeError(f"{text!r} is not a number {wanted}, such as 0.05 or 1/20")
        try:
            value = read_probability(text)
        except InputError:
            raise error from None
        if not ends and not 0 < float(value) < 1:
            raise error
        return value

    return read


def add_risk(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--delta",
        type=share(),
        default="0.01",
        help="the chance that random queries may mislead (default 0.01)",
    )
    add_seed(parser)
