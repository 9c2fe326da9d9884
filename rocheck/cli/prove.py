"""`rocheck prove`: decide one claim."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace

from rocheck.cli.command import Output

_STATUS = {"proved": 0, "refuted": 1, "vacuous": 1}
_UNDECIDED = 3


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("claim", metavar="CLAIM", help="for example 'abs(C(i)) <= 1/4'")
    parser.add_argument(
        "--given", metavar="H", action="append", default=[], help="a hypothesis; may be repeated"
    )
    parser.add_argument(
        "--for",
        dest="for_",
        metavar="NAMES",
        action="append",
        default=[],
        help="names that the claim is for all of, such as 'y in real, n in natural'",
    )
    parser.add_argument(
        "--let",
        metavar="NAME=TERM",
        action="append",
        default=[],
        help="an abbreviation, such as 'mu = n*q'; may be repeated",
    )
    parser.add_argument(
        "--define",
        metavar="TEXT",
        action="append",
        default=[],
        help="definitions, sorts or datatypes, as a spec writes them; may be repeated",
    )
    parser.add_argument(
        "--explain",
        action="store_true",
        help="show the proof's steps, or its cases and their algebra",
    )


def run(options: Namespace) -> Output:
    from rocheck.kernel.solver import start_solver

    start_solver()  # it loads while the prover is imported
    from rocheck.proof.api import prove
    from rocheck.report.verdict import verdict_text

    result = prove(
        options.claim, options.given, for_=options.for_, let=options.let, define=options.define
    )
    extra = {}
    if options.explain:
        from rocheck.report.steps import working

        extra["explanation"] = working(result)
    note = f"\n  note: {result.claim.note}" if result.claim.note else ""
    return Output(
        lambda: result.to_json() | extra,
        lambda: "\n\n".join(
            [*extra.values(), verdict_text(result, in_full=options.explain) + note]
        ),
        _STATUS.get(result.verdict, _UNDECIDED),
    )
