"""What `learn`, `predict` and `export` share."""

from __future__ import annotations

import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rocheck.formats.tables.chunk import Opening
    from rocheck.formats.tables.reader import Omissions
    from rocheck.learn.data.reading import Hints

_ENDINGS = (".json", ".svg", ".xml", ".sql")
_OUTPUTS = "the model (.json), a drawing (.svg), a fault tree (.xml) or an SQL expression (.sql)"


def add_reading_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "--decimal",
        choices=["point", "comma"],
        help="the decimal mark, needed only where a cell such as 1,234 leaves doubt",
    )
    add(
        "--dates",
        choices=["day-first", "month-first"],
        help="needed only where every date is as doubtful as 01/02/2024",
    )
    add("--encoding", type=_encoding, metavar="NAME", help="if not UTF-8, UTF-16 or Windows-1252")
    add("--sheet", metavar="NAME", help="the sheet of a workbook (default: its first table)")


def add_model_outputs(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--out",
        metavar="FILE",
        action="append",
        default=[],
        type=_model_output,
        help=f"write {_OUTPUTS}; repeatable",
    )


def hints(options: Namespace) -> Hints:
    from rocheck.learn.data.reading import Hints

    return Hints(decimal={"point": ".", "comma": ","}.get(options.decimal), dates=options.dates)


def opening(options: Namespace) -> Opening:
    from rocheck.formats.tables.chunk import Opening

    return Opening(options.encoding, options.sheet)


def mention(message: str) -> None:
    from rocheck.report.text import printable

    print(f"rocheck: {printable(message)}", file=sys.stderr)


def mention_omissions(omissions: Omissions) -> None:
    if omissions.empty_rows:
        mention(f"rows passed over because every cell is empty: {omissions.empty_rows:,}")
    for place in omissions.totals:
        mention(f"{place}: this is a row of totals, so it is passed over")


def _model_output(text: str) -> Path:
    path = Path(text)
    if path.suffix.lower() not in _ENDINGS and not (path.is_char_device() or path.is_fifo()):
        raise ArgumentTypeError(f"{text!r} has no ending that is known: choose {_OUTPUTS}")
    return path


def _encoding(name: str) -> str:
    try:
        "text".encode(name)
    except (LookupError, ValueError):
        raise ArgumentTypeError(f"{name!r} is not the name of an encoding") from None
    return name
