"""`rocheck predict`: apply a saved model to a table."""

from __future__ import annotations

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict
from io import StringIO
from pathlib import Path
from typing import TYPE_CHECKING

from rocheck.base.files import refuse_overwrite, replacing
from rocheck.cli.command import Output
from rocheck.cli.table_options import (
    add_reading_options,
    hints,
    mention,
    mention_omissions,
    opening,
)

if TYPE_CHECKING:
    from rocheck.formats.tables.prediction import Predictions


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("model", type=Path, metavar="MODEL", help="a model saved by rocheck learn --out")
    add("data", type=Path, metavar="DATA", help="a table with the columns that the formula reads")
    add("--keep", metavar="COL", action="append", default=[], help="copy this column; repeatable")
    add("--explain", action="store_true", help="give the cells that move each probability most")
    add("--out", metavar="FILE", type=_csv_path, help="write the CSV here instead of printing it")
    add_reading_options(parser)


def run(options: Namespace) -> Output:
    from rocheck.formats.model import read_model
    from rocheck.formats.tables.prediction import predict_file, write_predictions
    from rocheck.formats.tables.reader import Omissions
    from rocheck.report.text import counted_noun

    model, explain = read_model(options.model), options.explain
    probabilities: list[float] = []
    reasons: list[list[dict[str, object]]] = []
    unseen: Counter[str] = Counter()
    rows, omissions = 0, Omissions()

    def results() -> Iterator[Predictions]:
        nonlocal rows, omissions
        for found in predict_file(
            model, options.data, opening(options), hints(options), explain=explain
        ):
            rows, omissions = rows + len(found.probabilities), omissions + Omissions.of(found.chunk)
            unseen.update(found.unseen)
            if options.json:
                probabilities.extend(found.probabilities.tolist())
                reasons.extend(list(map(asdict, row)) for row in found.reasons)
            yield found

    if options.out:
        refuse_overwrite(options.out, options.model, options.data)
        with replacing(options.out) as path, path.open("w", encoding="utf-8", newline="") as file:
            write_predictions(file, results(), options.keep, explain=explain)
        text = f"Wrote {rows:,} probabilities to {options.out}"
    else:
        write_predictions(printed := StringIO(), results(), options.keep, explain=explain)
        text = printed.getvalue().removesuffix("\n")
    mention_omissions(omissions)
    for name, count in (+unseen).items():
        cells = counted_noun(count, "cell")
        mention(f"{cells} of column {name!r} held a category that the model has never seen")
    answer = {
        "probabilities": probabilities,
        "rows": rows,
        "positive": model.labels[1],
        "unseen": dict(+unseen),
    }
    return Output(lambda: answer | ({"reasons": reasons} if explain else {}), lambda: text)


def _csv_path(text: str) -> Path:
    if Path(text).suffix.lower() not in ("", ".csv", ".txt"):
        raise ArgumentTypeError(f"{text!r} has no ending that is known: predictions go in a .csv")
    return Path(text)
