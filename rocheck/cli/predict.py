"""`rocheck predict`: apply a saved model to a table."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from io import StringIO
from pathlib import Path
from typing import TYPE_CHECKING

from rocheck.base.files import refuse_overwrite, replacing
from rocheck.cli.command import Output
from rocheck.cli.table_options import add_decimal, mention_empty_rows, notation

if TYPE_CHECKING:
    from rocheck.formats.tables.chunk import Chunk
    from rocheck.learn.data.examples import Floats


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("model", type=Path, metavar="MODEL", help="a model saved by rocheck learn --out")
    add("data", type=Path, metavar="DATA", help="a table with the columns that the formula reads")
    add("--keep", metavar="COL", action="append", default=[], help="copy this column; repeatable")
    add("--out", metavar="FILE", type=Path, help="write the CSV here instead of printing it")
    add_decimal(parser)


def run(options: Namespace) -> Output:
    from rocheck.formats.model import read_model
    from rocheck.formats.tables.prediction import predict_file, write_predictions

    model = read_model(options.model)
    probabilities: list[float] = []
    rows = 0

    def results() -> Iterator[tuple[Chunk, Floats]]:
        nonlocal rows
        empty_rows = 0
        for chunk, found in predict_file(model, options.data, notation(options)):
            rows, empty_rows = rows + len(found), empty_rows + chunk.empty_rows
            if options.json:
                probabilities.extend(found.tolist())
            yield chunk, found
        mention_empty_rows(empty_rows)

    if options.out:
        refuse_overwrite(options.out, options.model, options.data)
        with replacing(options.out) as path, path.open("w", encoding="utf-8", newline="") as file:
            write_predictions(file, results(), options.keep)
        text = f"Wrote {rows:,} probabilities to {options.out}"
    else:
        write_predictions(printed := StringIO(), results(), options.keep)
        text = printed.getvalue().removesuffix("\n")
    answer = {"probabilities": probabilities, "rows": rows, "positive": model.labels[1]}
    return Output(lambda: answer, lambda: text)
