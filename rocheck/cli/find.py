"""`rocheck find`: look a lemma up by words or by shape."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from pathlib import Path

from rocheck.cli.command import Output, whole_number


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "query",
        metavar="QUERY",
        nargs="+",
        help="words, such as 'union bound', or a shape with _ for any term, such as 'exp(_ + _)'",
    )
    parser.add_argument(
        "--spec",
        metavar="SPEC",
        action="append",
        type=Path,
        default=[],
        help="also look through this spec file or folder; may be repeated",
    )
    parser.add_argument(
        "--limit", type=whole_number(1), default=10, help="most lemmas to show (default 10)"
    )


def run(options: Namespace) -> Output:
    from rocheck.language.reader import read_specs
    from rocheck.proof.find.catalogue import from_the_sources, lemmas_of, library
    from rocheck.proof.find.ranking import find
    from rocheck.report.goals import lemma_text

    own = lemmas_of(read_specs(options.spec)) if options.spec else ()
    found = find(" ".join(options.query), [*own, *library(), *from_the_sources()])
    shown = found[: options.limit]
    more = [f"{len(found) - len(shown)} more; --limit shows them."] if shown != found else []
    return Output(
        lambda: {"lemmas": [lemma.to_json() for lemma in shown]},
        lambda: "\n\n".join([*map(lemma_text, shown), *more]) or "No lemma fits.",
    )
