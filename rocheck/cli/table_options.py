"""What `learn`, `predict` and `export` share."""

from __future__ import annotations

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rocheck.formats.tables.cells import Notation


def add_decimal(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--decimal",
        choices=["point", "comma"],
        help="the decimal mark, needed only where a cell such as 1,234 leaves doubt",
    )


def add_model_outputs(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--out",
        metavar="FILE",
        action="append",
        default=[],
        type=Path,
        help="write the model (.json), a drawing (.svg) or a fault tree (.xml); repeatable",
    )


def notation(options: Namespace) -> Notation | None:
    from rocheck.formats.tables.cells import Notation

    return {"point": Notation(".", ","), "comma": Notation(",", "."), None: None}[options.decimal]


def mention_empty_rows(count: int) -> None:
    if count:
        print(f"rocheck: rows passed over because every cell is empty: {count:,}", file=sys.stderr)
