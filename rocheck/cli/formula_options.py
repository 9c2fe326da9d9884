"""The FORMULA argument and `--p`, for every command that takes them."""

from __future__ import annotations

import os
import re
import unicodedata
from argparse import ArgumentParser
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from fractions import Fraction
from pathlib import Path

from rocheck.base.errors import InputError, Position
from rocheck.formula.moments import HALF
from rocheck.formula.numerals import read_probability
from rocheck.formula.reader import parse, read_formula
from rocheck.formula.tree import Formula

_FILE_NAME = re.compile(r"[^\s\"()*+&|]*[\w.]\.[A-Za-z]\w*|[.~]*[/\\]\S+|[\w.-]+[/\\][A-Za-z_]\S*")


def add_formula(parser: ArgumentParser) -> None:
    parser.add_argument(
        "formula",
        metavar="FORMULA",
        help="a formula such as '0.1 + 0.8*a*(1 - b)', 'a & ~b' or 'MUL(a, b)', or a file with one",
    )


def add_probabilities(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--p",
        action="append",
        default=[],
        metavar="[NAME=]P",
        help="Pr[x = 1] for every variable, or for the one named; may be repeated (default 1/2)",
    )


def formula_file(argument: str) -> Path | None:
    """The file that the argument names, if there is one."""
    return Path(argument) if os.path.exists(argument) and not os.path.isdir(argument) else None


def load_formula(argument: str, *, allow_repeats: bool = False) -> Formula:
    """The formula in the file that the argument names, or else in the argument itself."""
    if path := formula_file(argument):
        return read_formula(path, allow_repeats=allow_repeats)
    try:
        return parse(argument, allow_repeats=allow_repeats)
    except InputError as error:
        if len(argument) > 4096 or not _FILE_NAME.fullmatch(argument):
            raise
        cause = f"there is no such file, and it is no formula either ({error.cause})"
        raise InputError(cause, Position(argument)) from None


def read_probabilities(
    settings: Iterable[str], names: Sequence[str], *, default: Fraction | None = HALF
) -> dict[str, Fraction]:
    """Pr[x = 1] for each name, from the values of `--p`. A named value beats a general one.

    With `default=None` the result holds only what `--p` sets, for inputs that bring their own.
    """
    known, named = set(names), {}
    try:
        for setting in settings:
            for name, value in _assignments(setting, known):
                if name is None:
                    default = read_probability(value)
                else:
                    named[_variable(name, known)] = read_probability(value)
    except InputError as error:
        raise InputError(error.cause, Position("--p")) from None
    chances = {name: named.get(name, default) for name in names}
    return {name: chance for name, chance in chances.items() if chance is not None}


def read_variables(texts: Iterable[str], names: Sequence[str]) -> list[str]:
    """The variables that an option names, each once."""
    known = set(names)
    return list(dict.fromkeys(_variable(text, known) for text in texts))


def _assignments(setting: str, known: set[str]) -> list[tuple[str | None, str]]:
    """The parts of `0.3`, `a=0.3` or `a=0.3,b=0.4`. A name may itself hold = or a comma."""
    name, equals, value = setting.rpartition("=")
    parts = setting.split(",")
    if len(parts) > 1 and all("=" in part for part in parts) and not _spellings(name) & known:
        return [(name, value) for name, _, value in (part.rpartition("=") for part in parts)]
    return [(name if equals else None, value)]


def _spellings(name: str) -> set[str]:
    plain = name.strip()
    if len(plain) > 1 and plain[0] == plain[-1] == '"':
        plain = plain[1:-1].replace('""', '"')
    return {name, plain, unicodedata.normalize("NFC", plain)}


def _variable(name: str, known: set[str]) -> str:
    if name in known:
        return name
    if matches := _spellings(name) & known:
        return min(matches)
    close = get_close_matches(name, sorted(known), n=1)
    hint = f"; did you mean {close[0]!r}?" if close else ""
    raise InputError(f"there is no variable {name!r}{hint}")
