"""`rocheck learn`: fit a readable formula to a table."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from dataclasses import replace
from functools import partial
from pathlib import Path

from rocheck.base.files import refuse_overwrite
from rocheck.cli.command import Output, add_executor, add_seed, whole_number
from rocheck.cli.progress import status_line
from rocheck.cli.table_options import (
    add_model_outputs,
    add_reading_options,
    hints,
    mention_omissions,
    opening,
)

_BYTES_WORTH_A_POOL = 32 << 20


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "data",
        nargs="+",
        type=Path,
        metavar="DATA",
        help="CSV or TSV (also gzipped), Excel, Parquet",
    )
    add("--target", metavar="COL", help="the column to explain (default: the last)")
    add("--positive", metavar="VALUE", help="the target's value to set against all others")
    add("--weight", metavar="COL", help="a column that says how many rows each row stands for")
    add("--ignore", metavar="COL,...", action="append", default=[], help="columns to leave out")
    add("--use", metavar="COL,...", action="append", default=[], help="keep what looks like an id")
    add("--text", metavar="COL,...", action="append", default=[], help="read these as spelt")
    add("--missing", metavar="WORD,...", action="append", help="the words that mean missing")
    add("--max-tests", metavar="N", type=whole_number(1), help="the most tests that the rule has")
    add("--no-mix", action="store_true", help="allow only AND and OR, and no scorecard")
    add("--skip-unlabelled", action="store_true", help="leave out rows that have no target")
    add(
        "--stability",
        metavar="FITS",
        nargs="?",
        const=20,
        default=0,
        type=whole_number(1),
        help="see how often the rule comes back in this many fits to random subsets (default 20)",
    )
    add_model_outputs(parser)
    add_reading_options(parser)
    add_seed(parser)
    add_executor(parser)


def run(options: Namespace) -> Output:
    from rocheck.base.executor import open_executor
    from rocheck.formats.tables.roles import Roles
    from rocheck.formats.tables.training import read_training, sum_over_files
    from rocheck.learn.fit.limits import Bounds
    from rocheck.learn.study.study import study
    from rocheck.report.export import is_fault_tree, summarise_tree, write_model_as
    from rocheck.report.learning import learning_json, learning_text, outcome_text

    for path in options.out:
        refuse_overwrite(path, *options.data)
    missing = options.missing and tuple(
        word for text in options.missing for word in text.split(",")
    )
    roles = Roles(
        target=options.target,
        weight=options.weight,
        ignore=tuple(options.ignore),
        positive=options.positive,
        skip_unlabelled=options.skip_unlabelled,
        use=tuple(options.use),
        hints=replace(hints(options), text=tuple(options.text), missing=missing),
        opening=opening(options),
    )
    # A cluster's workers have their own working folder.
    paths: list[Path] = [path.absolute() if options.scheduler else path for path in options.data]
    others = sum(path.stat().st_size for path in paths[1:] if path.is_file())
    workers = options.workers or (None if others > _BYTES_WORTH_A_POOL else 1)
    with (
        status_line() as progress,
        open_executor(workers=workers, scheduler=options.scheduler) as executor,
    ):
        progress("reading")
        training = read_training(paths, roles, executor, options.seed)
        found = study(
            training.examples,
            training.labels,
            training.readings,
            kept=training.roles.use,
            bounds=Bounds(options.max_tests, not options.no_mix),
            seed=options.seed,
            refits=options.stability,
            progress=progress,
            whole_table=partial(sum_over_files, training, executor) if training.is_sample else None,
        )
    mention_omissions(training.omissions)
    write_model_as(found.model, options.out, outcome_text(training))
    if any(map(is_fault_tree, options.out)):
        tree = summarise_tree(found.model)
        return Output(
            lambda: learning_json(training, found) | tree.json(),
            lambda: f"{learning_text(training, found)}\n\n{tree.text()}",
        )
    return Output(partial(learning_json, training, found), partial(learning_text, training, found))
